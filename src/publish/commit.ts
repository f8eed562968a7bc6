import type { NewCommit } from '../core/forge.js'
import { scoredIn } from '../core/scores.js'
import { shorten } from '../core/text.js'
import { commitMessage } from '../report/commit-message.js'
import type { BranchState } from './branch.js'
import type { Destination } from './destination.js'
import type { Proposal } from './proposal.js'
import { VERSION_TRAILER, type Push } from './trailers.js'

export function planPush(
  destination: Destination,
  { outcome: { rounds } }: Proposal,
  { open, marker, closed, pending }: BranchState,
): Push {
  return {
    request: destination.request,
    base: destination.baseCommit,
    commits: rounds.length,
    number: Math.max(marker?.push ?? 0, pending?.push.number ?? 0) + 1,
    after: open ? open.number - 1 : (closed[0]?.number ?? 0),
    validated: rounds.at(-1)?.validation.status === 'passed' && !rounds.at(-1)!.validation.stale,
    changes: rounds
      .flatMap(scoredIn)
      .map(({ summary, score, edits }) => ({ summary: shorten(destination.guard.mask(summary), 200), score, edits })),
  }
}

/** Makes one commit for each round, on the commit that the first was made for, and gives the last. `finish` adds its trailers. */
export async function commitRounds(
  destination: Destination,
  { outcome: { rounds }, files }: Proposal,
  finish: (last: NewCommit & { people?: string }) => string,
): Promise<string> {
  const people = destination.settings.signCommits ? undefined : await destination.origin.people()
  let parent = destination.baseCommit
  for (const [index, round] of rounds.entries()) {
    const commit = { parent, tree: round.tree, message: destination.guard.mask(commitMessage(destination.goal, round)) }
    const last = index === rounds.length - 1
    const message = last ? finish({ ...commit, people }) : `${commit.message}\n\n${VERSION_TRAILER}`
    parent = people
      ? await destination.origin.writeCommit({ ...commit, message, people })
      : await destination.forge.signCommit({
          ...commit,
          message,
          parentTree: round.parentTree,
          files: files[index] ?? [],
        })
  }
  return parent
}

/** False when the branch is no longer at `from`. */
export async function moveBranch(destination: Destination, from: string | undefined, to: string): Promise<boolean> {
  const { forge, origin, branch } = destination
  if (destination.settings.signCommits) {
    if (from === undefined) return forge.createBranch(branch, to)
    // The API can only force a branch, whatever it holds. A push can name what it must hold.
    await origin.fetchCommit(to)
  }
  return origin.push(branch, { from, to })
}
