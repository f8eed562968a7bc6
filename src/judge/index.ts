import type { Asker, Files } from '../core/ports.js'
import type { Score } from '../core/types.js'
import type { Brought } from './ask.js'
import { reflect } from './reflect.js'
import { review, type Review } from './review.js'
import type { Subject } from './subjects.js'

/** Where judging stands: the caller's own state, and what the judge is to look at next. With neither, it is over. */
export interface Judging<State> {
  state: State
  toReview?: readonly Subject[]
  toScore?: readonly Subject[]
}

/** What the caller makes of the judge's answers. */
export interface JudgingRules<State> extends Pick<Brought, 'goal' | 'onSeen'> {
  /** The files with the changes applied, in which the judge looks things up. */
  filesOf(state: State): Files
  /** Decides what an objection leads to. `pass` counts the reviews so far. */
  afterReview(state: State, reviews: Review[], pass: number): Promise<Judging<State>> | Judging<State>
  /** The scores are in the order of the subjects. */
  afterScores(state: State, scores: Score[]): Promise<Judging<State>> | Judging<State>
}

/**
 * Reviews each hunk, and then scores each change in a conversation of its own. Either step repeats for as long as the
 * caller has more for it: a reworked change to review, or a smaller set to score.
 */
export async function judge<State>(asker: Asker, start: Judging<State>, rules: JudgingRules<State>): Promise<State> {
  const { goal, onSeen } = rules
  let next = start
  const bring = (subjects: readonly Subject[]): Brought => ({
    goal,
    subjects,
    files: rules.filesOf(next.state),
    onSeen,
  })
  for (let pass = 1; next.toReview; pass++)
    next = await rules.afterReview(next.state, await review(asker, bring(next.toReview)), pass)
  while (next.toScore) next = await rules.afterScores(next.state, await reflect(asker, bring(next.toScore)))
  return next.state
}
