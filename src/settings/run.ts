import type { Notify } from '../core/ports.js'
import type { Environment } from '../core/types.js'
import type { Guard } from '../policy/guard.js'
import type { Settings } from './settings.js'

/** What every part of one run is given: its checked inputs, and its ways to cancel, to report and to mask. */
export interface Run {
  settings: Settings
  env: Environment
  signal: AbortSignal
  notify: Notify
  guard: Guard
}
