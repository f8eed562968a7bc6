import { sha256 } from '../core/text.js'
import type { Change, RefusedPull } from '../core/types.js'
import { diffFiles, splitLines, type FileChange, type FileDiff, type Hunk } from '../patch/index.js'

/** What gets one decision in a review: a hunk, or a rename, deletion or change of mode that has no hunk. */
export interface Piece {
  diff: FileDiff
  hunk?: Hunk
}

export function piecesOf(diffs: readonly FileDiff[]): Piece[] {
  return diffs.flatMap(diff => (diff.hunks.length > 0 ? diff.hunks.map(hunk => ({ diff, hunk })) : [{ diff }]))
}

/** The line of the new file where a piece first differs. */
export function firstChangedLine({ hunk }: Piece): number {
  if (!hunk) return 1
  const line = hunk.newStart + hunk.lines.findIndex(text => !text.startsWith(' '))
  return Math.max(1, Math.min(line, hunk.newStart + hunk.newLines - 1))
}

export function changedLines(files: readonly FileChange[]): number {
  return diffFiles(files).reduce((sum, diff) => sum + diff.added + diff.removed, 0)
}

/** The files with only some of their pieces. `keep` has an answer for each piece, in order. */
export function keepPieces(files: readonly FileChange[], keep: readonly boolean[]): FileChange[] {
  const pieces = piecesOf(diffFiles(files))
  const unwanted = pieces.filter((_, index) => !keep[index])
  return files.flatMap(file => {
    const owns = ({ diff }: Piece): boolean => diff.path === file.path || diff.oldPath === file.path
    const undone = unwanted.filter(owns)
    if (undone.length === pieces.filter(owns).length) return []
    if (undone.length === 0 || !file.after) return [file]
    const oldLines = splitLines(undone[0]?.diff.before?.text ?? '')
    let lines = splitLines(file.after.text)
    for (const { hunk } of undone.reverse()) {
      if (!hunk) continue
      const original = oldLines.slice(hunk.oldStart - 1, hunk.oldStart - 1 + hunk.oldLines)
      lines = lines.slice(0, hunk.newStart - 1).concat(original, lines.slice(hunk.newStart - 1 + hunk.newLines))
    }
    return [{ ...file, after: { ...file.after, text: lines.join('') } }]
  })
}

/**
 * One hash for each run of changed lines, blind to line numbers, context and spacing.
 * Pull request descriptions store these, so the recipe is a stored format and must not change.
 */
export function editsOf(files: readonly FileChange[]): string[] {
  const hashes = piecesOf(diffFiles(files, 0)).map(({ diff, hunk }) => {
    // Sorted, because a diff may slide a run along equal lines.
    const lines = hunk?.lines
      .map(line => line.replace(/\s+/g, ''))
      .filter(line => /^[+-]./.test(line))
      .sort()
    const edit = [diff.oldPath, diff.path, lines ?? diff.kind]
    return sha256(JSON.stringify(edit)).slice(0, 10)
  })
  return [...new Set(hashes)]
}

/** A lock file differs from night to night for one and the same upgrade, so it counts only in a change of nothing else. */
export function editsOfChange({ files, unread = [] }: Change): string[] {
  if (files.length > 0) return editsOf(files)
  return unread.map(({ path, after }) => sha256(`${path}\0${after?.text}`).slice(0, 10))
}

/**
 * Whether a change brings back refused edits, even split up or joined. `offered` is every edit now on offer.
 * A part of a refused change, or one with additions, is new only when a maintainer commented, as they may have asked for it.
 */
export function revives(
  edits: readonly string[],
  offered: ReadonlySet<string>,
  refusal: Pick<RefusedPull, 'changes' | 'comments'>,
): boolean {
  const refused = refusal.changes.map(change => change.edits).filter(list => list.length > 0)
  const within = (lists: string[][]): boolean => edits.every(edit => lists.some(list => list.includes(edit)))
  if (refusal.comments.length > 0) return within(refused.filter(list => list.every(edit => offered.has(edit))))
  return within(refused) || refused.some(list => list.every(edit => edits.includes(edit)))
}
