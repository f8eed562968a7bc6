// A stored score holds for as long as what the judge looked at, beside the part itself, stays the same.
import type { Seen } from '../context/look-up.js'
import type { Files } from '../core/ports.js'
import { textOf } from '../policy/files.js'
import type { Digest, LookedAt } from './record.js'

/** The record has to fit in a comment. */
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
