// What the stages of a round work with. Each picks the fields that it uses.
import type { Asker, Notify, Prompts } from '../core/ports.js'
import type { Change, Validation } from '../core/types.js'
import type { Judge } from '../judge/index.js'
import type { Subject } from '../judge/subjects.js'
import type { Settings } from '../settings/settings.js'
import type { Admitting } from '../write/effect.js'
import type { Writer } from '../write/writer.js'
import type { Checks } from './checks.js'
import type { CommandTools } from './commands.js'
import type { History } from './history.js'

export interface ProposeTools extends CommandTools {
  asker: Asker
  admitting: Admitting
  checks: Checks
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
  readonly checks: Checks
  readonly writer: Writer
  readonly judge: Judge
  /** A change as the judge is shown it, with what the user's commands said of its files. */
  readonly subjectOf: (change: Change) => Subject
}
