// Reads what a linter, a compiler or a coverage tool printed as findings, each about one file.
import { posix } from 'node:path'
import type { Files } from '../core/ports.js'
import { oneLine, shorten } from '../core/text.js'
import { withDataAsLines } from './linter-data.js'
import type { Passage } from './passages.js'
import { indexPaths } from './path-index.js'
import type { LineRange } from './regions.js'

/** A path and the line after it: `a.go:4`, `a.ts(4,`, `A.java:[4,`, `A.kt: (4,`, or `"a.py", line 4`. */
const LINE_NUMBER = String.raw`(?:(?::\[?|(?:: )?\(|[",: []{1,3}line[ =])(\d+))?`
const LEADING_PLACE = new RegExp(String.raw`^((?:[a-z]:)?[^:"]+?)(?=:?$|:\[?\d|\(\d)${LINE_NUMBER}`, 'i')
const ANY_PLACE = new RegExp(String.raw`([\p{L}\p{N}_@./\\-]+)${LINE_NUMBER}`, 'gu')
/** `  12:5  warning`, under a line that holds only a path. */
const UNDER_HEADING = /^\s*(?:line |L)?(\d+):\d*\s/i
/** Quoted source, as in `12 | code`. A path in it is no finding. */
export const QUOTED = /^\s*>?\s*\d*\s*[|│]/
/** Rust's style: the message comes on the line before its place. */
const ARROW = /^\s*(?:-->|┌─|╭─\[|,-\[)\s*/
/** What a workspace's runner puts before each line: the member and its script, as in `packages/web lint: `. */
const MEMBER = /^([\w@./-]+)[ :][a-z][\w:-]*:(?: |$)/
/** A row of a table that stands for a folder, with its files' bare names in the rows below. */
const FOLDER_ROW = /^[\sℹ#]*(?:\.\.\.[^/\s]*\/)?([\w@./-]+)\s*\|[\s\d.]+\|/
/** How a command line moves to another folder. */
const CHANGES_FOLDER =
  /(?:^|[\s(;&])(?:cd|pushd|-C|--(?:prefix|cwd|dir|directory))[ =]+(?:"([^"]+)"|'([^']+)'|([^\s;&)]+))/g
/** The uncovered lines at the end of a coverage table's row. */
const UNCOVERED = /[%|]\s+(?:\.\.\.)?(\d[\d,\s>-]*(?:exit[\d,\s>-]*)*)$/
const COVERED = /\s100(?:\.0+)?%$|^[^|]*(?:\|\s+100(?:\.0+)?\s+){3,4}\|$/
/** A runner repeats the script that it starts. */
const ECHO = /^[>$] /
/** What a compiler adds to the finding before it, with a place of its own. */
const NOTE = /^(?:note|help): |^\S+: note: (?!.*\]$)|^\s+\S+:\d+:\d+$/
/** Only this much of a line is searched for a path. */
const SEARCHED = 400

/** Splits a command's output up. `root` is the checkout's. */
export async function passagesIn(
  { command, output }: { command: string; output: string },
  files: Files,
  root: string,
): Promise<Passage[]> {
  const placeIn = await placeFinder(files, root)
  const moves = [...command.matchAll(CHANGES_FOLDER)].map(match => match[1] ?? match[2] ?? match[3]!)
  const commandFolders = [posix.join(...moves), ...moves.toReversed()]
  const passages: Passage[] = []
  /** The members of a workspace print at the same time, so each has a heading of its own. */
  const headings = new Map<string, Place & { heading: string }>()
  let rowFolder: string | undefined
  let isOpen = false
  for (const text of withDataAsLines(output, root).split('\n')) {
    const whole = text.slice(0, SEARCHED).replaceAll('file://', '').trimEnd()
    const [prefix = '', member = ''] = MEMBER.exec(whole) ?? []
    const line = placeIn(member, commandFolders) ? whole : whole.slice(prefix.length)
    const heading = headings.get(member)
    const under = heading && UNDER_HEADING.exec(line)
    const folders = [rowFolder, member, ...commandFolders].flatMap(folder => folder || [])
    const isQuote = QUOTED.test(line) || (ECHO.test(line) && !/:\d/.test(line))
    const place = under || isQuote ? undefined : placeIn(line.replace(ARROW, '').trim(), folders)
    const last = passages.at(-1)
    if (under) {
      // A heading is a finding of its own only until something stands under it.
      const own = passages.findLastIndex(passage => passage.path === heading.path)
      if (passages[own]!.text.startsWith(heading.heading)) passages.splice(own, 1)
      passages.push({ ...heading, text, ranges: [[Number(under[1]), Number(under[1])]] })
    } else if (place) {
      const message = ARROW.test(line) && isOpen && last ? takeLastLine(passages) : ''
      if (place.alone) headings.set(member, { ...place, heading: text })
      else headings.delete(member)
      passages.push({ ...place, path: COVERED.test(line) ? undefined : place.path, text: message + text })
    } else if (line && isOpen && last?.path && !/^[-=\s|]{20,}$/.test(line) && !FOLDER_ROW.test(line)) {
      last.text += `\n${text}`
    } else {
      // This may name a file that is not shown, and what stands under it is no finding of the file before.
      if (/^\S*[./]\S*$/.test(line)) headings.delete(member)
      rowFolder = FOLDER_ROW.exec(line)?.[1]
      passages.push({ text, ranges: [] })
    }
    isOpen = line !== ''
  }
  return countedOnce(passages).map(passage => (passage.path ? { ...passage, rule: ruleOf(passage) } : passage))
}

/** Tools also name files in notes, quoted source, headings and summaries. Those are no findings of their own. */
function countedOnce(passages: readonly Passage[]): Passage[] {
  const withLines = new Set(passages.flatMap(({ path, ranges }) => (path && ranges.length > 0 ? path : [])))
  const places = new Set<string>()
  /** For each finding, how much other output had come before it. The same line after more of that is a summary's. */
  const printed = new Map<string, number>()
  const counted: Passage[] = []
  let others = 0
  let hasFinding = false
  for (const passage of passages) {
    const { text, path, ranges } = passage
    const line = text.split('\n', 1)[0]!
    const [place, last] = [`${path}:${ranges.join()}`, counted.at(-1)]
    const after = line.split(posix.basename(path ?? line)).at(-1)!
    const isMention = ranges.length === 0 && (withLines.has(path!) || (withLines.size > 0 && /^[^\s:]/.test(after)))
    const isRepeat = (places.has(place) && /^:\d+$/.test(after)) || (printed.get(place + line) ?? others) < others
    const isNote = hasFinding && NOTE.test(line)
    if (path && (isMention || isRepeat || isNote)) {
      if (last?.path && !isRepeat) last.text += `\n${text}`
      else counted.push({ text, ranges: [] })
      continue
    }
    counted.push(passage)
    hasFinding ||= !!path && !NOTE.test(line)
    places.add(place)
    if (after !== line) printed.set(place + line, others)
    if (!path || text !== line) others++
  }
  return counted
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

/** Finds the first place in a line. Its path is tried from each of the `folders`, and then from the working directory. */
async function placeFinder(
  files: Files,
  root: string,
): Promise<(line: string, folders: readonly string[]) => Place | undefined> {
  const paths = await files.paths()
  const [known, index] = [new Set(paths), indexPaths(paths)]
  const top = `${root.replaceAll('\\', '/')}/`

  function fromRoot(path: string): string {
    return path.startsWith(top) ? path.slice(top.length) : path.startsWith('/') ? path : posix.join(files.prefix, path)
  }
  function readings(written: string, folders: readonly string[]): string[] {
    const path = written.replaceAll('\\', '/')
    return path.startsWith('/') ? [path] : [...folders, '.'].map(folder => posix.join(folder, path))
  }
  /** A path may also lack its first folders, or have a module's name before it. */
  function resolve(written: string, inexact: boolean): string | undefined {
    if (known.has(fromRoot(written))) return fromRoot(written)
    const isExcluded = (): unknown => files.policy.whyExcluded(fromRoot(written).replace(/^(\.\.\/)+/, '') || '_')
    if (!inexact || written.startsWith('/') || isExcluded()) return undefined
    const { paths, parts } = index.closest(written)
    const isWhole = [written, paths[0]].some(path => path?.split('/').length === parts)
    return paths.length === 1 && isWhole ? paths[0] : undefined
  }
  const first = (candidates: string[], inexact: boolean): string | undefined =>
    candidates.reduce<string | undefined>((found, candidate) => found ?? resolve(candidate, inexact), undefined)
  const at = (line?: string): LineRange[] => (line ? [[Number(line), Number(line)]] : [])

  return (line, folders) => {
    if (!line) return undefined
    // At the start of a line, a path may have spaces and no extension.
    const [, leading = line, number] = LEADING_PLACE.exec(line) ?? []
    const exact = first(readings(leading, folders), false)
    if (exact) return { path: exact, ranges: at(number), alone: leading === line.replace(/:$/, '') }
    for (const [, written = '', lineNumber] of line.matchAll(ANY_PLACE)) {
      const path = /\w\.\w/.test(written) && first(readings(written.replace(/\.$/, ''), folders), true)
      if (path) return { path, ranges: lineNumber ? at(lineNumber) : uncovered(line), alone: written === line }
    }
    // A path such as `app/[id]/page.tsx` has marks that elsewhere stand around a path.
    for (const [, written = '', lineNumber] of line.matchAll(/(?<!\S)([^\s:]+\.\w+)(?::(\d+))?/g)) {
      const path = first(readings(written, folders), false)
      if (path) return { path, ranges: at(lineNumber) }
    }
    return undefined
  }
}

function uncovered(line: string): LineRange[] {
  const ranges = [...(UNCOVERED.exec(line)?.[1] ?? '').matchAll(/(\d+)(?:-(\d+))?/g)]
  return ranges.map(([, first, last = first]) => [Number(first), Number(last)])
}

/** A code such as `E501`, or a name in brackets or after two spaces at the end of the line, or one such as `lint/style/x`. */
const RULE =
  /(?<![\w/.-])([A-Z]{1,5}\d{2,5})(?![\w/]|\.\w|.*\S {2,}@?[a-z][\w@/-]*$)|(?:\[|(?:\(| {2})(?=@?[a-z]))([@-]?\w[\w@/:.-]*)[\])]?\s*$|\s((?:lint|[A-Z]\w+)(?:\/[a-zA-Z]+)+):?\s/

function ruleOf({ text, path = '' }: Passage): string {
  const line = text.split('\n', 1)[0]!.slice(0, SEARCHED)
  const [, code, name, nested] = RULE.exec(line) ?? []
  const afterPlace = line.split(posix.basename(path)).at(-1)!
  const message = afterPlace.replace(/(["'`‘]).*?(?:\1|’)/g, '…').replace(/^\P{L}+|[\d|%]+/gu, '')
  return code ?? name ?? nested ?? (shorten(oneLine(/\p{L}/u.test(message) ? message : ''), 60) || 'other')
}
