import { posix } from 'node:path'
import { mentions } from '../code/definitions.js'
import type { Seen } from '../context/look-up.js'
import { ContextOverflow } from '../core/errors.js'
import { oneLine, shorten } from '../core/text.js'
import type { Score } from '../core/types.js'
import { judge } from '../judge/index.js'
import type { Review } from '../judge/review.js'
import type { Subject } from '../judge/subjects.js'
import { tokensOf } from './cut.js'
import type { Gating } from './gating.js'
import { batchesOf, cutPart, pathsOf, subjectOfPart, type Part } from './parts.js'

/** With what the judge was shown beside the part. */
type PartScore = Omit<Score, 'id'> & { seen: Seen }

/** In tokens. If a part this small does not fit, cutting it further is pointless: the model's window is too small. */
export const SMALLEST_PART = 250
export const PARALLEL_REQUESTS = 4
const MOST_OBJECTIONS = 4

/**
 * Reviews and scores the parts in one request each, and reports every score as soon as it is known.
 * When the model's window turns out to be smaller, the request is split, and then the part itself.
 */
export async function judgeParts<T extends Part>(
  gating: Gating,
  batch: readonly T[],
  done: (part: T, score: PartScore) => unknown,
): Promise<void> {
  let overflow: ContextOverflow
  try {
    const scores = await reviewAndScore(gating, batch)
    for (const [index, part] of batch.entries()) await done(part, scores[index]!)
    return
  } catch (error) {
    if (!(error instanceof ContextOverflow)) throw error
    overflow = error
  }
  if (batch.length > 1) {
    const half = batch.length >> 1
    await judgeParts(gating, batch.slice(0, half), done)
    return judgeParts(gating, batch.slice(half), done)
  }
  const [part] = batch as [T]
  const size = tokensOf(part.diffs.flatMap(({ hunks }) => hunks.flatMap(({ lines }) => lines)))
  const limit = Math.max(SMALLEST_PART, Math.min(overflow.fits, 0.6) * size)
  const pieces = cutPart(part, limit)
  if (pieces.length < 2) throw overflow
  const scores: PartScore[] = []
  for (const smaller of batchesOf(pieces, limit)) await judgeParts(gating, smaller, (_, each) => scores.push(each))
  const [worst] = scores.sort((a, b) => a.score - b.score)
  await done(part, worst!)
}

/**
 * Here an objection is not binding, since the gate cannot edit a person's pull request. It goes to the scorer as a
 * doubt to check, and the score alone decides.
 */
async function reviewAndScore({ asker, goal, diff }: Gating, parts: readonly Part[]): Promise<PartScore[]> {
  const subjects = parts.map((part, index) => subjectOfPart(part, index))
  const seen = new Map(subjects.map(({ id }): [string, Seen] => [id, { searches: new Set(), paths: new Set() }]))
  const pathsById = new Map(subjects.map(({ id }, index) => [id, pathsOf(parts[index]!)]))
  const scores = await judge<Score[]>(
    asker,
    { state: [], toReview: subjects },
    {
      goal,
      filesOf: () => diff.head,
      onSeen(id, { searches, paths }, asked) {
        for (const text of searches) seen.get(id)!.searches.add(text)
        // A part's own files count only if the judge asked for them, or any line added above it would void its score.
        for (const path of paths) if (asked || !pathsById.get(id)!.includes(path)) seen.get(id)!.paths.add(path)
      },
      afterReview: (state, reviews) => ({ state, toScore: reviews.map(withDoubts) }),
      afterScores: (_, scores) => ({ state: scores }),
    },
  )
  return scores.map(({ id, ...score }) => {
    const { searches, paths } = seen.get(id)!
    // The judge saw the other parts of the request too, and its reason may rest on one of them.
    const others = parts.flatMap(pathsOf).filter(path => !pathsById.get(id)!.includes(path))
    const cited = others.filter(path => mentions(score.reason, posix.basename(path)))
    return { ...score, seen: { searches, paths: new Set([...cited, ...paths]) } }
  })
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
