import type { Change } from '../core/types.js'
import { mergeTexts, type FileChange, type TextFile } from '../patch/index.js'

type MergeOptions = Parameters<typeof mergeTexts>[3]

/** What several edits of the same snapshot do together, or nothing when they overlap. */
export function combine(edits: readonly (readonly FileChange[])[], options?: MergeOptions): FileChange[] | undefined {
  const byPath = new Map<string, FileChange>()
  for (const file of edits.flat()) {
    const earlier = byPath.get(file.path)
    const merged = earlier ? mergeFile(earlier, file, options) : file
    if (!merged) return undefined
    byPath.set(file.path, merged)
  }
  const paths = [...byPath.values()].filter(file => file.after).map(file => file.path)
  const fileAndFolder = paths.some(path => paths.some(other => other.startsWith(`${path}/`)))
  return fileAndFolder ? undefined : [...byPath.values()]
}

function mergeFile(ours: FileChange, theirs: FileChange, options: MergeOptions): FileChange | undefined {
  if (isSameFile(ours.after, theirs.after)) return ours
  const { before } = ours
  if (!before || !ours.after || !theirs.after) return undefined
  const text = mergeTexts(before.text, ours.after.text, theirs.after.text, options)
  if (text === undefined) return undefined
  const executable = ours.after.executable === before.executable ? theirs.after.executable : ours.after.executable
  return { ...ours, after: { ...ours.after, text, executable } }
}

/** One edit followed by another that was made on its result. */
export function compose(first: readonly FileChange[], second: readonly FileChange[]): FileChange[] {
  const earlier = new Map(first.map(file => [file.path, file]))
  const byPath = new Map(earlier)
  for (const file of second) {
    const start = earlier.get(file.path) ?? file
    const origin = file.renamedFrom && (earlier.get(file.renamedFrom)?.renamedFrom ?? file.renamedFrom)
    byPath.set(file.path, {
      path: file.path,
      before: start.before,
      after: file.after,
      renamedFrom: origin ?? start.renamedFrom,
    })
  }
  const files = [...byPath.values()].filter(file => !isSameFile(file.before, file.after))
  const deleted = new Set(files.filter(file => !file.after).map(file => file.path))
  return files.map(({ renamedFrom, ...file }) =>
    renamedFrom && !file.before && deleted.has(renamedFrom) ? { ...file, renamedFrom } : file,
  )
}

export function isSameFile(a: TextFile | undefined, b: TextFile | undefined): boolean {
  return a?.text === b?.text && a?.executable === b?.executable && a?.encoding === b?.encoding
}

export function touchesAny({ files }: Change, paths: readonly string[]): boolean {
  return files.some(file => paths.includes(file.path))
}

/** Changes that can only ship together, as one. It keeps the first one's id. */
export function fuse([first, ...others]: readonly [Change, ...Change[]], files: FileChange[]): Change {
  const all = [first, ...others]
  const distinct = (texts: string[]): string[] => [...new Set(texts.filter(Boolean))]
  return {
    ...first,
    summary: distinct(all.map(change => change.summary)).join('; '),
    why: distinct(all.map(change => change.why)).join('\n\n'),
    files,
    placements: all.flatMap(change => change.placements),
    verdicts: all.flatMap(change => change.verdicts),
    reworks: Math.max(...all.map(change => change.reworks)),
    repairs: all.flatMap(change => change.repairs),
  }
}
