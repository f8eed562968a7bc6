import { messageOf } from '../core/errors.js'
import type { GateVerdict } from '../core/verdict.js'
import { loadComment, saveComment, type StoredComment } from './comment.js'
import type { GatedPull, Gating } from './gating.js'
import { postInline } from './inline.js'
import { findOverride } from './override.js'
import { emptyRecord } from './record.js'
import { scoreDiff, type Scoring } from './score.js'
import { earlierScore, postVerdict } from './status.js'
import { suggest } from './suggest.js'
import { decide, unreadDiff } from './verdict.js'

/** diff → judge → verdict, then suggest → judge. Nothing is posted or stored for a local branch. */
export async function gateBranch(gating: Gating, head: string): Promise<GateVerdict> {
  const { scored, parts, record } = await scoreDiff(gating, emptyRecord())
  const verdict = decide(scored, { head, threshold: gating.settings.threshold })
  if (scored.failure !== null) return verdict
  const { suggestions } = await suggest(gating, parts, record)
  return { ...verdict, suggestions: suggestions.map(({ suggestion }) => suggestion) }
}

/** diff → judge → verdict → status, then suggest → judge → comments. A failure is a verdict too, and is posted as one. */
export async function gatePull(pull: GatedPull): Promise<GateVerdict> {
  const { settings, target, forge, notify } = pull
  const { stored, gating, scored, parts, record: withScores, lookedAgain } = await scorePull(pull)

  const current = await forge.current()
  const { override, record } = await findOverride(pull, { record: withScores, current, diff: gating?.diff })
  const circumstances = { head: target.head, threshold: settings.threshold, override }
  let verdict = decide(scored, circumstances)
  if (gating && verdict.status === 'passed' && verdict.score !== null) {
    // The commit before a push can have the same diff, and yet differ in a file that the judge read.
    const alike = [...gating.twins, ...(target.before && !lookedAgain ? [target.before] : [])]
    verdict = decide(scored, { ...circumstances, earlier: await earlierScore(pull, parts, alike) })
  }

  const moved = !target.queued && current !== undefined && current.head !== target.head
  if (moved)
    notify({ type: 'warning', message: 'The pull request has a newer head, whose run will update the comment.' })
  // The status goes first, so that neither the time nor a failure of the suggestions holds it up.
  if (!settings.dryRun) verdict = await postVerdict(pull, verdict, parts)
  if (target.queued || moved || !stored) return verdict

  const advice = gating && scored.failure === null ? await suggest(gating, parts, record) : { suggestions: [], record }
  verdict = { ...verdict, suggestions: advice.suggestions.map(({ suggestion }) => suggestion) }
  if (settings.dryRun) return verdict
  await saveComment(pull, { ...stored, record: await postInline(pull, advice, parts) }, verdict, parts)
  return verdict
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
    scoring = { scored: unreadDiff(messageOf(error)), parts: [], record: stored?.record ?? emptyRecord() }
  }
  const failure = scoring.scored.failure && [scoring.scored.failure, pull.hint].filter(Boolean).join(' ')
  return { ...scoring, scored: { ...scoring.scored, failure }, stored, gating }
}
