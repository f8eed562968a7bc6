// A submodule that a command checks out in the sandbox has real files, but a git folder that goes with the sandbox.
import { cpSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { fileAt, statOf } from './disk.js'
import type { Repository } from './repository.js'
import { checkOut, fetchCommit, openSubmodule } from './submodules.js'

/** Whether a `.git` is there that leads to no repository of ours. Git refuses to work beside one that leads nowhere. */
export function isStranded(repository: Repository, path: string): boolean {
  if (!fileAt(repository.root, `${path}/.git`)) return false
  return !openSubmodule(repository, path)?.gitDir.startsWith(`${repository.gitDir}/`)
}

/** Empties a submodule's folder into `aside`, which leaves it as one that is not checked out. */
export function moveAside({ root }: Repository, path: string, aside: string): void {
  mkdirSync(dirname(aside), { recursive: true, mode: 0o700 })
  try {
    renameSync(join(root, path), aside)
  } catch {
    // The git folder of a linked working tree can be on another disk.
    cpSync(join(root, path), aside, { recursive: true, verbatimSymlinks: true })
    rmSync(join(root, path), { recursive: true })
  }
  mkdirSync(join(root, path))
}

/** Checks the submodule out at the commit that the index has. What commands built in it on `commit` comes back from `aside`. */
export async function checkOutAgain(
  repository: Repository,
  path: string,
  commit: string,
  aside: string,
): Promise<void> {
  const update = ['submodule', 'update', '--quiet', '--init', '--checkout', '--recursive', '--', path]
  // The command has just cloned the same address, so a local one is meant.
  await repository.git.text(update, { config: { 'protocol.file.allow': 'always' } })
  const submodule = openSubmodule(repository, path)!
  const recorded = (await submodule.git.text(['rev-parse', 'HEAD'])).trim()
  await fetchCommit(submodule, commit)
  await checkOut(submodule, { commit })
  const filter = (from: string, to: string): boolean => basename(from) !== '.git' && !statOf(to)?.isSymbolicLink()
  cpSync(aside, submodule.root, { recursive: true, verbatimSymlinks: true, filter })
  await checkOut(submodule, { commit: recorded })
  rmSync(aside, { recursive: true })
}
