// Has the submodules that are checked out follow the tree that is shown, and takes them back.
import { Fault, messageOf } from '../core/errors.js'
import type { Notify } from '../core/ports.js'
import { positionOf } from './head.js'
import type { SubmoduleMove } from './journal.js'
import { checkOut, fetchCommit, submodulesIn, type Submodule } from './submodules.js'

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
      throw new Fault(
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
