// Has the submodules that are checked out follow the tree that is shown, and takes them back.
import { cpSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { UserError, messageOf } from '../core/errors.js'
import type { Notify, Shell } from '../core/ports.js'
import { shellWord } from '../core/text.js'
import { statOf } from '../repo/disk.js'
import { positionOf } from '../repo/head.js'
import type { Repository } from '../repo/repository.js'
import { checkOut, fetchCommit, openSubmodule, submodulesIn, type Submodule } from '../repo/submodules.js'
import type { SubmoduleMove } from './journal.js'

type Open = (path: string) => Submodule | undefined

/**
 * Moves each submodule to its commit, and those inside it to theirs. `record` hears of a move before it is made. One
 * that is not `needed` stays where it is if it cannot move, and validation then names it as something that does not ship.
 */
export async function moveSubmodules(
  wanted: ReadonlyMap<string, string>,
  how: { open: Open; needed: (path: string) => boolean; record: (move: SubmoduleMove) => void },
): Promise<void> {
  for (const [path, to] of wanted) {
    const submodule = how.open(path)
    if (!submodule) continue
    try {
      const from = await positionOf(submodule.git)
      if (from.commit !== to) {
        await fetchCommit(submodule, to)
        how.record({ path, from, to })
        await checkOut(submodule, { commit: to })
      }
    } catch (error) {
      if (!how.needed(path)) continue
      throw new UserError(
        `The submodule ${path} could not be moved to ${to}: ${messageOf(error)} If it holds work of yours, commit or stash that, and run again.`,
      )
    }
    const inner = [...(await submodulesIn(submodule.git, to))]
    await moveSubmodules(new Map(inner.map(([name, commit]) => [`${path}/${name}`, commit])), how)
  }
}

/** Gives the paths that went back. One that someone has since moved, or edited in the way, stays. */
export async function undoMoves(moves: readonly SubmoduleMove[], open: Open, notify: Notify): Promise<string[]> {
  const undone: string[] = []
  for (const { path, from, to } of moves.toReversed()) {
    const submodule = open(path)
    const now = submodule && (await positionOf(submodule.git))
    if (!submodule || now?.commit === from.commit) continue
    try {
      if (now?.commit !== to || now.ref) throw new Error('It has been moved again.')
      await checkOut(submodule, from)
      undone.push(path)
    } catch (error) {
      const message = `The submodule ${path} was at ${from.ref ?? from.commit} before Reflectdiff moved it, and was not put back. ${messageOf(error)}`
      notify({ type: 'warning', message })
    }
  }
  return undone
}

// A submodule that a command checks out stays checked out, as installed packages do.

/** A submodule that commands left at `commit`, and for which the index has `recorded`. */
interface NewSubmodule {
  path: string
  commit: string
  recorded: string
}

/**
 * Leaves the submodule checked out at the recorded commit. The sandbox lets no command really do that, since our git
 * would obey the settings that it chose. So there we clone it again, and bring along what commands wrote in it.
 */
export async function adopt(
  { path, commit, recorded }: NewSubmodule,
  { name, repository, shell }: { name: string; repository: Repository; shell: Shell },
): Promise<void> {
  const real = openSubmodule(repository, path)
  if (real?.gitDir.startsWith(`${repository.gitDir}/`))
    return commit === recorded ? undefined : checkOut(real, { commit: recorded })
  if (real)
    throw new UserError(
      `${name} put a repository of its own in the place of the submodule ${path}. Check it out with "git submodule update --init".`,
    )
  const carried = '.reflectdiff-submodule.tmp'
  try {
    await shell.inspect(`rm -rf ${carried}; cp -a ./${shellWord(path)} ${carried}`)
    const update = ['submodule', 'update', '--quiet', '--init', '--checkout', '--recursive', '--', path]
    // The command has just cloned the same address, so a local one is meant.
    await repository.git.text(update, { config: { 'protocol.file.allow': 'always' } })
    const submodule = openSubmodule(repository, path)!
    await fetchCommit(submodule, commit)
    await checkOut(submodule, { commit })
    const filter = (from: string, to: string): boolean => basename(from) !== '.git' && !statOf(to)?.isSymbolicLink()
    cpSync(join(repository.root, carried), submodule.root, { recursive: true, verbatimSymlinks: true, filter })
    await checkOut(submodule, { commit: recorded })
  } catch (error) {
    throw new UserError(
      `${name} checked out the submodule ${path} in the sandbox, and Reflectdiff could not do the same outside it: ${messageOf(error)} Check it out before the run, in a workflow with \`submodules: true\`.`,
    )
  } finally {
    rmSync(join(repository.root, carried), { recursive: true, force: true })
  }
}
