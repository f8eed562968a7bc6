import { isChange, newSide, oldSide, signed } from '../read/edits.js'
import type { Document, Splice } from './document.js'
import { FEW_SKIPPED, settle, underHeadings } from './hints.js'
import type { Match } from './indent.js'
import {
  ambiguous,
  isTelling,
  keysOf,
  missing,
  refused,
  solid,
  TOO_LITTLE_CONTEXT,
  type KeyedLine,
  type Placed,
  type Reading,
  type Refusal,
} from './outcome.js'
import { isAt, pinnedLines } from './pins.js'
import { exactSplices, runSplices, runsOf } from './splice.js'
import { exactKey, indentOf, looseKey, MISQUOTE, similarity, weightOf } from './text.js'

const STEPS = ['exact', 'whitespace', 'indentation', 'skipped-lines'] as const
const MOST_RANKED = 1000
/** Brackets and keywords alone do not outweigh a line number that is this many lines away. */
const FAR = 100

/** The places where one side of a hunk is in the file as a whole, at the strictest step that finds any. */
interface Found {
  step: (typeof STEPS)[number]
  starts: number[]
  /** The solid position of each start, after the exact step. */
  positions: number[]
}

export function findWhole(document: Document, side: readonly KeyedLine[]): Found | undefined {
  const starts = document.exact.find(side.map(line => exactKey(line.text)))
  if (starts.length > 0) return { step: 'exact', starts, positions: [] }
  const loose = document.solid.find(keysOf(side))
  const lines = solid(side)
  const pinned = loose.length > 0 && loose.length <= MOST_RANKED ? pinnedLines(document, side) : new Set<KeyedLine>()
  const all =
    pinned.size === 0
      ? loose
      : loose.filter(first => lines.every((line, at) => isAt(document, line, first + at, pinned)))
  if (all.length === 0) return undefined
  const leading = side.findIndex(line => line.key !== 0)
  const startOf = (position: number): number => document.lineOf(position) - leading
  const ranks = all.map(position => (all.length > MOST_RANKED ? 3 : rank(document, side, position)))
  const best = ranks.reduce((a, b) => Math.min(a, b))
  const positions = all.filter((_, index) => ranks[index] === best)
  return { step: STEPS[best]!, starts: positions.map(startOf), positions }
}

/** The index in STEPS of what it takes to match at a solid position. */
function rank(document: Document, side: readonly KeyedLine[], position: number): number {
  document.effort.spend(20 * side.length)
  const start = document.lineOf(position) - side.findIndex(line => line.key !== 0)
  if (!fitsAt(document, side, start)) return 3
  return side.every((line, at) => line.key === 0 || indentOf(line.text) === indentOf(document.line(start + at))) ? 1 : 2
}

/** Whether a side is in the file from a line on, line for line, apart from spacing. */
function fitsAt(document: Document, side: readonly KeyedLine[], start: number): boolean {
  const inside = start >= 0 && start + side.length <= document.length
  return inside && side.every((line, at) => line.key === looseKey(document.line(start + at)))
}

/** Whether the solid lines of a side are in the file from a line on, apart from spacing and a few skipped lines. */
function looselyAt(document: Document, side: readonly KeyedLine[], start: number, skips: number): boolean {
  const keys = keysOf(side)
  let matched = 0
  for (let at = start; at < document.length && matched < keys.length; at++) {
    const key = looseKey(document.line(at))
    if (key === keys[matched]) matched++
    else if (key !== 0 && (matched === 0 || skips-- === 0)) return false
  }
  return matched === keys.length
}

/** Places a hunk whose old side, or else whose new side, is in the file as a whole. */
export function placeWhole(document: Document, hunk: Reading): Placed | Refusal | undefined {
  const before = oldSide(hunk.lines)
  const after = newSide(hunk.lines)
  const found = findWhole(document, before)
  if (found?.step !== 'exact') {
    const applied = alreadyApplied(document, hunk, found)
    if (applied || !found) return applied
  }
  const { starts } = found
  const numbered = hunk.start !== undefined && starts.includes(hunk.start)
  const done = numbered ? undefined : doneWhereHinted(document, hunk, starts)
  if (done !== undefined)
    return signed(hunk.lines, '+').length > 0 ? inPlace(done, after) : ambiguous([done, ...starts])
  const chosen = starts.length === 1 ? 0 : settle(document, hunk, starts, before.length)
  if (chosen === undefined) return ambiguous(starts)
  const start = starts[chosen]!
  if (hunk.start !== undefined && !numbered && hasLooserTwin(document, before, hunk.start, start)) {
    return ambiguous([hunk.start, start])
  }
  const headed = numbered ? undefined : twinUnderHeadings(document, hunk, start)
  if (headed !== undefined) return ambiguous([headed, start])
  const away = Math.abs(start - (hunk.start ?? start))
  const doubtful = found.step === 'exact' ? away > FAR : hunk.start === undefined || away > FEW_SKIPPED
  if (starts.length === 1 && doubtful && !isTelling(before)) return missing(TOO_LITTLE_CONTEXT, [start])
  const grown = grownFrom(document, hunk, start)
  if (grown !== undefined && (!numbered || grown === start)) return inPlace(grown, after)
  const splices =
    found.step === 'exact'
      ? exactSplices(document, hunk, start)
      : looseSplices(document, hunk, found.positions[chosen]!)
  return refused(splices)
    ? splices
    : { step: found.step, splices, start: Math.max(0, start), end: start + before.length }
}

const inPlace = (start: number, side: readonly KeyedLine[]): Placed => ({
  step: 'already-applied',
  splices: [],
  start: Math.max(0, start),
  end: start + side.length,
})

/** The start of the new side, if the hints point at it and the old side is elsewhere: a second run must not edit a twin. */
function doneWhereHinted(document: Document, hunk: Reading, starts: readonly number[]): number | undefined {
  const after = newSide(hunk.lines)
  if (!isTelling(after)) return undefined
  let done = hunk.start !== undefined && fitsAt(document, after, hunk.start) ? hunk.start : undefined
  if (done === undefined && hunk.headings.length > 0) {
    const copies = document.exact.find(after.map(line => exactKey(line.text)))
    if (copies.length === 0 || underHeadings(document, hunk.headings, starts).length > 0) return undefined
    done = copies[underHeadings(document, hunk.headings, copies)[0] ?? -1]
  }
  const length = oldSide(hunk.lines).length
  return done !== undefined && starts.every(start => start >= done + after.length || start + length <= done)
    ? done
    : undefined
}

/** Whether the line number points at another place that fits, if less strictly. */
function hasLooserTwin(document: Document, side: readonly KeyedLine[], numbered: number, start: number): boolean {
  const leading = side.findIndex(line => line.key !== 0)
  const first = start + leading
  const skips = Math.abs(numbered - start) > side.length + FEW_SKIPPED ? FEW_SKIPPED : 0
  const isOther = (from: number): boolean => from > first || document.slice(Math.max(0, from), first).trim() !== ''
  return (
    leading >= 0 && [numbered, numbered + leading].some(from => looselyAt(document, side, from, skips) && isOther(from))
  )
}

/** Another place that fits, if less strictly, under headings that this start is not under. */
function twinUnderHeadings(document: Document, hunk: Reading, start: number): number | undefined {
  if (hunk.headings.length === 0) return undefined
  const side = oldSide(hunk.lines)
  const positions = document.solid.find(keysOf(side))
  const twins = positions
    .map(position => document.lineOf(position))
    .filter(line => Math.abs(line - start) > side.length)
  if (twins.length === 0) return undefined
  const places = [start, ...twins]
  const first = places[underHeadings(document, hunk.headings, places)[0] ?? -1]
  return first === start ? undefined : first
}

/** A hunk that only adds lines at its edge still fits once applied. Gives the start of its new side if that is so. */
function grownFrom(document: Document, hunk: Reading, start: number): number | undefined {
  const before = oldSide(hunk.lines)
  const after = newSide(hunk.lines)
  const growth = after.length - before.length
  const edges = solid(hunk.lines)
  if (growth <= 0 || edges.length === 0 || !(isChange(edges[0]!) || isChange(edges.at(-1)!))) return undefined
  document.effort.spend(growth * before.length)
  for (let offset = 0; offset <= growth; offset++) {
    const holdsOldSide = before.every((line, at) => line.text === after[offset + at]!.text)
    if (holdsOldSide && fitsAt(document, after, start - offset)) return start - offset
  }
  return undefined
}

/** Finds the new side in the file, more strictly than the old side, and with enough around it to rule out chance. */
function alreadyApplied(document: Document, hunk: Reading, old: Found | undefined): Placed | undefined {
  const after = newSide(hunk.lines)
  const found = findWhole(document, after)
  if (!found || (old && STEPS.indexOf(found.step) >= STEPS.indexOf(old.step))) return undefined
  const chosen = found.starts.length === 1 ? 0 : settle(document, hunk, found.starts, after.length)
  if (chosen === undefined) return undefined
  const start = found.starts[chosen]!
  if (old && old.starts.every(other => Math.abs(other - start) > after.length)) return undefined
  const lines = solid(hunk.lines)
  const [added, removed] = [signed(lines, '+'), signed(lines, '-')]
  if (!isTelling(after) && start !== hunk.start) return undefined
  // Only an exact match can show that a change of spacing was made.
  const removedKeys = new Set(keysOf(removed))
  const isWritten = (line: KeyedLine, at: number): boolean =>
    line.sign !== '+' ||
    (!removedKeys.has(line.key) && document.solidLine(found.positions[chosen]! + at).trim() === line.text.trim())
  if (found.step !== 'exact' && !solid(after).every(isWritten)) return undefined
  // A removal at the edge of the hunk leaves no trace in the new side, unless the file ends there.
  const openAbove = lines[0]?.sign === '-' && start > 0
  const openBelow = lines.at(-1)?.sign === '-' && start + after.length < document.length
  if (added.length === 0 ? openAbove || openBelow : openBelow && lines.at(-1) !== removed[0]) return undefined
  if (!old && removed.length > 0 && stillThere(document, hunk, removed, start)) return undefined
  const text = (side: KeyedLine[]): string => side.map(line => line.text).join('\n')
  const alone = !isTelling(signed(lines, ' ')) && start !== hunk.start && added.length === 1
  return alone && similarity(text(added), text(removed)) < MISQUOTE ? undefined : inPlace(start, after)
}

/** Whether the removed lines are still in the file, and the match of the new side may be a twin or skip over them. */
function stillThere(document: Document, hunk: Reading, removed: readonly KeyedLine[], start: number): boolean {
  const end = start + newSide(hunk.lines).length
  const lines = document.solid.find(keysOf(removed)).map(position => document.lineOf(position))
  const outside = lines.filter(line => line < start || line >= end)
  const context = solid(signed(hunk.lines, ' '))
  const edges = solid(hunk.lines)
  const enclosed = !isChange(edges[0]!) && !isChange(edges.at(-1)!) && context.length >= 2
  const kept = new Set(keysOf(newSide(hunk.lines)))
  const gone = removed.filter(line => !kept.has(line.key) && weightOf(line.text) === 1)
  const mostlyThere = gone.length >= 3 && 2 * gone.filter(line => document.solid.has(line.key)).length > gone.length
  return (
    start !== hunk.start && (mostlyThere || (outside.length > 0 && !(enclosed && isTelling(signed(hunk.lines, '+')))))
  )
}

function looseSplices(document: Document, hunk: Reading, first: number): Splice[] | Refusal {
  const before = oldSide(hunk.lines)
  const matches: Match[] = solid(before).map((line, at) => ({
    line,
    found: document.solidLine(first + at),
  }))
  const splices: Splice[][] = []
  let passed = 0
  let offset = 0
  for (const run of runsOf(hunk.lines)) {
    document.effort.spend(hunk.lines.length)
    passed += solid(before.slice(offset, run.offset)).length
    offset = run.offset
    const end = passed + solid(signed(run.lines, '-')).length
    const context = [1, 2, 3, 4].flatMap(away => [matches[passed - away] ?? [], matches[end + away - 1] ?? []].flat())
    const site = { position: first + passed, above: passed > 0, below: end < matches.length, context }
    const made = runSplices(document, hunk, run, site)
    if (refused(made)) return made
    splices.push(made)
  }
  return splices.flat()
}
