import type { ReportParts } from '../../core/report.js'
import type { Refusal } from '../../core/types.js'
import { skipped, type Job } from './job.js'
import { readRefusals } from './refusals.js'
import { finish, isDescribed, upToDate } from './settle.js'
import { currentPush, survey, whyFull } from './survey.js'

export type Preflight = { skipped: ReportParts } | { refusals: Refusal[] }

/**
 * Decides, before any model call, whether the goal needs one. With `write`, it also finishes a run that was cut off.
 * Without, such a goal is proposed again, so that the job which can finish it has a reason to run.
 */
export async function preflight(job: Job, { write }: { write: boolean }): Promise<Preflight & { closed: number[] }> {
  const found = await survey(job)
  const { open, hold } = found
  const closed = found.closed.map(pull => pull.number)
  // With no pull request to look at, nobody would notice that the goal has stalled.
  if (hold && !open) job.notify({ type: 'warning', message: hold })
  if (hold) return { closed, skipped: skipped(hold, open) }

  const current = currentPush(job, found)
  if (current && write) return { closed, skipped: await finish(job, found, current) }
  if (current && open && isDescribed(found, current)) return { closed, skipped: upToDate(open, current.head) }

  const full = open ? undefined : await whyFull(job)
  if (full) return { closed, skipped: skipped(full) }
  return { closed, refusals: await readRefusals(job, found.closed) }
}
