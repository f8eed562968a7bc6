// One round of a run. It has one batch, unless `prepare` prints more findings than one request to the writer holds.

import { findingsIn } from '../context/passages.js'
import type { Files, Notify } from '../core/ports.js'
import { plural, someOf } from '../core/text.js'
import type { Backlog, RefusedPull, Validation } from '../core/types.js'
import type { RunOptions } from '../settings/settings.js'
import { linesChangedIn, type History } from './history.js'
import { prepare } from './prepare.js'
import { resultWithout, type RoundResult } from './result.js'
import { proposeOnce } from './round.js'
import { backlogOf, openSweep } from './sweep.js'
import type { Prepared, ProposeTools, RoundStart } from './tools.js'

export interface ProposeRequest extends Omit<RoundStart, 'history'>, Pick<RunOptions, 'onRound'> {
  refusals: readonly RefusedPull[]
  pullDiff?: string
  /** A number that grows with each run of the workflow. */
  runNumber: number
  /** A person asked for it in a comment, so there is work to do whatever `prepare` reports. */
  isRequested: boolean
}

/** How far a run has come. It is updated after each batch, so that an error does not lose the batches that passed. */
export interface RunState {
  files: Files
  history: History
  results: RoundResult[]
  /** What `prepare` said of the files, unless they have changed since. */
  prepared?: Prepared
  firstPrepared?: Prepared
  isFull?: boolean
}

const BATCH = { findings: 100, characters: 24_000 }

/** How many changed lines we expect for one finding, until the first batch has shown the real number. */
const LINES_FOR_A_FIX = 4

/** A generous guess, by which a sweep knows whether its budget may end before its findings do. */
const TOKENS_FOR_A_FINDING = 400

/** Runs `prepare`, and proposes changes for one batch of its findings after another, until each has had its turn. */
export async function inBatches(
  tools: ProposeTools,
  { goal, images, runNumber, ...request }: ProposeRequest,
  now: RunState,
): Promise<void> {
  const { settings, notify, prompter } = tools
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
  const characters = Math.min(BATCH.characters, prompter.contextTokens / 2)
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

function record({ notify }: ProposeTools, now: RunState, result: RoundResult): void {
  warnOfUnshipped(notify, result.rounds[0]?.validation ?? result.failedValidation)
  const { rounds, dropped } = now.history
  now.history = { ...now.history, rounds: [...rounds, ...result.rounds], dropped: [...dropped, ...result.dropped] }
  if (!result.files && result.dropped.length === 0) now.history.declined = result.reason
  now.results.push(result)
  if (result.files) Object.assign(now, { files: result.files, prepared: undefined })
  else if (now.prepared) now.prepared = { ...now.prepared, candidate: { ...now.prepared.candidate, dropped: [] } }
}

export function backlogNow({ firstPrepared, prepared, history }: RunState): Backlog | undefined {
  // The linter counted on top of its fixer's edits, so without those its counts are too low.
  if (history.dropped.some(({ origin }) => origin === 'prepare') || prepared?.failed) return undefined
  const backlog =
    firstPrepared && prepared && !firstPrepared.installed && backlogOf(firstPrepared.passages, prepared.passages)
  return backlog && backlog.found > 0 ? backlog : undefined
}

function warnOfUnshipped(notify: Notify, validation: Validation | undefined): void {
  if (!validation?.unshipped) return
  const message = `Validation saw files that do not ship as they were, so its result may not hold without them: ${someOf(validation.unshipped, 10)}. Commit them, or have git ignore them.`
  notify({ type: 'warning', message })
}
