import { sha256 } from '../core/text.js'
import type { Activity } from '../github/activity.js'
import type { Api } from '../github/client.js'
import type { Issue } from '../github/posts.js'
import type { Repository } from '../repo/repository.js'
import type { Session } from '../run/session.js'
import { afterWord, isOurs, visible } from './text.js'

/** A request by someone with write access. */
export interface WorkRequest {
  issue: Issue
  author: string
  /** Without the trigger, the word "appeal" and HTML comments. */
  words: string
  isAppeal: boolean
  /** Absent when the request came from the `issue` input. */
  activity?: Activity
  /** Identifies the request. It is the same when an event's job runs again, and differs for each new event. */
  key: string
  /** For a request that is no appeal, the earlier requests that were still waiting. `words` holds their words too. */
  earlier?: WorkRequest[]
  /** Why it gets an answer and no work. */
  refusal?: string
  /** The error that kept the conversation from being read. */
  failure?: string
  /** An earlier run has answered it. */
  answered?: boolean
}

/** A request that is being served. */
export interface OpenRequest extends Session {
  request: WorkRequest
  api: Api
  repository: Repository
}

/** The request that a comment, a review or a label makes. Whether its author has write access is still to be checked. */
export function requestBy(activity: Activity, trigger: string): WorkRequest | undefined {
  const { kind, body, author, issue } = activity
  if (author.bot || !author.login || isOurs(activity)) return undefined
  const said = kind === 'label' ? labelWords(trigger, body) : afterWord(trigger, visible(body))
  if (said === undefined) return undefined
  const reason = appealIn(said)
  const key = keyOf([kind, activity.id, activity.changedAt, said])
  return { issue, author: author.login, words: reason ?? said, isAppeal: reason !== undefined, activity, key }
}

/** The request that the `issue` input makes. `run` tells one workflow run from another. */
export function requestFor(issue: Issue, author: string, goal = '', run = ''): WorkRequest {
  const reason = issue.isPull ? appealIn(goal) : undefined
  return { issue, author, words: reason ?? goal, isAppeal: reason !== undefined, key: keyOf([run, goal]) }
}

/** Whether a workflow's condition would start a job for it, which may then have taken a request's place in the queue. */
export function mentions({ kind, body }: Activity, trigger: string): boolean {
  return kind === 'label'
    ? labelWords(trigger, body) === ''
    : visible(body).toLowerCase().startsWith(trigger.toLowerCase())
}

/** The reason, if the words are an appeal. */
function appealIn(words: string): string | undefined {
  return afterWord('appeal', words.replace(/^(?:(?:I|we|please) )?[*_`"“]*/i, ''))
}

function labelWords(trigger: string, label: string): '' | undefined {
  return label.toLowerCase() === trigger.replace(/^\//, '').toLowerCase() ? '' : undefined
}

export function keyOf(facts: unknown[]): string {
  return sha256(JSON.stringify(facts)).slice(0, 16)
}
