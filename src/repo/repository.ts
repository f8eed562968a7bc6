import { statSync } from 'node:fs'
import { UserError } from '../core/errors.js'
import type { Environment } from '../core/types.js'
import { createGit, GitFailure, splitNul, type Git } from './git.js'

export interface Repository {
  /** Runs at the root. */
  git: Git
  /** The same git in another folder, such as a submodule's. */
  gitIn(directory: string): Git
  root: string
  /** The working directory from the root: empty, or ending in a slash. */
  prefix: string
  /** Absolute. A linked worktree has its own. */
  gitDir: string
  /** Nothing before the first commit. */
  head: string | undefined
  /** Nothing when the head is detached. */
  branch: string | undefined
  /** The tree that the run has saved as a patch. No edit that it holds needs a copy. */
  savedTree?: string
}

export async function openRepository(directory: string, env: Environment, signal?: AbortSignal): Promise<Repository> {
  if (!statSync(directory, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(`${directory} is not a folder. Check working-directory.`)
  }
  const git = createGit(directory, env, signal)
  const where = ['--show-toplevel', '--show-prefix', '--absolute-git-dir']
  const [facts, ref] = await Promise.all([
    git.text(['rev-parse', ...where, '--quiet', '--verify', 'HEAD^{commit}'], { allowExit: [1] }),
    git.text(['symbolic-ref', '--quiet', 'HEAD'], { allowExit: [1] }),
  ]).catch((error: unknown) => {
    if (!(error instanceof GitFailure) || !/not a git repository|in a work tree/.test(error.stderr)) throw error
    throw new UserError(
      `${directory} is not in a git repository's working tree. Run "git init", or in a workflow add actions/checkout first.`,
    )
  })
  const [root = '', prefix = '', gitDir = '', head] = facts.split('\n')
  const branch = /^refs\/heads\/(.+)/.exec(ref)?.[1]
  const gitIn = (folder: string): Git => createGit(folder, env, signal)
  return { git: gitIn(root), gitIn, root, prefix, gitDir, head: head || undefined, branch }
}

export async function isShallow(git: Git): Promise<boolean> {
  return (await git.text(['rev-parse', '--is-shallow-repository'])).trim() === 'true'
}

export interface Uncommitted {
  tracked: string[]
  /** A repository inside this one is listed as its folder, with a final slash. */
  untracked: string[]
}

/** The paths that differ from the last commit, among `paths` or anywhere. Ignored files and submodules are left out. */
export async function listUncommitted(git: Pick<Git, 'text'>, paths: readonly string[] = []): Promise<Uncommitted> {
  const options = ['--porcelain', '-z', '--no-renames', '--untracked-files=all', '--ignore-submodules=all']
  const uncommitted: Uncommitted = { tracked: [], untracked: [] }
  for (const line of splitNul(await git.text(['status', ...options, '--', ...paths]))) {
    uncommitted[line.startsWith('??') ? 'untracked' : 'tracked'].push(line.slice(3))
  }
  return uncommitted
}
