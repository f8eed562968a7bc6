// Reads what a linter, a compiler or a coverage tool printed as findings, each about one file.
import { posix } from 'node:path'
import type { Files } from '../core/ports.js'
import { groupBy, shorten } from '../core/text.js'
import { indexPaths } from './path-index.js'
import type { LineRange } from './regions.js'

/** Lines of output that belong together. One with a path is a finding. */
export interface Passage {
  text: string
  path?: string
  ranges: LineRange[]
  /** The line above that names the file, where the tool names it once for all its findings. */
  heading?: string
}

/** `  12:5  warning`, under a line that holds only a path. */
const UNDER_HEADING = /^\s*(?:line |L)?(\d+):\d*\s/i
/** Quoted source, as in `12 | code`. A path in it is no finding. */
const QUOTED = /^\s*>?\s*\d*\s*[|│]/
/** Rust's style: the message comes on the line before its place. */
const ARROW = /^\s*(?:-->|┌─|╭─\[)\s*/
const LEADING_PLACE = /^((?:[a-z]:)?[^:"]+?)(?::(\d+)|\((\d+)[,)])/i
const ANY_PLACE = /([\p{L}\p{N}_@./\\-]+)(?:(?:[:(]|", line |: line )(\d+))?/gu
/** The uncovered lines at the end of a coverage table's row. */
const UNCOVERED = /[%|]\s+(?:\.\.\.)?(\d[\d,\s>-]*(?:exit[\d,\s>-]*)*)$/
const COVERED = /\s100(?:\.0+)?%$|(?:\|\s+100\s+){4}\|$/
/** Only this much of a line is searched for a path. */
const SEARCHED = 400

/** Splits the output up. `root` is the checkout's. */
export async function passagesIn(output: string, files: Files, root: string): Promise<Passage[]> {
  const placeIn = await placeFinder(files, root)
  const passages: Passage[] = []
  let heading: (Place & { heading: string }) | undefined
  let isOpen = false
  for (const text of output.split('\n')) {
    const line = text.slice(0, SEARCHED).trimEnd()
    const under = heading && UNDER_HEADING.exec(line)
    const place = under || QUOTED.test(line) ? undefined : placeIn(line.replace(ARROW, '').trim())
    const last = passages.at(-1)
    if (under) {
      // A heading is a finding of its own only until something stands under it.
      if (last?.text === heading!.heading) passages.pop()
      passages.push({ ...heading, text, ranges: [[Number(under[1]), Number(under[1])]] })
    } else if (place) {
      const message = ARROW.test(line) && isOpen && last ? takeLastLine(passages) : ''
      heading = place.alone ? { ...place, heading: text } : undefined
      passages.push({ ...place, path: COVERED.test(line) ? undefined : place.path, text: message + text })
    } else if (line && isOpen && last?.path && !/^[-=\s|]{20,}$/.test(line)) {
      last.text += `\n${text}`
    } else {
      // This may name a file that is not shown, and what stands under it is no finding of the file before.
      if (/^\S*[./]\S*$/.test(line)) heading = undefined
      passages.push({ text, ranges: [] })
    }
    isOpen = line !== ''
  }
  return passages
}

function takeLastLine(passages: Passage[]): string {
  const last = passages.at(-1)!
  const start = last.text.lastIndexOf('\n')
  if (start < 0) return last.path ? '' : `${passages.pop()!.text}\n`
  const line = last.text.slice(start + 1)
  last.text = last.text.slice(0, start)
  return `${line}\n`
}

interface Place extends Pick<Passage, 'path' | 'ranges'> {
  /** The path is all that the line holds. */
  alone?: boolean
}

async function placeFinder(files: Files, root: string): Promise<(line: string) => Place | undefined> {
  const paths = await files.paths()
  const [known, index] = [new Set(paths), indexPaths(paths)]
  const top = `${root.replaceAll('\\', '/')}/`

  function fromRoot(written: string): string {
    const path = written.replaceAll('\\', '/')
    return path.startsWith(top) ? path.slice(top.length) : path.startsWith('/') ? path : posix.join(files.prefix, path)
  }
  /** A path may also lack its folders, or have a module's name before it. */
  function resolve(written: string): string | undefined {
    if (known.has(fromRoot(written))) return fromRoot(written)
    if (written.startsWith('/') || files.policy.whyExcluded(fromRoot(written).replace(/^(\.\.\/)+/, '') || '_'))
      return undefined
    const { paths, parts } = index.closest(written)
    const isWhole = [written, paths[0]].some(path => path?.split(/[\\/]/).length === parts)
    return paths.length === 1 && isWhole ? paths[0] : undefined
  }
  const at = (line?: string): LineRange[] => (line ? [[Number(line), Number(line)]] : [])

  return line => {
    if (!line) return undefined
    const [, leading = line, number = '', inBrackets] = LEADING_PLACE.exec(line) ?? []
    const alone = leading === line
    if (known.has(fromRoot(leading))) return { path: fromRoot(leading), ranges: at(number || inBrackets), alone }
    for (const [, written = '', lineNumber] of line.matchAll(ANY_PLACE)) {
      const path = /\w\.\w/.test(written) ? resolve(written.replace(/\.$/, '')) : undefined
      if (path) return { path, ranges: lineNumber ? at(lineNumber) : uncovered(line), alone: written === line }
    }
    return undefined
  }
}

function uncovered(line: string): LineRange[] {
  const ranges = [...(UNCOVERED.exec(line)?.[1] ?? '').matchAll(/(\d+)(?:-(\d+))?/g)]
  return ranges.map(([, first, last = first]) => [Number(first), Number(last)])
}

export interface Portion {
  findings: number
  files: number
  characters: number
}

/**
 * As much as one pull request should take up: the findings of the first files, those that may be edited before any
 * others, and the start and end of the remaining output. It keeps the output's order.
 */
export function firstPart(passages: readonly Passage[], { policy }: Files, most: Portion): Passage[] {
  const byPath = [
    ...groupBy(
      passages.filter(({ path }) => path),
      ({ path }) => path!,
    ),
  ]
  const isReadOnly = (path: string): number => Number(!!policy.whyNotEditable(path))
  const findings = byPath
    .sort(([a], [b]) => isReadOnly(a) - isReadOnly(b))
    .slice(0, most.files)
    .flatMap(([, ofFile]) => ofFile)
    .slice(0, most.findings)
  const taken = new Map<Passage, Passage>()
  let room = most.characters
  const take = (some: readonly Passage[], share: number): void => {
    const floor = room * (1 - share)
    for (const passage of some.filter(each => !taken.has(each))) {
      const text = shorten(passage.text, Math.floor(most.characters / 4))
      if (room - text.length - 1 < floor) return
      room -= text.length + 1
      taken.set(passage, { ...passage, text })
    }
  }
  const rest = passages.filter(({ path }) => !path)
  take(findings, 0.8)
  take(rest.toReversed(), 0.5)
  take(rest, 1)
  return passages.flatMap(passage => taken.get(passage) ?? [])
}

export function printPassages(passages: readonly Passage[]): string {
  const lines = passages.map(({ text, heading }, at) =>
    heading && heading !== passages[at - 1]?.heading ? `${heading}\n${text}` : text,
  )
  return lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim()
}
