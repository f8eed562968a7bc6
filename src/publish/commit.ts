import { UserError, messageOf } from '../core/errors.js'
import { scoredIn } from '../core/scores.js'
import { shorten } from '../core/text.js'
import { createBranch, signCommit } from '../github/signing.js'
import { peopleNow, writeCommit, type NewCommit } from '../repo/commits.js'
import { changedPaths } from '../repo/objects.js'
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
  finish: (last: NewCommit) => string,
): Promise<string> {
  const people = destination.settings.signCommits ? undefined : await peopleNow(destination.origin.git)
  let parent = destination.baseCommit
  for (const [index, round] of rounds.entries()) {
    const commit = { parent, tree: round.tree, message: destination.guard.mask(commitMessage(destination.goal, round)) }
    const last = index === rounds.length - 1
    const message = last ? finish({ ...commit, people }) : `${commit.message}\n\n${VERSION_TRAILER}`
    parent = people
      ? await writeCommit(destination.origin.git, { ...commit, message, people })
      : await signCommit(destination.api, {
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
  const { api, origin, branch, base, baseCommit, settings } = destination
  // The API can only force a branch, whatever it holds. A push can name what it must hold.
  if (settings.signCommits && from) await origin.fetch([to])
  try {
    return await (settings.signCommits && !from ? createBranch(api, branch, to) : origin.push(branch, { from, to }))
  } catch (error) {
    const refusal = /refusing to allow .*? workflow `?[^\s`]*`?/i.exec(messageOf(error))?.[0]
    if (!refusal) throw error
    const isOurs = (await changedPaths(origin.git, baseCommit, to)).some(path => path.startsWith('.github/workflows/'))
    const cause = isOurs
      ? 'This token may not change workflows: keep `.github/**` in `protected-paths`, or use one that may.'
      : `These changes edit no workflow. One has changed on ${base} since the commit that they were made on, and GitHub takes the older copy for an edit. Run again from the newest ${base}.`
    throw new UserError(`Could not push ${branch} to origin (${refusal}). ${cause}`)
  }
}
