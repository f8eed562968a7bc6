import { meets } from '../core/scores.js'
import { shorten } from '../core/text.js'
import { commentsOn } from '../github/posts.js'
import { linesOf, substanceOf } from './covered.js'
import type { GatedPull, Gating } from './gating.js'
import { pathsOf, type KeyedPart } from './parts.js'
import type { GateRecord, StoredAppeal } from './record.js'
import { scoreDiff, type Scoring } from './score.js'
import { wasBlockedBefore, wasDenied } from './status.js'

/** This is limited because the gate's record has to fit in a comment. */
const MOST_APPEALS = 10
const MOST_ANSWERED = 50
const MOST_BLOCKED = 100
const LONGEST_REASON = 2000

const USED_UP = 'One appeal is heard for the same content, and this has had it.'
const UNSEEN =
  'An appeal covers only what the gate had blocked when it was written, and this was blocked later. Read the verdict, and appeal again if you still want to.'

export type Hearing = Scoring & { unheard?: string }

/** The appeals that were heard for parts that are still in the diff, oldest first. */
export function appealsOn({ appeals = [] }: GateRecord, parts: readonly KeyedPart[]): StoredAppeal[] {
  return appeals.filter(({ keys }) => parts.some(({ key }) => keys.includes(key)))
}

/**
 * Judges the blocked parts again with the appeal in view, if its author saw them and none was heard for them. `unheard`
 * says why not. `stored` is the record from before this run, and `twins` are commits with the head's files.
 */
export async function hear(
  pull: GatedPull,
  gating: Gating & { twins: string[] },
  scoring: Scoring,
  stored: GateRecord,
): Promise<Hearing> {
  const { record, parts } = scoring
  const { author, reason, key: request } = pull.appeal!
  if (record.answered?.includes(request))
    return { ...scoring, unheard: 'It was answered before, and an appeal counts once.' }
  const low = blockedParts(pull, scoring)
  // With no low score, the block comes from an earlier commit status. That names no part, so the appeal is about all of
  // them.
  const blocked = low.length > 0 ? low : parts
  const unappealed = blocked.filter(part => !wasHeard(part, record, gating))
  if (unappealed.length === 0) return unheard(pull, scoring, USED_UP)
  if (!record.appeals && (await wasDenied(pull, gating.twins))) {
    const denied = blocked.slice(0, MOST_BLOCKED).map(({ key }) => key)
    return unheard(pull, { ...scoring, record: { ...record, denied } }, USED_UP)
  }
  const open = await seenByAuthor(pull, unappealed, stored, record)
  if (open.length === 0) return unheard(pull, scoring, UNSEEN)

  const keys = open.map(({ key }) => key)
  const shortened = shorten(reason, LONGEST_REASON)
  const again = await scoreDiff(gating, record, { keys, reason: shortened })
  // An appeal that an outage cut short is not used up.
  if (again.scored.failure !== null) return { ...again, record, fixed: scoring.fixed }
  const lost = new Set(blockedParts(pull, again).map(({ key }) => key))
  const [denied, granted] = [true, false].map(isLost => open.filter(({ key }) => lost.has(key) === isLost))
  const appeal: StoredAppeal = {
    ...{ author, reason: shortened, keys, paths: [...new Set(open.flatMap(pathsOf))] },
    outcome: denied!.length === 0 ? 'granted' : 'denied',
    granted: linesOf(granted!, gating.digest),
    denied: denied!.flatMap(part => [...substanceOf(part, gating.digest).values()]),
  }
  const appeals = [...(record.appeals ?? []), appeal].slice(-MOST_APPEALS)
  return { ...again, fixed: scoring.fixed, record: answered(pull, { ...again.record, appeals }) }
}

/** Ends an appeal without a hearing. If its event is delivered again, it gets none then either. */
export function unheard(pull: GatedPull, scoring: Scoring, why: string): Hearing {
  return { ...scoring, record: answered(pull, scoring.record), unheard: why }
}

function answered({ appeal }: GatedPull, record: GateRecord): GateRecord {
  return { ...record, answered: [...new Set([...(record.answered ?? []), appeal!.key])].slice(-MOST_ANSWERED) }
}

/** The record, with the appeals that only the other one has, and the scores that they gave. */
export function withAppealsOf(other: GateRecord, record: GateRecord): GateRecord {
  const { appeals = [], answered = [] } = record
  const requests = (other.answered ?? []).filter(key => !answered.includes(key))
  if (requests.length === 0) return record
  const heard = (other.appeals ?? []).filter(({ keys }) => !appeals.some(known => known.keys[0] === keys[0]))
  const given = [...other.scores].filter(([key]) => heard.some(({ keys }) => keys.includes(key)))
  return {
    ...record,
    scores: new Map([...record.scores, ...given]),
    answered: [...requests, ...answered].slice(-MOST_ANSWERED),
    ...(heard.length > 0 && { appeals: [...appeals, ...heard].slice(-MOST_APPEALS) }),
  }
}

/**
 * Records the id of the newest comment for each part that this run is the first to block. An appeal in that comment or
 * an earlier one was written before the block, and does not cover it.
 */
export async function withBlocked(pull: GatedPull, scoring: Scoring, stored: GateRecord): Promise<GateRecord> {
  const { record, scored } = scoring
  if (scored.failure !== null) return record
  const keys = blockedParts(pull, scoring)
    .slice(0, MOST_BLOCKED)
    .map(({ key }) => key)
  const known = keys.map(key => blockedAfter(key, stored, record))
  const comments = known.includes(undefined)
    ? await commentsOn(pull.api, pull.target.number).catch(() => undefined)
    : []
  const newest = comments?.reduce((most, { id = 0 }) => Math.max(most, id), 0) ?? Number.MAX_SAFE_INTEGER
  return { ...record, blocked: Object.fromEntries(keys.map((key, index) => [key, known[index] ?? newest])) }
}

/**
 * The newest comment's id at the time that the part was blocked. Nothing unless an earlier run blocked it with its
 * present score.
 */
function blockedAfter(key: string, stored: GateRecord, record: GateRecord): number | undefined {
  if (!stored.scores.has(key) || stored.scores.get(key) !== record.scores.get(key)) return undefined
  return stored.blocked ? stored.blocked[key] : 0
}

function blockedParts({ settings }: GatedPull, { parts, record }: Scoring): KeyedPart[] {
  return parts.filter(({ key }) => !meets(record.scores.get(key)!.score, settings.threshold))
}

function wasHeard(part: KeyedPart, { appeals = [], scores, denied }: GateRecord, { digest }: Gating): boolean {
  if (denied?.includes(part.key)) return true
  const substance = substanceOf(part, digest)
  const cited = scores.get(part.key)!.lines.flatMap(({ path }) => substance.get(path) ?? [])
  const marks = cited.length > 0 ? cited : [...substance.values()]
  return appeals.some(appeal => appeal.keys.includes(part.key) || marks.some(mark => appeal.denied?.includes(mark)))
}

/**
 * The parts that were already blocked when the appeal was written. The order comes from GitHub, since anyone can set a
 * commit's date.
 */
async function seenByAuthor(
  pull: GatedPull,
  parts: KeyedPart[],
  stored: GateRecord,
  record: GateRecord,
): Promise<KeyedPart[]> {
  const { written } = pull.appeal!
  if (!written) return parts
  if (written.head !== undefined && written.head !== pull.target.head) return []
  const seen = parts.filter(
    ({ key }) => (blockedAfter(key, stored, record) ?? Infinity) < (written.comment ?? Infinity),
  )
  // A status outlasts the record, and is there without an `api-key`.
  return seen.length < parts.length && (await wasBlockedBefore(pull, written.at)) ? parts : seen
}
