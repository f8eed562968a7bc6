import { createInterface } from 'node:readline'
import { Readable } from 'node:stream'
import { stripVTControlCharacters } from 'node:util'
import { groupBy, shorten } from '../core/text.js'
import { canCarryRequest } from './activity.js'
import type { Api } from './client.js'
import { unless } from './errors.js'

export interface FailedJob {
  name: string
  /** Its end. Anyone whose code the job ran can have written it. */
  log: string
}

const MOST_JOBS = 4
const LONGEST_LINE = 500

/** The jobs that failed in each workflow's newest run on a commit. Their logs share `room` characters. */
export async function failedJobs({ octokit, name }: Api, head: string, room: number): Promise<FailedJob[]> {
  const { actions } = octokit.rest
  const page = { ...name, per_page: 100 }
  // A server without Actions has no such routes, and a log is gone once it has expired.
  const read = <T>(work: Promise<T>): Promise<T | undefined> => unless([404, 410], work)
  const runs = (await read(actions.listWorkflowRunsForRepo({ ...page, head_sha: head })))?.data.workflow_runs ?? []
  const failed = []
  for (const [newest] of groupBy(runs, run => `${run.workflow_id} ${run.event}`).values()) {
    const { id, event, conclusion, run_attempt: attempt = 1 } = newest!
    if (conclusion === 'success' || conclusion === 'skipped' || canCarryRequest(event)) continue
    const attemptOf = { ...page, run_id: id, attempt_number: attempt }
    const jobs = (await read(octokit.paginate(actions.listJobsForWorkflowRunAttempt, attemptOf))) ?? []
    failed.push(...jobs.filter(job => job.conclusion === 'failure' || job.conclusion === 'timed_out'))
  }
  // The jobs of a matrix mostly fail alike, so one of each comes first.
  const firsts = [...groupBy(failed, job => `${job.run_id} ${job.name.replace(/ \(.*/, '')}`).values()]
  const chosen = [...new Set([...firsts.map(([job]) => job!), ...failed])].slice(0, MOST_JOBS)
  return Promise.all(
    chosen.map(async job => {
      const request = { parseSuccessResponseBody: false }
      const log = await read(actions.downloadJobLogsForWorkflowRun({ ...name, job_id: job.id, request }))
      const text = log ? await endOf(log.data as AsyncIterable<Uint8Array>, room / chosen.length) : 'Its log is gone.'
      return { name: job.name, log: text }
    }),
  )
}

/** The lines that lead up to a log's last error. What follows that is the runner cleaning up. */
async function endOf(log: AsyncIterable<Uint8Array>, room: number): Promise<string> {
  const lines: string[] = []
  let size = 0
  let atError: string[] | undefined
  for await (const raw of createInterface({ input: Readable.from(log), crlfDelay: Infinity })) {
    const line = stripVTControlCharacters(raw).replace(/^\ufeff?\d{4}-\d\d-\d\dT[\d:.]+Z ?/, '')
    const text = shorten(line.replace(/^##\[\w+\]/, ''), LONGEST_LINE)
    if (!text.trim()) continue
    lines.push(text)
    size += text.length + 1
    while (size > room && lines.length > 1) size -= lines.shift()!.length + 1
    if (line.startsWith('##[error]')) atError = [...lines]
  }
  return (atError ?? lines).join('\n')
}
