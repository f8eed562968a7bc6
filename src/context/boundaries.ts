// Where words and definitions start and end, read from bytes: this runs for every match in a repository.

const LOWER = 1
const UPPER = 2
const DIGIT = 4
const UNDERSCORE = 8
const FOREIGN = 16
const LETTER = LOWER | UPPER
const NAME = LETTER | DIGIT | UNDERSCORE

const KINDS = Uint8Array.from({ length: 256 }, (_, byte) => {
  const index = [/[a-z]/, /[A-Z]/, /\d/, /_/, /[\x80-\xff]/].findIndex(kind => kind.test(String.fromCharCode(byte)))
  return index < 0 ? 0 : 1 << index
})
const [SPACE, NEWLINE, STAR, OPEN, CLOSE, EQUALS, SEMICOLON, BRACE] = Buffer.from(' \n*()=;{')

/** Few enough bits to stay a small integer, and enough to tell apart the words in the sets below. */
function hash(bytes: Uint8Array, start: number, end: number): number {
  let value = 0
  for (let at = start; at < end; at++) value = (value * 31 + (bytes[at] as number)) & 0xffffff
  return value
}

function hashes(words: string): Set<number> {
  return new Set(words.split(' ').map(word => hash(Buffer.from(word), 0, word.length)))
}

const SHORT_ENDINGS = hashes('s es ed')
const ENDINGS = hashes('s e es ed y ies ied er ers or ors ing ings ion ions able al ation ations ment ments ly')
const KEYWORDS = hashes('def cdef class function fn func fun interface trait enum type module object record define')
/** These define a name only at the start of a line: further in, they declare a local or use a type. */
const TOP_KEYWORDS = hashes('struct const let var static impl')

function kindAt(bytes: Buffer, at: number): number {
  return at >= 0 && at < bytes.length ? (KINDS[bytes[at] as number] as number) : 0
}

export function isSeparator(byte: number): boolean {
  return ((KINDS[byte] as number) & (LETTER | DIGIT | FOREIGN)) === 0
}

export function startsWord(bytes: Buffer, at: number): boolean {
  const before = kindAt(bytes, at - 1)
  const first = kindAt(bytes, at)
  if (first === DIGIT) return before !== DIGIT
  if ((before & LETTER) === 0) return true
  return first === UPPER && (before === LOWER || kindAt(bytes, at + 1) === LOWER)
}

/** Where the word ends whose stem ends at `from`, or -1 when what follows is no English ending. */
export function endOfWord(bytes: Buffer, from: number, stemLength: number): number {
  const last = kindAt(bytes, from - 1)
  if (last === DIGIT) return kindAt(bytes, from) === DIGIT ? -1 : from
  let end = from
  if (last === UPPER && kindAt(bytes, from) === UPPER && kindAt(bytes, from + 1) !== LOWER) {
    while (kindAt(bytes, end) === UPPER) end++
    return stemLength > 3 && end - from <= 3 ? end : -1
  }
  while (kindAt(bytes, end) === LOWER) end++
  return end === from || (stemLength > 3 ? ENDINGS : SHORT_ENDINGS).has(hash(bytes, from, end)) ? end : -1
}

/** 2 when these bytes are the name in a definition, 1 when they are part of it, else 0. For any common language. */
export function definedPart(bytes: Buffer, start: number, end: number): 0 | 1 | 2 {
  let first = start
  let after = end
  while (kindAt(bytes, first - 1) & NAME && start - first < 80) first--
  while (kindAt(bytes, after) & NAME && after - end < 80) after++
  if (!isDefinition(bytes, first, after)) return 0
  while (first < start && kindAt(bytes, first) === UNDERSCORE) first++
  while (after > end && kindAt(bytes, after - 1) === UNDERSCORE) after--
  return first === start && after === end ? 2 : 1
}

function isDefinition(bytes: Buffer, first: number, after: number): boolean {
  const before = first === 0 ? NEWLINE : bytes[first - 1]
  const next = after < bytes.length ? bytes[after] : NEWLINE
  if (before === NEWLINE)
    return (next === SPACE && bytes[after + 1] === EQUALS) || (next === OPEN && opensBody(bytes, after))
  if (before !== SPACE && before !== STAR) return false
  let word = first - 1
  while (kindAt(bytes, word - 1) === LOWER && first - word < 11) word--
  const keyword = hash(bytes, word, first - 1)
  // In prose another word follows: "the class which".
  const prose = next === SPACE && kindAt(bytes, after + 1) === LOWER && kindAt(bytes, first) === LOWER
  if (KEYWORDS.has(keyword)) return !prose
  if (next === OPEN) return opensBody(bytes, after) && !CONDITIONS.has(keyword)
  const onTop = word === 0 || bytes[word - 1] === NEWLINE || EXPORTS.has(hash(bytes, Math.max(0, word - 4), word - 1))
  return onTop && TOP_KEYWORDS.has(keyword)
}

const CONDITIONS = hashes('if while match switch in range')
/** How `export` and `pub` end. */
const EXPORTS = hashes('ort pub')

/** Whether the brackets that open here are followed by a body, as in C, Java, Go and JavaScript methods. */
function opensBody(bytes: Buffer, open: number): boolean {
  const limit = Math.min(bytes.length - 2, open + 300)
  let at = open + 1
  while (at < limit && bytes[at] !== CLOSE) if (bytes[at++] === OPEN) return false
  for (at++; at < limit; at++) {
    const byte = bytes[at]
    if (byte === BRACE) return true
    if (byte === NEWLINE) return bytes[at + 1] === BRACE
    if (byte === SEMICOLON || byte === CLOSE || byte === EQUALS) return false
  }
  return false
}
