import type { PullRequest } from '../core/forge.js'
import type { PullRequestOperation, ReportParts } from '../core/report.js'
import { digest } from './request.js'
import { lowest } from '../core/scores.js'
import { readMarker, withRegion } from './marker.js'
import { recoveredText, type PullRequestText } from './recovered.js'
import { addExtras, doneFor, pullExtras, statusExtra } from './extras.js'
import { pullParts, skipped, type Job } from './destination.js'
import { whyFull, type Pending, type Survey } from './branch.js'

type Pushed = Pick<Pending, 'head' | 'push'>

interface Settled {
  pull: PullRequest
  operation: PullRequestOperation
}

/** Does all that follows a push: the status, the pull request, its text and its extras. It is safe to repeat. */
export async function settle(job: Job, found: Survey, pushed: Pushed, text: PullRequestText): Promise<Settled> {
  const { head, push } = pushed
  const done = doneFor(found.marker, head)
  done.push(...(await addExtras(job, statusExtra(job, head, push, done))))

  const title = job.redact(text.title)
  const changes = push.changes.map(({ summary, edits }) => ({ summary, edits }))
  const marker = { head, push: push.number, title: titleHash(title), done, changes }
  const describe = (body: string): string => withRegion(body, marker, (_, room) => job.redact(text.body(room)))

  const { forge, branch, base, settings } = job
  // An open one is read again, so that what a person wrote in the meantime is kept.
  const { pull, created } = found.open
    ? { pull: await forge.pull(found.open.number), created: false }
    : await forge.createPull({ branch, base, title, body: describe(''), draft: settings.draft })
  const present = readMarker(pull)
  const outdated = pull.state === 'open' && present?.head !== head && (present?.push ?? 0) <= push.number
  if (!created && !outdated) return { pull, operation: 'none' }

  if (created && settings.draft && !pull.draft) {
    job.notify({ type: 'warning', message: `The server ignored \`draft\`: pull request ${pull.number} is not one.` })
  }
  if (!created) {
    const retitled = present?.title !== titleHash(pull.title)
    await forge.updatePull(pull.number, { body: describe(pull.body), ...(retitled ? {} : { title }) })
  }
  const operation = created ? 'created' : 'updated'
  job.record({ ...pullParts(pull), pullRequestOperation: operation })
  await remember(job, pull, head, await addExtras(job, pullExtras(job, pull, head, push, done)))
  return { pull, operation }
}

/** A pull request whose marker a person removed counts as described: they chose its text. */
export function isDescribed({ open, marker }: Survey, { head }: Pending): boolean {
  return open !== undefined && (marker === undefined || marker.head === head)
}

/** Completes an earlier run's push, which already answers this request. */
export async function finish(job: Job, found: Survey, pending: Pending, text?: PullRequestText): Promise<ReportParts> {
  const { open, marker } = found
  const { head, push } = pending
  if (open && isDescribed(found, pending)) {
    if (marker) {
      const extras = [...statusExtra(job, head, push, marker.done), ...pullExtras(job, open, head, push, marker.done)]
      await remember(job, open, head, await addExtras(job, extras))
    }
    return upToDate(open, head)
  }
  const full = open ? undefined : await whyFull(job)
  if (full) return skipped(full)

  const messages = (await job.origin.log({ branch: job.branch }, push.commits)).map(commit => commit.message)
  const recovered = recoveredText(job.goal, job.settings.threshold, push, messages)
  const { pull, operation } = await settle(job, found, pending, text ?? recovered)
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
async function remember(job: Job, { number }: PullRequest, head: string, keys: string[]): Promise<void> {
  if (keys.length === 0) return
  const add = async (): Promise<void> => {
    const pull = await job.forge.pull(number)
    const marker = readMarker(pull)
    if (marker?.head !== head) return
    const done = [...new Set([...marker.done, ...keys])]
    await job.forge.updatePull(number, { body: withRegion(pull.body, { ...marker, done }, text => text) })
  }
  await addExtras(job, [{ keys, failure: "The description's marker was not updated", add }])
}

function titleHash(title: string): string {
  return digest(title.trim(), 12)
}
