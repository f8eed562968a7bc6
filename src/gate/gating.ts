// What the steps of the gate work with.
import type { Prompter, Workspace } from '../core/ports.js'
import type { Api } from '../github/client.js'
import type { GateTarget } from '../github/event.js'
import type { Run } from '../settings/run.js'
import type { Settings } from '../settings/settings.js'
import type { GateDiff } from './diff.js'
import type { Digest } from './record.js'
import type { Seal } from './seal.js'

/** A diff, and what it is judged with. */
export interface Gating {
  prompter: Prompter
  settings: Settings
  goal: string | undefined
  diff: GateDiff
  /** The head's files. */
  workspace: Workspace
  /** The working directory from the repository's root. */
  prefix: string
  digest: Digest
}

/** Asks the gate to judge the blocked parts of a pull request again. The author has write access. */
export interface Appeal {
  author: string
  /** Never empty. A person's text, and a claim to check. */
  reason: string

  /** The request's key. */
  key: string
  /** What is known of when it was written: the time, its comment's id, the head. Absent when it did not wait for a job. */
  written?: { at?: number; comment?: number; head?: string }
}

/** A pull request's head or a merge group, and the ways to answer there. */
export interface GatedPull extends Run {
  api: Api
  target: GateTarget
  /** What started this run, if someone with write access appealed. */
  appeal?: Appeal

  /** Signs the record. Without an `api-key` there is none, and no record is kept, since anyone could forge it. */
  seal: Seal | undefined

  /** Fetches the diff and opens the model. `twins` are earlier commits with exactly the head's files. */
  open(): Promise<Gating & { twins: string[] }>
  /** Advice to add to the reason of a failure. */
  hint: string | undefined
}
