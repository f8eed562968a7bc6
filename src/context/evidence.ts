import { COUNTS, type SurveyedFile } from './survey.js'
import type { Term } from './terms.js'
import { stem, wordsOf } from './words.js'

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
  /** Its words in the file's path. */
  path: Scores
}

const SATURATION = 1.5
const LENGTH_PENALTY = 0.6

/** BM25's inverse document frequency. */
export function rarity(holders: number, total: number): number {
  return Math.log(1 + (total - holders + 0.5) / (holders + 0.5))
}

export function gatherEvidence(files: readonly SurveyedFile[], terms: readonly Term[]): Evidence {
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
    let [words, phrases, quotes, names, definitions] = [0, 0, 0, 0, 0]
    for (let slot = 0; slot < counts.length; slot += COUNTS) {
      const { kind, match, name, definition } = worth[counts[slot] as number] as (typeof worth)[number]
      const matches = counts[slot + 1] as number
      const inNames = counts[slot + 2] as number
      if (kind === 'word') words += (match * matches) / (matches + damping)
      else if (kind === 'quote') quotes += match
      else phrases += (match * matches) / (matches + Math.sqrt(damping))
      names += (name * inNames) / (inNames + Math.sqrt(damping))
      if (counts[slot + 3] !== 0) definitions += definition
    }
    evidence.words[file] = words
    evidence.phrases[file] = phrases
    evidence.quotes[file] = quotes
    evidence.names[file] = names
    evidence.definitions[file] = definitions
  })
  return { ...evidence, path: pathScores(files, terms) }
}

function pathScores(files: readonly SurveyedFile[], terms: readonly Term[]): Scores {
  const byKey = new Map(terms.map(term => [term.key, term]))
  const known = new Map<string, { found: Term[]; share: number }>()
  const match = (text: string): { found: Term[]; share: number } => {
    let result = known.get(text)
    if (result) return result
    const words = wordsOf(text)
    const keys = words.flatMap((word, at) => [stem(word), ...(at > 0 ? [words[at - 1] + stem(word)] : [])])
    const found = [...new Set(keys)].flatMap(key => byKey.get(key) ?? [])
    result = { found, share: Math.min(1, found.length / (words.length || 1)) }
    known.set(text, result)
    return result
  }
  const holders = new Map<Term, number>()
  const matches = files.map(({ path }) => {
    const [, folder = '', name = ''] = /^(.*\/)?(.[^.]*)/s.exec(path.replace(/\/(?:__init__|index|mod)\./, '.')) ?? []
    const inName = match(name)
    const inFolder = match(folder).found.filter(term => !inName.found.includes(term))
    for (const term of [...inName.found, ...inFolder]) holders.set(term, (holders.get(term) ?? 0) + 1)
    return { inName, inFolder }
  })
  const total = (found: readonly Term[]): number =>
    found.reduce((sum, term) => sum + term.weight * rarity(holders.get(term) ?? 0, files.length), 0)
  return Float64Array.from(matches, ({ inName, inFolder }) => {
    return total(inName.found) * (0.4 + 0.6 * inName.share) + 0.6 * total(inFolder)
  })
}
