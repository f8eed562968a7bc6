import type { ReportParts } from '../core/report.js'
import { getPull } from '../github/pulls.js'
import { readBranch } from '../repo/commits.js'
import { commitRounds, moveBranch, planPush } from './commit.js'
import { skipped, type Destination } from './destination.js'
import { addExtras, revokeAutoMerge, statusExtra } from './extras.js'
import type { Proposal } from './proposal.js'
import { revisionMessage } from './trailers.js'

export function headMoved(branch: string): ReportParts {
  return skipped(`The head of ${branch} moved during the run, and was left as it is. Ask again to revise the new head.`)
}

/** Adds the proposal's commits on top of the pull request's head, if that is still the commit that they were made on. */
export async function publishRevision(
  destination: Destination,
  proposal: Proposal,
  number: number,
): Promise<Partial<ReportParts>> {
  if (proposal.outcome.status !== 'changed') return {}
  const { api, origin, branch, baseCommit, notify } = destination
  const pull = await getPull(api, number)
  if (pull.state !== 'open') return skipped(`Pull request ${number} was ${pull.state} during the run.`)
  if ((await readBranch(origin, branch))?.id !== baseCommit) return headMoved(branch)

  const push = planPush(destination, proposal, { closed: [] })
  const head = await commitRounds(destination, proposal, commit => revisionMessage(commit.message, proposal.request))
  await revokeAutoMerge(destination, pull, undefined, push)
  notify({ type: 'step', step: 'publish', message: `Pushing ${head.slice(0, 7)} to ${branch}.` })
  // The new head descends from the old, and the push names the old. So it can only add to the branch.
  if (!(await moveBranch(destination, baseCommit, head))) return headMoved(branch)
  await addExtras(destination, statusExtra(destination, head, push, []))
  return { headSha: head, pullRequestOperation: 'updated' }
}
