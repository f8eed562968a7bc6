# Scores every pull request and merge group, and posts the status `reflectdiff/gate`. Require that status on the branch.
# It needs gate-forks.yml beside it. A maintainer can let one commit pass by setting the `override-label`.
name: Gate

on: # zizmor: ignore[dangerous-triggers] After another workflow, no fork's code runs and no artifact is read.
  pull_request:
    # A status belongs to a commit. A pass against another branch, with a smaller diff, would count here too.
    branches: [main]
    # `edited` reports a new base branch. A run on content that was already scored makes no model call.
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:
  workflow_run:
    # A fork's or Dependabot's run gets no key, and a push with the workflow's token starts no run without a click.
    # Those pull requests are gated when one of these workflows ends. List each workflow of yours that runs Reflectdiff.
    types: [completed]
    workflows:
      - Ask for the gate
      - Change on request
      - Fix a red build
      - Fix lint warnings
      - Improve each package
      - Nightly improvements
      - Propose, then publish
      - Raise coverage
      - Repair an upgrade
      - Requests
      - Upgrade a dependency

permissions: {}

jobs:
  score:
    name: Score
    # On `pull_request`, forks and Dependabot are left to gate-forks.yml.
    if: >-
      github.event.workflow_run.conclusion != 'skipped' &&
      github.event.pull_request.head.repo.full_name == github.event.pull_request.base.repo.full_name &&
      github.event.pull_request.user.login != 'dependabot[bot]'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # One run at a time keeps the comment whole. Cancelling would throw away scores that were already paid for.
    concurrency:
      group: >-
        reflectdiff-gate-${{ github.event.pull_request.number ||
        (github.event.workflow_run.event == 'pull_request' && github.event.workflow_run.head_sha) || github.run_id }}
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
          threshold: 7
          # Anyone who opens a pull request starts a run. This limits each run, in US dollars.
          max-cost: 2
          override-label: gate override
          # The comment offers this word for a fix or an appeal. Without requests.yml, remove it.
          trigger: /reflectdiff
          api-key: ${{ secrets.OPENAI_API_KEY }} # zizmor: ignore[secrets-outside-env]
