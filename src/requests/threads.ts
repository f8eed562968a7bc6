import type { Report } from '../core/report.js'
import { sections } from '../core/text.js'
import type { ChangeRecord } from '../core/types.js'
import type { Post } from '../github/posts.js'
import type { Thread } from '../github/reviews.js'
import { unquotePath } from '../patch/index.js'
import { whyDropped } from '../report/changes.js'
import { brief, bullets } from '../report/markdown.js'

/** How many lines from a thread an edit may be, and still be mentioned there. */
const NEAR = 3
/** The distance of an insertion just before or after a thread's lines. Only this much or less counts as done. */
const TOUCHING = 0.5
const REPLY = /^<!-- reflectdiff:reply v\d+ (\w+) (done|open) -->$/m

export type Ending = Pick<Report, 'status' | 'reason'> & Partial<Report>

/** Whether this is our reply, saying that a revision has met the thread. */
export function wasDone({ body }: Post): boolean {
  return REPLY.exec(body)?.[2] === 'done'
}

export function hasReply({ posts }: Thread, key: string): boolean {
  return posts.some(({ body }) => REPLY.exec(body)?.[1] === key)
}

/** What was done for one of the threads, or why not. It claims only a change that was pushed. */
export function replyTo(thread: Thread, threads: readonly Thread[], ending: Ending, key: string): string {
  const { status, reason, headSha, changes = [], dropped = [] } = ending
  const commit = status === 'changed' ? headSha : undefined
  const pushed = commit ? changes : []
  const distances = new Map([...pushed, ...dropped].map(change => [change, distanceOf(change, thread, threads)]))
  const least = Math.max(TOUCHING, Math.min(NEAR, ...distances.values()))
  const kept = pushed.filter(change => distances.get(change)! <= least)
  const lost = dropped.filter(change => distances.get(change)! <= least)
  const done = kept.length > 0 && lost.length === 0 && least === TOUCHING

  let lead = `Done in ${commit}:`
  if (least > TOUCHING) lead = `${commit} changes this file elsewhere. Please check whether that is enough:`
  else if (!done) lead = `Partly done in ${commit}:`
  const summaries = kept.map(({ summary }) => brief(summary, 200))
  const text = sections(
    kept.length > 0 && sections(lead, bullets(summaries, 5)),
    lost.length > 0 &&
      sections(
        'Not done. This was tried and dropped:',
        bullets(
          lost.map(change => `${brief(change.summary, 200)}: ${brief(whyDropped(change), 600)}`),
          5,
        ),
      ),
    kept.length + lost.length === 0 &&
      (commit ? `Not done: ${commit} has no change for this thread.` : `Not done. ${brief(reason, 500)}`),
  )
  return asReply(text, key, done)
}

export function asReply(text: string, key: string, done = false): string {
  return `${text}\n\n<!-- reflectdiff:reply v1 ${key} ${done ? 'done' : 'open'} -->`
}

/** In lines. It is 0 for a change that names the thread, and infinite for one that belongs to another thread. */
function distanceOf(change: ChangeRecord, thread: Thread, threads: readonly Thread[]): number {
  const rivals = threads.filter(({ path }) => path === thread.path)
  const gap = ({ lines }: Thread, { first, last }: EditedLines): number =>
    lines ? Math.max(0, first - lines[1], lines[0] - last) : NEAR
  const own = editedLines(change.diff).filter(
    edit => edit.path === thread.path && rivals.every(rival => gap(thread, edit) <= gap(rival, edit)),
  )
  const byLines = Math.min(...own.map(edit => gap(thread, edit)))

  const mentions = `${change.summary}\n${change.why}`.match(/\bthreads? \d+(?:(?:,|,? and) \d+)*/gi) ?? []
  const numbers: string[] = mentions.join(' ').match(/\d+/g) ?? []
  const named = threads.filter(({ id }) => numbers.includes(String(id)))
  if (named.length === 0) return byLines
  if (!named.includes(thread)) return Infinity
  // The words were written for the whole change, and the hunk that review took out may have been this thread's.
  return change.verdicts.some(({ decision }) => decision === 'ignore') ? byLines : 0
}

/** Lines of the file before the change. An insertion lies between two lines, at a half. */
interface EditedLines {
  path: string
  first: number
  last: number
}

function editedLines(diff: string): EditedLines[] {
  return diff.split(/^(?=diff --git )/m).flatMap(file => {
    const path = unquotePath(/^--- (.*?)\t?$/m.exec(file)?.[1] ?? '').replace(/^a\//, '')
    return [...file.matchAll(/^@@ -(\d+).*\n((?:[ +\\-][^\n]*\n?)*)/gm)].flatMap(([, start, body = '']) => {
      const signs = body.split('\n').flatMap(line => (/^[ +-]/.test(line) ? line.charAt(0) : []))
      return [...signs.join('').matchAll(/[+-]+/g)].map(({ 0: run, index }) => {
        const first = Number(start) + signs.slice(0, index).filter(sign => sign !== '+').length
        const removed = run.replaceAll('+', '').length
        return removed > 0
          ? { path, first, last: first + removed - 1 }
          : { path, first: first - 0.5, last: first - 0.5 }
      })
    })
  })
}
