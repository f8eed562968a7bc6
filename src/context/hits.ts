import { isProse } from '../code/definitions.js'
import { servesTests } from '../code/tests.js'
import type { Files, Hit } from '../core/ports.js'
import { groupBy, remembered, shorten } from '../core/text.js'
import type { TextFile } from '../patch/index.js'
import { listed, tidy } from './regions.js'

/** A hit with the lines of its file. */
export interface ReadHit extends Hit {
  lines: readonly string[]
}

const LONGEST_LINE = 240

/** Source before tests, and tests before prose. */
export function inReadingOrder(hits: readonly Hit[]): Hit[] {
  const files = [...groupBy(hits, hit => hit.path)].map(([path, ofFile]) => ({
    key: `${isProse(path) ? 2 : Number(servesTests(path))}${path}`,
    ofFile,
  }))
  return files.sort((a, b) => (a.key < b.key ? -1 : 1)).flatMap(({ ofFile }) => ofFile)
}

/** Reads the files of these hits, and leaves out any that turns out not to be text. */
export async function readHits(files: Files, hits: readonly Hit[]): Promise<ReadHit[]> {
  const byPath = groupBy(hits, hit => hit.path)
  const entries = await files.read([...byPath.keys()])
  return [...byPath].flatMap(([path, ofFile]) => {
    const entry = entries.get(path)
    const lines = entry && 'text' in entry ? shownLinesOf(entry) : []
    return ofFile.filter(({ line }) => line <= lines.length).map(({ line }) => ({ path, line, lines }))
  })
}

/** Many searches find the same large file, so its lines are kept with it. */
const shownLines = new WeakMap<TextFile, string[]>()

function shownLinesOf(file: TextFile): string[] {
  return remembered(shownLines, file, () => tidy(file.text).replace(/\n$/, '').split('\n'))
}

/** Hits as grep prints them: a path, then `12: a hit` and `13- a line beside it`, with `reach` lines on each side. */
export function renderHits(hits: readonly ReadHit[], reach: number, text = ''): string {
  const blocks = [...groupBy(hits, hit => hit.path)].map(([path, ofFile]) => {
    const { lines } = ofFile[0]!
    const found = new Set(ofFile.map(hit => hit.line))
    const around = (line: number): number[] => Array.from({ length: 2 * reach + 1 }, (_, at) => line - reach + at)
    const numbers = [...new Set([...found].flatMap(around))].filter(line => line >= 1 && line <= lines.length)
    const rows = numbers
      .sort((a, b) => a - b)
      .map((line, at) => {
        const gap = reach > 0 && at > 0 && numbers[at - 1] !== line - 1 ? '…\n' : ''
        return `${gap}${line}${found.has(line) ? ':' : '-'} ${excerpt(lines[line - 1]!, text)}`
      })
    return [listed(path), ...rows].join('\n')
  })
  return blocks.join('\n\n')
}

/** Of a long line, the part that holds the text. */
function excerpt(line: string, text: string): string {
  const at = line.indexOf(text)
  const from = at + text.length >= LONGEST_LINE ? Math.max(0, at - LONGEST_LINE / 4) : 0
  return shorten(from > 0 ? `…${line.slice(from).replace(/^[\udc00-\udfff]/, '')}` : line, LONGEST_LINE)
}
