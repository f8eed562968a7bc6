import { createHash } from 'node:crypto'
import type { Citation } from '../core/types.js'
import type { BlockingFinding, HeardAppeal, Suggestion } from '../core/verdict.js'

/** A hash of a text. One that is stored is keyed, so that nobody can craft two diffs with the same hash. */
export type Digest = (text: string) => string

export const plainDigest: Digest = text => createHash('sha256').update(text).digest('base64url')

export interface StoredScore {
  score: number
  reason: string
  /** Counted from the part's first hunk in that file, so that they hold when lines are added above. */
  lines: Citation[]
  /** The model was already asked for suggestions. */
  advised: boolean
  evidence?: LookedAt
}

/** What the judge looked at beside the part: the texts searched for, the files shown, and a hash of what they gave. */
export interface LookedAt {
  searches: string[]
  paths: string[]
  hash: string
}

/** With the key and the files of the part that holds it. */
export type OpenFinding = BlockingFinding & { key: string; paths: string[] }

/** With the keys and the files of the parts that were judged again. */
export type StoredAppeal = HeardAppeal & { keys: string[]; paths: string[] }

/** What the gate remembers of a pull request. It is never modified: each step returns another. */
export interface GateRecord {
  /** By the key of a part. Parts that have left the diff stay, so that a revert finds its score. */
  scores: ReadonlyMap<string, StoredScore>
  /** A hash of the model and the prompts behind the suggestions. */
  adviser: string
  /** Each with the key of the part that it was made for. */
  suggestions: (Suggestion & { key: string })[]
  /** The fingerprints of the suggestions that were posted inline. */
  posted: string[]
  /** The head of the last run, and the override label's event that predates it. */
  seen?: { head: string; labelEvent: string | null }
  /** `paths` is a hash of the files that it covered. */
  override?: { head: string; by: string; paths: string }
  /** What blocked when the last run ended. */
  findings?: OpenFinding[]
  /** What the push of this head fixed. */
  fixed?: { head: string; findings: BlockingFinding[] }
  /** Oldest first. */
  appeals?: StoredAppeal[]
}

export function emptyRecord(): GateRecord {
  return { scores: new Map(), adviser: '', suggestions: [], posted: [] }
}
