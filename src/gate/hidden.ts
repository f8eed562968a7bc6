import { basename, dirname, join } from 'node:path/posix'
import { UserError } from '../core/errors.js'
import type { Policy } from '../core/ports.js'
import { foldersAbove } from '../patch/index.js'
import type { IgnoreFile } from '../policy/ignore-files.js'
import { createPolicy, type Scope } from '../policy/index.js'
import type { Git } from '../repo/git.js'
import { gptignoreAt } from '../repo/listing.js'
import type { ChangedEntry } from '../repo/objects.js'
import type { CommitRange } from '../repo/range.js'

export const MOVES_WITH_RULE = 'moves along with the rule that hides it'

export const HIDDEN_BY_BRANCH = "is hidden by the branch's own .gptignore, and not by the base's"

const WORKFLOW = /^\.(?:github|gitea|forgejo)\/workflows\//

/**
 * What the gate may see: the whole repository, less what the base's `.gptignore` files and `exclude` list. `.gitignore`
 * has no say, or `git add --force` would be a way past the gate. A hidden file that moves along with its rule is hidden
 * under both its names. `wasHidden` has the old names that no rule lists any longer. A local gate also obeys the
 * rules on disk, which it gives as `whyHiddenOnDisk`.
 */
export async function hiddenIn(
  git: Git,
  range: CommitRange,
  pairs: readonly ChangedEntry[],
  scope: Pick<Scope, 'prefix' | 'exclude'>,
  whyHiddenOnDisk?: Policy['whyExcluded'],
): Promise<{ policy: Policy; wasHidden: Set<string>; hasMoved(path: string): boolean }> {
  const policyOf = (
    ignoreFiles: IgnoreFile[],
    exclude: readonly string[] = [],
    alsoHidden?: Scope['alsoHidden'],
  ): Policy => createPolicy({ ...scope, exclude, ignoreFiles, alsoHidden, wholeRepository: true })
  const rules = await gptignoreAt(git, range.base)
  if (rules.unread) {
    throw new UserError(
      `${rules.unread} links to no file in the base, so what it withholds is unknown. Commit that file, or remove the link.`,
    )
  }
  const base = policyOf(rules.ignoreFiles, scope.exclude)
  const left = pairs.flatMap(({ old, new: now }) => (old && old.path !== now?.path ? old.path : []))
  const arrived = pairs.flatMap(({ old, new: now }) => (now && old?.path !== now.path ? now.path : []))
  const [wasHidden, isHidden] = [new Set<string>(), new Set<string>()]

  // Git does not pair a file that was edited much on its way, so every new path that the head hides counts.
  if (left.some(path => base.whyExcluded(path))) {
    const head = policyOf((await gptignoreAt(git, range.head)).ignoreFiles)
    for (const path of arrived) if (head.whyExcluded(path)) isHidden.add(path)
  }
  // `exclude` stands in a workflow, and the event decides whether this run has the base's copy or the head's.
  if (pairs.some(pair => WORKFLOW.test((pair.new ?? pair.old)!.path))) {
    const { whyExcluded } = policyOf([], scope.exclude)
    const moves = pairs.flatMap(({ old, new: now }): [string, string][] => (old && now ? [[old.path, now.path]] : []))
    for (const path of movedFrom(moves, whyExcluded, arrived)) isHidden.add(path)
    const backwards = moves.map(([from, to]): [string, string] => [to, from])
    for (const path of movedFrom(backwards, whyExcluded, left)) wasHidden.add(path)
  }

  const moved = (path: string): string | undefined =>
    isHidden.has(path) && !WORKFLOW.test(path) ? MOVES_WITH_RULE : undefined
  const alsoHidden = (path: string): string | undefined => moved(path) ?? (whyHiddenOnDisk?.(path) && HIDDEN_BY_BRANCH)
  const policy = policyOf(rules.ignoreFiles, scope.exclude, alsoHidden)
  return { policy, wasHidden, hasMoved: path => !!moved(path) && !base.whyExcluded(path) }
}

/** Those of the paths that are the new name of a hidden file, or lie in the new name of a hidden folder. */
function movedFrom(moves: [from: string, to: string][], hides: Policy['whyExcluded'], paths: string[]): string[] {
  const places = new Set<string>()
  for (let [from, to] of moves.filter(([from, to]) => hides(from) && !hides(to))) {
    places.add(to)
    while (basename(from) === basename(to)) {
      ;[from, to] = [dirname(from), dirname(to)]
      if (from === '.' || to === '.' || !hides(join(from, 'any-file'))) break
      places.add(to)
    }
  }
  return paths.filter(path => [path, ...foldersAbove(path)].some(place => places.has(place)))
}
