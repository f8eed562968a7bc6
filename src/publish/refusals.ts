import type { PullRequest } from '../core/forge.js'
import { shorten } from '../core/text.js'
import type { RefusedPull } from '../core/types.js'
import type { Destination } from './destination.js'
import { readMarker } from './marker.js'
import { readTrailers } from './trailers.js'

/** How far below people's own commits we look for ours. */
const COMMITS_SEARCHED = 50
const REFUSALS_EXPLAINED = 5
const COMMENTS_KEPT = 10
const COMMENT_LENGTH = 1000

/** Our pull requests that someone closed without merging, newest first. The newest few come with their comments. */
export async function readRefusals(destination: Destination, closed: PullRequest[]): Promise<RefusedPull[]> {
  const refusals: RefusedPull[] = []
  for (const pull of closed.filter(({ state }) => state === 'closed')) {
    const changes = await refusedChanges(destination, pull)
    if (changes.length === 0) continue
    const said = refusals.length < REFUSALS_EXPLAINED ? await destination.forge.maintainerComments(pull.number) : []
    const comments = said.slice(-COMMENTS_KEPT).map(text => shorten(destination.redact(text), COMMENT_LENGTH))
    refusals.push({ number: pull.number, changes, comments })
  }
  return refusals
}

async function refusedChanges({ forge, origin }: Destination, pull: PullRequest): Promise<RefusedPull['changes']> {
  const marker = readMarker(pull)
  if (marker?.withdrawn) return []
  // Anyone can open a pull request from our branch and write a marker into it. A commit takes write access.
  const trusted = marker?.changes && (pull.author.endsWith('[bot]') || (await forge.canWrite(pull.author)))
  const described = (trusted && marker.changes) || []
  if (trusted && marker.head === pull.headSha) return described

  for (const commit of await origin.log(pull, COMMITS_SEARCHED)) {
    const push = readTrailers(commit)
    if (!push || push.after >= pull.number) continue
    if (trusted && commit.id === marker.head) break
    return [...push.changes.map(({ summary, edits }) => ({ summary, edits })), ...described]
  }
  return described
}
