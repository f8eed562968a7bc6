import { isManifest } from '../changes/manifests.js'
import type { Forge, PullRequest } from '../core/forge.js'
import type { Notify } from '../core/ports.js'
import { goOnFrom, type ReportParts } from '../core/report.js'
import type { Environment } from '../core/types.js'
import { readDiff } from '../gate/diff.js'
import { changesOf } from '../gate/parts.js'
import { diffFiles, formatPatch } from '../patch/index.js'
import { pullParts, skipped } from '../publish/destination.js'
import { whyNotRevise } from '../publish/revision.js'
import { revisionTrailer } from '../publish/trailers.js'
import type { Origin } from '../repo/commits.js'
import { changedPaths } from '../repo/objects.js'
import { fetchChangedFiles } from '../repo/partial-clone.js'
import { commitSaying, fetchRange, type CommitRange } from '../repo/range.js'
import { createRemote } from '../repo/remote.js'
import { listUncommitted, type Repository } from '../repo/repository.js'
import { visitAside, visitInPlace } from '../repo/visit.js'
import { hasCommands, type Settings } from '../settings/settings.js'
import type { RequestResult } from './answer.js'
import { revisionGoal, type RequestedGoal } from './goal.js'
import type { OpenRequest } from './serve.js'

const NOTHING_TO_DO = 'There is nothing to do: no words, no review, no blocking finding and no failed job.'

interface Run {
  settings: Settings
  env: Environment
  signal: AbortSignal
  notify: Notify
}

/** An open pull request of this repository, with both its ends fetched. */
export interface Revised {
  pull: PullRequest
  range: CommitRange
}

/** What the writer is told of a pull request, beside the goal. */
export interface PullFacts {
  diff: string
  /** Knows a hidden folder under the name that the pull request gives it. */
  alsoHidden(path: string): string | undefined
  /** The head is checked out for this run only, so no edit stays in it. */
  visiting: boolean
  /** The manifests that differ between the head and the commit for which packages were installed. */
  staleManifests: string[]
}

/** Does the work unless the pull request cannot be revised, or already was for this very request. */
export async function onPull(
  { settings, env }: Run,
  { repository, request }: OpenRequest,
  access: { forge: Forge; origin: Origin; defaultBranch(): Promise<string | undefined> },
  work: (revised: Revised) => Promise<RequestResult>,
): Promise<RequestResult> {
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
    return earlier ? skipped(`Commit ${earlier} already answers this request.`) : work({ pull, range })
  })
}

/** The steps of a revision that need the rest of the run. Each is given the checkout of the head. */
interface Steps {
  /** Masks what is private in a program's output. */
  maskOutput(there: Repository, output: string): Promise<string>
  propose(there: Repository, asked: RequestedGoal, facts: PullFacts): Promise<ReportParts>
}

/** Reads the pull request and what was said of it, and works on that goal at its head. */
export async function revise(run: Run, open: OpenRequest, range: CommitRange, steps: Steps): Promise<RequestResult> {
  const { repository } = open
  await fetchChangedFiles(repository.git, range)
  const { files, head } = await readDiff(repository, range, run.settings.exclude)
  const moved = repository.head ? await changedPaths(repository.git, repository.head, range.head) : []
  return atHead(run, repository, range.head, async there => {
    const asked = await revisionGoal(open, {
      ...{ head: range.head, paths: files.map(file => file.path), policy: head.policy },
      maskOutput: output => steps.maskOutput(there, output),
    })
    const { goal, threads, notes } = asked
    for (const message of notes) run.notify({ type: 'warning', message })
    if (!goal) return { ...skipped(NOTHING_TO_DO), notes }
    const parts = await steps.propose(there, asked, {
      diff: formatPatch(diffFiles(files.flatMap(changesOf))),
      alsoHidden: head.policy.whyExcluded,
      visiting: there !== repository,
      staleManifests: moved.filter(isManifest),
    })
    return { ...parts, goal, threads, notes }
  })
}

async function atHead(
  { settings, env, signal, notify }: Run,
  repository: Repository,
  head: string,
  work: (there: Repository) => Promise<RequestResult>,
): Promise<RequestResult> {
  if (repository.head === head) return work(repository)
  const onRunner = env.GITHUB_ACTIONS === 'true' && repository.head !== undefined
  if (onRunner && (await listUncommitted(repository.git)).tracked.length === 0) {
    return visitInPlace(repository, head, work)
  }
  const withIgnored = hasCommands(settings)
  const caveat = withIgnored ? ' A package that was installed by its absolute path still loads your own files.' : ''
  const message = `The pull request's head is not checked out, so the work is done in a temporary copy, and your files stay as they are.${caveat}`
  notify({ type: 'warning', message })
  return visitAside(repository, head, { env, signal, withIgnored }, work)
}
