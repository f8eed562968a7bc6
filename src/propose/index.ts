import { compose } from '../changes/combine.js'
import { overlay } from '../context/index.js'
import { Fault } from '../core/errors.js'
import type { RunOptions } from '../settings/options.js'
import { lowest } from '../core/scores.js'
import { plural } from '../core/text.js'
import type { Outcome, Refusal } from '../core/types.js'
import type { FileChange } from '../patch/index.js'
import type { History } from './history.js'
import { playRound, type Played, type Request } from './round.js'
import type { Tools } from './tools.js'
import { openWorkspace, write } from './commands.js'

export { NotWritten } from './commands.js'

export interface Proposing extends Request, Pick<RunOptions, 'onRound'> {
  refusals: readonly Refusal[]
  signal: AbortSignal
}

const ENDINGS: Partial<Record<Outcome['status'], string>> = {
  rejected: 'was rejected',
  'validation-failed': 'failed validation',
}

/**
 * Plays rounds, each on the result of the last, until one changes nothing. Unless it is a dry run, what ships is
 * left in the checkout, for the caller to keep or restore.
 */
export async function propose(tools: Tools, request: Proposing): Promise<Outcome> {
  const { settings, notify } = tools
  const history: History = { rounds: [], dropped: [], refusals: request.refusals }
  let tree = await tools.trees.base()
  let files: FileChange[] = []
  let baseValidation: Outcome['baseValidation']
  let ending = settings.rounds > 1 ? 'stopped at the limit of rounds' : ''

  for (let round = 1; round <= settings.rounds; round++) {
    const choice = await request.onRound?.({ round, passed: structuredClone(history.rounds) })
    if (settings.rounds > 1)
      notify({ type: 'step', step: 'round', message: `Round ${round} of at most ${settings.rounds}` })
    const workspace = openWorkspace(tools, tree, files)
    const model = chosenModel(tools, choice)
    const snapshot = round === 1 ? request.snapshot : overlay(request.snapshot, files)
    let played: Played
    try {
      played = await playRound(
        { ...tools, model, format: workspace.format },
        workspace,
        { ...request, snapshot },
        history,
      )
    } catch (error) {
      // A spent budget or an outage ends the loop, and does not cost the rounds that passed.
      if (round === 1 || !(error instanceof Fault) || request.signal.aborted) throw error
      notify({ type: 'warning', message: `Round ${round} stopped, and the earlier ones are kept: ${error.message}` })
      ending = `round ${round} was cut short`
      break
    }
    const { files: edits, ...outcome } = played
    const [passed] = outcome.rounds
    if (!passed && round === 1) return outcome
    history.dropped.push(...outcome.dropped)
    if (!passed) {
      const message = `Round ${round} changed nothing: ${outcome.reason}`
      notify(
        outcome.status === 'validation-failed'
          ? { type: 'warning', message }
          : { type: 'step', step: 'round', message },
      )
      ending = `round ${round} ${ENDINGS[outcome.status] ?? 'found nothing more to do'}`
      break
    }
    if (round === 1) baseValidation = outcome.baseValidation
    history.rounds.push(passed)
    files = compose(files, edits)
    tree = passed.tree
  }

  request.signal.throwIfAborted()
  if (!settings.dryRun) await write(tools, files, tree)
  return {
    status: 'changed',
    reason: describe(history, ending, settings.dryRun),
    rounds: history.rounds,
    dropped: history.dropped,
    baseValidation,
  }
}

function chosenModel({ model, notify }: Tools, choice: unknown): Tools['model'] {
  // Other results pass in silence: a callback that only takes notes often returns whatever its last call did.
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

function describe({ rounds, dropped }: History, ending: string, dryRun: boolean): string {
  const score = lowest(rounds)
  const facts = [
    `${plural(rounds.flatMap(round => round.changes).length, 'change')} reviewed${rounds.length > 1 ? ` in ${rounds.length} rounds` : ''}`,
    score === null ? 'not scored' : `lowest score ${score}`,
    rounds.at(-1)?.validation.status === 'passed' ? 'validation passed' : 'not validated',
  ]
  const asides = [
    dropped.length > 0 && `${dropped.length} dropped`,
    ending,
    dryRun && 'a dry run, so only the patch is saved',
  ]
  return `${[facts.join(', '), ...asides].filter(Boolean).join('; ')}.`
}
