import { fieldsOf, oneLine, shorten } from '../core/text.js'
import { retryAfter } from '../http/retry.js'

export type FailureKind =
  /** The same request may work in a moment. */
  | 'temporary'
  | 'timeout'
  | 'key'
  | 'quota'
  | 'overflow'
  /** Something in the request was not accepted, and another form of it may be. */
  | 'request'
  | 'permanent'

/** An attempt that brought no reply. */
export interface CallFailure {
  kind: FailureKind
  /** What happened, to follow the endpoint's name in a sentence. */
  what: string
  advice: string
  status?: number
  /** The endpoint's own words, with the parameter that it names first. */
  said?: string
  /** How long the endpoint asks us to wait, in milliseconds. */
  wait?: number
  /** For an overflow, in tokens, where the endpoint tells them. */
  window?: number
  sent?: number
}

const QUOTA = /insufficient_quota|credit_balance|(usage|spend)_limit_exceeded|billing_hard_limit|credit balance is too/
const BAD_KEY = /invalid_api_key|authentication_error|api[ _]key[ _](not valid|invalid|expired)|valid api key/i
const OVERFLOW = new RegExp(
  'context_length_exceeded|exceed_context_size|maximum (context|prompt) length|(prompt|input) is too long|' +
    'input token count.*exceeds|exceeds? .{0,30}context (size|length|window|limit)|request too large for',
  'i',
)
const WINDOW = /(?:"n_ctx":|length is |tokens > |allowed \(?|\bLimit |context (?:size|length|window) (?:\(|of ))(\d+)/
const SENT = /(?:"n_prompt_tokens":|resulted in |[rR]equested (?:about )?|too long: |token count \(|request has )(\d+)/
const LATER = 'Try again later, or set fallback-model.'

export class CallFailed extends Error {
  constructor(readonly failure: CallFailure) {
    super(failure.what)
  }
}

export function temporary(what: string, advice = LATER): CallFailure {
  return { kind: 'temporary', what, advice }
}

/** Reads an error in any provider's shape: an object, an array of them, plain text, or one inside a 200. */
export function classify(httpStatus: number, body: unknown, headers: Headers): CallFailure {
  const outer: unknown = Array.isArray(body) ? body[0] : body
  const inner = fieldsOf(outer).error ?? outer
  const error = fieldsOf(inner)
  const whole = typeof body === 'string' ? body : (JSON.stringify(body) ?? '')
  const message = [error.message, error.detail, inner].find(part => typeof part === 'string') ?? whole
  const code = Number(error.code)
  const embedded = code >= 400 && code < 600 ? code : error.type === 'invalid_request_error' ? 400 : 500
  const status = httpStatus < 300 ? embedded : httpStatus

  const prose = oneLine(message.slice(0, 5000).replace(/<\/?(?:[a-z]|!doctype)[^<>]*>/gi, ' '))
  // Cut between words: half of a key that the endpoint repeats would escape redaction.
  const words = shorten(prose, 300).replace(/[!-~]*…$/, '…')
  const what = `${httpStatus < 300 ? 'reported an error' : `answered ${status}`}${words ? ` (${words})` : ''}`
  // OpenRouter puts the words of the provider behind it in `metadata.raw`.
  const said = [error.param, message, fieldsOf(error.metadata).raw].filter(part => typeof part === 'string').join(' ')
  const failure = (kind: FailureKind, advice: string): CallFailure => ({ kind, what, advice, status, said })

  if (status === 401 || BAD_KEY.test(whole))
    return failure('key', 'Check api-key, and that it belongs to the provider at base-url.')
  if (status === 402 || QUOTA.test(whole))
    return failure('quota', "The account's quota or credit is used up: add to it, or use another api-key.")
  if (status === 413 || OVERFLOW.test(whole)) {
    const [window, sent] = [WINDOW, SENT].map(pattern => Number(pattern.exec(whole)?.[1]) || undefined)
    return { ...failure('overflow', 'Lower context-tokens, or use a model with a larger window.'), window, sent }
  }
  if (/content_filter|content_policy|moderation/.test(whole) && status < 500)
    return failure('permanent', "The provider's content filter refused the request: reword the goal or narrow paths.")
  if (/v1\/responses|responses api/i.test(message))
    return failure('permanent', 'Choose a model that serves chat completions.')
  if (status === 404 || /model_not_found|model not exist|not a valid model|invalid model|unknown model/i.test(whole))
    return failure('permanent', 'Check the name of the model, and base-url, which usually ends in /v1.')
  if (status === 403) return failure('permanent', 'Check that api-key may use this model.')
  if (status === 400 || status === 422 || status === 501)
    return failure('request', 'Check that the model takes what model-options and images ask of it.')

  const verdict = headers.get('x-should-retry')
  const passes = verdict ? verdict === 'true' : [408, 409, 425, 429].includes(status) || status >= 500
  if (!passes) return failure('permanent', 'Check base-url and the state of the endpoint.')
  return { ...failure('temporary', LATER), wait: requestedWait(headers, whole) }
}

function requestedWait(headers: Headers, body: string): number | undefined {
  const hints = [
    parseFloat(headers.get('retry-after-ms') ?? ''),
    retryAfter(headers.get('retry-after')) ?? NaN,
    Number(/"retryDelay":"([\d.]+)s"/.exec(body)?.[1]) * 1000,
  ]
  return hints.find(hint => hint >= 0)
}
