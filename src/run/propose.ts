import { readManifests } from '../changes/findings/index.js'
import { Fault } from '../core/errors.js'
import type { RunOptions } from '../settings/options.js'
import type { Checkout, Trees } from '../core/ports.js'
import { outcomeParts, type Report, type ReportParts } from '../core/report.js'
import { mapStrings } from '../core/text.js'
import type { Outcome } from '../core/types.js'
import { NotWritten, propose } from '../propose/index.js'
import { openCheckout } from '../repo/checkout.js'
import type { Repository } from '../repo/repository.js'
import { openSnapshot } from '../repo/files.js'
import { createTrees } from '../repo/trees.js'
import { createShell } from '../shell/shell.js'
import { openAsker } from './asker.js'
import { readImages } from './images.js'
import type { Publisher } from './publish.js'
import { repositoryFor } from './repository.js'
import { savePatch, withSession, type Session } from './session.js'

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
      const parts = await pursue(session, repository, checkout, {
        goal,
        from,
        publishes: publishes && !settings.dryRun,
        onRound,
      })
      Object.assign(session.known, parts)
      if (parts.status === 'changed' && !settings.dryRun) await checkout.keep()
      return parts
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

async function pursue(
  session: Session,
  repository: Repository,
  checkout: Checkout,
  { goal, from, publishes, onRound }: Plan,
): Promise<ReportParts> {
  const { settings, env, signal, notify, directory, secrets } = session
  if (settings.autoMergeThreshold !== undefined && (!settings.selfReflect || settings.validate.length === 0)) {
    const lacking = settings.selfReflect ? 'a `validate` command' : '`self-reflect`'
    notify({ type: 'warning', message: `\`auto-merge-threshold\` has no effect without ${lacking}.` })
  }
  const images = await readImages(session)
  const asker = await openAsker(session, repository)
  const trees = createTrees(repository, from)
  const publishing = from === 'head' ? await import('./publish.js') : undefined
  const publisher = await publishing?.openPublisher(session, repository, { required: publishes })

  const decision = (await publisher?.preflight()) ?? { refusals: [] }
  if ('skipped' in decision) {
    const outcome: Outcome = { status: 'skipped', reason: decision.skipped.reason, rounds: [], dropped: [] }
    return { ...decision.skipped, proposalPath: (await publisher?.propose(outcome, trees, null))?.path }
  }

  const { snapshot, policy } = await openSnapshot(repository, { from, settings })
  const { prefix } = repository
  const shell = createShell({
    directory,
    prefix,
    env,
    allow: settings.validateEnv,
    timeout: settings.validateTimeout,
    secrets,
    signal,
    notify,
  })
  const manifests = await readManifests(snapshot, prefix)
  try {
    const tools = { ...asker, settings, policy, manifests, trees, checkout, shell }
    const outcome = await propose(tools, { goal, images, snapshot, refusals: decision.refusals, onRound, signal })
    return await deliver(session, redactOutcome(outcome, session), trees, publisher, publishes)
  } catch (error) {
    if (error instanceof NotWritten) await savePatch(session, trees, error.tree)
    throw error
  }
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
  Object.assign(session.known, parts)
  // An altered file may have been a person's edit, in which case the changes are still wanted.
  const tree = parts.tree ?? (outcome.failedValidation?.status === 'altered' ? outcome.failedValidation.tree : null)
  if (tree) await savePatch(session, trees, tree)
  if (!publisher) return parts
  const { proposal, path } = await publisher.propose(outcome, trees, session.calls?.model.usage() ?? null)
  session.known.proposalPath = path
  return publishes ? { ...parts, ...(await publisher.publish(proposal)) } : parts
}

function redactOutcome(outcome: Outcome, { redact }: Session): Outcome {
  const rounds = outcome.rounds.map(round => ({
    ...round,
    changes: round.changes.map(change => ({ ...mapStrings(change, redact), paths: change.paths, edits: change.edits })),
  }))
  return { ...outcome, reason: redact(outcome.reason), rounds, dropped: mapStrings(outcome.dropped, redact) }
}
