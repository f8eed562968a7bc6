import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { afterEach } from '@jest/globals'

export interface Request {
  step: string
  model: string
  system: string
  /** The text of the first user message. Corrections follow it in `body.messages`. */
  user: string
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- tests look at any field that was sent
  body: any
  headers: IncomingHttpHeaders
}

export type Answer =
  | string
  /** `finish: null` ends without a reason. `usage: null` reports none; the default is about what was sent. */
  | { text: string; finish?: string | null; usage?: object | null }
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

/** An OpenAI-compatible endpoint on loopback. It closes when the test ends. */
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
    if (incoming.method !== 'POST' || !incoming.url.split('?')[0].endsWith('/chat/completions'))
      return response.writeHead(404).end()
    try {
      const request = describe(await json(incoming), incoming.headers)
      await send(await answerTo(request), request, response)
    } catch (error) {
      if (response.headersSent) response.destroy()
      else response.writeHead(418).end(`The script threw: ${error.stack}`)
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

function describe(body: Request['body'], headers: IncomingHttpHeaders): Request {
  const textOf = (role: string) => {
    const content = body.messages.find(message => message.role === role)?.content ?? ''
    return typeof content === 'string' ? content : content.map(part => part.text ?? '').join('')
  }
  const step = String(headers['x-reflectdiff-step'])
  return { step, model: body.model, system: textOf('system'), user: textOf('user'), body, headers }
}

function send(answer: Answer, request: Request, response: ServerResponse) {
  if (typeof answer === 'string') return send({ text: answer }, request, response)
  if ('raw' in answer) return answer.raw(response)
  if ('status' in answer) {
    const { status, headers, body = apiError(`Status ${status}.`) } = answer
    response.writeHead(status, { 'content-type': 'application/json', ...headers })
    return response.end(typeof body === 'string' ? body : JSON.stringify(body))
  }
  const counted = {
    prompt_tokens: Math.ceil(JSON.stringify(request.body.messages).length / 4),
    completion_tokens: Math.ceil(answer.text.length / 4),
  }
  const { text, finish = 'stop', usage = counted } = answer
  if (!request.body.stream) {
    const choices = [{ index: 0, message: { role: 'assistant', content: text }, finish_reason: finish }]
    return send({ status: 200, body: { choices, usage } }, request, response)
  }
  const middle = text.length >> 1
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  response.write(chunk({ role: 'assistant', content: text.slice(0, middle) }))
  response.write(chunk({ content: text.slice(middle) }) + chunk({}, finish))
  response.end(`${usage ? event({ choices: [], usage }) : ''}data: [DONE]\n\n`)
}

/** One server-sent event. */
export function event(data: unknown): string {
  return `data: ${JSON.stringify(data)}\n\n`
}

/** One event of a streamed reply. */
export function chunk(delta: object, finish: string | null = null): string {
  return event({ object: 'chat.completion.chunk', choices: [{ index: 0, delta, finish_reason: finish }] })
}

/** The body of a failure, in OpenAI's shape. */
export function apiError(message: string, fields: object = {}) {
  return { error: { message, ...fields } }
}

/** One change of a `generate` reply. */
export function change({ summary = 'Make the change', category = 'bug', why = 'The goal asks for it.', diff }): string {
  const fields = `<summary>${summary}</summary>\n<category>${category}</category>\n<why>${why}</why>`
  return `<change>\n${fields}\n<diff>\n${diff.replace(/\n$/, '')}\n</diff>\n</change>\n`
}

/** A diff that replaces the whole lines `from` with `to`. An empty `from` creates the file. */
export function edit(path: string, from: string, to: string): string {
  const marked = (mark: string, text: string) =>
    text === '' ? '' : `${mark}${text.replace(/\n$/, '').replaceAll('\n', `\n${mark}`)}\n`
  return `--- ${from === '' ? '/dev/null' : `a/${path}`}\n+++ b/${path}\n@@ ... @@\n${marked('-', from)}${marked('+', to)}`
}

function shown(name: string, user: string): Shown[] {
  const tags = new RegExp(`<${name} id="([^"]*)"[^]*?</${name}>`, 'g')
  return [...user.matchAll(tags)].map(([text, id]) => ({ id, text }))
}

/** A `review` reply with a decision for each hunk in the request. */
export function reviewing(decide: (hunk: Shown) => string, missing = '') {
  return ({ user }: Request): string => {
    const hunks = shown('hunk', user).map(hunk => {
      const decision = decide(hunk)
      return { id: hunk.id, reason: `The reviewer chose to ${decision} it.`, decision }
    })
    return JSON.stringify({ hunks, missing })
  }
}

/** A `reflect` reply with a score for each change in the request. */
export function scoring(rate: (change: Shown) => number) {
  return ({ user }: Request): string => {
    const changes = shown('change', user).map(one => {
      const score = rate(one)
      return { id: one.id, reason: `It earns ${score}.`, score }
    })
    return JSON.stringify({ changes })
  }
}
