import { groupBy } from '../core/text.js'
import type { FileDiff, Hunk } from '../patch/index.js'

/** From this many alike, hunks are one edit made again and again, as in a rename. */
const MANY = 6
const MOST_WORDS = 6

/** The hunks that make the same small edit as many others. */
export function repeatedHunks(diffs: readonly FileDiff[]): Set<Hunk> {
  const alike = groupBy(
    diffs.flatMap(diff => diff.hunks),
    editOf,
  )
  return new Set([...alike].flatMap(([edit, hunks]) => (edit && hunks.length >= MANY ? hunks : [])))
}

/** The words that a hunk swaps for others, line for line. Nothing for any other kind of hunk. */
function editOf({ lines }: Hunk): string | undefined {
  const [removed, added] = ['-', '+'].map(sign => lines.filter(line => line[0] === sign)) as [string[], string[]]
  if (removed.length !== added.length) return undefined
  const only = (ours: string, theirs: string): string[] => {
    const known = new Set(theirs.match(/\w+|\S/g))
    return (ours.slice(1).match(/\w+|\S/g) ?? []).filter(word => !known.has(word)).map(word => ours[0] + word)
  }
  const words = new Set(removed.flatMap((line, at) => [...only(line, added[at]!), ...only(added[at]!, line)]))
  return words.size > 0 && words.size <= MOST_WORDS ? [...words].sort().join(' ') : undefined
}

/** The hunk with one unchanged line before and after its changes. */
export function tightened(hunk: Hunk): Hunk {
  const { lines } = hunk
  const start = Math.max(0, lines.findIndex(line => line[0] !== ' ') - 1)
  const kept = lines.slice(start, lines.findLastIndex(line => line[0] !== ' ') + 2)
  const cut = lines.length - kept.length
  return {
    oldStart: hunk.oldStart + start,
    oldLines: hunk.oldLines - cut,
    newStart: hunk.newStart + start,
    newLines: hunk.newLines - cut,
    lines: kept,
  }
}
