import { SHORTEST_NEEDLE } from './skim.js'
import { goalLines, isFiller, stem, wordsOf } from './words.js'

/** Something to look for in files. */
export interface Term {
  /** Letters and digits only, in lower case, so that `max_size`, `maxSize` and "max size" are one term. */
  key: string
  /** A single word, an identifier of several, two words that follow each other, or part of a message. */
  kind: 'word' | 'identifier' | 'pair' | 'quote'
  /** As it would stand in a file, letter for letter. Empty for words that may stand apart in any way. */
  spelling: string
  /** How much the goal stresses it. */
  weight: number
  /** The goal writes it as code, so a file that defines it is likely to be meant. */
  named: boolean
}

const MOST_TERMS = { word: 150, identifier: 100, pair: 100, quote: 60 }
const LONGEST_KEY = 64
const QUOTE_WORDS = 4

const IDENTIFIER = /[\p{L}\p{M}\d_]+/gu
const MESSAGE =
  /(?:Error|Exception|Warning|error|panic|fatal)\w*: (.{12,200})|"([^"]{12,200})"|(?<!\w)'([^']{12,200})'/g

export function termsOf(goal: string): Term[] {
  const terms = new Map<string, Term>()
  const inTitle = new Set<string>()
  goalLines(goal).forEach(({ text, weight }, index) => {
    const line = text
      .replace(/https?:\/\/[^\s/]+/g, ' ')
      .replace(/(?:[A-Z]:|~)?[\\/]\S{0,200}[\\/](?:site-packages|dist-packages|node_modules)[\\/]/g, ' ')
    for (const found of termsIn(line)) {
      if (found.key.length < 2 || found.key.length > LONGEST_KEY) continue
      const term = terms.get(found.key) ?? { ...found, weight: 0 }
      term.weight += weight
      term.named ||= found.named
      if (term.kind === 'pair') Object.assign(term, { kind: found.kind, spelling: found.spelling })
      terms.set(term.key, term)
      if (index === 0) inTitle.add(term.key)
    }
  })
  // However long the body is, it must not drown the title.
  const titleBoost = Math.min(2, Math.max(1, terms.size / (inTitle.size * 6)))
  const room = { ...MOST_TERMS }
  return [...terms.values()]
    .map(term => ({
      ...term,
      weight: ((term.weight * 4) / (term.weight + 3)) * (inTitle.has(term.key) ? titleBoost : 1),
    }))
    .sort((a, b) => b.weight - a.weight)
    .filter(term => room[term.kind]-- > 0)
}

/** What a term is worth when this many of the total hold it: BM25's inverse document frequency. */
export function rarity(holders: number, total: number): number {
  return Math.log(1 + (total - holders + 0.5) / (holders + 0.5))
}

function* termsIn(line: string): Generator<Omit<Term, 'weight'>> {
  let previous: { word: string; end: number } | undefined
  for (const { 0: identifier, index } of line.matchAll(IDENTIFIER)) {
    const words = wordsOf(identifier)
    const telling = words.filter(word => !isFiller(word) && !/^\d{1,2}$/.test(word))
    const end = index + identifier.length
    const named = words.length === 1 && looksLikeCode(line, index, end)
    for (const word of telling)
      yield { key: stem(word), spelling: stem(word).length < SHORTEST_NEEDLE ? word : stem(word), kind: 'word', named }
    if (words.length > 1) yield { key: keyOf(words), spelling: identifier, kind: 'identifier', named: true }
    const word = words.length === 1 ? telling[0] : undefined
    if (word && previous && index - previous.end === 1)
      yield { key: keyOf([previous.word, word]), spelling: '', kind: 'pair', named: false }
    previous = word ? { word, end } : undefined
  }
  for (const match of line.matchAll(MESSAGE)) {
    const message = match[1] ?? match[2] ?? match[3] ?? ''
    if (!message.includes(' ')) continue
    // A message is a template with values filled in, so only stretches of it stand in the code.
    const parts = message.split(' ')
    for (let start = 0; start === 0 || start + QUOTE_WORDS <= parts.length; start++) {
      const spelling = parts.slice(start, start + QUOTE_WORDS).join(' ')
      const words = wordsOf(spelling)
      if (words.length > 2) yield { key: keyOf(words), spelling, kind: 'quote', named: false }
    }
  }
}

export function keyOf(words: readonly string[]): string {
  return words.slice(0, -1).join('') + stem(words.at(-1) ?? '')
}

/** In backticks, called, part of a dotted name, with an underscore, or with a capital inside a sentence. */
function looksLikeCode(line: string, start: number, end: number): boolean {
  const before = line.slice(Math.max(0, start - 2), start)
  if (/[`.:]$/.test(before) || /^(?:[(`]|\.\w)/.test(line.slice(end, end + 2))) return true
  return /^[a-z] [A-Z]|_/.test(before + line.slice(start, end))
}
