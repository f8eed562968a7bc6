# The linter fixes what it can, and the model fixes what it then reports, a pull request's worth at a time.
# On a night when the linter prints nothing and changes nothing, no model is called.
name: Fix lint warnings

on:
  schedule:
    - cron: '23 3 * * *'
  workflow_dispatch:

permissions: {}

concurrency:
  group: ${{ github.workflow }}

jobs:
  lint:
    name: Fix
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
          goal: Fix the lint warnings, without changing behaviour.
          prepare: npx eslint --fix .
          validate: npm test
          api-key: ${{ secrets.OPENAI_API_KEY }} # zizmor: ignore[secrets-outside-env]
