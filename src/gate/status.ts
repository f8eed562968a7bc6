import { messageOf } from '../core/errors.js'
import { shorten } from '../core/text.js'
import type { GateVerdict } from '../core/verdict.js'
import { plain } from '../report/escape.js'
import type { GatedPull } from './gating.js'
import type { KeyedPart } from './parts.js'
import type { StoredAppeal } from './record.js'

/** The parts of a diff, and the appeals that were heard for them. */
interface Judged {
  parts: readonly KeyedPart[]
  appeals: readonly StoredAppeal[]
}

const STATES = { passed: 'success', blocked: 'failure', error: 'error' } as const
const DESCRIPTION_LIMIT = 140

/**
 * A comment can be deleted, but a status cannot. So a blocking status ends with a keyed hash of its score, its diff and
 * the appeals that were heard: a block from before an appeal does not stand after it.
 */
function stamp({ seal }: GatedPull, score: number, { parts, appeals }: Judged): string {
  const stamped = [score, parts.map(({ key }) => key), ...appeals.map(({ keys }) => keys)]
  return seal ? ` [${seal.digest(JSON.stringify(stamped))}]` : ''
}

/** Whether a status of the head, or of a commit with its files, tells of an appeal that was denied. It outlasts the record. */
export async function wasDenied({ forge, target }: GatedPull, twins: readonly string[]): Promise<boolean> {
  const statuses = await Promise.all([target.head, ...twins].map(commit => forge.statuses(commit)))
  return statuses.flat().some(({ description }) => /^Score [\d.]+\/10 stands on appeal/.test(description))
}

/** Whether a status had blocked the head before this time. */
export async function wasBlockedBefore({ forge, target }: GatedPull, time = Infinity): Promise<boolean> {
  return (await forge.statuses(target.head)).some(({ state, at = Infinity }) => state === STATES.blocked && at < time)
}

/** The lowest score with which a status has blocked these very parts, on the head or on a commit like it. */
export async function earlierScore(
  pull: GatedPull,
  judged: Judged,
  alike: readonly string[],
): Promise<number | undefined> {
  const { forge, target, seal, notify } = pull
  if (!seal) return undefined
  const scores: number[] = []
  try {
    for (const commit of new Set([target.head, ...alike])) {
      for (const { description } of await forge.statuses(commit)) {
        const score = Number(/^Score ([\d.]+)\/10/.exec(description)?.[1])
        if (description.endsWith(stamp(pull, score, judged))) scores.push(score)
      }
    }
  } catch (error) {
    notify({ type: 'warning', message: `Earlier statuses could not be checked: ${messageOf(error)}` })
  }
  return scores.length === 0 ? undefined : Math.min(...scores)
}

/** A pass that could not be posted is an error, since the merge would wait for it for ever. */
export async function postVerdict(pull: GatedPull, verdict: GateVerdict, judged: Judged): Promise<GateVerdict> {
  const { forge, notify } = pull
  const { status, score, reason } = verdict
  const ending = status === 'blocked' && score !== null ? stamp(pull, score, judged) : ''
  const description = shorten(plain(reason), DESCRIPTION_LIMIT - ending.length) + ending
  try {
    if (!(await forge.postStatus({ state: STATES[status], description }))) {
      const message = "The token may not post a status, so only this step's result has the verdict."
      notify({ type: 'warning', message: `${message} Add \`statuses: write\` to the workflow's \`permissions\`.` })
    }
    return verdict
  } catch (error) {
    const problem = `The status was not posted: ${messageOf(error)}`
    if (status === 'passed') return { ...verdict, status: 'error', reason: problem }
    notify({ type: 'warning', message: problem })
    return verdict
  }
}
