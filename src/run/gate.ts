import { readFile } from 'node:fs/promises'
import { Fault, messageOf } from '../core/errors.js'
import type { Policy, Workbench } from '../core/ports.js'
import { goOnFrom, Interrupted, type Report, type ReportParts } from '../core/report.js'
import { canCarryRequest, type Appeal } from '../core/requests.js'
import { readSavedText } from '../core/saved-text.js'
import type { GateVerdict } from '../core/verdict.js'
import { readDiff } from '../gate/diff.js'
import type { GatedPull, Gating } from '../gate/gating.js'
import { gateBranch, gatePull } from '../gate/index.js'
import { plainDigest, type Digest } from '../gate/record.js'
import { createSeal } from '../gate/seal.js'
import { pullsAfter } from '../github/ended-run.js'
import { gatedByEvent, type EndedRun, type Gated } from '../github/event.js'
import { createGateForge, getPull } from '../github/gate.js'
import { runUrlOf } from '../http/hosts.js'
import { readGuidanceAt } from '../repo/commit-files.js'
import { fetchChangedFiles } from '../repo/partial-clone.js'
import { fetchRange, localRange, sameTreeCommits, type CommitRange } from '../repo/range.js'
import { createRemote, type Remote } from '../repo/remote.js'
import type { Repository } from '../repo/repository.js'
import { uncommittedTree } from '../repo/uncommitted-tree.js'
import type { Options } from '../settings/settings.js'
import { hasEndpoint, openAsker } from './asker.js'
import { openApi } from './destination.js'
import { goalAtBase } from './goal-file.js'
import { serveRequest, startsFromRequest, type OpenRequest } from './request.js'
import { repositoryFor, withSession, type Session } from './session.js'

/** Scores a pull request or a merge group. With neither, or with `local`, it scores the current branch against `base`. */
export function gate({ local, ...options }: Options & { local?: boolean } = {}): Promise<Report> {
  return withSession(options, async session => {
    const { settings } = session
    if (!local && startsFromRequest(session)) {
      const appeal = (open: OpenRequest): Promise<ReportParts> => hearAppeal(session, open, settings)
      const served = await serveRequest(session, !settings.dryRun, { appeal })
      // A job that follows a request names the pull request to score, and has the request's event.
      if (served.status !== 'skipped' || settings.pullRequest === undefined) return served
    }
    return asGate(session, async () => {
      const repository = await repositoryFor(session)
      const event = local ? undefined : await readEvent(session)
      if (local || (!event && settings.pullRequest === undefined)) return gateLocally(session, repository)
      if (!event || 'target' in event) return gateOnForge(session, repository, event)
      return settings.pullRequest ? gateOnForge(session, repository) : gateAfter(session, repository, event)
    })
  })
}

/** Gates the pull request that an appeal was made on, as it is now. */
export function hearAppeal(
  session: Session,
  { request, repository }: OpenRequest,
  { dryRun }: { dryRun: boolean },
): Promise<ReportParts> {
  const { author, words, issue, key, gesture } = request
  const appeal: Appeal = { author, reason: words, number: issue.number, key }
  if (gesture || session.env.GITHUB_ACTIONS === 'true') {
    const comment = gesture?.kind === 'comment' ? gesture.id : undefined
    appeal.written = { at: gesture?.changedAt, comment, head: comment === undefined ? gesture?.head : undefined }
  }
  // With the `issue` input, `goal` held the appeal, and is no goal to judge by.
  const goal = gesture ? session.goal : undefined
  const settings = { ...session.settings, pullRequest: appeal.number, dryRun, ...(!goal && { goalFile: undefined }) }
  return asGate(session, () => gateOnForge({ ...session, settings, goal }, repository, undefined, appeal))
}

async function asGate({ settings, signal }: Session, work: () => Promise<ReportParts>): Promise<ReportParts> {
  if (!settings.selfReflect) {
    throw new Fault('The gate is a score, so `self-reflect` cannot be false. Remove that input.')
  }
  const parts = await work()
  if (signal.aborted) throw new Interrupted(signal.reason, { ...parts, score: null, gate: null })
  return parts
}

async function gateLocally(session: Session, repository: Repository): Promise<ReportParts> {
  const { git, head, branch } = repository
  if (!head) throw new Fault('This repository has no commit yet, so there is nothing to compare with.')
  return goOnFrom({ headSha: head, branch: branch ?? null }, async () => {
    const { base } = session.settings
    if (!base) {
      throw new Fault(
        'There is nothing to gate. Give `base` for the current branch, or `pull-request` for a pull request.',
      )
    }
    const range = await localRange(git, base, head)
    const tree = await uncommittedTree(repository, head)
    if (tree) session.notify({ type: 'step', step: 'gate', message: 'Uncommitted work is scored too.' })
    const gating = await openGating(
      session,
      repository,
      { ...range, head: tree ?? head },
      { digest: plainDigest, mayRun: true },
    )
    return reportOn(await gateBranch(gating, head), gating.goal)
  })
}

/** Reads the diff, and from the base everything that shapes how it is judged. No file is read from the working tree. */
async function openGating(
  session: Session,
  repository: Repository,
  range: CommitRange,
  { digest, mayRun }: { digest: Digest; mayRun: boolean },
): Promise<Gating> {
  const { git, root, prefix } = repository
  const { settings } = session
  const asker = await openAsker(session, { root, prefix, read: path => readGuidanceAt(git, range.base, path) })
  await fetchChangedFiles(git, range)
  const diff = await readDiff(repository, range, settings.exclude)
  const goal = await goalAtBase(session, repository, range)
  if (settings.modelCommands && !mayRun)
    session.notify({
      type: 'step',
      step: 'gate',
      message: 'This code may come from outside the repository, so the judge runs none of it.',
    })
  const workbench =
    settings.modelCommands && mayRun ? await gatesWorkbench(session, repository, diff.head.policy) : undefined
  const run = workbench && ((command: string) => workbench.run(command, { before: range.mergeBase, after: range.head }))
  return { asker: { ...asker, workbench }, settings, goal, diff, workspace: { files: diff.head, run }, prefix, digest }
}

/** Most gates run nothing, and should not pay for loading the sandbox. */
async function gatesWorkbench(
  session: Session,
  repository: Repository,
  policy: Policy,
): Promise<Workbench | undefined> {
  const { openShell } = await import('./shell.js')
  const { openWorkbench } = await import('./workbench.js')
  return openWorkbench(session, repository, await openShell(session, repository, 'gate'), policy)
}

async function readEvent({ env, settings }: Session): Promise<Gated | EndedRun | undefined> {
  if (!env.GITHUB_EVENT_PATH) return undefined
  try {
    return gatedByEvent(JSON.parse(readSavedText(await readFile(env.GITHUB_EVENT_PATH))))
  } catch (error) {
    if (error instanceof Fault) throw error
    if (settings.pullRequest !== undefined) return undefined
    throw new Fault(`GITHUB_EVENT_PATH must name the event's JSON file: ${messageOf(error)}`)
  }
}

/** Gates the pull requests that another workflow's run has left without a verdict, and reports on the worst. */
async function gateAfter(session: Session, repository: Repository, run: EndedRun): Promise<ReportParts> {
  if (run.awaitsApproval)
    return { status: 'skipped', reason: "The pull request's runs wait for a maintainer's approval." }
  const api = await openApi(session, repository)
  const base = session.settings.base ?? run.defaultBranch ?? (await remoteOf(session, repository).defaultBranch())
  const reports: ReportParts[] = []
  for (const gated of await pullsAfter(api, run, base)) reports.push(await gateOnForge(session, repository, gated))
  const reason = run.head
    ? `No open pull request into ${base} has ${run.head.sha.slice(0, 7)} as its head. A newer push has a run of its own.`
    : `The run that ended left no pull request into ${base} without a verdict.`
  return reports.find(({ status }) => status !== 'passed') ?? reports[0] ?? { status: 'skipped', reason }
}

function remoteOf({ settings, env }: Session, repository: Repository): Remote {
  return createRemote(repository, { token: settings.githubToken, env })
}

/** Gates the pull request that `pull-request` names, or else the event's. */
async function gateOnForge(
  session: Session,
  repository: Repository,
  event?: Gated,
  appeal?: Appeal,
): Promise<ReportParts> {
  const { settings, env, notify, guard } = session
  const { apiKey, pullRequest } = settings
  const api = await openApi(session, repository)
  // A review's event has the head from before the revision that it asked for.
  const isCurrent = pullRequest === event?.target.number && !canCarryRequest(env.GITHUB_EVENT_NAME)
  const pinned = pullRequest === undefined || isCurrent ? event : undefined
  const { target, ends, branch, url, withoutSecrets } = pinned ?? (await getPull(api, pullRequest!))
  const pullRequestNumber = target.queued ? null : target.number

  const seal = apiKey
    ? createSeal(apiKey, `${api.name.owner}/${api.name.repo}#${target.number}`, guard.mask)
    : undefined
  const unkeyed =
    !apiKey &&
    pinned &&
    env.GITHUB_EVENT_NAME !== 'workflow_run' &&
    (withoutSecrets || env.GITHUB_ACTOR === 'dependabot[bot]')
  const route = `Gate it on workflow_run, as the example gate.yml does, or dispatch a workflow with \`pull-request: ${target.number}\`.`
  let goal = session.goal
  const pull: GatedPull = {
    settings,
    target,
    appeal,
    forge: createGateForge(api, target, runUrlOf(env)),
    seal,
    notify,
    hint: unkeyed ? `Runs for a fork or for Dependabot get no secrets, so \`api-key\` is empty. ${route}` : undefined,
    async open() {
      if (!hasEndpoint(session)) throw new Fault(`There is no API key.${unkeyed ? '' : ' Set `api-key`.'}`)
      if (!seal) {
        const message = 'Without `api-key` the verdict cannot be stored safely, so a rerun asks the model again.'
        notify({ type: 'warning', message: `${message} If the endpoint needs no key, give any long secret.` })
      }
      const range = await fetchRange(repository.git, remoteOf(session, repository), ends)
      // A merge group does not say whose code it holds.
      const mayRun = !withoutSecrets && !target.queued
      const twins = await sameTreeCommits(repository.git, range)
      const gating = await openGating(session, repository, range, { digest: seal?.digest ?? plainDigest, mayRun })
      goal = gating.goal
      return { ...gating, twins }
    },
  }
  return goOnFrom({ headSha: target.head, branch, pullRequestNumber, pullRequestUrl: url }, async () =>
    reportOn(await gatePull(pull), goal),
  )
}

function reportOn(gate: GateVerdict, goal: string | undefined): ReportParts {
  return { status: gate.status, reason: gate.reason, score: gate.score, goal: goal ?? null, gate }
}
