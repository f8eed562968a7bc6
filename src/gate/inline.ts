import type { InlineComment } from './record.js'
import { sections } from '../core/text.js'
import type { Suggestion } from '../core/verdict.js'
import type { FileDiff, Hunk } from '../patch/index.js'
import { fenced, paragraph } from '../report/escape.js'
import { brief } from '../report/markdown.js'

const MARKER = /^<!-- reflectdiff:suggestion v1 ([\w-]+) -->/

export function fingerprintIn(body: string): string | undefined {
  return MARKER.exec(body)?.[1]
}

/**
 * A suggestion as a comment that can be committed. GitHub takes one only if its lines are all in one hunk of the pull
 * request's diff, and committing it replaces exactly those lines.
 */
export function inlineComment(
  { suggestion, diffs, fingerprint }: { suggestion: Suggestion; diffs: readonly FileDiff[]; fingerprint: string },
  hunksOf: (path: string) => readonly Hunk[],
): InlineComment | undefined {
  const [diff] = diffs
  if (!diff?.before || !diff.after || diffs.length > 1 || diff.before.encoding !== 'utf8') return undefined
  const before = linesOf(diff.before.text)
  const after = linesOf(diff.after.text)
  const inDiff = (start: number, end: number): boolean =>
    hunksOf(diff.path).some(({ newStart, newLines }) => start + 1 >= newStart && end < newStart + newLines)

  let start = 0
  let tail = 0
  const most = Math.min(before.length, after.length)
  while (start < most && before[start] === after[start]) start++
  while (start + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++
  if (start + tail === before.length) {
    // An insertion needs a line to hang on. An edit of line endings alone has nothing to show.
    if (before.length === after.length) return undefined
    if (start > 0 && inDiff(start - 1, start)) start--
    else if (tail > 0) tail--
    else return undefined
  }
  const end = before.length - tail
  if (!inDiff(start, end)) return undefined

  const replacement = after.slice(start, after.length - tail).map(line => `${line}\n`)
  const text = replacement.join('')
  const block = text === '' ? '```suggestion\n```' : fenced(text, 'suggestion')
  // What had to be altered to be safe in a comment must not be offered for committing.
  if (!block.includes(text) || text.includes('\ufeff')) return undefined
  const { summary, category, why, score } = suggestion
  const body = sections(
    `<!-- reflectdiff:suggestion v1 ${fingerprint} -->`,
    `**${brief(summary, 200)}** (${brief(category, 40)}, ${score}/10)`,
    paragraph(why),
    block,
  )
  return { path: diff.path, startLine: start + 1, line: end, body }
}

function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/)
}
