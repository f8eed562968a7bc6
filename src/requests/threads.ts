import type { Report } from '../core/report.js'
import type { Post, Thread } from '../core/requests.js'
import { sections } from '../core/text.js'
import type { ChangeRecord, DroppedChange } from '../core/types.js'
import { unquotePath } from '../patch/paths.js'
import { brief, bullets } from '../report/markdown.js'

/** How many lines from a thread an edit may be, and still be taken as its answer. */
const NEAR = 3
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
  const kept = commit ? changes.filter(change => isFor(thread, threads, change)) : []
  const lost = dropped.filter(change => isFor(thread, threads, change))
  const done = kept.length > 0 && lost.length === 0
  const summaries = kept.map(({ summary }) => brief(summary, 200))
  const text = sections(
    kept.length > 0 && sections(`${done ? 'Done' : 'Partly done'} in ${commit}:`, bullets(summaries, 5)),
    lost.length > 0 && sections('Not done. This was tried and dropped:', bullets(lost.map(whyDropped), 5)),
    kept.length + lost.length === 0 &&
      (commit ? `Not done: ${commit} has no change for this thread.` : `Not done. ${brief(reason, 500)}`),
  )
  return `${text}\n\n<!-- reflectdiff:reply v1 ${key} ${done ? 'done' : 'open'} -->`
}

function whyDropped({ summary, reason, scoreReason, stage }: DroppedChange): string {
  const unsaid = stage === 'score' && scoreReason && !reason.includes(scoreReason) ? ` ${scoreReason}` : ''
  return `${brief(summary, 200)}: ${brief(reason + unsaid, 600)}`
}

/** A change is for the threads that it names. If it names none, it is for those that its edits are nearest to. */
function isFor(thread: Thread, threads: readonly Thread[], change: ChangeRecord): boolean {
  const edits = editedLines(change.diff).filter(({ path }) => path === thread.path)
  const rivals = threads.filter(({ path }) => path === thread.path)
  const distance = ({ lines }: Thread, { first, last }: EditedLines): number =>
    lines ? Math.max(0, first - lines[1], lines[0] - last) : rivals.length === 1 ? NEAR : Infinity
  const isNearest = edits.some(edit => distance(thread, edit) <= Math.min(NEAR, ...rivals.map(r => distance(r, edit))))

  const mentions = `${change.summary}\n${change.why}`.match(/\bthreads? \d+(?:(?:,|,? and) \d+)*/gi) ?? []
  const numbers: string[] = mentions.join(' ').match(/\d+/g) ?? []
  const named = threads.filter(({ id }) => numbers.includes(String(id)))
  if (named.length === 0) return isNearest
  // The words were written for the whole change, and the hunk that review took out may have been this thread's.
  const lostHunk = change.verdicts.some(({ decision }) => decision === 'ignore')
  return named.includes(thread) && (isNearest || !lostHunk)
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
