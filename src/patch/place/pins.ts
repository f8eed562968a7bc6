import type { Document } from './document.js'
import { solid, type KeyedLine } from './outcome.js'
import { exactKey, indentOf, weightOf } from './text.js'

/**
 * The lines of a side that only match at their own indentation. One closing brace is told from the next by nothing
 * else, so such lines are pinned whenever the rest of the side is indented as the file is.
 */
export function pinnedLines(document: Document, side: readonly KeyedLine[]): Set<KeyedLine> {
  const real = solid(side).filter(line => document.solid.has(line.key))
  const isWeak = (line: KeyedLine): boolean => weightOf(line.text) < 0.5
  const isVerbatim = (line: KeyedLine): boolean => document.exact.has(exactKey(line.text.trimEnd()))
  const telling = real.filter(line => !isWeak(line))
  return new Set((telling.length > 0 ? telling : real).every(isVerbatim) ? real.filter(isWeak) : [])
}

/** Whether a line is the file's line at a solid position, apart from spacing. */
export function isAt(document: Document, line: KeyedLine, position: number, pinned: ReadonlySet<KeyedLine>): boolean {
  if (document.solid.keys[position] !== line.key) return false
  return !pinned.has(line) || indentOf(line.text) === indentOf(document.solidLine(position))
}
