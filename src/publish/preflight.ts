import { revives } from '../changes/hunks.js'
import type { ReportParts } from '../core/report.js'
import { shorten } from '../core/text.js'
import type { RefusedPull } from '../core/types.js'
import { canWrite } from '../github/access.js'
import type { PullRequest } from '../github/pulls.js'
import { maintainerComments } from '../github/reviews.js'
import { lastCommits } from '../repo/commits.js'
import { changedPaths } from '../repo/objects.js'
import { checkName, currentPush, readBranchState, whyFull, type BranchState } from './branch.js'
import { skipped, type Destination } from './destination.js'
import { readMarker } from './marker.js'
import type { Proposal } from './proposal.js'
import { finishEarlierPush, isDescribed, upToDate } from './pull-request.js'
import { readTrailers } from './trailers.js'

/** `closed` has the numbers of all the goal's pull requests that have ended, when GitHub was asked. */
export type Preflight = { skipped: ReportParts } | { refusals: RefusedPull[]; closed?: number[] }

/**
 * Decides, before any model call, whether the goal needs one. With `write`, it also finishes a run that was cut off.
 * Without `write`, such a goal is proposed again, so that the publishing job can finish it.
 */
export async function preflight(destination: Destination, { write }: { write: boolean }): Promise<Preflight> {
  const found = await readBranchState(destination)
  const { open, hold } = found
  // With no pull request to look at, nobody would notice that the goal has stalled.
  if (hold && !open) destination.notify({ type: 'warning', message: hold })
  if (hold) return { skipped: skipped(hold, open) }

  const current = currentPush(destination, found)
  if (current && write) return { skipped: await finishEarlierPush(destination, found, current) }
  if (current && open && isDescribed(found, current)) return { skipped: upToDate(open, current.head) }

  const full = open ? undefined : await whyFull(destination)
  if (full) return { skipped: skipped(full) }
  await checkName(destination, found)
  return { refusals: await readRefusals(destination, found.closed), closed: found.closed.map(pull => pull.number) }
}

/** The last check before a push, for what happened since proposing or was hidden from it. Gives the ending, if any. */
export async function whyNotPush(
  destination: Destination,
  proposal: Proposal,
  found: BranchState,
): Promise<ReportParts | undefined> {
  const { closedPulls, outcome } = proposal
  const ended = found.closed.find(pull => closedPulls && !closedPulls.includes(pull.number))
  if (ended) return skipped(`Pull request ${ended.number} was ${ended.state} after these changes were proposed.`, ended)

  const changes = outcome.rounds.flatMap(round => round.changes)
  const offered = new Set(changes.flatMap(change => change.edits))
  // A proposal that lists the closed pull requests was already held against them.
  const refusals = closedPulls ? [] : await readRefusals(destination, found.closed)
  const refusal = refusals.find(each => changes.some(change => revives(change.edits, offered, each)))
  if (refusal) {
    return {
      status: 'rejected',
      reason: `The proposal repeats a change that was refused in pull request ${refusal.number}.`,
    }
  }

  if (destination.baseHead !== destination.baseCommit) {
    const edited = new Set(proposal.files.flat().map(file => file.path))
    const differs = async (from: string): Promise<boolean> =>
      (await changedPaths(destination.origin.git, from, destination.baseHead)).some(path => edited.has(path))
    if (!(await differs(outcome.rounds.at(-1)!.tree))) return skipped(`${destination.base} already has these changes.`)
    if (await differs(destination.baseCommit)) {
      const message = `${destination.base} has changed files that these changes edit. The next run brings the pull request up to date.`
      destination.notify({ type: 'warning', message })
    }
  }
  await checkName(destination, found)
  const full = found.open ? undefined : await whyFull(destination)
  return full ? skipped(full) : undefined
}

/** How far below people's own commits we look for ours. */
const COMMITS_SEARCHED = 50
const REFUSALS_EXPLAINED = 5
const COMMENTS_KEPT = 10
const COMMENT_LENGTH = 1000

/** Our pull requests that someone closed without merging, newest first. The newest few come with their comments. */
async function readRefusals(destination: Destination, closed: PullRequest[]): Promise<RefusedPull[]> {
  const refusals: RefusedPull[] = []
  for (const pull of closed.filter(({ state }) => state === 'closed')) {
    const changes = await refusedChanges(destination, pull)
    if (changes.length === 0) continue
    const said = refusals.length < REFUSALS_EXPLAINED ? await maintainerComments(destination.api, pull.number) : []
    const comments = said.slice(-COMMENTS_KEPT).map(text => shorten(text, COMMENT_LENGTH))
    refusals.push({ number: pull.number, changes, comments })
  }
  return refusals
}

async function refusedChanges({ api, origin }: Destination, pull: PullRequest): Promise<RefusedPull['changes']> {
  const marker = readMarker(pull)
  if (marker?.withdrawn) return []
  // Anyone can open a pull request from our branch and write a marker into it. Only someone with write access can push a commit.
  const trusted = marker?.changes && (pull.author.endsWith('[bot]') || (await canWrite(api, pull.author)))
  const described = (trusted && marker.changes) || []
  if (trusted && marker.head === pull.headSha) return described

  // GitHub keeps a pull request's commits under a ref of its own after the branch is gone.
  const ref = `refs/pull/${pull.number}/head`
  for (const commit of await lastCommits(origin, (await origin.headOf(ref)) ? ref : pull.headSha, COMMITS_SEARCHED)) {
    const push = readTrailers(commit)
    if (!push || push.after >= pull.number) continue
    if (trusted && commit.id === marker.head) break
    return [...push.changes.map(({ summary, edits }) => ({ summary, edits })), ...described]
  }
  return described
}
