import { declaredIn } from '../code/definitions.js'
import { estimateTokens } from '../core/text.js'
import type { Fitting } from './fit.js'
import { tokensOf, type Ranking } from './rank.js'
import { costOf, listed } from './regions.js'
import { stem, wordsOf } from './words.js'

const MOST_TOKENS = 8000
const FILES_WITH_NAMES = 40
const NAMES_IN_A_FILE = 12

/** The best files, one a line: path, size, and for the first of them the names they define. */
export async function outline({ files, terms }: Ranking, { source, budget }: Fitting): Promise<string> {
  const entries = await source.read(files.slice(0, FILES_WITH_NAMES).map(file => file.path))
  const keys = new Set(terms.map(term => term.key))
  const limit = Math.min(budget, MOST_TOKENS)
  let room = limit - estimateTokens(`(and ${files.length} more)`)
  if (room < 0) return ''
  const lines: string[] = []
  for (const file of files) {
    const entry = entries.get(file.path)
    if (entry && 'refused' in entry) continue
    const names = entry && room > limit / 2 ? definedNames(entry.text, keys) : []
    const access = source.policy.whyNotEditable(file.path) ? ', read-only' : ''
    const line = `${listed(file.path)} (${tokensOf(file)} tokens${access})${names.length ? `: ${names.join(', ')}` : ''}`
    room -= costOf(line)
    if (room < 0) return [...lines, `(and ${files.length - lines.length} more)`].join('\n')
    lines.push(line)
  }
  return lines.join('\n')
}

/** Those that share words with the goal come first. */
function definedNames(text: string, keys: ReadonlySet<string>): string[] {
  const names = new Set(text.split('\n').flatMap(line => declaredIn(line) ?? []))
  return [...names]
    .filter(name => name.length <= 60)
    .map(name => ({ name, shared: wordsOf(name).filter(word => keys.has(stem(word))).length }))
    .sort((a, b) => b.shared - a.shared)
    .slice(0, NAMES_IN_A_FILE)
    .map(({ name }) => name)
}
