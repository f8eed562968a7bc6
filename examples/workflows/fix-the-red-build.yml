# When the tests fail on main, opens a pull request that makes them pass. The build stays red until that is merged.
name: Fix a red build

on: # zizmor: ignore[dangerous-triggers] Only the default branch is checked out, and no artifact is read.
  workflow_run:
    workflows: [CI] # the name of the workflow that runs your tests
    types: [completed]
    branches: [main]

permissions: {}

jobs:
  fix:
    name: Fix
    # A fork's branch can be called main too, but its runs are not for a push.
    if: github.event.workflow_run.conclusion == 'failure' && github.event.workflow_run.event == 'push'
    runs-on: ubuntu-latest
    timeout-minutes: 45
    concurrency:
      group: ${{ github.workflow }}
    permissions:
      contents: write # to push the branch
      pull-requests: write # to open and update the pull request
      statuses: write # to post the score
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@48b55a011bda9f5d6aeb4c2d9c7362e8dae4041e # v6.4.0
        with:
          node-version: 24
      - run: npm ci
      - uses: OWNER/reflectdiff@v1
        with:
          goal: Make the tests pass
          validate: npm test
          api-key: ${{ secrets.OPENAI_API_KEY }} # zizmor: ignore[secrets-outside-env]
