// Hashes of the lines that an appeal was about, by which they are recognised after a later push.
import { groupBy } from '../core/text.js'
import type { Hunk } from '../patch/index.js'
import type { KeyedPart, Part } from './parts.js'
import type { Digest } from './record.js'

/**
 * This is limited because the gate's record has to fit in a comment. A line beyond these is judged without the appeal,
 * after a push.
 */
const MOST_LINES = 150
const COMMENT = /^(?:\/\/|#(?![\w![])|\/\*(?:(?!\*\/).)*(?:\*\/)?$|\*(?:\s|\/?$)|-- |<!--|;)/

/**
 * For each file of a part, a hash of what the part does to it. Blank lines, comments, spacing, the lines around a change,
 * the file's name and the part's other files make no difference.
 */
export function substanceOf({ diffs, notes }: Part, digest: Digest): Map<string, string> {
  const substance = diffs.map(({ path, hunks }): [string, string] => {
    const counts = new Map<string, number>()
    for (const line of hunks.flatMap(({ lines }) => lines).filter(isChange)) {
      if (COMMENT.test(line.slice(1).trim())) continue
      const code = line.slice(1).replace(/\s(?:\/\/|#) .*|\s/g, '')
      if (code) counts.set(code, (counts.get(code) ?? 0) + (line[0] === '+' ? 1 : -1))
    }
    const changes = [...counts].filter(([, count]) => count !== 0).sort(([a], [b]) => (a < b ? -1 : 1))
    return [
      path,
      digest(JSON.stringify(changes.length > 0 ? changes : [path, notes.filter(note => note.startsWith(path))])),
    ]
  })
  return new Map(substance)
}

/** A hash of each changed line of the parts, and of each note on them. */
export function linesOf(parts: readonly Part[], digest: Digest): string[] {
  const lines = parts.flatMap(part => [
    ...part.diffs.flatMap(({ path, hunks }) =>
      hunks.flatMap(({ lines }) => lines.filter(isChange).map(line => markOf(digest, path, line))),
    ),
    ...[...part.notes, ...part.findings.map(({ detail }) => detail)].map(note =>
      markOf(digest, versionOf(part, note), note),
    ),
  ])
  return lines.slice(0, MOST_LINES)
}

/**
 * The part as it would be if the lines that an appeal covered had been merged already, which leaves what was pushed
 * since. Nothing if the part has none of those lines.
 */
export function withoutLines(part: KeyedPart, covered: readonly string[], digest: Digest): KeyedPart | undefined {
  const left = groupBy(covered, mark => mark)
  let found = false
  const take = (place: string, line: string): boolean => {
    const taken = left.get(markOf(digest, place, line))?.pop() !== undefined
    found ||= taken
    return taken
  }
  const merged = (path: string, hunk: Hunk): Hunk[] => {
    const lines = hunk.lines.flatMap(line =>
      isChange(line) && take(path, line) ? (line[0] === '+' ? ` ${line.slice(1)}` : []) : line,
    )
    return lines.some(isChange) ? [{ ...hunk, lines, oldLines: lines.filter(line => /^[ -]/.test(line)).length }] : []
  }
  const notes = part.notes.filter(note => !take(versionOf(part, note), note))
  const findings = part.findings.filter(({ detail }) => !take(versionOf(part, detail), detail))
  const diffs = part.diffs
    .map(diff => ({ ...diff, hunks: diff.hunks.flatMap(hunk => merged(diff.path, hunk)) }))
    .filter(({ path, hunks }) => hunks.length > 0 || notes.some(note => note.startsWith(path)))
  return found ? { ...part, diffs, notes, findings } : undefined
}

/** A note on a file that the judge cannot see covers that very version of it. */
function versionOf({ unseen }: Part, note: string): string {
  return Object.entries(unseen).find(([path]) => note.startsWith(path))?.[1] ?? ''
}

function markOf(digest: Digest, place: string, line: string): string {
  return digest(`${place}\n${line}`).slice(0, 7)
}

function isChange(line: string): boolean {
  return /^[+-]/.test(line)
}
