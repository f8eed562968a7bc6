import { UserError } from '../core/errors.js'
import type { ModelCommands, Policy } from '../core/ports.js'
import { goOnFrom, Interrupted, type ReportParts } from '../core/report.js'
import { someOf } from '../core/text.js'
import type { GateVerdict } from '../core/verdict.js'
import { readDiff } from '../gate/diff.js'
import type { Appeal, GatedPull, Gating } from '../gate/gating.js'
import { HIDDEN_BY_BRANCH } from '../gate/hidden.js'
import { gateBranch, gatePull } from '../gate/index.js'
import { plainDigest, type Digest } from '../gate/record.js'
import { createSeal } from '../gate/seal.js'
import { canCarryRequest } from '../github/activity.js'
import { pullsAfter } from '../github/ended-run.js'
import { gatedByEvent, getGated, type EndedRun, type Gated } from '../github/event.js'
import { gptignoreOnDisk } from '../repo/files.js'
import { fetchChangedFiles } from '../repo/partial-clone.js'
import { fetchRange, localRange, sameTreeCommits, type CommitRange } from '../repo/range.js'
import type { Repository } from '../repo/repository.js'
import { uncommittedTree } from '../repo/trees.js'
import { connect } from './destination.js'
import { goalAtBase, placeAt } from './guidance.js'
import { readEvent } from './inputs.js'
import { openPrompter } from './prompts.js'
import { hasEndpoint, repositoryFor, type Session } from './session.js'

/** Scores a pull request or a merge group. With neither, or with `local`, it scores the current branch against `base`. */
export async function runGate(
  session: Session,
  { local, appeal }: { local?: boolean; appeal?: Appeal },
): Promise<ReportParts> {
  const { settings, signal } = session
  if (!settings.selfReflect)
    throw new UserError('The gate is a score, so `self-reflect` cannot be false. Remove that input.')
  const repository = await repositoryFor(session)
  const event = local || appeal ? undefined : await gatedEvent(session)
  const isNamed = settings.pullRequest !== undefined

  let parts: ReportParts
  if (local || (!event && !isNamed)) parts = await gateLocally(session, repository)
  else if (!event || 'target' in event) parts = await gateOnGitHub(session, repository, event, appeal)
  else parts = await (isNamed ? gateOnGitHub(session, repository) : gateAfter(session, repository, event))
  if (signal.aborted) throw new Interrupted(signal.reason, { ...parts, score: null, gate: null })
  return parts
}

/** A pull request that `pull-request` names can be gated without an event that can be read. */
async function gatedEvent(session: Session): Promise<Gated | EndedRun | undefined> {
  if (!session.env.GITHUB_EVENT_PATH) return undefined
  const event = await readEvent(session).catch((error: unknown) =>
    session.settings.pullRequest ? {} : Promise.reject(error),
  )
  return gatedByEvent(event)
}

async function gateLocally(session: Session, repository: Repository): Promise<ReportParts> {
  const { git, head, branch } = repository
  if (!head) throw new UserError('This repository has no commit yet, so there is nothing to compare with.')
  return goOnFrom({ headSha: head, branch: branch ?? null }, async () => {
    const { base } = session.settings
    if (!base) {
      throw new UserError(
        'There is nothing to gate. Give `base` for the current branch, or `pull-request` for a pull request.',
      )
    }
    const range = await localRange(git, base, head)
    const whyHiddenOnDisk = await gptignoreOnDisk(repository)
    const tree = await uncommittedTree(repository, head, whyHiddenOnDisk)
    if (tree) session.notify({ type: 'step', step: 'gate', message: 'Uncommitted work is scored too.' })
    const gating = await openGating(
      session,
      repository,
      { ...range, head: tree ?? head },
      { digest: plainDigest, mayRun: true, whyHiddenOnDisk },
    )
    // To send these would be a leak, and to pass them unread would let a branch hide its lines from the gate.
    const unseen = gating.diff.leftOut.flatMap(({ path, reason }) => (reason === HIDDEN_BY_BRANCH ? path : []))
    if (unseen.length > 0) {
      const reason = `${someOf(unseen)} changed and ${HIDDEN_BY_BRANCH}, so nothing was sent or scored. Add the rule to ${base} first, or name the files in \`exclude\`.`
      return { status: 'blocked', reason }
    }
    return reportOn(await gateBranch(gating, head), gating.goal)
  })
}

/** Reads the diff, and from the base everything that shapes how it is judged. No file is read from the working tree. */
async function openGating(
  session: Session,
  repository: Repository,
  range: CommitRange,
  { digest, mayRun, whyHiddenOnDisk }: { digest: Digest; mayRun: boolean; whyHiddenOnDisk?: Policy['whyExcluded'] },
): Promise<Gating> {
  const { git, prefix } = repository
  const { settings } = session
  const prompter = await openPrompter(session, placeAt(repository, range.base))
  await fetchChangedFiles(git, range)
  const diff = await readDiff(repository, range, settings.exclude, whyHiddenOnDisk)
  const goal = await goalAtBase(session, repository, range)
  if (settings.modelCommands && !mayRun)
    session.notify({
      type: 'step',
      step: 'gate',
      message: 'This code may come from outside the repository, so the judge runs none of it.',
    })
  const modelCommands =
    settings.modelCommands && mayRun ? await commandsForJudge(session, repository, diff.head.policy) : undefined
  const run =
    modelCommands && ((command: string) => modelCommands.run(command, { before: range.mergeBase, after: range.head }))
  return {
    prompter: { ...prompter, modelCommands },
    settings,
    goal,
    diff,
    workspace: { files: diff.head, run },
    prefix,
    digest,
  }
}

/** Most gates run nothing, and should not pay for loading the sandbox. */
async function commandsForJudge(
  session: Session,
  repository: Repository,
  policy: Policy,
): Promise<ModelCommands | undefined> {
  const { openShell } = await import('./shell.js')
  const { openModelCommands } = await import('./model-commands.js')
  return openModelCommands(session, repository, await openShell(session, repository, 'gate'), policy)
}

/** Gates the pull requests that another workflow's run has left without a verdict, and reports on the worst. */
async function gateAfter(session: Session, repository: Repository, run: EndedRun): Promise<ReportParts> {
  if (run.awaitsApproval)
    return { status: 'skipped', reason: "The pull request's runs wait for a maintainer's approval." }
  const { api, origin } = await connect(session, repository)
  const base = session.settings.base ?? run.defaultBranch ?? (await origin.defaultBranch())
  const reports: ReportParts[] = []
  for (const gated of await pullsAfter(api, run, base)) reports.push(await gateOnGitHub(session, repository, gated))
  const reason = run.head
    ? `No open pull request into ${base} has ${run.head.sha.slice(0, 7)} as its head. A newer push has a run of its own.`
    : `The run that ended left no pull request into ${base} without a verdict.`
  return reports.find(({ status }) => status !== 'passed') ?? reports[0] ?? { status: 'skipped', reason }
}

/** Gates the pull request that `pull-request` names, or else the event's. */
async function gateOnGitHub(
  session: Session,
  repository: Repository,
  event?: Gated,
  appeal?: Appeal,
): Promise<ReportParts> {
  const { settings, env, notify, guard } = session
  const { apiKey, pullRequest } = settings
  const { api, origin } = await connect(session, repository)
  // After a request, the event names the head from before the revision, so the pull request is read again.
  const isCurrent = pullRequest === event?.target.number && !canCarryRequest(env.GITHUB_EVENT_NAME)
  const pinned = pullRequest === undefined || isCurrent ? event : undefined
  const { target, ends, branch, url, withoutSecrets } = pinned ?? (await getGated(api, pullRequest!))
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
    ...session,
    api,
    target,
    appeal,
    seal,
    hint: unkeyed ? `Runs for a fork or for Dependabot get no secrets, so \`api-key\` is empty. ${route}` : undefined,
    async open() {
      if (!hasEndpoint(session)) throw new UserError(`There is no API key.${unkeyed ? '' : ' Set `api-key`.'}`)
      if (!seal) {
        const message = 'Without `api-key` the verdict cannot be stored safely, so a rerun asks the model again.'
        notify({ type: 'warning', message: `${message} If the endpoint needs no key, give any long secret.` })
      }
      const range = await fetchRange(origin, ends)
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
