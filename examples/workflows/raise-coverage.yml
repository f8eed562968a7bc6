# Shows the model the lines that no test reaches, and lets it edit only the tests.
# Have git ignore the coverage tool's own files, since whatever else prepare writes is part of the change.
name: Raise coverage

on:
  schedule:
    - cron: '47 4 * * 3'
  workflow_dispatch:

permissions: {}

concurrency:
  group: ${{ github.workflow }}

jobs:
  cover:
    name: Add tests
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
          goal: Add tests for the lines that no test reaches. Assert what the code is documented to do.
          prepare: npx c8 --all --src src --reporter text npm test --silent
          paths: test/**
          validate: npm test
          api-key: ${{ secrets.OPENAI_API_KEY }} # zizmor: ignore[secrets-outside-env]
