import { goOnFrom, type ReportParts } from '../core/report.js'
import type { RequestResult } from '../requests/answer.js'
import { issueGoal } from '../requests/goal.js'
import { hearAppeal } from './gate.js'
import { proposeIn, type Task } from './propose.js'
import { publishProposal, saveSkipped } from './publish.js'
import { serveRequest, startsFromRequest, type OpenRequest } from './request.js'
import { proposeRevision, publishRevised } from './revision.js'
import type { Session } from './session.js'

/** A run with `trigger` or `issue`. It gives nothing when this event is left to the `goal` or the proposal. */
export async function runRequest(session: Session, task: Omit<Task, 'goal'>): Promise<ReportParts | undefined> {
  const { mode, dryRun } = session.settings
  const requested = startsFromRequest(session)
  if (!requested && (session.goal || mode === 'publish')) return undefined

  const writes = task.publishes && !dryRun
  const work = (open: OpenRequest): Promise<RequestResult> => {
    const { request, repository } = open
    if (mode !== 'publish') return (request.issue.isPull ? proposeRevision : solveIssue)(session, open, task)
    return request.issue.isPull ? publishRevised(session, open) : publishProposal(session, repository, request)
  }
  // The gate needs the model's key and a token that writes, and each of two split jobs has only one of them.
  const split = mode === 'propose' || mode === 'publish'
  const appeal = split ? undefined : (open: OpenRequest) => hearAppeal(session, open, { dryRun: !writes })
  const parts: ReportParts = requested
    ? await serveRequest(session, writes, { work, appeal })
    : { status: 'skipped', reason: 'There is no goal, and this kind of event carries no request.' }
  // The publishing job expects a proposal, and passes its reason on to the asker.
  if (mode !== 'propose' || parts.proposalPath) return parts
  return { ...parts, proposalPath: await saveSkipped(session, parts.reason) }
}

async function solveIssue(session: Session, open: OpenRequest, task: Omit<Task, 'goal'>): Promise<RequestResult> {
  const { request, repository } = open
  const { goal, headline, notes } = await issueGoal(open)
  for (const message of notes) session.notify({ type: 'warning', message })
  // A new comment or label asks for another try, even if no word has changed.
  const identity = request.gesture ? `${goal} ${request.key}` : goal
  const issue = { number: request.issue.number, headline, identity }
  return { ...(await goOnFrom({ goal }, () => proposeIn(session, repository, { ...task, goal, issue }))), notes }
}
