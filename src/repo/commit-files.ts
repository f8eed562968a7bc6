import { posix } from 'node:path'
import type { Files, FoundFile, Policy } from '../core/ports.js'
import { decodeFile, mapConcurrent, MAX_FILE_BYTES, type TextFile, type Untouchable } from '../patch/index.js'
import { filesIn, type FileStore } from '../policy/files.js'
import { isCredentialsFile } from '../policy/index.js'
import { readEntry } from './disk.js'
import { LINK, type Git } from './git.js'
import { grepIn } from './grep.js'
import { listCommit, whyNotAFile, type Listed } from './listing.js'
import { idsOnDisk, readBlobs } from './objects.js'
import type { Repository } from './repository.js'

const MOST_LINKS = 4

/** The files of a commit, read from git's objects whatever is checked out. */
export async function commitFiles(git: Git, commit: string, policy: Policy): Promise<Files> {
  const listed = await listCommit(git, commit)
  const store: FileStore = {
    paths: [...listed].filter(([path, entry]) => !whyNotAFile(path, entry)).map(([path]) => path),
    peek: () => undefined,
    find: grepIn(git, { commit }),
    async read(paths) {
      const found = paths.flatMap(path => (listed.has(path) ? [{ path, ...listed.get(path)! }] : []))
      const blobs = await readBlobs(
        git,
        found.flatMap(entry => (whyNotAFile(entry.path, entry) ? [] : entry.id!)),
      )
      const entryOf = (entry: (typeof found)[number]): TextFile | Untouchable => {
        const refused = whyNotAFile(entry.path, entry)
        return refused ? { refused } : textFileOf(blobs.get(entry.id!), entry.mode)
      }
      return new Map(found.map(entry => [entry.path, entryOf(entry)]))
    },
  }
  return filesIn(store, policy)
}

function textFileOf(bytes: Uint8Array | undefined, mode: string): TextFile | Untouchable {
  const decoded = bytes && bytes.length <= MAX_FILE_BYTES ? decodeFile(bytes) : undefined
  return decoded ? { ...decoded, executable: mode === '100755' } : { refused: 'is binary or too large' }
}

/** A file of guidance in a commit. `AGENTS.md` is often a link, which is followed within the commit. */
export async function readGuidanceAt(git: Git, commit: string, start: string): Promise<FoundFile | undefined> {
  let path = start
  for (let links = 0; links <= MOST_LINKS && !isCredentialsFile(path); links++) {
    const [, mode, id] = /^(\d+) blob (\w+)\t/.exec(await git.text(['ls-tree', commit, '--', path])) ?? []
    const bytes = id && (await readBlobs(git, [id])).get(id)
    if (!bytes) break
    if (mode !== LINK) return { path, bytes }
    path = posix.join(posix.dirname(path), bytes.toString())
    if (path.startsWith('..')) break
  }
  return undefined
}

const GIT_PROCESSES = 4

/** Files of the last commit as they are when checked out: from the disk where that is what it holds, else from git. */
export async function readCommitted(
  { git, root }: Repository,
  files: readonly (readonly [string, Listed])[],
): Promise<Map<string, TextFile | Untouchable>> {
  const onDisk = new Map(files.map(([path]) => [path, readEntry(root, path)]))
  const readable = files.map(([path]) => path).filter(path => 'text' in (onDisk.get(path) ?? {}))
  const hashes = await idsOnDisk(git, readable)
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
