import { messageOf } from '../core/errors.js'
import { Interrupted, type ReportParts } from '../core/report.js'
import type { WorkRequest } from '../core/requests.js'
import { skipped } from '../publish/destination.js'
import type { Repository } from '../repo/repository.js'
import { answer, type Answering, type RequestResult } from './answer.js'
import type { Discussion } from './goal.js'

/** A request whose author's access was checked, with what it takes to work on it. */
export interface OpenRequest extends Discussion {
  repository: Repository
}

/** The two kinds of request. A job leaves the kind that it has no handler for to another job. */
export interface RequestHandlers {
  work?(open: OpenRequest): Promise<RequestResult>
  appeal?(open: OpenRequest): Promise<ReportParts>
}

interface Serving extends Omit<OpenRequest, 'request'>, Omit<Answering, 'request'>, RequestHandlers {
  /** Without it, nothing is written to GitHub. */
  writes: boolean
  signal: AbortSignal
}

export const NOT_FOR_GATE = 'The request is no appeal on a pull request, so it is not for the gate.'
const LEFT_TO_GATE =
  'An appeal is left to a job in mode gate with the same trigger. If the workflow has one, it answers separately.'

/** Serves each request in turn, even after one has failed. The run ends as the request for work does, or else the last. */
export async function serveAll(serving: Serving, requests: WorkRequest[]): Promise<ReportParts> {
  let ending: Promise<ReportParts> = Promise.resolve(skipped(NOT_FOR_GATE))
  let worked = false
  for (const request of requests.filter(({ isAppeal }) => isAppeal || serving.work)) {
    const served = serve(serving, request)
    await Promise.allSettled([served])
    if (request.earlier || !worked) ending = served
    worked ||= !!request.earlier
  }
  return ending
}

/** react → work → answer */
async function serve(serving: Serving, request: WorkRequest): Promise<ReportParts> {
  const { forge, writes, notify, signal } = serving
  const handle = request.isAppeal ? serving.appeal : serving.work

  async function tell(
    { threads, notes, ...ending }: RequestResult,
    finished = ending.status !== 'error',
  ): Promise<ReportParts> {
    if (writes && !request.answered) await answer({ ...serving, request }, { ...ending, threads, notes }, finished)
    return ending
  }

  for (const { gesture } of writes ? [...(request.earlier ?? []), request] : []) {
    await forge.react(gesture).catch((error: unknown) => {
      notify({ type: 'warning', message: `The request got no reaction: ${messageOf(error)}` })
    })
  }
  if (request.failure) return tell({ status: 'error', reason: request.failure })
  const refusal = request.refusal ?? whyNoAppeal(request, serving.trigger)
  if (refusal) return tell(skipped(refusal))
  if (!handle) return tell(skipped(LEFT_TO_GATE), false)
  const result = await handle({ ...serving, request }).catch(async (error: unknown) => {
    const reason = signal.aborted ? 'The run was cancelled.' : messageOf(error)
    await tell({ ...(error instanceof Interrupted && error.done), status: 'error', reason })
    throw error
  })
  return tell(result)
}

function whyNoAppeal({ isAppeal, issue, words }: WorkRequest, trigger = ''): string | undefined {
  if (!isAppeal) return undefined
  if (!issue.isPull) return 'An appeal belongs on the pull request that the gate blocked.'
  return words ? undefined : `An appeal needs a reason: \`${`${trigger} appeal REASON`.trim()}\`.`
}
