import { messageOf } from '../core/errors.js'
import type { Notify } from '../core/ports.js'
import type { RequestForge, Thread, WorkRequest } from '../core/requests.js'
import { sections } from '../core/text.js'
import { changeBlocks, droppedBlock, findingsBlock } from '../report/changes.js'
import { details, fenced } from '../report/escape.js'
import { brief, fit, link } from '../report/markdown.js'
import { validationBlock } from '../report/validation.js'
import { hasReply, replyTo, type Ending } from './threads.js'

const COMMENT_LIMIT = 60_000
const HEARD = /^\*\*The appeal was (?:granted|denied)/

export interface Answering {
  request: WorkRequest
  forge: RequestForge
  /** Those that the goal held. */
  threads: readonly Thread[]
  runUrl: string | undefined
  notify: Notify
}

/** Replies in each thread, and tells the asker how the run ended. A failure is a warning, since the work stands. */
export async function answer({ request, forge, threads, runUrl, notify }: Answering, ending: Ending): Promise<void> {
  const warn = (what: string) => (error: unknown) =>
    notify({ type: 'warning', message: `${what}: ${messageOf(error)}` })
  // After an error, nothing is known of any one thread.
  for (const thread of ending.status === 'error' ? [] : threads) {
    if (hasReply(thread, request.key)) continue
    await forge.reply(thread, replyTo(thread, threads, ending, request.key)).catch(warn('A thread was not answered'))
  }
  const footer = runUrl ? `<sub>${link('Workflow run', runUrl)}</sub>` : ''
  const marker = `<!-- reflectdiff:answer v1 ${request.key} -->`
  // A rerun of an appeal's job finds it used up, and must not contradict the first answer.
  const earlier = ending.gate?.unheard ? await forge.comments().catch(() => []) : []
  if (earlier.some(({ body }) => body.includes(marker) && HEARD.test(body))) return
  await forge.comment(sections(answerText(request, ending), footer, marker)).catch(warn('The request was not answered'))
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

  if (status === 'changed' && !issue.isPull) {
    return `**${pullRequestOperation === 'created' ? 'Opened' : 'Updated'} ${pull}.** ${reason}`
  }
  if (status === 'changed') {
    const commit = pullRequestUrl ? link(headSha!.slice(0, 7), `${pullRequestUrl}/commits/${headSha}`) : headSha
    const blocks = [`**Pushed ${commit}.** ${reason}`, findingsBlock(changes), ...changeBlocks(changes)]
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
      status === 'validation-failed' && validation
        ? validationBlock({ last: validation, failed: [], base: ending.baseValidation })
        : '',
    ],
    COMMENT_LIMIT,
  )
}
