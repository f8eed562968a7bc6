import { lowest } from '../core/scores.js'
import type {
  Assessment,
  Candidate,
  Change,
  ChangeRecord,
  DroppedChange,
  Round,
  Score,
  Validation,
} from '../core/types.js'
import { diffFiles, formatPatch } from '../patch/index.js'
import { editsOf } from '../changes/fingerprint.js'
import type { Drop } from '../changes/candidate.js'

function recordOf({ files, ...change }: Change, score: Score | undefined): ChangeRecord {
  const diffs = diffFiles(files)
  return {
    ...change,
    paths: files.map(file => file.path),
    diff: formatPatch(diffs),
    added: diffs.reduce((sum, diff) => sum + diff.added, 0),
    removed: diffs.reduce((sum, diff) => sum + diff.removed, 0),
    edits: editsOf(files),
    score: score?.score ?? null,
    scoreReason: score?.reason ?? null,
  }
}

export function droppedRecord({ change, stage, reason, score }: Drop): DroppedChange {
  return { ...recordOf(change, score), stage, reason }
}

export function scoreOf({ scores }: Assessment, { id }: Change): Score | undefined {
  return scores.find(score => score.id === id)
}

/** Best first. Equal scores keep the model's own order. */
export function ranked(changes: readonly Change[], assessment: Assessment): Change[] {
  return changes.toSorted((a, b) => (scoreOf(assessment, b)?.score ?? 0) - (scoreOf(assessment, a)?.score ?? 0))
}

/** The only way to a round that may ship: the changes, their scores and their validation must be of one tree. */
export function readyRound(
  { changes, tree }: Candidate,
  assessment: Assessment,
  validation: Validation,
  origin: Pick<Round, 'parentTree' | 'model' | 'failedValidations'>,
): Round {
  if (assessment.tree !== tree || validation.tree !== tree || !isGreen(validation)) {
    throw new Error(`Tree ${tree} is not the one that was scored and validated.`)
  }
  const records = ranked(changes, assessment).map(change => recordOf(change, scoreOf(assessment, change)))
  return { ...origin, tree, changes: records, score: lowest(records), validation }
}

/** Nothing stands against shipping. That is not to say that anything was run. */
export function isGreen({ status }: Validation): boolean {
  return status === 'passed' || status === 'not-validated'
}
