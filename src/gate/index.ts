import { messageOf } from '../core/errors.js'
import { meets } from '../core/scores.js'
import type { GateVerdict, Override } from '../core/verdict.js'
import { getGated, type GateTarget } from '../github/event.js'
import { appealsOn, hear, unheard, withBlocked, type Hearing } from './appeal.js'
import { loadComment, saveAppeals, saveComment, type StoredComment } from './comment.js'
import { withFixed } from './faults.js'
import type { GatedPull, Gating } from './gating.js'
import { postInline } from './inline.js'
import { findOverride } from './override.js'
import type { KeyedPart } from './parts.js'
import { emptyRecord, type GateRecord } from './record.js'
import { scoreDiff, type Scoring } from './score.js'
import { earlierBlock, postVerdict } from './status.js'
import { editsLine, suggest } from './suggest.js'
import { decide, unreadDiff } from './verdict.js'

/** This is limited because the gate's record has to fit in a comment. */
const MOST_STANDING = 20

/** Gates a local branch: diff → judge → verdict, then suggest → judge. Nothing is posted or stored. */
export async function gateBranch(gating: Gating, head: string): Promise<GateVerdict> {
  const { scored, parts, record } = await scoreDiff(gating, emptyRecord())
  const verdict = decide(scored, { head, threshold: gating.settings.threshold })
  if (scored.failure !== null) return verdict
  // On a pull request, the fix for a fault is worth a suggestion, which can be committed. A terminal would say it twice.
  const faults = scored.parts.filter(({ score }) => !meets(score, verdict.threshold))
  const withFault = (part: KeyedPart): KeyedPart => {
    const { score, reason } = record.scores.get(part.key)!
    const note = `The author has been told of this fault, so suggest nothing for it: ${reason}`
    return meets(score, verdict.threshold) ? part : { ...part, notes: [...part.notes, note] }
  }
  const { suggestions } = await suggest(gating, parts.map(withFault), record)
  const fresh = suggestions.filter(
    ({ diffs }) => !faults.some(({ lines }) => lines.some(line => editsLine(diffs, line))),
  )
  return { ...verdict, suggestions: fresh.map(({ suggestion }) => suggestion) }
}

/**
 * Gates a pull request: diff → judge → verdict → (appeal → verdict) → status, then suggest → judge → comments. A
 * failure is a verdict too, and is posted as one.
 */
export async function gatePull(pull: GatedPull): Promise<GateVerdict> {
  const { settings, target, notify } = pull
  const { stored, gating, ...first } = await scorePull(pull)
  let current = await pullNow(pull)
  const { override, ...noted } = await findOverride(pull, { record: first.record, current, diff: gating?.diff })
  const conclude = async (scoring: Hearing): Promise<Hearing & { verdict: GateVerdict }> => ({
    ...scoring,
    ...(await verdictOn(pull, scoring, { override, twins: gating?.twins })),
  })

  let scoring = await conclude({ ...first, ...noted })
  if (pull.appeal && gating && scoring.verdict.status === 'blocked') {
    scoring = await conclude(await hear(pull, gating, scoring, stored!.record))
    current = await pullNow(pull)
  } else if (pull.appeal && scoring.verdict.status === 'passed') {
    scoring = { ...scoring, ...unheard(pull, scoring, 'Nothing is blocked.') }
  }
  const { scored, parts } = scoring
  let record = withFixed(scoring.record, target.head, scoring.fixed)
  let verdict: GateVerdict = { ...scoring.verdict, unheard: scoring.unheard, fixed: record.fixed?.findings ?? [] }

  const moved = !target.queued && current !== undefined && current.head !== target.head
  if (moved)
    notify({ type: 'warning', message: 'The pull request has a newer head, whose run will update the comment.' })
  // The status goes first, so that neither the time nor a failure of the suggestions holds it up.
  if (!settings.dryRun) verdict = await postVerdict(pull, verdict, { parts, appeals: appealsOn(record, parts) })
  if (moved && pull.appeal && !settings.dryRun) await saveAppeals(pull, record)
  if (target.queued || moved || !stored) return verdict

  record = await withBlocked(pull, { ...scoring, record }, stored.record)
  const suggested =
    gating && scored.failure === null ? await suggest(gating, parts, record) : { suggestions: [], record }
  verdict = { ...verdict, suggestions: suggested.suggestions.map(({ suggestion }) => suggestion) }
  if (settings.dryRun) return verdict
  await saveComment(pull, { ...stored, record: await postInline(pull, suggested, parts) }, verdict, parts)
  return verdict
}

/**
 * The verdict that the scores give, unless an earlier commit status has blocked the same diff. `twins` are commits with
 * the head's files.
 */
async function verdictOn(
  pull: GatedPull,
  { scored, parts, record, lookedAgain }: Scoring,
  { override, twins = [] }: { override?: Override; twins?: readonly string[] },
): Promise<{ verdict: GateVerdict; record: GateRecord }> {
  const { target, settings } = pull
  const appeals = appealsOn(record, parts)
  const last = appeals.at(-1)
  const appeal = last && { author: last.author, reason: last.reason, outcome: last.outcome }
  const circumstances = { head: target.head, threshold: settings.threshold, override, appeal }
  const verdict = decide(scored, circumstances)
  if (verdict.status !== 'passed' || verdict.score === null) return { verdict, record }
  // The commit before a push can have the same diff, and yet differ in a file that the judge read.
  const alike = [...twins, ...(target.before && !lookedAgain ? [target.before] : [])]
  const copied = lookedAgain ? [] : (record.standing ?? [])
  const earlier = await earlierBlock(pull, { parts, appeals }, alike, copied)
  const standing = earlier ? [earlier, ...copied.filter(({ stamp }) => stamp !== earlier.stamp)] : copied
  return {
    verdict: decide(scored, { ...circumstances, earlier: earlier?.score }),
    record: { ...record, standing: standing.length > 0 ? standing.slice(0, MOST_STANDING) : undefined },
  }
}

/** Scores what the pull request's record does not know. After a failure, it gives whatever it had loaded. */
async function scorePull(
  pull: GatedPull,
): Promise<Scoring & { stored?: StoredComment; gating?: Awaited<ReturnType<GatedPull['open']>> }> {
  let stored, gating, scoring: Scoring
  try {
    stored = await loadComment(pull)
    gating = await pull.open()
    scoring = await scoreDiff(gating, stored.record)
  } catch (error) {
    scoring = { scored: unreadDiff(messageOf(error)), parts: [], fixed: [], record: stored?.record ?? emptyRecord() }
  }
  const failure = scoring.scored.failure && [scoring.scored.failure, pull.hint].filter(Boolean).join(' ')
  return { ...scoring, scored: { ...scoring.scored, failure }, stored, gating }
}

/** The pull request's head and labels as they are now. If GitHub does not say, the event has said enough to go on. */
async function pullNow({ api, target: { number } }: GatedPull): Promise<GateTarget | undefined> {
  return number === 0 ? undefined : (await getGated(api, number).catch(() => undefined))?.target
}
