// Where words and definitions start and end, read from bytes: this runs for every match in a repository.
import { declaredIn } from '../code/definitions.js'

const LOWER = 1
const UPPER = 2
const DIGIT = 4
const FOREIGN = 8
const LETTER = LOWER | UPPER
const NEWLINE = 10

const KINDS = Uint8Array.from({ length: 256 }, (_, byte) => {
  const index = [/[a-z]/, /[A-Z]/, /\d/, /[\x80-\xff]/].findIndex(kind => kind.test(String.fromCharCode(byte)))
  return index < 0 ? 0 : 1 << index
})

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

/** Says of a match in these bytes whether it is the name that its line defines (2), a part of that name (1), or neither. */
export function definedParts(bytes: Buffer): (start: number, end: number) => 0 | 1 | 2 {
  // Matches come in order, so each line is read once.
  let [lineEnd, first, after] = [-1, 0, 0]
  return (start, end) => {
    if (start > lineEnd) {
      const lineStart = bytes.lastIndexOf(NEWLINE, start) + 1
      lineEnd = bytes.indexOf(NEWLINE, start)
      if (lineEnd < 0) lineEnd = bytes.length
      const line = bytes.toString('latin1', lineStart, lineEnd)
      const name = declaredIn(line)?.replace(/^_+|_+$/g, '') ?? ''
      first = lineStart + line.indexOf(name)
      after = first + name.length
    }
    return start < first || end > after ? 0 : start === first && end === after ? 2 : 1
  }
}
