import { revives } from '../changes/fingerprint.js'
import { Fault } from '../core/errors.js'
import type { Proposal } from './proposal.js'
import type { ReportParts } from '../core/report.js'
import { lowest } from '../core/scores.js'
import { readMarker, withRegion } from './marker.js'
import { pullRequestBody, pullRequestTitle } from '../report/pull-request.js'
import type { PullRequestText } from './recovered.js'
import { commitRounds, moveBranch, planPush } from './commit.js'
import { revokeAutoMerge } from './extras.js'
import { pullParts, skipped, type Job } from './destination.js'
import { readRefusals } from './refusals.js'
import { finish, settle } from './pull-request.js'
import { currentPush, survey, whyFull, type Pending, type Survey } from './branch.js'

const ATTEMPTS = 3
const WITHDRAWN = '**Closed by Reflectdiff:** the base changed these files, and the goal needs nothing more.'

/** Brings the branch and its pull request in line with a proposal. Gives what that changes in the report. */
export async function publish(job: Job, proposal: Proposal): Promise<Partial<ReportParts>> {
  const { status } = proposal.outcome
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    // The model took its time, so nothing that was seen before it is relied on.
    const found = await survey(job)
    const current = currentPush(job, found)
    if (status === 'no-change') return withdraw(job, found)
    if (status === 'skipped' && current) return finish(job, found, current)
    if (status !== 'changed') return pullParts(found.open)

    if (found.hold) return skipped(found.hold, found.open)
    if (current) return finish(job, found, current, await textIfSame(job, proposal, current))
    const result = (await whyNot(job, proposal, found)) ?? (await ship(job, proposal, found))
    if (result) return result
  }
  throw new Fault(`${job.branch} kept moving, so nothing was pushed. Give runs of one goal a \`concurrency\` group.`)
}

/** Nothing when someone else moved the branch first. */
async function ship(job: Job, proposal: Proposal, found: Survey): Promise<Partial<ReportParts> | undefined> {
  const push = planPush(job, proposal, found)
  const head = await commitRounds(job, proposal, push)
  if (found.open) await revokeAutoMerge(job, found.open, found.marker, push)
  job.notify({ type: 'step', step: 'publish', message: `Pushing ${head.slice(0, 7)} to ${job.branch}.` })
  if (!(await moveBranch(job, found.head, head))) return undefined
  job.record({ headSha: head })

  const { pull, operation } = await settle(job, found, { head, push }, textOf(job, proposal))
  if (pull.state !== 'open') return skipped(`Pull request ${pull.number} was ${pull.state} during the run.`, pull)
  // A run of the same goal may have described our push before we could.
  return { ...pullParts(pull), headSha: head, pullRequestOperation: operation === 'none' ? 'updated' : operation }
}

/** What happened since proposing, or what proposing could not see, that speaks against the push. */
async function whyNot(job: Job, proposal: Proposal, found: Survey): Promise<ReportParts | undefined> {
  const { closedPulls, outcome } = proposal
  const ended = found.closed.find(pull => closedPulls && !closedPulls.includes(pull.number))
  if (ended) return skipped(`Pull request ${ended.number} was ${ended.state} after these changes were proposed.`, ended)

  const changes = outcome.rounds.flatMap(round => round.changes)
  const offered = new Set(changes.flatMap(change => change.edits))
  // A proposal that lists the closed pull requests was already held against them.
  const refusals = closedPulls ? [] : await readRefusals(job, found.closed)
  const refusal = refusals.find(each => changes.some(change => revives(change.edits, offered, each)))
  if (refusal) {
    return {
      status: 'rejected',
      reason: `The proposal repeats a change that was refused in pull request ${refusal.number}.`,
    }
  }

  if (job.baseHead !== job.baseCommit) {
    const edited = new Set(proposal.files.flat().map(file => file.path))
    const differs = async (from: string): Promise<boolean> =>
      (await job.origin.changedPaths(from, job.baseHead)).some(path => edited.has(path))
    if (!(await differs(outcome.rounds.at(-1)!.tree))) return skipped(`${job.base} already has these changes.`)
    if (await differs(job.baseCommit)) {
      const message = `${job.base} has changed files that these changes edit. The next run brings the pull request up to date.`
      job.notify({ type: 'warning', message })
    }
  }
  const full = found.open ? undefined : await whyFull(job)
  return full ? skipped(full) : undefined
}

/** Closes our pull request once the base has made it unnecessary. */
async function withdraw({ forge }: Job, { open, pending }: Survey): Promise<Partial<ReportParts>> {
  if (!open || !pending?.overtaken) return pullParts(open)
  const pull = await forge.pull(open.number)
  const marker = readMarker(pull) ?? { head: pending.head, push: pending.push.number, title: '', done: [] }
  // One that is open though we withdrew it was reopened by a person, who wants it.
  if (pull.state !== 'open' || pull.headSha !== open.headSha || marker.withdrawn) return pullParts(pull)
  // One request, so that a pull request which we closed can never be taken for a refused one.
  const body = withRegion(pull.body, { ...marker, withdrawn: true }, text => `${WITHDRAWN}\n\n${text}`)
  await forge.updatePull(pull.number, { body, state: 'closed' })
  return { ...pullParts(pull), pullRequestOperation: 'closed' }
}

function textOf({ goal, settings: { threshold }, runUrl }: Job, { outcome, usage }: Proposal): PullRequestText {
  return {
    title: pullRequestTitle({ goal, outcome }),
    body: room => pullRequestBody({ goal, outcome, threshold, usage, runUrl }, room),
  }
}

/** The proposal's text fits an earlier push only if that has the same tree and the same scores. */
async function textIfSame(job: Job, proposal: Proposal, { head, push }: Pending): Promise<PullRequestText | undefined> {
  const { rounds } = proposal.outcome
  const same =
    lowest(push.changes) === lowest(rounds) && (await job.origin.changedPaths(head, rounds.at(-1)!.tree)).length === 0
  return same ? textOf(job, proposal) : undefined
}
