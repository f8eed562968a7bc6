import { messageOf } from '../core/errors.js'
import type { ReportParts } from '../core/report.js'
import { sections } from '../core/text.js'
import type { Api } from '../github/client.js'
import { writeComment, type Post } from '../github/posts.js'
import { replyIn, type Thread } from '../github/reviews.js'
import { runUrlOf } from '../http/hosts.js'
import { attemptBlock, changeBlocks, droppedBlock, shortcutsBlock } from '../report/changes.js'
import { details, fenced, paragraph } from '../report/escape.js'
import { brief, fit, link } from '../report/markdown.js'
import { validationBlock } from '../report/validation.js'
import { keyOf, type OpenRequest, type WorkRequest } from './recognize.js'
import { isTrusted } from './text.js'
import { asReply, hasReply, replyTo, type Ending } from './threads.js'

const COMMENT_LIMIT = 60_000
const ANSWER = /^<!-- reflectdiff:answer v\d+ (\w+) -->$/m

/** With the review threads that were sent to the writer, and notes on what was not. */
export type RequestResult = ReportParts & { threads?: readonly Thread[]; notes?: readonly string[] }

/** Our answers among the comments, each with the key of its request and its time. */
export async function answersIn(api: Api, comments: Post[]): Promise<{ key: string; at: number }[]> {
  const answers = []
  for (const post of comments) {
    const key = ANSWER.exec(post.body)?.[1]
    if (key && (await isTrusted(api, post))) answers.push({ key, at: post.createdAt ?? 0 })
  }
  return answers
}

/** Marks an answer that does not finish its request, such as an error's, so that running the job again still works. */
export function unfinishedKey(key: string): string {
  return keyOf([key, 'unfinished'])
}

/** Replies in each thread, and tells each asker how the run ended. A failure is a warning, since the work stands. */
export async function answer(
  { request, api, env, notify }: OpenRequest,
  { threads = [], notes = [], ...ending }: RequestResult,
  finished: boolean,
): Promise<void> {
  const warn = (what: string) => (error: unknown) =>
    notify({ type: 'warning', message: `${what}: ${messageOf(error)}` })
  const { earlier = [], words } = request
  const text = answerText(request, ending)
  // The answer to a question says nothing of the threads in which it was not asked.
  const mayBeQuestion = ending.status === 'no-change' && !!words
  const askedIn = [...earlier, request].map(({ activity }) => activity?.thread)
  for (const thread of finished ? threads : []) {
    if (hasReply(thread, request.key) || (mayBeQuestion && !askedIn.includes(thread.id))) continue
    const reply = mayBeQuestion ? asReply(text, request.key) : replyTo(thread, threads, ending, request.key)
    await replyIn(api, request.issue.number, thread, reply).catch(warn('A thread was not answered'))
  }

  async function post({ key }: WorkRequest, ...parts: string[]): Promise<void> {
    const marker = `<!-- reflectdiff:answer v1 ${finished ? key : unfinishedKey(key)} -->`
    const runUrl = runUrlOf(env)
    const footer = runUrl && `<sub>${link('Workflow run', runUrl)}</sub>`
    await writeComment(api, request.issue.number, sections(...parts, footer, marker)).catch(
      warn('The request was not answered'),
    )
  }
  const quote = (each: WorkRequest): string => each.words && `> ${brief(each.words, 200)}`
  for (const each of earlier) {
    await post(each, quote(each), '**This request was taken together with a later one.** The outcome is below.')
  }
  const lacking = notes.map(note => `⚠️ ${brief(note, 600)}`)
  await post(request, request.refusal ? quote(request) : '', text, ...lacking)
}

function answerText({ issue, isAppeal }: WorkRequest, ending: Ending): string {
  const { status, headSha, pullRequestNumber, pullRequestUrl, pullRequestOperation } = ending
  const { changes = [], dropped = [], validation } = ending
  const reason = brief(ending.reason, 1000)
  const name = `pull request ${pullRequestNumber}`
  const pull = pullRequestUrl ? link(name, pullRequestUrl) : name
  if (isAppeal) {
    const { appeal, unheard, parts } = ending.gate ?? {}
    if (!appeal || unheard || status === 'error')
      return `**The appeal was not heard${status === 'skipped' ? ' here' : ''}.** ${unheard ? `${unheard} ` : ''}${reason}`
    return sections(
      `**The appeal was ${appeal.outcome}.** ${reason}`,
      status === 'blocked' && brief(parts?.[0]?.reason ?? '', 500),
    )
  }

  if (status === 'no-change') return sections(paragraph(ending.reason), '_No file was changed._')
  if (status === 'changed' && !issue.isPull) {
    return `**${pullRequestOperation === 'created' ? 'Opened' : 'Updated'} ${pull}.** ${reason}`
  }
  if (status === 'changed') {
    const commit = pullRequestUrl ? link(headSha!.slice(0, 7), `${pullRequestUrl}/commits/${headSha}`) : headSha
    const blocks = [`**Pushed ${commit}.** ${reason}`, shortcutsBlock(changes), ...changeBlocks(changes)]
    return fit([...blocks, droppedBlock(dropped)], COMMENT_LIMIT)
  }
  const lead = status === 'error' && headSha ? `Pushed ${headSha}, but did not finish` : 'Nothing was pushed'
  // Changes that passed are kept here, since the job's files go with its runner.
  const unpushed = headSha ? [] : changes.map(({ summary, diff }) => details(brief(summary, 200), fenced(diff, 'diff')))
  return fit(
    [
      `**${lead}.** ${reason}${pullRequestNumber && !issue.isPull ? ` See ${pull}.` : ''}`,
      unpushed.length > 0 ? 'These changes had passed:' : '',
      ...unpushed,
      droppedBlock(dropped, { open: true }),
      attemptBlock({ attempt: ending.attempt ?? null, attemptPath: ending.attemptPath ?? null }),
      status === 'validation-failed' && validation
        ? validationBlock({ last: validation, failed: [], base: ending.baseValidation })
        : '',
    ],
    COMMENT_LIMIT,
  )
}
