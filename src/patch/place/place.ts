import { oldSide, signed } from '../read/edits.js'
import type { Document, Splice } from './document.js'
import { headedElsewhere } from './hints.js'
import { RunLocator } from './locate.js'
import {
  ambiguous,
  keysOf,
  missing,
  refused,
  solid,
  unusable,
  type Placed,
  type Reading,
  type Refusal,
} from './outcome.js'
import { piecesOf } from './pieces.js'
import { pinnedLines } from './pins.js'
import { keepSpelling } from './spelling.js'
import { exactSplices, runSplices, runsOf, type LineRun, type Site } from './splice.js'
import { exactKey, weightOf } from './text.js'
import { placeWhole } from './whole.js'

/** Places one hunk: as a whole if it can, and else run by run. */
export function placeHunk(document: Document, hunk: Reading): Placed | Refusal {
  if (oldSide(hunk.lines).length === 0) return placeWithoutContext(document, hunk)
  if (document.length === 0 && keysOf(hunk.lines.filter(line => line.sign !== '-')).length === 0) {
    return { step: 'already-applied', splices: [], start: 0, end: 0 }
  }
  const placed = placeWhole(document, hunk) ?? placeRuns(document, hunk)
  if (refused(placed) || placed.step === 'exact' || placed.step === 'already-applied') return placed
  const headed = headedElsewhere(document, hunk, placed.start)
  if (headed === undefined) return keepSpelling(document, hunk, placed)
  const reason = `comes closest to line ${placed.start + 1}, but its heading names line ${headed + 1}. Quote the file as it is`
  return { ...ambiguous([headed, placed.start]), reason }
}

/** With nothing to match, a line number is trusted only at the end of the file, or once another hunk has borne it out. */
function placeWithoutContext(document: Document, hunk: Reading): Placed | Refusal {
  const { length } = document
  const added = hunk.lines.map(line => exactKey(line.text))
  const numbered = hunk.insertsOnly ? hunk.start : undefined
  const start = length === 0 ? 0 : (numbered ?? (hunk.atEnd ? length : undefined))
  const already =
    start === undefined ? (added.length === length ? 0 : -1) : numbered === undefined ? start - added.length : start
  if (keysOf(hunk.lines).length > 0 && document.exact.matches(added, already)) {
    return { step: 'already-applied', splices: [], start: already, end: already + added.length }
  }
  if (start === undefined || start > length || (start < length && hunk.drift !== 0)) {
    const form = hunk.block
      ? 'an empty SEARCH, but the file has content'
      : 'no context, and a line number alone is no proof'
    return unusable(`has ${form}. Quote the lines next to the new ones`)
  }
  return { step: 'exact', splices: exactSplices(document, hunk, start), start, end: start }
}

function placeRuns(document: Document, hunk: Reading): Placed | Refusal {
  // After an added line, a line with no sign that the file lacks may be an added line that lost its plus.
  const unmarked = hunk.lines.find(
    (line, at) =>
      line.bare &&
      line.key !== 0 &&
      hunk.lines[at - 1]?.sign === '+' &&
      weightOf(line.text) > 0.25 &&
      !document.solid.has(line.key),
  )
  if (unmarked)
    return missing(`has a line with no "+" that is not in the file: ${JSON.stringify(unmarked.text.slice(0, 120))}`)
  const pinned = pinnedLines(document, oldSide(hunk.lines))
  const splices: Splice[] = []
  let first: number | undefined
  for (const run of runsOf(hunk.lines).flatMap(whole => piecesOf(document, hunk, whole))) {
    const site = new RunLocator(document, hunk, run, pinned).locate()
    if (refused(site)) return site
    first ??= document.lineOf(site.position)
    if (isInPlace(document, run, site)) continue
    const made = runSplices(document, hunk, run, site)
    if (refused(made)) return made
    if (made.length === 0) return missing('removes a blank line that is not in the file')
    for (const splice of made) {
      if (splice.start < (splices.at(-1)?.end ?? 0))
        return missing('changes lines that are in another order in the file')
      splices.push(splice)
    }
  }
  const start = splices[0]?.start ?? first ?? 0
  const step =
    splices.length === 0 ? 'already-applied' : isAllReal(document, hunk) ? 'skipped-lines' : 'invented-context'
  return { step, splices, start, end: splices.at(-1)?.end ?? start }
}

/** Whether the added lines are at the site already, around whatever the run removes. */
function isInPlace(document: Document, run: LineRun, { position }: Site): boolean {
  const added = solid(signed(run.lines, '+'))
  const growth = added.length - keysOf(signed(run.lines, '-')).length
  if (growth <= 0 || !added.some(line => weightOf(line.text) === 1)) return false
  return document.solid.find(keysOf(added)).some(start => start <= position && start >= position - growth)
}

/** Whether the whole old side is in the file in order. */
function isAllReal(document: Document, hunk: Reading): boolean {
  const { keys } = document.solid
  const wanted = keysOf(oldSide(hunk.lines))
  if (!wanted.every(key => document.solid.has(key))) return false
  let position = document.solid.positions(wanted[0]!, 1)[0]!
  document.effort.spend(keys.length)
  return wanted.every(key => (position = keys.indexOf(key, position) + 1) > 0)
}
