import { diffFiles, splitLines, type FileChange, type FileDiff, type Hunk } from '../patch/index.js'

/** What gets one verdict: a hunk, or a whole file operation that changes no line. */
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
