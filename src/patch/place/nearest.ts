import { oldSide, type EditLine } from '../read/edits.js'
import type { Document } from './document.js'
import { words } from './text.js'

const MOST_SHOWN = 24
const LONGEST_LINE = 200

/** The stretch of the file that has most in common with a hunk. */
export interface Resemblance {
  start: number
  end: number
  /** The start of another stretch that has as much. */
  twin?: number
}

/** Slides a window over the file and sums the words of the old side that it holds, counting rare words for more. */
export function mostAlike(document: Document, lines: readonly EditLine[]): Resemblance | undefined {
  document.effort.spend(document.text.length)
  const quoted = oldSide(lines)
  const ids = new Map([...new Set(quoted.flatMap(line => words(line.text)))].map((word, id) => [word, id]))
  const frequency = new Int32Array(ids.size)
  // The known words of line n are found[ends[n]] to found[ends[n + 1]].
  const found: number[] = []
  const ends = new Int32Array(document.length + 1)
  for (let at = 0; at < document.length; at++) {
    for (const word of words(document.line(at))) {
      const id = ids.get(word)
      if (id === undefined) continue
      found.push(id)
      frequency[id]!++
    }
    ends[at + 1] = found.length
  }
  const size = quoted.length + 2
  const inWindow = new Int32Array(ids.size)
  const scores = new Int32Array(document.length)
  let score = 0
  const count = (line: number, change: 1 | -1): void => {
    for (let at = ends[line]!; at < ends[line + 1]!; at++) {
      const id = found[at]!
      inWindow[id]! += change
      if (inWindow[id] === (change === 1 ? 1 : 0)) score += change * Math.ceil(1000 / Math.sqrt(frequency[id]!))
    }
  }
  let best = 0
  for (let at = 0; at < document.length; at++) {
    count(at, 1)
    if (at >= size) count(at - size, -1)
    scores[at] = score
    if (score > scores[best]!) best = at
  }
  if (!scores[best]) return undefined
  const twin = scores.findIndex((other, at) => other === scores[best] && at > best + size)
  const start = Math.max(0, best + 1 - size)
  return { start, end: Math.min(document.length, best + 3), twin: twin < 0 ? undefined : twin + 1 - size }
}

/** Numbered lines of the file around the places given, or else those that come closest to the hunk. */
export function nearestLines(
  document: Document,
  lines: readonly EditLine[],
  places?: readonly number[],
): string | undefined {
  const alike = places ? undefined : (mostAlike(document, lines) ?? { start: 0, end: 5 })
  const size = Math.min(oldSide(lines).length + 1, 8)
  const ranges = alike ? [alike] : places!.slice(0, 3).map(place => ({ start: place - 2, end: place + size }))
  const shown = new Set<number>()
  for (const { start, end } of ranges) {
    for (let at = Math.max(0, start); at < Math.min(end, start + MOST_SHOWN, document.length); at++) shown.add(at)
  }
  const numbered = [...shown].map(at => {
    const gap = shown.has(at - 1) || at === Math.min(...shown) ? '' : '...\n'
    return `${gap}${at + 1}: ${document.line(at).slice(0, LONGEST_LINE)}`
  })
  return numbered.join('\n') || undefined
}
