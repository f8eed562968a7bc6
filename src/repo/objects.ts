// Reads git's objects directly. The working tree, its attributes and its filters have no say in what these return.
import { quotePath } from '../patch/index.js'
import { splitNul, type Git } from './git.js'

/** A file as a tree lists it. */
export interface TreeEntry {
  path: string
  mode: string
  id: string
}

/** A file that differs between two trees. It has no `old` if it was added, and no `new` if it was deleted. */
export interface ChangedEntry {
  old?: TreeEntry
  new?: TreeEntry
}

/**
 * Reads many blobs with one process. A missing one is left out. An id may be any name of one, and a name such as
 * `HEAD:path` follows symbolic links within that commit.
 */
export async function readBlobs(git: Git, ids: readonly string[]): Promise<Map<string, Buffer>> {
  const blobs = new Map<string, Buffer>()
  const wanted = [...new Set(ids)].filter(id => !id.includes('\n'))
  if (wanted.length === 0) return blobs
  const output = await git.bytes(['cat-file', '--batch', '--follow-symlinks'], { input: `${wanted.join('\n')}\n` })
  let offset = 0
  for (const id of wanted) {
    const start = output.indexOf('\n', offset) + 1
    const [, type, size] = /^(?:[0-9a-f]+ )?(\w+) (\d+)\n$/.exec(output.toString('latin1', offset, start)) ?? []
    if (type === 'blob') blobs.set(id, output.subarray(start, start + Number(size)))
    offset = type ? start + Number(size) + 1 : start
  }
  return blobs
}

export async function changedEntries(
  git: Git,
  from: string,
  to: string,
  { renames = false } = {},
): Promise<ChangedEntry[]> {
  const options = ['-r', '-z', '--raw', '--no-abbrev', '--ignore-submodules=none']
  const fields = splitNul(
    await git.text(['diff-tree', ...options, ...(renames ? ['--find-renames', '-l1000'] : ['--no-renames']), from, to]),
  )
  const pairs: ChangedEntry[] = []
  for (let index = 0; index < fields.length;) {
    const [oldMode = '', newMode = '', oldId = '', newId = '', status = ''] = fields[index++]!.slice(1).split(' ')
    const oldPath = fields[index++]!
    const newPath = status.startsWith('R') ? fields[index++]! : oldPath
    pairs.push({
      old: status === 'A' ? undefined : { path: oldPath, mode: oldMode, id: oldId },
      new: status === 'D' ? undefined : { path: newPath, mode: newMode, id: newId },
    })
  }
  return pairs
}

export async function changedPaths(git: Git, from: string, to: string): Promise<string[]> {
  const options = ['-r', '-z', '--name-only', '--no-renames', '--ignore-submodules=none']
  return splitNul(await git.text(['diff-tree', ...options, from, to, '--']))
}

/** The id that each of these files would have if it were stored as it is on disk. */
export async function idsOnDisk(git: Git, paths: readonly string[]): Promise<string[]> {
  const input = paths.map(path => `${quotePath(path)}\n`).join('')
  return input ? (await git.text(['hash-object', '--stdin-paths'], { input })).split('\n') : []
}
