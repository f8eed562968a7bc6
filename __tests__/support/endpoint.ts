import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { afterEach } from '@jest/globals'
import { apiError, chatCompletion, chatStream, responseStream, wholeResponse, type Reply } from './endpoint-replies.js'

export { apiError, chunk, event } from './endpoint-replies.js'

export interface Request {
  route: 'chat/completions' | 'responses'
  step: string
  model: string
  system: string
  /** The text of the first user message. */
  user: string
  /** The text of the last one: a correction, a look-up's answer, or the request for a rework or a repair. */
  last: string
  /** Every message after the system's, as text. */
  turns: string[]
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- tests look at any field that was sent
  body: any
  headers: IncomingHttpHeaders
}

export type Answer =
  | string
  /** `finish: null` breaks the stream off. `usage: null` reports none; the default is about what was sent. */
  | (Pick<Reply, 'text' | 'refusal' | 'usage'> & Partial<Pick<Reply, 'finish'>>)
  | { status: number; body?: unknown; headers?: Record<string, string> }
  | { raw(response: ServerResponse): unknown }

export type Scripted = Answer | ((request: Request) => Answer | Promise<Answer>)

/** By step. A list is used in turn, and its last entry repeats. */
export type Script = Record<string, Scripted | Scripted[]>

export interface Endpoint {
  /** The base URL. */
  url: string
  requests: Request[]
  steps(): string[]
  close(): Promise<void>
}

/** A hunk or a change, as a request shows it. */
export interface Shown {
  id: string
  text: string
}

const running = new Set<Endpoint>()
afterEach(async () => {
  await Promise.all([...running].map(endpoint => endpoint.close()))
})

/** An OpenAI-compatible endpoint on loopback, in both wire formats. It closes when the test ends. */
export async function startEndpoint(script: Script = {}): Promise<Endpoint> {
  const replies: Script = { review: reviewing(() => 'apply'), reflect: scoring(() => 9), ...script }
  const requests: Request[] = []

  async function answerTo(request: Request): Promise<Answer> {
    const turns = [replies[request.step] ?? { status: 418, body: apiError(`No reply for ${request.step}.`) }].flat()
    const turn = requests.filter(({ step }) => step === request.step).length
    requests.push(request)
    const scripted = turns[Math.min(turn, turns.length - 1)]
    return typeof scripted === 'function' ? scripted(request) : scripted
  }

  const server = createServer(async (incoming, response) => {
    const route = (['chat/completions', 'responses'] as const).find(one =>
      incoming.url?.split('?')[0].endsWith(`/${one}`),
    )
    if (incoming.method !== 'POST' || !route) return response.writeHead(404).end()
    try {
      const request = describe(route, await json(incoming), incoming.headers)
      await send(await answerTo(request), request, response)
    } catch (error) {
      if (response.headersSent) response.destroy()
      else response.writeHead(418).end(`The script threw: ${(error as Error).stack}`)
    }
  })
  await new Promise<void>(resolve => server.listen(0, '127.0.0.1', resolve))

  const endpoint: Endpoint = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    steps: () => requests.map(({ step }) => step),
    close: () =>
      new Promise(resolve => {
        running.delete(endpoint)
        server.close(() => resolve())
        server.closeAllConnections()
      }),
  }
  running.add(endpoint)
  return endpoint
}

function describe(route: Request['route'], body: Request['body'], headers: IncomingHttpHeaders): Request {
  const messages: { role: string; content: string | { text?: string }[] }[] = body.messages ?? body.input
  const textsOf = (...roles: string[]) =>
    messages
      .filter(message => roles.includes(message.role))
      .map(({ content }) =>
        typeof content === 'string' ? content : (content ?? []).map(part => part.text ?? '').join(''),
      )
  const step = String(headers['x-reflectdiff-step'])
  const system = body.instructions ?? textsOf('system')[0] ?? ''
  const turns = textsOf('user', 'assistant')
  return {
    route,
    step,
    model: body.model,
    system,
    user: turns[0] ?? '',
    last: turns.at(-1) ?? '',
    turns,
    body,
    headers,
  }
}

function send(answer: Answer, request: Request, response: ServerResponse): unknown {
  if (typeof answer === 'string') return send({ text: answer }, request, response)
  if ('raw' in answer) return answer.raw(response)
  if ('status' in answer) {
    const { status, headers, body = apiError(`Status ${status}.`) } = answer
    response.writeHead(status, { 'content-type': 'application/json', ...headers })
    return response.end(typeof body === 'string' ? body : JSON.stringify(body))
  }
  const { messages, instructions, input, stream } = request.body
  const inputTokens = Math.ceil(JSON.stringify(messages ?? [instructions, input]).length / 4)
  const reply: Reply = { model: request.model, inputTokens, finish: 'stop', ...answer }
  const [whole, events] = request.route === 'responses' ? [wholeResponse, responseStream] : [chatCompletion, chatStream]
  if (!stream) return send({ status: 200, body: whole(reply) }, request, response)
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  for (const one of events(reply)) response.write(one)
  return response.end()
}

/** One change of a `generate` reply. */
export function change(parts: { summary?: string; category?: string; why?: string; diff: string }): string {
  const { summary = 'Make the change', category = 'bug', why = 'The goal asks for it.', diff } = parts
  const fields = `<summary>${summary}</summary>\n<category>${category}</category>\n<why>${why}</why>`
  return `<change>\n${fields}\n<diff>\n${diff.replace(/\n$/, '')}\n</diff>\n</change>\n`
}

/** A diff that replaces the whole lines `from` with `to`. An empty `from` creates the file. */
export function edit(path: string, from: string, to: string): string {
  const marked = (mark: string, text: string) =>
    text === '' ? '' : `${mark}${text.replace(/\n$/, '').replaceAll('\n', `\n${mark}`)}\n`
  return `--- ${from === '' ? '/dev/null' : `a/${path}`}\n+++ b/${path}\n@@ ... @@\n${marked('-', from)}${marked('+', to)}`
}

function shown(name: string, message: string): Shown[] {
  const tags = new RegExp(`<${name} id="([^"]*)"(?!/>)[^]*?</${name}>`, 'g')
  return [...message.matchAll(tags)].map(([text, id]) => ({ id, text }))
}

/** The latest of our own messages that shows or names a change. Corrections and look-ups come after it. */
export function question({ turns }: Request): string {
  return turns.findLast((text, at) => at % 2 === 0 && /^<change id=/m.test(text)) ?? ''
}

/** A `review` reply with a decision for each hunk that is asked about. */
export function reviewing(decide: (hunk: Shown) => string, missing = '') {
  return (request: Request): string => {
    const hunks = shown('hunk', question(request)).map(hunk => {
      const decision = decide(hunk)
      return { id: hunk.id, reason: `The reviewer chose to ${decision} it.`, decision }
    })
    return JSON.stringify({ hunks, missing })
  }
}

/** A `reflect` reply with a score for each change that is asked about. Its text is what was last shown of it. */
export function scoring(rate: (change: Shown) => number) {
  return (request: Request): string => {
    const known = shown('change', request.turns.filter((_, at) => at % 2 === 0).join('\n'))
    const changes = [...question(request).matchAll(/^<change id="([^"]*)"/gm)].map(([, id]) => {
      const score = rate(known.findLast(one => one.id === id)!)
      return { id, reason: `It earns ${score}.`, score }
    })
    return JSON.stringify({ changes })
  }
}
