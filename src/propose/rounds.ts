import { findingsIn } from '../context/command-output.js'
import { Fault } from '../core/errors.js'
import type { Files, Model, Notify } from '../core/ports.js'
import { lowest } from '../core/scores.js'
import { plural, sections, someOf } from '../core/text.js'
import type { Backlog, Outcome, RefusedPull, Validation } from '../core/types.js'
import { proofInWords, validationInWords } from '../report/validation.js'
import type { RunOptions } from '../settings/settings.js'
import { reconciler } from '../write/reconcile.js'
import type { Brief } from '../write/writer.js'
import { linesChangedIn, type History } from './history.js'
import { prepare, type Batch, type Prepared } from './prepare.js'
import { resultWithout, whyRejected, type RoundResult } from './result.js'
import type { ProposeTools } from './round.js'
import { backlogOf, openSweep } from './sweep.js'

export interface RoundStart extends Pick<Brief, 'goal' | 'images' | 'files'> {
  history: History
  /** The manifests among the files that list other packages than are installed. */
  staleManifests?: readonly string[]
  prepared?: Prepared
  batch?: Batch
}

export interface ProposeRequest extends Omit<RoundStart, 'history'>, Pick<RunOptions, 'onRound'> {
  refusals: readonly RefusedPull[]
  pullDiff?: string
  /** A number that grows with each run of the workflow. */
  runNumber: number
  /** A person asked for it in a comment, so there is work to do whatever `prepare` reports. */
  isRequested: boolean
}

type ProposeOnce = (tools: ProposeTools, start: RoundStart) => Promise<RoundResult>

/** Where a run stands. It is updated after each batch, so that an error costs none that passed. */
interface Standing {
  files: Files
  history: History
  results: RoundResult[]
  /** What `prepare` said of the files, unless they have changed since. */
  prepared?: Prepared
  firstPrepared?: Prepared
  isFull?: boolean
}

const BATCH = { findings: 100, characters: 24_000 }
/** What a fix is reckoned at, until the first batch has shown what these findings take. */
const LINES_FOR_A_FIX = 4
/** A generous guess, by which a sweep knows whether its budget may end before its findings do. */
const TOKENS_FOR_A_FINDING = 400

/** From the most telling way to ship nothing, each with the words for a later round that ends so. */
const ENDINGS = {
  'validation-failed': 'failed validation',
  rejected: 'was rejected',
  'no-change': 'found nothing more to do',
} as const

/** Runs rounds until one ships nothing or the limit is reached. */
export async function inRounds(
  tools: ProposeTools,
  request: ProposeRequest,
  proposeOnce: ProposeOnce,
): Promise<RoundResult> {
  const { settings, notify, signal } = tools
  const { files, refusals, pullDiff } = request
  const now: Standing = { files, history: { rounds: [], dropped: [], refusals, pullDiff }, results: [] }
  let ending = settings.rounds > 1 ? 'stopped at the limit of rounds' : ''

  for (let round = 1; round <= settings.rounds && !now.isFull; round++) {
    const choice = await request.onRound?.({ round, passed: structuredClone(now.history.rounds) })
    if (settings.rounds > 1)
      notify({ type: 'step', step: 'round', message: `Round ${round} of at most ${settings.rounds}` })
    const asker = { ...tools.asker, model: chosenModel(tools.asker.model, choice, notify) }
    const admitting = { ...tools.admitting, reconcile: reconciler(asker) }
    const done = now.results.length
    try {
      await inBatches({ ...tools, asker, admitting }, request, now, proposeOnce)
    } catch (error) {
      // A spent budget or an outage ends the loop, and does not cost the rounds that passed.
      if (now.history.rounds.length === 0 || !(error instanceof Fault) || signal.aborted) throw error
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

/** One round. Where `prepare` prints more findings than one request holds, it goes on until each has had its turn. */
async function inBatches(
  tools: ProposeTools,
  { goal, images, runNumber, ...request }: ProposeRequest,
  now: Standing,
  proposeOnce: ProposeOnce,
): Promise<void> {
  const { settings, notify, asker } = tools
  if (settings.prepare.length > 0) now.prepared ??= await prepare(tools, now)
  now.firstPrepared ??= now.prepared
  const start = now.prepared?.passages ?? []
  const isStuck = now.prepared?.installed && now.prepared.candidate.dropped.length > 0
  if (now.prepared && start.length === 0 && (!request.isRequested || isStuck))
    return record(tools, now, resultWithout(now.prepared.candidate, 'prepare reported nothing and changed nothing.'))

  const mayRunOut =
    settings.maxCost !== undefined || findingsIn(start).length * TOKENS_FOR_A_FINDING > settings.maxTokens
  const sweep = openSweep(start, now.files.policy, mayRunOut ? Math.max(0, runNumber - 1) * BATCH.findings : 0)
  const isSweep = findingsIn(start).length > 0 && !now.prepared!.installed
  const characters = Math.min(BATCH.characters, asker.contextTokens / 2)
  for (let isFirst = true; ; isFirst = false) {
    const { files, history, prepared } = now
    const passages = prepared?.passages ?? []
    const lines = settings.maxChangedLines - linesChangedIn(history.rounds)
    const fixed = findingsIn(start).length - findingsIn(passages).length
    const written = linesChangedIn(history.rounds, ({ origin }) => origin !== 'prepare')
    const fits = Math.floor(lines / (fixed > 0 && written > 0 ? written / fixed : LINES_FOR_A_FIX))
    now.isFull = !isFirst && fits < 1
    if (now.isFull) return
    const given = sweep.takeBatch(passages, { findings: Math.max(1, Math.min(BATCH.findings, fits)), characters })
    const batch = { given, waiting: isSweep ? sweep.waiting(passages).length : 0, lines }
    if (batch.waiting > 0 || !isFirst) {
      const message = `Taking up ${findingsIn(given).length} of ${plural(findingsIn(passages).length, 'finding')}`
      notify({ type: 'step', step: 'prepare', message })
    }
    const staleManifests = history.rounds.at(-1)?.validation.stale ?? request.staleManifests
    const result = await proposeOnce(tools, { goal, images, files, history, staleManifests, prepared, batch })
    record(tools, now, result)
    if (!isSweep) return
    // No further batch could ship on a failing base, or without the edits that the findings were printed for.
    if (!result.files && (result.baseValidation?.status === 'failed' || prepared!.candidate.kept.length > 0)) return
    now.prepared ??= await prepare(tools, now)
    if (sweep.waiting(now.prepared.passages).length === 0) return
  }
}

function record({ notify }: ProposeTools, now: Standing, result: RoundResult): void {
  warnOfUnshipped(notify, result.rounds[0]?.validation ?? result.failedValidation)
  const { rounds, dropped } = now.history
  now.history = { ...now.history, rounds: [...rounds, ...result.rounds], dropped: [...dropped, ...result.dropped] }
  if (!result.files && result.dropped.length === 0) now.history.declined = result.reason
  now.results.push(result)
  if (result.files) Object.assign(now, { files: result.files, prepared: undefined })
  else if (now.prepared) now.prepared = { ...now.prepared, candidate: { ...now.prepared.candidate, dropped: [] } }
}

function backlogNow({ firstPrepared, prepared, history }: Standing): Backlog | undefined {
  // The linter counted on top of its fixer's edits, so without those its counts are too low.
  if (history.dropped.some(({ origin }) => origin === 'prepare') || prepared?.failed) return undefined
  const backlog =
    firstPrepared && prepared && !firstPrepared.installed && backlogOf(firstPrepared.passages, prepared.passages)
  return backlog && backlog.found > 0 ? backlog : undefined
}

function withoutShipping(result: RoundResult, now: Standing): Outcome {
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

function warnOfUnshipped(notify: Notify, validation: Validation | undefined): void {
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
