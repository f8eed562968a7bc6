import { editsOfAll, filesAfter } from '../changes/candidate.js'
import { readManifests } from '../changes/shortcuts/index.js'
import { openCheckout, type Checkout } from '../checkout/index.js'
import { messageOf } from '../core/errors.js'
import { goOnFrom, Interrupted, outcomeParts, type ReportParts } from '../core/report.js'
import { oneLine, shorten } from '../core/text.js'
import type { Outcome } from '../core/types.js'
import { diffFiles, formatPatch } from '../patch/index.js'
import { guardFiles } from '../policy/masked-edits.js'
import { format } from '../propose/commands.js'
import { propose } from '../propose/index.js'
import { openValidator, type Validator } from '../propose/validator.js'
import { openFiles } from '../repo/files.js'
import type { Repository } from '../repo/repository.js'
import { Trees } from '../repo/trees.js'
import type { RunOptions } from '../settings/settings.js'
import type { Admitting } from '../write/effect.js'
import { findTarget, type IssueTarget, type Target } from './destination.js'
import { placeAt } from './guidance.js'
import { readImages } from './inputs.js'
import { openModelCommands } from './model-commands.js'
import { openPrompter } from './prompts.js'
import { saveProposal } from './proposal-file.js'
import { lookBefore, publishNow } from './publish.js'
import { savePatch, type Session } from './session.js'
import { openShell } from './shell.js'

/** What to propose, and what becomes of it. */
export interface Task extends Pick<RunOptions, 'onRound'> {
  goal: string
  publishes: boolean
  issue?: IssueTarget
  revision?: Revision
}

/** Work on a pull request's head, under the rules of its base. */
interface Revision {
  target: Target
  /** The commit of the base, from which the prompts, `AGENTS.md` and the ignore files are read. */
  base: string
  /** What the pull request has changed so far. */
  diff: string
  /** Knows a hidden folder under the name that the pull request gives it. */
  alsoHidden(path: string): string | undefined
  /** The head is checked out for this run only, so no edit stays in it. */
  visiting: boolean
  /** The manifests that differ between the head and the commit for which packages were installed. */
  staleManifests: string[]
}

export async function proposeIn(session: Session, repository: Repository, task: Task): Promise<ReportParts> {
  const { settings, env } = session
  // What is published starts from the last commit, so that nobody's uncommitted work goes with it.
  const from = task.publishes || settings.mode === 'propose' ? 'head' : 'worktree'
  const exclusive = from === 'head' && env.GITHUB_ACTIONS === 'true'
  const checkout = await openCheckout(repository, { from, exclusive, notify: session.notify })
  try {
    const parts = await proposeAndPublish(session, repository, checkout, {
      ...task,
      publishes: task.publishes && !settings.dryRun,
    })
    const keeps = parts.status === 'changed' && !settings.dryRun && !task.revision?.visiting
    return keeps ? await goOnFrom(parts, () => checkout.keep()) : parts
  } finally {
    await checkout.close()
  }
}

async function proposeAndPublish(
  session: Session,
  repository: Repository,
  checkout: Checkout,
  task: Task,
): Promise<ReportParts> {
  const { settings, signal, notify } = session
  const { goal, publishes, onRound, issue, revision } = task
  const { from } = checkout.options
  if (settings.autoMergeThreshold !== undefined && (!settings.selfReflect || settings.validate.length === 0)) {
    const lacking = settings.selfReflect ? 'a `validate` command' : '`self-reflect`'
    notify({ type: 'warning', message: `\`auto-merge-threshold\` has no effect without ${lacking}.` })
  }
  const shell = await openShell(session, repository)
  const images = await readImages(session)
  const prompter = await openPrompter(session, revision ? placeAt(repository, revision.base) : repository)
  const trees = new Trees(repository, from)
  const target =
    from === 'head'
      ? (revision?.target ?? (await findTarget(session, repository, { required: publishes, issue })))
      : undefined
  return goOnFrom({ branch: target?.heading.branch ?? null }, async () => {
    const decision = target ? await lookBefore(session, target, publishes) : { refusals: [] }
    if ('skipped' in decision) {
      const outcome: Outcome = { status: 'skipped', reason: decision.skipped.reason, rounds: [], dropped: [] }
      return { ...decision.skipped, proposalPath: (await saveProposal(session, trees, target!.heading, outcome)).path }
    }
    const files = guardFiles(
      await openFiles(repository, { from, settings, rulesFrom: revision?.base, alsoHidden: revision?.alsoHidden }),
      session.guard,
    )
    const commands = { settings, notify, checkout, shell }
    const modelCommands = openModelCommands(session, repository, shell, files.policy)
    const validator = openValidator(commands, trees, modelCommands)
    const admitting: Admitting = {
      ...{ settings, notify, script: validator.script, manifests: await readManifests(files, files.prefix) },
      format: (base, edits) => format(commands, base, edits),
    }
    const { files: shipped, ...outcome } = await propose(
      { ...commands, prompter: { ...prompter, modelCommands }, admitting, validator, signal },
      {
        goal,
        images,
        files,
        refusals: decision.refusals,
        pullDiff: revision?.diff,
        staleManifests: revision?.staleManifests,
        isRequested: !!(issue ?? revision),
        runNumber: Number(session.env.GITHUB_RUN_NUMBER) || 1,
        onRound: onRound && (next => onRound(session.guard.maskAll(next))),
      },
    ).catch(async (error: unknown) => {
      // A cancel stops git too, so nothing more can be saved.
      const saved = signal.aborted ? {} : await saveAttempt(session, trees, validator, messageOf(error))
      throw new Interrupted(error, saved)
    })
    const attempt = outcome.status === 'changed' ? {} : await saveAttempt(session, trees, validator, outcome.reason)

    // The patch and the proposal are saved first, so that a failure to write or to publish loses nothing.
    const parts = { ...outcomeParts(outcome), ...attempt }
    const { tree } = parts
    const saved = await goOnFrom(parts, async () => ({ patchPath: tree && (await savePatch(session, trees, tree)) }))
    return goOnFrom(saved, async () => {
      if (shipped && !settings.dryRun) await checkout.write(shipped.changes)
      if (!target) return {}
      const { proposal, path } = await saveProposal(session, trees, target.heading, outcome)
      return goOnFrom({ proposalPath: path }, async () => (publishes ? publishNow(target.destination!, proposal) : {}))
    })
  })
}

const MOST_IN_REPORT = 50_000

/** Saves the best that a run which ships nothing had reached. `git apply` skips the lines before the first diff. */
async function saveAttempt(
  session: Session,
  trees: Trees,
  validator: Validator,
  why: string,
): Promise<Pick<ReportParts, 'attempt' | 'attemptPath'>> {
  const best = validator.bestAttempt()
  if (!best) return {}
  const patch = await trees.patch(await trees.base(), await validator.treeOf(filesAfter(best)))
  if (patch.length === 0) return {}
  const head = `NOT APPROVED. This is the best attempt of a run that shipped nothing.\nWhy: ${oneLine(session.guard.mask(why))}\n\n`
  return {
    attemptPath: await session.save('attempt.patch', Buffer.concat([Buffer.from(head), patch])),
    attempt: shorten(session.guard.mask(formatPatch(diffFiles(editsOfAll(best.kept)))), MOST_IN_REPORT),
  }
}
