import { messageOf } from '../core/errors.js'
import { emptyRecord, type GateForge, type GateRecord, type PullComment } from './record.js'
import type { Notify } from '../core/ports.js'
import { mapStrings } from '../core/text.js'
import type { GateVerdict } from '../core/verdict.js'
import type { Hunk } from '../patch/index.js'
import { fingerprintIn, inlineComment } from './inline.js'
import { COMMENT_MARKER, sealedRecordIn, type Seal } from './seal.js'
import { renderComment } from '../report/verdict.js'
import type { KeyedPart } from './parts.js'
import type { PlacedSuggestion } from './suggest.js'

/** The pull request's comments, and what the gate needs to write there. */
export interface Thread {
  forge: GateForge
  /** Nothing without an `api-key`: a record that anyone could forge is not kept. */
  seal: Seal | undefined
  notify: Notify
  redact(text: string): string
}

export interface Stored {
  comment?: PullComment
  record: GateRecord
}

const COMMENT_LIMIT = 65_000
const RECORD_LIMIT = 45_000

/** Our one comment, and its record. Anyone can write our marker, so the author counts as well. */
export async function loadComment({ forge, seal, notify }: Thread): Promise<Stored> {
  const marked = (await forge.comments()).filter(({ body }) => body.startsWith(COMMENT_MARKER))
  const viewer = marked.some(({ bot }) => !bot) ? await forge.viewer() : undefined
  const opened = marked.map(comment => ({ comment, record: seal?.open(comment.body) }))
  const ours = opened.filter(({ comment }) => comment.bot || comment.author === viewer)
  // Some forges neither mark a bot nor say whose token it is. Then only the record can vouch for a comment.
  const vouched = viewer === undefined ? opened.find(({ record }) => record) : undefined
  const found = ours.find(({ record }) => record) ?? ours[0] ?? vouched
  if (found && !found.record && seal) {
    const message = "The record in the gate's comment was edited or made with another `api-key`, so it is ignored."
    notify({ type: 'warning', message })
  }
  return { comment: found?.comment, record: found?.record ?? emptyRecord() }
}

export async function saveComment(
  { forge, seal, notify, redact }: Thread,
  { comment, record }: Stored,
  verdict: GateVerdict,
  parts: readonly KeyedPart[],
): Promise<void> {
  const warn = (message: string): void => notify({ type: 'warning', message })
  // A run without the key, such as Dependabot's, must not wipe what a run with it stored.
  const untouched = { text: sealedRecordIn(comment?.body ?? ''), complete: true }
  const { text, complete } = seal?.close(record, new Set(parts.map(({ key }) => key)), RECORD_LIMIT) ?? untouched
  if (!complete) warn('The comment has no room for every score, so the highest will be judged again on the next run.')
  // Before escaping, which could disguise a secret.
  const shown = renderComment(mapStrings(verdict, redact), COMMENT_LIMIT - text.length)
  const body = `${COMMENT_MARKER}\n${shown}\n\n${text}`.trimEnd()
  if (body === comment?.body) return
  const consequence = 'so a rerun will ask the model again'
  try {
    if (await forge.writeComment(comment?.id, body)) return
    warn(`The token may not comment, ${consequence}. Add \`pull-requests: write\` to the workflow's \`permissions\`.`)
  } catch (error) {
    warn(`The comment was not saved, ${consequence}: ${messageOf(error)}`)
  }
}

/** Posts the suggestions that lie within the diff and were never posted. The comment has them all either way. */
export async function postInline(
  { forge, seal, notify, redact }: Thread,
  record: GateRecord,
  suggestions: readonly PlacedSuggestion[],
  parts: readonly KeyedPart[],
): Promise<void> {
  const hunksOf = (path: string): Hunk[] =>
    parts.flatMap(({ diffs }) => diffs.filter(diff => diff.path === path).flatMap(diff => diff.hunks))
  const candidates = suggestions.flatMap(placed => {
    const text = JSON.stringify(placed.suggestion)
    if (record.posted.includes(placed.fingerprint) || redact(text) !== text) return []
    const comment = inlineComment(placed, hunksOf)
    return comment ? [{ comment, fingerprint: placed.fingerprint }] : []
  })
  if (candidates.length === 0) return
  try {
    const existing = await forge.inlineComments()
    if (!existing && !seal) return
    const known = new Set(existing?.map(fingerprintIn))
    const fresh = candidates.filter(({ fingerprint }) => !known.has(fingerprint))
    if (fresh.length === 0) return
    const post = async (group: typeof fresh): Promise<void> => {
      const result = await forge.postInline(group.map(({ comment }) => comment))
      // One bad anchor fails a whole review.
      if (result === 'refused' && group.length > 1) for (const one of group) await post([one])
      else if (result === 'posted') record.posted.push(...group.map(({ fingerprint }) => fingerprint))
      else if (result === 'refused') {
        const { path, line } = group[0]!.comment
        notify({ type: 'warning', message: `GitHub refused the inline suggestion at ${path}:${line}.` })
      }
    }
    await post(fresh)
  } catch (error) {
    notify({ type: 'warning', message: `The inline suggestions were not posted: ${messageOf(error)}` })
  }
}
