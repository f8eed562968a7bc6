// What the stages of a round work with. Each picks the fields that it uses.
import type { Candidate } from '../changes/candidate.js'
import type { PackageMove } from '../changes/upgrade.js'
import type { Passage } from '../context/passages.js'
import type { Notify, Prompter, Prompts } from '../core/ports.js'
import type { Change, Validation } from '../core/types.js'
import type { Judge } from '../judge/index.js'
import type { Subject } from '../judge/subjects.js'
import type { Settings } from '../settings/settings.js'
import type { Admitting } from '../write/effect.js'
import type { Brief, Writer } from '../write/writer.js'
import type { CommandTools } from './commands.js'
import type { History } from './history.js'
import type { Validator } from './validator.js'

export interface ProposeTools extends CommandTools {
  prompter: Prompter
  admitting: Admitting
  validator: Validator
  signal: AbortSignal
}

export interface RoundTools {
  readonly settings: Settings
  readonly notify: Notify
  readonly prompts: Prompts
  readonly goal: string
  readonly history: History
  /** How validation ended without any change. Absent where the packages that `prepare` installed leave no way to know. */
  readonly base: Validation | undefined
  readonly admitting: Admitting
  readonly validator: Validator
  readonly writer: Writer
  readonly judge: Judge
  /** A change as the judge is shown it, with what the user's commands said of its files. */
  readonly subjectOf: (change: Change) => Subject
}

export interface RoundStart extends Pick<Brief, 'goal' | 'images' | 'files'> {
  history: History
  /** The manifests among the files that list other packages than are installed. */
  staleManifests?: readonly string[]
  prepared?: Prepared
  batch?: Batch
}

/** What the `prepare` commands did. */
export interface Prepared {
  /** It has their change, kept or dropped, if they made one. */
  candidate: Candidate
  /** Their output. It is empty when they leave a model nothing to do. */
  passages: readonly Passage[]
  /** They edited a manifest or a lock file, so the installed packages are no longer those of the base. */
  installed: boolean
  moves: readonly PackageMove[]
  /** One of them failed, with output that names no file, as a linter does that crashes. */
  failed?: boolean
}

/** The part of that output which one request to the writer holds. */
export interface Batch {
  given: readonly Passage[]
  /** How many findings wait for a later batch. */
  waiting: number
  /** What is left of `max-changed-lines`. */
  lines: number
}
