import { isChange, oldSide, signed } from '../read/edits.js'
import type { Document } from './document.js'
import { keysOf, solid, type KeyedLine, type Reading } from './outcome.js'
import { repeats } from './seam.js'
import type { LineRun } from './splice.js'
import { areNotes, isBranch, isCloser, isComment, openBrackets, startsDocstring } from './syntax.js'
import { depthOf, MISQUOTE, similarity, weightOf } from './text.js'

/** The most lines that may be skipped between two removed ones: comments and docstrings, and code. */
const MOST_NOTES = 200
const MOST_CODE = 10

/** Removed lines that are together in the file, and the file's lines from there to the next such. */
interface Stretch {
  position: number
  removed: KeyedLine[]
  skipped: string[]
}

/** Cuts a run whose removed lines are not together in the file into runs whose lines are, where it can. */
export function piecesOf(document: Document, hunk: Reading, run: LineRun): LineRun[] {
  return withoutLead(document, hunk, run).flatMap(piece => together(document, hunk, piece))
}

/** Lines added ahead of a replacement are an insertion of their own, if the hunk skips lines between the two. */
function withoutLead(document: Document, hunk: Reading, run: LineRun): LineRun[] {
  const cut = run.lines.findIndex(line => line.sign === '-' && line.key !== 0)
  const [lead, rest] = [run.lines.slice(0, cut), run.lines.slice(cut)]
  if (cut < 1 || [lead, rest].some(lines => solid(signed(lines, '+')).length === 0)) return [run]
  const upper = solid(oldSide(hunk.lines).slice(0, run.offset)).at(-1)
  if (!upper || !document.solid.has(upper.key) || document.solid.find(keysOf([upper, rest[0]!])).length > 0)
    return [run]
  return [
    { lines: lead, offset: run.offset },
    { lines: rest, offset: run.offset + oldSide(lead).length },
  ]
}

function together(document: Document, hunk: Reading, run: LineRun): LineRun[] {
  const isWhole = ({ lines }: LineRun): boolean => {
    const removed = keysOf(signed(lines, '-'))
    return removed.length < 2 || document.solid.find(removed).length > 0
  }
  if (isWhole(run)) return [run]
  return asWritten(run).flatMap(piece => (isWhole(piece) ? piece : (aroundSkipped(document, hunk, piece) ?? piece)))
}

/** Where other lines come between removed ones, the run may be two with the context between them left out. */
function asWritten(run: LineRun): LineRun[] {
  const pieces: LineRun[] = [{ lines: [], offset: run.offset }]
  let { offset } = run
  let removing = false
  run.lines.forEach((line, at) => {
    const removes = line.sign === '-' && line.key !== 0
    if (removes && removing && run.lines[at - 1]!.sign !== '-') pieces.push({ lines: [], offset })
    removing ||= removes
    pieces.at(-1)!.lines.push(line)
    if (line.sign !== '+') offset++
  })
  return pieces.filter(piece => piece.lines.some(isChange))
}

/** Shares the added lines out among the stretches, so that the skipped lines stay between them. */
function aroundSkipped(document: Document, hunk: Reading, run: LineRun): LineRun[] | undefined {
  const firstAdded = run.lines.findIndex(line => line.sign === '+')
  const old = run.lines.slice(0, firstAdded < 0 ? undefined : firstAdded)
  const fresh = run.lines.slice(old.length)
  if (hunk.prose || solid(oldSide(fresh)).length > 0) return undefined
  const stretches = onlyStretches(document, solid(old))
  if (!stretches) return undefined
  const added = solid(fresh).map(line => line.text)
  const pieces: LineRun[] = []
  let { offset } = run
  for (const [index, stretch] of stretches.entries()) {
    const next = stretches[index + 1]?.removed[0]
    document.effort.spend(2000 * fresh.length)
    const share = next ? shareOf(stretch, next.text, fresh) : fresh.length
    if (share === undefined || repeats(added, stretch.skipped)) return undefined
    if (next && fresh.slice(0, share).some(line => line.sign !== '+')) return undefined
    const own = old.splice(0, next ? old.indexOf(next) : old.length)
    pieces.push({ lines: [...own, ...fresh.splice(0, share)], offset, position: stretch.position })
    offset += own.length
  }
  return pieces
}

/** Finds removed lines in order with others between, if that can be done in just one way. */
function onlyStretches(document: Document, removed: readonly KeyedLine[]): Stretch[] | undefined {
  let only: Stretch[] | undefined
  for (const position of document.solid.positions(removed[0]!.key)) {
    const found = stretchesFrom(document, removed, position)
    if (found && only) return undefined
    only ??= found
  }
  return only
}

function stretchesFrom(document: Document, removed: readonly KeyedLine[], position: number): Stretch[] | undefined {
  const stretches: Stretch[] = [{ position, removed: [], skipped: [] }]
  const shift = depthOf(document.solidLine(position)) - depthOf(removed[0]!.text)
  for (const line of removed) {
    document.effort.spend(MOST_NOTES)
    const gap = document.solid.keys.subarray(position, position + MOST_NOTES + 1).indexOf(line.key)
    if (gap < 0) return undefined
    if (gap > 0) {
      if (depthOf(document.solidLine(position + gap)) !== depthOf(line.text) + shift) return undefined
      const skipped = document.solidLines(position, position + gap)
      if (gap > MOST_CODE && !areNotes(skipped)) return undefined
      stretches.at(-1)!.skipped = skipped.map(text => ' '.repeat(Math.max(0, depthOf(text) - shift)) + text.trim())
      stretches.push({ position: position + gap, removed: [], skipped: [] })
    }
    stretches.at(-1)!.removed.push(line)
    position += gap + 1
  }
  // A common line that turns up beyond other code may as well be invented.
  const isTelling = (stretch: Stretch): boolean => stretch.removed.some(line => weightOf(line.text) === 1)
  const holds = (stretch: Stretch, at: number): boolean =>
    areNotes(stretch.skipped) || (isTelling(stretch) && isTelling(stretches[at + 1]!))
  return stretches.some(isTelling) && stretches.every(holds) ? stretches : undefined
}

/**
 * How many of the lines that are left to add come before the lines skipped after a stretch. Comments and docstrings
 * keep the line that they describe. Skipped code needs a new line that resembles each removed neighbour, or, in a pure
 * deletion, must be whole without them.
 */
function shareOf({ removed, skipped }: Stretch, below: string, fresh: readonly KeyedLine[]): number | undefined {
  const texts = fresh.map(line => line.text)
  const [upper, lower] = [rewriteOf(removed.at(-1)!.text, texts), rewriteOf(below, texts)]
  if (skipped.every(isComment)) {
    const share = lower ?? (upper ?? -1) + 1
    return texts[share - 1]?.endsWith('\\') ? undefined : share
  }
  if (areNotes(skipped)) {
    // A docstring follows the new signature, however many lines that has.
    const share = texts.findIndex((text, at) => at >= (upper ?? Infinity) && text.endsWith(':')) + 1
    return share === 0 || startsDocstring(texts[share] ?? '') ? undefined : share
  }
  if (solid(fresh).length === 0) return standsApart(skipped, removed, below) ? 0 : undefined
  if (upper === undefined || lower === undefined || upper >= lower) return undefined
  const adjacent = solid(fresh.slice(upper + 1, lower)).length === 0
  const level = depthOf(texts[upper]!) === depthOf(removed.at(-1)!.text) && depthOf(texts[lower]!) === depthOf(below)
  return adjacent && level ? upper + 1 : undefined
}

/** The index of the added line that is most like a removed one, if any is like it. */
function rewriteOf(removed: string, added: readonly string[]): number | undefined {
  const likeness = added.map(text => similarity(removed, text))
  const best = likeness.reduce((a, b) => Math.max(a, b), MISQUOTE)
  return likeness.includes(best) ? likeness.indexOf(best) : undefined
}

/** Whether skipped code is still whole when the lines on both sides of it are deleted. */
function standsApart(skipped: readonly string[], above: readonly KeyedLine[], below: string): boolean {
  const depth = depthOf(below)
  const [first] = skipped as [string]
  if (depthOf(first) !== depth || isCloser(first) || isBranch(first)) return false
  if (openBrackets(skipped) !== 0 || /^\s*@/.test(skipped.at(-1)!)) return false
  return [...above.map(line => line.text), ...skipped].every(text => depthOf(text) >= depth)
}
