import { accessSync, constants, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { UserError } from '../core/errors.js'
import type { Policy, StoredFile } from '../core/ports.js'
import { encodeFile, MAX_FILE_BYTES, unsafePath, type FileChange } from '../patch/index.js'
import { obstacleAbove, statOf } from './disk.js'
import { checkStored, filtersOf } from './filters.js'
import { joinNul, splitNul, SUBMODULE } from './git.js'
import { changedEntries, readBlobs, type TreeEntry } from './objects.js'
import { writeTree, type PrivateIndex } from './private-index.js'
import { listUncommitted, type Repository } from './repository.js'

const NOT_SPARSE = { 'core.sparseCheckout': 'false', 'index.sparse': 'false' }

// Each option overrides a setting that could make the patch one that `git apply` refuses.
const PATCH_OPTIONS = [
  '--binary',
  '--unified=3',
  '--no-ext-diff',
  '--no-textconv',
  '--ignore-submodules=none',
  '--submodule=short',
  '--src-prefix=a/',
  '--dst-prefix=b/',
]
const PATCH_CONFIG = { 'diff.suppressBlankEmpty': 'false', 'core.quotePath': 'true' }

/** Git trees, built through a private index. The user's index, branches and files are not touched. */
export class Trees {
  private start?: Promise<string>

  constructor(
    private readonly repository: Repository,
    private readonly from: 'worktree' | 'head',
  ) {}

  /** The tree that the run starts from. */
  base(): Promise<string> {
    return (this.start ??= this.from === 'head' ? headTree(this.repository) : workingTree(this.repository))
  }

  /**
   * The tree that results from these changes, with the checkout's line-ending rules and filters applied. It adds the
   * files from a scratch working tree. `git hash-object` would be shorter, but it does not look at the index,
   * so under `autocrlf` it rewrites every line of a file that was committed with CRLF.
   */
  async build(parent: string, files: readonly FileChange[]): Promise<string> {
    if (files.length === 0) return parent
    const unfiltered: FileChange[] = []
    const tree = await writeTree(this.repository, async index => {
      await startFrom(index, parent, files, file => !file.after)
      const moved = files.flatMap(({ path, after }) =>
        after?.submodule ? { path, mode: SUBMODULE, id: after.submodule } : [],
      )
      if (moved.length > 0) await setEntries(index, moved)
      const written = files.flatMap(({ after, ...file }) => (after && !after.submodule ? [{ ...file, after }] : []))
      for (const { path, after } of written) {
        mkdirSync(dirname(join(index.folder, path)), { recursive: true })
        writeFileSync(join(index.folder, path), encodeFile(after))
      }
      const scratch = {
        env: { GIT_DIR: this.repository.gitDir, GIT_WORK_TREE: index.folder },
        config: { ...NOT_SPARSE, 'core.fileMode': 'false' },
      }
      const filtered = await filtersOf(
        index.git,
        written.map(file => file.path),
        ['--cached'],
      )
      const byFlag = new Map<string, string[]>()
      for (const { path, before, after } of written) {
        if (filtered.has(path)) {
          // A filter's command may be a script in the project, so it runs in the real working tree.
          const id = await index.git(['hash-object', '-w', '--stdin', `--path=${path}`], { input: encodeFile(after) })
          await setEntries(index, [{ path, id: id.trim(), mode: after.executable ? '100755' : '100644' }])
          continue
        }
        unfiltered.push({ path, before, after })
        // A mode that the change does not touch stays as git has it, whatever the file system says.
        const chmod = after.executable ? '--chmod=+x' : '--chmod=-x'
        const flag = after.executable === (before?.executable ?? false) ? '--add' : chmod
        if (!byFlag.get(flag)?.push(path)) byFlag.set(flag, [path])
      }
      for (const [flag, paths] of byFlag) await index.update(['--add', '--replace', flag], paths, scratch)
    })
    await checkStored(this.repository.git, tree, unfiltered)
    return tree
  }

  /** The tree that results from storing these exact bytes. Runs no filter. */
  async rebuild(parent: string, files: readonly StoredFile[]): Promise<string> {
    return writeTree(this.repository, async index => {
      await startFrom(index, parent, files, file => !file.content)
      const kept = files.filter(file => file.content)
      const copies = kept.map(({ content }, position) => {
        const copy = join(index.folder, String(position))
        writeFileSync(copy, content ?? '')
        return copy
      })
      const hashed = await index.git(['hash-object', '-w', '--no-filters', '--stdin-paths'], {
        input: copies.join('\n'),
      })
      const ids = hashed.split('\n')
      const entries = kept.map((file, position) => ({
        ...file,
        id: file.mode === SUBMODULE ? Buffer.from(file.content!).toString() : (ids[position] ?? ''),
      }))
      await setEntries(index, entries)
    })
  }

  async difference(parent: string, tree: string): Promise<StoredFile[]> {
    const entries = (await changedEntries(this.repository.git, parent, tree)).map(entry => {
      const { path, mode } = (entry.new ?? entry.old)!
      if (mode === '100644' || mode === '100755') return { path, mode, id: entry.new?.id } as const
      if (entry.old?.mode === SUBMODULE && entry.new?.mode === SUBMODULE)
        return { path, mode: SUBMODULE, id: entry.new.id } as const
      throw new UserError(`${path} is a link, which cannot change, or a submodule that is added or removed.`)
    })
    const ids = entries.flatMap(({ mode, id }) => (id && mode !== SUBMODULE ? id : []))
    const blobs = await readBlobs(this.repository.git, ids)
    return entries.map(({ path, mode, id }) => {
      const content = id ? (mode === SUBMODULE ? Buffer.from(id) : blobs.get(id)) : null
      if (content === undefined)
        throw new UserError(`The content of ${path} is missing from the repository. Fetch it again.`)
      return { path, mode, content }
    })
  }

  patch(parent: string, tree: string): Promise<Uint8Array> {
    this.repository.savedTree = tree
    const args = ['diff-tree', '-r', '--patch', '--find-renames', ...PATCH_OPTIONS, parent, tree]
    return this.repository.git.bytes(args, { config: PATCH_CONFIG })
  }
}

async function headTree({ git, head }: Repository): Promise<string> {
  return (await git.text(head ? ['rev-parse', `${head}^{tree}`] : ['mktree'])).trim()
}

async function workingTree(repository: Repository): Promise<string> {
  const { root, git } = repository
  const [{ tracked, untracked }, unwatched] = await Promise.all([listUncommitted(git), listUnwatched(repository)])
  if (tracked.length + untracked.length + unwatched.length === 0) return headTree(repository)
  const gone: string[] = []
  const present: string[] = []
  for (const path of [...tracked, ...unwatched]) {
    if (obstacleAbove(root, path) || !isFileOrLink(join(root, path))) gone.push(path)
    else if (isReadable(join(root, path))) present.push(path)
  }
  // What is left out could not be edited anyway, and would stop git or swell the repository.
  const fresh = untracked.filter(path => {
    const file = join(root, path)
    return isFileOrLink(file) && isReadable(file) && (statOf(file)?.size ?? 0) <= MAX_FILE_BYTES
  })
  return writeTree(repository, async index => {
    index.copyUsers()
    await index.watchAgain(unwatched.map(path => ({ path, unwatched: true })))
    await index.update(['--force-remove'], gone)
    await index.update(['--add', '--remove', '--replace'], [...present, ...fresh])
  })
}

/** Files on disk that git was told not to look at. Their local lines belong to the base, or they would read as ours. */
async function listUnwatched({ root, git }: Repository): Promise<string[]> {
  const marked = splitNul(await git.text(['ls-files', '-z', '-v'])).filter(line => /^[Sa-z]/.test(line))
  return marked.map(line => line.slice(2)).filter(path => isFileOrLink(join(root, path)))
}

function isFileOrLink(file: string): boolean {
  const stats = statOf(file)
  return stats !== undefined && (stats.isFile() || stats.isSymbolicLink())
}

function isReadable(file: string): boolean {
  try {
    if (!statOf(file)?.isSymbolicLink()) accessSync(file, constants.R_OK)
    return true
  } catch {
    return false
  }
}

async function setEntries(index: PrivateIndex, entries: readonly TreeEntry[]): Promise<void> {
  const input = joinNul(entries.map(({ mode, id, path }) => `${mode} ${id}\t${path}`))
  await index.git(['update-index', '-z', '--index-info'], { input, config: NOT_SPARSE })
}

/** Fills the index with the tree `parent`, less the files that are deleted. */
async function startFrom<File extends { path: string }>(
  index: PrivateIndex,
  parent: string,
  files: readonly File[],
  isDeleted: (file: File) => boolean,
): Promise<void> {
  for (const { path } of files) {
    const why = unsafePath(path)
    if (why) throw new UserError(`${JSON.stringify(path)} ${why}, so it cannot be stored.`)
  }
  await index.git(['read-tree', parent], { config: NOT_SPARSE })
  const deleted = files.filter(isDeleted).map(({ path }) => path)
  await index.update(['--force-remove'], deleted, { config: NOT_SPARSE })
}

/**
 * The tree that committing everything would give, or nothing when that is `head`'s own. It leaves out the work on a file
 * that a `.gptignore` on disk hides, since the rule may be as new as the file.
 */
export async function uncommittedTree(
  repository: Repository,
  head: string,
  whyExcluded: Policy['whyExcluded'],
): Promise<string | undefined> {
  const { git } = repository
  const uncommitted = Object.values(await listUncommitted(git)).flat()
  if (uncommitted.length === 0) return undefined

  // The working tree also differs in the files that git was told not to watch, which no commit would take.
  const wanted = new Set(uncommitted.filter(path => !whyExcluded(path)))
  const entries = (await changedEntries(git, head, await workingTree(repository)))
    .map(entry => entry.new ?? { ...entry.old!, mode: '0' })
    .filter(({ path }) => wanted.has(path))
  if (entries.length === 0) return undefined
  return writeTree(repository, async index => {
    await index.git(['read-tree', head], { config: NOT_SPARSE })
    await setEntries(index, entries)
  })
}
