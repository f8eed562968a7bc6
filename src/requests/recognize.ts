import { createHash } from 'node:crypto'
import type { Gesture, Issue, WorkRequest } from '../core/requests.js'
import { sections } from '../core/text.js'
import { afterWord, isOurs, visible } from './text.js'

/** The request that a comment, a review or a label makes. Whether its author has write access is still to be checked. */
export function requestBy(gesture: Gesture, trigger: string, goal?: string): WorkRequest | undefined {
  const { kind, body, author, issue } = gesture
  if (author.bot || !author.login || isOurs(gesture)) return undefined
  const said = kind === 'label' ? labelWords(trigger, body) : afterWord(trigger, visible(body))
  if (said === undefined) return undefined
  const reason = afterWord('appeal', said)
  const key = keyOf([kind, gesture.id, gesture.changedAt, said])
  const words = reason ?? sections(said, goal)
  return { issue, author: author.login, words, isAppeal: reason !== undefined, gesture, key }
}

/** The request that the `issue` input makes. `run` tells one workflow run from another. */
export function requestFor(issue: Issue, author: string, goal = '', run = ''): WorkRequest {
  const reason = issue.isPull ? afterWord('appeal', goal) : undefined
  return { issue, author, words: reason ?? goal, isAppeal: reason !== undefined, key: keyOf([run, goal]) }
}

function labelWords(trigger: string, label: string): '' | undefined {
  return label.toLowerCase() === trigger.replace(/^\//, '').toLowerCase() ? '' : undefined
}

function keyOf(facts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(facts)).digest('hex').slice(0, 16)
}
