import { posix } from 'node:path'
import type { Files, FoundFile, Policy } from '../core/ports.js'
import { decodeFile, MAX_FILE_BYTES, type TextFile, type Untouchable } from '../patch/index.js'
import { filesIn, type FileStore } from '../policy/files.js'
import { isCredentialsFile } from '../policy/index.js'
import { type Git, LINK } from './git.js'
import { listCommit, whyNotAFile } from './listing.js'
import { grepCounts, readBlobs } from './objects.js'

const MOST_LINKS = 4

/** The files of a commit, read from git's objects whatever is checked out. */
export async function commitFiles(git: Git, commit: string, policy: Policy): Promise<Files> {
  const listed = await listCommit(git, commit)
  const store: FileStore = {
    paths: [...listed].filter(([path, entry]) => !whyNotAFile(path, entry)).map(([path]) => path),
    count: texts => grepCounts(git, texts, commit),
    peek: () => undefined,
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

export function textFileOf(bytes: Uint8Array | undefined, mode: string): TextFile | Untouchable {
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
