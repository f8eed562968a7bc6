import { ContextOverflow } from '../core/errors.js'
import type { Asker } from '../core/ports.js'
import { oneLine, shorten } from '../core/text.js'
import type { HunkVerdict, Score } from '../core/types.js'
import { reflect } from '../judge/reflect.js'
import { review } from '../judge/review.js'
import { tokensOf } from './cut.js'
import { batchesOf, cutPart, subjectOf, type Part } from './parts.js'

export type Judgement = Omit<Score, 'id'>

/** Below this, a part is too small to mean anything, and the model's window is at fault. */
export const SMALLEST_PART = 250
export const PARALLEL_REQUESTS = 4
const MOST_OBJECTIONS = 4

/**
 * Reviews and scores the parts in one request each, and reports every score as soon as it is known.
 * When the model's window turns out to be smaller, the request is split, and then the part itself.
 */
export async function judge<T extends Part>(
  asker: Asker,
  goal: string | undefined,
  batch: readonly T[],
  done: (part: T, judgement: Judgement) => void,
): Promise<void> {
  let overflow: ContextOverflow
  try {
    const judgements = await reviewAndScore(asker, goal, batch)
    return batch.forEach((part, index) => done(part, judgements[index]!))
  } catch (error) {
    if (!(error instanceof ContextOverflow)) throw error
    overflow = error
  }
  if (batch.length > 1) {
    const half = batch.length >> 1
    await judge(asker, goal, batch.slice(0, half), done)
    return judge(asker, goal, batch.slice(half), done)
  }
  const [part] = batch as [T]
  const size = tokensOf(part.diffs.flatMap(({ hunks }) => hunks.flatMap(({ lines }) => lines)))
  const limit = Math.max(SMALLEST_PART, Math.min(overflow.fits, 0.6) * size)
  const pieces = cutPart(part, limit)
  if (pieces.length < 2) throw overflow
  const judgements: Judgement[] = []
  for (const smaller of batchesOf(pieces, limit)) await judge(asker, goal, smaller, (_, each) => judgements.push(each))
  const [worst] = judgements.sort((a, b) => a.score - b.score)
  done(part, worst!)
}

async function reviewAndScore(asker: Asker, goal: string | undefined, parts: readonly Part[]): Promise<Judgement[]> {
  const plain = parts.map((part, index) => subjectOf(part, index))
  const { verdicts, missing } = await review(asker, { goal, subjects: plain })
  // The reviewer is asked to name the change that lacks something. If it names none, any of them may.
  const named = plain.filter(({ id }) => new RegExp(`\\b${id}\\b`).test(missing))
  const lacking = missing === '' || named.length > 0 ? named : plain
  const lack = `Possibly missing: ${shorten(oneLine(missing), 400)}`
  const subjects = plain.map(subject => ({
    ...subject,
    notes: [
      ...(subject.notes ?? []),
      ...objections(verdicts.get(subject.id) ?? []),
      ...(lacking.includes(subject) ? [lack] : []),
    ],
  }))
  return reflect(asker, { goal, subjects })
}

/** These name no reviewer, or the scorer answers one whom the readers of its reason never heard. */
function objections(verdicts: readonly HunkVerdict[]): string[] {
  return verdicts
    .filter(({ decision }) => decision !== 'apply')
    .slice(0, MOST_OBJECTIONS)
    .map(({ path, line, reason }) => `Possible fault at ${path}:${line}: ${shorten(oneLine(reason), 400)}`)
}
