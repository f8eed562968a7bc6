# Scores every pull request and merge group, and posts the status `reflectdiff/gate`. Require that status on the branch.
# A maintainer can let one commit pass by setting the `override-label`. For forks, add gate-dispatch.yml.
name: Gate

on:
  pull_request:
    # A status belongs to a commit. A pass against another branch, with a smaller diff, would count here too.
    branches: [main]
    # `edited` reports a new base branch. A run on content that was already scored makes no model call.
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:

permissions: {}

# One run at a time keeps the comment whole. Cancelling would throw away scores that were already paid for.
concurrency:
  group: reflectdiff-gate-${{ github.event.pull_request.number || github.ref }}

jobs:
  score:
    name: Score
    runs-on: ubuntu-latest
    timeout-minutes: 30
    environment: reflectdiff-gate # holds OPENAI_API_KEY, and must be open to pull requests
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
          override-label: gate override
          # The comment offers this word for a fix or an appeal. Without requests.yml, remove it.
          trigger: /reflectdiff
          api-key: ${{ secrets.OPENAI_API_KEY }}
