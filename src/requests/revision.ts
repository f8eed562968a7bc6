// A request on a pull request is met with further commits on its head, made under the rules of its base.

import { isManifest } from '../changes/manifests.js'
import { goOnFrom, outcomeParts } from '../core/report.js'
import { readDiff } from '../gate/diff.js'
import { changesOf } from '../gate/parts.js'
import { getPull, type PullRequest } from '../github/pulls.js'
import { unresolvedThreads } from '../github/reviews.js'
import { diffFiles, formatPatch } from '../patch/index.js'
import { checkClaims, checkRequest } from '../publish/check-proposal.js'
import { pullParts, skipped, type Destination } from '../publish/destination.js'
import { headMoved } from '../publish/revision.js'
import { revisionTrailer } from '../publish/trailers.js'
import { changedPaths } from '../repo/objects.js'
import { fetchChangedFiles } from '../repo/partial-clone.js'
import { commitSaying, fetchRange, resolveCommit, type CommitRange } from '../repo/range.js'
import { listUncommitted, type Repository } from '../repo/repository.js'
import { visitAside, visitInPlace } from '../repo/visit.js'
import { connect } from '../run/destination.js'
import { goalAtBase } from '../run/guidance.js'
import { checkProposalPath, loadProposal } from '../run/proposal-file.js'
import { proposeIn, type Task } from '../run/propose.js'
import { checkAndPublish } from '../run/publish.js'
import { guardCheckout } from '../run/session.js'
import { hasCommands } from '../settings/settings.js'
import type { RequestResult } from './answer.js'
import { revisionGoal } from './goal.js'
import type { OpenRequest, WorkRequest } from './recognize.js'

const NOTHING_TO_DO = 'There is nothing to do: no words, no review, no blocking finding and no failed job.'

/** Where a revision's commits go, with both ends of the pull request fetched. */
type Head = Omit<Destination, 'goal' | 'request'> & { revises: number; range: CommitRange }

export async function revise(open: OpenRequest, task: Omit<Task, 'goal'>): Promise<RequestResult> {
  const { repository, request } = open
  const { api, origin } = await connect(open, repository)
  const pull = await getPull(api, request.issue.number)
  const { number, branch, base } = pull
  return goOnFrom({ ...pullParts(pull), branch }, async () => {
    const refusal = whyNotRevise(pull, await origin.defaultBranch())
    if (refusal) return skipped(refusal)
    // The API learns of a push a moment after the branch does.
    const commit = await origin.headOf(`refs/heads/${branch}`)
    if (!commit) return skipped(`The branch ${branch} is gone, so pull request ${number} is not revised.`)
    const range = await fetchRange(origin, { head: commit, headRef: `refs/heads/${branch}`, baseBranch: base })
    const earlier = await commitSaying(repository.git, range, revisionTrailer(request.key))
    if (earlier) return skipped(`Commit ${earlier} already answers this request.`)

    const head = { ...open, api, origin, branch, base, baseCommit: commit, baseHead: commit, revises: number, range }
    return open.settings.mode === 'publish' ? publishRevised(open, head) : proposeRevision(open, head, task)
  })
}

/** Why a pull request cannot take a commit of ours. */
function whyNotRevise(pull: PullRequest, defaultBranch?: string): string | undefined {
  const { number, state, branch } = pull
  if (state !== 'open') return `Pull request ${number} is ${state}, so it is not revised.`
  if (pull.fork) {
    return `Pull request ${number} comes from a fork, and a fork's code is never run with this repository's secrets. To have it revised, read it and push it to a branch here.`
  }
  if (branch !== defaultBranch) return undefined
  return `The head of pull request ${number} is the default branch ${branch}, which Reflectdiff never pushes to.`
}

async function proposeRevision(open: OpenRequest, head: Head, task: Omit<Task, 'goal'>): Promise<RequestResult> {
  const { repository, settings, notify } = open
  const { git, prefix } = repository
  const { range, branch } = head
  await checkProposalPath(open)
  const request = await withGoalOfBase(open, range)
  await fetchChangedFiles(git, range)
  const {
    files,
    head: { policy },
  } = await readDiff(repository, range, settings.exclude)
  const moved = repository.head ? await changedPaths(git, repository.head, range.head) : []

  return atCommit(open, range.head, async there => {
    const privateFiles = await guardCheckout(open, there)
    const maskOutput = (output: string): string => privateFiles.maskOutput(output, '')
    const pull = { head: range.head, paths: files.map(file => file.path), policy, maskOutput }
    const { goal, headline, threads, notes } = await revisionGoal({ ...open, request }, pull)
    for (const message of notes) notify({ type: 'warning', message })
    if (!goal) return { ...skipped(NOTHING_TO_DO), notes }

    const names = { goal: headline, request: request.key, branch }
    const heading = {
      ...names,
      asked: { number: head.revises, threads: threads?.map(({ id }) => id) },
      scope: { prefix, paths: settings.paths },
      base: { branch, commit: range.head },
      closedPulls: null,
    }
    const revision = {
      target: { heading, destination: { ...head, ...names } },
      base: range.base,
      diff: formatPatch(diffFiles(files.flatMap(changesOf))),
      alsoHidden: policy.whyExcluded,
      visiting: there !== repository,
      staleManifests: moved.filter(isManifest),
    }
    return { ...(await proposeIn(open, there, { ...task, goal, revision })), goal, threads, notes }
  })
}

/** Mode publish. The pull request and its branch come from this job's own request, and never from the proposal. */
async function publishRevised(open: OpenRequest, head: Head): Promise<RequestResult> {
  const loaded = await loadProposal(open)
  const { goal, request, outcome, asked, base } = loaded.proposal
  return goOnFrom({ proposalPath: loaded.path }, async () => {
    checkClaims(loaded.proposal, open.settings)
    if (outcome.status === 'skipped') return outcomeParts(outcome)
    checkRequest(loaded.proposal, head.revises, { revises: true })
    const threads = (await unresolvedThreads(open.api, head.revises)).filter(({ id }) => asked?.threads?.includes(id))
    if (!(await resolveCommit(open.repository.git, base.commit)))
      return { ...outcomeParts(outcome), goal, threads, ...headMoved(head.branch) }
    const destination = { ...head, goal, request, baseCommit: base.commit }
    return { ...(await checkAndPublish(open, open.repository, loaded, destination, head.range.base)), threads }
  })
}

/** On a review's event, the job has checked out the pull request's own copy of a `goal-file`, which must not count. */
async function withGoalOfBase(open: OpenRequest, range: CommitRange): Promise<WorkRequest> {
  const { request, goal } = open
  if (!goal) return request
  return {
    ...request,
    words: request.words.slice(0, -goal.length) + ((await goalAtBase(open, open.repository, range)) ?? ''),
  }
}

/** Does the work in a checkout of the commit: this one, moved there and back if we are on a runner, or else a copy. */
async function atCommit(
  { repository, settings, env, signal, notify }: OpenRequest,
  commit: string,
  work: (there: Repository) => Promise<RequestResult>,
): Promise<RequestResult> {
  if (repository.head === commit) return work(repository)
  const onRunner = env.GITHUB_ACTIONS === 'true' && repository.head !== undefined
  if (onRunner && (await listUncommitted(repository.git)).tracked.length === 0)
    return visitInPlace(repository, commit, work)
  const withIgnored = hasCommands(settings)
  const caveat = withIgnored ? ' A package that was installed by its absolute path still loads your own files.' : ''
  const message = `The pull request's head is not checked out, so the work is done in a temporary copy, and your files stay as they are.${caveat}`
  notify({ type: 'warning', message })
  return visitAside(repository, commit, { env, signal, withIgnored }, work)
}
