import { codePoint } from '../encoding.js'
import { oldSide } from '../read/edits.js'
import type { Document } from './document.js'
import { solid, unusable, type KeyedLine, type Placed, type Reading, type Refusal } from './outcome.js'
import { looseKey } from './text.js'

const STRING = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`/g
/** Strings are looked for in this much of a line. What is longer is data or minified code. */
const LONGEST_LINE = 1000
const LONGEST_NEIGHBOUR = 20
const NOT_ASCII = /[^\0-\x7f]/

/** A spot where a line of the hunk matched the file's though it spells something another way. */
interface Slip {
  quoted: string
  real: string
  /** The word or the sign on each side of it in the hunk, by which it is known again in the added lines. */
  left: string
  right: string
}

/**
 * A loose match forgives look-alike characters and spacing. A hunk that misquotes a line it replaces most likely
 * repeats the slip in the new line, so that gets the file's spelling back. Where that is not certain, it is refused.
 */
export function keepSpelling(document: Document, hunk: Reading, placed: Placed): Placed | Refusal {
  const removed = placed.splices.flatMap(({ start, end }) => linesOf(document, start, end))
  const around = linesOf(document, placed.start - hunk.lines.length, placed.end + hunk.lines.length)
  const quoted = solid(hunk.lines).filter(line => line.sign === '-')
  const slips = slipsAmong(quoted, removed, hunk.prose)
  const [before, claimed] = [removed, quoted.map(line => line.text)].map(asText) as [string, string]
  const added = asText(placed.splices.flatMap(splice => splice.lines).map(line => line.replace(/\r?\n$/, '')))
  const repairs = new Map<number, Slip>()
  const rewritten: Slip[] = []
  for (const slip of slips) {
    document.effort.spend(3 * (added.length + claimed.length) + 20 * slips.length)
    const places = placesOf(phrase(slip), added)
    const alike = slips.filter(other => phrase(other) === phrase(slip) && other.real === slip.real).length
    const gap = places.length === 0 ? soleGap(slip, claimed, added) : undefined
    if (gap !== undefined) repairs.set(gap, slip)
    else if (places.length === 0) rewritten.push(slip)
    else if (places.length > alike || placesOf(phrase(slip), claimed).length > alike) return misspelt(slip)
    for (const place of places) repairs.set(place + slip.left.length, slip)
  }
  const after = repaired(added, repairs)
  const grew = (text: string): boolean => {
    document.effort.spend(after.length + before.length)
    return placesOf(text, after).length > placesOf(text, before).length
  }
  // The words beside the slip changed too, and the hunk's spelling may have taken the place of the file's.
  const replaced = rewritten.find(({ quoted, real, left, right }) => {
    if (real !== '' && placesOf(real, after).length >= placesOf(real, before).length) return false
    return quoted.trim() ? grew(quoted) : NOT_ASCII.test(real) && (grew(left + quoted) || grew(quoted + right))
  })
  // Where the file is plain and the hunk is not, a word processor or a web page has changed the whole hunk.
  const typeset = slipsAmong(solid(oldSide(hunk.lines)), around, hunk.prose).find(
    ({ quoted, real }) => NOT_ASCII.test(quoted) && !NOT_ASCII.test(real) && grew(NOT_ASCII.exec(quoted)![0]),
  )
  const doubtful = replaced ?? typeset
  if (doubtful) return misspelt(doubtful)
  if (repairs.size === 0) return placed
  const texts = after.slice(1).split('\n').values()
  const respell = (line: string): string => texts.next().value + /\r?\n$|$/.exec(line)![0]
  return { ...placed, splices: placed.splices.map(splice => ({ ...splice, lines: splice.lines.map(respell) })) }
}

const phrase = ({ left, quoted, right }: Slip): string => left + quoted + right
/** With a line feed on both sides of every line, so that the edge of a line can stand beside a slip. */
const asText = (lines: readonly string[]): string => `\n${lines.join('\n')}\n`

function misspelt(slip: Slip): Refusal {
  const [ours, theirs] = [slip.quoted, slip.real].map(form => JSON.stringify(phrase({ ...slip, quoted: form })))
  const character = NOT_ASCII.exec(slip.real + slip.quoted)?.[0]
  const hint = character ? ` (mind ${codePoint(character)})` : ''
  return unusable(`has ${ours} where the file has ${theirs}${hint}. Copy the file's characters exactly`)
}

function linesOf(document: Document, from: number, to: number): string[] {
  const start = Math.max(0, from)
  const length = Math.max(0, Math.min(to, document.length) - start)
  document.effort.spend(20 * length)
  return Array.from({ length }, (_, at) => document.line(start + at))
}

function placesOf(part: string, text: string): number[] {
  const places: number[] = []
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) places.push(at)
  return places
}

/** Where a misquoted space is in the added text, known by the one neighbour that the hunk left as it was. */
function soleGap({ quoted, left, right }: Slip, claimed: string, added: string): number | undefined {
  if (!/^\s+$/.test(quoted)) return undefined
  for (const [part, offset] of [
    [left + quoted, left.length],
    [quoted + right, 0],
  ] as const) {
    const places = placesOf(part, added)
    if (places.length !== 1 || placesOf(part, claimed).length !== 1) continue
    const gap = places[0]! + offset
    if (!/\s/.test(added[gap - 1]! + added[gap + quoted.length]!)) return gap
  }
  return undefined
}

function repaired(text: string, repairs: ReadonlyMap<number, Slip>): string {
  let result = ''
  let position = 0
  for (const [place, { quoted, real }] of [...repairs].sort(([a], [b]) => a - b)) {
    result += text.slice(position, place) + real
    position = place + quoted.length
  }
  return result + text.slice(position)
}

/** Pairs each line of the hunk with the next line of the file that it matches. */
function slipsAmong(quoted: readonly KeyedLine[], real: readonly string[], prose: boolean): Slip[] {
  const byKey = new Map<number, string[]>()
  for (const line of real.toReversed()) {
    const key = looseKey(line)
    if (!byKey.get(key)?.push(line)) byKey.set(key, [line])
  }
  return quoted.flatMap(({ key, text }) => {
    const line = byKey.get(key)?.pop() ?? text
    return line === text ? [] : slipsIn(text, line, prose)
  })
}

function neighbours(text: string, start: number, end: number): Pick<Slip, 'left' | 'right'> {
  return {
    left: /(\w+|\S|^\n)\s*$|$/.exec(text.slice(Math.max(0, start - LONGEST_NEIGHBOUR), start))![0],
    right: /^\s*?(\w+|\S|\n)|/.exec(text.slice(end, end + LONGEST_NEIGHBOUR))![0],
  }
}

/** Walks two lines with the same loose key side by side. Spacing counts only where it is more than layout. */
function slipsIn(quoted: string, real: string, prose: boolean): Slip[] {
  const slips: Slip[] = []
  const strings = [...real.slice(0, LONGEST_LINE).matchAll(STRING)]
  const framed = asText([quoted])
  let [ours, theirs] = [0, 0]
  const pass = (a: string, b: string, counts: boolean): void => {
    if (a !== b && counts) slips.push({ quoted: a, real: b, ...neighbours(framed, ours + 1, ours + 1 + a.length) })
    ours += a.length
    theirs += b.length
  }
  const spaceAt = (text: string, at: number): string => /^\s*/.exec(text.slice(at))![0]
  for (;;) {
    const [a, b] = [spaceAt(quoted, ours), spaceAt(real, theirs)]
    const last = ours + a.length >= quoted.length || theirs + b.length >= real.length
    const inString = (): boolean => strings.some(({ index, 0: text }) => index < theirs && theirs < index + text.length)
    // In Markdown, two spaces end a line. Between words, a tab may part the columns of a table.
    const meant = a !== b && theirs > 0 && (last ? prose && b === '  ' : b.includes('\t') || inString())
    pass(a, b, meant || NOT_ASCII.test(a + b))
    if (last) return slips
    const signAt = (text: string, at: number, other?: string): string =>
      other === '…' && text[at] === '.' ? /^(\.\s*){0,2}\./.exec(text.slice(at))![0] : text[at]!
    pass(signAt(quoted, ours, real[theirs]), signAt(real, theirs, quoted[ours]), true)
  }
}
