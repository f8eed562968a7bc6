import { join } from 'node:path'
import { UserError } from '../core/errors.js'
import type { Files, Policy } from '../core/ports.js'
import { foldersAbove, type TextFile, type Untouchable } from '../patch/index.js'
import { filesIn, startOfText, textOf, type FileStore } from '../policy/files.js'
import { ignorePathsAbove, type IgnoreFile } from '../policy/ignore-files.js'
import { createPolicy, type Scope } from '../policy/index.js'
import type { Settings } from '../settings/settings.js'
import { readCommitted } from './commit-files.js'
import { createPeek, readEntry, statOf } from './disk.js'
import { conceals, filtersOf } from './filters.js'
import { splitNul, SUBMODULE } from './git.js'
import { grepIn } from './grep.js'
import {
  ignoreFilesIn,
  ignoreFilesOnDisk,
  listCommit,
  listWorktree,
  SPARSE,
  UNTRACKED,
  whyNotAFile,
  type Listed,
  type Listing,
} from './listing.js'
import type { Repository } from './repository.js'

interface FilesOptions {
  /** `head` knows nothing of uncommitted changes and untracked files. */
  from: 'worktree' | 'head'
  settings: Pick<Settings, 'paths' | 'exclude' | 'protectedPaths'>
  /** A commit whose ignore files count, in place of the checkout's. */
  rulesFrom?: string
  /** What is hidden besides, such as a hidden folder under the name that a pull request gives it. */
  alsoHidden?: Scope['alsoHidden']
}

type Entry = TextFile | Untouchable | undefined

/** The files of the checkout, as they are on disk or in its last commit. */
export async function openFiles(
  repository: Repository,
  { from, settings, rulesFrom, alsoHidden }: FilesOptions,
): Promise<Files> {
  const { root, prefix } = repository
  const [worktree, head] = await Promise.all([
    listWorktree(repository),
    from === 'head' ? listCommit(repository.git, repository.head) : null,
  ])
  const ignoreFiles = rulesFrom
    ? await ignoreFilesIn(repository.git, rulesFrom, [...(await listCommit(repository.git, rulesFrom)).keys()])
    : await readIgnoreFiles(repository, worktree, head)
  const policy = createPolicy({ ...settings, prefix, ignoreFiles, alsoHidden })
  const files = filesIn(checkoutStore(repository, worktree, head), policy, prefix)
  const allHidden = (await files.paths()).length === 0 && policy.whyHidden(`${prefix}any-file`)
  if (!allHidden) return files
  throw new UserError(`Every file in ${join(root, prefix)} ${allHidden}. Remove the rule that matches them all.`)
}

function checkoutStore(repository: Repository, worktree: Listing, head: Listing | null): FileStore {
  const { root, git, prefix } = repository
  const listed = head ?? worktree
  const peek = createPeek(root)

  function whyAbsent(path: string): string | undefined {
    const entry = listed.get(path)
    if (!entry) {
      // A submodule that is not checked out looks like an empty folder on disk.
      const above = foldersAbove(path).find(folder => listed.get(folder)?.mode === SUBMODULE)
      return above && `is inside the submodule ${above}`
    }
    const sparse = worktree.get(path)?.mode === SPARSE && !statOf(join(root, path))
    return whyNotAFile(path, entry) ?? (sparse ? 'is not checked out' : undefined)
  }

  async function whyFiltered(path: string, filter: string | undefined): Promise<string | undefined> {
    if (filter === undefined) return undefined
    // A push runs no hook, so it would carry the pointer to a file in LFS and not its content.
    if (filter === 'lfs') return head ? 'is stored in Git LFS' : undefined
    const concealed = await conceals(git, filter, path, textOf(readEntry(root, path)))
    return concealed ? `has text that the git filter "${filter}" keeps out of the repository` : undefined
  }

  async function read(paths: readonly string[]): Promise<Map<string, TextFile | Untouchable>> {
    const entries: [string, Entry][] = []
    const filters = await filtersOf(
      git.text,
      paths.filter(path => !whyAbsent(path)),
    )
    const committed: [string, Listed][] = []
    const unlisted: string[] = []
    for (const path of paths) {
      const entry = listed.get(path)
      const refused = whyAbsent(path) ?? (await whyFiltered(path, filters.get(path)))
      if (refused) entries.push([path, { refused }])
      else if (!entry) unlisted.push(path)
      else if (head) committed.push([path, entry])
      else entries.push([path, readEntry(root, path)])
    }
    const others = [
      await readCommitted(repository, committed),
      await readUnlisted(repository, unlisted, head && worktree),
    ]
    return new Map(
      [entries, ...others].flatMap(list => [...list]).flatMap(([path, entry]) => (entry ? [[path, entry]] : [])),
    )
  }

  const grep = grepIn(git, {
    prefix,
    commit: head ? repository.head : undefined,
    untracked: [...worktree.values()].some(({ mode }) => mode === UNTRACKED),
  })
  const withheld = new Map<string, boolean>()

  /** Even the number of hits in a filtered file would let its text be guessed, a letter at a time. */
  const find: typeof grep = async texts => {
    const hits = await grep(texts)
    const fresh = [...new Set(hits.map(({ path }) => path))].filter(path => !withheld.has(path))
    const filters = await filtersOf(git.text, fresh)
    for (const path of fresh) withheld.set(path, (await whyFiltered(path, filters.get(path))) !== undefined)
    return hits.filter(({ path }) => !withheld.get(path))
  }

  return {
    paths: [...listed.keys()].filter(path => !whyAbsent(path)),
    read,
    find,
    // A committed file that is gone from the disk can still be found by its path.
    peek: path => peek(path) ?? (head ? startOfText('') : undefined),
  }
}

/** Paths that the listing does not have. One may be created unless something is in the way or git would ignore it. */
async function readUnlisted(
  { git, root }: Repository,
  paths: readonly string[],
  uncommitted: Listing | null,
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

/** Rules on disk hide files of the last commit too, but cannot bring back what the commit's rules hide. */
async function readIgnoreFiles(
  { git, root, prefix, head: commit }: Repository,
  worktree: Listing,
  head: Listing | null,
): Promise<IgnoreFile[]> {
  const onDisk = ignoreFilesOnDisk(root, [...ignorePathsAbove(prefix), ...worktree.keys()])
  if (!head || !commit) return onDisk
  return [...onDisk, ...(await ignoreFilesIn(git, commit, [...head.keys()]))]
}

/** Says why the `.gptignore` files in the working tree hide a path, if they do. */
export async function gptignoreOnDisk(repository: Repository): Promise<Policy['whyExcluded']> {
  const rules = ignoreFilesOnDisk(repository.root, [...(await listWorktree({ ...repository, prefix: '' })).keys()])
  return createPolicy({ prefix: '', ignoreFiles: rules.filter(({ name }) => name === '.gptignore') }).whyExcluded
}
