import { retryAfter } from '../http/retry.js'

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
export function requestedWait(headers: Headers, body: string): number | undefined {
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
export function sizesIn(body: string, message: string): { window?: number; sent?: number } {
  // In a wording that is not known, the window is the smallest large number, and the request is the largest.
  const numbers = [...ungrouped(message).matchAll(/(?<![\w.-])\d{4,7}(?![\w-])/g)].map(Number).sort((a, b) => a - b)
  const [window = numbers[0], sent = numbers.findLast(number => number > (window ?? Infinity))] = [WINDOW, SENT].map(
    pattern => Number(pattern.exec(ungrouped(body))?.[1]) || undefined,
  )
  return { window, sent }
}

/** The output tokens that the account's credit would still pay for, if a failure tells them. */
export function affordableIn(message: string): number | undefined {
  return Number(AFFORDABLE.exec(ungrouped(message))?.[1]) || undefined
}

function ungrouped(text: string): string {
  return text.replace(/(?<=\d),(?=\d{3}\b)/g, '')
}
