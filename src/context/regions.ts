import { shorten } from '../core/text.js'
import { costOf, type Label, renderFile, tidy } from './render.js'
import type { Scanner } from './scanner.js'
import { rarity, type Term } from './terms.js'

/** First and last line, from 1. */
export type LineRange = readonly [number, number]

/** What makes a line worth showing. */
export interface Focus {
  ranges: readonly LineRange[]
  /** The goal's terms, and a scanner for them. */
  search?: { terms: readonly Term[]; scan: Scanner }
}

// How much of a line's interest carries to the next. Code is read downwards from a name.
const FADE_DOWN = 0.97
const FADE_UP = 0.92
const ASKED = 1e6
const LONGEST_LINE = 2000

/** The file whole if it fits the budget, or else its regions around these lines. Empty when nothing fits. */
export function showFile(path: string, text: string, options: { around: readonly number[]; budget: number }): string {
  const ranges = options.around.map((line): LineRange => [line, line])
  return showWithin({ path }, tidy(text), { ranges }, options.budget) ?? ''
}

export function showWithin(label: Label, text: string, focus: Focus, budget: number): string | undefined {
  const whole = renderFile(label, text)
  if (costOf(whole) <= budget) return whole
  const lines = text.replace(/\n$/, '').split('\n')
  const interest = interestByLine(text, lines.length, focus)
  let bytesLeft = budget * 5
  const longest = Math.max(40, Math.min(LONGEST_LINE, budget))
  const order = Array.from(lines.keys())
    .sort((a, b) => (interest[b] as number) - (interest[a] as number))
    .filter(line => (bytesLeft -= Math.min(longest, (lines[line] as string).length + 1)) >= 0)
  let best: string | undefined
  for (let [fits, tooMany] = [0, order.length + 1]; tooMany - fits > 1;) {
    const count = (fits + tooMany) >> 1
    const block = renderLines(label, lines, order.slice(0, count), longest)
    if (costOf(block) <= budget) [fits, best] = [count, block]
    else tooMany = count
  }
  return best
}

function renderLines(label: Label, lines: readonly string[], chosen: number[], longest: number): string {
  const regions: [number, number][] = []
  for (const line of chosen.sort((a, b) => a - b)) {
    const last = regions.at(-1)
    // A short gap costs less to show than to skip.
    if (last && line - last[1] <= 3) last[1] = line
    else regions.push([line, line])
  }
  const blocks = regions.map(([first, last]) => {
    const text = lines.slice(first, last + 1).map(line => `${shorten(line, longest)}\n`)
    return renderFile(label, text.join(''), `${first + 1}-${last + 1} of ${lines.length}`)
  })
  return blocks.join('\n')
}

function interestByLine(text: string, count: number, { ranges, search }: Focus): Float64Array {
  const interest = search ? matchesByLine(text, count, search) : new Float64Array(count)
  // The top of a file has its imports, which most edits need.
  interest[0] = interest.reduce((most, value) => Math.max(most, value), 1) * 0.6
  for (const [first, last] of ranges)
    for (let line = Math.max(1, Math.min(first, count)); line <= Math.min(last, count); line++)
      interest[line - 1] = Math.max(interest[line - 1] as number, ASKED - Math.max(0, line - first) / 100)
  const spread = (from: number, to: number, fade: number): void => {
    const near = interest[from] as number
    // What was asked for by number is sure of its place, and its surroundings fade faster for it.
    interest[to] = Math.max(interest[to] as number, near * (near > 1000 ? 0.8 : fade))
  }
  for (let line = 1; line < count; line++) spread(line - 1, line, FADE_DOWN)
  for (let line = count - 1; line > 0; line--) spread(line, line - 1, FADE_UP)
  return interest
}

function matchesByLine(text: string, count: number, { terms, scan }: NonNullable<Focus['search']>): Float64Array {
  const bytes = Buffer.from(text)
  const found = terms.map(() => new Map<number, number>())
  let line = 0
  let lineEnd = bytes.indexOf(10)
  scan(bytes, (term, defined, offset) => {
    for (; lineEnd >= 0 && lineEnd < offset; line++) lineEnd = bytes.indexOf(10, lineEnd + 1)
    found[term]?.set(line, Math.max(found[term].get(line) ?? 0, 1 + defined))
  })
  const interest = new Float64Array(count)
  found.forEach((lines, term) => {
    const worth = (terms[term] as Term).weight * rarity(lines.size, count)
    for (const [at, boost] of lines) (interest[at] as number) += (worth * boost) / lines.size ** 0.25
  })
  return interest
}
