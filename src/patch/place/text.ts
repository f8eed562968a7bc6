const PLAIN_FORMS = new Map(
  Object.entries({ "'": '‘’‚‛′', '"': '“”„‟″', '-': '‐‑‒–—―−', '...': '…' }).flatMap(([plain, forms]) =>
    [...forms].map(form => [form, plain] as const),
  ),
)
const TYPOGRAPHIC = new RegExp(`[${[...PLAIN_FORMS.keys()].join('')}]`, 'g')
const COMMON_WORDS = new Set(
  `else try finally except catch pass break continue return raise end fi done do then default self this
   none null nil true false err ok property staticmethod classmethod override public private`.split(/\s+/),
)

// Lines are compared by 53-bit hashes, so that a large file is searched without a string for each line.
const combine = (low: number, high: number): number => (low >>> 0) + ((high >>> 12) + 1) * 2 ** 32
const mixLow = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193) ^ (hash >>> 15)
const mixHigh = (hash: number, code: number): number => Math.imul(hash + code, 0x9e3779b1) ^ (hash >>> 13)

export function exactKey(text: string, from = 0, to = text.length): number {
  let low = 0x1505
  let high = 0x5bd1e995
  for (let at = from; at < to; at++) {
    low = mixLow(low, text.charCodeAt(at))
    high = mixHigh(high, text.charCodeAt(at))
  }
  return combine(low, high)
}

/** Equal for lines that differ only in spacing or typographic punctuation, and 0 for a blank line. */
export function looseKey(text: string, from = 0, to = text.length, plain = false): number {
  let low = 0x1505
  let high = 0x5bd1e995
  let previous = -1
  let spaced = false
  for (let at = from; at < to; at++) {
    const code = text.charCodeAt(at)
    if (code > 0x7f && !plain) {
      const line = text.slice(from, to).replace(TYPOGRAPHIC, form => PLAIN_FORMS.get(form)!)
      const spaces = line.replace(/\s/g, ' ')
      return looseKey(spaces, 0, spaces.length, true)
    }
    if (code === 32 || (code >= 9 && code <= 13)) {
      spaced = true
      continue
    }
    // Only between two words does a space mean something.
    const unit = spaced && isWordCode(code) && isWordCode(previous) ? code + 0x10000 : code
    low = mixLow(low, unit)
    high = mixHigh(high, unit)
    previous = code
    spaced = false
  }
  return previous < 0 ? 0 : combine(low, high)
}

function isWordCode(code: number): boolean {
  const letter = code | 32
  return (letter >= 97 && letter <= 122) || (code >= 48 && code <= 57) || code === 95 || code > 0x7f
}

export function indentOf(text: string): string {
  return /^[ \t]*/.exec(text)![0]
}

export function depthOf(text: string): number {
  return indentOf(text).length
}

export function words(text: string): string[] {
  return text.match(/[\p{L}\p{N}_]+/gu) ?? []
}

/** How much a match of this line says about a place: 1, or less for a line that any function might hold. */
export function weightOf(text: string): number {
  const start = text.trim().slice(0, 200)
  if (!/\w\.\w/.test(start) && words(start.toLowerCase()).every(word => COMMON_WORDS.has(word))) return 0.25
  return /^return \w+;?$/.test(start) ? 0.5 : 1
}

/** The share of pairs of characters that two texts have in common, from 0 to 1, ignoring spacing and letter case. */
export function similarity(a: string, b: string): number {
  const [left, right] = [a, b].map(text => text.slice(0, 2000).replace(/\s+/g, '').toLowerCase()) as [string, string]
  if (left === right) return 1
  const pairs = new Map<string, number>()
  for (let at = 1; at < left.length; at++) {
    const pair = left.slice(at - 1, at + 1)
    pairs.set(pair, (pairs.get(pair) ?? 0) + 1)
  }
  let shared = 0
  for (let at = 1; at < right.length; at++) {
    const pair = right.slice(at - 1, at + 1)
    const count = pairs.get(pair) ?? 0
    if (count > 0) shared++
    pairs.set(pair, count - 1)
  }
  return (2 * shared) / Math.max(1, left.length + right.length - 2)
}

/** From this similarity on, one line is taken for a misquote of another. */
export const MISQUOTE = 0.6
