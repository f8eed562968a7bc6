import type { ReportParts } from '../core/report.js'
import type { Refusal } from '../core/types.js'
import { skipped, type Job } from './destination.js'
import { readRefusals } from './refusals.js'
import { finish, isDescribed, upToDate } from './pull-request.js'
import { currentPush, survey, whyFull } from './branch.js'

/** `closed` has the numbers of all the goal's pull requests that have ended, when GitHub was asked. */
export type Preflight = { skipped: ReportParts } | { refusals: Refusal[]; closed?: number[] }

/**
 * Decides, before any model call, whether the goal needs one. With `write`, it also finishes a run that was cut off.
 * Without, such a goal is proposed again, so that the job which can finish it has a reason to run.
 */
export async function preflight(job: Job, { write }: { write: boolean }): Promise<Preflight> {
  const found = await survey(job)
  const { open, hold } = found
  // With no pull request to look at, nobody would notice that the goal has stalled.
  if (hold && !open) job.notify({ type: 'warning', message: hold })
  if (hold) return { skipped: skipped(hold, open) }

  const current = currentPush(job, found)
  if (current && write) return { skipped: await finish(job, found, current) }
  if (current && open && isDescribed(found, current)) return { skipped: upToDate(open, current.head) }

  const full = open ? undefined : await whyFull(job)
  if (full) return { skipped: skipped(full) }
  return { refusals: await readRefusals(job, found.closed), closed: found.closed.map(pull => pull.number) }
}
