import { constants, cp, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Environment } from '../core/types.js'
import { splitNul, type Git } from './git.js'
import { fetchChangedFiles } from './partial-clone.js'
import { openRepository, type Repository } from './repository.js'
import { openSubmodule, submodulesIn, type Submodule } from './submodules.js'

// Two ways to work on a commit that is not checked out. Both leave the checkout as they found it.

/**
 * Moves the checkout itself, so that what was installed in it still finds the code. Only for a checkout with no
 * uncommitted edits that nobody else works in, as on a runner.
 */
export async function visitInPlace<T>(
  repository: Repository,
  commit: string,
  work: (there: Repository) => Promise<T>,
): Promise<T> {
  const { git, head, branch } = repository
  const checkOut = ['checkout', '--quiet', '--no-overwrite-ignore', '--no-recurse-submodules']
  await fetchFiles(repository, commit)
  try {
    await git.text([...checkOut, '--detach', commit, '--'], { outlastsCancel: true })
    return await work({ ...repository, head: commit, branch: undefined })
  } finally {
    await git.text([...checkOut, ...(branch ? [branch] : ['--detach', head!]), '--'], { outlastsCancel: true })
  }
}

/** Makes a temporary working tree. `withIgnored` copies what git ignores into it, such as installed dependencies. */
export async function visitAside<T>(
  repository: Repository,
  commit: string,
  { env, signal, withIgnored }: { env: Environment; signal: AbortSignal; withIgnored: boolean },
  work: (there: Repository) => Promise<T>,
): Promise<T> {
  const { git } = repository
  await fetchFiles(repository, commit)
  const folder = await mkdtemp(join(env.RUNNER_TEMP || tmpdir(), 'reflectdiff-head-'))
  const added: Submodule[] = []
  try {
    await git.text(['worktree', 'add', '--quiet', '--detach', folder, commit], { outlastsCancel: true })
    await addSubmodules(repository, repository, commit, folder, added)
    const listing = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']
    for (const path of withIgnored ? splitNul(await git.text(listing)) : []) {
      signal.throwIfAborted()
      const options = { recursive: true, force: false, verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE }
      await cp(join(repository.root, path), join(folder, path), options)
    }
    return await work(await openRepository(join(folder, repository.prefix), env, signal))
  } finally {
    for (const owner of [...added.toReversed(), { git, path: '' }]) {
      const remove = ['worktree', 'remove', '--force', join(folder, owner.path)]
      await owner.git.text(remove, { outlastsCancel: true, allowExit: [128] })
    }
    await rm(folder, { recursive: true, force: true })
  }
}

/** Gives each submodule that is checked out a working tree in `folder` too. Showing a tree then moves it to its commit. */
async function addSubmodules(
  repository: Repository,
  { git, path: above }: { git: Git; path?: string },
  commit: string,
  folder: string,
  added: Submodule[],
): Promise<void> {
  for (const name of (await submodulesIn(git, commit)).keys()) {
    const submodule = openSubmodule(repository, above ? `${above}/${name}` : name)
    if (!submodule) continue
    await submodule.git.text(['worktree', 'add', '--quiet', '--detach', join(folder, submodule.path), 'HEAD'])
    added.push(submodule)
    await addSubmodules(repository, submodule, 'HEAD', folder, added)
  }
}

/** A partial clone lacks them, and checking out cannot fetch them with the token. */
async function fetchFiles({ git, head }: Repository, commit: string): Promise<void> {
  if (head) await fetchChangedFiles(git, { base: head, mergeBase: head, head: commit })
}
