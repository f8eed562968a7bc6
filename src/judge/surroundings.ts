import { enclosing } from '../code/blocks.js'
import { isProse } from '../code/definitions.js'
import { isTestPath } from '../code/tests.js'
import { inert, tag } from '../core/tags.js'
import { groupBy, shorten } from '../core/text.js'
import { linesOf, type FileDiff, type Hunk } from '../patch/index.js'

const LONGEST_LINE = 300

/**
 * The lines around the hunks and the openings of the blocks that they are in, numbered as in the new file. A hunk for
 * which `needsAny` is false gets none.
 */
export function surroundings(diffs: readonly FileDiff[], reach: number, needsAny: (hunk: Hunk) => boolean): string[] {
  const edited = diffs.filter(diff => diff.before && diff.after && !isProse(diff.path))
  return [...groupBy(edited, diff => diff.before!.text + diff.path).values()].flatMap(ofFile => {
    const lines = linesOf(ofFile[0]!.before)
    /** By a line's index in the old file, its number in the new one. */
    const numbers = new Map<number, number>()
    const hunks = ofFile.flatMap(diff => diff.hunks)
    // A new test stands on its own.
    const isNewTest = ({ lines }: Hunk): boolean => isTestPath(ofFile[0]!.path) && !lines.some(line => line[0] === '-')
    for (const { oldStart, oldLines, newStart, newLines } of hunks.filter(hunk => needsAny(hunk) && !isNewTest(hunk))) {
      const [start, end] = [oldStart - 1, oldStart - 1 + oldLines]
      const above = Array.from({ length: reach }, (_, offset) => start - 1 - offset)
      for (const at of [...enclosing(lines, Math.max(0, start - reach)).flat(), ...above])
        if (!numbers.has(at)) numbers.set(at, newStart + at - start)
      for (let at = end; at < end + reach; at++) numbers.set(at, newStart + newLines + at - end)
    }
    for (const { oldStart, oldLines } of hunks) for (let at = 0; at < oldLines; at++) numbers.delete(oldStart - 1 + at)
    const shown = [...numbers.keys()].filter(at => at >= 0 && at < lines.length).sort((a, b) => a - b)
    const numbered = shown.map(
      at =>
        `${at > 0 && !numbers.has(at - 1) ? '…\n' : ''}${numbers.get(at)} ${shorten(lines[at]!.trimEnd(), LONGEST_LINE)}`,
    )
    return shown.length > 0 ? tag('context', { path: ofFile[0]!.path }, inert(numbered.join('\n'))) : []
  })
}
