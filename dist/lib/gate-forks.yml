# A run for a fork or for Dependabot gets no secrets, so it cannot score anything. This one does nothing but end,
# which starts gate.yml from the default branch, with the key. That file knows this one by its name.
name: Ask for the gate

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]

permissions: {}

jobs:
  ask:
    name: Ask
    if: >-
      github.event.pull_request.head.repo.full_name != github.event.pull_request.base.repo.full_name ||
      github.event.pull_request.user.login == 'dependabot[bot]'
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - run: echo 'The verdict will be in the status reflectdiff/gate.'
