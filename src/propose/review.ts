import { type Candidate, drop, type Drop, dropAll, filesAfter, keep, withdraw } from '../changes/candidate.js'
import { changedLines, keepPieces } from '../changes/hunks.js'
import { plural } from '../core/text.js'
import type { Change } from '../core/types.js'
import { canBeJudged } from '../judge/ask.js'
import { judge, type Judging } from '../judge/index.js'
import { review, type Review } from '../judge/review.js'
import { type Subject, subjectOf } from '../judge/subjects.js'
import { withFindings } from '../write/admit.js'
import { commandNotes } from './command-notes.js'
import { dropRefused } from './history.js'
import type { ActiveRound, WritingRound } from './round.js'
import { afterScores, nextScoring } from './score.js'
import { sendBack } from './write.js'

/** Enough for two reworks, each followed by a check of what remains. */
const MAX_PASSES = 6

/**
 * Reviews the changes and scores those that pass. Here an objection is binding: the hunk is taken out, or the change
 * is reworked or dropped. Only a change whose every hunk got `apply`, in the form that it now has, is scored.
 */
export async function judgeChanges(round: ActiveRound, candidate: Candidate): Promise<Candidate> {
  return judge(round, await nextReview(round, dropRefused(candidate, round.history), 0), {
    goal: round.goal,
    filesOf: filesAfter,
    afterReview: async (reviewed, reviews, pass) => nextReview(round, await obey(round, reviewed, reviews), pass),
    afterScores: (scored, scores) => afterScores(round, scored, scores),
  })
}

/** The changes that await a review, or the scoring once there are none. */
async function nextReview(round: ActiveRound, candidate: Candidate, passes: number): Promise<Judging<Candidate>> {
  const drops = unapproved(candidate).flatMap((change): Drop[] => {
    if (passes === MAX_PASSES) return [{ change, stage: 'review', reason: 'The review did not settle on it.' }]
    const reason = whyTooLarge(round, change)
    return reason ? [{ change, stage: 'size', reason }] : []
  })
  const state = dropAll(candidate, drops)
  const pending = unapproved(state)
  if (pending.length === 0) return nextScoring(round, dropRefused(state, round.history))
  const approved = state.kept.filter(change => !pending.includes(change))
  const notes = approved.map(change => `Approved already, and not shown: ${change.summary}`)
  return { state, toReview: forReview(round, pending, notes) }
}

function unapproved({ kept, approved }: Candidate): Change[] {
  return kept.filter(change => !approved.includes(change))
}

/** The changes as the reviewer is shown them. The `notes` are about all of them. */
export function forReview(round: WritingRound, changes: readonly Change[], notes: string[]): Subject[] {
  round.notify({ type: 'step', step: 'review', message: `Reviewing ${plural(changes.length, 'change')}` })
  return changes.map((change, index) => {
    const leftOut = change.verdicts
      .filter(({ decision }) => decision === 'ignore')
      .map(({ path, reason }) => `A hunk in ${path} was left out, so check that the rest is complete: ${reason}`)
    return subjectOf(change, [...(index === 0 ? notes : []), ...leftOut, ...commandNotes(round, change)])
  })
}

async function obey(round: ActiveRound, reviewed: Candidate, given: Review[]): Promise<Candidate> {
  const changes = unapproved(reviewed)
  const reviews = given[0]?.unsure ? await reviewEachAlone(round, reviewed, given) : given
  let candidate = reviewed
  for (const [index, change] of changes.entries()) {
    // The rework of an earlier change may have absorbed this one.
    if (candidate.kept.includes(change)) candidate = await obeyOne(round, candidate, change, reviews[index]!)
  }
  return candidate
}

async function obeyOne(round: ActiveRound, before: Candidate, reviewed: Change, review: Review): Promise<Candidate> {
  const change = { ...reviewed, verdicts: [...reviewed.verdicts, ...review.verdicts] }
  const candidate = keep(before, change, [reviewed])
  const reason = objections(review)
  if (!reason) return { ...candidate, approved: [...candidate.approved, change] }
  const decisions = review.verdicts.map(({ decision }) => decision)
  if (decisions.every(decision => decision === 'ignore')) return drop(candidate, { change, stage: 'review', reason })
  // No hunk can be taken out of a lock file, which would then disagree with the rest.
  if (review.missing || decisions.includes('rework') || change.unread)
    return sendBack(round, candidate, { change, stage: 'review', reason })
  const files = keepPieces(
    change.files,
    decisions.map(decision => decision === 'apply'),
  )
  return keep(withdraw(candidate, change), withFindings(round, candidate, { ...change, files }))
}

/**
 * The reviewer found an edit missing and did not say from which change. Asking about each alone shows which is meant.
 * If none is, all are sent back.
 */
async function reviewEachAlone(round: ActiveRound, candidate: Candidate, together: Review[]): Promise<Review[]> {
  const brought = { goal: round.goal, files: filesAfter(candidate) }
  const alone: Review[] = []
  for (const change of unapproved(candidate)) {
    alone.push(...(await review(round, { ...brought, subjects: forReview(round, [change], []) })))
  }
  const found = alone.some(({ missing }) => missing)
  return together.map((first, index) => {
    const second = alone[index]!
    // An objection from either review stands, so that being asked twice is no second chance.
    const { verdicts } = first.verdicts.every(({ decision }) => decision === 'apply') ? second : first
    return { ...first, verdicts, missing: found ? second.missing : first.missing }
  })
}

/** What the reviewer holds against a change, or nothing when it is approved. */
export function objections({ verdicts, missing }: Review): string {
  const against = verdicts
    .filter(({ decision }) => decision !== 'apply')
    .map(({ path, line, decision, reason }) => `${path}:${line} (${decision}): ${reason}`)
  return [...against, ...(missing ? [`Missing: ${missing}`] : [])].join('\n')
}

export function whyTooLarge(round: WritingRound, change: Change): string | undefined {
  const lines = changedLines(change.files)
  const { maxChangedLines } = round.settings
  if (lines > maxChangedLines) return `It changes ${lines} lines, and max-changed-lines is ${maxChangedLines}.`
  return canBeJudged(round, round.goal, subjectOf(change))
    ? undefined
    : 'It is too large to review within context-tokens.'
}
