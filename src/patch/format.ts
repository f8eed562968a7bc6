import { quotePath } from './paths.js'
import type { Failure, FileDiff, Hunk, TextFile } from './types.js'

/** A hunk with its `@@` line, and no final newline. */
export function formatHunk(hunk: Hunk): string {
  const range = (start: number, count: number): string => (count === 1 ? `${start}` : `${start},${count}`)
  const header = `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`
  return [header, ...hunk.lines].join('\n')
}

/** A patch in git's format. */
export function formatPatch(diffs: readonly FileDiff[]): string {
  return diffs.map(diff => `${[...gitHeader(diff), ...textBody(diff)].join('\n')}\n`).join('')
}

export function describeFailure({ path, reason, hunk, nearest }: Failure): string {
  const parts = [path === '' ? reason : `${path}: ${reason}`]
  if (hunk) parts.push(`The hunk:\n${hunk}`)
  if (nearest) parts.push(`The nearest lines of the file:\n${nearest}`)
  return parts.join('\n')
}

function gitHeader({ path, oldPath, kind, before, after }: FileDiff): string[] {
  const mode = (file: TextFile): string => (file.submodule ? '160000' : file.executable ? '100755' : '100644')
  const lines = [`diff --git ${quotePath(`a/${oldPath}`)} ${quotePath(`b/${path}`)}`]
  if (!before && after) lines.push(`new file mode ${mode(after)}`)
  if (before && !after) lines.push(`deleted file mode ${mode(before)}`)
  if (before && after && before.executable !== after.executable) {
    lines.push(`old mode ${mode(before)}`, `new mode ${mode(after)}`)
  }
  if (kind === 'renamed') lines.push(`rename from ${quotePath(oldPath)}`, `rename to ${quotePath(path)}`)
  return lines
}

function textBody({ path, oldPath, before, after, hunks }: FileDiff): string[] {
  if (hunks.length === 0) return []
  // The tab tells a reader where a name with spaces ends.
  const name = (text: string): string => quotePath(text) + (text.includes(' ') ? '\t' : '')
  return [
    `--- ${before ? name(`a/${oldPath}`) : '/dev/null'}`,
    `+++ ${after ? name(`b/${path}`) : '/dev/null'}`,
    ...hunks.map(formatHunk),
  ]
}
