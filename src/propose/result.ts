// How a round ended, as plain data for the report.
import { allOf, dropEverything, filesAfter, ranked, scoreOf, type Candidate, type Drop } from '../changes/candidate.js'
import { editsOfChange } from '../changes/hunks.js'
import { failsAsBase, firstError, howItFailed } from '../core/failure.js'
import type { Files } from '../core/ports.js'
import { lowest, scoredIn } from '../core/scores.js'
import { oneLine, shorten } from '../core/text.js'
import type { Change, ChangeRecord, DroppedChange, Outcome, Round, Score, Validation } from '../core/types.js'
import { diffFiles, formatPatch } from '../patch/index.js'

/** An outcome, with the files as they would ship. */
export interface RoundResult extends Outcome {
  files?: Files
}

/** How a round ends in which nothing is kept. `reason` is for one in which nothing was dropped either. */
export function resultWithout(candidate: Candidate, reason: string, base?: Validation): RoundResult {
  const dropped = [...candidate.dropped, ...candidate.refusedRepairs].map(droppedRecord)
  if (dropped.length === 0) return { status: 'no-change', reason, rounds: [], dropped }
  const failedValidation = candidate.failedValidations.at(-1)
  return failedValidation && dropped.some(({ stage }) => stage === 'validation')
    ? { status: 'validation-failed', reason: whyFailed(failedValidation, base), rounds: [], dropped, failedValidation }
    : { status: 'rejected', reason: whyRejected(candidate.dropped), rounds: [], dropped }
}

/** What `prepare` changed does not ship for a goal that is not met. */
export function givenUp(candidate: Candidate, reason: string): RoundResult {
  const dropped = dropEverything(candidate, 'coupling', reason).dropped.map(droppedRecord)
  return { status: 'rejected', reason, rounds: [], dropped }
}

export function gaveUp(why: string): string {
  return `The model gave up on the goal${why ? `: ${why}` : '.'}`
}

/** A sentence that names the failure of the unchanged code, if it has one. */
export function oldFailure(base: Validation | undefined): string {
  if (base?.status !== 'failed') return ''
  return `Validation already failed before any change: ${howItFailed(base)} (${firstError(base)}).`
}

function whyFailed(failed: Validation, base: Validation | undefined): string {
  if (failed.status === 'altered')
    return `${failed.altered.join(', ')} changed while validation ran, so it tested another tree than the one that would ship; if a validate command edits files, move it to format.`
  return failsAsBase(failed, base)
    ? `${oldFailure(base)} Nothing ships until that is fixed.`
    : `No set of changes passed validation: ${howItFailed(failed)}.`
}

/** A round that may ship. Its changes, their scores and their validation are all of one tree. */
export function readyRound(
  candidate: Candidate,
  about: Pick<Round, 'parentTree' | 'model' | 'validation' | 'flaky'>,
): RoundResult {
  const changes = ranked(candidate).map(change => {
    const proof = candidate.proofs?.get(change.id)
    return { ...recordOf(change, scoreOf(candidate, change)), ...(proof && { proof }) }
  })
  // Generated files get no edit hashes. A maintainer who closes the pull request refuses the changes, and not what
  // follows from them.
  const generated = (candidate.generated ?? []).map(change => ({
    ...recordOf(change, scoreOf(candidate, change)),
    verdicts: candidate.reviewed.get(change.id)?.verdicts ?? [],
    edits: [],
  }))
  const work = { changes, ...(generated.length > 0 && { generated }) }
  const failedValidations = [...candidate.failedValidations]
  const round = { ...about, ...work, tree: about.validation.tree, score: lowest(scoredIn(work)), failedValidations }
  const dropped = [...candidate.dropped, ...candidate.refusedRepairs].map(droppedRecord)
  return { status: 'changed', reason: '', rounds: [round], dropped, files: filesAfter(candidate) }
}

function recordOf(whole: Change, score: Score | undefined): ChangeRecord {
  const { files, unread = [], origin, ...change } = whole
  const diffs = diffFiles(files)
  return {
    ...change,
    ...(origin && { origin }),
    paths: allOf(whole).map(file => file.path),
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

export function whyRejected([first, ...others]: readonly Pick<Drop, 'reason'>[]): string {
  const which =
    others.length > 0
      ? `All ${others.length + 1} changes were dropped, the first because`
      : 'The one change was dropped'
  return `${which}: ${shorten(oneLine(first?.reason ?? ''), 300)}`
}
