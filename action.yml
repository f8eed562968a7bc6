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
    description: 'Shell commands, one to a line, that must all exit with 0 for a change to ship.'
  api-key:
    description: "The endpoint's key. Optional with a `base-url`. Default: `OPENAI_API_KEY`."
  base-url:
    description: "An OpenAI-compatible endpoint, such as `http://localhost:11434/v1`. Default: `OPENAI_BASE_URL`, else OpenAI's."
  model:
    description: 'The model that writes changes.'
    default: 'gpt-6.2-sol'
  threshold:
    description: 'The lowest score, up to 10, at which a change is kept or passes the gate. A score of 0 always fails.'
    default: '7'
  mode:
    description: '`run` makes changes and opens a pull request. `propose` and `publish` split that between two jobs. `gate` scores a pull request. `auto` chooses `run` if there is a goal or a request, and otherwise `gate` on a pull request or merge group.'
    default: 'auto'
  goal-file:
    description: 'A file to read in place of `goal`.'
  trigger:
    description: 'A word, such as `/reflectdiff`. A comment that starts with it is a request, and so is a label of that name without the slash. A blocked gate names it in its comment.'
  issue:
    description: 'The number of an issue or pull request to work on, as if a maintainer had asked there. `goal` then adds to the request.'
  review-model:
    description: 'The model that reviews and scores. Default: `model`.'
  apply-model:
    description: 'The model that places an edit whose lines do not match the file. Default: `model`.'
  fallback-model:
    description: 'The model that takes over a call that keeps failing.'
  model-options:
    description: 'JSON fields for every request, such as `{"reasoning_effort": "high"}`. Set a field to null to leave it out.'
  model-timeout:
    description: 'How long to wait while the endpoint sends nothing.'
    default: '5m'
  price:
    description: 'US dollars per million tokens, as `IN/OUT` or `IN/OUT/CACHED`. For several models, write a line such as `model=2/10` for each. Default: built in for some models.'
  instructions:
    description: 'Text that is added to every prompt, as `AGENTS.md` is.'
  prompts-dir:
    description: 'A folder whose files replace the built-in prompts of the same name.'
  images:
    description: 'Image files to show with the goal.'
  self-reflect:
    description: 'Have the judge score the changes. If this is off, there is no score, commit status or auto-merge, and the gate cannot run.'
    default: 'true'
  working-directory:
    description: 'The repository, or one package in it.'
    default: '.'
  paths:
    description: 'Globs of the files that may be edited. Default: every file.'
  exclude:
    description: 'Globs of files that are never shown or edited, in addition to those in `.gitignore` and `.gptignore`.'
  protected-paths:
    description: 'Globs of files that are shown but never edited. Your list replaces the default, and `none` protects nothing.'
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
    description: 'How often the writer may try to repair a failed validation.'
    default: '2'
  proof:
    description: "`report` checks that a change's tests fail without the rest of it. `require` also drops a change whose tests pass either way. `off` skips the check."
    default: 'report'
  model-commands:
    description: 'Let the writer and the judge run commands of their own. They can do so only in the sandbox. Default: true, but false in the gate.'
  sandbox:
    description: '`on` runs every command in the sandbox. `offline` also cuts `format` and `validate` off from the network. `off` runs commands with your own access.'
    default: 'on'
  rounds:
    description: 'The most times to work on the goal, each time on the last result. The run stops early when nothing changes.'
    default: '1'
  context-tokens:
    description: 'The most tokens in one request.'
    default: '60000'
  look-ups:
    description: 'How many times the writer or the judge may search and read before it must answer.'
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
    description: 'The token for pushes to `origin` and calls to `GITHUB_API_URL`.'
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
    description: "Open no new pull request while this many of Reflectdiff's are open."
    default: '5'
  dry-run:
    description: 'Save the patch and report, put your files back, and write nothing to GitHub.'
    default: 'false'
  proposal:
    description: "The file that mode `propose` writes and mode `publish` reads. Default: a file in the runner's temporary folder."
  pull-request:
    description: "The number of the pull request to score. Default: the event's."
  suggestions-threshold:
    description: 'The lowest score at which a suggestion is shown. `off` turns suggestions off.'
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
