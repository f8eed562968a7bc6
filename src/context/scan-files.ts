import { setImmediate } from 'node:timers/promises'
import type { Files } from '../core/ports.js'
import { holdsPrivateKey, KEY_MARKS } from '../policy/credentials.js'
import { PEEK_BYTES } from '../policy/files.js'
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
export async function skimFiles(source: Files, terms: readonly Term[]): Promise<SkimmedFile[]> {
  const paths = await source.paths()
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
    const start = source.peek(path)
    if (!start || start.bytes.lastIndexOf(0, BINARY_TEST_BYTES) >= 0) continue
    files.push((file = { path, size: start.size, rare: 0 }))
    skimmer.skim(start.bytes, found)
  }
  holders.forEach((holding, term) => {
    const worth = ((terms[term] as Term).weight * rarity(holding.length, files.length)) / holding.length ** 0.25
    if (holding.length <= common) for (const holder of holding) holder.rare += worth
  })
  return files
}

/** Counts the terms in one file. Gives nothing for a file that must not be shown. */
export function scanFile(source: Files, path: string, scan: Scanner): ScannedFile | undefined {
  const start = source.peek(path)
  if (!start || start.bytes.includes(0)) return undefined
  const { bytes, size } = start
  if (KEY_MARKS.some(mark => bytes.includes(mark)) && holdsPrivateKey(bytes.toString())) return undefined
  const counts: number[] = []
  const slots: number[] = []
  scan(bytes, (term, defined) => {
    const slot = (slots[term] ??= counts.push(term, 0, 0, 0) - COUNTS)
    for (let field = slot + 1; field <= slot + 1 + defined; field++) (counts[field] as number)++
  })
  return { size: Math.min(size, PEEK_BYTES), machineMade: whyMachineMade(path, bytes), counts }
}
