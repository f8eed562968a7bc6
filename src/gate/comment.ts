import { messageOf } from '../core/errors.js'
import type { Notify } from '../core/ports.js'
import type { GateVerdict } from '../core/verdict.js'
import { tokenOwner } from '../github/access.js'
import { answered, LOCKED } from '../github/errors.js'
import { getGated } from '../github/event.js'
import { commentsOn, writeComment, type Post } from '../github/posts.js'
import { renderComment } from '../report/verdict.js'
import { withAppealsOf } from './appeal.js'
import type { GatedPull } from './gating.js'
import type { KeyedPart } from './parts.js'
import { emptyRecord, type GateRecord } from './record.js'
import { COMMENT_MARKER, sealedRecordIn } from './seal.js'

export interface StoredComment {
  comment?: Post
  record: GateRecord
}

const COMMENT_LIMIT = 65_000
const RECORD_LIMIT = 45_000

/**
 * Finds the gate's one comment and its record. A merge group uses them only to save model calls, so it goes on if they
 * cannot be read.
 */
export async function loadComment(pull: GatedPull): Promise<StoredComment> {
  if (!pull.target.queued) return findComment(pull, pull.notify)
  const none = { record: emptyRecord() }
  return pull.target.number === 0 ? none : findComment(pull, pull.notify).catch(() => none)
}

/** Anyone can write our marker, so the author counts as well. */
async function findComment({ api, target, seal }: GatedPull, notify?: Notify): Promise<StoredComment> {
  const marked = (await commentsOn(api, target.number)).filter(({ body }) => body.startsWith(COMMENT_MARKER))
  const viewer = marked.some(({ author }) => !author.bot) ? await tokenOwner(api) : undefined
  const opened = marked.map(comment => ({ comment, record: seal?.open(comment.body) }))
  const ours = opened.filter(({ comment }) => comment.author.bot || comment.author.login === viewer)
  // Some servers neither mark a bot nor say whose token it is. Then a record that opens shows which comment is ours.
  const vouched = viewer === undefined ? opened.find(({ record }) => record) : undefined
  const found = ours.find(({ record }) => record) ?? ours[0] ?? vouched
  if (found && !found.record && seal) {
    const message = "The record in the gate's comment was edited or made with another `api-key`, so it is ignored."
    notify?.({ type: 'warning', message })
  }
  return { comment: found?.comment, record: found?.record ?? emptyRecord() }
}

/**
 * For a run whose head is no longer the newest. It leaves the comment to the newer run, and adds only its appeals.
 * Otherwise a push during a hearing would allow a second appeal.
 */
export async function saveAppeals(pull: GatedPull, heard: GateRecord): Promise<void> {
  try {
    const { comment, record } = await findComment(pull)
    const sealed = sealedRecordIn(comment?.body ?? '')
    if (!comment || !sealed || !pull.seal) return
    const { text } = pull.seal.close(withAppealsOf(heard, record), new Set(record.scores.keys()), RECORD_LIMIT)
    await writeComment(pull.api, pull.target.number, comment.body.replace(sealed, text), comment.id)
  } catch (error) {
    pull.notify({ type: 'warning', message: `The appeal was not saved in the gate's comment: ${messageOf(error)}` })
  }
}

export async function saveComment(
  pull: GatedPull,
  { comment, record: own }: StoredComment,
  verdict: GateVerdict,
  parts: readonly KeyedPart[],
): Promise<void> {
  const { api, target, seal, notify, settings } = pull
  // An appeal has a job of its own, which may have ended since this run read the comment.
  const latest = comment && seal && (await findComment(pull).catch(() => undefined))
  const record = latest ? withAppealsOf(latest.record, own) : own
  const warn = (message: string): void => notify({ type: 'warning', message })
  // A run without the key, such as Dependabot's, must not wipe what a run with it stored.
  const untouched = { text: sealedRecordIn(comment?.body ?? ''), complete: true }
  const { text, complete } = seal?.close(record, new Set(parts.map(({ key }) => key)), RECORD_LIMIT) ?? untouched
  if (!complete) warn('The comment has no room for every score, so the highest will be judged again on the next run.')
  const shown = renderComment(verdict, COMMENT_LIMIT - text.length, settings)
  const body = `${COMMENT_MARKER}\n${shown}\n\n${text}`.trimEnd()
  if (body === comment?.body) return
  await writeComment(api, target.number, body, comment?.id).catch(async (error: unknown) => {
    // GitHub's refusal does not always name the lock.
    const isLocked = answered(error, 403) && (await getGated(api, target.number).catch(() => undefined))?.isLocked
    warn(`The comment was not saved, so a rerun will ask the model again: ${isLocked ? LOCKED : messageOf(error)}`)
  })
}
