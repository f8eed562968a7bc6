# Generated from src/settings/table.ts and src/settings/outputs.ts by "npm run reference".
name: Reflectdiff
description: Turns a goal into a reviewed, scored and validated pull request, and gates merges on the scores.
branding:
  icon: git-pull-request
  color: purple

inputs:
  goal:
    description: 'What to change, in plain words.'
  goal-file:
    description: 'A file that holds the goal, in place of `goal`.'
  threshold:
    description: 'The lowest score that is kept or passes the gate. A score of 0 never does.'
    default: '7'
  model:
    description: 'The model that writes the changes.'
    default: 'gpt-6.2-sol'
  mode:
    description: '`run` (propose, then publish), `propose`, `publish` or `gate`. `auto` is `run` with a goal, else `gate` on a pull request or merge group.'
    default: 'auto'
  trigger:
    description: 'A word, such as `/reflectdiff`. A comment that starts with it is a request, and so is a label of that name without the slash.'
  issue:
    description: 'The number of an issue or pull request to work on, as if a maintainer had asked there. `goal` then adds their words.'
  api-key:
    description: "The endpoint's key. Optional when there is a `base-url`. Default: `OPENAI_API_KEY`."
  base-url:
    description: "The address of an OpenAI-compatible endpoint. Default: `OPENAI_BASE_URL`, else OpenAI's."
  review-model:
    description: 'The model that reviews and scores. Default: `model`.'
  apply-model:
    description: 'The model that reconciles an edit that does not fit. Default: `model`.'
  fallback-model:
    description: 'The model that takes over a call that keeps failing.'
  model-options:
    description: 'Fields to add to every request, such as `{"reasoning_effort": "high"}`. A null takes a field out.'
  model-timeout:
    description: 'How long the endpoint may stay silent during a call.'
    default: '5m'
  price:
    description: 'US dollars for a million tokens, as input/output (`2/10`) or input/output/cached (`2/10/0.1`). For several models, one `model=2/10` a line. Default: built in for some models.'
  instructions:
    description: 'Guidance added to every prompt, along with `AGENTS.md`.'
  prompts-dir:
    description: 'A folder whose files replace the built-in prompts of the same name.'
  images:
    description: 'Image files to show with the goal.'
  self-reflect:
    description: 'Score the changes. Without it there is no score, commit status or auto-merge, and no gate.'
    default: 'true'
  working-directory:
    description: 'The repository, or one package in it.'
    default: '.'
  paths:
    description: 'The files that may be edited. Default: every file.'
  exclude:
    description: 'Files never shown or edited, on top of `.gitignore` and `.gptignore`.'
  protected-paths:
    description: 'Files shown but never edited. A value replaces the default, and `none` protects nothing.'
    default: '.github/**'
  prepare:
    description: 'Commands to run first. What they print goes to the writer with the goal. What they change is the first change.'
  format:
    description: 'A formatter to run before review. `{files}` stands for the quoted paths of the changed files.'
  regenerate:
    description: 'Commands to run on the kept changes before validation. What they change ships.'
  validate:
    description: 'Shell commands that must all exit 0.'
  validate-env:
    description: 'Variables named like secrets that these commands may still see.'
  validate-timeout:
    description: 'How long each command may take.'
    default: '20m'
  max-repairs:
    description: 'How often to try repairing a failed validation.'
    default: '2'
  proof:
    description: "Run a change's tests without the rest of it, to see them fail. `require` drops a change whose tests pass either way."
    default: 'report'
  sandbox:
    description: '`on` confines every command. `offline` also takes the network from `format` and `validate`.'
    default: 'off'
  rounds:
    description: 'Repeat on the result until nothing changes, at most this often.'
    default: '1'
  context-tokens:
    description: 'The most tokens in one request.'
    default: '60000'
  look-ups:
    description: 'The most rounds of searching and reading in one question to a model. `0` allows none.'
    default: '4'
  max-tokens:
    description: 'The most tokens in the whole run.'
    default: '1000000'
  max-cost:
    description: 'The most US dollars for the whole run. Every model in use needs a known `price`. Default: no limit.'
  max-changed-lines:
    description: 'The most lines added and removed. The best-scored changes that fit are kept.'
    default: '1000'
  github-token:
    description: 'The token for pushes to `origin` and for calls to `GITHUB_API_URL`.'
    default: '${{ github.token }}'
  branch:
    description: 'The branch to push. The default follows from the goal, the base and the scope, so a rerun finds it. Default: `reflectdiff/<slug>-<hash>`.'
  base:
    description: 'The branch to merge into, or the ref that a local gate compares with. Default: the checked-out branch.'
  labels:
    description: 'Labels to put on the pull request.'
  reviewers:
    description: 'Users, or teams as `org/team`, to ask for a review.'
  draft:
    description: 'Open the pull request as a draft.'
    default: 'false'
  sign-commits:
    description: 'Have GitHub create and sign the commits.'
    default: 'false'
  auto-merge-threshold:
    description: 'Turn on auto-merge at this score or above, if validation ran and passed. Default: off.'
  max-open-prs:
    description: "Open no pull request while this many of Reflectdiff's are open."
    default: '5'
  dry-run:
    description: 'Save the patch and the report, and leave the checkout and GitHub as they were.'
    default: 'false'
  proposal:
    description: "The file that mode `propose` writes and mode `publish` reads. Default: a file in the runner's temporary folder."
  pull-request:
    description: "The number of the pull request to score. Default: the event's."
  suggestions-threshold:
    description: 'The lowest score of a suggestion that is shown. `off` asks for none.'
    default: '7'
  override-label:
    description: 'A label with which a maintainer lets one head commit pass.'

outputs:
  status:
    description: '`changed`, `no-change`, `skipped`, `rejected`, `validation-failed`, `passed`, `blocked` or `error`. Always set.'
  reason:
    description: 'Why, in one sentence. Always set.'
  score:
    description: 'The lowest score among the changes that ship, or among all the changes that the gate read.'
  pull-request-number:
    description: 'The number of the pull request.'
  pull-request-url:
    description: 'The address of the pull request.'
  pull-request-operation:
    description: '`created`, `updated`, `closed` or `none`.'
  branch:
    description: "The pull request's branch."
  head-sha:
    description: 'The commit that was pushed or gated.'
  patch-path:
    description: 'A patch of what ships, for `git apply`.'
  report-path:
    description: 'The whole report, as JSON.'
  proposal-path:
    description: 'The file for mode `publish`.'
  transcript-path:
    description: 'Every model call with its reply, for `--replay`.'
  tokens:
    description: 'The tokens used, input and output together.'
  cost:
    description: 'The cost in US dollars, if the price of every model is known.'

runs:
  using: node24
  main: dist/action.js
