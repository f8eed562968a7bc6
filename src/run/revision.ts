import { isManifest } from '../changes/manifests.js'
import type { PullRequest } from '../core/forge.js'
import { goOnFrom, outcomeParts, type ReportParts } from '../core/report.js'
import { readDiff } from '../gate/diff.js'
import { changesOf } from '../gate/parts.js'
import { diffFiles, formatPatch } from '../patch/index.js'
import { checkClaims, checkRequest, rejectionOf } from '../publish/check-proposal.js'
import { pullParts, skipped, type Destination } from '../publish/destination.js'
import type { Proposal } from '../publish/proposal.js'
import { headMoved, publishRevision, whyNotRevise } from '../publish/revision.js'
import { revisionTrailer } from '../publish/trailers.js'
import { readGuidanceAt } from '../repo/commit-files.js'
import { changedPaths } from '../repo/objects.js'
import { fetchChangedFiles } from '../repo/partial-clone.js'
import { commitSaying, fetchRange, type CommitRange } from '../repo/range.js'
import { createRemote } from '../repo/remote.js'
import { listUncommitted, type Repository } from '../repo/repository.js'
import { visitAside, visitInPlace } from '../repo/visit.js'
import { revisionGoal } from '../requests/goal.js'
import { connect, destinationOf, type GitHubAccess } from './destination.js'
import { goalAtBase } from './goal-file.js'
import { checkProposalPath, loadProposal } from './proposal-file.js'
import { proposeIn, type Task } from './propose.js'
import { checkedPatch, saveOutcome, type Publisher } from './publish.js'
import type { OpenRequest, RequestResult } from './request.js'
import type { Session } from './session.js'

/** An open pull request of this repository, with both its ends fetched. */
interface Revised {
  access: GitHubAccess
  pull: PullRequest
  range: CommitRange
}

/** Proposes changes to a pull request's head, under the base's rules, and publishes them as commits on top. */
export function revise(session: Session, open: OpenRequest, task: Omit<Task, 'goal'>): Promise<RequestResult> {
  const { settings } = session
  const { repository } = open
  const { git, root, prefix } = repository
  return onPull(session, open, async revised => {
    const { pull, range } = revised
    await checkProposalPath(session)
    await fetchChangedFiles(git, range)
    const { files, head } = await readDiff(repository, range, settings.exclude)
    const asked = await revisionGoal(
      await withGoalOfBase(session, open, range),
      files.map(file => file.path),
    )
    if (!asked) return skipped('There is nothing to do: no words, no open review thread and no blocking finding.')

    const { threads } = asked
    const publisher: Publisher = {
      branch: pull.branch,
      preflight: async () => ({ refusals: [] }),
      propose: (outcome, trees, usage) =>
        saveOutcome(session, trees, {
          ...{ goal: asked.headline, request: open.request.key, scope: { prefix, paths: settings.paths } },
          ...{ branch: pull.branch, base: { branch: pull.branch, commit: range.head }, closedPulls: null },
          ...{ asked: { number: pull.number, threads: threads.map(({ id }) => id) }, outcome, usage },
        }),
      publish: proposal => publishRevision(destinationFor(session, revised, proposal), proposal, pull.number),
    }
    const moved = repository.head ? await changedPaths(git, repository.head, range.head) : []
    const parts = await atHead(session, repository, range.head, there =>
      proposeIn(session, there, {
        ...{ ...task, goal: asked.goal },
        revision: {
          diff: formatPatch(diffFiles(files.flatMap(changesOf))),
          base: range.base,
          alsoHidden: head.policy.whyExcluded,
          place: { root, prefix, read: path => readGuidanceAt(git, range.base, path) },
          publisher,
          visiting: there !== repository,
          staleManifests: moved.filter(isManifest),
        },
      }),
    )
    return { ...parts, goal: asked.goal, threads }
  })
}

/** Mode publish. The pull request and its branch come from this job's own request, and never from the proposal. */
export function publishRevised(session: Session, open: OpenRequest): Promise<RequestResult> {
  const { settings } = session
  return onPull(session, open, async revised => {
    const { access, pull, range } = revised
    const loaded = await loadProposal(session)
    const { proposal, path } = loaded
    return goOnFrom({ proposalPath: path }, async () => {
      checkClaims(proposal, settings)
      if (proposal.outcome.status === 'skipped') return outcomeParts(proposal.outcome)
      checkRequest(proposal, open.request)
      const threads = (await open.forge.threads()).filter(({ id }) => proposal.asked?.threads?.includes(id))
      const done = { ...outcomeParts(proposal.outcome), goal: proposal.goal, threads }
      if (!(await access.origin.has(proposal.base.commit))) return { ...done, ...headMoved(pull.branch) }

      const patchPath = await checkedPatch(session, open.repository, loaded, range.base)
      const publish = (): Promise<Partial<ReportParts>> =>
        publishRevision(destinationFor(session, revised, proposal), proposal, pull.number)
      const ending = await goOnFrom(
        { ...outcomeParts(proposal.outcome), patchPath },
        async () => rejectionOf(proposal, settings) ?? (settings.dryRun ? {} : publish()),
      )
      return { ...done, ...ending }
    })
  })
}

/** Does the work unless the pull request cannot be revised, or already was for this very request. */
async function onPull(
  session: Session,
  { repository, request }: OpenRequest,
  work: (revised: Revised) => Promise<RequestResult>,
): Promise<RequestResult> {
  const { settings, env } = session
  const access = await connect(session, repository)
  const pull = await access.forge.pull(request.issue.number)
  return goOnFrom({ ...pullParts(pull), branch: pull.branch }, async () => {
    const refusal = whyNotRevise(pull, await access.defaultBranch())
    if (refusal) return skipped(refusal)
    // The API learns of a push a moment after the branch does.
    const head = (await access.origin.readBranch(pull.branch))?.id
    if (!head) return skipped(`The branch ${pull.branch} is gone, so pull request ${pull.number} is not revised.`)
    const remote = createRemote(repository, { token: settings.githubToken, env })
    const range = await fetchRange(repository.git, remote, {
      ...{ head, headRef: `refs/heads/${pull.branch}`, baseBranch: pull.base },
    })
    const earlier = await commitSaying(repository.git, range, revisionTrailer(request.key))
    return earlier ? skipped(`Commit ${earlier} already answers this request.`) : work({ access, pull, range })
  })
}

/** On a review's event, the job has checked out the pull request's own copy of a `goal-file`. */
async function withGoalOfBase(session: Session, open: OpenRequest, range: CommitRange): Promise<OpenRequest> {
  const { request, repository } = open
  if (!session.goal) return open
  const goal = (await goalAtBase(session, repository, range)) ?? ''
  return { ...open, request: { ...request, words: request.words.slice(0, -session.goal.length) + goal } }
}

async function atHead(
  { settings, env, signal, notify }: Session,
  repository: Repository,
  head: string,
  work: (there: Repository) => Promise<ReportParts>,
): Promise<ReportParts> {
  if (repository.head === head) return work(repository)
  const onRunner = env.GITHUB_ACTIONS === 'true' && repository.head !== undefined
  if (onRunner && (await listUncommitted(repository.git)).tracked.length === 0) {
    return visitInPlace(repository, head, work)
  }
  const withIgnored =
    [settings.prepare, settings.format ?? [], settings.regenerate, settings.validate].flat().length > 0
  const caveat = withIgnored ? ' A package that was installed by its absolute path still loads your own files.' : ''
  const message = `The pull request's head is not checked out, so the work is done in a temporary copy, and your files stay as they are.${caveat}`
  notify({ type: 'warning', message })
  return visitAside(repository, head, { env, signal, withIgnored }, work)
}

function destinationFor(session: Session, { access, pull, range }: Revised, proposal: Proposal): Destination {
  const { goal, request, base } = proposal
  const place = { branch: pull.branch, base: pull.base, baseCommit: base.commit, baseHead: range.head }
  return destinationOf(session, access, { goal, request, ...place })
}
