import { signed } from '../read/edits.js'
import type { Document } from './document.js'
import { solid } from './outcome.js'
import type { LineRun, Site } from './splice.js'
import type { Side } from './support.js'
import { depthOf } from './text.js'

/** Whether an insertion held by one side only would cut a block short, leave one open, or part a decorator from its function. */
export function breaksIn(document: Document, run: LineRun, site: Site, above: Side, below: Side): boolean {
  const { position, context } = site
  const added = solid(signed(run.lines, '+'))
  const [anchor] = context
  if (added.length === 0 || !anchor) return false
  const shift = depthOf(anchor.found) - depthOf(anchor.line.text)
  const previous = document.solidLine(position - 1)
  const next = document.solidLine(position)
  if (site.above) {
    // The added lines open a block whose body is only in the invented context: that context lost its plus signs.
    const last = added.at(-1)!.text
    if (/^(?!\s*(#|\/\/|\*)).*[:{([]$/.test(last.trimEnd()) && depthOf(next) <= depthOf(last) + shift) return true
    const claimed = below.lines[0]
    if (!claimed || depthOf(claimed.text) + shift === depthOf(next)) return false
    return depthOf(next) > added.reduce((least, line) => Math.min(least, depthOf(line.text) + shift), Infinity)
  }
  const claimed = above.lines[0]
  if (!claimed || above.resemblance(position - 1) > 0) return false
  const first = added[0]!.text
  if (/^\s*@\w/.test(previous) && !/^\s*@/.test(added.at(-1)!.text)) return true
  return depthOf(first) + shift > Math.max(depthOf(previous), depthOf(next))
}
