import { UserError } from '../core/errors.js'
import { lowest, meets } from '../core/scores.js'
import { disableAutoMerge, enableAutoMerge } from '../github/auto-merge.js'
import { addLabels, requestReview, WORKFLOW_ACCOUNT, type PullRequest } from '../github/pulls.js'
import { postStatus, PROPOSAL_STATUS } from '../github/statuses.js'
import { runUrlOf } from '../http/hosts.js'
import type { Destination } from './destination.js'
import type { Marker } from './marker.js'
import type { Push } from './trailers.js'

const STATUS = 'status'
const AUTO_MERGE = 'auto-merge'
const TEAMS =
  "teams need another token than the workflow's: an App's or a personal one that may read the organization's members"
const STARTS_NOTHING =
  "Auto-merge is on, with the workflow's own token. GitHub starts no `push` or `merge_group` workflow for such a merge, so nothing deploys and a merge queue stalls. Give an App's token as `github-token` to have them run."

/**
 * A label, a review request, the commit status or auto-merge. Once it is added, its keys are noted in the description's
 * marker, so that it is not added again.
 */
export interface Extra {
  keys: string[]
  failure: string
  add(): Promise<void>
}

/** The marker's keys that still hold for a head. Labels and review requests outlast a push, and are not repeated. */
export function doneFor(marker: Marker | undefined, head: string): string[] {
  return marker?.done.filter(key => marker.head === head || (key !== STATUS && key !== AUTO_MERGE)) ?? []
}

export function statusExtra({ api, env }: Destination, sha: string, push: Push, done: string[]): Extra[] {
  const score = lowest(push.changes)
  if (score === null || done.includes(STATUS)) return []
  const description = `Score ${score}/10, ${push.validated ? 'validation passed' : 'not validated'}`
  const add = (): Promise<void> =>
    postStatus(api, sha, { state: 'success', context: PROPOSAL_STATUS, description }, runUrlOf(env))
  return [{ keys: [STATUS], failure: 'The commit status was not posted', add }]
}

export function pullExtras(
  destination: Destination,
  pull: PullRequest,
  head: string,
  push: Push,
  done: string[],
): Extra[] {
  const { api, settings, notify } = destination
  const labels = settings.labels.filter(label => !done.includes(`label:${label}`))
  const reviewers = settings.reviewers.filter(
    name => name.toLowerCase() !== pull.author.toLowerCase() && !done.includes(`reviewer:${name}`),
  )
  const extras: Extra[] = [
    {
      keys: labels.map(label => `label:${label}`),
      failure: 'The labels were not added',
      add: () => addLabels(api, pull.number, labels),
    },
    // One request each, since GitHub refuses a whole request for one name that it cannot ask.
    ...reviewers.map(name => ({
      keys: [`reviewer:${name}`],
      failure: `The reviewer ${name} was not asked${name.includes('/') ? ` (${TEAMS})` : ''}`,
      add: () => requestReview(api, pull.number, name),
    })),
    {
      keys: earnsAutoMerge(destination, push) && !pull.draft && !done.includes(AUTO_MERGE) ? [AUTO_MERGE] : [],
      failure: 'Auto-merge was not enabled (it needs "Allow auto-merge", and a required check or review to wait for)',
      async add() {
        await enableAutoMerge(api, pull, head)
        if (pull.author === WORKFLOW_ACCOUNT) notify({ type: 'warning', message: STARTS_NOTHING })
      },
    },
  ]
  return extras.filter(({ keys }) => keys.length > 0)
}

/** Gives the keys of those that worked. One that fails is a warning, and the next run tries it again. */
export async function addExtras({ notify }: Destination, extras: Extra[]): Promise<string[]> {
  const done: string[] = []
  for (const { keys, failure, add } of extras) {
    try {
      await add()
      done.push(...keys)
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      notify({ type: 'warning', message: `${failure}: ${error.message}` })
    }
  }
  return done
}

/** Comes before a push, since auto-merge would otherwise merge the new commits on the strength of the old score. */
export async function revokeAutoMerge(
  destination: Destination,
  pull: PullRequest,
  marker: Marker | undefined,
  push: Push,
): Promise<void> {
  if (earnsAutoMerge(destination, push) || !(pull.autoMerge || marker?.done.includes(AUTO_MERGE))) return
  try {
    await disableAutoMerge(destination.api, pull)
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    // Only the marker said that it was on: a person has turned it off since.
    if (!pull.autoMerge) return
    throw new UserError(
      `Nothing was pushed, because auto-merge could not be turned off on pull request ${pull.number}: ${error.message}`,
    )
  }
  destination.notify({
    type: 'warning',
    message: `Auto-merge is now off for pull request ${pull.number}: the new changes do not earn it.`,
  })
}

function earnsAutoMerge({ settings: { autoMergeThreshold } }: Destination, push: Push): boolean {
  const score = lowest(push.changes)
  return autoMergeThreshold !== undefined && push.validated && score !== null && meets(score, autoMergeThreshold)
}
