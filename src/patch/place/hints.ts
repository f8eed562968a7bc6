import { firstIndex } from '../line-diff.js'
import type { Document } from './document.js'
import type { Reading } from './outcome.js'
import { depthOf } from './text.js'

/** Lines this near each other are in the same part of a file. */
export const NEARBY = 60
/** How many lines a hunk may leave out or invent, and still be taken to start at its line number. */
export const FEW_SKIPPED = 3

/**
 * Chooses among places that fit equally well, each given as the line where the hunk would start, and gives the index
 * of the one that the line number, the headings or an end-of-file marker single out. Hints that disagree choose none.
 */
export function settle(
  document: Document,
  hunk: Reading,
  starts: readonly number[],
  length: number,
): number | undefined {
  const numbered = hunk.start === undefined ? -1 : starts.indexOf(hunk.start)
  // Where earlier hunks show that the numbers are off, and the corrected number fits too, the match is chance.
  if (numbered >= 0 && hunk.drift && starts.includes(hunk.start! + hunk.drift)) return undefined
  const headed = underHeadings(document, hunk.headings, starts)
  if (numbered >= 0) return headed.length === 0 || headed.includes(numbered) ? numbered : undefined
  if (headed.length === 1) return headed[0]
  const last = hunk.atEnd ? starts.indexOf(document.length - length) : -1
  return last >= 0 && (headed.length === 0 || headed.includes(last)) ? last : undefined
}

/** The first line of what the last heading names, if that is far from a start, and no line number is near the start. */
export function headedElsewhere(document: Document, hunk: Reading, start: number): number | undefined {
  const heading = hunk.headings.at(-1)
  if (heading === undefined || Math.abs(start - (hunk.start ?? Infinity)) <= NEARBY) return undefined
  const scopes = scopesOf(document, heading)
  return scopes.some(({ first, last }) => start >= first - NEARBY && start <= last + NEARBY)
    ? undefined
    : scopes[0]?.first
}

/** Whether the line number all but names one of the rivals, and is far from the start that a heading chose. */
export function favoursRival({ start: numbered }: Reading, start: number, rivals: readonly number[]): boolean {
  if (numbered === undefined || Math.abs(start - numbered) <= NEARBY) return false
  return rivals.some(rival => Math.abs(rival - numbered) <= FEW_SKIPPED)
}

/** The indexes of the starts that lie in the scope of every heading. */
export function underHeadings(document: Document, headings: readonly string[], starts: readonly number[]): number[] {
  if (headings.length === 0) return []
  const all = headings.map(heading => scopesOf(document, heading))
  const inside = (scopes: Scope[], line: number): boolean =>
    line <= (scopes[firstIndex(scopes, scope => scope.first > line) - 1]?.last ?? -1)
  return starts.flatMap((start, index) => (all.every(scopes => inside(scopes, start)) ? [index] : []))
}

interface Scope {
  first: number
  last: number
}

/** A scope runs from a line that holds the heading to just before the next line that is indented no deeper. */
function scopesOf(document: Document, heading: string): Scope[] {
  document.effort.spend(20 * document.length)
  const name = heading.replace(/(\(\))?\s?[:{]?$/, '')
  // Git cuts a heading at 80 bytes, and a model may give only the start of the line.
  const names = (line: string): boolean => {
    const at = line.indexOf(name)
    if (at < 0 || /\w/.test(line[at - 1] ?? '')) return false
    const whole = heading.length >= 70 || !/\w/.test(line[at + name.length] ?? '') || !/\w$/.test(name)
    return (
      whole &&
      /^\s*((export|default|async|pub|public|private|static|def|class|function|func|fn) )*$/.test(line.slice(0, at))
    )
  }
  const scopes: Scope[] = []
  let open: { scope: Scope; depth: number } | undefined
  for (let at = 0; at < document.length; at++) {
    const line = document.line(at)
    if (open && line.trim() !== '' && depthOf(line) <= open.depth && !/^\s*([)\]{}]|#|\/[/*])/.test(line)) {
      open.scope.last = at - 1
      open = undefined
    }
    if (!open && name !== '' && names(line)) {
      open = { scope: { first: at, last: document.length }, depth: depthOf(line) }
      scopes.push(open.scope)
    }
  }
  return scopes
}
