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
    validate: {
      kind: 'commands',
      about: 'Shell commands, one to a line, that must all exit with 0 for a change to ship.',
    },
    apiKey: {
      kind: 'secret',
      otherwise: '`OPENAI_API_KEY`',
      about: "The endpoint's key. Optional with a `base-url`.",
    },
    baseUrl: {
      kind: 'url',
      otherwise: "`OPENAI_BASE_URL`, else OpenAI's",
      about: 'An OpenAI-compatible endpoint, such as `http://localhost:11434/v1`.',
    },
    model: { kind: 'name', default: 'gpt-6.2-sol', about: 'The model that writes changes.' },
    threshold: {
      kind: 'score',
      default: '7',
      about: 'The lowest score, up to 10, at which a change is kept or passes the gate. A score of 0 always fails.',
    },
  },
  Task: {
    mode: {
      kind: 'mode',
      default: 'auto',
      about:
        '`run` makes changes and opens a pull request. `propose` and `publish` split that between two jobs. `gate` scores a pull request. `auto` chooses `run` if there is a goal or a request, and otherwise `gate` on a pull request or merge group.',
    },
    goalFile: { kind: 'path', about: 'A file to read in place of `goal`.' },
    trigger: {
      kind: 'name',
      about:
        'A word, such as `/reflectdiff`. A comment that starts with it is a request, and so is a label of that name without the slash. A blocked gate names it in its comment.',
    },
    issue: {
      kind: 'count',
      about:
        'The number of an issue or pull request to work on, as if a maintainer had asked there. `goal` then adds to the request.',
    },
  },
  Models: {
    reviewModel: { kind: 'name', otherwise: '`model`', about: 'The model that reviews and scores.' },
    applyModel: {
      kind: 'name',
      otherwise: '`model`',
      about: 'The model that places an edit whose lines do not match the file.',
    },
    fallbackModel: { kind: 'name', about: 'The model that takes over a call that keeps failing.' },
    modelOptions: {
      kind: 'json',
      about:
        'JSON fields for every request, such as `{"reasoning_effort": "high"}`. Set a field to null to leave it out.',
    },
    modelTimeout: { kind: 'duration', default: '5m', about: 'How long to wait while the endpoint sends nothing.' },
    price: {
      kind: 'price',
      otherwise: 'built in for some models',
      about:
        'US dollars per million tokens, as `IN/OUT` or `IN/OUT/CACHED`. For several models, write a line such as `model=2/10` for each.',
    },
  },
  Guidance: {
    instructions: { kind: 'text', about: 'Text that is added to every prompt, as `AGENTS.md` is.' },
    promptsDir: { kind: 'path', about: 'A folder whose files replace the built-in prompts of the same name.' },
    images: { kind: 'list', about: 'Image files to show with the goal.' },
    selfReflect: {
      kind: 'boolean',
      default: 'true',
      about:
        'Have the judge score the changes. If this is off, there is no score, commit status or auto-merge, and the gate cannot run.',
    },
  },
  Scope: {
    workingDirectory: { kind: 'path', default: '.', about: 'The repository, or one package in it.' },
    paths: { kind: 'globs', otherwise: 'every file', about: 'Globs of the files that may be edited.' },
    exclude: {
      kind: 'globs',
      about: 'Globs of files that are never shown or edited, in addition to those in `.gitignore` and `.gptignore`.',
    },
    protectedPaths: {
      kind: 'globs-or-none',
      default: '.github/**',
      about:
        'Globs of files that are shown but never edited. Your list replaces the default, and `none` protects nothing.',
    },
  },
  Commands: {
    prepare: {
      kind: 'commands',
      about: 'Commands run first. Their output goes to the writer, and their edits are the first change.',
    },
    format: {
      kind: 'command',
      about: 'A formatter run before review. `{files}` becomes the changed paths, quoted.',
    },
    regenerate: {
      kind: 'commands',
      about: 'Commands run on the kept changes before validation. Their edits ship.',
    },
    validateEnv: { kind: 'variables', about: 'Variables named like secrets that commands may still see.' },
    validateTimeout: { kind: 'duration', default: '20m', about: 'How long each command may take.' },
    maxRepairs: {
      kind: 'count-or-zero',
      default: '2',
      about: 'How often the writer may try to repair a failed validation.',
    },
    proof: {
      kind: 'proof',
      default: 'report',
      about:
        "`report` checks that a change's tests fail without the rest of it. `require` also drops a change whose tests pass either way. `off` skips the check.",
    },
    modelCommands: {
      kind: 'boolean',
      otherwise: 'true, but false in the gate',
      about: 'Let the writer and the judge run commands of their own. They can do so only in the sandbox.',
    },
    sandbox: {
      kind: 'sandbox',
      default: 'on',
      about:
        '`on` runs every command in the sandbox. `offline` also cuts `format` and `validate` off from the network. `off` runs commands with your own access.',
    },
  },
  Budget: {
    rounds: {
      kind: 'count',
      default: '1',
      about:
        'The most times to work on the goal, each time on the last result. The run stops early when nothing changes.',
    },
    contextTokens: { kind: 'count', default: '60000', about: 'The most tokens in one request.' },
    lookUps: {
      kind: 'count-or-zero',
      default: '4',
      about: 'How many times the writer or the judge may search and read before it must answer.',
    },
    maxTokens: { kind: 'count', default: '1000000', about: 'The most tokens in the whole run.' },
    maxCost: {
      kind: 'dollars',
      otherwise: 'no limit',
      about: 'The most US dollars in the whole run. Every model needs a known `price`.',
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
      about: 'The token for pushes to `origin` and calls to `GITHUB_API_URL`.',
    },
    branch: {
      kind: 'branch',
      otherwise: '`reflectdiff/<slug>-<hash>`',
      about: 'The branch to push. The default follows from goal, base and scope, so a rerun finds it.',
    },
    base: {
      kind: 'ref',
      otherwise: 'the checked-out branch',
      about: 'The branch to merge into, or the ref that a local gate compares with.',
    },
    labels: { kind: 'list', about: 'Labels to add.' },
    reviewers: { kind: 'accounts', about: 'Users, or teams as `org/team`, to ask for a review.' },
    draft: { kind: 'boolean', default: 'false', about: 'Open as a draft.' },
    signCommits: { kind: 'boolean', default: 'false', about: 'Have GitHub create and sign the commits.' },
    autoMergeThreshold: {
      kind: 'score-or-off',
      otherwise: 'off',
      about: 'Turn on auto-merge at this score or above, if validation ran and passed.',
    },
    maxOpenPrs: {
      kind: 'count-or-zero',
      default: '5',
      about: "Open no new pull request while this many of Reflectdiff's are open.",
    },
    dryRun: {
      kind: 'boolean',
      default: 'false',
      about: 'Save the patch and report, put your files back, and write nothing to GitHub.',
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
      about: 'The lowest score at which a suggestion is shown. `off` turns suggestions off.',
    },
    overrideLabel: { kind: 'name', about: 'A label with which a maintainer lets one head commit pass.' },
  },
} satisfies Record<string, Record<string, Setting>>

const { Main, Task, Models, Guidance, Scope, Commands, Budget, Gate } = SETTING_GROUPS
export const ROWS = {
  ...Main,
  ...Task,
  ...Models,
  ...Guidance,
  ...Scope,
  ...Commands,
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
