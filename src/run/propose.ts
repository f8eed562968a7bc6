import { readManifests } from '../changes/findings/index.js'
import { Fault } from '../core/errors.js'
import { goOnFrom, Interrupted, outcomeParts, type Report, type ReportParts } from '../core/report.js'
import { mapStrings } from '../core/text.js'
import type { Outcome } from '../core/types.js'
import { format, NotWritten } from '../propose/commands.js'
import { propose } from '../propose/index.js'
import type { ProposeTools } from '../propose/round.js'
import { openCheckout, type Checkout } from '../repo/checkout.js'
import { openFiles } from '../repo/files.js'
import type { Repository } from '../repo/repository.js'
import { Trees } from '../repo/trees.js'
import type { RunOptions } from '../settings/settings.js'
import { openAsker, readImages } from './asker.js'
import type { Publisher } from './publish.js'
import { repositoryFor, savePatch, withSession, type Session } from './session.js'
import { openShell } from './shell.js'

export function run({ publish, onRound, ...options }: RunOptions): Promise<Report> {
  return withSession(options, async session => {
    const { settings, env, goal } = session
    if (settings.mode === 'gate') throw new Fault('mode is gate, which is not a kind of run. Use gate instead.')
    if (settings.mode === 'publish') {
      const { publishProposal } = await import('./publish.js')
      return publishProposal(session, await repositoryFor(session))
    }
    if (!goal) throw new Fault('There is no goal. Give goal or goal-file, to say what to change.')
    const publishes = settings.mode !== 'propose' && (publish ?? settings.mode === 'run')
    // What is published starts from the last commit, so that nobody's uncommitted work goes with it.
    const from = publishes || settings.mode === 'propose' ? 'head' : 'worktree'
    const exclusive = from === 'head' && env.GITHUB_ACTIONS === 'true'
    const repository = await repositoryFor(session)
    const checkout = await openCheckout(repository, { from, exclusive, notify: session.notify })
    try {
      const plan: Plan = { goal, from, publishes: publishes && !settings.dryRun, onRound }
      const parts = await pursue(session, repository, checkout, plan)
      return parts.status === 'changed' && !settings.dryRun ? await goOnFrom(parts, () => checkout.keep()) : parts
    } finally {
      await checkout.close()
    }
  })
}

interface Plan extends Pick<RunOptions, 'onRound'> {
  goal: string
  from: 'head' | 'worktree'
  publishes: boolean
}

async function pursue(session: Session, repository: Repository, checkout: Checkout, plan: Plan): Promise<ReportParts> {
  const { settings, signal, notify } = session
  const { goal, from, publishes, onRound } = plan
  if (settings.autoMergeThreshold !== undefined && (!settings.selfReflect || settings.validate.length === 0)) {
    const lacking = settings.selfReflect ? 'a `validate` command' : '`self-reflect`'
    notify({ type: 'warning', message: `\`auto-merge-threshold\` has no effect without ${lacking}.` })
  }
  const shell = await openShell(session, repository)
  const images = await readImages(session)
  const asker = await openAsker(session, repository)
  const trees = new Trees(repository, from)
  const publishing = from === 'head' ? await import('./publish.js') : undefined
  const publisher = await publishing?.openPublisher(session, repository, { required: publishes })

  return goOnFrom({ branch: publisher?.branch ?? null }, async () => {
    const decision = (await publisher?.preflight()) ?? { refusals: [] }
    if ('skipped' in decision) {
      const outcome: Outcome = { status: 'skipped', reason: decision.skipped.reason, rounds: [], dropped: [] }
      return { ...decision.skipped, proposalPath: (await publisher?.propose(outcome, trees, null))?.path }
    }
    const files = await openFiles(repository, { from, settings })
    const commands = { settings, notify, checkout, shell }
    const tools: ProposeTools = {
      ...{ ...asker, ...commands, trees, signal },
      manifests: await readManifests(files, files.prefix),
      format: (base, edits) => format(commands, base, edits),
    }
    const outcome = await propose(tools, { goal, images, files, refusals: decision.refusals, onRound }).catch(
      async (error: unknown) => {
        throw error instanceof NotWritten
          ? new Interrupted(error, { patchPath: await savePatch(session, trees, error.tree) })
          : error
      },
    )
    return deliver(session, redactOutcome(outcome, session), trees, publisher, publishes)
  })
}

/** Saves the patch and the proposal first, so that a failure to publish loses nothing. */
async function deliver(
  session: Session,
  outcome: Outcome,
  trees: Trees,
  publisher: Publisher | undefined,
  publishes: boolean,
): Promise<ReportParts> {
  const parts = outcomeParts(outcome)
  // An altered file may have been a person's edit, in which case the changes are still wanted.
  const tree = parts.tree ?? (outcome.failedValidation?.status === 'altered' ? outcome.failedValidation.tree : null)
  const saved = await goOnFrom(parts, async () => ({ patchPath: tree && (await savePatch(session, trees, tree)) }))
  if (!publisher) return saved
  return goOnFrom(saved, async () => {
    const { proposal, path } = await publisher.propose(outcome, trees, session.calls()?.model.usage() ?? null)
    return goOnFrom({ proposalPath: path }, async () => (publishes ? publisher.publish(proposal) : {}))
  })
}

function redactOutcome(outcome: Outcome, { redact }: Session): Outcome {
  const rounds = outcome.rounds.map(round => ({
    ...round,
    changes: round.changes.map(change => ({ ...mapStrings(change, redact), paths: change.paths, edits: change.edits })),
  }))
  return { ...outcome, reason: redact(outcome.reason), rounds, dropped: mapStrings(outcome.dropped, redact) }
}
