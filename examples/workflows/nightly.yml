# Works on one standing goal every night, and keeps one pull request for it.
# While that pull request is open and the files it edits have not changed, a run makes no model call.
name: Nightly improvements

on:
  schedule:
    - cron: '17 3 * * *'
  workflow_dispatch:

permissions: {}

concurrency:
  group: ${{ github.workflow }}

jobs:
  improve:
    name: Improve
    runs-on: ubuntu-latest
    timeout-minutes: 45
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
          goal: Fix bugs in edge cases, and add a test for each fix.
          threshold: 8
          validate: npm test
          api-key: ${{ secrets.OPENAI_API_KEY }} # zizmor: ignore[secrets-outside-env]
