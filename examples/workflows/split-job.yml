# Validation runs code that a model wrote. Here that happens in a job that cannot write to the repository.
# The job that can write has no model key, runs none of the repository's code, and checks the proposal again.
name: Propose, then publish

on:
  schedule:
    - cron: '43 3 * * 1'
  workflow_dispatch:

permissions: {}

concurrency:
  group: ${{ github.workflow }}

# Publishing trusts its own inputs, and not the proposal's. Give both jobs the same goal and scope, and the same
# threshold, branch, base, self-reflect and max-changed-lines if you set them.
env:
  GOAL: Fix bugs in edge cases, and add a test for each fix.
  PATHS: src/**, test/**

jobs:
  propose:
    name: Propose
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
      pull-requests: read # to see what is open or was refused, before spending anything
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
          mode: propose
          goal: ${{ env.GOAL }}
          paths: ${{ env.PATHS }}
          validate: npm test
          proposal: ${{ runner.temp }}/proposal.json
          api-key: ${{ secrets.OPENAI_API_KEY }} # zizmor: ignore[secrets-outside-env]
      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: proposal
          path: ${{ runner.temp }}/proposal.json

  publish:
    name: Publish
    needs: propose
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write # to push the branch
      pull-requests: write # to open and update the pull request
      statuses: write # to post the score
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      # Outside the checkout, so that the artifact cannot replace anything in it.
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: proposal
          path: ${{ runner.temp }}/incoming
      - uses: OWNER/reflectdiff@v1
        with:
          mode: publish
          goal: ${{ env.GOAL }}
          paths: ${{ env.PATHS }}
          proposal: ${{ runner.temp }}/incoming/proposal.json
