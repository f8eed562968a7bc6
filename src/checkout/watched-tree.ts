// What git can say about one working tree around a command: the outermost repository's, or a submodule's.
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { fileAt, stampOf, statOf } from '../repo/disk.js'
import { gitOver, joinNul, splitNul, SUBMODULE, type Git } from '../repo/git.js'
import { listCommit } from '../repo/listing.js'
import { idsOnDisk } from '../repo/objects.js'
import { PrivateIndex } from '../repo/private-index.js'
import type { Worktree } from '../repo/submodules.js'

/** What differs from the last commit. */
export interface TreeStatus {
  /** Tracked or not. */
  dirty: string[]
  staged: string[]
  /** Ignored files, and the folders that git does not look into, with a final slash. */
  unlisted: string[]
}

/**
 * Works on a copy of the index as it was before the command, so a command that stages or commits hides nothing. All
 * paths are from the outermost root. It also works once the run is cancelled, whose effects must be undone too.
 */
export class WatchedTree {
  /** The user's own index is behind this one. */
  readonly git: Git
  tracked = new Set<string>()
  /** The commit that the index has for each submodule. */
  submodules = new Map<string, string>()
  private readonly index: PrivateIndex
  private copiedAt?: string

  /** `prefix` is the submodule's path and a slash, or empty. */
  constructor(
    private readonly worktree: Worktree,
    readonly prefix: string,
  ) {
    this.git = gitOver((args, options) => {
      // A command may have deleted a submodule's folder.
      mkdirSync(worktree.root, { recursive: true })
      return worktree.git.bytes(args, { ...options, outlastsCancel: true })
    })
    this.index = new PrivateIndex({ ...worktree, git: this.git })
  }

  /** Copies the user's index if it has changed, and has git look again at the files that it was told to pass over. */
  async refresh(): Promise<void> {
    if (this.copiedAt === this.indexStamp()) return
    this.copiedAt = this.indexStamp()
    this.index.copyUsers()
    const entries = await this.index.entries()
    const submodules = entries.filter(({ mode }) => mode === SUBMODULE)
    this.tracked = new Set(entries.map(({ path }) => this.prefix + path))
    this.submodules = new Map(submodules.map(({ path, id }) => [this.prefix + path, id]))
    await this.index.watchAgain(entries.filter(({ path, unwatched }) => unwatched && fileAt(this.worktree.root, path)))
  }

  async status({ ignored = false } = {}): Promise<TreeStatus> {
    const options = ['--porcelain', '-z', '--no-renames', '--untracked-files=all', '--ignore-submodules=all']
    const status: TreeStatus = { dirty: [], staged: [], unlisted: [] }
    for (const line of splitNul(await this.own(['status', ...options, `--ignored=${ignored ? 'matching' : 'no'}`]))) {
      const path = this.prefix + line.slice(3)
      status[line.startsWith('!') || path.endsWith('/') ? 'unlisted' : 'dirty'].push(path)
      if (/^\w/.test(line)) status.staged.push(path)
    }
    return status
  }

  /** Writes tracked files as the index has them, under their paths in `folder`. */
  async writeOut(paths: readonly string[], folder: string): Promise<void> {
    const input = joinNul(paths.map(path => this.local(path)))
    if (input)
      await this.own(['checkout-index', '--force', `--prefix=${folder}/${this.prefix}`, '-z', '--stdin'], input)
  }

  /** Of these paths, the ones that are on disk as the commit has them, or are missing from both. */
  async asIn(commit: string, paths: readonly string[]): Promise<Set<string>> {
    const listed = await listCommit(this.git, commit)
    const onDisk = (path: string): ReturnType<typeof fileAt> => fileAt(this.worktree.root, this.local(path))
    const files = paths.filter(path => onDisk(path)?.isFile())
    const ids = await idsOnDisk(
      this.git,
      files.map(path => this.local(path)),
    )
    return new Set([
      ...files.filter((path, at) => listed.get(this.local(path))?.id === ids[at]),
      ...paths.filter(path => !onDisk(path) && !listed.has(this.local(path))),
    ])
  }

  /** Gives the user's index its earlier entries for the paths that `covers` picks. */
  async unstage(covers: (path: string) => boolean): Promise<void> {
    if (this.indexStamp() === this.copiedAt) return
    const entries = (listing: string): Set<string> =>
      new Set(splitNul(listing).filter(entry => covers(this.prefix + entry.slice(entry.indexOf('\t') + 1))))
    const list = ['ls-files', '--stage', '-z']
    const [was, is] = [entries(await this.own(list)), entries(await this.git.text(list))]
    const removals = [...is].filter(entry => !was.has(entry)).map(entry => entry.replace(/^\d+/, '0'))
    const input = joinNul([...removals, ...[...was].filter(entry => !is.has(entry))])
    if (input) await this.git.text(['update-index', '-z', '--index-info'], { input })
  }

  /** The tracked files that are not as `tree` has them. */
  async differingFrom(tree: string): Promise<string[]> {
    const options = ['--name-only', '-z', '--no-renames', '--no-ext-diff', '--ignore-submodules=all']
    return splitNul(await this.own(['diff', ...options, tree, '--'])).map(path => this.prefix + path)
  }

  close(): void {
    this.index.close()
  }

  private local(path: string): string {
    return path.slice(this.prefix.length)
  }

  private own(args: readonly string[], input?: string): Promise<string> {
    // The index is ours, so git may note in it which files it has found unchanged.
    const env = { GIT_OPTIONAL_LOCKS: '1' }
    return this.index.git(args, { input, env, config: { 'diff.autoRefreshIndex': 'true' } })
  }

  private indexStamp(): string {
    return stampOf(statOf(join(this.worktree.gitDir, 'index')))
  }
}
