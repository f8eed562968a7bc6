import { UserError } from '../core/errors.js'
import type { Model, Notify } from '../core/ports.js'
import { lowest } from '../core/scores.js'
import { plural, sections } from '../core/text.js'
import type { Outcome } from '../core/types.js'
import { proofInWords, validationInWords } from '../report/validation.js'
import { reconciler } from '../write/reconcile.js'
import { backlogNow, inBatches, type ProposeRequest, type RunState } from './batches.js'
import type { History } from './history.js'
import { whyRejected, type RoundResult } from './result.js'
import type { ProposeTools } from './tools.js'

/** The ways in which a round can ship nothing, the most informative first. Each has the words for the run's reason. */
const ENDINGS = {
  'validation-failed': 'failed validation',
  rejected: 'was rejected',
  'no-change': 'found nothing more to do',
} as const

/** Pursues a goal for up to `rounds` rounds, each on the result of the last, until one ships nothing. */
export async function propose(tools: ProposeTools, request: ProposeRequest): Promise<RoundResult> {
  const { settings, notify, signal } = tools
  const { files, refusals, pullDiff } = request
  const now: RunState = { files, history: { rounds: [], dropped: [], refusals, pullDiff }, results: [] }
  let ending = settings.rounds > 1 ? 'stopped at the limit of rounds' : ''

  for (let round = 1; round <= settings.rounds && !now.isFull; round++) {
    const choice = await request.onRound?.({ round, passed: structuredClone(now.history.rounds) })
    if (settings.rounds > 1)
      notify({ type: 'step', step: 'round', message: `Round ${round} of at most ${settings.rounds}` })
    const prompter = { ...tools.prompter, model: chosenModel(tools.prompter.model, choice, notify) }
    const admitting = { ...tools.admitting, reconcile: reconciler(prompter) }
    const done = now.results.length
    try {
      await inBatches({ ...tools, prompter, admitting }, request, now)
    } catch (error) {
      // A spent budget or an outage ends the loop, and does not cost the rounds that passed.
      if (now.history.rounds.length === 0 || !(error instanceof UserError) || signal.aborted) throw error
      notify({ type: 'warning', message: `Round ${round} stopped, and the earlier work is kept: ${error.message}` })
      ending = `round ${round} was cut short`
      break
    }
    const results = now.results.slice(done)
    if (results.some(({ status }) => status === 'changed')) continue
    const [result] = Object.keys(ENDINGS).flatMap(status => results.filter(each => each.status === status))
    if (round === 1) return withoutShipping(result!, now)
    const message = `Round ${round} changed nothing: ${result!.reason}`
    notify(
      result!.status === 'validation-failed' ? { type: 'warning', message } : { type: 'step', step: 'round', message },
    )
    ending = `round ${round} ${ENDINGS[result!.status as keyof typeof ENDINGS]}`
    break
  }

  signal.throwIfAborted()
  const { rounds, dropped } = now.history
  const backlog = backlogNow(now)
  const reason = describe(now.history, backlog, now.isFull ? 'stopped at max-changed-lines' : ending, settings.dryRun)
  return {
    status: 'changed',
    reason,
    rounds,
    dropped,
    baseValidation: now.results[0]!.baseValidation,
    backlog,
    files: now.files,
  }
}

function withoutShipping(result: RoundResult, now: RunState): Outcome {
  const stillInstalled =
    now.firstPrepared?.installed &&
    'The files are as they were, but the packages that prepare installed are still there: install yours again.'
  const { dropped } = now.history
  const isOneOfSeveral = result.status === 'rejected' && dropped.length > result.dropped.length
  return {
    ...result,
    reason: sections(isOneOfSeveral ? whyRejected(dropped) : result.reason, stillInstalled),
    dropped,
    backlog: backlogNow(now),
  }
}

function chosenModel(model: Model, choice: unknown, notify: Notify): Model {
  // Other values are ignored in silence, since a callback that only logs often returns something by accident.
  if (typeof choice === 'string') {
    notify({
      type: 'warning',
      message: 'onRound returned text, which is ignored. To choose a model, return { model }.',
    })
  }
  const name = (choice as { model?: unknown } | undefined)?.model
  if (!name) return model
  if (typeof name !== 'string') throw new UserError('The model that onRound returns must be a name, as a string.')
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
