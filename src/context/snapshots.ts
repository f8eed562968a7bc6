import type { Policy } from '../core/ports.js'
import { glimpseOf, holdsPrivateKey, type SearchableSnapshot } from '../policy/files.js'
import { type FileChange, memorySource } from '../patch/index.js'

/** Files that are not on disk, by their paths. */
export function memorySnapshot(files: Record<string, string>, policy: Policy): SearchableSnapshot {
  const texts = new Map(Object.entries(files))
  const source = memorySource(files)
  const whyHidden = (path: string): string | undefined =>
    policy.whyHidden(path) ?? (holdsPrivateKey(texts.get(path) ?? '') ? 'holds a private key' : undefined)
  return {
    prefix: '',
    policy,
    paths: async () => [...texts.keys()].filter(path => !whyHidden(path)).sort(),
    glimpse: path => glimpseOf(texts.get(path) ?? ''),
    async read(paths) {
      const entries = await source.read(paths)
      for (const path of paths) {
        const refused = whyHidden(path)
        if (refused) entries.set(path, { refused })
      }
      return entries
    },
  }
}

/** The snapshot as it is after these changes. */
export function overlay(snapshot: SearchableSnapshot, files: readonly FileChange[]): SearchableSnapshot {
  const changed = new Map(files.map(file => [file.path, file.after]))
  return {
    prefix: snapshot.prefix,
    policy: snapshot.policy,
    async paths() {
      const untouched = (await snapshot.paths()).filter(path => !changed.has(path))
      return [...untouched, ...[...changed.keys()].filter(path => changed.get(path))].sort()
    },
    glimpse: path => (changed.has(path) ? glimpseOf(changed.get(path)?.text ?? '') : snapshot.glimpse(path)),
    async read(paths) {
      const entries = await snapshot.read(paths.filter(path => !changed.has(path)))
      for (const path of paths) {
        const after = changed.get(path)
        if (after) entries.set(path, after)
      }
      return entries
    },
  }
}
