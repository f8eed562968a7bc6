// How files, and stretches of them, are written in a request.
import { verbatim } from '../core/tags.js'
import { estimateTokens, shorten, someOf } from '../core/text.js'
import { quotePath } from '../patch/index.js'

/** First and last line, from 1. */
export type LineRange = readonly [number, number]

export interface Label {
  path: string
  readOnly?: boolean
}

const LONGEST_LINE = 2000
/** A gap of this many lines costs less to show than to skip. */
const SHORT_GAP = 3

/** A file's text as a model should see it. Edits keep the real line endings and byte-order mark all the same. */
export function tidy(text: string): string {
  return text.replace(/^\ufeff/, '').replaceAll('\r\n', '\n')
}

export function renderFile({ path, readOnly }: Label, text: string, lines?: string): string {
  return verbatim('file', { path, lines, access: readOnly ? 'read-only' : undefined }, text)
}

/** These lines of a file, for as long as the budget of tokens lasts, and then which of them were left out. */
export function renderLines(label: Label, text: string, ranges: readonly LineRange[], budget: number): string {
  const lines = text.replace(/\n$/, '').split('\n')
  const blocks: string[] = []
  const left: string[] = []
  const note = (): string => `No room for lines ${someOf(left)}. Ask for them by their numbers.`
  const frame = costOf(renderFile(label, '', `${lines.length}-${lines.length} of ${lines.length}`)) + 2
  let room = budget - costOf(note()) - 20
  for (const [first, last] of joined(ranges, lines.length)) {
    const shown: string[] = []
    room -= frame
    for (const line of lines.slice(first - 1, last).map(line => `${shorten(line, LONGEST_LINE)}\n`)) {
      room -= Buffer.byteLength(line) / 3.5
      if (room < 0) break
      shown.push(line)
    }
    const next = first + shown.length
    if (shown.length > 0) blocks.push(renderFile(label, shown.join(''), `${first}-${next - 1} of ${lines.length}`))
    if (next <= last) left.push(`${next}-${last}`)
  }
  return [...blocks, ...(left.length > 0 ? [note()] : [])].join('\n')
}

/** In order, within the file, and with those that nearly touch made one. */
function joined(ranges: readonly LineRange[], count: number): LineRange[] {
  const within = (line: number): number => Math.max(1, Math.min(line, count))
  const result: [number, number][] = []
  for (const [first, last] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const previous = result.at(-1)
    if (previous && within(first) - previous[1] <= SHORT_GAP + 1) previous[1] = Math.max(previous[1], within(last))
    else result.push([within(first), within(last)])
  }
  return result
}

/** What a block adds to a request, with the line break that follows it. */
export function costOf(block: string): number {
  return estimateTokens(`${block}\n`)
}

/** A path on a line of its own, where it can neither break the line nor open a tag. */
export function listed(path: string): string {
  return (/\p{Cc}/u.test(path) ? quotePath(path) : path).replaceAll('<', '&lt;')
}
