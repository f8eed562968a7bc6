import { mapConcurrent, type TextFile, type Untouchable } from '../patch/index.js'
import { quotePath } from '../patch/paths.js'
import { textFileOf } from './commit-files.js'
import { readEntry } from './disk.js'
import type { Listed } from './listing.js'
import type { Repository } from './repository.js'

const GIT_PROCESSES = 4

/** Files of the last commit as they are when checked out: from the disk where that is what it holds, else from git. */
export async function readCommitted(
  { git, root }: Repository,
  files: readonly (readonly [string, Listed])[],
): Promise<Map<string, TextFile | Untouchable>> {
  const onDisk = new Map(files.map(([path]) => [path, readEntry(root, path)]))
  const readable = files.map(([path]) => path).filter(path => 'text' in (onDisk.get(path) ?? {}))
  const input = readable.map(path => `${quotePath(path)}\n`).join('')
  const hashes = input ? (await git.text(['hash-object', '--stdin-paths'], { input })).split('\n') : []
  const idOnDisk = new Map(readable.map((path, index) => [path, hashes[index]]))

  const entries = new Map<string, TextFile | Untouchable>()
  await mapConcurrent(files, GIT_PROCESSES, async ([path, { id = '', mode }]) => {
    const executable = mode === '100755'
    const found = onDisk.get(path)
    if (found && 'refused' in found) return void entries.set(path, found)
    if (found && idOnDisk.get(path) === id) return void entries.set(path, { ...found, executable })
    entries.set(path, textFileOf(await git.bytes(['cat-file', '--filters', `--path=${path}`, id]), mode))
  })
  return entries
}
