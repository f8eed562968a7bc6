import type { ReportParts } from '../core/report.js'
import type { Api } from '../github/client.js'
import type { PullRequest } from '../github/pulls.js'
import type { Origin } from '../repo/origin.js'
import type { Run } from '../settings/run.js'

/** Where one goal's changes are published: its branch, the base, and the ways to reach both. */
export interface Destination extends Run {
  goal: string
  request: string
  /** The issue that the pull request closes. */
  closes?: number
  /** The pull request that gets the changes as further commits, in place of one of our own. */
  revises?: number
  branch: string
  base: string
  /** The commit that this run's changes are made on. */
  baseCommit: string
  /** Where the base was on origin when last asked. It contains `baseCommit`. */
  baseHead: string
  api: Api
  origin: Origin
}

export function pullParts(pull: PullRequest | undefined): Partial<ReportParts> {
  return pull ? { pullRequestNumber: pull.number, pullRequestUrl: pull.url } : {}
}

export function skipped(reason: string, pull?: PullRequest): ReportParts {
  return { status: 'skipped', reason, ...pullParts(pull) }
}
