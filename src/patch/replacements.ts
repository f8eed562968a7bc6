import { lineEdits, splitLines, type LineEdit } from './line-diff.js'
import type { TextFile } from './types.js'

/** An edit of a run of lines, with the lines that take its place. */
export interface Replacement extends LineEdit {
  lines: string[]
}

type Text = Pick<TextFile, 'text'>

// Files are never modified, and a run compares the same two many times, so these results are kept with the file.
const knownLines = new WeakMap<Text, string[]>()
const knownEdits = new WeakMap<Text, { before: Text | undefined; replacements: Replacement[] }>()

/** Each line keeps its ending. A file that does not exist has none. */
export function linesOf(file: Text | undefined): readonly string[] {
  if (!file) return []
  const lines = knownLines.get(file) ?? splitLines(file.text)
  knownLines.set(file, lines)
  return lines
}

/** What turns one version of a file into another, from the top down. */
export function replacementsOf(before: Text | undefined, after: Text | undefined): readonly Replacement[] {
  const known = after && knownEdits.get(after)
  if (known && known.before === before) return known.replacements
  const lines = splitLines(after?.text ?? '')
  const replacements = lineEdits(linesOf(before), lines).map(edit => ({
    ...edit,
    lines: lines.slice(edit.newStart, edit.newEnd),
  }))
  if (after) knownEdits.set(after, { before, replacements })
  return replacements
}
