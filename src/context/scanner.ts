import { definedParts, endOfWord, isSeparator, startsWord } from './boundaries.js'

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
