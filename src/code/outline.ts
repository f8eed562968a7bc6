import { enclosing, endOfBlock } from './blocks.js'
import { declaredIn, definitionsIn, mentions } from './definitions.js'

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
