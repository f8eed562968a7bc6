// What the stages of a round work with.
import type { Asker, Files, Shell } from '../core/ports.js'
import type { Outcome, Score, Validation } from '../core/types.js'
import type { Checkout } from '../repo/checkout.js'
import { Trees } from '../repo/trees.js'
import type { AdmitTools } from '../write/admit.js'
import type { Brief } from '../write/generate.js'
import type { History } from './history.js'
import type { Prepared } from './prepare.js'
import type { Regenerated } from './regenerate.js'

/** Enough to write changes, with no checkout. */
export interface WritingTools extends Asker, AdmitTools {
  signal: AbortSignal
}

export interface ProposeTools extends WritingTools {
  trees: Trees
  checkout: Checkout
  shell: Shell
}

export interface WritingStart extends Pick<Brief, 'goal' | 'images' | 'files'> {
  history: History
  prepared?: Prepared
}

export interface RoundStart extends WritingStart {
  /** The git tree of `files`. */
  parentTree: string
  /** By git tree, what this round has learnt of it. No tree is scored or validated twice. */
  scored: Map<string, readonly Score[]>
  regenerated: Map<string, Regenerated>
  validated: Map<string, Validation>
}

/** A round once the model has written: its tools, where it started, and what the writer was shown. */
export type WritingRound = WritingTools & WritingStart & { brief: Brief }
export type ActiveRound = ProposeTools & RoundStart & { brief: Brief }

/** An outcome of at most one round, with the files as it leaves them. */
export interface RoundResult extends Outcome {
  files?: Files
}
