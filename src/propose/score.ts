import {
  dropAll,
  dropCoupled,
  filesAfter,
  ranked,
  scoreOf,
  shippedEdits,
  type Candidate,
  type Drop,
} from '../changes/candidate.js'
import { changedLines } from '../changes/hunks.js'
import { meets } from '../core/scores.js'
import { plural } from '../core/text.js'
import type { Change, Score } from '../core/types.js'
import { judge, type Judging } from '../judge/index.js'
import { subjectOf } from '../judge/subjects.js'
import { commandNotes } from './command-notes.js'
import type { ActiveRound } from './round.js'

/** Scores changes that have all passed review, such as a part of an earlier candidate. */
export async function score(round: ActiveRound, candidate: Candidate): Promise<Candidate> {
  return judge(round, await nextScoring(round, candidate), {
    goal: round.goal,
    filesOf: filesAfter,
    afterReview: state => ({ state }),
    afterScores: (state, scores) => afterScores(round, state, scores),
  })
}

/** Gives the candidate its tree, and asks for that tree's scores unless they are known. */
export async function nextScoring(round: ActiveRound, candidate: Candidate): Promise<Judging<Candidate>> {
  const uncoupled = dropCoupled(candidate)
  const { kept } = uncoupled
  if (kept.length === 0) return { state: uncoupled }
  const tree = await round.trees.build(round.parentTree, shippedEdits(uncoupled))
  // Returning to a tree that was already reached only undoes earlier work.
  if (tree === round.parentTree || round.history.rounds.some(({ parentTree }) => parentTree === tree)) {
    const reason = 'It leads back to an earlier state of the code.'
    return {
      state: dropAll(
        uncoupled,
        kept.map(change => ({ change, stage: 'apply', reason })),
      ),
    }
  }
  const state = { ...uncoupled, tree }
  if (!round.settings.selfReflect) return dropWeak(round, state)
  const known = round.scored.get(tree)
  if (known) return dropWeak(round, { ...state, scores: carryOver(known, kept) })
  round.notify({ type: 'step', step: 'reflect', message: `Scoring ${plural(kept.length, 'change')}` })
  const notesOn = (change: Change): string[] => [
    ...change.repairs.map(summary => `It includes a repair: ${summary}`),
    ...commandNotes(round, change),
  ]
  return { state, toScore: kept.map(change => subjectOf(change, notesOn(change))) }
}

export function afterScores(round: ActiveRound, candidate: Candidate, scores: Score[]): Promise<Judging<Candidate>> {
  round.scored.set(candidate.tree!, scores)
  return dropWeak(round, { ...candidate, scores })
}

/** What is left after a drop is another tree, so it is scored again. */
async function dropWeak(round: ActiveRound, candidate: Candidate): Promise<Judging<Candidate>> {
  const weak = belowThreshold(candidate, round.settings.threshold)
  const drops = weak.length > 0 ? weak : beyondLimit(round, candidate)
  return drops.length === 0 ? { state: candidate } : nextScoring(round, dropAll(candidate, drops))
}

/** The same tree can come back divided into other changes. One that is new takes the tree's lowest score. */
function carryOver(known: readonly Score[], changes: readonly Change[]): Score[] {
  const worst = known.reduce((low, score) => (score.score < low.score ? score : low))
  return changes.map(({ id }) => known.find(score => score.id === id) ?? { ...worst, id })
}

function belowThreshold(candidate: Candidate, threshold: number): Drop[] {
  return candidate.kept.flatMap(change => {
    const score = scoreOf(candidate, change)
    if (!score || meets(score.score, threshold)) return []
    const reason = score.score === 0 ? 'It scored 0.' : `It scored ${score.score}, below the threshold of ${threshold}.`
    return [{ change, stage: 'score', reason, score }]
  })
}

/** `max-changed-lines` covers all rounds together, and the best changes get the room first. */
function beyondLimit({ history, settings }: ActiveRound, candidate: Candidate): Drop[] {
  const earlier = history.rounds.flatMap(round => round.changes)
  let left = earlier.reduce((rest, { added, removed }) => rest - added - removed, settings.maxChangedLines)
  return ranked(candidate).flatMap(change => {
    const lines = changedLines(change.files)
    if (lines <= left) {
      left -= lines
      return []
    }
    const reason = `It changes ${plural(lines, 'line')}, and max-changed-lines leaves room for ${left}.`
    return [{ change, stage: 'size', reason, score: scoreOf(candidate, change) }]
  })
}
