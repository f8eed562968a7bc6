import { canMerge, mergeVersions, type MergeOptions } from './merge.js'
import { foldersAbove } from './paths.js'
import type { FileChange, TextFile } from './types.js'

type Edits = readonly (readonly FileChange[])[]

/** What several edits of the same files do together, or nothing when they overlap. */
export function combine(edits: Edits, options?: MergeOptions): FileChange[] | undefined {
  const combined = versionsByPath(edits)?.map(({ first, versions }) => {
    const { before, after } = first
    if (!before || !after || versions.length === 1) return first
    const text = mergeVersions(before, versions, options)
    const { executable } = versions.find(version => version.executable !== before.executable) ?? before
    return text === undefined ? undefined : { ...first, after: { ...after, text, executable } }
  })
  return combined?.every(file => file !== undefined) ? combined : undefined
}

/** Whether `combine` would fail, found without writing out any file. */
export function overlap(edits: Edits): boolean {
  return !versionsByPath(edits)?.every(({ first, versions }) => !first.before || canMerge(first.before, versions))
}

/** Nothing when the edits disagree on whether a file exists, on a new file's content, or on what is a folder. */
function versionsByPath(edits: Edits): { first: FileChange; versions: TextFile[] }[] | undefined {
  const byPath = new Map<string, { first: FileChange; versions: TextFile[] }>()
  for (const file of edits.flat()) {
    const known = byPath.get(file.path)
    if (!known) byPath.set(file.path, { first: file, versions: file.after ? [file.after] : [] })
    else if (known.first.before && known.first.after && file.after) known.versions.push(file.after)
    else if (!isSameFile(known.first.after, file.after)) return undefined
  }
  const isFile = (path: string): boolean => byPath.get(path)?.first.after !== undefined
  return [...byPath.keys()].some(path => isFile(path) && foldersAbove(path).some(isFile))
    ? undefined
    : [...byPath.values()]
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

/** The edit that takes this one back. */
export function reversed(edit: readonly FileChange[]): FileChange[] {
  return edit.map(({ path, before, after }) => ({ path, before: after, after: before }))
}

/** Whether two edits of the same files have the same result. */
export function isSameEdit(a: readonly FileChange[], b: readonly FileChange[]): boolean {
  return a === b || compose(reversed(a), b).length === 0
}
