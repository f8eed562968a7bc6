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
export function endOfBlock(lines: readonly string[], start: number, limit: number): number {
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
