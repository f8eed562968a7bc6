import { enclosing } from '../code/blocks.js'
import { inert, tag } from '../core/tags.js'
import { groupBy, shorten } from '../core/text.js'
import { linesOf, type FileDiff } from '../patch/index.js'

/** A file this short is shown whole. */
const WHOLE = 300
/** The top of a file has its imports. */
const HEAD = 15
const LONGEST_LINE = 300

/** The numbered lines around the hunks, as they were, so that a judge sees what a hunk alone does not show. */
export function surroundings(diffs: readonly FileDiff[], reach: number): string[] {
  const edited = diffs.filter(diff => diff.before && diff.after && diff.hunks.length > 0)
  return [...groupBy(edited, diff => diff.oldPath)].map(([path, ofFile]) => {
    const lines = linesOf(ofFile[0]?.before)
    const shown = new Set<number>()
    const show = (from: number, to: number): void => {
      for (let at = Math.max(0, from); at < Math.min(to, lines.length); at++) shown.add(at)
    }
    show(0, reach >= HEAD && lines.length <= WHOLE ? WHOLE : Math.min(HEAD, reach))
    for (const { oldStart, oldLines } of ofFile.flatMap(diff => diff.hunks)) {
      const start = oldStart - 1
      show(start - reach, start + oldLines + reach)
      for (const at of enclosing(lines, Math.max(0, start - reach)).flat()) shown.add(at)
    }
    const numbered = [...shown]
      .sort((a, b) => a - b)
      .map(
        at =>
          `${at > 0 && !shown.has(at - 1) ? '…\n' : ''}${at + 1} ${shorten(lines[at]?.trimEnd() ?? '', LONGEST_LINE)}`,
      )
    return tag('context', { path, lines: lines.length }, inert(numbered.join('\n')))
  })
}
