import { messageOf } from '../core/errors.js'
import { fieldsOf, parseJson } from '../core/text.js'
import type { StepName } from '../core/types.js'
import { fetchThrough } from '../http/proxy.js'
import { LONGEST_TIMER } from '../settings/settings.js'
import type { Address } from './address.js'
import type { Outgoing } from './dialect.js'
import { CallFailed, classify, temporary, type CallFailure } from './failure.js'
import { IncomingReply } from './incoming-reply.js'
import { eventsIn, MOST_BYTES } from './wire.js'

/** How long Node's own fetch waits for headers, or for the next part of a body. It cannot be changed. */
const FETCH_TIMEOUT = 300_000
/** Keep-alives hold off the idle timeout, but not for ever. */
const LONGEST_WITHOUT_OUTPUT = 3_600_000
const PROGRESS_INTERVAL = 10_000
const OWN_HEADERS = ['accept', 'content-type', 'user-agent', 'x-reflectdiff-step']

export interface Call {
  step: StepName
  request: Outgoing
  /** A reply that grows beyond this is hung up on. */
  maxBytes: number
  onProgress(bytes: number): void
}

/** A failure may come with part of a response, which is paid for. */
export type Result =
  { incoming: IncomingReply; failure?: undefined } | { incoming?: IncomingReply; failure: CallFailure }

export interface Connection {
  address: Address
  proxy: URL | undefined
  /** How long the endpoint may stay silent, in milliseconds. */
  timeout: number
  signal: AbortSignal
}

/** Gives a function that makes one request, with no retry. It does not throw, even when the run is cancelled. */
export async function openConnection(connection: Connection): Promise<(attempt: Call) => Promise<Result>> {
  const post = await openClient(connection)
  const timeout = Math.min(connection.timeout, LONGEST_TIMER)

  return async ({ step, request, maxBytes, onProgress }) => {
    const hangUp = new AbortController()
    const abort = (): void => hangUp.abort()
    let incoming: IncomingReply | undefined
    const silence = setTimeout(abort, timeout)
    const stall = setTimeout(abort, Math.max(timeout, LONGEST_WITHOUT_OUTPUT))
    const progress = setInterval(() => onProgress(incoming?.size ?? 0), PROGRESS_INTERVAL)
    try {
      const response = await post(step, request, AbortSignal.any([hangUp.signal, connection.signal]))
      incoming = new IncomingReply(response.headers, request.limit)
      silence.refresh()
      for await (const event of eventsIn(response, () => silence.refresh())) {
        const before = incoming.size
        const piece = request.wire.read(event)
        incoming.take(piece)
        if (incoming.size > before) stall.refresh()
        if (incoming.size > 0 && before === 0) onProgress(incoming.size)
        if (piece.ended || incoming.failure || incoming.size > Math.min(maxBytes, MOST_BYTES)) break
      }
      incoming.end()
      const failure = incoming.failure ?? misplacedAnswer(request, incoming)
      return failure ? { incoming, failure } : { incoming }
    } catch (error) {
      if (error instanceof CallFailed) return { incoming, failure: error.failure }
      // Only the usage was still to come.
      if (incoming?.finish) return { incoming }
      return { incoming, failure: networkFailure(error, hangUp.signal.aborted, connection) }
    } finally {
      clearTimeout(silence)
      clearTimeout(stall)
      clearInterval(progress)
    }
  }
}

/** Some servers apply a schema from the first token on, and so take all of the JSON for reasoning. */
function misplacedAnswer(
  { fields }: Outgoing,
  { finish, text, size, refusal }: IncomingReply,
): CallFailure | undefined {
  const onlyReasoned = finish === 'stop' && !refusal && size > Buffer.byteLength(text) && !text.trim()
  if (!fields.response_format || !onlyReasoned) return undefined
  return { kind: 'misplaced', what: 'put its whole answer in its reasoning', advice: 'Use another model.' }
}

type Post = (step: StepName, request: Outgoing, signal: AbortSignal) => Promise<Response>

async function openClient({ address, proxy, timeout }: Connection): Promise<Post> {
  const { OpenAI, APIError } = await import('openai')
  const send = proxy || timeout > FETCH_TIMEOUT ? await fetchThrough(proxy, 0) : fetch
  /** The SDK's errors have a response's headers, but lose every body that is not in OpenAI's shape. */
  const refusals = new WeakMap<Headers, CallFailure>()
  const client = new OpenAI({
    baseURL: address.base.href,
    defaultQuery: address.query,
    // The SDK insists on a key. The address's headers decide which, if any, is sent.
    apiKey: 'unused',
    adminAPIKey: null,
    organization: null,
    project: null,
    maxRetries: 0,
    timeout: LONGEST_TIMER,
    logLevel: 'off',
    async fetch(url, init) {
      // The SDK has mixed in headers from the process's environment, which may be meant for another endpoint.
      const kept = [...new Headers(init?.headers)].filter(([name]) => OWN_HEADERS.includes(name))
      const response = await send(url, { ...init, headers: { ...Object.fromEntries(kept), ...address.headers } })
      if (response.ok) return response
      const text = await response.text().catch(messageOf)
      refusals.set(response.headers, classify(response.status, parseJson(text) ?? text, response.headers))
      return response
    },
  })
  return (step, { wire, body }, signal) =>
    client
      .post(wire.path, { body, signal, headers: { 'X-Reflectdiff-Step': step } })
      .asResponse()
      .catch((error: unknown) => {
        const refusal = error instanceof APIError && refusals.get(error.headers as Headers)
        throw refusal ? new CallFailed(refusal) : error
      })
}

function networkFailure(error: unknown, hungUp: boolean, { proxy, timeout }: Connection): CallFailure {
  let root = error
  for (let depth = 0; depth < 5 && fieldsOf(root).cause; depth++) root = fieldsOf(root).cause
  const code = String(fieldsOf(root).code ?? '')
  if (hungUp || /(HEADERS|BODY)_TIMEOUT/.test(code)) {
    const what = `timed out, having sent nothing new for ${timeout / 1000} s`
    return { kind: 'timeout', what, advice: 'Raise model-timeout if the model is just slow.' }
  }
  const route = proxy ? ` through the proxy ${proxy.host}` : ''
  const what = `could not be reached${route}, or the connection broke (${messageOf(root) || code})`
  if (!/CERT|SIGNATURE|_SSL_/.test(code)) return temporary(what, 'Check base-url, and that the server is running.')
  const advice = "Check the scheme of base-url. If the certificate is your own authority's, set NODE_EXTRA_CA_CERTS."
  return { kind: 'permanent', what, advice }
}
