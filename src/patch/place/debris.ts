// What editors, terminals and web pages leave in an edit. Each may be content too, and only the file can tell.

import { isBlank, oldSide, signed, type EditLine } from '../read/edits.js'
import type { Document } from './document.js'
import { unusable, type Refusal } from './outcome.js'

/** An HTML entity, even one that was escaped twice, a JSON escape, or a terminal's code. */
// eslint-disable-next-line no-control-regex
const ESCAPE = /&(?:amp;){0,3}#?\w{1,32};|\\u[0-9a-f]{4}|\x1b\[[0-?]{0,32}[@-~]/gi
const PLACE_MARKER = /^[ \t]*:\w{0,10}line\w{0,10}: ?\d/m
/** Lines that belong to some editor's form of a block. Prose may well start with one, and code does not. */
const BLOCK_MARKERS = [
  /^-{7}[ \t\r]*$/m,
  /^[ \t]*(```|~~~)/m,
  /^@@ /m,
  /^[<>=+-]{5,9} ?(REPLACE|SEARCH|UPDATED)\b/m,
  /^\*\*\* (Begin Patch|(Add|Update) File:)/m,
  /^ *\d+ ?[|→]( |$)|^ *\d+→/m,
]

/** Refuses a hunk that quotes the file with escapes which the file lacks, since those in its added lines are no more real. */
export function escapedInTransit(document: Document, lines: readonly EditLine[]): Refusal | undefined {
  const isSuspect = (line: EditLine): boolean =>
    !isBlank(line) && line.text.search(ESCAPE) >= 0 && !document.holds(line.text)
  if (!signed(lines, '+').some(isSuspect)) return undefined
  const suspects = oldSide(lines).filter(isSuspect)
  if (suspects.length === 0) return undefined
  const letters = (text: string): string => text.replace(ESCAPE, '').replace(/\W/g, '')
  const real = new Set(document.solidLines(0, document.solid.keys.length).map(letters))
  const escaped = suspects.find(line => real.has(letters(line.text)))
  if (!escaped) return undefined
  const example = JSON.stringify(escaped.text.match(ESCAPE)![0])
  return unusable(`has escapes that the file does not, such as ${example}. Write every character as it is in the file`)
}

/** Refuses a REPLACE side that starts with a marker, unless the file has such lines. */
export function markerAtTop(
  document: Document,
  path: string,
  side: readonly string[],
  prose: boolean,
): Refusal | undefined {
  const top = side.find(line => line.trim() !== '') ?? ''
  const nested = /^(<{5,9}|-{7}) ?SEARCH/.test(top)
  const marker = [PLACE_MARKER, ...(prose || nested ? [] : BLOCK_MARKERS)].find(pattern => pattern.test(top))
  if (marker) document.effort.spend(document.text.length)
  const isName = top === path && path.includes('.') && !path.startsWith('.') && !document.holds(top)
  if (marker ? marker.test(document.text) : !isName) return undefined
  return unusable(
    `starts its REPLACE side with ${JSON.stringify(top.slice(0, 120))}, which looks like a marker. Put only the new lines there`,
  )
}
