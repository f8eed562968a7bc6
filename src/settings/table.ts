// Plain data with no imports at run time, because `--help` loads it. After a change, run `npm run reference`.

/** The ways in which a value is written, each with its name in `--help`. `kinds.ts` has a reader for each. */
export const PLACEHOLDERS = {
  text: 'TEXT',
  name: 'NAME',
  path: 'PATH',
  secret: 'KEY',
  url: 'URL',
  mode: 'MODE',
  proof: 'MODE',
  sandbox: 'MODE',
  boolean: '',
  score: 'SCORE',
  'score-or-off': 'SCORE',
  count: 'N',
  'count-or-zero': 'N',
  dollars: 'USD',
  duration: 'TIME',
  json: 'JSON',
  price: 'IN/OUT',
  list: 'LIST',
  globs: 'GLOBS',
  'globs-or-none': 'GLOBS',
  accounts: 'LIST',
  variables: 'NAMES',
  command: 'COMMAND',
  commands: 'COMMAND',
  branch: 'NAME',
  ref: 'REF',
}

export type Kind = keyof typeof PLACEHOLDERS

export interface Setting {
  kind: Kind
  /** The default, as a user would type it. */
  default?: string
  /** What applies when there is neither a value nor a default, in words. */
  otherwise?: string
  about: string
}

export const SETTING_GROUPS = {
  Main: {
    goal: { kind: 'text', about: 'What to change, in plain words.' },
    goalFile: { kind: 'path', about: 'A file that holds the goal, in place of `goal`.' },
    threshold: {
      kind: 'score',
      default: '7',
      about: 'The lowest score that is kept or passes the gate. A score of 0 never does.',
    },
    model: { kind: 'name', default: 'gpt-6.2-sol', about: 'The model that writes the changes.' },
    mode: {
      kind: 'mode',
      default: 'auto',
      about:
        '`run` (propose, then publish), `propose`, `publish` or `gate`. `auto` is `run` with a goal, else `gate` on a pull request or merge group.',
    },
  },
  Requests: {
    trigger: {
      kind: 'name',
      about:
        'A word, such as `/reflectdiff`. A comment that starts with it is a request, and so is a label of that name without the slash.',
    },
    issue: {
      kind: 'count',
      about:
        'The number of an issue or pull request to work on, as if a maintainer had asked there. `goal` then adds their words.',
    },
  },
  Endpoint: {
    apiKey: {
      kind: 'secret',
      otherwise: '`OPENAI_API_KEY`',
      about: "The endpoint's key. Optional when there is a `base-url`.",
    },
    baseUrl: {
      kind: 'url',
      otherwise: "`OPENAI_BASE_URL`, else OpenAI's",
      about: 'The address of an OpenAI-compatible endpoint.',
    },
    reviewModel: { kind: 'name', otherwise: '`model`', about: 'The model that reviews and scores.' },
    applyModel: { kind: 'name', otherwise: '`model`', about: 'The model that reconciles an edit that does not fit.' },
    fallbackModel: { kind: 'name', about: 'The model that takes over a call that keeps failing.' },
    modelOptions: {
      kind: 'json',
      about: 'Fields to add to every request, such as `{"reasoning_effort": "high"}`. A null takes a field out.',
    },
    modelTimeout: { kind: 'duration', default: '5m', about: 'How long the endpoint may stay silent during a call.' },
    price: {
      kind: 'price',
      otherwise: 'built in for some models',
      about:
        'US dollars for a million tokens, as input/output (`2/10`) or input/output/cached (`2/10/0.1`). For several models, one `model=2/10` a line.',
    },
  },
  Guidance: {
    instructions: { kind: 'text', about: 'Guidance added to every prompt, along with `AGENTS.md`.' },
    promptsDir: { kind: 'path', about: 'A folder whose files replace the built-in prompts of the same name.' },
    images: { kind: 'list', about: 'Image files to show with the goal.' },
    selfReflect: {
      kind: 'boolean',
      default: 'true',
      about: 'Score the changes. Without it there is no score, commit status or auto-merge, and no gate.',
    },
  },
  Scope: {
    workingDirectory: { kind: 'path', default: '.', about: 'The repository, or one package in it.' },
    paths: { kind: 'globs', otherwise: 'every file', about: 'The files that may be edited.' },
    exclude: { kind: 'globs', about: 'Files never shown or edited, on top of `.gitignore` and `.gptignore`.' },
    protectedPaths: {
      kind: 'globs-or-none',
      default: '.github/**',
      about: 'Files shown but never edited. A value replaces the default, and `none` protects nothing.',
    },
  },
  Validation: {
    prepare: {
      kind: 'commands',
      about:
        'Commands to run first. What they print goes to the writer with the goal. What they change is the first change.',
    },
    format: {
      kind: 'command',
      about: 'A formatter to run before review. `{files}` stands for the quoted paths of the changed files.',
    },
    regenerate: {
      kind: 'commands',
      about: 'Commands to run on the kept changes before validation. What they change ships.',
    },
    validate: { kind: 'commands', about: 'Shell commands that must all exit 0.' },
    validateEnv: { kind: 'variables', about: 'Variables named like secrets that these commands may still see.' },
    validateTimeout: { kind: 'duration', default: '20m', about: 'How long each command may take.' },
    maxRepairs: { kind: 'count-or-zero', default: '2', about: 'How often to try repairing a failed validation.' },
    proof: {
      kind: 'proof',
      default: 'report',
      about:
        "Run a change's tests without the rest of it, to see them fail. `require` drops a change whose tests pass either way.",
    },
    sandbox: {
      kind: 'sandbox',
      default: 'off',
      about: '`on` confines every command. `offline` also takes the network from `format` and `validate`.',
    },
  },
  Budget: {
    rounds: { kind: 'count', default: '1', about: 'Repeat on the result until nothing changes, at most this often.' },
    contextTokens: { kind: 'count', default: '60000', about: 'The most tokens in one request.' },
    lookUps: {
      kind: 'count-or-zero',
      default: '4',
      about: 'The most rounds of searching and reading in one question to a model. `0` allows none.',
    },
    maxTokens: { kind: 'count', default: '1000000', about: 'The most tokens in the whole run.' },
    maxCost: {
      kind: 'dollars',
      otherwise: 'no limit',
      about: 'The most US dollars for the whole run. Every model in use needs a known `price`.',
    },
    maxChangedLines: {
      kind: 'count',
      default: '1000',
      about: 'The most lines added and removed. The best-scored changes that fit are kept.',
    },
  },
  'Pull request': {
    githubToken: {
      kind: 'secret',
      otherwise: "the workflow's token, `GITHUB_TOKEN` or `GH_TOKEN`",
      about: 'The token for pushes to `origin` and for calls to `GITHUB_API_URL`.',
    },
    branch: {
      kind: 'branch',
      otherwise: '`reflectdiff/<slug>-<hash>`',
      about: 'The branch to push. The default follows from the goal, the base and the scope, so a rerun finds it.',
    },
    base: {
      kind: 'ref',
      otherwise: 'the checked-out branch',
      about: 'The branch to merge into, or the ref that a local gate compares with.',
    },
    labels: { kind: 'list', about: 'Labels to put on the pull request.' },
    reviewers: { kind: 'accounts', about: 'Users, or teams as `org/team`, to ask for a review.' },
    draft: { kind: 'boolean', default: 'false', about: 'Open the pull request as a draft.' },
    signCommits: { kind: 'boolean', default: 'false', about: 'Have GitHub create and sign the commits.' },
    autoMergeThreshold: {
      kind: 'score-or-off',
      otherwise: 'off',
      about: 'Turn on auto-merge at this score or above, if validation ran and passed.',
    },
    maxOpenPrs: {
      kind: 'count-or-zero',
      default: '5',
      about: "Open no pull request while this many of Reflectdiff's are open.",
    },
    dryRun: {
      kind: 'boolean',
      default: 'false',
      about: 'Save the patch and the report, and leave the checkout and GitHub as they were.',
    },
    proposal: {
      kind: 'path',
      otherwise: "a file in the runner's temporary folder",
      about: 'The file that mode `propose` writes and mode `publish` reads.',
    },
  },
  Gate: {
    pullRequest: { kind: 'count', otherwise: "the event's", about: 'The number of the pull request to score.' },
    suggestionsThreshold: {
      kind: 'score-or-off',
      default: '7',
      about: 'The lowest score of a suggestion that is shown. `off` asks for none.',
    },
    overrideLabel: { kind: 'name', about: 'A label with which a maintainer lets one head commit pass.' },
  },
} satisfies Record<string, Record<string, Setting>>

const { Main, Requests, Endpoint, Guidance, Scope, Validation, Budget, Gate } = SETTING_GROUPS
export const ROWS = {
  ...Main,
  ...Requests,
  ...Endpoint,
  ...Guidance,
  ...Scope,
  ...Validation,
  ...Budget,
  ...SETTING_GROUPS['Pull request'],
  ...Gate,
}
export const SETTINGS: Record<keyof typeof ROWS, Setting> = ROWS
export const SETTING_NAMES = Object.keys(SETTINGS) as (keyof typeof ROWS)[]

/** `maxRepairs` in the library is `max-repairs` in a workflow and on the command line. */
export function dashed(name: string): string {
  return name.replace(/[A-Z]/g, letter => `-${letter.toLowerCase()}`)
}
