// What the steps of the gate work with.
import type { GateForge, GateTarget } from '../core/forge.js'
import type { Asker, Notify, Workspace } from '../core/ports.js'
import type { Appeal } from '../core/requests.js'
import type { Settings } from '../settings/settings.js'
import type { GateDiff } from './diff.js'
import type { Digest } from './record.js'
import type { Seal } from './seal.js'

/** A diff, and what it is judged with. */
export interface Gating {
  asker: Asker
  settings: Settings
  goal: string | undefined
  diff: GateDiff
  /** The head's files. */
  workspace: Workspace
  /** The working directory from the repository's root. */
  prefix: string
  digest: Digest
}

/** A pull request's head or a merge group, and the ways to answer there. */
export interface GatedPull {
  settings: Settings
  target: GateTarget
  /** What started this run, if someone with write access appealed. */
  appeal?: Appeal
  forge: GateForge
  /** Nothing without an `api-key`: a record that anyone could forge is not kept. */
  seal: Seal | undefined
  notify: Notify
  /** Fetches the diff and opens the model. `twins` are earlier commits with exactly the head's files. */
  open(): Promise<Gating & { twins: string[] }>
  /** Advice to add to the reason of a failure. */
  hint: string | undefined
}
