import { signed } from '../read/edits.js'
import { commonStep, type Document } from './document.js'
import { solid, type KeyedLine, type Reading } from './outcome.js'
import { depthOf, indentOf } from './text.js'

/** A line of the hunk and the line of the file that it matched. */
export interface Match {
  line: KeyedLine
  found: string
}

/** Gives an added line the file's indentation, or nothing when it would lie left of the margin. */
export type Reindent = (text: string) => string | undefined

const agrees = ({ line, found }: Match): boolean => indentOf(line.text) === indentOf(found)
const unchanged: Reindent = text => text

/**
 * Works out how the added lines of a run must be indented, from the lines that matched around it.
 * `context` is nearest first. Gives nothing when the matches follow no one rule.
 */
export function reindenter(
  document: Document,
  hunk: Reading,
  run: readonly KeyedLine[],
  removed: readonly Match[],
  context: readonly Match[],
): Reindent | undefined {
  const added = solid(signed(run, '+'))
  const nearest = removed.length > 0 ? removed : context.slice(0, 2)
  if (added.length === 0) return unchanged
  const all = [...removed, ...context]
  if (nearest.every(agrees) && (all.every(agrees) || nearest.some(match => indentOf(match.found) !== ''))) {
    return unchanged
  }
  if (removed.length === 0 && (lostTheirSpace(context, added) || mostlyAgree(context))) return unchanged
  const trimmed = trimmedFirstLine(hunk, all)
  if (trimmed) {
    const first = added[0]!.text
    return text =>
      trimmed.line.sign === '-' && text === first && !indentOf(text) ? indentOf(trimmed.found) + text : text
  }
  // The old side is off, but the new side starts where the file does, and a shift could indent it twice.
  const [top] = removed
  if (top && !agrees(top) && indentOf(added[0]!.text) === indentOf(top.found)) {
    const offByOne = Math.abs(depthOf(top.line.text) - depthOf(top.found)) === 1
    if (offByOne && indentOf(top.found).endsWith('  ')) return unchanged
    if (top.line.key === added[0]!.key) return undefined
  }
  return rule(document, hunk, all) ?? rule(document, hunk, nearest)
}

/** The nearest line and most of the others are indented as in the file, so the rest are slips. */
function mostlyAgree(context: readonly Match[]): boolean {
  const right = context.filter(match => agrees(match) && indentOf(match.found) !== '')
  return right[0] === context[0] && right.length > context.filter(match => !agrees(match)).length
}

/** Context written without its leading space seems one column short, though the added lines are right. */
function lostTheirSpace(context: readonly Match[], added: readonly KeyedLine[]): boolean {
  const short = (match: Match): boolean => ` ${indentOf(match.line.text)}` === indentOf(match.found)
  const even = (text: string): boolean => depthOf(text) % 2 === 0
  return context.every(match => agrees(match) || short(match)) && even(added[0]!.text)
}

/** The hunk's first line, when it alone lost its indentation, as it does when a model starts quoting mid-line. */
function trimmedFirstLine(hunk: Reading, matches: readonly Match[]): Match | undefined {
  const off = matches.filter(match => !agrees(match))
  const [only] = off
  if (off.length !== 1 || !matches.some(match => agrees(match) && indentOf(match.found) !== '')) return undefined
  return only!.line === hunk.lines.find(line => line.key !== 0) && !indentOf(only!.line.text) ? only : undefined
}

/** The one shift, with or without a change of indentation step, that explains every match. */
function rule(document: Document, hunk: Reading, matches: readonly Match[]): Reindent | undefined {
  if (matches.every(agrees)) return unchanged
  const sample = matches.map(match => indentOf(match.found)).find(Boolean) ?? document.indentStep
  const tabs = sample.startsWith('\t')
  const fileStep = tabs || document.indentStep === '\t' ? 4 : document.indentStep.length || 4
  const width = (text: string): number => indentOf(text).replaceAll('\t', ' '.repeat(fileStep)).length
  const [first] = matches as [Match]
  const step = commonStep(hunk.lines.filter(line => line.sign !== '-').map(line => line.text))
  const proportional = width(first.found) / width(first.line.text)
  const scale = step ? fileStep / width(step) : tabs && [0.5, 2].includes(proportional) ? proportional : 1
  const shiftFor = (factor: number): number => width(first.found) - factor * width(first.line.text)
  const factors = shiftFor(scale) === 0 || tabs ? [scale, 1] : [1, scale]
  const factor = factors.find(by =>
    matches.every(({ line, found }) => width(found) === by * width(line.text) + shiftFor(by)),
  )
  if (factor === undefined) return undefined
  const known = new Map(matches.map(match => [indentOf(match.line.text), indentOf(match.found)]))
  return text => {
    if (text.trim() === '') return ''
    const columns = Math.round(factor * width(text) + shiftFor(factor))
    if (columns < 0) return undefined
    const computed = tabs
      ? '\t'.repeat(Math.floor(columns / fileStep)) + ' '.repeat(columns % fileStep)
      : ' '.repeat(columns)
    return (known.get(indentOf(text)) ?? computed) + text.slice(depthOf(text))
  }
}
