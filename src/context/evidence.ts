import { COUNTS, type ScannedFile } from './scan-files.js'
import type { Scanner } from './scanner.js'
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
