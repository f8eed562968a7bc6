import { findShortcuts, goalAllows } from '../changes/findings/index.js'
import { Fault, messageOf } from '../core/errors.js'
import { plural } from '../core/text.js'
import type { Citation } from '../core/types.js'
import type { ScoredDiff } from '../core/verdict.js'
import { roomFor } from '../judge/subjects.js'
import { mapConcurrent } from '../patch/index.js'
import type { GateDiff } from './diff.js'
import type { Gating } from './gating.js'
import { judgeParts, PARALLEL_REQUESTS, SMALLEST_PART } from './judge.js'
import { batchesOf, changesOf, contentOf, partsOf, type KeyedPart, type Part } from './parts.js'
import type { GateRecord, StoredScore } from './record.js'

/** Small parts keep a push from sending much to be judged again. */
const LARGEST_PART = 12_000
/** The rest of a request is left for the reviewer's objections. */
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
