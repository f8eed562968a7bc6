import { createHmac, scryptSync, timingSafeEqual } from 'node:crypto'
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { UserError } from '../core/errors.js'
import { shorten } from '../core/text.js'
import type { Digest, LookedAt, GateRecord, StoredScore } from './record.js'

/** The first line of the gate's comment. */
export const COMMENT_MARKER = '<!-- reflectdiff:gate -->'

const VERSION = 1
const RECORD = /<!-- reflectdiff:gate-record v(\d+) ([\w-]+)\.([\w-]{43}) -->/
/** How many reasons are kept, lowest scores first, at each step of making a record fit. */
const REASONS_KEPT = [400, 100, 25, 5]
const MOST_SUGGESTIONS = 60
const MOST_POSTED = 300

type StoredRow = [
  key: string,
  score: number,
  advised: 0 | 1,
  reason?: string,
  lines?: StoredScore['lines'],
  evidence?: LookedAt,
]
type StoredRecord = Omit<GateRecord, 'scores'> & { scores: StoredRow[] }

/** Writes and reads the record of one pull request. Without the key, nobody can make one that opens. */
export interface Seal {
  digest: Digest
  /** A hidden comment of at most `limit` characters. `current` holds the keys of the parts in the diff. */
  close(record: GateRecord, current: ReadonlySet<string>, limit: number): { text: string; complete: boolean }
  /** Nothing when the comment holds no record, or one that is forged, edited or from another pull request. */
  open(comment: string): GateRecord | undefined
}

/** The record in a comment as it stands, unchecked. */
export function sealedRecordIn(comment: string): string {
  return RECORD.exec(comment)?.[0] ?? ''
}

/** What a comment's record says, for a reader who trusts the comment's author and decides no verdict by it. */
export function uncheckedRecordIn(comment: string): StoredRecord | undefined {
  try {
    return unpack(RECORD.exec(comment)?.[2] ?? '')
  } catch {
    return undefined
  }
}

function unpack(payload: string): StoredRecord {
  return JSON.parse(inflateRawSync(Buffer.from(payload, 'base64url')).toString()) as StoredRecord
}

export function createSeal(secret: string, pullRequest: string, mask: (text: string) => string): Seal {
  // The record is public and a self-hosted endpoint's key may be short, so guessing is made slow.
  const key = scryptSync(secret, `reflectdiff gate ${pullRequest.toLowerCase()}`, 32)
  const mac = (purpose: string, text: string): string =>
    createHmac('sha256', key).update(`${purpose}\n`).update(text).digest('base64url')
  const encode = (stored: StoredRecord): string => {
    // Once the record is compressed and signed, the guard at the exit can no longer read it.
    const json = JSON.stringify(stored, (_, value: unknown) => (typeof value === 'string' ? mask(value) : value))
    const payload = deflateRawSync(json, { level: 9 }).toString('base64url')
    return `<!-- reflectdiff:gate-record v${VERSION} ${payload}.${mac(`record v${VERSION}`, payload)} -->`
  }

  return {
    digest: text => mac('digest', text).slice(0, 11),

    close(record, current, limit) {
      for (const stored of shrinking(record, current)) {
        const text = encode(stored)
        if (text.length > limit) continue
        const kept = new Set(stored.scores.map(([name]) => name))
        return { text, complete: [...current].every(name => kept.has(name) || !record.scores.has(name)) }
      }
      return { text: '', complete: false }
    },

    open(comment) {
      const [, version, payload, signature] = RECORD.exec(comment) ?? []
      if (!payload || !signature) return undefined
      if (!timingSafeEqual(Buffer.from(signature), Buffer.from(mac(`record v${version}`, payload)))) return undefined
      if (Number(version) > VERSION) {
        throw new UserError(
          `The gate's comment has a record of version ${version}. Use a newer Reflectdiff to read it.`,
        )
      }
      const stored = unpack(payload)
      const scores = stored.scores.map(
        ([name, score, advised, reason = '', lines = [], evidence]): [string, StoredScore] => [
          name,
          { score, reason, lines, advised: advised === 1, evidence },
        ],
      )
      return { ...stored, scores: new Map(scores) }
    },
  }
}

/** Ever smaller forms of a record. Reasons and evidence go first, then suggestions, then scores, the lowest of them last. */
function* shrinking(record: GateRecord, current: ReadonlySet<string>): Generator<StoredRecord> {
  const inDiff = (key: string): number => Number(current.has(key))
  const entries = [...record.scores].sort(([a, one], [b, other]) => one.score - other.score || inDiff(b) - inDiff(a))
  const suggestions = record.suggestions.toSorted((a, b) => inDiff(b.key) - inDiff(a.key) || b.score - a.score)
  const form = (kept: typeof entries, reasons: number, suggested: number): StoredRecord => {
    const explained = new Set(kept.toSorted(([a], [b]) => inDiff(b) - inDiff(a)).slice(0, reasons))
    const scores = kept.map((entry): StoredRow => {
      const [key, { score, advised, reason, lines, evidence }] = entry
      if (!explained.has(entry)) return [key, score, advised ? 1 : 0]
      const row: StoredRow = [key, score, advised ? 1 : 0, shorten(reason, 500), lines.slice(0, 3)]
      if (evidence) row[5] = evidence
      return row
    })
    const worded = <T extends { reason: string }>(one: T): T => ({ ...one, reason: shorten(one.reason, 500) })
    return {
      ...record,
      findings: record.findings?.slice(0, reasons).map(worded),
      fixed: record.fixed && { ...record.fixed, findings: record.fixed.findings.slice(0, reasons).map(worded) },
      scores,
      suggestions: suggestions.slice(0, suggested),
      posted: record.posted.slice(-MOST_POSTED),
    }
  }

  for (const reasons of REASONS_KEPT) yield form(entries, reasons, MOST_SUGGESTIONS)
  // Of the parts that have left the diff, only the lowest still matter: a revert must not have them scored afresh.
  const past = entries.filter(([key]) => !current.has(key))
  const spared = new Set(past.slice(100))
  const needed = entries.filter(entry => !spared.has(entry))
  for (const suggested of [MOST_SUGGESTIONS, 10, 0]) yield form(needed, 5, suggested)
  for (let count = needed.length; count > 0; count = Math.floor(count * 0.9)) yield form(needed.slice(0, count), 5, 0)
}
