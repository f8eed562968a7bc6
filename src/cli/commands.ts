// Plain data behind the parser, `--help` and the reference. After a change, run `npm run reference`.
import type { Settings } from '../settings/settings.js'
import { SETTING_NAMES } from '../settings/table.js'

export type CommandName = 'init' | 'doctor' | 'run' | 'apply' | 'gate' | 'calibrate' | 'context'

export interface Flag {
  /** What follows the flag. A switch has nothing. */
  value?: string
  about: string
}

export interface Command {
  operands: string
  summary: string
  about: string
  /** The flags that are not inputs. */
  flags: Record<string, Flag>
  /** The inputs that have an effect on it, for its help. */
  settings: (keyof Settings)[]
  /** For inputs that mean something else here than in a run. */
  meanings?: Partial<Record<keyof Settings, string>>
  /** For a command that ends with no status. */
  exitCodes?: string
  examples: string[]
}

export const COMMON_FLAGS: Record<string, Flag> = {
  json: { about: 'Print one JSON object on standard output, whatever happens.' },
  help: { about: 'Show the help. Also `-h`.' },
  version: { about: 'Show the version.' },
}

const DONE_OR_ERROR = '0, or 2 for an error.'
const REPLAY = { value: 'FILE', about: "Take the model's replies from a saved transcript." }
const RESUME = { value: 'FILE', about: 'Go on from a saved transcript, and pay only for the replies that it lacks.' }
const ENDPOINT = ['model', 'apiKey', 'baseUrl', 'fallbackModel', 'modelOptions', 'modelTimeout', 'price'] as const
const GUIDANCE = ['instructions', 'promptsDir', 'contextTokens', 'workingDirectory'] as const
const GATE_ONLY = ['pullRequest', 'suggestionsThreshold', 'overrideLabel'] as const
const RUN_SETTINGS = SETTING_NAMES.filter(name => !GATE_ONLY.some(other => other === name))

export const COMMANDS: Record<CommandName, Command> = {
  init: {
    operands: '',
    summary: 'Write workflows for this repository',
    about:
      "Writes workflows into `.github/workflows`, with the project's commands and any inputs given as flags. It overwrites nothing.",
    flags: {
      action: { value: 'OWNER/NAME@REF', about: 'The address of the Action.' },
      app: { about: "Push with a GitHub App's token, so that your CI starts without approval." },
      nightly: { about: 'Write the nightly lint fix without asking. `--no-nightly` leaves it out.' },
    },
    settings: [
      ...(['model', 'baseUrl', 'reviewModel', 'threshold', 'trigger', 'maxCost', 'price', 'sandbox'] as const),
      ...([
        'prepare',
        'format',
        'regenerate',
        'validate',
        'overrideLabel',
        'workingDirectory',
        'base',
        'dryRun',
      ] as const),
    ],
    meanings: {
      base: "The branch whose pull requests are gated. Default: the repository's default branch",
      dryRun: 'Print the workflows, and write nothing.',
    },
    exitCodes: DONE_OR_ERROR,
    examples: ['init --action acme/reflectdiff@v1'],
  },
  run: {
    operands: 'GOAL [PATH...]',
    summary: 'Edit the working tree to meet a goal',
    about:
      'Writes the changes that pass into the working tree, on top of your uncommitted work, and prints the patch. It makes no commit. Each `PATH`, from the current folder, is a file, folder or glob that may be edited.',
    flags: {
      publish: { about: 'Start from the last commit, and open or update the pull request.' },
      replay: REPLAY,
      resume: RESUME,
    },
    settings: RUN_SETTINGS,
    examples: [
      'run "Handle an empty cart in total()" src --validate "npm test"',
      'run --goal-file goal.md --threshold 8 --dry-run > change.patch',
      'run "Document the public API" --publish --draft --json',
    ],
  },
  apply: {
    operands: '[FILE]',
    summary: 'Apply a messy diff, to all its files or to none',
    about:
      'Applies a unified diff, SEARCH/REPLACE blocks or a `*** Begin Patch` edit from `FILE` or standard input, in any folder, and prints what really changed. If an endpoint is set, a model places hunks that do not fit.',
    flags: { check: { about: 'Say whether the edit applies, and write nothing.' } },
    settings: [...ENDPOINT, ...GUIDANCE, 'applyModel', 'maxTokens', 'maxCost', 'dryRun'],
    examples: ['apply reply.md', 'apply --check < change.patch'],
  },
  gate: {
    operands: '--base REF',
    summary: 'Score the current branch against another',
    about:
      'Scores what the current branch has changed since it left `REF`, uncommitted work included. With `--pull-request` instead, it scores that and posts the result.',
    flags: { replay: REPLAY, resume: RESUME },
    settings: [
      ...ENDPOINT,
      ...GUIDANCE,
      ...GATE_ONLY,
      ...(['base', 'goal', 'goalFile', 'threshold', 'reviewModel', 'lookUps', 'exclude'] as const),
      ...(['modelCommands', 'sandbox', 'maxTokens', 'maxCost', 'githubToken', 'dryRun'] as const),
    ],
    examples: ['gate --base main', 'gate --base origin/main --threshold 8 --json'],
  },
  calibrate: {
    operands: '',
    summary: 'Measure the gate on your own history',
    about:
      'Gates commits that later ones blame, and as many others, and recommends a threshold. `--dry-run` lists them and calls no model.',
    flags: {
      limit: { value: 'N', about: 'The most blamed commits, newest first. Default: 200.' },
      'keep-going': { about: 'Try every commit, however many fail.' },
    },
    settings: [
      ...ENDPOINT,
      ...GUIDANCE,
      ...(['threshold', 'reviewModel', 'lookUps', 'exclude', 'maxTokens', 'maxCost', 'dryRun'] as const),
    ],
    meanings: { dryRun: 'List the commits, and call no model.' },
    exitCodes: DONE_OR_ERROR,
    examples: ['calibrate --dry-run', 'calibrate --limit 30 --max-cost 5'],
  },
  context: {
    operands: 'GOAL [PATH...]',
    summary: 'Show what the model would be sent',
    about: 'Ranks the files, and shows which would be sent and their size. It needs no model or key.',
    flags: { prompt: { about: 'Print the prompt itself, to paste into a chat. `apply` takes the reply.' } },
    settings: [...GUIDANCE, 'goal', 'goalFile', 'paths', 'exclude', 'protectedPaths', 'lookUps'],
    exitCodes: DONE_OR_ERROR,
    examples: ['context "Retry failed uploads"', 'context "Retry uploads" src --prompt > prompt.txt'],
  },
  doctor: {
    operands: '',
    summary: 'Report everything that would stop a run',
    about: 'Takes the flags of `run`, and exits with 1 if anything would stop it. It writes nothing to GitHub.',
    flags: { publish: { about: 'Fail if the token cannot publish.' }, replay: REPLAY, resume: RESUME },
    settings: RUN_SETTINGS,
    exitCodes: '0 when nothing would stop a run; 1 when something would; 2 for an error.',
    examples: ['doctor --validate "npm test" --publish'],
  },
}

export const COMMAND_NAMES = Object.keys(COMMANDS) as CommandName[]
