import { goOnFrom, outcomeParts, type ReportParts } from '../core/report.js'
import { checkClaims, checkRequest, rejectionOf } from '../publish/check-proposal.js'
import type { Proposal } from '../publish/proposal.js'
import { headMoved, publishRevision } from '../publish/revision.js'
import { readGuidanceAt } from '../repo/commit-files.js'
import type { CommitRange } from '../repo/range.js'
import type { RequestResult } from '../requests/answer.js'
import { onPull, revise, type Revised } from '../requests/revision.js'
import type { OpenRequest } from '../requests/serve.js'
import { connect, destinationOf, type GitHubAccess } from './destination.js'
import { goalAtBase } from './goal-file.js'
import { checkProposalPath, loadProposal } from './proposal-file.js'
import { proposeIn, type Task } from './propose.js'
import { checkedPatch, saveOutcome, type Publisher } from './publish.js'
import { guardCheckout, type Session } from './session.js'

/** Proposes changes to a pull request's head, under the base's rules, and publishes them as commits on top. */
export async function proposeRevision(
  session: Session,
  open: OpenRequest,
  task: Omit<Task, 'goal'>,
): Promise<RequestResult> {
  const { git, root, prefix } = open.repository
  const access = await connect(session, open.repository)
  return onPull(session, open, access, async ({ pull, range }) => {
    await checkProposalPath(session)
    return revise(session, await withGoalOfBase(session, open, range), range, {
      maskOutput: async (there, output) => (await guardCheckout(session, there)).maskOutput(output, ''),
      propose(there, asked, facts) {
        const publisher: Publisher = {
          branch: pull.branch,
          preflight: async () => ({ refusals: [] }),
          propose: (outcome, trees, usage) =>
            saveOutcome(session, trees, {
              ...{ goal: asked.headline, request: open.request.key, scope: { prefix, paths: session.settings.paths } },
              ...{ branch: pull.branch, base: { branch: pull.branch, commit: range.head }, closedPulls: null },
              ...{ asked: { number: pull.number, threads: asked.threads?.map(({ id }) => id) }, outcome, usage },
            }),
          publish: proposal => push(session, access, { pull, range }, proposal),
        }
        const place = { root, prefix, read: (path: string) => readGuidanceAt(git, range.base, path) }
        const revision = { ...facts, base: range.base, place, publisher }
        return proposeIn(session, there, { ...task, goal: asked.goal, revision })
      },
    })
  })
}

/** Mode publish. The pull request and its branch come from this job's own request, and never from the proposal. */
export async function publishRevised(session: Session, open: OpenRequest): Promise<RequestResult> {
  const { settings } = session
  const access = await connect(session, open.repository)
  return onPull(session, open, access, async ({ pull, range }) => {
    const loaded = await loadProposal(session)
    const { proposal, path } = loaded
    return goOnFrom({ proposalPath: path }, async () => {
      checkClaims(proposal, settings)
      if (proposal.outcome.status === 'skipped') return outcomeParts(proposal.outcome)
      checkRequest(proposal, open.request)
      const threads = (await open.forge.threads()).filter(({ id }) => proposal.asked?.threads?.includes(id))
      const done = { ...outcomeParts(proposal.outcome), goal: proposal.goal, threads }
      if (!(await access.origin.has(proposal.base.commit))) return { ...done, ...headMoved(pull.branch) }

      const patchPath = await checkedPatch(session, open.repository, loaded, range.base)
      const ending = await goOnFrom(
        { ...outcomeParts(proposal.outcome), patchPath },
        async () =>
          rejectionOf(proposal, settings) ?? (settings.dryRun ? {} : push(session, access, { pull, range }, proposal)),
      )
      return { ...done, ...ending }
    })
  })
}

/** On a review's event, the job has checked out the pull request's own copy of a `goal-file`. */
async function withGoalOfBase(session: Session, open: OpenRequest, range: CommitRange): Promise<OpenRequest> {
  const { request, repository } = open
  if (!session.goal) return open
  const goal = (await goalAtBase(session, repository, range)) ?? ''
  return { ...open, request: { ...request, words: request.words.slice(0, -session.goal.length) + goal } }
}

function push(
  session: Session,
  access: GitHubAccess,
  { pull, range }: Revised,
  proposal: Proposal,
): Promise<Partial<ReportParts>> {
  const { goal, request, base } = proposal
  const place = { branch: pull.branch, base: pull.base, baseCommit: base.commit, baseHead: range.head }
  return publishRevision(destinationOf(session, access, { goal, request, ...place }), proposal, pull.number)
}
