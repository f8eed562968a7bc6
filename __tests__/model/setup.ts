import type { Question } from '../../src/core/ports.js'
import type { Progress } from '../../src/core/types.js'
import { createModel } from '../../src/model/index.js'
import { guardFor } from '../../src/policy/guard.js'
import { parseSettings } from '../../src/settings/parse.js'
import type { Inputs } from '../../src/settings/settings.js'
import { apiError, startEndpoint, type Answer, type Request, type Scripted } from '../support/endpoint.js'

export interface Extras extends Inputs {
  env?: Record<string, string>
  signal?: AbortSignal
  replay?: string
  resume?: string
}

/** A model at `baseUrl`, which is always on loopback. */
export async function openModel(baseUrl: string, { env = {}, signal, replay, resume, ...inputs }: Extras = {}) {
  const events: Progress[] = []
  const settings = parseSettings({ model: 'small', baseUrl, ...inputs })
  const { model, transcript } = await createModel({
    settings,
    env,
    replay,
    resume,
    signal: signal ?? new AbortController().signal,
    notify: event => events.push(event),
    guard: guardFor(settings, env),
    correction: problem => `Correct this: ${problem}`,
  })
  const ask = (fields: Partial<Question<string>> = {}) => model.ask(question(fields))
  const warnings = () => events.flatMap(event => (event.type === 'warning' ? [event.message] : []))
  return { model, transcript, ask, events, warnings }
}

/** A model whose endpoint gives these answers to every step. */
export async function scripted(answers: Scripted | Scripted[], extras: Extras = {}) {
  const endpoint = await startEndpoint({ generate: answers, review: answers, reflect: answers, reconcile: answers })
  return { ...(await openModel(endpoint.url, extras)), ...endpoint }
}

/** Takes any reply but one that starts with "bad". */
export function question(fields: Partial<Question<string>> = {}): Question<string> {
  return {
    step: 'generate',
    role: 'write',
    system: 'Answer in JSON.',
    user: 'The question.',
    parse: ({ text }) => (text.startsWith('bad') ? { problem: 'It is bad.' } : { value: text }),
    ...fields,
  }
}

export function refusing(objects: (body: Request['body']) => unknown, body: unknown, status = 400) {
  const error = typeof body === 'string' ? apiError(body) : body
  return (request: Request): Answer => (objects(request.body) ? { status, body: error } : 'fine')
}

export function streaming(...events: string[]): Answer {
  return { raw: response => response.writeHead(200, { 'content-type': 'text/event-stream' }).end(events.join('')) }
}

export function whole(message: object, finish: string | undefined = 'stop', usage?: object): Answer {
  return { status: 200, body: { choices: [{ index: 0, message, finish_reason: finish }], usage } }
}

/** A temporary failure that can be retried at once. */
export const busy: Answer = { status: 503, headers: { 'retry-after': '0' } }
