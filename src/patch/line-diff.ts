import { diffArrays } from 'diff'

/** Lines `start` to `end` of the old text become lines `newStart` to `newEnd` of the new one. Ends are exclusive. */
export interface LineEdit {
  start: number
  end: number
  newStart: number
  newEnd: number
}

// The shortest diff costs the square of its length. Limits on length, not on time, keep the result repeatable.
const LONGEST_SEARCH = 600
const LONGEST_SEARCH_IN_GAP = 150

/** Splits after each line feed, so that joining the lines gives the text back. */
export function splitLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? []
}

/** The edits between two lists of lines, in order. A large rewrite is first cut at the lines that both hold once. */
export function lineEdits(before: readonly string[], after: readonly string[]): LineEdit[] {
  const whole = trim(before, after, { start: 0, end: before.length, newStart: 0, newEnd: after.length })
  return (
    shortest(before, after, whole, LONGEST_SEARCH) ??
    gapsBetweenUniqueLines(before, after, whole)
      .map(gap => trim(before, after, gap))
      .flatMap(gap => shortest(before, after, gap, LONGEST_SEARCH_IN_GAP) ?? [gap])
  )
}

function trim(before: readonly string[], after: readonly string[], range: LineEdit): LineEdit {
  let { start, end, newStart, newEnd } = range
  for (; start < end && newStart < newEnd && before[start] === after[newStart]; start++) newStart++
  for (; start < end && newStart < newEnd && before[end - 1] === after[newEnd - 1]; end--) newEnd--
  return { start, end, newStart, newEnd }
}

function shortest(
  before: readonly string[],
  after: readonly string[],
  range: LineEdit,
  maxEditLength: number,
): LineEdit[] | undefined {
  if (range.start === range.end) return range.newStart === range.newEnd ? [] : [range]
  if (range.newStart === range.newEnd) return [range]
  const parts = diffArrays(before.slice(range.start, range.end), after.slice(range.newStart, range.newEnd), {
    maxEditLength,
  })
  if (!parts) return undefined
  const edits: LineEdit[] = []
  let { start, newStart } = range
  for (const { added, removed, count } of parts) {
    const end = added ? start : start + count
    const newEnd = removed ? newStart : newStart + count
    if (added || removed) {
      const last = edits.at(-1)
      if (last?.end === start && last.newEnd === newStart) Object.assign(last, { end, newEnd })
      else edits.push({ start, end, newStart, newEnd })
    }
    start = end
    newStart = newEnd
  }
  return edits
}

interface Anchor {
  old: number
  new: number
  previous?: Anchor
}

function gapsBetweenUniqueLines(before: readonly string[], after: readonly string[], range: LineEdit): LineEdit[] {
  const inAfter = uniqueLines(after, range.newStart, range.newEnd)
  // Patience sorting: tails[n] ends the best rising chain of n + 1 anchors.
  const tails: Anchor[] = []
  for (const [line, old] of uniqueLines(before, range.start, range.end)) {
    const position = inAfter.get(line)
    if (position === undefined) continue
    const length = firstIndex(tails, tail => tail.new > position)
    tails[length] = { old, new: position, previous: tails[length - 1] }
  }
  const gaps: LineEdit[] = []
  let { end, newEnd } = range
  for (let anchor = tails.at(-1); anchor; anchor = anchor.previous) {
    gaps.push({ start: anchor.old + 1, end, newStart: anchor.new + 1, newEnd })
    end = anchor.old
    newEnd = anchor.new
  }
  gaps.push({ ...range, end, newEnd })
  return gaps.reverse()
}

function uniqueLines(lines: readonly string[], start: number, end: number): Map<string, number> {
  const positions = new Map<string, number>()
  lines.slice(start, end).forEach((line, offset) => positions.set(line, positions.has(line) ? -1 : start + offset))
  for (const [line, position] of positions) if (position < 0) positions.delete(line)
  return positions
}

/** Binary search: the first index that passes a test which, once passed, passes to the end of the list. */
export function firstIndex<T>(items: readonly T[], passes: (item: T) => boolean): number {
  let low = 0
  let high = items.length
  while (low < high) {
    const middle = (low + high) >>> 1
    if (passes(items[middle]!)) high = middle
    else low = middle + 1
  }
  return low
}
