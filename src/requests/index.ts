// Serves what people ask for in comments, reviews and labels: react → work or hear the appeal → answer.

import { randomUUID } from 'node:crypto'
import { messageOf } from '../core/errors.js'
import { errorParts, goOnFrom, type ReportParts } from '../core/report.js'
import type { Appeal } from '../gate/gating.js'
import { activityIn, canCarryRequest } from '../github/activity.js'
import { getIssue, react } from '../github/posts.js'
import { skipped } from '../publish/destination.js'
import { connect } from '../run/destination.js'
import { runGate } from '../run/gate.js'
import { readEvent } from '../run/inputs.js'
import { saveSkipped } from '../run/proposal-file.js'
import { proposeIn, type Task } from '../run/propose.js'
import { publishSaved } from '../run/publish.js'
import { repositoryFor, type Session } from '../run/session.js'
import { answer, type RequestResult } from './answer.js'
import { issueGoal } from './goal.js'
import { mentions, requestFor, type OpenRequest, type WorkRequest } from './recognize.js'
import { revise } from './revision.js'
import { requestsByInput, waitingRequests, whyNoRequest } from './waiting.js'

/** How a job works on a goal. A job in mode gate has no task, and only hears appeals. */
type JobTask = Omit<Task, 'goal'> | undefined

/** The milliseconds that are left after a cancel, to tell the asker of it. The process itself has eight seconds. */
const LAST_WORD = 6000
const NOT_FOR_GATE = 'The request is no appeal on a pull request, so it is not for the gate.'
const LEFT_TO_GATE =
  'An appeal is left to a job in mode gate with the same trigger. If the workflow has one, it answers separately.'

/** Serves the requests that the event or the `issue` input brings. */
export async function serveRequests(session: Session, task?: JobTask): Promise<ReportParts> {
  const parts = await serveWaiting(session, task)
  // The publishing job expects a proposal, and passes its reason on to the asker.
  if (session.settings.mode !== 'propose' || !task || parts.proposalPath) return parts
  return { ...parts, proposalPath: await saveSkipped(session, parts.reason) }
}

/** Serves each request in turn, even after one has failed. The run ends as the request for work does, or else the last. */
async function serveWaiting(session: Session, task: JobTask): Promise<ReportParts> {
  const { settings, env, goal, signal } = session
  const { trigger, issue } = settings
  const byEvent = trigger !== undefined && canCarryRequest(env.GITHUB_EVENT_NAME)
  if (!byEvent && !issue) return skipped('There is no goal, and this kind of event carries no request.')
  const event = byEvent ? activityIn(env.GITHUB_EVENT_NAME!, await readEvent(session)) : undefined
  if (byEvent && !(event && mentions(event, trigger))) return skipped(whyNoRequest(event, trigger))
  // A gate's token need not be able to read an issue.
  if (event && !event.issue.isPull && !task) return skipped(NOT_FOR_GATE)

  const repository = await repositoryFor(session)
  const late = new AbortController()
  signal.addEventListener('abort', () => setTimeout(() => late.abort(), LAST_WORD).unref(), { once: true })
  const { api } = await connect({ ...session, signal: late.signal }, repository)
  const actor = env.GITHUB_TRIGGERING_ACTOR || env.GITHUB_ACTOR || 'a maintainer'
  const requests = event
    ? await waitingRequests(api, event, trigger!, goal)
    : await requestsByInput(
        api,
        requestFor(await getIssue(api, issue!), actor, goal, env.GITHUB_RUN_ID || randomUUID()),
      )
  if (typeof requests === 'string') return skipped(requests)

  let ending: Promise<ReportParts> = Promise.resolve(skipped(NOT_FOR_GATE))
  let worked = false
  for (const request of requests.filter(({ isAppeal }) => isAppeal || task)) {
    const served = serve({ ...session, api, repository, request }, task)
    await Promise.allSettled([served])
    if (request.earlier || !worked) ending = served
    worked ||= !!request.earlier
  }
  return ending
}

async function serve(open: OpenRequest, task: JobTask): Promise<ReportParts> {
  const { api, request, settings, notify, signal } = open
  const writes = (task?.publishes ?? true) && !settings.dryRun
  async function tell(result: RequestResult, finished = result.status !== 'error'): Promise<ReportParts> {
    const { threads, notes, ...ending } = result
    if (writes && !request.answered) await answer(open, { ...ending, threads, notes }, finished)
    return ending
  }

  for (const { activity } of writes ? [...(request.earlier ?? []), request] : []) {
    await react(api, request.issue.number, activity).catch((error: unknown) => {
      notify({ type: 'warning', message: `The request got no reaction: ${messageOf(error)}` })
    })
  }
  if (request.failure) return tell({ status: 'error', reason: request.failure })
  const refusal = request.refusal ?? whyNoAppeal(request, settings.trigger)
  if (refusal) return tell(skipped(refusal))
  // The gate needs the model's key and a token that writes, and each of two split jobs has only one of them.
  const isSplit = task && (settings.mode === 'propose' || settings.mode === 'publish')
  if (request.isAppeal && isSplit) return tell(skipped(LEFT_TO_GATE), false)

  const work = request.isAppeal ? hearAppeal(open, writes) : (request.issue.isPull ? revise : solveIssue)(open, task!)
  return tell(
    await work.catch(async (error: unknown) => {
      await tell(errorParts(error, signal))
      throw error
    }),
  )
}

async function solveIssue(open: OpenRequest, task: Omit<Task, 'goal'>): Promise<RequestResult> {
  const { request, repository } = open
  if (open.settings.mode === 'publish') return publishSaved(open, repository, request.issue.number)
  const { goal, headline, notes } = await issueGoal(open)
  for (const message of notes) open.notify({ type: 'warning', message })
  // A new comment or label asks for another try, even if no word has changed.
  const identity = request.activity ? `${goal} ${request.key}` : goal
  const issue = { number: request.issue.number, headline, identity }
  return { ...(await goOnFrom({ goal }, () => proposeIn(open, repository, { ...task, goal, issue }))), notes }
}

/** Gates the pull request that an appeal was made on, as it is now. */
function hearAppeal(open: OpenRequest, writes: boolean): Promise<ReportParts> {
  const { author, words, issue, key, activity } = open.request
  const appeal: Appeal = { author, reason: words, key }
  if (activity || open.env.GITHUB_ACTIONS === 'true') {
    const comment = activity?.kind === 'comment' ? activity.id : undefined
    appeal.written = { at: activity?.changedAt, comment, head: comment === undefined ? activity?.head : undefined }
  }
  // With the `issue` input, `goal` held the appeal, and is no goal to judge by.
  const goal = activity ? open.goal : undefined
  const settings = {
    ...open.settings,
    pullRequest: issue.number,
    dryRun: !writes,
    ...(!goal && { goalFile: undefined }),
  }
  return runGate({ ...open, settings, goal }, { appeal })
}

function whyNoAppeal({ isAppeal, issue, words }: WorkRequest, trigger = ''): string | undefined {
  if (!isAppeal) return undefined
  if (!issue.isPull) return 'An appeal belongs on the pull request that the gate blocked.'
  return words ? undefined : `An appeal needs a reason: \`${`${trigger} appeal REASON`.trim()}\`.`
}
