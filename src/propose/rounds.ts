import { Fault } from '../core/errors.js'
import type { Asker, Model, Notify } from '../core/ports.js'
import { lowest } from '../core/scores.js'
import { plural, someOf } from '../core/text.js'
import type { Outcome, RefusedPull, Validation } from '../core/types.js'
import { proofInWords, validationInWords } from '../report/validation.js'
import type { RunOptions } from '../settings/settings.js'
import type { Admitting } from '../write/effect.js'
import { reconciler } from '../write/reconcile.js'
import type { Brief } from '../write/writer.js'
import type { Checks } from './checks.js'
import { writeToCheckout, type CommandTools } from './commands.js'
import type { History } from './history.js'
import type { RoundResult } from './result.js'

export interface ProposeTools extends CommandTools {
  asker: Asker
  admitting: Admitting
  checks: Checks
  signal: AbortSignal
}

export interface RoundStart extends Pick<Brief, 'goal' | 'images' | 'files'> {
  history: History
  /** The manifests among the files that list other packages than are installed. */
  staleManifests?: readonly string[]
}

export interface ProposeRequest extends Omit<RoundStart, 'history'>, Pick<RunOptions, 'onRound'> {
  refusals: readonly RefusedPull[]
  pullDiff?: string
}

const ENDINGS: Partial<Record<Outcome['status'], string>> = {
  rejected: 'was rejected',
  'validation-failed': 'failed validation',
}

/** Runs rounds until one ships nothing or the limit is reached, and writes the result to the checkout. */
export async function inRounds(
  tools: ProposeTools,
  { goal, images, refusals, onRound, ...request }: ProposeRequest,
  proposeOnce: (tools: ProposeTools, start: RoundStart) => Promise<RoundResult>,
): Promise<Outcome> {
  const { settings, notify, signal } = tools
  let history: History = { rounds: [], dropped: [], refusals, pullDiff: request.pullDiff }
  let { files } = request
  let baseValidation: Outcome['baseValidation']
  let backlog: Outcome['backlog']
  let ending = settings.rounds > 1 ? 'stopped at the limit of rounds' : ''

  for (let round = 1; round <= settings.rounds; round++) {
    const choice = await onRound?.({ round, passed: structuredClone(history.rounds) })
    if (settings.rounds > 1)
      notify({ type: 'step', step: 'round', message: `Round ${round} of at most ${settings.rounds}` })
    const asker = { ...tools.asker, model: chosenModel(tools.asker.model, choice, notify) }
    const admitting = { ...tools.admitting, reconcile: reconciler(asker) }
    const staleManifests = history.rounds.at(-1)?.validation.stale ?? request.staleManifests
    let result: RoundResult
    try {
      result = await proposeOnce({ ...tools, asker, admitting }, { goal, images, files, history, staleManifests })
    } catch (error) {
      // A spent budget or an outage ends the loop, and does not cost the rounds that passed.
      if (round === 1 || !(error instanceof Fault) || signal.aborted) throw error
      notify({ type: 'warning', message: `Round ${round} stopped, and the earlier ones are kept: ${error.message}` })
      ending = `round ${round} was cut short`
      break
    }
    const [passed] = result.rounds
    warnOfUnshipped(tools, passed?.validation ?? result.failedValidation)
    if (!passed && round === 1) return result
    history = {
      ...history,
      rounds: [...history.rounds, ...result.rounds],
      dropped: [...history.dropped, ...result.dropped],
    }
    if (!passed) {
      const message = `Round ${round} changed nothing: ${result.reason}`
      notify(
        result.status === 'validation-failed' ? { type: 'warning', message } : { type: 'step', step: 'round', message },
      )
      ending = `round ${round} ${ENDINGS[result.status] ?? 'found nothing more to do'}`
      break
    }
    if (round === 1) baseValidation = result.baseValidation
    backlog = result.backlog
    files = result.files ?? files
  }

  signal.throwIfAborted()
  if (!settings.dryRun) await writeToCheckout(tools, files)
  const reason = describe(history, backlog, ending, settings.dryRun)
  return { status: 'changed', reason, rounds: history.rounds, dropped: history.dropped, baseValidation, backlog }
}

function warnOfUnshipped({ notify }: ProposeTools, validation: Validation | undefined): void {
  if (!validation?.unshipped) return
  const message = `Validation saw files that do not ship as they were, so its result may not hold without them: ${someOf(validation.unshipped, 10)}. Commit them, or have git ignore them.`
  notify({ type: 'warning', message })
}

function chosenModel(model: Model, choice: unknown, notify: Notify): Model {
  // Only text is warned about: a callback that just takes notes often returns whatever its last call did.
  if (typeof choice === 'string') {
    notify({
      type: 'warning',
      message: 'onRound returned text, which is ignored. To choose a model, return { model }.',
    })
  }
  const name = (choice as { model?: unknown } | undefined)?.model
  if (!name) return model
  if (typeof name !== 'string') throw new Fault('The model that onRound returns must be a name, as a string.')
  return model.using(name)
}

function describe({ rounds, dropped }: History, backlog: Outcome['backlog'], ending: string, dryRun: boolean): string {
  const score = lowest(rounds)
  const facts = [
    `${plural(rounds.flatMap(round => round.changes).length, 'change')} reviewed${rounds.length > 1 ? ` in ${rounds.length} rounds` : ''}`,
    score === null ? 'not scored' : `lowest score ${score}`,
    validationInWords(rounds.at(-1)!.validation),
    proofInWords(rounds.flatMap(round => round.changes)),
  ]
  const asides = [
    dropped.length > 0 && `${dropped.length} dropped`,
    backlog && `${backlog.left} of ${backlog.found} findings left`,
    ending,
    dryRun && 'a dry run, so only the patch is saved',
  ]
  return `${[facts.filter(Boolean).join(', '), ...asides].filter(Boolean).join('; ')}.`
}
