import { meets } from '../core/scores.js'
import { shorten } from '../core/text.js'
import type { GatedPull, Gating } from './gating.js'
import { pathsOf, type KeyedPart } from './parts.js'
import type { GateRecord, StoredAppeal } from './record.js'
import { scoreDiff, type Scoring } from './score.js'
import { wasDeniedOnHead } from './status.js'

/** The record has to fit in a comment. */
const MOST_APPEALS = 10
const LONGEST_REASON = 2000

/** The appeals that were heard for parts that are still in the diff, oldest first. */
export function appealsOn({ appeals = [] }: GateRecord, parts: readonly KeyedPart[]): StoredAppeal[] {
  return appeals.filter(({ keys }) => parts.some(({ key }) => keys.includes(key)))
}

/** Judges the blocked parts again with the appeal in view, unless one was heard for them. `unheard` says why not. */
export async function hear(pull: GatedPull, gating: Gating, scoring: Scoring): Promise<Scoring & { unheard?: string }> {
  const { record, parts } = scoring
  const passes = ({ key }: KeyedPart, { scores }: GateRecord): boolean =>
    meets(scores.get(key)!.score, pull.settings.threshold)
  const low = parts.filter(part => !passes(part, record))
  const earlier = appealsOn(record, parts)
  // With no low score, the block rests on an earlier status, which does not say which part it was for.
  const open = (low.length > 0 ? low : parts).filter(({ key }) => !earlier.some(({ keys }) => keys.includes(key)))
  if (open.length === 0 || (!record.appeals && (await wasDeniedOnHead(pull)))) {
    return { ...scoring, unheard: 'One appeal is heard for the same content, and this has had it.' }
  }

  const appeal: StoredAppeal = {
    author: pull.appeal!.author,
    reason: shorten(pull.appeal!.reason, LONGEST_REASON),
    outcome: 'denied',
    keys: open.map(({ key }) => key),
    paths: [...new Set(open.flatMap(pathsOf))],
  }
  const appeals = (last: StoredAppeal): StoredAppeal[] => [...(record.appeals ?? []), last].slice(-MOST_APPEALS)
  const again = await scoreDiff(gating, { ...record, appeals: appeals(appeal) }, appeal.keys)
  // An appeal that an outage cut short is not used up.
  if (again.scored.failure !== null) return { ...again, record, fixed: scoring.fixed }
  const outcome = open.every(part => passes(part, again.record)) ? 'granted' : 'denied'
  return { ...again, fixed: scoring.fixed, record: { ...again.record, appeals: appeals({ ...appeal, outcome }) } }
}
