import { dropAll, filesAfter, ranked, scoreOf, type Candidate, type Drop } from '../changes/candidate.js'
import { howItFailed, isGreen } from '../changes/failure.js'
import { editsOfChange } from '../changes/hunks.js'
import { lowest, scoredIn } from '../core/scores.js'
import { oneLine, shorten } from '../core/text.js'
import type { Change, ChangeRecord, DroppedChange, Outcome, Round, Score } from '../core/types.js'
import { diffFiles, formatPatch } from '../patch/index.js'
import type { ActiveRound, RoundResult } from './round.js'
import { keepOnly } from './salvage.js'

/** How a round ends that has nothing to judge. `reason` is for one in which nothing was dropped either. */
export function resultWithout({ dropped }: Candidate, reason: string): RoundResult {
  if (dropped.length === 0) return { status: 'no-change', reason, rounds: [], dropped: [] }
  return { status: 'rejected', reason: whyRejected(dropped), rounds: [], dropped: dropped.map(droppedRecord) }
}

/** The next run would take up the same findings, so the reason says how to reach the others. */
export function nothingToDo(
  candidate: Candidate,
  why: string,
  { backlog }: Pick<Outcome, 'backlog'> = {},
): RoundResult {
  const rest = backlog
    ? ` ${backlog.left} of ${backlog.found} findings are left unread. To reach them, silence the first ones, or set paths.`
    : ''
  return { ...resultWithout(candidate, (why || 'The model found nothing to do.') + rest), backlog }
}

/** What `prepare` changed does not ship for a goal that is not met. */
export function givenUp(candidate: Candidate, why: string): RoundResult {
  const reason = gaveUp(why)
  const { dropped } = dropAll(
    candidate,
    candidate.kept.map(change => ({ change, stage: 'coupling', reason })),
  )
  return { status: 'rejected', reason, rounds: [], dropped: dropped.map(droppedRecord) }
}

export function gaveUp(why: string): string {
  return `The model gave up on the goal${why ? `: ${why}` : '.'}`
}

/** How a round ended, as plain data for the report. */
export function resultOf(round: ActiveRound, candidate: Candidate): RoundResult {
  const { kept, dropped, validation, baseValidation } = candidate
  if (kept.length + dropped.length === 0)
    return resultWithout(candidate, 'The edits that the model wrote are already in place.')
  const ended = (status: Outcome['status'], reason: string, drops = dropped): RoundResult => ({
    status,
    reason,
    rounds: [],
    dropped: [...drops, ...candidate.refusedRepairs].map(droppedRecord),
  })
  if (!validation) return ended('rejected', whyRejected(dropped))
  if (isGreen(validation)) {
    const files = filesAfter(candidate)
    return {
      ...ended('changed', ''),
      rounds: [readyRound(round, candidate)],
      files,
      baseValidation,
      backlog: round.prepared?.backlog,
    }
  }

  const failedValidation = candidate.failedValidations.at(-1)!
  const failed = (reason: string, drops: readonly Drop[]): RoundResult => ({
    ...ended('validation-failed', reason, drops),
    failedValidation,
    baseValidation,
  })
  if (failedValidation.status !== 'altered') {
    return failed(
      `No set of changes passed validation: ${howItFailed(failedValidation)}.`,
      keepOnly(candidate, []).dropped,
    )
  }
  return failed(
    `${failedValidation.altered.join(', ')} changed while validation ran, so it tested another tree than the one that was reviewed; if a validate command edits files, move it to format.`,
    [
      ...dropped,
      ...kept.map((change): Drop => ({ change, stage: 'validation', reason: 'Validation tested another tree.' })),
    ],
  )
}

/** The only way to a round that may ship. Its changes, their scores and their validation are all of one tree. */
function readyRound({ parentTree, model }: ActiveRound, candidate: Candidate): Round {
  const { tree, validation, failedValidations } = candidate
  if (!tree || validation?.tree !== tree) throw new Error(`Tree ${tree} is not the one that was scored and validated.`)
  const changes = ranked(candidate).map(change => {
    const proof = candidate.proofs?.get(change.id)
    return { ...recordOf(change, scoreOf(candidate, change)), ...(proof && { proof }) }
  })
  // Generated edits follow from the changes, so they are not what a maintainer refuses.
  const generated = (candidate.generated ?? []).map(change => ({
    ...recordOf(change, scoreOf(candidate, change)),
    edits: [],
  }))
  const work = { changes, ...(generated.length > 0 && { generated }) }
  const score = lowest(scoredIn(work))
  return { parentTree, model: model.name, failedValidations: [...failedValidations], tree, ...work, score, validation }
}

function recordOf(whole: Change, score: Score | undefined): ChangeRecord {
  const { files, unread = [], origin, ...change } = whole
  const diffs = diffFiles(files)
  return {
    ...change,
    ...(origin && { origin }),
    paths: [...files, ...unread].map(file => file.path),
    ...(unread.length > 0 && { unread: unread.map(file => file.path) }),
    diff: formatPatch(diffs),
    added: diffs.reduce((sum, diff) => sum + diff.added, 0),
    removed: diffs.reduce((sum, diff) => sum + diff.removed, 0),
    edits: editsOfChange(whole),
    score: score?.score ?? null,
    scoreReason: score?.reason ?? null,
  }
}

function droppedRecord({ change, stage, reason, score }: Drop): DroppedChange {
  return { ...recordOf(change, score), stage, reason }
}

function whyRejected([first, ...others]: readonly Drop[]): string {
  const which =
    others.length > 0
      ? `All ${others.length + 1} changes were dropped, the first because`
      : 'The one change was dropped'
  return `${which}: ${shorten(oneLine(first?.reason ?? ''), 300)}`
}
