import type { Forge, PullRequest } from '../core/forge.js'
import type { Notify } from '../core/ports.js'
import type { ReportParts } from '../core/report.js'
import type { Guard } from '../policy/guard.js'
import { Origin } from '../repo/commits.js'
import type { Settings } from '../settings/settings.js'

/** Where one goal's changes are published: its branch, the base, and the ways to reach both. */
export interface Destination {
  goal: string
  request: string
  /** The issue that the pull request closes. */
  closes?: number
  branch: string
  base: string
  /** The commit that this run's changes are made on. */
  baseCommit: string
  /** Where the base was on origin when last asked. It contains `baseCommit`. */
  baseHead: string
  settings: Pick<
    Settings,
    'threshold' | 'labels' | 'reviewers' | 'draft' | 'signCommits' | 'autoMergeThreshold' | 'maxOpenPrs'
  >
  runUrl?: string
  forge: Forge
  origin: Origin
  notify: Notify
  /** For commit messages, which are sealed before they reach a client. */
  guard: Guard
}

export function pullParts(pull: PullRequest | undefined): Partial<ReportParts> {
  return pull ? { pullRequestNumber: pull.number, pullRequestUrl: pull.url } : {}
}

export function skipped(reason: string, pull?: PullRequest): ReportParts {
  return { status: 'skipped', reason, ...pullParts(pull) }
}
