import { findShortcuts, goalAllows } from '../changes/shortcuts/index.js'
import { messageOf, UserError } from '../core/errors.js'
import { meets } from '../core/scores.js'
import { estimateTokens, groupBy, oneLine, plural, shorten } from '../core/text.js'
import type { Citation } from '../core/types.js'
import type { BlockingFault, ScoredDiff } from '../core/verdict.js'
import { SMALLEST_PART } from '../judge/cut.js'
import { roomFor, systemOf } from '../judge/request.js'
import { mapConcurrent } from '../patch/index.js'
import { withoutLines } from './covered.js'
import type { GateDiff } from './diff.js'
import { settleFaults, traceFaults, type PartOutcome, type Traced } from './faults.js'
import type { Gating } from './gating.js'
import { judgeParts, PARALLEL_REQUESTS } from './judge-parts.js'
import { batchesOf, changesOf, contentOf, partsOf, pathsOf, type KeyedPart, type Part } from './parts.js'
import { evidenceOf, stillHolds, type Digest, type GateRecord, type StoredAppeal, type StoredScore } from './record.js'

/** In tokens. A push has every part that it touches judged again, so small parts make pushes cheap. */
const LARGEST_PART = 12_000
/** The share of a request that parts may fill. The review's reply and the look-ups take the rest. */
const FILL = 0.8
const PARALLEL_SEARCHES = 4

/** The appeal that is being heard, with the keys of its parts. */
type OpenAppeal = Pick<StoredAppeal, 'keys' | 'reason'>

export interface Scoring {
  scored: ScoredDiff
  parts: KeyedPart[]
  record: GateRecord
  /** The earlier faults that this scoring showed to be fixed. */
  fixed: BlockingFault[]
  /** A part was judged again because something else that its judge had read has changed. */
  lookedAgain?: boolean
}

/**
 * Scores every part that the record does not know, and those that `appeal` is about. After a failure, what was scored is
 * still recorded.
 */
export async function scoreDiff(gating: Gating, record: GateRecord, appeal?: OpenAppeal): Promise<Scoring> {
  const { prompter, settings, diff, digest } = gating
  const { parts, findings, room } = cutDiff(gating)
  const traced = traceFaults(record, parts, settings.threshold)
  const scores = new Map(record.scores)
  const outdated = new Set<string>()
  await mapConcurrent(parts, PARALLEL_SEARCHES, async ({ key }) => {
    if (!(await stillHolds(scores.get(key)?.evidence, diff.head, digest))) outdated.add(key)
  })
  for (const key of [...outdated, ...(appeal?.keys ?? [])]) scores.delete(key)
  const fresh = new Set(parts.filter(({ key }) => !scores.has(key)))
  const message = `${plural(diff.count, 'file')} in ${plural(parts.length, 'part')}, ${fresh.size} to score.`
  prompter.notify({ type: 'step', step: 'gate', message })

  let failure = unreadable(diff)
  const holding = new Map<string, string[] | undefined>()
  const toJudge = [...fresh].flatMap(whole =>
    withAppeal(withEarlierFaults(whole, traced), appeal, record, digest).map(part => ({ ...part, whole })),
  )
  const waiting = new Set(toJudge)
  // A request that holds an appeal holds only the parts that it is about.
  const batches = [...groupBy(toJudge, part => part.appeal).values()].flatMap(group => batchesOf(group, room))
  await mapConcurrent(batches, PARALLEL_REQUESTS, async batch => {
    for (const [index, { lines, seen, holds, ...given }] of (await judgeParts(gating, batch)).entries()) {
      const judged = batch[index]!
      const part = judged.whole
      const evidence = await evidenceOf(seen, diff.head, digest)
      waiting.delete(judged)
      // A fault that the judge says is still there keeps its score, whatever number comes with that.
      const held = traced.find(({ id, parts }) => holds?.includes(id) && parts.some(({ key }) => key === part.key))
      const { score, reason } = held && meets(given.score, settings.threshold) ? held.fault : given
      // Two stretches of a file can have the same content, and so the same key. The lower score counts.
      if (score > (scores.get(part.key)?.score ?? score)) continue
      scores.set(part.key, { score, reason, lines: shift(lines, part, -1), advised: false, evidence })
      holding.set(part.key, holds)
    }
  }).catch((error: unknown) => {
    failure = messageOf(error)
  })
  for (const { key } of waiting) scores.delete(key)

  const outcomes = new Map<KeyedPart, PartOutcome>()
  const scoredParts = parts.flatMap(part => {
    const stored = touch(scores, part.key)
    if (!stored) return []
    const outcome = { score: stored.score, reason: stored.reason, lines: shift(stored.lines, part, 1) }
    outcomes.set(part, { ...outcome, holds: holding.get(part.key) })
    return [{ paths: pathsOf(part), ...outcome, reused: !fresh.has(part) }]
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
  // After a failure, an outdated score stays in the record. It does not count, since its evidence no longer matches.
  for (const key of outdated) if (!scores.has(key)) scores.set(key, record.scores.get(key)!)
  const { fixed, ...open } = settleFaults(traced, outcomes, settings.threshold)
  return { scored, parts, fixed, record: { ...record, ...open, scores }, lookedAgain: outdated.size > 0 }
}

/** The parts, each keyed on its content and on how it is judged, and the tokens that a request has for them. */
function cutDiff(gating: Gating): Pick<ScoredDiff, 'findings'> & { parts: KeyedPart[]; room: number } {
  const { prompter, settings, goal, diff, prefix, digest } = gating
  const room = roomFor(prompter, goal) * FILL
  if (room < SMALLEST_PART) {
    throw new UserError('The prompts, AGENTS.md and the goal leave no room for the diff. Raise `context-tokens`.')
  }
  const findings = findShortcuts(diff.files.flatMap(changesOf), { validate: settings.validate, prefix }).filter(
    shortcut => goal === undefined || !goalAllows(goal, shortcut),
  )
  const judgedBy = [settings.reviewModel ?? settings.model, settings.modelOptions, goal]
  const standard = digest(JSON.stringify([judgedBy, systemOf(prompter, 'review'), prompter.prompts.text('reflect')]))
  const parts = partsOf(diff.files, findings, Math.min(room, LARGEST_PART)).map(part => ({
    ...part,
    key: digest(standard + contentOf(part)),
  }))
  return { parts, findings, room }
}

/** Adds to a part the faults for which it was blocked before. */
function withEarlierFaults(part: KeyedPart, traced: Traced): KeyedPart {
  const earlier = traced
    .filter(({ parts }) => parts.includes(part))
    .map(
      ({ id, fault: { path, line, reason } }) =>
        `${id} at ${path}${line ? `:${line}` : ''}: ${shorten(oneLine(reason), 500)}`,
    )
  return { ...part, earlier, tokens: part.tokens + estimateTokens(earlier.join('\n')) }
}

/**
 * The part with the appeal that covers it. What was intended when an appeal was granted still is, but its author did not
 * see what was pushed since. So that is also judged alone, without the appeal, and the lower score counts.
 */
function withAppeal(
  part: KeyedPart,
  open: OpenAppeal | undefined,
  { appeals = [] }: GateRecord,
  digest: Digest,
): KeyedPart[] {
  const appealed = (appeal: string): KeyedPart => ({ ...part, appeal, tokens: part.tokens + estimateTokens(appeal) })
  if (open?.keys.includes(part.key)) return [appealed(open.reason)]
  for (const { granted = [], paths, reason } of appeals.toReversed()) {
    const since = pathsOf(part).some(path => paths.includes(path)) && withoutLines(part, granted, digest)
    if (since) return [appealed(reason), ...(since.diffs.length > 0 ? [{ ...since, earlier: [] }] : [])]
  }
  return [part]
}

function unreadable({ unreadable: [first] }: GateDiff): string | null {
  return first ? `${first.path} ${first.reason}, so it cannot be read. Add it to \`exclude\`, or remove it.` : null
}

/**
 * Gives a stored score and moves it to the end of the map. When the record is too large, reasons are then cut in the
 * order that the comment shows them.
 */
function touch(scores: Map<string, StoredScore>, key: string): StoredScore | undefined {
  const stored = scores.get(key)
  if (stored && scores.delete(key)) scores.set(key, stored)
  return stored
}

/**
 * The record counts lines from the part's first hunk in each file. A direction of -1 converts a file's line to that,
 * and 1 converts it back.
 */
function shift(lines: readonly Citation[], { diffs }: Part, direction: 1 | -1): Citation[] {
  return lines.map(({ path, line }) => {
    const start = diffs.find(diff => diff.path === path)?.hunks[0]?.newStart ?? 0
    return { path, line: line + direction * start }
  })
}
