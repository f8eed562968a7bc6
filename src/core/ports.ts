import type { FileChange, FileSource, TextFile, Untouchable } from '../patch/types.js'
import type { CommandResult, Progress, StepName, Usage } from './types.js'

export type Notify = (event: Progress) => void

/**
 * An immutable view of a tree's files, by their paths from the repository's root. It obeys the policy: a hidden file
 * is not listed, and reads as refused. So does a new path that git would ignore.
 */
export interface Files extends FileSource {
  /** The working directory from the repository's root: empty, or ending in a slash. */
  readonly prefix: string
  readonly policy: Policy
  /** All that `with` has applied since the view was opened, as one edit. */
  readonly changes: readonly FileChange[]
  /**
   * Reads the start of a file quickly, for ranking only. The bytes must never be shown, since they are not checked for
   * secrets, and the next call reuses their memory.
   */
  peek(path: string): FileStart | undefined
  /** Every line that holds this text, letter for letter. The text must not be empty or span lines. */
  search(text: string): Promise<readonly Hit[]>
  /** The view after an edit. */
  with(changes: readonly FileChange[]): Files
}

/** A line that a search found, counted from 1. */
export interface Hit {
  path: string
  line: number
}

/** The first bytes of a file, and the size of the whole. */
export interface FileStart {
  bytes: Buffer
  size: number
}

/** A file as git stores it. No content is a deletion. The content of a submodule, mode 160000, is its commit's id. */
export interface StoredFile {
  path: string
  mode: '100644' | '100755' | '160000'
  content: Uint8Array | null
}

/** Runs the user's commands in the working directory, with a scrubbed environment and a timeout. */
export interface Shell {
  /** `{files}` in the command stands for `files`, given from the repository's root. */
  run(command: string, files?: readonly string[], options?: CommandOptions): Promise<CommandResult>
  /**
   * Runs a script of ours in the commands' sandbox, from the repository's root, and gives its output. It is not logged.
   */
  inspect(script: string): Promise<string>
  /** What the sandbox did to make this command fail, if its output shows that. */
  obstacle(failed: CommandResult): string | undefined
  /** Throws away what commands have written to git's folders in the sandbox. Until then, later commands see it. */
  forgetGit(): void
}

export interface CommandOptions {
  /** Keeps the network under `sandbox: offline`. */
  network?: boolean
  /** Runs without `-e` and `pipefail`, so that only the last exit code counts. */
  lenient?: boolean
  /** Gets the masked output with its middle, which the result leaves out. */
  onWholeOutput?: (output: string) => void
}

/** What a model looks things up in. */
export interface Workspace {
  files: Files
  /** Runs the model's own command on those files. Absent where it may run none. */
  run?: (command: string) => Promise<CommandResult>
}

/** The two git trees of a model's command. Its `HEAD` holds `before`, and its working tree holds `after`. */
export interface TreePair {
  before: string
  after: string
}

/** Runs the models' own commands: in the sandbox, offline, without the hidden files, and with no write that lasts. */
export interface ModelCommands {
  run(command: string, treePair: TreePair): Promise<CommandResult>
  /** Runs it with `-e` and `pipefail`, and gives each file that it changed as it left it. Undefined is a deletion. */
  script(
    command: string,
    treePair: TreePair,
  ): Promise<{ result: CommandResult; written: Map<string, TextFile | Untouchable | undefined> }>
}

export interface Image {
  mediaType: string
  base64: string
}

export interface Reply {
  /** Without reasoning. Never empty. */
  text: string
  /** The output limit or a filter ended it early. Only a question with `acceptsCutOff` sees such a reply. */
  cutOff: boolean
}

/** A reply's meaning, or what the model must correct. */
export type Parsed<T> = { value: T } | { problem: string }

/** A reply that asks for something first. The conversation goes on with the answer, of at most `room` tokens. */
export interface FollowUp {
  answer(room: number): Promise<string>
}

export interface Turn {
  role: 'user' | 'assistant'
  text: string
  images?: readonly Image[]
  /**
   * A later request is likely to start with everything up to the end of this turn. It decides the form in which the
   * turn is sent, so it must stay the same in every request of a conversation.
   */
  cache?: boolean
  /** This turn is never removed to make room, because a later answer depends on it. */
  essential?: boolean
  /** The label that the Responses API gave the model's message, which goes back with it. */
  phase?: string
}

export interface Question<T> {
  step: StepName
  /** Which of the configured models answers: `model`, `review-model` or `apply-model`. */
  role: 'write' | 'review' | 'apply'
  system: string
  /** The turns of an earlier question that this one goes on from. */
  earlier?: readonly Turn[]
  user: string
  images?: readonly Image[]
  /** A follow-up or another question is likely to go on from this one, so a provider should cache it. */
  cache?: boolean
  essential?: Turn['essential']
  /** The most tokens in one request, where the model's window has proved smaller than `context-tokens`. */
  limit?: number
  /** A strict JSON schema, sent where the endpoint takes one. `parse` is the check that counts. */
  schema?: Record<string, unknown>
  acceptsCutOff?: boolean
  /** `turns` is the conversation so far, which ends with this reply. */
  parse(reply: Reply, turns: readonly Turn[]): Parsed<T> | FollowUp
}

export interface Model {
  /**
   * One conversation: asks, answers follow-ups, and has a reply that does not parse corrected, twice at most.
   * Throws `UnusableReply`, `ContextOverflow`, `BudgetSpent` or another `UserError`.
   */
  ask<T>(question: Question<T>): Promise<T>
  /** The model that writes the changes. */
  readonly name: string
  /** The same endpoint, budget and transcript, with another model in place of `model`. */
  using(name: string): Model
  usage(): Usage
}

export type PromptName =
  | StepName
  | 'run'
  | 'run-json'
  | 'red-base'
  | 'reflect-suggestions'
  | 'correct'
  | 'look-up'
  | 'look-up-json'
  | 'more'
  | 'prepare'
  | 'sweep'
  | 'upgrade'
  | 'flaky'
  | 'regenerate'
  | 'prove'
  | 'earlier'
  | 'appeal'

export interface Prompts {
  /** A prompt as a system message: its text, then `AGENTS.md` and the user's instructions. */
  system(name: PromptName): string
  /** A prompt's own text, with each `{{variable}}` filled in. A variable without a value is an error. */
  text(name: PromptName, variables?: Record<string, string>): string
}

/** All that a step needs to prompt a model. */
export interface Prompter {
  model: Model
  prompts: Prompts
  notify: Notify
  /** The most tokens in one request. */
  contextTokens: number
  /** The most rounds of look-ups in one question. */
  lookUps: number
  /** Absent where the models may run no command. */
  modelCommands?: ModelCommands
}

/** Which paths may be seen and edited. Each answer is a reason that follows the path, or nothing when allowed. */
export interface Policy {
  whyHidden(path: string): string | undefined
  /** The part of `whyHidden` that the user set, in `exclude` or an ignore file. */
  whyExcluded(path: string): string | undefined
  /** A credentials file, or one that `exclude` or `.gptignore` lists. For a model's command it does not exist. */
  isWithheld(path: string): boolean
  whyNotEditable(path: string): string | undefined
}

export interface FoundFile {
  /** From the root, after any links. */
  path: string
  bytes: Uint8Array
}

/** The `GIT_REFLOG_ACTION` of every command. It tells their commits from a person's. */
export const COMMAND_ACTION = 'reflectdiff-command'
