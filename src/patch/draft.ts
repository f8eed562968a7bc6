import { firstIndex, splitLines } from './line-diff.js'
import { Document, type LineKeys, type Splice } from './place/document.js'
import { refused, solid, unusable, type Placed, type Reading, type Refusal } from './place/outcome.js'
import { placeHunk } from './place/place.js'
import { readAgainst } from './place/reading.js'
import type { Effort } from './place/sequence.js'
import { looseKey, MISQUOTE, similarity, weightOf } from './place/text.js'
import { changesNothing, newSide, oldSide, signed, type EditHunk } from './read/edits.js'
import type { PlacementStep } from './types.js'

const STRICTNESS: Record<PlacementStep, number> = {
  exact: 0,
  whitespace: 1,
  indentation: 2,
  'already-applied': 3,
  'skipped-lines': 4,
  'invented-context': 5,
  reconciled: 6,
}

interface Entry extends Splice {
  /** The hunk that made it. */
  hunk?: EditHunk
}

/**
 * One file while a reply is applied to it. Every splice is kept against the original text, which is what the reply's
 * line numbers and context describe, and so that a later diff can take the place of an earlier one.
 */
export class Draft {
  readonly original: Document
  private entries: Entry[] = []
  private finalNewline: boolean
  private readonly addedKeys = new Set<number>()
  private readonly drifts = new Map<number, number>()
  private readonly seen = new Map<string, Placed>()

  constructor(text: string, effort: Effort, keys?: LineKeys) {
    this.original = new Document(text, effort, keys)
    this.finalNewline = this.original.finalNewline
  }

  get text(): string {
    const untouched = this.entries.length === 0 && this.finalNewline === this.original.finalNewline
    return untouched ? this.original.text : this.original.render(this.entries, this.finalNewline)
  }

  /** The file as the hunks so far leave it. */
  current(): Document {
    return this.entries.length === 0 ? this.original : new Document(this.text, this.original.effort)
  }

  /** Applies a hunk. One that changes nothing gives nothing. */
  apply(path: string, hunk: EditHunk): Placed | Refusal | undefined {
    const repeated = this.seen.get(hunk.raw)
    if (repeated?.splices.every(splice => this.entryFor(splice))) {
      return { ...repeated, step: 'already-applied' }
    }
    const read = readAgainst(this.original, path, hunk)
    if (refused(read)) return read
    if (changesNothing(read.lines)) return undefined
    const reading = { ...read, drift: this.drifts.get(hunk.diff) }
    const placed = placeHunk(this.original, reading)
    const followUp = this.mayBuildOnEarlier(reading, placed) ? this.applyToCurrent(reading, placed) : undefined
    if (followUp || refused(placed)) return followUp ?? placed
    const clash = this.landsOnAnother(hunk, placed) ?? this.merge(hunk, placed)
    if (clash) return clash
    this.seen.set(hunk.raw, placed)
    if (hunk.start !== undefined && STRICTNESS[placed.step] <= 2 && solid(oldSide(reading.lines)).length > 0) {
      this.drifts.set(hunk.diff, placed.start - hunk.start)
    }
    this.finish(reading, placed, this.original)
    return placed
  }

  /** Applies splices that were made against `current()`. */
  applyOnTop(current: Document, splices: readonly Splice[]): void {
    // From the last to the first, so that the earlier ones keep their line numbers.
    for (const splice of splices.toReversed()) {
      current.effort.spend(10 * this.entries.length)
      let growth = 0
      let growthBefore = 0
      let { start, end } = splice
      const head: string[][] = []
      const tail: string[][] = []
      const kept = this.entries.filter(entry => {
        const from = entry.start + growth
        const to = from + entry.lines.length
        if (from > splice.end) return true
        growth += entry.lines.length - (entry.end - entry.start)
        if (to < splice.start) {
          growthBefore = growth
          return true
        }
        if (from < start) head.push(entry.lines.slice(0, start - from))
        if (to > end) tail.push(entry.lines.slice(end - from))
        start = Math.min(start, from)
        end = Math.max(end, to)
        return false
      })
      const merged = { start: start - growthBefore, end: end - growth, lines: [...head, splice.lines, ...tail].flat() }
      this.entries = kept
      this.insert(merged)
    }
  }

  private mayBuildOnEarlier(hunk: Reading, placed: Placed | Refusal): boolean {
    if (this.entries.length === 0) return false
    if (refused(placed) && placed.refusal === 'ambiguous') return hunk.block !== undefined
    if (!refused(placed) && placed.step === 'exact') {
      // Blocks apply one after another, so two may add different lines at one point.
      const clashes = placed.splices.flatMap(splice => this.clashes(splice).map(entry => [entry, splice] as const))
      return hunk.block !== undefined && clashes.some(([a, b]) => similarity(a.lines.join(''), b.lines.join('')) < 0.8)
    }
    return oldSide(hunk.lines).some(line => this.addedKeys.has(line.key))
  }

  /** Applies a hunk that was written against the result of the earlier ones, if it fits that better. */
  private applyToCurrent(hunk: Reading, inOriginal: Placed | Refusal): Placed | undefined {
    const current = this.current()
    const placed = placeHunk(current, { ...hunk, drift: undefined })
    if (refused(placed)) return undefined
    const toBeat = refused(inOriginal)
      ? inOriginal.refusal === 'ambiguous'
        ? 3
        : Infinity
      : inOriginal.step === 'already-applied'
        ? 3
        : Math.max(1, STRICTNESS[inOriginal.step])
    if (STRICTNESS[placed.step] >= toBeat) return undefined
    this.applyOnTop(current, placed.splices)
    this.finish(hunk, placed, current)
    return placed
  }

  /** Two hunks of a diff that quote other context for one change were most likely meant for two like places. */
  private landsOnAnother(hunk: EditHunk, placed: Placed): Refusal | undefined {
    const quoted = ({ lines }: EditHunk): string => lines.map(line => looseKey(line.text) || '').join()
    for (const splice of placed.splices) {
      const other = this.entryFor(splice)?.hunk
      if (other?.diff !== hunk.diff || quoted(other) === quoted(hunk)) continue
      if (placed.step === 'exact' && this.seen.get(other.raw)?.step === 'exact') continue
      const removed = splitLines(this.original.slice(splice.start, splice.end)).map(line => looseKey(line))
      if (this.original.solid.find(removed.filter(Boolean)).length === 1) continue
      return unusable(`lands on line ${splice.start + 1}, as another hunk does. Quote each place as it is in the file`)
    }
    return undefined
  }

  /** Adds the splices of a hunk. Where they meet those of an earlier diff, these count. Within one diff, neither does. */
  private merge(hunk: EditHunk, placed: Placed): Refusal | undefined {
    const fresh = placed.splices.filter(splice => !this.entryFor(splice))
    const losers = new Set(fresh.flatMap(splice => this.clashes(splice)))
    const rival = [...losers].find(entry => entry.hunk?.diff === hunk.diff)
    if (rival)
      return unusable(`changes line ${rival.start + 1}, which another hunk of the same diff changes differently`)
    if (losers.size > 0) {
      const revised = new Set([...losers].map(entry => entry.hunk))
      const covered = (entry: Entry): boolean =>
        revised.has(entry.hunk) &&
        entry.end > placed.start &&
        entry.start < placed.end &&
        !placed.splices.some(splice => isSame(entry, splice))
      this.original.effort.spend(10 * this.entries.length)
      this.entries = this.entries.filter(entry => !losers.has(entry) && !covered(entry))
    }
    for (const splice of fresh) this.insert({ ...splice, hunk })
    return undefined
  }

  private insert(entry: Entry): void {
    const after = (other: Entry): boolean =>
      other.start > entry.start || (other.start === entry.start && other.end > entry.end)
    this.entries.splice(firstIndex(this.entries, after), 0, entry)
  }

  /** The entries that overlap or touch a splice. */
  private neighbours({ start, end }: Splice): Entry[] {
    const from = firstIndex(this.entries, entry => entry.end >= start)
    return this.entries.slice(
      from,
      firstIndex(this.entries, entry => entry.start > end),
    )
  }

  /** The entry that makes this very change already. */
  private entryFor(splice: Splice): Entry | undefined {
    return this.neighbours(splice).find(entry => isSame(entry, splice))
  }

  private clashes(splice: Splice): Entry[] {
    return this.neighbours(splice).filter(entry => {
      if (entry.start < splice.end && splice.start < entry.end) return true
      if (entry.start === splice.start && entry.end === splice.end) return true
      // An insertion next to a replacement that writes much the same lines is a second try at the same edit.
      const [insertion, other] = entry.start === entry.end ? [entry, splice] : [splice, entry]
      const telling = insertion.lines.filter(line => weightOf(line) === 1).map(line => looseKey(line))
      if (insertion.start !== insertion.end || telling.length === 0) return false
      const written = new Set(other.lines.map(line => looseKey(line)))
      return telling.filter(key => written.has(key)).length / telling.length >= MISQUOTE
    })
  }

  /** Notes what the hunk added, and follows its "No newline" markers when it reaches the end of the file. */
  private finish(hunk: Reading, placed: Placed, document: Document): void {
    for (const line of solid(signed(hunk.lines, '+'))) this.addedKeys.add(line.key)
    if (placed.splices.at(-1)?.end !== document.length) return
    if (newSide(hunk.lines).at(-1)?.unterminated) this.finalNewline = false
    else if (signed(hunk.lines, '-').at(-1)?.unterminated) this.finalNewline = true
  }
}

function isSame(a: Splice, b: Splice): boolean {
  return a.start === b.start && a.end === b.end && a.lines.join('') === b.lines.join('')
}
