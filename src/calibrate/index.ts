import { UserError } from '../core/errors.js'
import { plural } from '../core/text.js'
import type { Spend } from '../core/types.js'
import { costOf, priceOf } from '../model/prices.js'
import { mapConcurrent } from '../patch/index.js'
import { isShallow } from '../repo/repository.js'
import { openSession, repositoryFor, type Session } from '../run/session.js'
import type { Options, Settings } from '../settings/settings.js'
import { openBlindGate, type BlindGate, type CaseScore } from './blind.js'
import { chooseCases, type Case } from './cases.js'
import { readHistory } from './history.js'
import { recommend, type LabelledScore } from './rates.js'

export interface CalibrateOptions extends Options {
  /** The most faulty commits. */
  limit: number
  /** Tries every case, however many fail. */
  keepGoing: boolean
}

/** A case with neither a `reason` nor a `failure` has not been gated. */
export type GatedCase = Case & LabelledScore & { reason?: string; failure?: string }

export interface Calibration extends ReturnType<typeof recommend> {
  cases: GatedCase[]
  dryRun: boolean
  /** The threshold in the settings. */
  current: number
  outOfBudget: boolean
  spent: Spend | undefined
}

const PARALLEL_CASES = 4
/** After so many in a row, the fault is with the endpoint or the key, and not with the commits. */
const MOST_FAILURES = 6

/** history → blamed commits, each with a sound one → the gate, blind → a threshold. */
export async function calibrate({ limit, keepGoing, ...options }: CalibrateOptions): Promise<Calibration> {
  const session = await openSession(options)
  const { settings, notify, guard } = session
  const repository = await repositoryFor(session)
  const { git, head } = repository
  if (!head) throw new UserError('This repository has no commit yet, so there is no history to calibrate on.')
  if (await isShallow(git)) {
    throw new UserError(
      'This is a shallow clone, and calibrating needs the whole history. Run "git fetch --unshallow", or give actions/checkout `fetch-depth: 0`.',
    )
  }
  const tell = (message: string): void => notify({ type: 'step', step: 'calibrate', message })

  const history = await readHistory(git, head)
  const chosen = await chooseCases(git, history, limit)
  const faults = chosen.filter(({ fix }) => fix).length
  const blamed = `Later messages blame ${history.fixes.size} of ${plural(history.commits.length, 'commit')}.`
  tell(`${blamed} The cases are ${faults} of those, and ${plural(chosen.length - faults, 'other')}.`)

  const gate = await openBlindGate(session, repository, head, chosen)
  const results = new Map(chosen.map(one => [one, gate.known(one) as Result | undefined]))
  const left = chosen.filter(one => !results.get(one))
  if (left.length < chosen.length) tell(`Scores kept from an earlier run: ${chosen.length - left.length}.`)
  if (left.length > 0) tell(describeCost(left, gate.promptTokens, settings))
  if (left.length > 0 && !settings.dryRun) await gateAll(session, gate, results, keepGoing)

  const cases = chosen.map(one => ({ ...one, faulty: !!one.fix, score: null, ...results.get(one) })).map(guard.maskAll)
  return {
    ...recommend(cases, settings.threshold),
    ...{ cases, dryRun: settings.dryRun, current: settings.threshold },
    ...{ outOfBudget: gate.isSpent(), spent: gate.spent() },
  }
}

type Result = CaseScore | { failure: string }

/** Fills in the results that are missing, in order, so that a run that stops early has whole pairs. */
async function gateAll(
  { notify, signal }: Session,
  gate: BlindGate,
  results: Map<Case, Result | undefined>,
  keepGoing: boolean,
): Promise<void> {
  await gate.connect()
  let done = [...results.values()].filter(Boolean).length
  let failures = 0
  await mapConcurrent([...results], PARALLEL_CASES, async ([one, known]) => {
    if (gate.isSpent() || (failures >= MOST_FAILURES && !keepGoing)) return
    if (known) return void (failures = 0)
    const result = await gate.score(one)
    signal.throwIfAborted()
    if ('failure' in result && gate.isSpent()) return
    results.set(one, result)
    failures = 'failure' in result ? failures + 1 : 0
    const outcome = 'failure' in result ? 'failed' : `scored ${result.score ?? 'nothing'}`
    const message = `${++done} of ${results.size}: ${one.commit.id.slice(0, 10)} ${outcome}`
    notify({ type: 'step', step: 'calibrate', message })
  })
}

/** In tokens: the code that comes with any diff, what each changed line adds to that, and a reply. */
const REQUEST = { base: 2500, perLine: 40, reply: 500 }
/** A review and a score. Each round of look-ups repeats a request, and about one is to be expected. */
const REQUESTS = { plain: 2, withLookUps: 3 }

/** Says what the cases will cost, and how many of them the budget covers. It is judged by their size alone. */
function describeCost(cases: readonly Case[], promptTokens: number, settings: Settings): string {
  const { model, reviewModel = model, price, lookUps, maxTokens, maxCost = Infinity } = settings
  const modelPrice = priceOf(reviewModel, price)
  const requests = lookUps > 0 ? REQUESTS.withLookUps : REQUESTS.plain
  let [tokens, cost, covered] = [0, 0, 0]
  for (const { lines } of cases) {
    const input = promptTokens + REQUEST.base + REQUEST.perLine * lines
    tokens += requests * (input + REQUEST.reply)
    if (modelPrice) cost += requests * costOf({ input, cached: 0, cacheWrites: 0, output: REQUEST.reply }, modelPrice)
    if (tokens <= maxTokens && cost <= maxCost) covered++
  }
  const amount = Number(tokens.toPrecision(2)).toLocaleString('en-US')
  const dollars = modelPrice ? `or $${cost.toFixed(2)}` : 'at an unknown `price`'
  const estimate = `Gating ${plural(cases.length, 'commit')} with ${reviewModel} will cost about ${amount} tokens, ${dollars}.`
  return covered === cases.length ? estimate : `${estimate} \`max-tokens\` and \`max-cost\` cover about ${covered}.`
}
