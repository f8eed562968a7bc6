import type { Commit, PullRequest } from '../core/forge.js'
import { BRANCH_FOLDER } from './request.js'
import { plural } from '../core/text.js'
import { hasMarker, readMarker, type Marker } from './marker.js'
import { readPush, type Push } from './trailers.js'
import type { Job } from './destination.js'

/** Our last push, while it still waits to be merged. */
export interface Pending {
  head: string
  push: Push
  /** The base has since changed a file that the push edits. */
  overtaken: boolean
}

/** How things stand with a goal's branch. */
export interface Survey {
  /** Closed or merged, newest first. */
  closed: PullRequest[]
  open?: PullRequest
  marker?: Marker
  head?: string
  pending?: Pending
  /** Why the branch is not ours to move. */
  hold?: string
}

export async function survey(job: Job): Promise<Survey> {
  // Pull requests first: a run pushes before it describes, so the marker that we read is never ahead of the branch.
  const pulls = await job.forge.pullsFrom(job.branch)
  const commit = await job.origin.readBranch(job.branch)

  const opened = pulls.filter(pull => pull.state === 'open')
  const open = opened.find(pull => pull.base === job.base) ?? opened[0]
  const marker = open && readMarker(open)
  const found = { closed: pulls.filter(pull => pull.state !== 'open'), open, marker, head: commit?.id }
  const push = commit && readPush(commit)

  if (open) {
    const putBack = marker && push && marker.head !== commit.id && marker.push >= push.number
    if (!push || putBack) {
      const hold = `The head of ${job.branch} is not our last push, so pull request ${open.number} is left to whoever changed it.`
      return { ...found, hold }
    }
    if (open.base !== job.base) {
      return {
        ...found,
        hold: `Pull request ${open.number} is for ${open.base}, not ${job.base}, so it is left alone.`,
      }
    }
  } else if (!commit) {
    return found
  } else if (!push) {
    if (await isInBase(job, commit, found.closed)) return found
    const hold = `The branch ${job.branch} holds a commit that is not ours: delete the branch when its work is safe, or set another \`branch\`.`
    return { ...found, hold }
  } else if (pulls.some(pull => pull.number > push.after)) {
    return found
  }
  return { ...found, pending: { head: commit.id, push, overtaken: await isOvertaken(job, commit.id, push) } }
}

/** The pending push, when it already answers this request. */
export function currentPush(job: Job, { pending }: Survey): Pending | undefined {
  return pending?.push.request === job.request && !pending.overtaken ? pending : undefined
}

/** Why no further pull request may be opened. */
export async function whyFull({ forge, branch, settings: { maxOpenPrs } }: Job): Promise<string | undefined> {
  const others = (await forge.openPulls()).filter(pull => pull.branch !== branch)
  const { length } = others.filter(isOurs)
  if (length < maxOpenPrs) return undefined
  return `Reflectdiff has ${plural(length, 'open pull request')} here, and \`max-open-prs\` is ${maxOpenPrs}.`
}

/** A person's commit that was merged with our pull request stays in the history of the base, wherever the branch goes. */
async function isInBase({ origin, base }: Job, commit: Commit, closed: PullRequest[]): Promise<boolean> {
  const wasOurs = closed.some(pull => pull.state === 'merged' && isOurs(pull))
  return wasOurs && (await origin.headContaining(base, commit.id)) !== undefined
}

async function isOvertaken({ origin, branch, baseCommit, baseHead }: Job, head: string, push: Push): Promise<boolean> {
  // A checkout that lags behind origin could only make the same push again, or an older one.
  if (push.base === baseCommit || push.base === baseHead) return false
  if (!(await origin.has(push.base))) await origin.log({ branch }, push.commits + 1)
  const edited = new Set(await origin.changedPaths(push.base, head))
  for (const commit of new Set([baseCommit, baseHead])) {
    if (!(await origin.changedPaths(push.base, commit)).some(path => edited.has(path))) return false
  }
  return true
}

function isOurs({ body, branch }: PullRequest): boolean {
  return hasMarker(body) || branch.startsWith(BRANCH_FOLDER)
}
