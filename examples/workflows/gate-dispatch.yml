# Lets a maintainer gate a pull request by its number: the route for forks and Dependabot, whose own runs get no key.
# Only the default branch is checked out. The pull request is read from git's objects, and none of its code runs.
# Keep the inputs the same as in gate.yml, so that both use the same stored scores.
name: Gate a pull request

on:
  workflow_dispatch:
    inputs:
      pull-request:
        description: The number of the pull request
        required: true
        type: number

permissions: {}

concurrency:
  group: reflectdiff-gate-${{ inputs.pull-request }}

jobs:
  score:
    name: Score
    runs-on: ubuntu-latest
    timeout-minutes: 30
    environment: reflectdiff-gate # holds OPENAI_API_KEY
    permissions:
      contents: read # to fetch the diff
      pull-requests: write # for the comment and the inline suggestions
      statuses: write # to post the verdict
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: OWNER/reflectdiff@v1
        with:
          mode: gate
          pull-request: ${{ inputs.pull-request }}
          threshold: 7
          override-label: gate override
          trigger: /reflectdiff
          api-key: ${{ secrets.OPENAI_API_KEY }}
