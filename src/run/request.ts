import { randomUUID } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { Fault, messageOf } from '../core/errors.js'
import { Interrupted, type ReportParts } from '../core/report.js'
import { canCarryRequest, type RequestForge, type Thread, type WorkRequest } from '../core/requests.js'
import { readSavedText } from '../core/saved-text.js'
import { gestureIn } from '../github/gesture.js'
import { createRequestForge } from '../github/requests.js'
import { runUrlOf } from '../http/hosts.js'
import type { Repository } from '../repo/repository.js'
import { answer } from '../requests/answer.js'
import type { Discussion } from '../requests/goal.js'
import { requestBy, requestFor } from '../requests/recognize.js'
import { openApi } from './destination.js'
import { repositoryFor, type Session } from './session.js'

/** A request whose author's access was checked, with what it takes to work on it. */
export interface OpenRequest extends Discussion {
  repository: Repository
}

/** With the review threads that the work was meant to meet. */
export type RequestResult = ReportParts & { threads?: readonly Thread[] }

/** The two kinds of request. A job leaves the kind that it has no handler for to another job. */
export interface RequestHandlers {
  work?(open: OpenRequest): Promise<RequestResult>
  appeal?(open: OpenRequest): Promise<ReportParts>
}

/** The milliseconds that are left after a cancel, to tell the asker of it. The process itself has eight seconds. */
const LAST_WORD = 6000
const LEFT_TO_GATE =
  'An appeal is left to a job in mode gate with the same trigger. If the workflow has one, it answers separately.'

/** Whether the run starts from a request, or from finding that its event is none. */
export function startsFromRequest({ settings, env }: Session): boolean {
  return settings.issue !== undefined || (settings.trigger !== undefined && canCarryRequest(env.GITHUB_EVENT_NAME))
}

/** recognise → check access → react → work → answer. Without `writes`, nothing is written to GitHub. */
export async function serveRequest(session: Session, writes: boolean, handlers: RequestHandlers): Promise<ReportParts> {
  const { env, notify, signal } = session
  const open = await openRequest(session)
  if (typeof open === 'string') return skipped(open)
  const { request, forge } = open
  const handle = request.isAppeal ? handlers.appeal : handlers.work
  if (!handle && !request.isAppeal) return skipped('The request is no appeal, so it is not for the gate.')

  async function tell({ threads = [], ...ending }: RequestResult): Promise<ReportParts> {
    if (!writes) return ending
    await answer({ request, forge, threads, runUrl: runUrlOf(env), notify }, ending)
    return ending
  }

  if (writes) {
    await forge.react(request.gesture).catch((error: unknown) => {
      notify({ type: 'warning', message: `The request got no reaction: ${messageOf(error)}` })
    })
  }
  if (!handle) return tell(skipped(LEFT_TO_GATE))
  const unfit = whyNoAppeal(request, session.settings.trigger)
  const result = await (unfit ? Promise.resolve(skipped(unfit)) : handle(open)).catch(async (error: unknown) => {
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

/** This is the one place that decides who may ask. It gives the reason when there is no request to serve. */
async function openRequest(session: Session): Promise<OpenRequest | string> {
  const { settings, env, goal } = session
  const { trigger, issue, contextTokens } = settings
  const eventName = env.GITHUB_EVENT_NAME ?? ''
  // In characters, which makes it a little under a third of a request.
  const limits = { trigger, room: contextTokens }

  if (trigger === undefined || !canCarryRequest(eventName)) {
    // Whoever sets an input controls the token already.
    const repository = await repositoryFor(session)
    const forge = await forgeFor(session, repository, issue!)
    const author = env.GITHUB_TRIGGERING_ACTOR || env.GITHUB_ACTOR || 'a maintainer'
    const request = requestFor(await forge.issue(), author, goal, env.GITHUB_RUN_ID || randomUUID())
    return { ...limits, request, forge, repository }
  }

  const gesture = gestureIn(eventName, await readPayload(session))
  const request = gesture && requestBy(gesture, trigger, goal)
  if (!request) return `This event is no request: it is not a person's new comment or label with ${trigger}.`
  const repository = await repositoryFor(session)
  const forge = await forgeFor(session, repository, request.issue.number, request.issue.isPull)
  if (await forge.canWrite(request.author)) return { ...limits, request, forge, repository }
  return `Only people with write access may ask, and the token finds none for ${request.author}.`
}

async function forgeFor(
  session: Session,
  repository: Repository,
  number: number,
  isPull?: boolean,
): Promise<RequestForge> {
  const late = new AbortController()
  session.signal.addEventListener('abort', () => setTimeout(() => late.abort(), LAST_WORD).unref(), { once: true })
  return createRequestForge(await openApi({ ...session, signal: late.signal }, repository), number, isPull)
}

async function readPayload({ env }: Session): Promise<unknown> {
  try {
    return JSON.parse(readSavedText(await readFile(env.GITHUB_EVENT_PATH ?? '')))
  } catch (error) {
    throw new Fault(`GITHUB_EVENT_PATH must name the event's JSON file: ${messageOf(error)}`)
  }
}

function skipped(reason: string): ReportParts {
  return { status: 'skipped', reason }
}
