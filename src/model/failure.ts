import { anyOf, fieldsOf, oneLine, shorten } from '../core/text.js'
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
  /** Under a schema, the answer came as reasoning. */
  | 'misplaced'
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
  /** The endpoint's code or type for the failure, if it says more than "bad request". */
  code?: string
  /** How long the endpoint asks us to wait, in milliseconds. */
  wait?: number
  /** For an overflow, in tokens, where the endpoint tells them. */
  window?: number
  sent?: number
  /** For a lack of credit, the output tokens that it would still pay for. */
  affordable?: number
}

const BAD_KEY = /invalid_api_key|authentication_error|api[ _]key[ _](not valid|invalid|expired)|valid api key/i
const NO_MONEY = anyOf(
  /insufficient.(quota|balance|credit|funds)|(credit|account).balance|(out of|no|more) credits|payment.required|\bafford\b/,
  /(spend(ing)?|cost|credit|billing|budget|hard).(limit|cap)|billing_|budget.{0,10}exceeded|exceeded.{0,10}budget/,
)
const ALLOWANCE = /usage.(limit|cap)|(daily|weekly|monthly).(\w+.)?(limit|quota)|_quota|quota_/i
const NEVER_FITS = /context_length_exceeded|exceed_context_size|request too large for|prompt tokens limit exceeded/i
const TOO_LONG = anyOf(
  /maximum (context|prompt|input|model|sequence) length|reduce the length|too many (input |prompt )?tokens/,
  /\b(prompt|input|messages?|conversation|context|string)\b(?! image)[^.]{0,30}too (long|large)|shorter (input|prompt)|\bn_ctx\b/,
  /(exceed|(great|long|larg)er than|overflow|beyond|not fit|\bonly \d).{0,50}\bcontext\b(?! deadline| cancel)/,
  /\bcontext(?! deadline| cancel).{0,40}(exceed|overflow|\bonly \d|too (small|short)|\bfull\b)/,
  /\b(prompt|inputs?)\W{1,2}(tokens?|length).{0,60}(exceed|limit|(must|should) be)|model token limit/,
)
const POLICY_CODE = /policy|filter|moderat|safety|guardrail|flagged|prohibited|inspection|invalid_prompt/i
const POLICY = /content_filter|content_policy|moderation|usage polic|\bflagged\b/
const CLOSED_CODE = /suspend|deactivat|disabled|on.hold|banned/i
const PASSING_CODE = /limit|slow|time|overload|unavailable|busy|capacity|exhausted|connect|stream|interrupt|error$/i
/** A code made of these words alone says only that something was wrong. Servers give such codes to unknown fields. */
const VAGUE_CODE = new RegExp(
  '^(?:invalid|bad|wrong|malformed|unsupported|unknown|unrecogni[sz]ed|unexpected|extra|not|supported|request|' +
    'argument|param(?:eter)?|field|value|type|body|input|json|format|validation|unprocessable|entity|failed|' +
    'error|exception|api|upstream|provider|server|internal|client|http|status|response|code|none|null|s|[\\W\\d_])*$',
  'i',
)
/** In characters. An error may repeat the whole request. */
const LONGEST_READ = 20_000
const SPENT = "The account's quota, credit or spending limit is used up: raise it, or use another api-key."
const LOOK_UP = "See what the provider's documentation says of that code."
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
  const whole = (typeof body === 'string' ? body : (JSON.stringify(body) ?? '')).slice(0, LONGEST_READ)
  const message = [error.message, error.detail, inner].find(part => typeof part === 'string') ?? whole
  const codes = [error.code, fieldsOf(error.details).error_code, error.type, error.status].filter(isSpecific)
  const [code] = codes
  const status = httpStatus < 300 ? statusMeantBy(error, code) : httpStatus

  const prose = oneLine(message.slice(0, 5000).replace(/<\/?(?:[a-z]|!doctype)[^<>]*>/gi, ' '))
  // Cut between words: half of a key that the endpoint repeats would not be masked.
  const words = [code, shorten(prose, 300).replace(/[!-~]*…$/, '…')].filter(Boolean).join(': ')
  const what = `${httpStatus < 300 ? 'reported an error' : `answered ${status}`}${words ? ` (${words})` : ''}`
  // OpenRouter puts the words of the provider behind it in `metadata.raw`.
  const said = [error.param, message, fieldsOf(error.metadata).raw]
    .filter(part => typeof part === 'string')
    .join(' ')
    .slice(0, LONGEST_READ)
  const failure = (kind: FailureKind, advice: string): CallFailure => ({ kind, what, advice, status, said, code })
  const told = [...codes, said].join(' ')
  const wait = requestedWait(headers, whole)
  // A rate limit may speak of quotas and credit too, but it passes.
  const isRateLimit = status === 429 && (wait !== undefined || /per.(minute|second)/i.test(said))

  if (status === 401 || BAD_KEY.test(whole))
    return failure('key', 'Check api-key, and that it belongs to the provider at base-url.')
  if (status === 413 || NEVER_FITS.test(whole) || (status !== 429 && status !== 402 && TOO_LONG.test(told)))
    return {
      ...failure('overflow', 'Lower context-tokens, or use a model with a larger window.'),
      ...sizesIn(whole, said),
    }
  const isSpent = isRateLimit ? NO_MONEY.test(codes.join(' ')) : NO_MONEY.test(whole) || ALLOWANCE.test(told)
  if (status === 402 || isSpent) return { ...failure('quota', SPENT), affordable: affordableIn(said) }
  if (status < 500 && status !== 429 && (POLICY_CODE.test(code ?? '') || POLICY.test(whole)))
    return failure('permanent', "The provider's content filter refused the request: reword the goal or narrow paths.")
  if (status === 404 || /model_not_found|model not exist|not a valid model|invalid model|unknown model/i.test(whole))
    return failure('permanent', 'Check the name of the model, and base-url, which usually ends in /v1.')
  if (status === 403) return failure('permanent', 'Check that api-key may use this model.')
  if (status === 400 || status === 422 || status === 501)
    return failure('request', code ? LOOK_UP : 'Check that the model takes what model-options and images ask of it.')
  if (CLOSED_CODE.test(codes.join(' '))) return failure('permanent', LOOK_UP)

  const verdict = headers.get('x-should-retry')
  const passes = verdict ? verdict === 'true' : [408, 409, 425, 429].includes(status) || status >= 500
  if (!passes) return failure('permanent', 'Check base-url and the state of the endpoint.')
  return { ...failure('temporary', LATER), wait }
}

function isSpecific(code: unknown): code is string {
  return typeof code === 'string' && /^[\w.-]{1,60}$/.test(code) && !VAGUE_CODE.test(code)
}

/** The status that an error would have had, if it had not come inside a 200. */
function statusMeantBy(error: Record<string, unknown>, code: string | undefined): number {
  if (Number(error.code) >= 400 && Number(error.code) < 600) return Number(error.code)
  if (/rate.?limit|too.?many/i.test(code ?? '')) return 429
  const isFinal = code !== undefined && (POLICY_CODE.test(code) || !PASSING_CODE.test(code))
  return isFinal || error.type === 'invalid_request_error' ? 400 : 500
}

const UNITS: Record<string, number> = { ms: 1, mil: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 }
const SPAN =
  /(\d+(?:\.\d+)?|\b(?:an?|one) ) ?(ms|mil|s|m|h|d)(?:liseconds?|ec(?:ond)?s?|in(?:ute)?s?|(?:ou)?rs?|ays?)?(?![a-z])/gi
/** Such as "try again in 1m30.5s", "wait 5 seconds" or `"retryDelay":"7s"`. */
const WAIT = new RegExp(
  `(?:try|wait|back.?off|cool.?down|resets?|available)[^\\d.]{0,25}?((?:${SPAN.source}(?:,? (?:and )?)?)+)`,
  'i',
)
/** To obey "try again in 20ms" to the letter would use up every attempt at once. */
const SHORTEST_WAIT = 1000
const WINDOW = /(?:"n_ctx":|length is |tokens > |allowed \(?|\bLimit |context (?:size|length|window) (?:\(|of ))(\d+)/
const SENT = /(?:"n_prompt_tokens":|resulted in |[rR]equested (?:about )?|too long: |token count \(|request has )(\d+)/
const AFFORDABLE = /\b(?:afford|(?:enough|sufficient) (?:\w+ )?for|covers?) (?:only |up to |at most |about )*(\d+)/i

/** How long a failure asks us to wait, in milliseconds: in a header, or else in its body. */
function requestedWait(headers: Headers, body: string): number | undefined {
  const spans = [...(WAIT.exec(body)?.[1] ?? '').matchAll(SPAN)].map(
    ([, amount = '', unit = '']) => (/\d/.test(amount) ? Number(amount) : 1) * (UNITS[unit.toLowerCase()] ?? NaN),
  )
  const hints = [
    parseFloat(headers.get('retry-after-ms') ?? ''),
    retryAfter(headers.get('retry-after')) ?? NaN,
    spans.length > 0
      ? Math.max(
          SHORTEST_WAIT,
          spans.reduce((sum, span) => sum + span),
        )
      : NaN,
    Number(/"retry_?after(?:_?seconds)?":"?([\d.]+)/i.exec(body)?.[1]) * 1000,
  ]
  return hints.find(hint => hint >= 0)
}

/** The size of the window and of the request, in tokens, as far as a failure for too long a request tells them. */
function sizesIn(body: string, message: string): { window?: number; sent?: number } {
  // In a wording that is not known, the window is the smallest large number, and the request is the largest.
  const numbers = [...ungrouped(message).matchAll(/(?<![\w.-])\d{4,7}(?![\w-])/g)].map(Number).sort((a, b) => a - b)
  const [window = numbers[0], sent = numbers.findLast(number => number > (window ?? Infinity))] = [WINDOW, SENT].map(
    pattern => Number(pattern.exec(ungrouped(body))?.[1]) || undefined,
  )
  return { window, sent }
}

/** The output tokens that the account's credit would still pay for, if a failure tells them. */
function affordableIn(message: string): number | undefined {
  return Number(AFFORDABLE.exec(ungrouped(message))?.[1]) || undefined
}

function ungrouped(text: string): string {
  return text.replace(/(?<=\d),(?=\d{3}\b)/g, '')
}
