import { UserError } from '../core/errors.js'
import { goOnFrom, type ReportParts } from '../core/report.js'
import { currentPush, readBranchState, type BranchState } from './branch.js'
import { commitRounds, moveBranch, planPush } from './commit.js'
import { pullParts, skipped, type Destination } from './destination.js'
import { revokeAutoMerge } from './extras.js'
import { whyNotPush } from './preflight.js'
import type { Proposal } from './proposal.js'
import { closeIfNeedless, describePush, finishEarlierPush, textIfSame, textOf } from './pull-request.js'
import { publishRevision } from './revision.js'
import { sealMessage } from './trailers.js'

const ATTEMPTS = 3

/**
 * proposal → check → commit → push → pull request → status
 *
 * Brings a goal's branch and its pull request in line with a proposal, and gives what that adds to the report.
 */
export async function publish(destination: Destination, proposal: Proposal): Promise<Partial<ReportParts>> {
  if (destination.revises) return publishRevision(destination, proposal, destination.revises)
  const { status } = proposal.outcome
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    // GitHub is read again, since anything may have changed while the model worked.
    const branch = await readBranchState(destination)
    const pushedBefore = currentPush(destination, branch)
    // On an issue, no change may be the answer to a question, which says nothing of the pull request.
    if (status === 'no-change' && !destination.closes) return closeIfNeedless(destination, branch)
    if (status === 'skipped' && pushedBefore) return finishEarlierPush(destination, branch, pushedBefore)
    if (status !== 'changed') return pullParts(branch.open)

    if (branch.hold) return skipped(branch.hold, branch.open)
    if (pushedBefore) {
      return finishEarlierPush(destination, branch, pushedBefore, await textIfSame(destination, proposal, pushedBefore))
    }
    const ending = (await whyNotPush(destination, proposal, branch)) ?? (await ship(destination, proposal, branch))
    if (ending) return ending
  }
  throw new UserError(
    `${destination.branch} kept moving, so nothing was pushed. Give runs of one goal a \`concurrency\` group.`,
  )
}

/** Gives nothing when someone else moved the branch first. */
async function ship(
  destination: Destination,
  proposal: Proposal,
  branch: BranchState,
): Promise<Partial<ReportParts> | undefined> {
  const push = planPush(destination, proposal, branch)
  const head = await commitRounds(destination, proposal, commit => sealMessage(commit, push))
  if (branch.open) await revokeAutoMerge(destination, branch.open, branch.marker, push)
  destination.notify({
    type: 'step',
    step: 'publish',
    message: `Pushing ${head.slice(0, 7)} to ${destination.branch}.`,
  })
  if (!(await moveBranch(destination, branch.head, head))) return undefined

  return goOnFrom({ headSha: head }, async (): Promise<Partial<ReportParts>> => {
    const { pull, operation } = await describePush(destination, branch, { head, push }, textOf(destination, proposal))
    if (pull.state !== 'open') return skipped(`Pull request ${pull.number} was ${pull.state} during the run.`, pull)
    // Another run of the same goal may have described our push before we could.
    return { ...pullParts(pull), pullRequestOperation: operation === 'none' ? 'updated' : operation }
  })
}
