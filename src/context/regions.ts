import { tag, verbatim } from '../core/tags.js'
import { estimateTokens, shorten } from '../core/text.js'
import { quotePath } from '../patch/paths.js'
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
    // Lines that were asked for by number have a very high interest, which must fade faster to leave room for others.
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

export interface Label {
  path: string
  readOnly?: boolean
}

/** A file's text as a model should see it. Edits keep the real line endings and byte-order mark all the same. */
export function tidy(text: string): string {
  return text.replace(/^\ufeff/, '').replaceAll('\r\n', '\n')
}

export function renderFile({ path, readOnly }: Label, text: string, lines?: string): string {
  return verbatim('file', { path, lines, access: readOnly ? 'read-only' : undefined }, text)
}

/** What a block adds to the context, with the line break that follows it. */
export function costOf(block: string): number {
  return estimateTokens(`${block}\n`)
}

/** A path on a line of its own, where it can neither break the line nor open a tag. */
export function listed(path: string): string {
  return (/\p{Cc}/u.test(path) ? quotePath(path) : path).replaceAll('<', '&lt;')
}

/** As many of the paths as fit, taken from the front and listed in order, and a count of the rest. */
export function renderOtherPaths(paths: readonly string[], budget: number): string | undefined {
  const wrap = (lines: string[]): string => tag('files-not-shown', {}, lines.join('\n'))
  let room = budget - costOf(wrap([`(and ${paths.length} more)`]))
  if (paths.length === 0 || room < 0) return undefined
  const lines: string[] = []
  for (const path of paths) {
    room -= costOf(listed(path))
    if (room < 0) break
    lines.push(listed(path))
  }
  const more = paths.length - lines.length
  return wrap([...lines.sort(), ...(more > 0 ? [`(and ${more} more)`] : [])])
}
