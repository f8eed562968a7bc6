import { linesOf, replacementsOf, type Replacement } from './replacements.js'
import type { FileChange, FileDiff, Hunk } from './types.js'

/** Computes what the changes really do. A change that leaves its file as it was has no diff. */
export function diffFiles(changes: readonly FileChange[], context = 3): FileDiff[] {
  const deleted = new Map(changes.filter(change => !change.after).map(change => [change.path, change]))
  const origins = new Map<FileChange, FileChange>()
  for (const change of changes) {
    const origin = change.renamedFrom === undefined || change.before ? undefined : deleted.get(change.renamedFrom)
    if (!origin || !change.after) continue
    origins.set(change, origin)
    deleted.delete(origin.path)
  }
  return changes.flatMap((change): FileDiff[] => {
    const { path, after } = change
    if (!after && !deleted.has(path)) return []
    const origin = origins.get(change)
    const { before, path: oldPath } = origin ?? change
    if (!origin && before?.text === after?.text && before?.executable === after?.executable) return []
    const kind = origin ? 'renamed' : !before ? 'added' : !after ? 'deleted' : 'modified'
    const edits = replacementsOf(before, after)
    const hunks = group(edits, context).map(members => toHunk(members, linesOf(before), context))
    const added = edits.reduce((sum, edit) => sum + edit.newEnd - edit.newStart, 0)
    const removed = edits.reduce((sum, edit) => sum + edit.end - edit.start, 0)
    return [{ path, oldPath, kind, before, after, hunks, added, removed }]
  })
}

function group(edits: readonly Replacement[], context: number): Replacement[][] {
  const groups: Replacement[][] = []
  for (const edit of edits) {
    const open = groups.at(-1)
    if (open && edit.start - open.at(-1)!.end <= 2 * context) open.push(edit)
    else groups.push([edit])
  }
  return groups
}

function toHunk(edits: readonly Replacement[], before: readonly string[], context: number): Hunk {
  const first = edits[0]!
  const last = edits.at(-1)!
  const start = Math.max(0, first.start - context)
  const end = Math.min(before.length, last.end + context)
  const lines: string[] = []
  const emit = (sign: string, texts: string[]): void => {
    for (const text of texts) {
      if (text.endsWith('\n')) lines.push(sign + text.slice(0, -1))
      else lines.push(sign + text, '\\ No newline at end of file')
    }
  }
  let position = start
  for (const edit of edits) {
    emit(' ', before.slice(position, edit.start))
    emit('-', before.slice(edit.start, edit.end))
    emit('+', edit.lines)
    position = edit.end
  }
  emit(' ', before.slice(position, end))
  const newStart = first.newStart - (first.start - start)
  const oldLines = end - start
  const newLines = last.newEnd + (end - last.end) - newStart
  // As in git, an empty side names the line before it.
  return {
    oldStart: oldLines === 0 ? start : start + 1,
    oldLines,
    newStart: newLines === 0 ? newStart : newStart + 1,
    newLines,
    lines,
  }
}
