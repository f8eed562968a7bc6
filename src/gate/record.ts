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

export interface StoredAppeal extends HeardAppeal {
  /** Of the parts that were judged again. */
  keys: string[]
  paths: string[]
  /** A hash of each line in the parts that then passed. */
  granted?: string[]
  /** The substance of each file in the parts that did not. */
  denied?: string[]
}

/** A blocking score, with the stamp that ties it to one diff. */
export interface StampedScore {
  score: number
  stamp: string
}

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
  /** The keys of the requests for an appeal that have had their answer, with a hearing or without. */
  answered?: string[]
  /** By the key of each part that blocks, the id of the newest comment that was written before it did. */
  blocked?: Record<string, number>
  /** Blocks that only a commit status told of, since an earlier record was lost. A status does not last for ever. */
  standing?: StampedScore[]
  /** The keys of the parts whose appeal was denied, where only a commit status told of that. */
  denied?: string[]
}

export function emptyRecord(): GateRecord {
  return { scores: new Map(), adviser: '', suggestions: [], posted: [] }
}
