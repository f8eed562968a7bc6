import { randomUUID } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { Fault, messageOf } from '../core/errors.js'
import type { ReportParts } from '../core/report.js'
import { canCarryRequest } from '../core/requests.js'
import { readSavedText } from '../core/saved-text.js'
import { gestureIn } from '../github/gesture.js'
import { createRequestForge } from '../github/requests.js'
import { runUrlOf } from '../http/hosts.js'
import { skipped } from '../publish/destination.js'
import { mentions, requestFor } from '../requests/recognize.js'
import { NOT_FOR_GATE, serveAll, type RequestHandlers } from '../requests/serve.js'
import { requestsByInput, waitingRequests, whyNoRequest } from '../requests/waiting.js'
import { openApi } from './destination.js'
import { repositoryFor, type Session } from './session.js'

export type { OpenRequest } from '../requests/serve.js'

/** The milliseconds that are left after a cancel, to tell the asker of it. The process itself has eight seconds. */
const LAST_WORD = 6000

/** Whether the run starts from a request, or from finding that its event is none. */
export function startsFromRequest({ settings, env }: Session): boolean {
  return settings.issue !== undefined || (settings.trigger !== undefined && canCarryRequest(env.GITHUB_EVENT_NAME))
}

/** Serves the requests that the event or the `issue` input brings. Without `writes`, nothing is written to GitHub. */
export async function serveRequest(session: Session, writes: boolean, handlers: RequestHandlers): Promise<ReportParts> {
  const { settings, env, goal, notify, signal } = session
  const { trigger, contextTokens } = settings
  const byEvent = trigger !== undefined && canCarryRequest(env.GITHUB_EVENT_NAME)
  const event = byEvent ? gestureIn(env.GITHUB_EVENT_NAME!, await readPayload(session)) : undefined
  if (byEvent && !(event && mentions(event, trigger))) return skipped(whyNoRequest(event, trigger))
  // A gate's token need not be able to read an issue.
  if (event && !event.issue.isPull && !handlers.work) return skipped(NOT_FOR_GATE)

  const repository = await repositoryFor(session)
  const late = new AbortController()
  signal.addEventListener('abort', () => setTimeout(() => late.abort(), LAST_WORD).unref(), { once: true })
  const api = await openApi({ ...session, signal: late.signal }, repository)
  const forge = createRequestForge(api, event?.issue.number ?? settings.issue!, event?.issue.isPull)
  const actor = env.GITHUB_TRIGGERING_ACTOR || env.GITHUB_ACTOR || 'a maintainer'
  const requests = event
    ? await waitingRequests(forge, event, trigger!, goal)
    : await requestsByInput(forge, requestFor(await forge.issue(), actor, goal, env.GITHUB_RUN_ID || randomUUID()))
  if (typeof requests === 'string') return skipped(requests)
  const place = { forge, repository, trigger, room: contextTokens, runUrl: runUrlOf(env) }
  return serveAll({ ...place, ...handlers, writes, notify, signal }, requests)
}

async function readPayload({ env }: Session): Promise<unknown> {
  try {
    return JSON.parse(readSavedText(await readFile(env.GITHUB_EVENT_PATH ?? '')))
  } catch (error) {
    throw new Fault(`GITHUB_EVENT_PATH must name the event's JSON file: ${messageOf(error)}`)
  }
}
