import { copyFileSync, mkdirSync, mkdtempSync, rmSync, statSync, utimesSync } from 'node:fs'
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

/** An index of our own, which exists for one piece of work. */
export interface PrivateIndex {
  /** An empty folder that goes with the index. */
  folder: string
  git(
    args: readonly string[],
    options?: Omit<GitOptions, 'config'> & { config?: Record<string, string> },
  ): Promise<string>
  /** Starts from the user's index, whose file times spare git from reading every file. */
  copyUsers(): void
  /** Runs `git update-index` on these paths, if there are any. */
  update(
    flags: readonly string[],
    paths: readonly string[],
    options?: Parameters<PrivateIndex['git']>[1],
  ): Promise<void>
}

/** Gives the tree of the index that `work` leaves. */
export async function writeTree(
  { git, gitDir }: Repository,
  work: (index: PrivateIndex) => Promise<void>,
): Promise<string> {
  const scratch = mkdtempSync(join(tmpdir(), 'reflectdiff-index-'))
  const file = join(scratch, 'index')
  const index: PrivateIndex = {
    folder: join(scratch, 'files'),
    git: (args, { env, config, ...options } = {}) =>
      git.text(args, { ...options, env: { ...env, GIT_INDEX_FILE: file }, config: { ...CONFIG, ...config } }),
    copyUsers() {
      const users = join(gitDir, 'index')
      const stats = statSync(users, { throwIfNoEntry: false })
      if (!stats) return
      copyFileSync(users, file)
      // git reads again any file that is not older than the index. A fresh time would hide an edit made just after it.
      const seconds = Math.floor(stats.mtimeMs / 1000)
      utimesSync(file, seconds, seconds)
    },
    async update(flags, paths, options) {
      if (paths.length === 0) return
      await index.git(['update-index', ...flags, '-z', '--stdin'], { ...options, input: `${paths.join('\0')}\0` })
    },
  }
  try {
    mkdirSync(index.folder)
    await work(index)
    // Without the flag, a partial clone fetches every file that it lacks.
    return (await index.git(['write-tree', '--missing-ok'])).trim()
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}
