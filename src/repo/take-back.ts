// Takes back what commands did to the HEAD of each repository, and tells that from a person's commits.
import type { Effect, Snapshot } from './effects.js'
import { takeBackCommits } from './head.js'
import { changedPaths } from './objects.js'
import { fetchCommit } from './submodules.js'
import type { WatchedTree } from './watched-tree.js'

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
