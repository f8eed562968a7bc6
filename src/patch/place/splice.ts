import { isChange, signed } from '../read/edits.js'
import type { Document, Splice } from './document.js'
import { reindenter, type Match } from './indent.js'
import { missing, solid, type KeyedLine, type Reading, type Refusal } from './outcome.js'
import { indentOf } from './text.js'

/** The changed lines between two solid lines of context, with the blank context among them. */
export interface LineRun {
  lines: KeyedLine[]
  /** How many lines of the hunk's old side come before it. */
  offset: number
  /** The solid position of its removed lines, when that is known already. */
  position?: number
}

/** Where a run goes. */
export interface Site {
  /** The solid position of its first removed line, or of the line that it is inserted before. */
  position: number
  /** Whether the context next to it is really there. */
  above: boolean
  below: boolean
  /** The context that matched, nearest first. */
  context: Match[]
}

export function runsOf(lines: readonly KeyedLine[]): LineRun[] {
  const runs: LineRun[] = [{ lines: [], offset: 0 }]
  let offset = 0
  for (const line of lines) {
    if (line.sign !== '+') offset++
    if (line.sign === ' ' && line.key !== 0) runs.push({ lines: [], offset })
    else runs.at(-1)!.lines.push(line)
  }
  return runs.filter(run => run.lines.some(isChange))
}

/** The splices of a hunk whose old side is in the file line for line, from `start`. */
export function exactSplices(document: Document, hunk: Reading, start: number): Splice[] {
  const writer = new Writer(document, hunk, start)
  for (const line of hunk.lines) {
    if (line.sign === '+') writer.add(line)
    else if (line.sign === '-') writer.remove()
    else writer.line++
  }
  return writer.finish()
}

/** The splices of a run at its site. The file's own blank lines stay, and the added lines take its indentation. */
export function runSplices(document: Document, hunk: Reading, run: LineRun, site: Site): Splice[] | Refusal {
  const { position } = site
  const removed = solid(signed(run.lines, '-')).map((line, at) => ({ line, found: document.solidLine(position + at) }))
  const reindent = reindenter(document, hunk, run.lines, removed, site.context)
  const lines: KeyedLine[] = []
  for (const line of run.lines) {
    const text = line.sign === '+' ? reindent?.(line.text) : line.text
    if (text === undefined) {
      const reason = 'is indented unlike the file, in a way that does not show where the added lines belong'
      return missing(reason, [document.lineOf(position)])
    }
    lines.push({ ...line, text })
  }
  // gaps[n] holds what the run has before its nth solid removed line, and meets the file's blank lines there.
  const gaps: KeyedLine[][] = [[]]
  for (const line of lines) {
    if (line.sign === '-' && line.key !== 0) gaps.push([])
    else gaps.at(-1)!.push(line)
  }
  const paired = pairOff(document, gaps, position)
  const writer = new Writer(document, hunk, 0)
  gaps.forEach((gap, index) => {
    const top = document.lineOf(position + index - 1) + 1
    const bottom = document.lineOf(position + index)
    const last = index === removed.length
    writer.line = top
    if (index > 0 && !last && !paired && gap.every(line => line.sign === '-')) {
      while (writer.line < bottom) writer.remove()
    } else {
      const downward = index > 0 || (last && hangsFromAbove(document, gap, site))
      fillGap(writer, gap, bottom - top, downward, downward ? !last || site.below : site.above)
    }
    writer.line = bottom
    if (!last) writer.remove()
  })
  return writer.finish()
}

/** When lines are replaced one for one, each new line takes the place of its old one, so blank lines between them stay. */
function pairOff(document: Document, gaps: KeyedLine[][], position: number): boolean {
  const count = gaps.length - 1
  const tail = gaps[count]!
  const added = signed(tail, '+')
  if (count < 2 || gaps.slice(1, -1).some(gap => gap.length > 0)) return false
  if (document.lineOf(position + count - 1) - document.lineOf(position) < count) return false
  if (added.length !== count || tail.slice(0, count).some(line => line.sign !== '+' || line.key === 0)) return false
  tail.splice(0, count - 1).forEach((line, index) => gaps[index + 1]!.push(line))
  return true
}

/** Whether an insertion counts its blank lines from the line above it, or from the line below. */
function hangsFromAbove(document: Document, gap: readonly KeyedLine[], { above, below, position }: Site): boolean {
  if (above !== below) return above
  const [first, last] = [gap[0]!, gap.at(-1)!]
  if (isChange(first) !== isChange(last)) return isChange(first)
  const added = signed(gap, '+')
  if (added.length === 0 || added[0]!.key === 0) return true
  if (added.at(-1)!.key === 0) return false
  const depth = indentOf(added[0]!.text)
  return depth === indentOf(document.solidLine(position - 1)) || depth !== indentOf(document.solidLine(position))
}

/** `closed` says that the line at the far side of the gap is the one that the hunk has there. */
function fillGap(writer: Writer, gap: readonly KeyedLine[], blanks: number, downward: boolean, closed: boolean): void {
  const claimed = gap.filter(line => line.sign !== '+')
  const firstAdded = gap.findIndex(line => line.sign === '+')
  const lastAdded = gap.findLastIndex(line => line.sign === '+')
  const amongAdded = (index: number): boolean => gap[index]!.sign === ' ' && index > firstAdded && index < lastAdded
  // Of the blank lines that the file lacks, those among added lines lost their plus. The farthest are invented.
  const indexes = gap.flatMap((line, index) => (line.sign === '+' ? [] : [index]))
  if (downward) indexes.reverse()
  const ranked = !closed ? indexes : [...indexes.filter(amongAdded), ...indexes.filter(index => !amongAdded(index))]
  const surplus = new Set(ranked.slice(0, Math.max(0, claimed.length - blanks)))
  if (!downward) writer.line += Math.max(0, blanks - claimed.length)
  gap.forEach((line, index) => {
    if (line.sign === '+') writer.add(line)
    else if (surplus.has(index) && amongAdded(index)) writer.add({ ...line, text: '' })
    else if (surplus.has(index)) return
    else if (line.sign === '-') writer.remove()
    else writer.line++
  })
}

/** Whether a hunk's carriage returns are meant. If not, added lines end like the lines that they replace or follow. */
function statesEndings(document: Document, lines: readonly KeyedLine[]): boolean {
  const shown = (sign: KeyedLine['sign']): boolean => lines.some(line => line.sign === sign && line.carriageReturn)
  if (!shown(' ') && !shown('-')) return shown('+')
  if (document.endings === 'lf') return false
  // Copied context shows that the file stays CRLF, so added lines without it only left it out.
  return document.endings === 'mixed' || shown('+') || !shown(' ')
}

/** Collects removals and additions at a moving line into splices. */
class Writer {
  private readonly edits: { start: number; end: number; added: KeyedLine[] }[] = []

  constructor(
    private readonly document: Document,
    private readonly hunk: Reading,
    public line: number,
  ) {}

  add(line: KeyedLine): void {
    this.current().added.push(line)
  }

  remove(): void {
    this.current().end = ++this.line
  }

  finish(): Splice[] {
    const literal = statesEndings(this.document, this.hunk.lines)
    return this.edits.map(({ start, end, added }) => ({
      start,
      end,
      lines: added.map((line, index) => {
        if (literal && !line.unterminated) return line.text + (line.carriageReturn ? '\r\n' : '\n')
        return line.text + this.document.ending(Math.min(start + index, end - 1))
      }),
    }))
  }

  private current(): Writer['edits'][number] {
    if (this.edits.at(-1)?.end !== this.line) this.edits.push({ start: this.line, end: this.line, added: [] })
    return this.edits.at(-1)!
  }
}
