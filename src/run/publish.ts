// The steps of a run that concern its pull request, and mode publish.

import { goOnFrom, outcomeParts, type ReportParts } from '../core/report.js'
import { checkClaims, checkFiles, checkRequest, checkTarget, rejectionOf } from '../publish/check-proposal.js'
import type { Destination } from '../publish/destination.js'
import { publish } from '../publish/index.js'
import { preflight, type Preflight } from '../publish/preflight.js'
import { badProposal, type parseProposal, type Proposal } from '../publish/proposal.js'
import { openFiles } from '../repo/files.js'
import type { Repository } from '../repo/repository.js'
import { Trees } from '../repo/trees.js'
import type { Run } from '../settings/run.js'
import { baseCandidates, checkBranch, connect, findBase, goOnWithoutGitHub, type Target } from './destination.js'
import { loadProposal } from './proposal-file.js'
import { savePatch, type Session } from './session.js'

/** Looks at the goal's pull requests before any model call, and notes in the heading which of them have ended. */
export async function lookBefore(run: Run, { heading, destination }: Target, publishes: boolean): Promise<Preflight> {
  const seen =
    destination && !destination.revises
      ? await preflight(destination, { write: publishes }).catch(goOnWithoutGitHub(run, publishes))
      : undefined
  if (seen && 'refusals' in seen) heading.closedPulls = seen.closed ?? null
  if (!seen || 'refusals' in seen || !run.settings.dryRun) return seen ?? { refusals: [] }
  // A dry run is asked for its patch, so it goes on.
  run.notify({ type: 'warning', message: `Without \`dry-run\`, this run would be skipped: ${seen.skipped.reason}` })
  return { refusals: [] }
}

/** Publishes what this run has just proposed. The base may have moved while the model worked. */
export async function publishNow(destination: Destination, proposal: Proposal): Promise<Partial<ReportParts>> {
  const { origin, base, baseCommit, revises } = destination
  if (proposal.outcome.status !== 'changed' && proposal.outcome.status !== 'no-change') return {}
  return publish({ ...destination, ...(!revises && (await findBase(origin, [base], baseCommit))) }, proposal)
}

/** Mode publish. It calls no model, and runs nothing from the repository or the proposal. */
export async function publishSaved(session: Session, repository: Repository, asked?: number): Promise<ReportParts> {
  const loaded = await loadProposal(session)
  const { proposal, path } = loaded
  const { goal, request, outcome } = proposal
  return goOnFrom({ proposalPath: path }, async () => {
    checkClaims(proposal, session.settings)
    if (asked && !proposal.asked && outcome.status === 'skipped') return outcomeParts(outcome)
    checkRequest(proposal, asked, { revises: false })
    const access = await connect(session, repository)
    const base = await findBase(access.origin, baseCandidates(session, repository), proposal.base.commit)
    const ownGoal = session.goal && session.guard.mask(session.goal)
    const branch = checkTarget(proposal, { goal: ownGoal, base: base.base, branch: session.settings.branch })
    checkBranch(branch, base.base)
    const destination = { ...session, ...access, ...base, goal, request, closes: proposal.asked?.number, branch }
    return checkAndPublish(session, repository, loaded, destination)
  })
}

/** Checks a saved proposal's files on the commit that they were made for, saves their patch, and publishes them. */
export async function checkAndPublish(
  session: Session,
  repository: Repository,
  { proposal, intact }: ReturnType<typeof parseProposal>,
  destination: Destination,
  rulesFrom?: string,
): Promise<ReportParts> {
  const { settings } = session
  const { goal, outcome } = proposal
  const last = outcome.rounds.at(-1)
  const atBase = { ...repository, head: proposal.base.commit }
  const trees = new Trees(atBase, 'head')
  if (last) await checkFiles(proposal, await openFiles(atBase, { from: 'head', settings, rulesFrom }), trees, settings)
  // This check comes last, because every other one says more exactly what is wrong.
  if (!intact) throw badProposal('does not match its checksum')
  const patchPath = last ? await savePatch(session, trees, last.tree) : null
  return goOnFrom(
    { ...outcomeParts(outcome), goal, branch: destination.branch, patchPath },
    async () => rejectionOf(proposal, settings) ?? (settings.dryRun ? {} : publish(destination, proposal)),
  )
}
