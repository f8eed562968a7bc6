import { join } from 'node:path'
import { Fault } from '../core/errors.js'
import { ignorePathsAbove, type IgnoreFile } from '../policy/ignore-files.js'
import { createPolicy } from '../policy/index.js'
import type { Policy } from '../core/ports.js'
import { glimpseOf, holdsPrivateKey, type SearchableSnapshot } from '../policy/files.js'
import type { Settings } from '../settings/settings.js'
import { foldersAbove, unsafePath, type TextFile, type Untouchable } from '../patch/index.js'
import { readCommitted } from './committed.js'
import { readEntry, statOf } from './disk.js'
import { filtersOf } from './filters.js'
import { splitNul, SUBMODULE } from './git.js'
import { createGlimpser } from './glimpse.js'
import { ignoreFilesIn, ignoreFilesOnDisk } from './ignore-files.js'
import { type Listed, listHead, listWorktree, SPARSE, whyNotAFile } from './listing.js'
import type { Repository } from './repository.js'

interface SnapshotOptions {
  /** `head` knows nothing of uncommitted changes and untracked files. */
  from: 'worktree' | 'head'
  settings: Pick<Settings, 'paths' | 'exclude' | 'protectedPaths'>
}

type Entry = TextFile | Untouchable | undefined

/** Lists the files now, and reads each when it is first needed. From then on it stays as it was read. */
export async function openSnapshot(
  repository: Repository,
  { from, settings }: SnapshotOptions,
): Promise<{ snapshot: SearchableSnapshot; policy: Policy }> {
  const { root, prefix } = repository
  const [worktree, head] = await Promise.all([listWorktree(repository), from === 'head' ? listHead(repository) : null])
  const listed = head ?? worktree
  const policy = createPolicy({ ...settings, prefix, ignoreFiles: await readIgnoreFiles(repository, worktree, head) })
  const whyAbsent = (path: string, entry: Listed): string | undefined =>
    whyNotAFile(path, entry) ??
    (worktree.get(path)?.mode === SPARSE && !statOf(join(root, path)) ? 'is not checked out' : undefined)
  const paths: string[] = []
  for (const [path, entry] of listed) if (!whyAbsent(path, entry) && !policy.whyHidden(path)) paths.push(path)
  const allHidden = paths.length === 0 && policy.whyHidden(`${prefix}any-file`)
  if (allHidden)
    throw new Fault(`Every file in ${join(root, prefix)} ${allHidden}. Remove the rule that matches them all.`)

  const entries = new Map<string, Entry>()
  async function load(unread: readonly string[]): Promise<void> {
    const allowed: string[] = []
    for (const path of unread) {
      const entry = listed.get(path)
      const refused = unsafePath(path) ?? policy.whyHidden(path) ?? (entry ? whyAbsent(path, entry) : inSubmodule(path))
      if (refused) keep(path, { refused })
      else allowed.push(path)
    }
    // A push runs no hook, so it would carry the pointer to a file in LFS and not its content.
    const filters = head && (await filtersOf(repository.git.text, allowed))
    const committed: [string, Listed][] = []
    const unlisted: string[] = []
    for (const path of allowed) {
      const entry = listed.get(path)
      if (filters?.get(path) === 'lfs') keep(path, { refused: 'is stored in Git LFS' })
      else if (!entry) unlisted.push(path)
      else if (head) committed.push([path, entry])
      else keep(path, readEntry(root, path))
    }
    for (const [path, entry] of await readCommitted(repository, committed)) keep(path, entry)
    for (const [path, entry] of await readUnlisted(repository, unlisted, head ? worktree : undefined)) keep(path, entry)
  }
  function keep(path: string, entry: Entry): void {
    const secret = entry && 'text' in entry && holdsPrivateKey(entry.text)
    if (!entries.has(path)) entries.set(path, secret ? { refused: 'holds a private key' } : entry)
  }
  /** A submodule that is not checked out looks like an empty folder on disk. */
  function inSubmodule(path: string): string | undefined {
    const above = foldersAbove(path).find(folder => listed.get(folder)?.mode === SUBMODULE)
    return above && `is inside the submodule ${above}`
  }

  const glimpseOnDisk = createGlimpser(root)
  const snapshot: SearchableSnapshot = {
    prefix,
    policy,
    paths: async () => paths,
    async read(wanted) {
      await load([...new Set(wanted)].filter(path => !entries.has(path)))
      return new Map(wanted.flatMap(path => (entries.get(path) ? [[path, entries.get(path) as TextFile]] : [])))
    },
    glimpse(path) {
      const entry = entries.get(path)
      if (entry) return 'text' in entry ? glimpseOf(entry.text) : undefined
      // A committed file that is gone from the disk can still be found by its path.
      return glimpseOnDisk(path) ?? (head ? glimpseOf('') : undefined)
    },
  }
  return { snapshot, policy }
}

/** Paths that the listing does not have. One may be created unless something is in the way or git would ignore it. */
async function readUnlisted(
  { git, root }: Repository,
  paths: readonly string[],
  uncommitted?: ReadonlyMap<string, Listed>,
): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>()
  for (const path of paths) {
    const found = readEntry(root, path)
    const inTheWay = found && 'text' in found
    const refused = 'is ignored, or appeared during the run'
    entries.set(path, inTheWay ? (uncommitted?.has(path) ? undefined : { refused }) : found)
  }
  // Only git knows `.git/info/exclude` and the user's own ignore file. This command takes no literal pathspecs.
  const input = paths.flatMap(path => (entries.get(path) ? [] : [`./${path}\0`])).join('')
  const options = { input, env: { GIT_LITERAL_PATHSPECS: '0' }, allowExit: [1] }
  const ignored = input ? splitNul(await git.text(['check-ignore', '-z', '--stdin', '--no-index'], options)) : []
  for (const path of ignored) entries.set(path.slice(2), { refused: 'is ignored by git' })
  return entries
}

/** Rules on disk hide files from a committed snapshot too, but cannot bring back what the commit's rules hide. */
async function readIgnoreFiles(
  { git, root, prefix, head: commit }: Repository,
  worktree: ReadonlyMap<string, Listed>,
  head: ReadonlyMap<string, Listed> | null,
): Promise<IgnoreFile[]> {
  const onDisk = ignoreFilesOnDisk(root, [...ignorePathsAbove(prefix), ...worktree.keys()])
  if (!head || !commit) return onDisk
  const committed = [...head].filter(([path, entry]) => !whyNotAFile(path, entry)).map(([path]) => path)
  return [...onDisk, ...(await ignoreFilesIn(git, commit, committed))]
}
