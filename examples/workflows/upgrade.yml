# Upgrades a dependency, and has the model repair what that breaks. The lock file ships with the change.
# Give each dependency a goal of its own, and so a pull request of its own.
name: Upgrade a dependency

on:
  schedule:
    - cron: '31 4 * * 1'
  workflow_dispatch:

permissions: {}

concurrency:
  group: ${{ github.workflow }}

jobs:
  upgrade:
    name: Upgrade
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
          goal: Upgrade express to its latest version, and adapt the code to it.
          # Only errors are printed, so that no model is called when there is nothing to upgrade.
          prepare: npm install --loglevel error express@latest > /dev/null
          # Keeps the lock file true if the model edits package.json too.
          regenerate: npm install --package-lock-only
          # Git ignores node_modules, so each validation installs what the files under test ask for.
          validate: |
            npm ci
            npm test
          api-key: ${{ secrets.OPENAI_API_KEY }} # zizmor: ignore[secrets-outside-env]
