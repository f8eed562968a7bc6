import { copyFileSync, mkdtempSync, rmSync, statSync, utimesSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { GitOptions } from './git.js'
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
    const input = `${paths.join('\0')}\0`
    if (paths.length > 0) await this.git(['update-index', ...flags, '-z', '--stdin'], { ...options, input })
  }
}

/** Gives the tree of the index that `work` leaves. */
export async function writeTree(repository: Repository, work: (index: PrivateIndex) => Promise<void>): Promise<string> {
  const index = new PrivateIndex(repository)
  try {
    await work(index)
    // Without the flag, a partial clone fetches every file that it lacks.
    return (await index.git(['write-tree', '--missing-ok'])).trim()
  } finally {
    rmSync(index.scratch, { recursive: true, force: true })
  }
}
