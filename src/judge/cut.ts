import { inert } from '../core/tags.js'
import { estimateTokens } from '../core/text.js'
import type { Hunk } from '../patch/index.js'

/** One line of a hunk, with the numbers that it has or would have on each side. */
interface Row {
  text: string
  oldLine: number
  newLine: number
}

const CONTINUES = '⟦the line goes on⟧'
const CONTINUED = '⟦continued⟧'
/** For a line's sign, number and end. */
const LINE_TOKENS = 3

/**
 * Cuts a list into runs that fit, each time before the item of lowest rank. Ranks come from content and not from
 * position, so an edit moves only the cuts next to it. A single item is returned whether it fits or not.
 */
export function cutStably<T>(items: readonly T[], rank: (item: T) => number, fits: (run: T[]) => boolean): T[][] {
  const ranks = items.map(rank)
  const cut = (start: number, end: number): T[][] => {
    const run = items.slice(start, end)
    if (run.length <= 1 || fits(run)) return [run]
    // No cut is made near either end. That bounds the recursion, and leaves no run too small to judge.
    const margin = Math.max(1, run.length >> 3)
    let best = (start + end) >> 1
    for (let index = start + margin; index <= end - margin; index++) if (ranks[index]! < ranks[best]!) best = index
    return [...cut(start, best), ...cut(best, end)]
  }
  return cut(0, items.length)
}

/** FNV-1a. */
export function rankOf(text: string): number {
  let hash = 0x811c9dc5
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  return hash >>> 0
}

export function tokensOf(lines: readonly string[]): number {
  return estimateTokens(inert(lines.join('\n'))) + lines.length * LINE_TOKENS
}

/** Cuts a hunk into hunks of at most `limit` tokens that hold every changed character between them. */
export function cutHunk(hunk: Hunk, limit: number): Hunk[] {
  if (tokensOf(hunk.lines) <= limit) return [hunk]
  const rows = rowsOf(hunk).flatMap(row => cutRow(row, limit))
  const tokens = new Map(rows.map(row => [row, tokensOf([row.text])]))
  const fits = (run: Row[]): boolean => run.reduce((sum, row) => sum + tokens.get(row)!, 0) <= limit
  // A line that starts a top-level declaration is the best place to cut.
  const rank = ({ text }: Row): number => rankOf(text) + (/^.[\w@#/]/.test(text) ? 0 : 2 ** 32)
  return cutStably(rows, rank, fits)
    .filter(run => run.some(({ text }) => /^[+-]/.test(text)))
    .map(toHunk)
}

export function rowsOf({ oldStart, oldLines, newStart, newLines, lines }: Hunk): Row[] {
  let oldLine = oldLines === 0 ? oldStart + 1 : oldStart
  let newLine = newLines === 0 ? newStart + 1 : newStart
  return lines.map(text => ({
    text,
    oldLine: /^[ -]/.test(text) ? oldLine++ : oldLine,
    newLine: /^[ +]/.test(text) ? newLine++ : newLine,
  }))
}

function cutRow(row: Row, limit: number): Row[] {
  const room = Math.max(limit - tokensOf([CONTINUED + CONTINUES]), 4 * LINE_TOKENS)
  const halve = (text: string): string[] => {
    if (tokensOf([text]) <= room) return [text]
    const half = text.length >> 1
    const middle = /[\udc00-\udfff]/.test(text[half]!) ? half + 1 : half
    return [...halve(text.slice(0, middle)), ...halve(text.slice(middle))]
  }
  const pieces = halve(row.text.slice(1))
  const last = pieces.length - 1
  return pieces.map((piece, index) => ({
    ...row,
    text: `${row.text[0]}${index > 0 ? CONTINUED : ''}${piece}${index < last ? CONTINUES : ''}`,
  }))
}

function toHunk(rows: Row[]): Hunk {
  const { oldLine, newLine } = rows[0]!
  const oldLines = new Set(rows.filter(({ text }) => /^[ -]/.test(text)).map(row => row.oldLine)).size
  const newLines = new Set(rows.filter(({ text }) => /^[ +]/.test(text)).map(row => row.newLine)).size
  return {
    oldStart: oldLines === 0 ? oldLine - 1 : oldLine,
    oldLines,
    newStart: newLines === 0 ? newLine - 1 : newLine,
    newLines,
    lines: rows.map(({ text }) => text),
  }
}

/** In tokens. If a part this small does not fit, cutting it further is pointless: the model's window is too small. */
export const SMALLEST_PART = 250
