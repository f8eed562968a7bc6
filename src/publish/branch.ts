import { UserError } from '../core/errors.js'
import { plural } from '../core/text.js'
import { openPulls, pullsFrom, type PullRequest } from '../github/pulls.js'
import { headContaining, lastCommits, readBranch, type Commit } from '../repo/commits.js'
import { changedPaths } from '../repo/objects.js'
import { resolveCommit } from '../repo/range.js'
import type { Destination } from './destination.js'
import { hasMarker, readMarker, type Marker } from './marker.js'
import { BRANCH_FOLDER } from './names.js'
import { readPush, type Push } from './trailers.js'

/** An error in the checkout or the branch's name, which no token would mend. */
export class WrongCheckout extends UserError {}

/** Our last push, while it still waits to be merged. */
export interface Pending {
  head: string
  push: Push
  /** The base has since changed a file that the push edits. */
  overtaken: boolean
}

/** The state of a goal's branch and its pull requests on GitHub. */
export interface BranchState {
  /** Closed or merged, newest first. */
  closed: PullRequest[]
  open?: PullRequest
  marker?: Marker
  head?: string
  pending?: Pending
  /** Why we must leave the branch alone, if we must. */
  hold?: string
}

export async function readBranchState(destination: Destination): Promise<BranchState> {
  // Pull requests first: a run pushes before it describes, so the marker that we read is never ahead of the branch.
  const pulls = await pullsFrom(destination.api, destination.branch)
  const commit = await readBranch(destination.origin, destination.branch)

  const opened = pulls.filter(pull => pull.state === 'open')
  const open = opened.find(pull => pull.base === destination.base) ?? opened[0]
  const marker = open && readMarker(open)
  const found = { closed: pulls.filter(pull => pull.state !== 'open'), open, marker, head: commit?.id }
  const push = commit && readPush(commit)

  if (open) {
    const putBack = marker && push && marker.head !== commit.id && marker.push >= push.number
    if (!push || putBack) {
      const hold = `The head of ${destination.branch} is not our last push, so pull request ${open.number} is left to whoever changed it.`
      return { ...found, hold }
    }
    if (open.base !== destination.base) {
      return {
        ...found,
        hold: `Pull request ${open.number} is for ${open.base}, not ${destination.base}, so it is left alone.`,
      }
    }
  } else if (!commit) {
    return found
  } else if (!push) {
    if (await isInBase(destination, commit, found.closed)) return found
    const hold = `The branch ${destination.branch} holds a commit that is not ours: delete the branch when its work is safe, or set another \`branch\`.`
    return { ...found, hold }
  } else if (pulls.some(pull => pull.number > push.after)) {
    return found
  }
  return { ...found, pending: { head: commit.id, push, overtaken: await isOvertaken(destination, commit.id, push) } }
}

/** Our last push, if it was made for the same goal and inputs and the base has not changed its files. */
export function currentPush(destination: Destination, { pending }: BranchState): Pending | undefined {
  return pending?.push.request === destination.request && !pending.overtaken ? pending : undefined
}

/** Throws if the branch is new and origin cannot take its name. */
export async function checkName({ origin, branch }: Destination, { head }: BranchState): Promise<void> {
  const other = head ? undefined : await origin.branchInTheWay(branch)
  if (other === undefined) return
  throw new WrongCheckout(
    `The branch ${branch} cannot be created, because origin has a branch named ${other} and git cannot hold both. Rename that one, or set another \`branch\`.`,
  )
}

/** Why no further pull request may be opened. */
export async function whyFull({ api, branch, settings: { maxOpenPrs } }: Destination): Promise<string | undefined> {
  const others = (await openPulls(api)).filter(pull => pull.branch !== branch)
  const { length } = others.filter(isOurs)
  if (length < maxOpenPrs) return undefined
  return `Reflectdiff has ${plural(length, 'open pull request')} here, and \`max-open-prs\` is ${maxOpenPrs}.`
}

/** Whether a person's commit was merged along with our pull request. It is then safe in the base, and the branch may move. */
async function isInBase({ origin, base }: Destination, commit: Commit, closed: PullRequest[]): Promise<boolean> {
  const wasOurs = closed.some(pull => pull.state === 'merged' && isOurs(pull))
  return wasOurs && (await headContaining(origin, base, commit.id)) !== undefined
}

async function isOvertaken(
  { origin, branch, baseCommit, baseHead }: Destination,
  head: string,
  push: Push,
): Promise<boolean> {
  // A checkout that lags behind origin could only make the same push again, or an older one.
  if (push.base === baseCommit || push.base === baseHead) return false
  if (!(await resolveCommit(origin.git, push.base))) await lastCommits(origin, `refs/heads/${branch}`, push.commits + 1)
  const edited = new Set(await changedPaths(origin.git, push.base, head))
  for (const commit of new Set([baseCommit, baseHead])) {
    if (!(await changedPaths(origin.git, push.base, commit)).some(path => edited.has(path))) return false
  }
  return true
}

function isOurs({ body, branch }: PullRequest): boolean {
  return hasMarker(body) || branch.startsWith(BRANCH_FOLDER)
}
