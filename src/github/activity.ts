import { z } from 'zod'
import { UserError } from '../core/errors.js'
import { toAccount, toIssue, toPost, type Issue, type Post } from './posts.js'

/**
 * A comment, a review or the setting of a label, with the text as it was at that moment. Any of these can be a request.
 */
export interface Activity extends Post {
  kind: 'comment' | 'review' | 'review-comment' | 'label'
  /** For a review comment, the id of its thread. */
  thread?: number
  /** For a review or a review comment, the pull request's head at that moment. */
  head?: string
  issue: Issue
}

/** The events that can carry a request, each with the one action that does. An edit is no request. */
const REQUEST_EVENTS: Record<string, { action: string; kind: Activity['kind'] }> = {
  issue_comment: { action: 'created', kind: 'comment' },
  issues: { action: 'labeled', kind: 'label' },
  pull_request_review: { action: 'submitted', kind: 'review' },
  pull_request_review_comment: { action: 'created', kind: 'review-comment' },
}

export function canCarryRequest(eventName = ''): boolean {
  return Object.hasOwn(REQUEST_EVENTS, eventName)
}

const text = z.string().nullish()
const account = z.object({ login: z.string(), type: z.string().optional() }).nullish()
const post = z.object({ body: text, user: account, created_at: text, updated_at: text, submitted_at: text })
const remark = post.extend({ id: z.number().optional(), in_reply_to_id: z.number().nullish() }).nullish()
const issue = post.extend({ number: z.number(), title: z.string().optional(), pull_request: z.unknown().optional() })

const eventShape = z.object({
  action: z.string().optional(),
  sender: account,
  label: z.object({ name: z.string() }).nullish(),
  issue: issue.nullish(),
  pull_request: issue.extend({ head: z.object({ sha: text }).nullish() }).nullish(),
  comment: remark,
  review: remark,
})

/** The new comment, review or label that an event reports. A label's name is its `body`. */
export function activityIn(eventName: string, payload: unknown): Activity | undefined {
  const { data: event, error } = eventShape.safeParse(payload)
  if (error) {
    const fields = error.issues.map(({ path }) => path.join('.')).join(', ')
    throw new UserError(`The workflow's event lacks a valid ${fields || 'body'}. Check GITHUB_EVENT_PATH.`)
  }
  const { action, kind } = REQUEST_EVENTS[eventName]!
  const subject = event.issue ?? (event.pull_request && { ...event.pull_request, pull_request: true })
  if (event.action !== action || !subject) return undefined
  const issue = toIssue(subject)
  if (kind === 'label') {
    return { kind, issue, author: toAccount(event.sender), body: event.label?.name ?? '', changedAt: issue.changedAt }
  }
  const written = kind === 'review' ? event.review : event.comment
  if (!written) return undefined
  const thread = kind === 'review-comment' ? (written.in_reply_to_id ?? written.id) : undefined
  return { ...toPost(written), kind, issue, thread, head: event.pull_request?.head?.sha ?? undefined }
}
