import { findShortcuts, goalAllows } from '../changes/findings/index.js'
import { ContextOverflow, Fault, messageOf } from '../core/errors.js'
import type { Asker } from '../core/ports.js'
import { oneLine, plural, shorten } from '../core/text.js'
import type { Citation, Score } from '../core/types.js'
import type { ScoredDiff } from '../core/verdict.js'
import { judge } from '../judge/index.js'
import type { Review } from '../judge/review.js'
import { roomFor, type Subject } from '../judge/subjects.js'
import { mapConcurrent } from '../patch/index.js'
import { tokensOf } from './cut.js'
import type { GateDiff } from './diff.js'
import type { Gating } from './gating.js'
import { batchesOf, changesOf, contentOf, cutPart, partsOf, type KeyedPart, type Part, subjectOfPart } from './parts.js'
import type { GateRecord, StoredScore } from './record.js'

/** In tokens. A push has every part that it touches judged again, so small parts make pushes cheap. */
const LARGEST_PART = 12_000
/** The share of a request that parts may fill. The scorer's request also has to hold the review's objections. */
const FILL = 0.8

export interface Scoring {
  scored: ScoredDiff
  parts: KeyedPart[]
  record: GateRecord
}

/** Scores every part that the record does not know. After a failure, what was scored is still recorded. */
export async function scoreDiff(
  { asker, settings, goal, diff, prefix, digest }: Gating,
  record: GateRecord,
): Promise<Scoring> {
  const scores = new Map(record.scores)
  const room = roomFor(asker, goal) * FILL
  if (room < SMALLEST_PART) {
    throw new Fault('The prompts, AGENTS.md and the goal leave no room for the diff. Raise `context-tokens`.')
  }
  const findings = findShortcuts(diff.files.flatMap(changesOf), { validate: settings.validate, prefix }).filter(
    finding => goal === undefined || !goalAllows(goal, finding),
  )
  const judgedBy = [settings.reviewModel ?? settings.model, settings.modelOptions, goal]
  const standard = digest(JSON.stringify([judgedBy, asker.prompts.system('review'), asker.prompts.system('reflect')]))
  const parts = partsOf(diff.files, findings, Math.min(room, LARGEST_PART)).map(part => ({
    ...part,
    key: digest(standard + contentOf(part)),
  }))

  const fresh = new Set(parts.filter(({ key }) => !scores.has(key)))
  const message = `${plural(diff.count, 'file')} in ${plural(parts.length, 'part')}, ${fresh.size} to score.`
  asker.notify({ type: 'step', step: 'gate', message })
  let failure = unreadable(diff)
  await mapConcurrent(batchesOf([...fresh], room), PARALLEL_REQUESTS, batch =>
    judgeParts(asker, goal, batch, (part, { score, reason, lines }) => {
      // Two stretches of a file can have the same content, and so the same key. The lower score counts.
      if (score > (scores.get(part.key)?.score ?? score)) return
      scores.set(part.key, { score, reason, lines: shift(lines, part, -1), advised: false })
    }),
  ).catch((error: unknown) => {
    failure = messageOf(error)
  })

  const scoredParts = parts.flatMap(part => {
    const stored = touch(scores, part.key)
    if (!stored) return []
    const { score, reason, lines } = stored
    return [{ paths: pathsOf(part), score, reason, lines: shift(lines, part, 1), reused: !fresh.has(part) }]
  })
  const unscored = parts.filter(({ key }) => !scores.has(key)).flatMap(pathsOf)
  const scored = {
    mergeBase: diff.mergeBase,
    files: diff.count,
    parts: scoredParts.sort((a, b) => a.score - b.score),
    leftOut: diff.leftOut,
    unread: [...new Set([...diff.unreadable.map(({ path }) => path), ...unscored])],
    findings,
    failure,
  }
  return { scored, parts, record: { ...record, scores } }
}

function unreadable({ unreadable: [first] }: GateDiff): string | null {
  return first ? `${first.path} ${first.reason}, so it cannot be read. Add it to \`exclude\`, or remove it.` : null
}

/** Gives a score and moves it to the end. A full record then keeps the reasons in the order that the comment shows. */
function touch(scores: Map<string, StoredScore>, key: string): StoredScore | undefined {
  const stored = scores.get(key)
  if (stored && scores.delete(key)) scores.set(key, stored)
  return stored
}

function pathsOf({ diffs }: Part): string[] {
  return diffs.map(({ path }) => path)
}

/** The record counts lines from the part's first hunk in each file. -1 converts to that, and 1 back. */
function shift(lines: readonly Citation[], { diffs }: Part, direction: 1 | -1): Citation[] {
  return lines.map(({ path, line }) => {
    const start = diffs.find(diff => diff.path === path)?.hunks[0]?.newStart ?? 0
    return { path, line: line + direction * start }
  })
}

type PartScore = Omit<Score, 'id'>

/** In tokens. If a part this small does not fit, cutting it further is pointless: the model's window is too small. */
const SMALLEST_PART = 250
export const PARALLEL_REQUESTS = 4
const MOST_OBJECTIONS = 4

/**
 * Reviews and scores the parts in one request each, and reports every score as soon as it is known.
 * When the model's window turns out to be smaller, the request is split, and then the part itself.
 */
async function judgeParts<T extends Part>(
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
