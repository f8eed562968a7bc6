# Takes a goal from the Actions tab, or from: gh workflow run dispatch.yml -f goal='...'
# Each goal gets its own pull request.
name: Change on request

on:
  workflow_dispatch:
    inputs:
      goal:
        description: What to change
        required: true
      threshold:
        description: Lowest score, 0 to 10, that is kept
        default: '7'
      dry-run:
        description: Only report, and open no pull request
        type: boolean
        default: false

permissions: {}

jobs:
  change:
    name: Change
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
          goal: ${{ inputs.goal }}
          threshold: ${{ inputs.threshold }}
          dry-run: ${{ inputs.dry-run }}
          validate: npm test
          api-key: ${{ secrets.OPENAI_API_KEY }} # zizmor: ignore[secrets-outside-env]
