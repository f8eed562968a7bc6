# Generated from src/settings/table.ts and src/settings/outputs.ts by "npm run reference".
name: Reflectdiff
description: Turns a goal into a reviewed, scored and validated pull request, and gates merges on the scores.
branding:
  icon: git-pull-request
  color: purple

inputs:
  goal:
    description: 'What to change, in plain words.'
  validate:
    description: 'Shell commands, one a line, that must all exit 0.'
  api-key:
    description: "The endpoint's key. Optional with a `base-url`. Default: `OPENAI_API_KEY`."
  base-url:
    description: "An OpenAI-compatible endpoint, such as `http://localhost:11434/v1`. Default: `OPENAI_BASE_URL`, else OpenAI's."
  model:
    description: 'The model that writes changes.'
    default: 'gpt-6.2-sol'
  threshold:
    description: 'The lowest score, up to 10, that is kept or passes the gate. 0 never does.'
    default: '7'
  mode:
    description: '`run` (propose, then publish), `propose`, `publish` or `gate`. `auto` is `run` with a goal or a request, else `gate` on a pull request or merge group.'
    default: 'auto'
  goal-file:
    description: 'A file to read in place of `goal`.'
  trigger:
    description: 'A word, such as `/reflectdiff`. A comment that starts with it is a request, and so is a label of that name without the slash. A blocked gate names it in its comment.'
  issue:
    description: 'The number of an issue or pull request to work on, as if a maintainer had asked there. `goal` then adds their words.'
  review-model:
    description: 'The model that reviews and scores. Default: `model`.'
  apply-model:
    description: 'Reconciles an edit that does not fit. Default: `model`.'
  fallback-model:
    description: 'Takes over a call that keeps failing.'
  model-options:
    description: 'JSON fields for every request, such as `{"reasoning_effort": "high"}`. A null removes one.'
  model-timeout:
    description: 'How long a call may stay silent.'
    default: '5m'
  price:
    description: 'US dollars per million tokens: `IN/OUT` or `IN/OUT/CACHED`, or one `model=2/10` a line. Default: built in for some models.'
  instructions:
    description: 'Added to every prompt, with `AGENTS.md`.'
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
    description: 'Globs that may be edited. Default: every file.'
  exclude:
    description: 'Globs never shown or edited, besides `.gitignore` and `.gptignore`.'
  protected-paths:
    description: 'Globs shown but never edited, in place of the default, or `none`.'
    default: '.github/**'
  prepare:
    description: 'Commands run first. Their output goes to the writer, and their edits are the first change.'
  format:
    description: 'A formatter run before review. `{files}` becomes the changed paths, quoted.'
  regenerate:
    description: 'Commands run on the kept changes before validation. Their edits ship.'
  validate-env:
    description: 'Variables named like secrets that commands may still see.'
  validate-timeout:
    description: 'How long each command may take.'
    default: '20m'
  max-repairs:
    description: 'Tries at repairing a failed validation.'
    default: '2'
  proof:
    description: "Run a change's tests without the rest of it, unless `off`. `require` drops a change whose tests pass either way."
    default: 'report'
  model-commands:
    description: 'Let the writer and the judge run commands of their own. It never applies without the sandbox. Default: true, but false in the gate.'
  sandbox:
    description: '`on` confines every command, and `off` none. `offline` also takes the network from `format` and `validate`.'
    default: 'on'
  rounds:
    description: 'Repeat on the result until nothing changes, at most this often.'
    default: '1'
  context-tokens:
    description: 'The most tokens in one request.'
    default: '60000'
  look-ups:
    description: 'The most rounds of searching and reading in one question.'
    default: '4'
  max-tokens:
    description: 'The most tokens in the whole run.'
    default: '1000000'
  max-cost:
    description: 'The most US dollars in the whole run. Every model needs a known `price`. Default: no limit.'
  max-changed-lines:
    description: 'The most lines added and removed. The best-scored changes that fit are kept.'
    default: '1000'
  github-token:
    description: 'For pushes to `origin` and calls to `GITHUB_API_URL`.'
    default: '${{ github.token }}'
  branch:
    description: 'The branch to push. The default follows from goal, base and scope, so a rerun finds it. Default: `reflectdiff/<slug>-<hash>`.'
  base:
    description: 'The branch to merge into, or the ref that a local gate compares with. Default: the checked-out branch.'
  labels:
    description: 'Labels to add.'
  reviewers:
    description: 'Users, or teams as `org/team`, to ask for a review.'
  draft:
    description: 'Open as a draft.'
    default: 'false'
  sign-commits:
    description: 'Have GitHub create and sign the commits.'
    default: 'false'
  auto-merge-threshold:
    description: 'Turn on auto-merge at this score or above, if validation ran and passed. Default: off.'
  max-open-prs:
    description: "Open none while this many of Reflectdiff's are open."
    default: '5'
  dry-run:
    description: 'Save the patch and report, and leave the checkout and GitHub alone.'
    default: 'false'
  proposal:
    description: "The file that mode `propose` writes and mode `publish` reads. Default: a file in the runner's temporary folder."
  pull-request:
    description: "The number to score. Default: the event's."
  suggestions-threshold:
    description: 'The lowest score of a suggestion shown. `off` asks for none.'
    default: '7'
  override-label:
    description: 'A label with which a maintainer lets one head commit pass.'

outputs:
  status:
    description: '`changed`, `no-change`, `skipped`, `rejected`, `validation-failed`, `passed`, `blocked` or `error`. Always set.'
  reason:
    description: 'Why, in one sentence. Always set.'
  score:
    description: 'The lowest among the changes that ship, or that the gate read.'
  proof:
    description: '`proven` if the new tests fail without the change, `unproven` if they pass either way, or empty.'
  pull-request-number:
    description: "The pull request's number."
  pull-request-url:
    description: "The pull request's address."
  pull-request-operation:
    description: '`created`, `updated`, `closed` or `none`.'
  branch:
    description: "The pull request's branch."
  head-sha:
    description: 'The commit that was pushed or gated.'
  patch-path:
    description: 'A patch of what ships, for `git apply`.'
  attempt-path:
    description: 'When nothing ships, a patch of the best attempt, for `git apply`. It is not approved.'
  report-path:
    description: 'The whole report, as JSON.'
  proposal-path:
    description: 'The file for mode `publish`.'
  transcript-path:
    description: 'Every model call with its reply, for `--replay` and `--resume`.'
  tokens:
    description: 'Input and output tokens together.'
  cost:
    description: 'US dollars, if every price is known.'

runs:
  using: node24
  main: dist/action.js
