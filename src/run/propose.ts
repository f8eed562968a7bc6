import { readManifests } from '../changes/findings/index.js'
import { messageOf } from '../core/errors.js'
import { goOnFrom, Interrupted, outcomeParts, type ReportParts } from '../core/report.js'
import type { Outcome } from '../core/types.js'
import { guardFiles } from '../policy/masked-edits.js'
import { openChecks } from '../propose/checks.js'
import { format } from '../propose/commands.js'
import { propose } from '../propose/index.js'
import { openCheckout, type Checkout } from '../repo/checkout.js'
import { openFiles } from '../repo/files.js'
import type { Repository } from '../repo/repository.js'
import { Trees } from '../repo/trees.js'
import type { PullFacts } from '../requests/revision.js'
import type { RunOptions } from '../settings/settings.js'
import type { Admitting } from '../write/effect.js'
import { openAsker, readImages } from './asker.js'
import { saveAttempt } from './attempt.js'
import type { Place } from './paths.js'
import type { IssueTarget, Publisher } from './publish.js'
import { savePatch, type Session } from './session.js'
import { openShell } from './shell.js'
import { openWorkbench } from './workbench.js'

/** What to propose, and what becomes of it. */
export interface Task extends Pick<RunOptions, 'onRound'> {
  goal: string
  publishes: boolean
  issue?: IssueTarget
  revision?: Revision
}

/** Work on a pull request's head, under the rules of its base. */
interface Revision extends PullFacts {
  base: string
  /** Where the guidance is read. */
  place: Place
  publisher: Publisher
}

export async function proposeIn(session: Session, repository: Repository, task: Task): Promise<ReportParts> {
  const { settings, env } = session
  // What is published starts from the last commit, so that nobody's uncommitted work goes with it.
  const from = task.publishes || settings.mode === 'propose' ? 'head' : 'worktree'
  const exclusive = from === 'head' && env.GITHUB_ACTIONS === 'true'
  const checkout = await openCheckout(repository, { from, exclusive, notify: session.notify })
  try {
    const parts = await pursue(session, repository, checkout, {
      ...task,
      publishes: task.publishes && !settings.dryRun,
    })
    const keeps = parts.status === 'changed' && !settings.dryRun && !task.revision?.visiting
    return keeps ? await goOnFrom(parts, () => checkout.keep()) : parts
  } finally {
    await checkout.close()
  }
}

async function pursue(session: Session, repository: Repository, checkout: Checkout, task: Task): Promise<ReportParts> {
  const { settings, signal, notify } = session
  const { goal, publishes, onRound, issue, revision } = task
  const { from } = checkout
  if (settings.autoMergeThreshold !== undefined && (!settings.selfReflect || settings.validate.length === 0)) {
    const lacking = settings.selfReflect ? 'a `validate` command' : '`self-reflect`'
    notify({ type: 'warning', message: `\`auto-merge-threshold\` has no effect without ${lacking}.` })
  }
  const shell = await openShell(session, repository)
  const images = await readImages(session)
  const asker = await openAsker(session, revision?.place ?? repository)
  const trees = new Trees(repository, from)
  const publishing = from === 'head' ? await import('./publish.js') : undefined
  const publisher =
    publishing &&
    (revision?.publisher ?? (await publishing.openPublisher(session, repository, { required: publishes, issue })))

  return goOnFrom({ branch: publisher?.branch ?? null }, async () => {
    const decision = (await publisher?.preflight()) ?? { refusals: [] }
    if ('skipped' in decision) {
      const outcome: Outcome = { status: 'skipped', reason: decision.skipped.reason, rounds: [], dropped: [] }
      return { ...decision.skipped, proposalPath: (await publisher?.propose(outcome, trees, null))?.path }
    }
    const files = guardFiles(
      await openFiles(repository, { from, settings, rulesFrom: revision?.base, alsoHidden: revision?.alsoHidden }),
      session.guard,
    )
    const commands = { settings, notify, checkout, shell }
    const workbench = openWorkbench(session, repository, shell, files.policy)
    const checks = openChecks(commands, trees, workbench)
    const admitting: Admitting = {
      ...{ settings, notify, script: checks.script, manifests: await readManifests(files, files.prefix) },
      format: (base, edits) => format(commands, base, edits),
    }
    const { files: shipped, ...outcome } = await propose(
      { ...commands, asker: { ...asker, workbench }, admitting, checks, signal },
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
      const saved = signal.aborted ? {} : await saveAttempt(session, trees, checks, messageOf(error))
      throw new Interrupted(error, saved)
    })
    const attempt = outcome.status === 'changed' ? {} : await saveAttempt(session, trees, checks, outcome.reason)

    // The patch and the proposal are saved first, so that a failure to write or to publish loses nothing.
    const parts = { ...outcomeParts(outcome), ...attempt }
    const { tree } = parts
    const saved = await goOnFrom(parts, async () => ({ patchPath: tree && (await savePatch(session, trees, tree)) }))
    return goOnFrom(saved, async () => {
      if (shipped && !settings.dryRun) await checkout.show(shipped.changes)
      if (!publisher) return {}
      const { proposal, path } = await publisher.propose(outcome, trees, session.calls()?.model.usage() ?? null)
      return goOnFrom({ proposalPath: path }, async () => (publishes ? publisher.publish(proposal) : {}))
    })
  })
}
