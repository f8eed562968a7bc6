import { declaredIn, definitionsIn, mentions } from './definitions.js'

/** A line that goes on with the one above although it is not indented further: `{`, `) -> int:`, `where`. */
const GOES_ON = /^\s*(?:[{)\]]|where\b)/
/** Comments, preprocessor lines and labels stand at any depth, and open nothing. */
const OPENS_NOTHING = /^\s*(?:#|\/[/*]|\*[\s/])|^(?!(?:try|else|finally)\b)\w+:\s*$/
const LONGEST_OPENING = 12

const depthOf = (line = ''): number => (OPENS_NOTHING.test(line) ? -1 : line.search(/\S/))

/**
 * The openings of the blocks that a line is in, by indentation, innermost first. The line itself counts as one. Each
 * is the indexes of its lines, since a function's parameters or its brace may stand on lines of their own.
 */
export function enclosing(lines: readonly string[], from: number): number[][] {
  const found: number[][] = []
  let depth = Infinity
  for (let at = from; at >= 0 && depth > 0; at--) {
    const indent = depthOf(lines[at])
    if (indent < 0 || indent >= depth) continue
    depth = indent
    found.push(openingAt(lines, at))
  }
  return found
}

function openingAt(lines: readonly string[], at: number): number[] {
  const depth = depthOf(lines[at])
  let first = at
  const goesOn = (): boolean => GOES_ON.test(lines[first]!) || depthOf(lines[first]) > depth
  while (first > 0 && at - first < LONGEST_OPENING && goesOn()) first--
  // In C, the return type may have a line to itself.
  if (/^\w+\s*\(/.test(lines[first]!) && /^\w[\w *]*\s*$/.test(lines[first - 1] ?? '')) first--
  let last = at
  const count = (mark: string): number =>
    lines
      .slice(first, last + 1)
      .join('')
      .split(mark).length
  const isOpen = (): boolean => count('(') > count(')') && !/[{:]\s*$/.test(lines[last]!)
  while (last + 1 < lines.length && last - first < LONGEST_OPENING && isOpen()) last++
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset)
}

/** The index of the last line of the block that a line opens, looking at most `limit` lines ahead. */
function endOfBlock(lines: readonly string[], start: number, limit: number): number {
  const depth = depthOf(lines[start])
  let end = start
  for (let at = start + 1; at < Math.min(lines.length, start + limit); at++) {
    const indent = depthOf(lines[at])
    if (indent < 0) continue
    if (indent <= depth && !GOES_ON.test(lines[at]!)) return /^\s*(?:\}|end\b)/.test(lines[at]!) ? at : end
    end = at
  }
  return end
}

/** A comment, a decorator or an attribute, which belongs to the definition below it. */
const LEADS_IN = /^\s*(?:\/\/|\/?\*|#|@)/

/** What a file defines, as `12 parse, 40 Reader`. */
export function outlineOf(lines: readonly string[]): string {
  return lines.flatMap((line, at) => (declaredIn(line) ? `${at + 1} ${declaredIn(line)}` : [])).join(', ')
}

/** The first and last line, from 1, of each definition of a name. `Reader.parse` is the `parse` that belongs to `Reader`. */
export function definitionsOf(qualified: string, lines: readonly string[]): [number, number][] {
  const [name = '', owner] = qualified
    .replace(/\(\)$/, '')
    .split(/\.|::|#/)
    .reverse()
  const mentioning = [...lines.keys()].filter(at => mentions(lines[at]!, name))
  const opensWithName = (line: string): boolean =>
    /^\s*(?:(?:public|private|protected|static|async|override)\s+)*$/.test(line.slice(0, line.indexOf(name))) &&
    /[({]\s*$/.test(line)
  // From the surest sign of a definition to the weakest.
  const signs = [
    (line: string) => declaredIn(line) === name,
    (line: string) => definitionsIn(line).some(found => found.name === name),
    opensWithName,
  ]
  const starts = signs.map(sign => mentioning.filter(at => sign(lines[at]!))).find(found => found.length > 0) ?? []
  const owned = starts.filter(
    at =>
      owner &&
      enclosing(lines, at)
        .flat()
        .some(above => mentions(lines[above]!, owner)),
  )
  return (owned.length > 0 ? owned : starts).map(start => {
    let first = start
    while (LEADS_IN.test(lines[first - 1] ?? '')) first--
    return [first + 1, endOfBlock(lines, start, Infinity) + 1]
  })
}
