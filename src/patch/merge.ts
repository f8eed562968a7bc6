import { lineEdits, splitLines } from './line-diff.js'

interface Replacement {
  start: number
  end: number
  text: string
}

/**
 * A three-way merge by lines. Gives nothing when the sides edit the same line, or insert at one point, differently.
 * With `joinInsertions`, different insertions at one point are both kept, ours first.
 */
export function mergeTexts(
  base: string,
  ours: string,
  theirs: string,
  { joinInsertions = false }: { joinInsertions?: boolean } = {},
): string | undefined {
  if (ours === theirs || theirs === base) return ours
  if (ours === base) return theirs
  const lines = splitLines(base)
  const all = [...replacements(lines, ours), ...replacements(lines, theirs)]
  all.sort((a, b) => a.start - b.start || a.end - b.end)
  const pieces: string[] = []
  let last: Replacement | undefined
  for (const next of all) {
    if (last?.start === next.start && last.end === next.end) {
      if (last.text === next.text) continue
      if (!joinInsertions || next.start < next.end) return undefined
    }
    if (last && next.start < last.end) return undefined
    pieces.push(lines.slice(last?.end ?? 0, next.start).join(''), next.text)
    last = next
  }
  pieces.push(lines.slice(last?.end).join(''))
  // One side dropped the final newline and the other appended: joining them would fuse two lines.
  const fused = pieces
    .filter(Boolean)
    .slice(0, -1)
    .some(piece => !piece.endsWith('\n'))
  return fused ? undefined : pieces.join('')
}

function replacements(base: readonly string[], text: string): Replacement[] {
  const lines = splitLines(text)
  return lineEdits(base, lines).map(({ start, end, newStart, newEnd }) => ({
    start,
    end,
    text: lines.slice(newStart, newEnd).join(''),
  }))
}
