// Finds the lines of hidden files in a command's output, without knowing the tool that quoted them.
import { HIDDEN_TEXT } from './guard.js'
import { GRAM, roll, TextIndex } from './text-index.js'

export interface HiddenFile {
  path: string
  /** In UTF-8. As strings, thousands of files would cost the garbage collector as much as it costs to read them. */
  bytes: Buffer
}

export interface Knowledge {
  hidden(): Iterable<HiddenFile>
  /** Asked only of a file that the output quotes. Whether it is a command's own log or report. */
  isOutput(file: HiddenFile): boolean
  /** The texts that anyone may see. They are read only if the output quotes a hidden file. */
  visible(): Iterable<string>
  /** The values that are private unless a visible text has them. Reading the hidden files may add to them. */
  values: Iterable<string>
}

/** A stretch of the output, and its text in bare form. */
interface Quote {
  start: number
  end: number
  bare: string
}

/**
 * What tools add, drop or escape when they quote or reformat a line. Texts are compared without it, in what this file
 * calls their bare form.
 */
const DRESSING = /\\+u([0-9a-f]{4})|&(lt|gt|amp);|\\+[nrt]|&(?:quot|apos|#x?\w{1,4});|\\+|(?:[^\S\n]|["'`,;])+/gi
const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&' }
/** A line of the output or of a string in it, after any diff sign, line number or `path:line:`. */
const OUTPUT_LINE = /(?<=^|\\n)(?:[^\s:]+:\d+[:-]|[ \t>+-]*\d+[ \t]*[|│:\t+-]|[>+<E-])?((?:(?!\\n).)+)/gm
/** Text that says nothing of a file: a word or two, a number, or a setting such as `PORT=3000`. */
const ORDINARY =
  /^\P{L}*$|^\W*(?:[A-Z]?[a-z]{1,13}|[A-Z]{1,8})\W*$|^\W*(?:[\w.-]+\W+)?(?:[Tt]rue|[Ff]alse|null|None|localhost(?::\d+)?|127\.0\.0\.1)\W*$|^\W*\w*(?:port|PORT)\W+\d+\W*$/u
const NOT_IN_PATH = /[^\p{L}\p{N}_./-]+/u
/** Such as `not found` or `failed: 1`. Any output may have these, so they count only in a file that is known to be quoted. */
const COMMONPLACE = /^\W*[A-Za-z]{1,12}(?: [A-Za-z]{1,12}|\W+\d)\W*$/
/** A line that is longer is also found by any piece of this length, since tools cut long lines. */
const PIECE = 48
/** In a line this long, a tool may have left out the start. */
const VERY_LONG = 160
/** For each ASCII character, whether the bare form drops it. */
const DROPPED = Uint8Array.from({ length: 128 }, (_, code) => Number(bareOf(String.fromCharCode(code)) === ''))
const [NEWLINE, AMPERSAND, BACKSLASH] = [10, 38, 92]

/** The output with every line of a hidden file masked, unless a visible file has that line too. */
export function maskHiddenLines(output: string, command: string, checkout: Knowledge): string {
  const { index, stretch } = indexOutput(output)
  const isNamedIn = namesIn(`${command} ${output}`)
  const quotes: Quote[] = []
  const suspects: { file: HiddenFile; isNamed: boolean; found: Quote[] }[] = []
  const searched = new Map<string, Quote[]>()
  const search = (line: string): Quote[] =>
    placesOfLine(line, index)
      .map(([start, end]) => stretch(start, end))
      .filter(quote => standsAlone(quote, output) && !COMMONPLACE.test(output.slice(quote.start, quote.end)))

  for (const file of checkout.hidden()) {
    const [isNamed, lines] = [isNamedIn(file.path), suspectLines(file.bytes, index)]
    if (!isNamed && lines.length === 0) continue
    const found = new Set<Quote[]>()
    for (const line of lines) {
      const ofLine = searched.get(line) ?? search(line)
      if (ofLine.length > 0) found.add(searched.set(line, ofLine).get(line)!)
    }
    if ((found.size === 0 && !isNamed) || checkout.isOutput(file)) continue
    // A line that thousands of files share is listed once.
    suspects.push({ file, isNamed, found: [...found].map(ofLine => ofLine[0]!) })
    for (const ofLine of found) for (const quote of ofLine.splice(1)) quotes.push(quote)
  }
  for (const { found } of suspects) for (const quote of found) quotes.push(quote)
  for (const value of checkout.values) for (const quote of quotesOfValue(value, output)) quotes.push(quote)
  const shared = sharedWith(checkout.visible, quotes, output)

  // Of a file that is known to be quoted, short lines count too, and so do lines that a formatter split or joined.
  const quoted = suspects.filter(({ isNamed, found }) => isNamed || found.some(({ bare }) => !shared.has(bare)))
  const parts = quoted.length > 0 ? partsOf(quoted.map(({ file }) => file.bytes.toString()).join('\0'), output) : []
  for (const bare of sharedWith(checkout.visible, parts, output)) shared.add(bare)
  return withMasks(
    output,
    [...quotes, ...parts].filter(({ bare }) => !shared.has(bare)),
  )
}

/** Tells whether a text names a file: by its name alone, or with the folder that it is in. */
function namesIn(text: string): (path: string) => boolean {
  const ending = (path: string, parts: number): string => path.split('/').slice(-parts).join('/')
  const words = text.replaceAll('\\', '/').split(NOT_IN_PATH)
  const names = new Set(words.map(word => ending(word, 1)))
  const endings = new Set(words.map(word => ending(word.replace(/^\.\//, ''), 2)))
  return path => {
    const name = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf(' ')) + 1)
    if (!names.has(name)) return false
    return !path.includes('/') || endings.has(name) || endings.has(ending(path.split(NOT_IN_PATH).at(-1)!, 2))
  }
}

function undress(_: string, code?: string, entity?: string): string {
  return code ? String.fromCharCode(parseInt(code, 16)).replace(/[\s"'`,;]/, '') : (ENTITIES[entity ?? ''] ?? '')
}

function bareOf(text: string): string {
  return text.replace(DRESSING, undress)
}

/** The output in bare form, and the way from a stretch of that back to the output. */
function indexOutput(output: string): { index: TextIndex; stretch(start: number, end: number): Quote } {
  const [starts, ends] = [new Int32Array(output.length), new Int32Array(output.length)]
  let [read, written] = [0, 0]
  const keep = (upTo: number): void => {
    for (; read < upTo; written++) [starts[written], ends[written]] = [read, ++read]
  }
  const bare = output.replace(DRESSING, (found: string, code: string, entity: string, at: number) => {
    keep(at)
    read += found.length
    const character = undress(found, code, entity)
    if (character) [starts[written], ends[written++]] = [at, read]
    return character
  })
  keep(output.length)
  const stretch = (start: number, end: number): Quote => ({
    start: starts[start]!,
    end: ends[end - 1]!,
    bare: bare.slice(start, end),
  })
  return { index: new TextIndex(bare), stretch }
}

/** The lines that the output may have. The others are ruled out without being copied, which keeps thousands of files cheap. */
function suspectLines(bytes: Buffer, index: TextIndex): string[] {
  const lines: string[] = []
  for (let start = 0, end; start < bytes.length; start = end + 1) {
    end = bytes.indexOf(NEWLINE, start)
    if (end < 0) end = bytes.length
    if (mayBeQuoted(bytes, start, end, index)) lines.push(bytes.toString('utf8', start, end))
  }
  return lines
}

/** False if the output lacks the start of the line, or has neither all of it nor a `PIECE` of it. */
function mayBeQuoted(bytes: Buffer, start: number, end: number, index: TextIndex): boolean {
  const needsStart = end - start <= VERY_LONG
  let hash = 0
  let length = 0
  // How many of the last characters may stand together in the output.
  let matched = GRAM - 1
  for (let at = start; at < end; at++) {
    const code = bytes[at]!
    // Escapes and other alphabets are left to the full search.
    if (code === BACKSLASH || code === AMPERSAND || code >= DROPPED.length)
      return !needsStart || length >= GRAM || index.has(bareOf(bytes.toString('utf8', start, end)).slice(0, GRAM))
    if (DROPPED[code]) continue
    hash = roll(hash, code)
    if (++length < GRAM) continue
    matched = index.mayHold(hash) ? matched + 1 : GRAM - 1
    if (matched >= PIECE) return true
    if (matched < GRAM && ((needsStart && length === GRAM) || end - at < PIECE - GRAM)) return false
  }
  return length >= GRAM && matched === length
}

/** Where the output has the line, or a long piece of it. */
function placesOfLine(line: string, index: TextIndex): [start: number, end: number][] {
  const bare = bareOf(line)
  if (bare.length < GRAM) return []
  const places: [number, number][] = []
  const size = Math.min(PIECE, bare.length)
  let covered = 0
  for (let step = 0; step < bare.length; step += size) {
    const from = Math.min(step, bare.length - size)
    if (from + size <= covered) continue
    for (const at of index.placesOf(bare.slice(from, from + size))) {
      let [before, after] = [0, size]
      while (before < from && bare[from - before - 1] === index.text[at - before - 1]) before++
      while (from + after < bare.length && bare[from + after] === index.text[at + after]) after++
      covered = Math.max(covered, from + after)
      places.push([at - before, at + after])
    }
  }
  return places.length > 0 && bare.length < PIECE && ORDINARY.test(line) ? [] : places
}

/** A short line is not quoted where it only happens to be part of longer words. */
function standsAlone({ start, end, bare }: Quote, output: string): boolean {
  const startsInWord = /\w\w$/.test(output.slice(Math.max(0, start - 2), start + 1).replace(/^\\[nrt]/, ''))
  return bare.length >= 20 || !(startsInWord || /^\w\w/.test(output.slice(end - 1, end + 1)))
}

function quotesOfValue(value: string, output: string): Quote[] {
  const quotes: Quote[] = []
  const bare = bareOf(value)
  for (let start = output.indexOf(value); start >= 0; start = output.indexOf(value, start + value.length)) {
    quotes.push({ start, end: start + value.length, bare })
  }
  return quotes.filter(quote => bare.length >= GRAM && standsAlone(quote, output))
}

/** The lines of the output that are a part of this text, or one of its lines with a small correction. */
function partsOf(text: string, output: string): Quote[] {
  const lines = new TextIndex(bareOf(text))
  const joined = new TextIndex(lines.text.replaceAll('\n', ''))
  return [...output.matchAll(OUTPUT_LINE)].flatMap(({ 0: whole, 1: line = '', index: at }) => {
    const [bare, end] = [bareOf(line), at + whole.length]
    const isPart = bare.length >= GRAM && (joined.has(bare) || resemblesLine(bare, lines)) && !ORDINARY.test(line)
    return isPart ? [{ start: end - line.trimStart().length, end, bare }] : []
  })
}

/** Whether most of the text is in one line of about its length, as when a linter shows how to mend that line. */
function resemblesLine(bare: string, lines: TextIndex): boolean {
  for (let from = 0; bare.length <= VERY_LONG && from + 2 * GRAM <= bare.length; from += GRAM / 2) {
    const [at] = lines.placesOf(bare.slice(from, from + 2 * GRAM))
    if (at === undefined) continue
    const near = (start: number, end: number): string[] => lines.text.slice(Math.max(0, start), end).split('\n')
    const line = near(at - 2 * bare.length, at).at(-1)! + near(at, at + 2 * bare.length)[0]!
    const covered = new Uint8Array(bare.length)
    for (let next = 0; next + 4 <= bare.length; next++) {
      if (line.includes(bare.slice(next, next + 4))) covered.fill(1, next, next + 4)
    }
    if (covered.filter(Boolean).length >= 0.75 * Math.max(bare.length, line.length)) return true
  }
  return false
}

/** The bare texts of those quotes that one of the texts has too. */
function sharedWith(texts: () => Iterable<string>, quotes: readonly Quote[], output: string): Set<string> {
  const longestWord = ({ start, end }: Quote): string =>
    output
      .slice(start, end)
      .split(/\\u\w{4}|\\[nrt]|&\w+;|\W/)
      .reduce((a, b) => (b.length > a.length ? b : a))
  const open = new Map(quotes.map(quote => [quote.bare, longestWord(quote)]))
  const shared = new Set<string>()
  for (const text of open.size > 0 ? texts() : []) {
    // Most files lack even a word of the few lines in question, which is much quicker to see.
    if (open.size <= 100 && ![...open.values()].some(word => text.includes(word))) continue
    const bare = bareOf(text)
    const index = open.size > 100 ? new TextIndex(bare) : undefined
    for (const quote of open.keys()) {
      if (!(index?.has(quote) ?? bare.includes(quote))) continue
      open.delete(quote)
      shared.add(quote)
    }
    if (open.size === 0) break
  }
  return shared
}

function withMasks(output: string, quotes: Quote[]): string {
  let [masked, done] = ['', -1]
  for (const { start, end } of quotes.sort((a, b) => a.start - b.start)) {
    if (start > done) masked += output.slice(Math.max(0, done), start) + HIDDEN_TEXT
    done = Math.max(done, end)
  }
  return masked + output.slice(Math.max(0, done))
}
