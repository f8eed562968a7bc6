import type { Files } from '../core/ports.js'
import { tokensInBytes } from '../core/text.js'
import { PEEK_BYTES } from '../policy/files.js'
import { matchGlobs } from '../policy/globs.js'
import {
  gatherEvidence,
  pathScores,
  scanFile,
  skimFiles,
  type Evidence,
  type ScannedFile,
  type Scores,
} from './evidence.js'
import { priorsOf, whyMachineMade } from './kinds.js'
import { linksFrom } from './links.js'
import { mentionsIn, type Mention } from './mentions.js'
import { indexPaths, type PathIndex } from './path-index.js'
import { createScanner, type Scanner } from './scanner.js'
import { termsOf, type Term } from './terms.js'

export interface RankedFile {
  path: string
  /** In bytes. */
  size: number
  score: number
  /** It matches the `paths` globs. */
  inScope: boolean
  mention?: Mention
}

export interface Ranking {
  /** Every file that may be shown, best first. */
  files: RankedFile[]
  terms: readonly Term[]
  scan: Scanner
  /** The reason, for a lock, minified or generated file that nobody named. */
  whyLeftOut(path: string): string | undefined
}

interface Contender extends RankedFile {
  prior: number
  /** A first estimate of its score, which decides whether its text is scanned in a very large tree. */
  promise: number
  scanned?: ScannedFile
}

/** Each kind of evidence counts relative to the file that has the most of it. */
const WEIGHTS: Record<keyof Evidence, number> = { words: 1, phrases: 0.4, quotes: 0.3, names: 0.4, definitions: 0.4 }
const PATH_WEIGHT = 0.5
const MENTION_WEIGHT = 1.8
const LINK_WEIGHT = 0.15
const FILES_FOLLOWED = 10
const SIZE_POWER = 0.1
const OUT_OF_SCOPE = 0.5

const MEGABYTE = 1024 * 1024
/** Opening a file takes as long as scanning this many bytes. */
const OPENING_COST = 2048

/**
 * Orders the files by how likely the goal is to need them, without a model. Every file is skimmed for rare words; then
 * the promising ones, which in all but very large trees are all the source files, are scanned for every term.
 */
export async function rankFiles(goal: string, source: Files, named: readonly string[]): Promise<Ranking> {
  const terms = termsOf(goal)
  const scan = createScanner(terms.map(term => term.key))
  const skimmed = await skimFiles(source, terms)
  const paths = skimmed.map(file => file.path)
  const local = paths.map(path => path.slice(source.prefix.length))
  const index = indexPaths(paths)
  const mentions = mentionsIn(goal, index)
  const priors = priorsOf(goal, local)
  const byPath = relative(pathScores(local, terms, scan), priors)
  const byRareWords = relative(new Float64Array(skimmed.map(file => file.rare)), priors)
  const matchesScope = matchGlobs(named, source.prefix)

  const contenders = skimmed.map(({ path, size }, position): Contender => {
    const prior = priors[position] as number
    const mention = mentions.get(path)
    const inScope = matchesScope(path)
    const pointed = MENTION_WEIGHT * (mention?.strength ?? 0) * Math.sqrt(prior)
    // Where the goal matches nothing, the role alone decides.
    const score = pointed + PATH_WEIGHT * (byPath[position] as number) + prior / 1000
    const promise = score + (byRareWords[position] as number) + prior / 10 + (inScope ? 2 : 0)
    return { path, size, score, inScope, mention, prior, promise, scanned: undefined }
  })
  const unfit = new Set<Contender>()
  const whyLeftOut = leavingOut(source, contenders, named, mentions)
  for (const file of promising(contenders)) {
    file.scanned = scanFile(source, file.path, scan)
    if (!file.scanned || (file.scanned.machineMade && whyLeftOut(file.path))) unfit.add(file)
  }
  const files = contenders.filter(file => !unfit.has(file))
  const scanned = files.filter(file => file.scanned)
  addEvidence(scanned, terms)
  favourSubstance(files)
  followLinks(files, scanned, source, index, terms)
  if (named.length > 0) for (const file of files) if (!file.inScope) file.score *= OUT_OF_SCOPE
  return { files: files.sort((a, b) => b.score - a.score), terms, scan, whyLeftOut }
}

/** What `estimateTokens` would say of the file, without reading it. */
export function tokensOf(file: RankedFile): number {
  return tokensInBytes(file.size)
}

function promising(files: readonly Contender[]): Contender[] {
  const cost = (file: Contender): number => Math.min(file.size, PEEK_BYTES) + OPENING_COST
  const source = files.reduce((sum, file) => sum + (file.prior === 1 ? cost(file) : 0), 0)
  // Past this size, scanning everything would take many times as long as reading it.
  let room = source < 32 * MEGABYTE ? 48 * MEGABYTE : 2 * MEGABYTE + source / 50
  return files.toSorted((a, b) => b.promise - a.promise).filter(file => (room -= cost(file)) >= 0)
}

function relative(scores: Scores, priors: ArrayLike<number>): Scores {
  let best = 0
  for (let file = 0; file < scores.length; file++)
    best = Math.max(best, ((scores[file] as number) *= priors[file] as number))
  return best > 0 ? scores.map(score => score / best) : scores
}

function addEvidence(files: readonly Contender[], terms: readonly Term[]): void {
  const evidence = gatherEvidence(
    files.map(file => file.scanned as ScannedFile),
    terms,
  )
  const priors = files.map(file => file.prior)
  for (const [name, weight] of Object.entries(WEIGHTS)) {
    const scores = relative(evidence[name as keyof Evidence], priors)
    files.forEach((file, position) => (file.score += weight * (scores[position] as number)))
  }
}

/** Raises larger files a little, since a fault is likelier to be in a long file than in a stub. */
function favourSubstance(files: readonly Contender[]): void {
  for (const file of files) file.score *= Math.min(80, Math.max(1, file.size / 1000)) ** SIZE_POWER
}

/** The best files raise those that they import or test. A test's usual discount is undone, so it can raise its subject. */
function followLinks(
  files: readonly Contender[],
  scanned: readonly Contender[],
  source: Files,
  index: PathIndex,
  terms: readonly Term[],
): void {
  const keys = new Set(terms.filter(term => term.named).map(term => term.key))
  const pull = (file: Contender): number => file.score / Math.sqrt(file.prior)
  const gains = new Map<string, number>()
  for (const file of scanned.toSorted((a, b) => pull(b) - pull(a)).slice(0, FILES_FOLLOWED))
    for (const { path, strength } of linksFrom(file.path, source, index, keys))
      gains.set(path, Math.max(gains.get(path) ?? 0, LINK_WEIGHT * strength * pull(file)))
  for (const file of files) file.score += gains.get(file.path) ?? 0
}

function leavingOut(
  source: Files,
  files: readonly RankedFile[],
  named: readonly string[],
  mentions: ReadonlyMap<string, Mention>,
): Ranking['whyLeftOut'] {
  const machineMade = (path: string): string | undefined =>
    whyMachineMade(path, source.peek(path)?.bytes ?? Buffer.of())
  // `src/**` does not name the bundle in src, but a glob that matches nothing else does.
  const naming = named
    .map(glob => matchGlobs([glob], source.prefix))
    .filter(matches => files.every(({ path }) => !matches(path) || machineMade(path)))
  return path => (mentions.get(path)?.byName || naming.some(matches => matches(path)) ? undefined : machineMade(path))
}
