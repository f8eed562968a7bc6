# Someone with write access comments "/reflectdiff" on an issue or a pull request, or labels an issue "reflectdiff".
# With gate.yml, give both the same key, threshold, model, scope and label: an appeal is judged here.
name: Requests

on:
  issues:
    types: [labeled]
  issue_comment:
    types: [created]
  pull_request_review:
    types: [submitted]
  pull_request_review_comment:
    types: [created]

permissions: {}

jobs:
  answer:
    name: Answer
    # This only saves starting a runner. Reflectdiff itself checks who asks.
    # On a fork's pull request, a review's run has no key and may not write, so ask there in a plain comment.
    if: >-
      github.event.label.name == 'reflectdiff' ||
      (startsWith(github.event.comment.body || github.event.review.body, '/reflectdiff') &&
      github.event.pull_request.head.repo.full_name == github.event.pull_request.base.repo.full_name)
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # One job at a time. GitHub cancels a waiting job when another arrives, and that one then serves both requests.
    # Keep the group on the job, so that a comment which starts no job cancels none.
    concurrency:
      group: reflectdiff-request-${{ github.event.issue.number || github.event.pull_request.number }}
    permissions:
      actions: read # to read the logs of a pull request's failed jobs
      contents: write # to push the branch or the revision
      issues: write # to react and answer on an issue
      pull-requests: write # to open the pull request, and to answer in its threads
      statuses: write # to post the score, or the verdict after an appeal
    outputs:
      pushed: ${{ steps.reflectdiff.outputs.status == 'changed' && steps.reflectdiff.outputs.pull-request-number || '' }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@48b55a011bda9f5d6aeb4c2d9c7362e8dae4041e # v6.4.0
        with:
          node-version: 24
      - run: npm ci
      - id: reflectdiff
        uses: OWNER/reflectdiff@v1
        with:
          trigger: /reflectdiff
          validate: npm test
          threshold: 7
          override-label: gate override
          api-key: ${{ secrets.OPENAI_API_KEY }} # zizmor: ignore[secrets-outside-env]

  # Gates what was pushed, since a push with the workflow's token starts no run without a click.
  # With an App's token, remove this job.
  gate:
    name: Gate
    needs: answer
    if: needs.answer.outputs.pushed
    runs-on: ubuntu-latest
    timeout-minutes: 30
    concurrency:
      group: reflectdiff-gate-${{ needs.answer.outputs.pushed }}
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
          pull-request: ${{ needs.answer.outputs.pushed }}
          threshold: 7
          override-label: gate override
          trigger: /reflectdiff
          api-key: ${{ secrets.OPENAI_API_KEY }} # zizmor: ignore[secrets-outside-env]
