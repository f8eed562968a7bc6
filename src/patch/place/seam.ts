import type { Document } from './document.js'
import {
  definedName,
  docstringLength,
  isBranch,
  isCloser,
  isComment,
  isDecorator,
  isImport,
  openBrackets,
  startsDocstring,
  togglesString,
} from './syntax.js'
import { depthOf, looseKey, weightOf, words } from './text.js'

/** An insertion whose hunk skips the solid lines from `top` to just before `bottom`, which lie between its neighbours. */
export interface Straddle {
  top: number
  bottom: number
  /** The solid added lines, indented as they will be in the file. */
  added: string[]
  /** Whether the hunk has a blank line between them and the neighbour above, and the one below. */
  spacedAbove: boolean
  spacedBelow: boolean
}

/**
 * The solid position among the skipped lines where the added ones go, unless their order is open and could matter.
 * They go below a docstring or the rest of the statement above. They go above comments, above imports if they are
 * imports, and above definitions that they do not use. Blank lines in both hunk and file may tie them to one neighbour.
 */
export function seamOf(document: Document, straddle: Straddle): number | undefined {
  const { top, bottom, added, spacedAbove, spacedBelow } = straddle
  const skipped = document.solidLines(top, bottom)
  if (!standsAlone(added) || repeats(added, skipped)) return undefined
  const depth = depthOf(added[0]!)
  const lowerDepth = depthOf(document.solidLine(bottom))
  const isSpaced = (position: number): boolean => document.lineOf(position) - document.lineOf(position - 1) > 1
  if (lowerDepth > depth) return undefined
  if (spacedAbove && !spacedBelow && isSpaced(bottom) && lowerDepth === depth) return bottom
  if (isComment(added.at(-1)!) || isDecorator(added.at(-1)!)) return undefined

  const docstring = docstringLength(skipped)
  const heads = headsOf(skipped, depth).filter(at => at >= docstring && !/^from __future__ /.test(skipped[at]!))
  const seam = heads[0] ?? skipped.length
  if (seam === 0 && !spacedAbove && spacedBelow && isSpaced(top)) return top
  const outside = heads.find(at => depthOf(skipped[at]!) < depth && !isComment(skipped[at]!))
  // The lower neighbour is in another block than the upper one, and the added lines would fit either.
  if (outside !== undefined && lowerDepth === depth) return undefined
  const siblings = heads.filter(at => at < (outside ?? Infinity)).map(at => skipped[at]!)
  const own = headsOf(added, depth).map(at => added[at]!)
  return commute(own, siblings) ? top + seam : undefined
}

/** Whether lines are whole statements, and no docstring, which has only one place. */
function standsAlone(lines: readonly string[]): boolean {
  const [first] = lines
  if (first === undefined || isCloser(first) || startsDocstring(first) || /[:\\]$/.test(lines.at(-1)!)) return false
  if (isBranch(lines.find(line => !isComment(line)) ?? '')) return false
  return openBrackets(lines) === 0 && lines.every(line => depthOf(line) >= depthOf(first))
}

/** Whether added lines write one of the skipped lines again, so that they may be meant to replace it. */
export function repeats(added: readonly string[], skipped: readonly string[]): boolean {
  const keys = new Set(skipped.map(line => looseKey(line)))
  const depth = depthOf(skipped[0] ?? '')
  return added.some(line => depthOf(line) <= depth && weightOf(line) === 1 && keys.has(looseKey(line)))
}

/** The indexes of the lines that start something at a depth or outside it. The others go on from the line before. */
function headsOf(lines: readonly string[], depth: number): number[] {
  let quoted = false
  return lines.flatMap((line, at) => {
    const continues = quoted || depthOf(line) > depth || (depthOf(line) === depth && isCloser(line))
    if (togglesString(line)) quoted = !quoted
    return continues ? [] : [at]
  })
}

/** Whether two groups of statements, given by their first lines, do the same in either order. */
function commute(added: readonly string[], skipped: readonly string[]): boolean {
  const theirs = skipped.filter(line => !isComment(line))
  const all = [...added.filter(line => !isComment(line)), ...theirs]
  if (theirs.length === 0 || all.every(isImport)) return true
  const used = new Set(added.flatMap(words))
  return (
    all.every(line => isDecorator(line) || definedName(line) !== undefined) &&
    !theirs.some(line => used.has(definedName(line) ?? ''))
  )
}
