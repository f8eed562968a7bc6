import { lowest, meets } from '../core/scores.js'
import { oneLine, plural, shorten } from '../core/text.js'
import type { GateVerdict, HeardAppeal, Override, ScoredDiff } from '../core/verdict.js'
import { blockOpening } from './status.js'

export function unreadDiff(failure: string): ScoredDiff {
  return { mergeBase: null, files: 0, parts: [], leftOut: [], unread: [], findings: [], failure }
}

export interface Circumstances {
  head: string
  threshold: number
  override?: Override
  appeal?: HeardAppeal
  /** The lowest score that a commit status holds for the same diff. */
  earlier?: number
}

/** The verdict follows from the scores alone. Only a maintainer's override outranks them. */
export function decide(scored: ScoredDiff, circumstances: Circumstances): GateVerdict {
  const { head, threshold, override, appeal = null } = circumstances
  const outcome = weigh(scored, circumstances)
  const verdict = { ...scored, ...outcome, head, threshold, override: null, appeal, fixed: [], suggestions: [] }
  if (!override || outcome.status === 'passed') return verdict
  const despite = outcome.score === null ? 'without a score' : `despite a score of ${outcome.score}/10`
  const reason = `Passed by ${override.by} with the label "${override.label}", ${despite}.`
  return { ...verdict, status: 'passed', reason, override }
}

function weigh(
  { failure, parts, files }: ScoredDiff,
  { threshold, earlier, appeal }: Circumstances,
): Pick<GateVerdict, 'status' | 'reason' | 'score'> {
  if (failure !== null) return { status: 'error', reason: failure, score: null }
  const score = lowest(parts)
  if (score === null) {
    const why = files === 0 ? 'the diff is empty' : `every change (${plural(files, 'file')}) is left out by rule`
    return { status: 'passed', reason: `There is nothing to score: ${why}.`, score }
  }
  const appealed = appeal && `by ${appeal.author} ("${shorten(oneLine(appeal.reason), 60)}")`
  if (!meets(score, threshold)) {
    const { lines, paths } = parts[0]!
    const place = shorten(oneLine(lines[0] ? `${lines[0].path}:${lines[0].line}` : paths.join(', ')), 200)
    const rule = score === 0 ? 'never passes' : `is below the threshold of ${threshold}`
    const denied = appeal?.outcome === 'denied'
    const reason = `${blockOpening({ score, denied })} ${denied ? `${appealed}, and ` : ''}${rule}, at ${place}.`
    return { status: 'blocked', reason, score }
  }
  if (earlier !== undefined && !meets(earlier, threshold)) {
    const reason = `${blockOpening({ score: earlier, denied: false })} stands, since an earlier run gave it to the same diff: push a fix.`
    return { status: 'blocked', reason, score: earlier }
  }
  return {
    status: 'passed',
    reason: `Score ${score}/10 ${appealed ? `on appeal ${appealed} ` : ''}meets the threshold of ${threshold}.`,
    score,
  }
}
