import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { run } from './releases.mjs'

const K1 = 1.2
const B = 0.75

const tokensOf = text =>
  text
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .match(/[a-z0-9]{2,}/g) ?? []

/** Plain BM25 over the path and text of every tracked text file, with identifiers split into words. */
export function bm25(tree) {
  const holders = new Map()
  const documents = []
  for (const path of run(tree, 'git', ['ls-files', '-z']).split('\0').slice(0, -1)) {
    const text = readFileSync(join(tree, path), 'utf8')
    if (text.includes('\0')) continue
    const tokens = tokensOf(`${path} ${text}`)
    const counts = new Map()
    for (const token of tokens) counts.set(token, (counts.get(token) ?? 0) + 1)
    for (const token of counts.keys()) holders.set(token, (holders.get(token) ?? 0) + 1)
    documents.push({ path, counts, length: tokens.length })
  }
  const average = documents.reduce((sum, { length }) => sum + length, 0) / documents.length
  const rarity = token => Math.log(1 + (documents.length - holders.get(token) + 0.5) / (holders.get(token) + 0.5))
  return goal => {
    const query = tokensOf(goal)
    const score = ({ counts, length }) =>
      query.reduce((sum, token) => {
        const count = counts.get(token)
        return count ? sum + (rarity(token) * count) / (count + K1 * (1 - B + (B * length) / average)) : sum
      }, 0)
    return documents
      .map(document => ({ path: document.path, score: score(document) }))
      .sort((a, b) => b.score - a.score)
      .map(({ path }) => path)
  }
}
