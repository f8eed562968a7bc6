import { oldSide, signed } from '../read/edits.js'
import type { Document } from './document.js'
import { breaksIn } from './breaks-in.js'
import { favoursRival, NEARBY, settle } from './hints.js'
import { reindenter, type Match } from './indent.js'
import {
  ambiguous,
  isTelling,
  keysOf,
  missing,
  refused,
  solid,
  TOO_LITTLE_CONTEXT,
  type KeyedLine,
  type Reading,
  type Refusal,
} from './outcome.js'
import { seamOf } from './seam.js'
import type { LineRun, Site } from './splice.js'
import { CONTEXT_LINES, GAP, Side, type Support } from './support.js'
import { indentOf, MISQUOTE, similarity, weightOf } from './text.js'

/** By how much the best place must beat every other. One line that tells them apart is worth 1. */
const MARGIN = 0.59
/** Only this many places are scored in full. If any other could match as much as the best, the run is refused. */
const MOST_SCORED = 100

/** A solid position for a run. Its context ends just before `top`, and goes on at `bottom`. */
interface Place {
  position: number
  top: number
  bottom: number
}

interface Candidate extends Place {
  up: Support
  down: Support
  score: number
  weight: number
}

/**
 * Finds the one certain place of a run whose hunk is not in the file as a whole. Each place is scored by the context
 * on its two sides. The best must beat every rival, or be singled out by a hint, and must have enough evidence itself.
 */
export class RunLocator {
  private readonly removed: KeyedLine[]
  private readonly above: Side
  private readonly below: Side
  /** How many lines of the old side come before the run's first solid line. */
  private readonly lead: number

  constructor(
    private readonly document: Document,
    private readonly hunk: Reading,
    private readonly run: LineRun,
    pinned: ReadonlySet<KeyedLine>,
  ) {
    document.effort.spend(10 * hunk.lines.length)
    const [quoted, own] = [oldSide(hunk.lines), oldSide(run.lines)]
    const before = quoted.slice(0, run.offset)
    const after = quoted.slice(run.offset + own.length)
    this.removed = solid(signed(run.lines, '-'))
    this.above = new Side(document, solid(before).slice(-CONTEXT_LINES).reverse(), -1, pinned, solid(run.lines))
    this.below = new Side(document, solid(after).slice(0, CONTEXT_LINES), 1, pinned)
    this.lead = before.length + (this.removed[0] ? own.indexOf(this.removed[0]) : 0)
  }

  locate(): Site | Refusal {
    return this.removed.length > 0 ? this.locateRemoval() : this.locateInsertion()
  }

  private locateRemoval(): Site | Refusal {
    const { document, removed, run } = this
    const positions = run.position === undefined ? document.solid.find(keysOf(removed)) : [run.position]
    if (positions.length === 0) {
      const absent = removed.find(line => !document.solid.has(line.key))
      if (!absent) return missing('removes lines that are not together in the file. Quote the file as it is')
      return missing(`removes a line that is not in the file: ${JSON.stringify(absent.text.trim().slice(0, 120))}`)
    }
    const best = this.choose(this.placesAt(positions))
    if (refused(best)) return best
    const meant = this.meantElsewhere(best)
    if (meant !== undefined) {
      return missing('removes lines that are in the file, but not where its context is', [document.lineOf(meant)])
    }
    return this.isCertain(best) ? this.site(best) : missing(TOO_LITTLE_CONTEXT)
  }

  private locateInsertion(): Site | Refusal {
    const { document, above, below } = this
    const positions = this.positionsByContext().filter(position => this.isAnchored(position))
    if (positions.length === 0) return missing('adds lines next to context that is not in the file')
    const best = this.choose(this.joinHalves(positions))
    if (refused(best)) return best
    if (!this.isCertain(best)) return missing(TOO_LITTLE_CONTEXT)
    const site = this.site(best)
    if (best.top < best.bottom)
      return { ...site, above: best.position < best.bottom, below: best.position === best.bottom }
    if (this.restsOnDoubtfulMisquote(best.position)) return missing(TOO_LITTLE_CONTEXT)
    if (site.above && site.below) return site
    // One side says here. If the other side is real too, and says there, neither is certain.
    const other = site.above ? below : above
    for (const position of positions.slice(0, 10 * MOST_SCORED)) {
      const from = site.above ? position : position - 1
      if (position === best.position || !other.touches(from)) continue
      const gap = site.above ? position - best.position : best.position - position
      const { score } = other.support(from)
      // Real context nearby belongs with the run, and the lines between were skipped. Further off, it was stitched on.
      const near = gap > 0 && gap <= NEARBY
      if (near ? score >= (gap <= 3 ? 0.25 : 1) : score >= 2 && !this.isNumbered(best.position)) {
        const refusal = ambiguous([best.position, position].map(place => document.lineOf(place)))
        return {
          ...refusal,
          reason: 'adds lines between two lines of context that are not next to each other in the file',
        }
      }
    }
    return breaksIn(document, this.run, site, above, below)
      ? missing('adds lines that do not fit the code at its one real line of context', [document.lineOf(best.position)])
      : site
  }

  private placesAt(positions: readonly number[]): Place[] {
    return positions.map(position => ({ position, top: position, bottom: position + this.removed.length }))
  }

  /** The places of an insertion. One after its upper neighbour and the next, before its lower one, may be the same. */
  private joinHalves(positions: readonly number[]): Place[] {
    const { above, below } = this
    const halves = positions.toSorted((a, b) => a - b)
    if (halves.length > 10 * MOST_SCORED || this.hunk.prose) return this.placesAt(halves)
    const isTop = (at: number): boolean => above.touches(at - 1) || above.misquotes(at - 1)
    const isBottom = (at: number): boolean => below.touches(at) || below.misquotes(at)
    const places: Place[] = []
    for (let index = 0; index < halves.length; index++) {
      const [top, bottom = top] = halves.slice(index, index + 2) as [number, number?]
      const straddles = isTop(top) && !isBottom(top) && isBottom(bottom) && !isTop(bottom)
      const position = straddles ? this.seamBetween(top, bottom) : undefined
      if (position !== undefined) index++
      places.push(position === undefined ? { position: top, top, bottom: top } : { position, top, bottom })
    }
    return places
  }

  private seamBetween(top: number, bottom: number): number | undefined {
    const { document, hunk, run } = this
    const halves = this.candidate({ position: top, top, bottom })
    const reindent = reindenter(document, hunk, run.lines, [], this.site(halves).context)
    if (halves.up.weight < 1 || !reindent) return undefined
    const added = solid(run.lines).flatMap(line => reindent(line.text) ?? [])
    const [spacedAbove, spacedBelow] = [run.lines[0]!.key === 0, run.lines.at(-1)!.key === 0]
    return seamOf(document, { top, bottom, added, spacedAbove, spacedBelow })
  }

  /** The positions that the nearest lines of context point at. */
  private positionsByContext(): number[] {
    const { keys } = this.document.solid
    const positions = new Set<number>()
    const span = this.removed.length
    this.above.lines.slice(0, 3).forEach((line, away) => {
      for (const at of this.document.solid.positions(line.key)) positions.add(at + 1).add(at + 1 + away)
    })
    this.below.lines.slice(0, 3).forEach((line, away) => {
      for (const at of this.document.solid.positions(line.key)) positions.add(at - span).add(at - span - away)
    })
    this.document.effort.spend(100 * positions.size)
    return [...positions].filter(position => position >= 0 && position <= keys.length)
  }

  /** An insertion needs a real line next to it, a misquote with a real line behind it, or real lines that enclose it. */
  private isAnchored(position: number): boolean {
    const { above, below } = this
    if (above.touches(position - 1) || below.touches(position)) return true
    return (
      (above.reaches(position - 1) && below.reaches(position)) ||
      above.misquotes(position - 1) ||
      below.misquotes(position)
    )
  }

  /** Whether a misquote is all that holds an insertion, and some other line of the file is as like it. */
  private restsOnDoubtfulMisquote(position: number): boolean {
    const { above, below } = this
    if (above.touches(position - 1) || below.touches(position)) return false
    if (above.reaches(position - 1) && below.reaches(position)) return false
    const isSure = (side: Side, from: number): boolean => side.misquotes(from) && side.isLikestAt(from)
    return !isSure(above, position - 1) && !isSure(below, position)
  }

  private candidate(place: Place): Candidate {
    const up = this.above.support(place.top - 1)
    const down = this.below.support(place.bottom)
    const gap = place.bottom - place.top > this.removed.length ? Math.min(GAP, down.score) : 0
    return { ...place, up, down, score: up.score + down.score - gap, weight: up.weight + down.weight }
  }

  /** The most promising places, scored, best first, and the most weight that any other could have. */
  private shortlist(places: readonly Place[]): { candidates: Candidate[]; rest: number } {
    this.document.effort.spend(200 * places.length)
    const ceilings = places.map(({ top, bottom }) => this.above.ceiling(top - 1) + this.below.ceiling(bottom))
    const order = Array.from(places.keys()).sort((a, b) => ceilings[b]! - ceilings[a]!)
    const candidates = order.slice(0, MOST_SCORED).map(index => this.candidate(places[index]!))
    return { candidates: candidates.sort((a, b) => b.score - a.score), rest: ceilings[order[MOST_SCORED] ?? -1] ?? -1 }
  }

  private choose(places: readonly Place[]): Candidate | Refusal {
    const { candidates, rest } = this.shortlist(places)
    const best = candidates[0]!
    const refusal = (rivals: Candidate[]): Refusal =>
      ambiguous(rivals.map(other => this.document.lineOf(other.position)))
    if (rest >= best.weight) return refusal(candidates)
    const length = oldSide(this.hunk.lines).length
    const areClose = (a: Candidate, b: Candidate): boolean => Math.abs(a.position - b.position) <= length
    const tied = candidates.filter(other => this.rivals(other, best, areClose(other, best)))
    if (tied.length === 1) return best
    const starts = tied.map(other => this.startOf(other.top))
    const chosen = tied[settle(this.document, { ...this.hunk, atEnd: false }, starts, length) ?? -1]
    // A hint breaks a tie, but never outweighs content.
    if (!chosen || tied.some(other => other.weight > chosen.weight)) return refusal(tied)
    // With lines skipped or invented, the line number cannot tell apart two places that are close together.
    const crowded = this.isNumbered(chosen.top) && tied.some(other => other !== chosen && areClose(other, chosen))
    return crowded || favoursRival(this.hunk, this.startOf(chosen.top), starts) ? refusal(tied) : chosen
  }

  /**
   * Whether another place is too good to rule out. The best must match no less and lead by `MARGIN`, or by half of that
   * over a place that matches a whole line less.
   */
  private rivals(other: Candidate, best: Candidate, close: boolean): boolean {
    const behind = best.score - other.score
    const lighter = best.weight - other.weight
    if (lighter < 0 || behind < (lighter >= 1 ? MARGIN / 2 : MARGIN)) return true
    // Two copies of the same lines are not told apart by one gap, nor against the line number by one line.
    const isCopy = lighter === 0 && behind < 1 && Math.abs(other.position - best.position) > CONTEXT_LINES
    return isCopy || (!close && lighter < 2 && this.isNumbered(other.top))
  }

  /** The line where the hunk starts if the run is at a position. */
  private startOf(position: number): number {
    const line = this.removed.length > 0 ? this.document.lineOf(position) : this.document.lineOf(position - 1) + 1
    return line - this.lead
  }

  private isNumbered(position: number): boolean {
    return this.startOf(position) === this.hunk.start
  }

  /**
   * The evidence that a place needs: a score of 1.5 with its removed lines, or of 1 when all that matched is indented
   * as in the file. Misquoted lines next to the run, or a line number that is about right, lower that bar.
   */
  private isCertain(best: Candidate): boolean {
    const { position } = best
    // With gaps allowed, brackets and keywords alone can be matched at the end of any block.
    const quoted = [...this.removed, ...this.above.lines, ...this.below.lines]
    if (!isTelling(quoted) && !this.isNumbered(position)) return false
    const removed = this.removed.map((line, at) => ({ line, found: this.document.solidLine(position + at) }))
    // When every line of context is found, the gaps are skipped lines, and no sign of a chance match.
    const complete = best.up.links.length + best.down.links.length === this.above.lines.length + this.below.lines.length
    const exact = removed.reduce((sum, { line }) => sum + weightOf(line.text), complete ? best.weight : best.score)
    const near = this.above.resemblance(best.top - 1) + this.below.resemblance(best.bottom)
    if (exact >= 1.5 || near >= 3 || (near >= 1 && removed.length > 0 && this.isNumbered(position))) return true
    const aligned = ({ line, found }: Match): boolean => indentOf(line.text) === indentOf(found)
    const matches = [...removed, ...this.site(best).context]
    const aboutThere =
      removed.length > 0 && Math.abs(this.startOf(position) - (this.hunk.start ?? Infinity)) <= CONTEXT_LINES
    return (exact >= 1 || (exact >= 0.5 && (near >= 2 || aboutThere))) && (matches.every(aligned) || near >= 2)
  }

  /**
   * A position where the context says that the removed lines should be, though they are not. It fits better there on
   * both sides, or next to lines like the removed ones, or far from a lone removed line that has no context of its own.
   */
  private meantElsewhere(best: Candidate): number | undefined {
    const { document, removed } = this
    const away = this.positionsByContext().filter(position => Math.abs(position - best.position) >= removed.length)
    const quoted = removed.map(line => line.text).join('\n')
    return this.shortlist(this.placesAt(away)).candidates.find(({ position, up, down, score }) => {
      const below = Math.max(down.score, this.below.support(position).score)
      if (up.score + below < best.score + MARGIN) return false
      if (up.score >= 1 && below >= 1 && score >= best.weight) return true
      const there = document.slice(document.lineOf(position), document.lineOf(position + removed.length))
      if (score >= best.weight && similarity(quoted, there) >= MISQUOTE) return true
      const gap = up.score > below ? best.position - position : position - best.position
      return removed.length === 1 && best.score < 0.5 && score >= 2 && (gap < 0 || gap > NEARBY)
    })?.position
  }

  private site({ position, top, bottom, up, down }: Candidate): Site {
    const matches = [...this.above.matches(up, top - 1), ...this.below.matches(down, bottom)]
    const above = this.above.touches(top - 1)
    const below = this.below.touches(bottom)
    return {
      position,
      above: above || (!below && this.above.resemblance(top - 1) > 0),
      below: below || (!above && this.below.resemblance(bottom) > 0),
      context: matches.sort((a, b) => a.distance - b.distance),
    }
  }
}
