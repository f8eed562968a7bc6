import { linesOf, replacementsOf, type Replacement } from './replacements.js'
import type { TextFile } from './types.js'

type Text = Pick<TextFile, 'text'>

export interface MergeOptions {
  /** Different insertions at one point are all kept, in the order of the versions. */
  joinInsertions?: boolean
}

/** A three-way merge by lines. Gives nothing when the sides edit the same line, or insert at one point, differently. */
export function mergeTexts(base: string, ours: string, theirs: string, options?: MergeOptions): string | undefined {
  return mergeVersions({ text: base }, [{ text: ours }, { text: theirs }], options)
}

/** The same merge for any number of versions of one file. */
export function mergeVersions(base: Text, versions: readonly Text[], options?: MergeOptions): string | undefined {
  const replacements = arrange(base, versions, options)
  if (!replacements) return undefined
  const lines = linesOf(base)
  const pieces = replacements.flatMap((next, at) => [
    lines.slice(replacements[at - 1]?.end ?? 0, next.start),
    next.lines,
  ])
  return [...pieces, lines.slice(replacements.at(-1)?.end)].flat().join('')
}

/** Whether the merge would succeed. Its cost does not depend on the length of the file. */
export function canMerge(base: Text, versions: readonly Text[]): boolean {
  return arrange(base, versions) !== undefined
}

/** Every version's replacements from the top down, or nothing when two conflict. */
function arrange(base: Text, versions: readonly Text[], options?: MergeOptions): Replacement[] | undefined {
  const lines = linesOf(base)
  const all = versions.flatMap(version => replacementsOf(base, version))
  const arranged: Replacement[] = []
  let lineAbove = '\n'
  for (const next of all.sort((a, b) => a.start - b.start || a.end - b.end)) {
    const last = arranged.at(-1)
    if (last?.start === next.start && last.end === next.end) {
      if (last.lines.join('') === next.lines.join('')) continue
      if (!options?.joinInsertions || next.start < next.end) return undefined
    }
    if (last && next.start < last.end) return undefined
    if (next.start > (last?.end ?? 0)) lineAbove = lines[next.start - 1]!
    // One version dropped the final newline and another appended to the file: merged, two lines would become one.
    if (next.lines.length > 0 && !lineAbove.endsWith('\n')) return undefined
    lineAbove = next.lines.at(-1) ?? lineAbove
    arranged.push(next)
  }
  return arranged
}
