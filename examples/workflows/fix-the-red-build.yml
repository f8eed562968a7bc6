# When the tests fail on main, shows the model the failure and opens a pull request that makes them pass.
# The build stays red until that is merged.
name: Test, and fix a red build

on:
  push:
    branches: [main]

permissions: {}

concurrency:
  group: ${{ github.workflow }}

jobs:
  test:
    name: Test
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@48b55a011bda9f5d6aeb4c2d9c7362e8dae4041e # v6.4.0
        with:
          node-version: 24
      - run: npm ci
      - run: npm test

  fix:
    name: Fix
    needs: test
    if: failure()
    runs-on: ubuntu-latest
    timeout-minutes: 45
    environment: reflectdiff # holds OPENAI_API_KEY, and can limit which branches may use it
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
      - name: Write the failure into a goal, unless it was a flake
        id: failure
        run: |
          if npm test > "$RUNNER_TEMP/test.log" 2>&1; then exit 0; fi
          {
            echo 'Make the failing tests pass by fixing their cause. Their output ends with:'
            echo
            tail -n 100 "$RUNNER_TEMP/test.log"
          } > "$RUNNER_TEMP/goal.md"
          echo 'repeats=true' >> "$GITHUB_OUTPUT"
      - if: steps.failure.outputs.repeats == 'true'
        uses: OWNER/reflectdiff@v1
        with:
          goal-file: ${{ runner.temp }}/goal.md
          # The goal differs each time, so the branch is named here to keep one pull request.
          branch: reflectdiff/fix-the-build
          # The tests are shown but not edited, so green has to come from the code.
          protected-paths: .github/**, test/**, package.json
          validate: npm test
          api-key: ${{ secrets.OPENAI_API_KEY }}
