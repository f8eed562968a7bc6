import type { Environment, Progress, Round } from '../core/types.js'
import type { Settings } from './settings.js'

/** Any input by its camel-case name, as its own type or as the text that a workflow would give. */
export type Inputs = { [Name in keyof Settings]?: Settings[Name] | string }

export interface Options extends Inputs {
  /** Cancels the run. The checkout is restored first. */
  signal?: AbortSignal
  onProgress?: (event: Progress) => void
  /** A saved transcript to take the model's replies from. */
  replay?: string
  /** Stands in for `process.env`. */
  env?: Environment
}

export interface RunOptions extends Options {
  /** Opens or updates the pull request, working from the last commit. `mode: 'run'` does the same. */
  publish?: boolean
  /** Called before each round, with the rounds that passed so far. It may name another model for this one. */
  onRound?: (next: { round: number; passed: readonly Round[] }) => RoundChoice | Promise<RoundChoice>
}

export type RoundChoice = { model?: string } | undefined | void
