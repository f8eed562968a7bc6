import { declaredIn } from '../code/definitions.js'

/** `defined` is 2 when the term is the whole name of a definition, 1 when it is part of one, and else 0. */
export type OnMatch = (term: number, defined: 0 | 1 | 2, offset: number) => void
export type Scanner = (bytes: Buffer, onMatch: OnMatch) => void

type OnWord = (term: number, start: number, end: number) => void

const SEPARATOR = 0
const UNKNOWN = 1
const BLOCK = 1 << 16

interface Automaton {
  columnOf: Uint8Array
  width: number
  /** A row for each state. An entry is the next state's row, or its complement when a key ends there. */
  table: Int32Array
  /** By state: the keys that end there. */
  endings: number[][]
}

/**
 * Finds all the keys in one pass over the bytes (Aho-Corasick), so a long goal costs little more than a short one.
 * Letter case and punctuation are passed over; a match must start and end where a word does.
 */
export function createScanner(keys: readonly string[]): Scanner {
  const encoded = keys.map(key => Buffer.from(key))
  const automaton = buildAutomaton(encoded)
  const lengths = Int32Array.from(encoded, key => key.length)
  const hits = new Int32Array(2 * BLOCK + 1)
  return (bytes, onMatch) => {
    const defined = definedParts(bytes)
    const report: OnWord = (term, start, end) => onMatch(term, defined(start, end), start)
    for (let from = 0, row = 0; from < bytes.length; from += BLOCK) {
      const count = walk(automaton, bytes, from, Math.min(bytes.length, from + BLOCK), row, hits)
      row = hits[count] as number
      for (let hit = 0; hit < count; hit += 2) {
        const last = hits[hit] as number
        for (const term of automaton.endings[(hits[hit + 1] as number) / automaton.width] as number[])
          confirm(bytes, last, term, lengths[term] as number, report)
      }
    }
  }
}

/** The hot loop. Notes each offset and row where a key ends, then the row it stopped in. */
function walk(automaton: Automaton, bytes: Buffer, from: number, to: number, first: number, hits: Int32Array): number {
  const { table, columnOf } = automaton
  let row = first
  let count = 0
  for (let at = from; at < to; at++) {
    row = table[row + (columnOf[bytes[at] as number] as number)] as number
    if (row >= 0) continue
    row = ~row
    hits[count++] = at
    hits[count++] = row
  }
  hits[count] = row
  return count
}

function confirm(bytes: Buffer, last: number, term: number, length: number, report: OnWord): void {
  let start = last
  for (let left = length - 1; left > 0;) if (!isSeparator(bytes[--start] as number)) left--
  // Short keys that span a gap are chance: "it em" is no "item".
  if (!startsWord(bytes, start) || (length < 6 && last - start >= length)) return
  const end = endOfWord(bytes, last + 1, length)
  if (end >= 0) report(term, start, end)
}

function buildAutomaton(keys: readonly Buffer[]): Automaton {
  const columnOf = Uint8Array.from({ length: 256 }, (_, byte) => (isSeparator(byte) ? SEPARATOR : UNKNOWN))
  let width = UNKNOWN + 1
  for (const key of keys) for (const byte of key) if (columnOf[byte] === UNKNOWN) columnOf[byte] = width++
  columnOf.copyWithin(0x41, 0x61, 0x7b)

  const table = new Int32Array(width * keys.reduce((states, key) => states + key.length, 1))
  const endings: number[][] = [[]]
  keys.forEach((key, term) => {
    let row = 0
    for (const byte of key) row = table[row + (columnOf[byte] as number)] ||= (endings.push([]) - 1) * width
    endings[row / width]?.push(term)
  })

  // Breadth first, so that the row to fall back to is complete before it is copied from.
  const queue = [{ row: 0, fallback: 0 }]
  for (const { row, fallback } of queue) {
    table[row + SEPARATOR] = row
    for (let column = UNKNOWN; column < width; column++) {
      const child = table[row + column] as number
      const inherited = row === 0 ? 0 : (table[fallback + column] as number)
      if (child === 0) {
        table[row + column] = inherited
        continue
      }
      const next = inherited < 0 ? ~inherited : inherited
      const ending = endings[child / width] as number[]
      if (ending.push(...(endings[next / width] as number[])) > 0) table[row + column] = ~child
      queue.push({ row: child, fallback: next })
    }
  }
  return { columnOf, width, table, endings }
}

// Where words and definitions start and end, read from bytes: this runs for every match in a repository.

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

function isSeparator(byte: number): boolean {
  return ((KINDS[byte] as number) & (LETTER | DIGIT | FOREIGN)) === 0
}

function startsWord(bytes: Buffer, at: number): boolean {
  const before = kindAt(bytes, at - 1)
  const first = kindAt(bytes, at)
  if (first === DIGIT) return before !== DIGIT
  if ((before & LETTER) === 0) return true
  return first === UPPER && (before === LOWER || kindAt(bytes, at + 1) === LOWER)
}

/** Where the word ends whose stem ends at `from`, or -1 when what follows is no English ending. */
function endOfWord(bytes: Buffer, from: number, stemLength: number): number {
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
function definedParts(bytes: Buffer): (start: number, end: number) => 0 | 1 | 2 {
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
