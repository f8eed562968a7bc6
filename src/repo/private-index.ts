import { copyFileSync, mkdtempSync, rmSync, statSync, utimesSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { joinNul, splitNul, type GitOptions } from './git.js'
import type { TreeEntry } from './objects.js'
import type { Repository } from './repository.js'

const CONFIG = {
  // A split index would put its shared half in the user's git folder.
  'core.splitIndex': 'false',
  'core.untrackedCache': 'false',
  // This refuses a conversion that git could not undo. The user's own commit is the place for that.
  'core.safecrlf': 'false',
}

type IndexOptions = Omit<GitOptions, 'config'> & { config?: Record<string, string> }

/** An index of our own, which exists for one piece of work. */
export class PrivateIndex {
  readonly scratch = mkdtempSync(join(tmpdir(), 'reflectdiff-index-'))
  /** An empty folder that goes with the index. */
  readonly folder = mkdtempSync(join(this.scratch, 'files-'))
  private readonly file = join(this.scratch, 'index')

  constructor(private readonly repository: Pick<Repository, 'git' | 'gitDir'>) {}

  readonly git = (args: readonly string[], { env, config, ...options }: IndexOptions = {}): Promise<string> =>
    this.repository.git.text(args, {
      ...options,
      env: { ...env, GIT_INDEX_FILE: this.file },
      config: { ...CONFIG, ...config },
    })

  /** Starts from the user's index, whose file times spare git from reading every file. */
  copyUsers(): void {
    const users = join(this.repository.gitDir, 'index')
    const stats = statSync(users, { throwIfNoEntry: false })
    if (!stats) return
    copyFileSync(users, this.file)
    // git reads again any file that is not older than the index. A fresh time would hide an edit made just after it.
    const seconds = Math.floor(stats.mtimeMs / 1000)
    utimesSync(this.file, seconds, seconds)
  }

  /** Runs `git update-index` on these paths, if there are any. */
  async update(flags: readonly string[], paths: readonly string[], options?: IndexOptions): Promise<void> {
    if (paths.length > 0)
      await this.git(['update-index', ...flags, '-z', '--stdin'], { ...options, input: joinNul(paths) })
  }

  /** `unwatched` marks a file that git was told not to look at, or that a sparse checkout leaves out. */
  async entries(): Promise<(TreeEntry & { unwatched: boolean })[]> {
    return splitNul(await this.git(['ls-files', '-v', '--stage', '-z'])).map(line => {
      const [tag, mode, id] = line.split(' ', 3) as [string, string, string]
      return { mode, id, path: line.slice(line.indexOf('\t') + 1), unwatched: /[Sa-z]/.test(tag) }
    })
  }

  /** Has git look at the unwatched ones among these entries again. */
  async watchAgain(entries: readonly { path: string; unwatched: boolean }[]): Promise<void> {
    const paths = entries.flatMap(({ path, unwatched }) => (unwatched ? path : []))
    for (const flag of ['--no-skip-worktree', '--no-assume-unchanged']) await this.update([flag], paths)
  }

  close(): void {
    rmSync(this.scratch, { recursive: true, force: true })
  }
}

export async function withIndex<T>(repository: Repository, work: (index: PrivateIndex) => Promise<T>): Promise<T> {
  const index = new PrivateIndex(repository)
  return work(index).finally(() => index.close())
}

/** Gives the tree of the index that `work` leaves. */
export function writeTree(repository: Repository, work: (index: PrivateIndex) => Promise<void>): Promise<string> {
  return withIndex(repository, async index => {
    await work(index)
    // Without the flag, a partial clone fetches every file that it lacks.
    return (await index.git(['write-tree', '--missing-ok'])).trim()
  })
}
