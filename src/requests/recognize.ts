import { createHash } from 'node:crypto'
import type { Gesture, Issue, WorkRequest } from '../core/requests.js'
import { afterWord, isOurs, visible } from './text.js'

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
