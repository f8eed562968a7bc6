import type { Seen } from '../context/look-up.js'
import type { Files } from '../core/ports.js'
import { sha256 } from '../core/text.js'
import type { Citation } from '../core/types.js'
import type { BlockingFault, HeardAppeal, Suggestion } from '../core/verdict.js'
import { textOf } from '../policy/files.js'

/** A hash of a text. One that is stored is keyed, so that nobody can craft two diffs with the same hash. */
export type Digest = (text: string) => string

export const plainDigest: Digest = text => sha256(text, 'base64url')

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
export type OpenFault = BlockingFault & { key: string; paths: string[] }

export interface StoredAppeal extends HeardAppeal {
  /** Of the parts that were judged again. */
  keys: string[]
  paths: string[]
  /** A hash of each line in the parts that then passed. */
  granted?: string[]
  /** For each file in the parts that stayed blocked, a hash of its change (see `substanceOf`). */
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
  /**
   * The head that the last run gated, and the id of the override label's last event before that head. Only a later
   * event overrides.
   */
  seen?: { head: string; labelEvent: string | null }
  /** `paths` is a hash of the files that it covered. */
  override?: { head: string; by: string; paths: string }
  /** What blocked when the last run ended. */
  findings?: OpenFault[]
  /** What the push of this head fixed. */
  fixed?: { head: string; findings: BlockingFault[] }
  /** Oldest first. */
  appeals?: StoredAppeal[]
  /** The keys of the requests for an appeal that have had their answer, with a hearing or without. */
  answered?: string[]
  /** By the key of each part that blocks, the id of the newest comment that was written before it did. */
  blocked?: Record<string, number>
  /**
   * Blocks that were copied from commit statuses after an earlier record was lost. They are kept here because statuses
   * expire.
   */
  standing?: StampedScore[]
  /** The keys of the parts whose appeal was denied, where only a commit status told of that. */
  denied?: string[]
}

export function emptyRecord(): GateRecord {
  return { scores: new Map(), adviser: '', suggestions: [], posted: [] }
}

// A stored score holds for as long as what the judge looked at, beside the part itself, stays the same.

/** This is limited because the gate's record has to fit in a comment. */
const MOST = { searches: 24, paths: 40, searchLength: 200 }

export async function evidenceOf(
  { searches, paths }: Seen,
  files: Files,
  digest: Digest,
): Promise<LookedAt | undefined> {
  if (searches.size + paths.size === 0) return undefined
  const looked = {
    searches: [...searches].filter(text => text.length <= MOST.searchLength).slice(0, MOST.searches),
    paths: [...paths].slice(0, MOST.paths),
  }
  return { ...looked, hash: await hashOf(looked, files, digest) }
}

export async function stillHolds(evidence: LookedAt | undefined, files: Files, digest: Digest): Promise<boolean> {
  return !evidence || evidence.hash === (await hashOf(evidence, files, digest))
}

/** Covers the whole text of each file, and which files each search finds. */
async function hashOf({ searches, paths }: Omit<LookedAt, 'hash'>, files: Files, digest: Digest): Promise<string> {
  const entries = await files.read(paths)
  const found = []
  for (const text of searches) found.push([...new Set((await files.search(text)).map(hit => hit.path))].sort())
  return digest(JSON.stringify([paths.map(path => textOf(entries.get(path))), found]))
}
