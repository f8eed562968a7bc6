import { messageOf } from '../core/errors.js'
import { sections } from '../core/text.js'
import type { Suggestion } from '../core/verdict.js'
import { answered, unless } from '../github/errors.js'
import { inlineCommentsOn, postSuggestions, type InlineComment } from '../github/reviews.js'
import type { FileDiff, Hunk } from '../patch/index.js'
import { fenced, paragraph } from '../report/escape.js'
import { brief } from '../report/markdown.js'
import type { GatedPull } from './gating.js'
import type { KeyedPart } from './parts.js'
import type { GateRecord } from './record.js'
import type { Suggested } from './suggest.js'

const MARKER = /^<!-- reflectdiff:suggestion v1 ([\w-]+) -->/

/** Posts the suggestions that lie within the diff and were never posted. The comment has them all either way. */
export async function postInline(
  { api, target, seal, notify }: GatedPull,
  { suggestions, record }: Suggested,
  parts: readonly KeyedPart[],
): Promise<GateRecord> {
  const hunksOf = (path: string): Hunk[] =>
    parts.flatMap(({ diffs }) => diffs.filter(diff => diff.path === path).flatMap(diff => diff.hunks))
  const anchored = suggestions.flatMap(placed => {
    if (record.posted.includes(placed.fingerprint)) return []
    const comment = inlineComment(placed, hunksOf)
    return comment ? [{ comment, fingerprint: placed.fingerprint }] : []
  })
  if (anchored.length === 0) return record
  const posted = [...record.posted]
  try {
    const existing = await inlineCommentsOn(api, target.number)
    if (!existing && !seal) return record
    const known = new Set(existing?.map(({ body }) => MARKER.exec(body)?.[1]))
    const fresh = anchored.filter(({ fingerprint }) => !known.has(fingerprint))
    if (fresh.length === 0) return record
    const post = async (group: typeof fresh): Promise<void> => {
      try {
        await postSuggestions(
          api,
          target,
          group.map(({ comment }) => comment),
        )
        posted.push(...group.map(({ fingerprint }) => fingerprint))
      } catch (error) {
        if (!answered(error, 422)) throw error
        // GitHub refuses a whole review when one of its comments is on a line that it does not accept.
        const { path, line } = group[0]!.comment
        if (group.length > 1) for (const one of group) await post([one])
        else notify({ type: 'warning', message: `GitHub refused the inline suggestion at ${path}:${line}.` })
      }
    }
    await unless([403], post(fresh))
  } catch (error) {
    notify({ type: 'warning', message: `The inline suggestions were not posted: ${messageOf(error)}` })
  }
  return { ...record, posted }
}

/**
 * A suggestion as a comment that can be committed. GitHub takes one only if its lines are all in one hunk of the pull
 * request's diff, and committing it replaces exactly those lines.
 */
function inlineComment(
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
