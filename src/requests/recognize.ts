import { createHash } from 'node:crypto'
import type { Api } from '../github/client.js'
import type { Gesture } from '../github/gesture.js'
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
  gesture?: Gesture
  /** The same when one event is run again, and different for each new one. */
  key: string
  /** On a request for work, the earlier ones that were still waiting. `words` holds theirs too. */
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
export function requestBy(gesture: Gesture, trigger: string): WorkRequest | undefined {
  const { kind, body, author, issue } = gesture
  if (author.bot || !author.login || isOurs(gesture)) return undefined
  const said = kind === 'label' ? labelWords(trigger, body) : afterWord(trigger, visible(body))
  if (said === undefined) return undefined
  const reason = appealIn(said)
  const key = keyOf([kind, gesture.id, gesture.changedAt, said])
  return { issue, author: author.login, words: reason ?? said, isAppeal: reason !== undefined, gesture, key }
}

/** The request that the `issue` input makes. `run` tells one workflow run from another. */
export function requestFor(issue: Issue, author: string, goal = '', run = ''): WorkRequest {
  const reason = issue.isPull ? appealIn(goal) : undefined
  return { issue, author, words: reason ?? goal, isAppeal: reason !== undefined, key: keyOf([run, goal]) }
}

/** Whether a workflow's condition would start a job for it, which may then have taken a request's place in the queue. */
export function mentions({ kind, body }: Gesture, trigger: string): boolean {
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
  return createHash('sha256').update(JSON.stringify(facts)).digest('hex').slice(0, 16)
}
