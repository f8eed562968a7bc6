import { Sequence, type Effort } from './sequence.js'
import { exactKey, indentOf, looseKey } from './text.js'

/** Lines `start` to `end` (exclusive, from 0) become `lines`, each with its line ending. */
export interface Splice {
  start: number
  end: number
  lines: string[]
}

/** The keys of a text's lines, each filled in on first use. Documents of the same text can share them. */
export interface LineKeys {
  exact?: Float64Array
  solid?: { keys: Float64Array; lines: Int32Array }
}

/**
 * A text, as lines to search. Positions in `exact` are line numbers from 0. Positions in `solid` count only the lines
 * that are not blank, and `lineOf` turns them into line numbers.
 */
export class Document {
  readonly length: number
  readonly finalNewline: boolean
  readonly byteOrderMark: string
  private readonly starts: Int32Array
  private exactSequence?: Sequence
  private solidSequence?: Sequence
  private step?: string
  private style?: 'lf' | 'crlf' | 'mixed'

  constructor(
    readonly text: string,
    readonly effort: Effort,
    private readonly known: LineKeys = {},
  ) {
    this.byteOrderMark = text.startsWith('\ufeff') ? '\ufeff' : ''
    const first = this.byteOrderMark.length
    this.finalNewline = text.length === first || text.endsWith('\n')
    let count = this.finalNewline ? 0 : 1
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++
    this.length = count
    this.starts = new Int32Array(count + 1).fill(first)
    for (let line = 1; line <= count; line++) {
      this.starts[line] = text.indexOf('\n', this.starts[line - 1]) + 1 || text.length
    }
    effort.spend(text.length)
  }

  /** A line without its ending. Outside the file it is empty. */
  line(index: number): string {
    return index < 0 || index >= this.length ? '' : this.text.slice(this.starts[index], this.contentEnd(index))
  }

  /** The ending of a line, or that of the nearest line that has one. */
  ending(index: number): string {
    const line = Math.min(Math.max(0, index), this.length - (this.finalNewline ? 1 : 2))
    return line < 0 ? '\n' : this.text.slice(this.contentEnd(line), this.starts[line + 1])
  }

  get endings(): 'lf' | 'crlf' | 'mixed' {
    return (this.style ??= !this.text.includes('\r\n') ? 'lf' : /(?<!\r)\n/.test(this.text) ? 'mixed' : 'crlf')
  }

  /** Lines `start` to `end` as they are, endings included. */
  slice(start: number, end: number): string {
    return this.text.slice(this.starts[start], this.starts[end])
  }

  get exact(): Sequence {
    if (!this.known.exact) {
      const keys = new Float64Array(this.length)
      for (let at = 0; at < this.length; at++) keys[at] = exactKey(this.text, this.starts[at], this.contentEnd(at))
      this.known.exact = keys
    }
    return (this.exactSequence ??= new Sequence(this.known.exact, this.effort))
  }

  get solid(): Sequence {
    return (this.solidSequence ??= new Sequence(this.solidIndex().keys, this.effort))
  }

  /** The line number of a solid position: -1 before the first, and the file's length after the last. */
  lineOf(position: number): number {
    return position < 0 ? -1 : (this.solidIndex().lines[position] ?? this.length)
  }

  solidLine(position: number): string {
    return this.line(this.lineOf(position))
  }

  /** The solid lines from one position to just before another. */
  solidLines(from: number, to: number): string[] {
    this.effort.spend(200 * (to - from))
    return Array.from({ length: to - from }, (_, at) => this.solidLine(from + at))
  }

  holds(text: string): boolean {
    return this.solid.has(looseKey(text))
  }

  /** One level of the file's indentation, or nothing when no line is indented. */
  get indentStep(): string {
    return (this.step ??= commonStep(Array.from({ length: Math.min(this.length, 2000) }, (_, at) => this.line(at))))
  }

  /** The text after splices that are in order and do not overlap. */
  render(splices: readonly Splice[], finalNewline = this.finalNewline): string {
    const pieces = [this.byteOrderMark]
    let position = 0
    const keep = (end: number): void => {
      if (end <= position) return
      pieces.push(this.slice(position, end))
      if (end === this.length && !this.finalNewline) pieces.push(this.text.endsWith('\r') ? '\r\n' : this.ending(end))
    }
    for (const splice of splices) {
      keep(splice.start)
      pieces.push(splice.lines.join(''))
      position = splice.end
    }
    keep(this.length)
    const text = pieces.join('')
    return finalNewline || !text.endsWith('\n') ? text : text.slice(0, text.endsWith('\r\n') ? -2 : -1)
  }

  private contentEnd(index: number): number {
    const end = this.starts[index + 1]!
    if (this.text.charCodeAt(end - 1) !== 10) return end
    return end - (this.text.charCodeAt(end - 2) === 13 ? 2 : 1)
  }

  private solidIndex(): NonNullable<LineKeys['solid']> {
    if (!this.known.solid) {
      const keys = new Float64Array(this.length)
      const lines = new Int32Array(this.length)
      let count = 0
      for (let at = 0; at < this.length; at++) {
        keys[count] = looseKey(this.text, this.starts[at], this.starts[at + 1])
        if (keys[count] !== 0) lines[count++] = at
      }
      this.known.solid = { keys: keys.subarray(0, count), lines: lines.subarray(0, count) }
    }
    return this.known.solid
  }
}

/** What a line most often adds to the indentation of the line before it. */
export function commonStep(lines: readonly string[]): string {
  const counts = new Map<string, number>()
  let previous: string | undefined
  for (const line of lines) {
    if (line.trim() === '') continue
    const indent = indentOf(line)
    const [short, long] =
      indent.length > (previous ?? indent).length ? [previous!, indent] : [indent, previous ?? indent]
    const step = long.startsWith(short) ? long.slice(short.length) : ''
    if (/^(\t| {2,8})$/.test(step)) counts.set(step, (counts.get(step) ?? 0) + (long === indent ? 2 : 1))
    previous = indent
  }
  return [...counts].sort((a, b) => b[1] - a[1] || a[0].length - b[0].length)[0]?.[0] ?? ''
}
