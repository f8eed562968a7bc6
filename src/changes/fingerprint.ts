import { createHash } from 'node:crypto'
import type { RefusedPull } from '../core/types.js'
import { diffFiles, type FileChange } from '../patch/index.js'
import { piecesOf } from './hunks.js'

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
    return createHash('sha256').update(JSON.stringify(edit)).digest('hex').slice(0, 10)
  })
  return [...new Set(hashes)]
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
