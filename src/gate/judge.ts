import { ContextOverflow } from '../core/errors.js'
import type { Asker } from '../core/ports.js'
import { oneLine, shorten } from '../core/text.js'
import type { Score } from '../core/types.js'
import { judge } from '../judge/index.js'
import type { Review } from '../judge/review.js'
import type { Subject } from '../judge/subjects.js'
import { tokensOf } from './cut.js'
import { batchesOf, cutPart, type Part, subjectOfPart } from './parts.js'

type PartScore = Omit<Score, 'id'>

/** Below this, a part is too small to mean anything, and the model's window is at fault. */
export const SMALLEST_PART = 250
export const PARALLEL_REQUESTS = 4
const MOST_OBJECTIONS = 4

/**
 * Reviews and scores the parts in one request each, and reports every score as soon as it is known.
 * When the model's window turns out to be smaller, the request is split, and then the part itself.
 */
export async function judgeParts<T extends Part>(
  asker: Asker,
  goal: string | undefined,
  batch: readonly T[],
  done: (part: T, score: PartScore) => void,
): Promise<void> {
  let overflow: ContextOverflow
  try {
    const scores = await reviewAndScore(asker, goal, batch)
    return batch.forEach((part, index) => done(part, scores[index]!))
  } catch (error) {
    if (!(error instanceof ContextOverflow)) throw error
    overflow = error
  }
  if (batch.length > 1) {
    const half = batch.length >> 1
    await judgeParts(asker, goal, batch.slice(0, half), done)
    return judgeParts(asker, goal, batch.slice(half), done)
  }
  const [part] = batch as [T]
  const size = tokensOf(part.diffs.flatMap(({ hunks }) => hunks.flatMap(({ lines }) => lines)))
  const limit = Math.max(SMALLEST_PART, Math.min(overflow.fits, 0.6) * size)
  const pieces = cutPart(part, limit)
  if (pieces.length < 2) throw overflow
  const scores: PartScore[] = []
  for (const smaller of batchesOf(pieces, limit)) await judgeParts(asker, goal, smaller, (_, each) => scores.push(each))
  const [worst] = scores.sort((a, b) => a.score - b.score)
  done(part, worst!)
}

/**
 * Here an objection is not binding, since the gate cannot edit a person's pull request. It goes to the scorer as a
 * doubt to check, and the score alone decides.
 */
function reviewAndScore(asker: Asker, goal: string | undefined, parts: readonly Part[]): Promise<PartScore[]> {
  return judge<PartScore[]>(
    asker,
    { state: [], toReview: parts.map((part, index) => subjectOfPart(part, index)) },
    {
      goal,
      afterReview: (state, reviews) => ({ state, toScore: reviews.map(withDoubts) }),
      afterScores: (_, scores) => ({ state: scores }),
    },
  )
}

/** Worded without "the reviewer": the scorer would echo it in a reason that users read. */
function withDoubts({ subject, verdicts, missing }: Review): Subject {
  const faults = verdicts
    .filter(({ decision }) => decision !== 'apply')
    .slice(0, MOST_OBJECTIONS)
    .map(({ path, line, reason }) => `Possible fault at ${path}:${line}: ${shorten(oneLine(reason), 400)}`)
  const lack = missing ? [`Possibly missing: ${shorten(oneLine(missing), 400)}`] : []
  return { ...subject, notes: [...(subject.notes ?? []), ...faults, ...lack] }
}
