import { goOnFrom, type PullRequestOperation, type ReportParts } from '../core/report.js'
import { lowest } from '../core/scores.js'
import { sha256 } from '../core/text.js'
import { createPull, getPull, updatePull, type PullRequest } from '../github/pulls.js'
import { runUrlOf } from '../http/hosts.js'
import { lastCommits } from '../repo/commits.js'
import { changedPaths } from '../repo/objects.js'
import { scoreLine } from '../report/changes.js'
import { headline } from '../report/commit-message.js'
import { details, fenced } from '../report/escape.js'
import { brief, bullets, fit } from '../report/markdown.js'
import { pullRequestBody, pullRequestTitle } from '../report/pull-request.js'
import { whyFull, type BranchState, type Pending } from './branch.js'
import { pullParts, skipped, type Destination } from './destination.js'
import { addExtras, doneFor, pullExtras, statusExtra } from './extras.js'
import { readMarker, withRegion } from './marker.js'
import type { Proposal } from './proposal.js'
import { withoutTrailers, type Push } from './trailers.js'

const WITHDRAWN = '**Closed by Reflectdiff:** the base changed these files, and the goal needs nothing more.'

type Pushed = Pick<Pending, 'head' | 'push'>

interface Described {
  pull: PullRequest
  operation: PullRequestOperation
}

/** Does all that follows a push: the status, the pull request, its text and its extras. It is safe to repeat. */
export async function describePush(
  destination: Destination,
  found: BranchState,
  pushed: Pushed,
  text: PullRequestText,
): Promise<Described> {
  const { head, push } = pushed
  const done = doneFor(found.marker, head)
  done.push(...(await addExtras(destination, statusExtra(destination, head, push, done))))

  const { title } = text
  const changes = push.changes.map(({ summary, edits }) => ({ summary, edits }))
  const marker = { head, push: push.number, title: titleHash(title), done, changes }
  const closing = destination.closes === undefined ? '' : `Closes #${destination.closes}\n\n`
  const describe = (body: string): string =>
    withRegion(body, marker, (_, room) => closing + text.body(room - closing.length))

  const { api, branch, base, settings } = destination
  // An open one is read again, so that what a person wrote in the meantime is kept.
  const { pull, created } = found.open
    ? { pull: await getPull(api, found.open.number), created: false }
    : await createPull(api, { branch, base, title, body: describe(''), draft: settings.draft })
  const present = readMarker(pull)
  const outdated = pull.state === 'open' && present?.head !== head && (present?.push ?? 0) <= push.number
  if (!created && !outdated) return { pull, operation: 'none' }

  if (created && settings.draft && !pull.draft) {
    destination.notify({
      type: 'warning',
      message: `The server ignored \`draft\`: pull request ${pull.number} is not one.`,
    })
  }
  if (!created) {
    const retitled = present?.title !== titleHash(pull.title)
    await updatePull(api, pull.number, { body: describe(pull.body), ...(retitled ? {} : { title }) })
  }
  const operation = created ? 'created' : 'updated'
  const extras = pullExtras(destination, pull, head, push, done)
  const described = { ...pullParts(pull), pullRequestOperation: operation } as const
  await goOnFrom(described, async () => remember(destination, pull, head, await addExtras(destination, extras)))
  return { pull, operation }
}

/** Whether the description is about this push. If a person removed our marker, the text is theirs, and counts. */
export function isDescribed({ open, marker }: BranchState, { head }: Pending): boolean {
  return open !== undefined && (marker === undefined || marker.head === head)
}

/** Completes an earlier run's push, which already answers this request. */
export async function finishEarlierPush(
  destination: Destination,
  found: BranchState,
  pending: Pending,
  text?: PullRequestText,
): Promise<ReportParts> {
  const { open, marker } = found
  const { head, push } = pending
  if (open && isDescribed(found, pending)) {
    if (marker) {
      const extras = [
        ...statusExtra(destination, head, push, marker.done),
        ...pullExtras(destination, open, head, push, marker.done),
      ]
      await remember(destination, open, head, await addExtras(destination, extras))
    }
    return upToDate(open, head)
  }
  const full = open ? undefined : await whyFull(destination)
  if (full) return skipped(full)

  const commits = await lastCommits(destination.origin, `refs/heads/${destination.branch}`, push.commits)
  const messages = commits.map(commit => commit.message)
  const recovered = recoveredText(destination.goal, destination.settings.threshold, push, messages)
  const { pull, operation } = await describePush(destination, found, pending, text ?? recovered)
  if (operation === 'none') return upToDate(pull, head)
  return {
    status: 'changed',
    reason: `An earlier run had pushed these changes, and pull request ${pull.number} now describes them.`,
    score: lowest(push.changes),
    headSha: head,
    pullRequestOperation: operation,
    ...pullParts(pull),
  }
}

export function upToDate(pull: PullRequest, head: string): ReportParts {
  const reason = `Pull request ${pull.number} already answers this request, and the base has changed none of its files.`
  return { ...skipped(reason, pull), headSha: head }
}

/** Notes extras in the marker, so that a label which a person takes off is not put back. */
async function remember(
  destination: Destination,
  { number }: PullRequest,
  head: string,
  keys: string[],
): Promise<void> {
  if (keys.length === 0) return
  const add = async (): Promise<void> => {
    const pull = await getPull(destination.api, number)
    const marker = readMarker(pull)
    if (marker?.head !== head) return
    const done = [...new Set([...marker.done, ...keys])]
    await updatePull(destination.api, number, { body: withRegion(pull.body, { ...marker, done }, text => text) })
  }
  await addExtras(destination, [{ keys, failure: "The description's marker was not updated", add }])
}

function titleHash(title: string): string {
  return sha256(title.trim()).slice(0, 12)
}

/** Closes our pull request if the base has made it unnecessary. */
export async function closeIfNeedless(
  { api }: Destination,
  { open, pending }: BranchState,
): Promise<Partial<ReportParts>> {
  if (!open || !pending?.overtaken) return pullParts(open)
  const pull = await getPull(api, open.number)
  const marker = readMarker(pull) ?? { head: pending.head, push: pending.push.number, title: '', done: [] }
  // If we closed it before and it is open again, a person reopened it and wants it.
  if (pull.state !== 'open' || pull.headSha !== open.headSha || marker.withdrawn) return pullParts(pull)
  // One request, so that a pull request which we closed can never be taken for a refused one.
  const body = withRegion(pull.body, { ...marker, withdrawn: true }, text => `${WITHDRAWN}\n\n${text}`)
  await updatePull(api, pull.number, { body, state: 'closed' })
  return { ...pullParts(pull), pullRequestOperation: 'closed' }
}

export function textOf(
  { goal, settings: { threshold }, env }: Destination,
  { outcome, usage }: Proposal,
): PullRequestText {
  return {
    title: pullRequestTitle({ goal, outcome }),
    body: room => pullRequestBody({ goal, outcome, threshold, usage, runUrl: runUrlOf(env) }, room),
  }
}

/** The proposal's text fits an earlier push only if that has the same tree and the same scores. */
export async function textIfSame(
  destination: Destination,
  proposal: Proposal,
  { head, push }: Pending,
): Promise<PullRequestText | undefined> {
  const { rounds } = proposal.outcome
  const same =
    lowest(push.changes) === lowest(rounds) &&
    (await changedPaths(destination.origin.git, head, rounds.at(-1)!.tree)).length === 0
  return same ? textOf(destination, proposal) : undefined
}

/** The text of a pull request. The body is written for the bytes that people's own text leaves. */
export interface PullRequestText {
  title: string
  body(room: number): string
}

/** Describes a push from its commits alone, after the run that made it was cut off. Messages are newest first. */
function recoveredText(goal: string, threshold: number, push: Push, messages: string[]): PullRequestText {
  const validation = push.validated ? '✅ **Validation passed**' : '⚠️ **Not validated**'
  const lines = push.changes.map(
    ({ summary, score }) => `${score === null ? '' : `**${score}/10** `}${brief(summary, 200)}`,
  )
  const blocks = [
    `${scoreLine(lowest(push.changes), threshold, push.changes.length)} · ${validation}`,
    `**Goal:** ${brief(goal, 1000)}`,
    bullets(lines, 100),
    details('Reasons', fenced(messages.toReversed().map(withoutTrailers).join('\n\n'), 'text')),
    "<sub>Written from the commits, since the run that pushed them was cut off. That run's report has the review.</sub>",
  ]
  const changes = push.changes.map(({ summary }) => ({ summary, category: '', why: '' }))
  return { title: headline(goal, changes, 120), body: room => fit(blocks, room) }
}
