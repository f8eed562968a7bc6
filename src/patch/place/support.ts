import type { Document } from './document.js'
import type { Match } from './indent.js'
import type { KeyedLine } from './outcome.js'
import { isAt } from './pins.js'
import { leaveSameOpen } from './syntax.js'
import { depthOf, MISQUOTE, similarity, weightOf } from './text.js'

/** How many solid lines of context count on each side of a run. */
export const CONTEXT_LINES = 10
/** How many lines of the file that context may skip. */
const REACH = 20
/** What a gap in the context costs, where a matching line is worth up to 1. */
export const GAP = 0.5

/** How well the context on one side of a run agrees with the file. */
export interface Support {
  /** The weight of the lines that match in order, less the cost of the gaps between them. */
  score: number
  /** The most weight that matches in order, whatever the gaps. */
  weight: number
  /** The matches behind the score, nearest first, each with its distance from the run in the hunk and in the file. */
  links: Link[]
}

interface Link {
  inHunk: number
  inFile: number
  score: number
  weight: number
  previous?: Link
}

/** The solid lines on one side of a run, nearest first. `direction` is -1 above it and 1 below. */
export class Side {
  private readonly weights: number[]
  private readonly firstReal: number
  /** For each line, whether the hunk shows the run inside the block that it opens. */
  private readonly opens: boolean[]

  constructor(
    private readonly document: Document,
    readonly lines: readonly KeyedLine[],
    private readonly direction: -1 | 1,
    private readonly pinned: ReadonlySet<KeyedLine>,
    run: readonly KeyedLine[] = [],
  ) {
    this.weights = lines.map(line => weightOf(line.text))
    let depth = depthOf(run[0]?.text ?? '')
    this.opens = lines.map(({ text }) => {
      const opens = depthOf(text) < depth && /[:{]$/.test(text.trimEnd())
      depth = Math.min(depth, depthOf(text))
      return opens
    })
    this.firstReal = lines.findIndex(line => document.solid.has(line.key))
  }

  /** Aligns the side with the file, outward from a solid position. */
  support(from: number): Support {
    const links: Link[] = []
    let best: Link | undefined
    let most = 0
    this.lines.forEach((line, inHunk) => {
      for (let inFile = 0; inFile < this.lines.length + REACH; inFile++) {
        if (!this.isAt(line, from + inFile * this.direction)) continue
        if (this.opens[inHunk] && !this.encloses(from, inFile)) continue
        // However long a function is, its first line tells of every place inside it.
        const cost = Math.min(gapCost(inHunk, inFile), this.opens[inHunk] ? GAP : Infinity)
        const link: Link = { inHunk, inFile, score: -cost, weight: 0 }
        for (const previous of links) {
          if (previous.inHunk >= inHunk || previous.inFile >= inFile) continue
          const score = previous.score - gapCost(inHunk - previous.inHunk - 1, inFile - previous.inFile - 1)
          if (score > link.score) Object.assign(link, { score, previous })
          link.weight = Math.max(link.weight, previous.weight)
        }
        link.score += this.weights[inHunk]!
        link.weight += this.weights[inHunk]!
        links.push(link)
        most = Math.max(most, link.weight)
        if (link.score > (best?.score ?? 0)) best = link
      }
    })
    this.document.effort.spend(1000 + 4 * links.length ** 2)
    const chain: Link[] = []
    for (let link = best; link; link = link.previous) chain.unshift(link)
    return { score: best?.score ?? 0, weight: most, links: chain }
  }

  /** A quick ceiling on the weight of `support`. */
  ceiling(from: number): number {
    const { keys } = this.document.solid
    const reach = this.lines.length + REACH
    let weight = 0
    for (let inHunk = 0; inHunk < this.lines.length; inHunk++) {
      const { key } = this.lines[inHunk]!
      let inFile = 0
      while (inFile < reach && keys[from + inFile * this.direction] !== key) inFile++
      if (inFile < reach) weight += this.weights[inHunk]!
    }
    return weight
  }

  /** Whether the nearest line is the file's line at a solid position. */
  touches(from: number): boolean {
    return this.lines.length > 0 && this.isAt(this.lines[0]!, from)
  }

  /** Whether only invented lines are nearer than a telling line that is the file's line at a solid position. */
  reaches(from: number): boolean {
    const line = this.lines[this.firstReal]
    return line !== undefined && this.weights[this.firstReal] === 1 && this.isAt(line, from)
  }

  /** Whether the nearest lines misquote the file's, from a solid position outward, up to one that is real. */
  misquotes(from: number): boolean {
    const { firstReal } = this
    if (firstReal < 1 || !this.isAt(this.lines[firstReal]!, from + firstReal * this.direction)) return false
    this.document.effort.spend(2000)
    // A line that abridges a docstring or a long signature does not end where the file's first line of it does.
    return this.resemblance(from) >= firstReal && leaveSameOpen(this.lines[0]!.text, this.document.solidLine(from))
  }

  /** Whether no line of the file is more like the nearest line than the one at a solid position, or its copies. */
  isLikestAt(from: number): boolean {
    const { document } = this
    const { text } = this.lines[0]!
    const { keys } = document.solid
    document.effort.spend(200 * keys.length)
    const own = similarity(text, document.solidLine(from))
    return keys.every((key, at) => key === keys[from] || similarity(text, document.solidLine(at)) < own)
  }

  /** How many of the nearest lines are in the file, or misquote it, one for one from a solid position outward. */
  resemblance(from: number): number {
    const differs = (line: KeyedLine, at: number): boolean =>
      similarity(line.text, this.document.solidLine(from + at * this.direction)) < MISQUOTE
    const count = this.lines.slice(0, 3).findIndex(differs)
    return count < 0 ? Math.min(3, this.lines.length) : count
  }

  matches({ links }: Support, from: number): (Match & { distance: number })[] {
    return links.map(({ inHunk, inFile }) => ({
      line: this.lines[inHunk]!,
      found: this.document.solidLine(from + inFile * this.direction),
      distance: Math.max(inHunk, inFile),
    }))
  }

  /** Whether the block that opens some lines above a solid position is still open there. */
  private encloses(from: number, away: number): boolean {
    const depth = depthOf(this.document.solidLine(from - away))
    for (let at = from - away + 1; at <= from; at++) if (depthOf(this.document.solidLine(at)) <= depth) return false
    return true
  }

  private isAt(line: KeyedLine, position: number): boolean {
    return isAt(this.document, line, position, this.pinned)
  }
}

/** Lines misquoted one for one cost little. Lines skipped or invented cost more, as any place can be reached that way. */
function gapCost(inHunk: number, inFile: number): number {
  return 0.1 * Math.min(inHunk, inFile) + (inHunk === inFile ? 0 : GAP + 0.05 * Math.abs(inHunk - inFile))
}
