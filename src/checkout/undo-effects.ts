// Whatever changed while a command ran may have been a person's edit. So it is copied before it is undone.
import { join } from 'node:path'
import { UserError, messageOf } from '../core/errors.js'
import { someOf } from '../core/text.js'
import { copyFile, obstacleAbove, statOf } from '../repo/disk.js'
import { takeBackCommits } from '../repo/head.js'
import { changedPaths } from '../repo/objects.js'
import { fetchCommit } from '../repo/submodules.js'
import { CLOCK_TICK, type Effect, type Snapshot } from './effects.js'
import type { WatchedTree } from './watched-tree.js'
import type { FileWriter } from './writer.js'

export interface EffectUndoing {
  writer: FileWriter
  /** The folder that holds the files as they were, and the one to copy the `saved` ones to as they are. */
  earlier: string
  copies: string
  saved: readonly string[]
  /** When the command began. */
  since: number
}

/** Saves first, so that nothing is undone if one file cannot be saved. */
export function undoEffects(
  effects: readonly Effect[],
  { writer, earlier, copies, saved, since }: EffectUndoing,
): void {
  const { root } = writer
  const isNew = (folder: string): boolean => (statOf(join(root, folder))?.birthtimeMs ?? 0) >= since - CLOCK_TICK
  const attempt = (path: string, work: () => void): string[] => {
    try {
      work()
      return []
    } catch (error) {
      return [`${path} (${messageOf(error)})`]
    }
  }
  const putBack = ({ path, existed }: Effect): void => {
    const obstacle = obstacleAbove(root, path, { intoRepositories: true })
    if (obstacle) throw new Error(`it ${obstacle}`)
    if (existed) return writer.putCopy(path, join(earlier, path))
    writer.put(path, undefined, {})
    writer.prune(path, isNew)
  }
  const unsaved = saved.flatMap(path => attempt(path, () => copyFile(root, copies, path)))
  if (unsaved.length > 0)
    throw new UserError(
      `A command changed files that could not be saved, so they stay as they are: ${someOf(unsaved)}.`,
    )
  // What the command created goes first: it may stand where an earlier file or folder belongs.
  const ordered = effects.toSorted((a, b) => Number(a.existed) - Number(b.existed))
  const stuck = ordered.flatMap(effect => attempt(effect.path, () => putBack(effect)))
  if (stuck.length > 0)
    throw new UserError(`A command changed files that could not be put back: ${someOf(stuck)}. Check "git status".`)
}

// Undoing a command also takes back what it did to the HEAD of each repository. A person's commits stay.

export interface TakenBack {
  /** The commit that commands moved each submodule to, and the files that changed only because of that. */
  moves: Map<string, string>
  ofMoves: Set<string>
  /** The files that changed because a person committed or checked out. They stay. */
  committed: Set<string>
  /** For each index, whether a path's entry must go back, given the paths that are undone. */
  indexes: { tree: WatchedTree; covers(path: string, undone: ReadonlySet<string>): boolean }[]
}

/** `commits` has each submodule's commit as the commands see it. No file is changed. */
export async function takeBackHeads(
  { trees }: Snapshot,
  effects: readonly Effect[],
  commits: ReadonlyMap<string, string>,
  exclusive: boolean,
): Promise<TakenBack> {
  const result: TakenBack = { moves: new Map(), ofMoves: new Set(), committed: new Set(), indexes: [] }
  for (const { tree, submodule, position, staged } of trees) {
    const paths = effects.map(({ path }) => path).filter(path => path.startsWith(tree.prefix))
    const seen = submodule && commits.get(submodule.path)
    const { undone, commit } = await takeBackCommits(tree.git, position, exclusive)
    const persons = new Set<string>()
    if (commit && position.commit && commit !== position.commit) {
      for (const path of await changedPaths(tree.git, position.commit, commit)) persons.add(tree.prefix + path)
      const theirs = paths.filter(path => persons.has(path))
      for (const path of await tree.asIn(commit, theirs)) result.committed.add(path)
    }
    if (submodule && seen && seen !== commit && seen !== position.commit) {
      result.moves.set(submodule.path, seen)
      // Without the commit, nothing shows that the files are only its own, so they are saved like any others.
      const explained = await fetchCommit(submodule, seen).then(
        () => tree.asIn(seen, paths),
        () => [],
      )
      for (const path of explained) result.ofMoves.add(path)
    }
    const wasStaged = new Set(staged)
    const covers = (path: string, files: ReadonlySet<string>): boolean =>
      !persons.has(path) && (undone || exclusive || files.has(path) || wasStaged.has(path))
    result.indexes.push({ tree, covers })
  }
  return result
}
