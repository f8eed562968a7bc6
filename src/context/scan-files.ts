import { setImmediate } from 'node:timers/promises'
import { GLIMPSE_BYTES, holdsPrivateKey, type SearchableSnapshot } from '../policy/files.js'
import { whyMachineMade } from './kinds.js'
import type { Scanner } from './scanner.js'
import { createSkimmer } from './skim.js'
import { rarity, type Term } from './terms.js'

export interface SkimmedFile {
  path: string
  size: number
  /** How much of the goal's rare wording it has. */
  rare: number
}

export interface ScannedFile {
  size: number
  machineMade?: string
  /** For each term in the file, `COUNTS` numbers: the term, its matches, those in defined names, those that are one. */
  counts: number[]
}

export const COUNTS = 4
/** As far as git looks for a zero byte. */
const BINARY_TEST_BYTES = 8000
/** Pausing after this many files lets a signal through. */
const PAUSE_EVERY = 2000

/** Finds the text files, and looks through all of them for the goal's rare words. */
export async function skimFiles(snapshot: SearchableSnapshot, terms: readonly Term[]): Promise<SkimmedFile[]> {
  const paths = await snapshot.paths()
  const skimmer = createSkimmer(terms.map(term => term.spelling))
  const holders = terms.map((): SkimmedFile[] => [])
  const common = Math.max(100, paths.length / 100)
  const files: SkimmedFile[] = []
  let file: SkimmedFile
  const found = (term: number): void => {
    const holding = holders[term] as SkimmedFile[]
    if (holding[holding.length - 1] !== file && holding.push(file) > common) skimmer.retire(term)
  }
  for (let index = 0; index < paths.length; index++) {
    if (index % PAUSE_EVERY === PAUSE_EVERY - 1) await setImmediate()
    const path = paths[index] as string
    const glimpse = snapshot.glimpse(path)
    if (!glimpse || glimpse.bytes.lastIndexOf(0, BINARY_TEST_BYTES) >= 0) continue
    files.push((file = { path, size: glimpse.size, rare: 0 }))
    skimmer.skim(glimpse.bytes, found)
  }
  holders.forEach((holding, term) => {
    const worth = ((terms[term] as Term).weight * rarity(holding.length, files.length)) / holding.length ** 0.25
    if (holding.length <= common) for (const holder of holding) holder.rare += worth
  })
  return files
}

/** Counts the terms in one file. Gives nothing for a file that must not be shown. */
export function scanFile(snapshot: SearchableSnapshot, path: string, scan: Scanner): ScannedFile | undefined {
  const glimpse = snapshot.glimpse(path)
  if (!glimpse || glimpse.bytes.includes(0)) return undefined
  const { bytes, size } = glimpse
  if (bytes.includes('-KEY-') || bytes.includes('-Key-') || bytes.includes('PRIVATE KEY'))
    if (holdsPrivateKey(bytes.toString())) return undefined
  const counts: number[] = []
  const slots: number[] = []
  scan(bytes, (term, defined) => {
    const slot = (slots[term] ??= counts.push(term, 0, 0, 0) - COUNTS)
    for (let field = slot + 1; field <= slot + 1 + defined; field++) (counts[field] as number)++
  })
  return { size: Math.min(size, GLIMPSE_BYTES), machineMade: whyMachineMade(path, bytes), counts }
}
