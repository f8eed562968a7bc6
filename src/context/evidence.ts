import { setImmediate } from 'node:timers/promises'
import type { Files } from '../core/ports.js'
import { holdsPrivateKey, KEY_MARKS } from '../policy/credentials.js'
import { PEEK_BYTES } from '../policy/files.js'
import { holdsPassword, isRegistrySettings } from '../policy/index.js'
import { whyMachineMade } from './kinds.js'
import type { Scanner } from './scanner.js'
import { createSkimmer } from './skim.js'
import { rarity, type Term } from './terms.js'

/** How well each file matches the goal in one respect, by the file's position. */
export type Scores = Float64Array

export interface Evidence {
  /** The goal's words anywhere in the file. */
  words: Scores
  /** Its identifiers and word pairs. */
  phrases: Scores
  /** Its messages. */
  quotes: Scores
  /** Its words in the names that the file defines. */
  names: Scores
  /** Definitions of what it names. */
  definitions: Scores
}

const SATURATION = 1.5
const LENGTH_PENALTY = 0.75
const IN_FOLDER = 0.6
const [SLASH, DOT] = Buffer.from('/.')

export function gatherEvidence(files: readonly ScannedFile[], terms: readonly Term[]): Evidence {
  const holders = new Int32Array(terms.length * COUNTS)
  let bytes = 0
  let matching = 0
  for (const { counts, size } of files) {
    for (let slot = 0; slot < counts.length; slot += COUNTS)
      for (let field = 1; field < COUNTS && counts[slot + field] !== 0; field++)
        (holders[(counts[slot] as number) * COUNTS + field] as number)++
    if (counts.length > 0) [bytes, matching] = [bytes + Math.min(size, 200_000), matching + 1]
  }
  const worth = terms.map((term, index) => {
    const [anywhere = 0, inNames = 0, defining = 0] = holders.subarray(index * COUNTS + 1)
    const rare = rarity(anywhere, files.length)
    return {
      kind: term.kind,
      match: term.weight * rare * (term.kind === 'pair' ? 0.6 : 1),
      name: (term.weight * (rare + rarity(inNames, files.length))) / 2,
      definition: (term.weight * rare * (term.named ? 1 : 0.35)) / Math.sqrt(defining || 1),
    }
  })

  const scores = (): Scores => new Float64Array(files.length)
  const evidence = { words: scores(), phrases: scores(), quotes: scores(), names: scores(), definitions: scores() }
  files.forEach(({ counts, size }, file) => {
    const damping = SATURATION * (1 - LENGTH_PENALTY + (LENGTH_PENALTY * size * matching) / (bytes || 1))
    for (let slot = 0; slot < counts.length; slot += COUNTS) {
      const { kind, match, name, definition } = worth[counts[slot] as number] as (typeof worth)[number]
      const matches = counts[slot + 1] as number
      const inNames = counts[slot + 2] as number
      if (kind === 'word') evidence.words[file]! += (match * matches) / (matches + damping)
      else if (kind === 'quote') evidence.quotes[file]! += match
      else evidence.phrases[file]! += (match * matches) / (matches + Math.sqrt(damping))
      evidence.names[file]! += (name * inNames) / (inNames + Math.sqrt(damping))
      if (counts[slot + 3] !== 0) evidence.definitions[file]! += definition
    }
  })
  return evidence
}

/** The goal's words in each path. They count most when they make up the file's whole name. */
export function pathScores(paths: readonly string[], terms: readonly Term[], scan: Scanner): Scores {
  // A package's own file goes by the name of its folder.
  const bytes = Buffer.from(`${paths.join('\0')}\0`.replace(/\/(?:__init__|index|mod)\.\w+\0/g, '\0'))
  const matches = terms.map(() => new Map<number, number>())
  let [file, name, extension, end] = [-1, 0, 0, -1]
  scan(bytes, (term, _, offset) => {
    while (offset > end) {
      file++
      for (name = extension = ++end; bytes[end] !== 0; end++) {
        if (bytes[end] === SLASH) name = extension = end + 1
        else if (extension === end && (bytes[end] !== DOT || end === name)) extension++
      }
    }
    if (offset >= extension) return
    const share = Math.min(1, ((terms[term] as Term).key.length + 2) / (extension - name))
    const weight = offset < name ? IN_FOLDER : 0.4 + 0.6 * share
    const weights = matches[term] as Map<number, number>
    weights.set(file, Math.max(weight, weights.get(file) ?? 0))
  })
  const scores = new Float64Array(paths.length)
  matches.forEach((weights, term) => {
    const worth = (terms[term] as Term).weight * rarity(weights.size, paths.length)
    weights.forEach((weight, position) => ((scores[position] as number) += worth * weight))
  })
  return scores
}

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

const COUNTS = 4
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
  if (isRegistrySettings(path) && holdsPassword(path, bytes.toString())) return undefined
  const counts: number[] = []
  const slots: number[] = []
  scan(bytes, (term, defined) => {
    const slot = (slots[term] ??= counts.push(term, 0, 0, 0) - COUNTS)
    for (let field = slot + 1; field <= slot + 1 + defined; field++) (counts[field] as number)++
  })
  return { size: Math.min(size, PEEK_BYTES), machineMade: whyMachineMade(path, bytes), counts }
}
