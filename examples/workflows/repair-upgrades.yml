# When the tests fail on a pull request of Dependabot or Renovate, adds a commit that adapts the code to the upgrade.
# Neither bot rebases a branch once it has another's commit. Asking it to recreate the branch drops the repair.
name: Repair an upgrade

on: # zizmor: ignore[dangerous-triggers] Only a branch of this repository is run, in the sandbox, and no artifact is read.
  workflow_run:
    workflows: [CI] # the name of the workflow that runs your tests
    types: [completed]
    branches: [dependabot/**, renovate/**]

permissions: {}

jobs:
  repair:
    name: Repair
    # Only for a bot's own push, so that a repair whose tests fail does not start another.
    if: >-
      github.event.workflow_run.conclusion == 'failure' &&
      contains(fromJSON('["dependabot[bot]", "renovate[bot]"]'), github.event.workflow_run.actor.login) &&
      github.event.workflow_run.head_repository.full_name == github.repository &&
      github.event.workflow_run.pull_requests[0].base.repo.id == github.event.workflow_run.head_repository.id
    runs-on: ubuntu-latest
    timeout-minutes: 45
    concurrency:
      group: reflectdiff-repair-${{ github.event.workflow_run.pull_requests[0].number }}
    permissions:
      contents: write # to push the commit
      pull-requests: write # to say what was done
      statuses: write # to post the score
    steps:
      # The default branch. Reflectdiff itself goes to the pull request's head.
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@48b55a011bda9f5d6aeb4c2d9c7362e8dae4041e # v6.4.0
        with:
          node-version: 24
      - uses: OWNER/reflectdiff@v1
        with:
          issue: ${{ github.event.workflow_run.pull_requests[0].number }}
          goal: Make the tests pass by adapting the code to this upgrade. Keep the new versions.
          # Keeps the lock file true if the model edits package.json too.
          regenerate: npm install --package-lock-only
          # The new packages are installed here, so that their install scripts run in the sandbox.
          validate: |
            npm ci
            npm test
          api-key: ${{ secrets.OPENAI_API_KEY }} # zizmor: ignore[secrets-outside-env]
