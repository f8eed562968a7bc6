// The submodules that are checked out, and moving them between commits.
import { existsSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { UserError, messageOf } from '../core/errors.js'
import type { TextFile } from '../patch/index.js'
import { fileAt, obstacleAbove, statOf } from './disk.js'
import { gitOver, SUBMODULE, type Git } from './git.js'
import type { Position } from './head.js'
import { listCommit } from './listing.js'
import type { Repository } from './repository.js'

/** A repository's git, working tree and git folder. */
export type Worktree = Pick<Repository, 'git' | 'root' | 'gitDir'>

export interface Submodule extends Worktree {
  /** From the root of the outermost repository. */
  path: string
}

/** A submodule in a change is the one line that git's diffs show for it. */
export function submoduleFile(commit: string): TextFile {
  return { text: `Subproject commit ${commit}\n`, encoding: 'utf8', executable: false, submodule: commit }
}

/** The commit of each submodule of a commit or a tree, by its path there. */
export async function submodulesIn(git: Git, tree: string | undefined): Promise<Map<string, string>> {
  const entries = [...(await listCommit(git, tree))]
  return new Map(entries.flatMap(([path, { mode, id }]) => (mode === SUBMODULE ? [[path, id!]] : [])))
}

/**
 * Nothing if it is not checked out. Its git folder is fixed from here on, since the `.git` that names it lies in the
 * working tree, where a command could point it at settings that run code outside the sandbox.
 */
export function openSubmodule(outermost: Repository, path: string): Submodule | undefined {
  const root = join(outermost.root, path)
  const link = join(root, '.git')
  if (obstacleAbove(outermost.root, `${path}/.git`, { intoRepositories: true })) return undefined
  const named = fileAt(root, '.git')?.isFile() && /^gitdir: (.+)/.exec(readFileSync(link, 'utf8'))?.[1]
  const gitDir = named ? resolve(root, named) : link
  if (!existsSync(join(gitDir, 'HEAD'))) return undefined
  const isExposed = gitDir.startsWith(`${outermost.root}/`) && !gitDir.startsWith(`${outermost.gitDir}/`)
  const settings = (): string =>
    ['config', 'config.worktree', 'commondir']
      .map(name => isExposed && statOf(join(gitDir, name)) && readFileSync(join(gitDir, name), 'utf8'))
      .join()
  const trusted = settings()
  const own = outermost.gitIn(root)
  const git = gitOver(async (args, options = {}) => {
    if (settings() !== trusted)
      throw new UserError(
        `The git settings of the submodule ${path} changed during the run. Check ${join(gitDir, 'config')}, and then run "git submodule absorbgitdirs".`,
      )
    const env = { ...options.env, GIT_DIR: gitDir, GIT_WORK_TREE: root }
    return own.bytes(args, { ...options, env })
  })
  return { path, root, gitDir, git }
}

/** Git checks that it has the commit before it asks origin. A shallow submodule stays shallow. */
export async function fetchCommit({ git, gitDir }: Submodule, commit: string): Promise<void> {
  if (await git.text(['rev-parse', '--quiet', '--verify', `${commit}^{commit}`], { allowExit: [1] })) return
  const depth = existsSync(join(gitDir, 'shallow')) ? ['--depth=1'] : []
  // Not every server gives out a commit by its id.
  await fetch(git, ...depth, 'origin', commit).catch(() => fetch(git, 'origin', ALL_BRANCHES))
  await git.text(['cat-file', '-e', `${commit}^{commit}`])
}

/** Why others could not check out this commit, as words that follow the submodule's path. */
export async function whyNotUpstream(submodule: Submodule, commit: string): Promise<string | undefined> {
  const { git } = submodule
  const isOnBranch = async (): Promise<boolean> =>
    (await git.text(['for-each-ref', '--count=1', `--contains=${commit}`, 'refs/remotes'], { allowExit: [129] })) !== ''
  try {
    if ((await isOnBranch()) || (await git.text(['ls-remote', 'origin'])).includes(commit)) return undefined
    await fetch(git, 'origin', ALL_BRANCHES)
    return (await isOnBranch()) ? undefined : `was moved to the commit ${commit}, which its origin does not have`
  } catch (error) {
    return `was moved to the commit ${commit}, and its origin could not be asked for that (${messageOf(error)})`
  }
}

const ALL_BRANCHES = '+refs/heads/*:refs/remotes/origin/*'

function fetch(git: Git, ...args: string[]): Promise<string> {
  return git.text(['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head', ...args])
}

/** Git refuses to write over uncommitted work, and carries along what is not in the way. */
export async function checkOut({ git }: Worktree, { commit, ref }: Position): Promise<void> {
  const target = ref ? [ref.replace('refs/heads/', '')] : ['--detach', commit!]
  const options = ['--quiet', '--no-overwrite-ignore', '--no-recurse-submodules']
  await git.text(['checkout', ...options, ...target, '--'], { outlastsCancel: true })
}
