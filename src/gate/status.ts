import { messageOf } from '../core/errors.js'
import { shorten } from '../core/text.js'
import type { GateVerdict } from '../core/verdict.js'
import { answered } from '../github/errors.js'
import { GATE_STATUS, postStatus, statusesOf } from '../github/statuses.js'
import { runUrlOf } from '../http/hosts.js'
import { plain } from '../report/escape.js'
import type { GatedPull } from './gating.js'
import type { KeyedPart } from './parts.js'
import type { StampedScore, StoredAppeal } from './record.js'

/** The parts of a diff, and the appeals that were heard for them. */
interface Judged {
  parts: readonly KeyedPart[]
  appeals: readonly StoredAppeal[]
}

const STATES = { passed: 'success', blocked: 'failure', error: 'error' } as const
const DESCRIPTION_LIMIT = 140

/** What a blocking status says. Statuses that earlier releases posted have the same form. */
interface Block {
  score: number
  /** An appeal against it was heard and lost. */
  denied: boolean
  stamp?: string
}

const BLOCK = /^Score (?<score>[\d.]+)\/10(?<denied> stands on appeal)?.*?(?: \[(?<stamp>[\w-]+)\])?$/

/** How the reason of a block starts, so that its status can be read back. */
export function blockOpening({ score, denied }: Block): string {
  return `Score ${score}/10${denied ? ' stands on appeal' : ''}`
}

async function gateStatuses({ api }: GatedPull, commit: string): ReturnType<typeof statusesOf> {
  return (await statusesOf(api, commit)).filter(({ context }) => context === GATE_STATUS)
}

async function blocksOn(pull: GatedPull, commits: readonly string[]): Promise<Block[]> {
  const statuses = await Promise.all([...new Set(commits)].map(commit => gateStatuses(pull, commit)))
  return statuses.flat().flatMap(({ state, description }) => {
    const { score, denied, stamp } = BLOCK.exec(description)?.groups ?? {}
    return state === STATES.blocked && score ? { score: Number(score), denied: !!denied, stamp } : []
  })
}

/**
 * Nobody can delete a status, as they can a comment. So a blocking status ends with a keyed hash of its score, its diff
 * and the appeals that were heard: a block from before an appeal does not stand after it.
 */
function stampOf({ seal }: GatedPull, score: number, { parts, appeals }: Judged): string | undefined {
  return seal?.digest(JSON.stringify([score, parts.map(({ key }) => key), ...appeals.map(({ keys }) => keys)]))
}

/** Whether a status of the head, or of a commit with its files, tells of an appeal that was denied. */
export async function wasDenied(pull: GatedPull, twins: readonly string[]): Promise<boolean> {
  return (await blocksOn(pull, [pull.target.head, ...twins])).some(({ denied }) => denied)
}

/** Whether a status had blocked the head before this time. */
export async function wasBlockedBefore(pull: GatedPull, time = Infinity): Promise<boolean> {
  return (await gateStatuses(pull, pull.target.head)).some(
    ({ state, at = Infinity }) => state === STATES.blocked && at < time,
  )
}

/**
 * The lowest score with which these very parts were blocked, by a status on the head or on a commit like it. A status
 * expires with the repository's logs, so those that the record has copied count too.
 */
export async function earlierBlock(
  pull: GatedPull,
  judged: Judged,
  alike: readonly string[],
  copied: readonly StampedScore[],
): Promise<StampedScore | undefined> {
  if (!pull.seal) return undefined
  const posted = await blocksOn(pull, [pull.target.head, ...alike]).catch((error: unknown) => {
    pull.notify({ type: 'warning', message: `Earlier statuses could not be checked: ${messageOf(error)}` })
    return []
  })
  return [...copied, ...posted]
    .flatMap(({ score, stamp }) => (stamp && stamp === stampOf(pull, score, judged) ? { score, stamp } : []))
    .sort((a, b) => a.score - b.score)[0]
}

/** A pass that could not be posted is an error, since the merge would wait for it for ever. */
export async function postVerdict(pull: GatedPull, verdict: GateVerdict, judged: Judged): Promise<GateVerdict> {
  const { api, target, env, notify } = pull
  const { status, score, reason } = verdict
  const stamp = status === 'blocked' && score !== null && stampOf(pull, score, judged)
  const ending = stamp ? ` [${stamp}]` : ''
  const description = shorten(plain(reason), DESCRIPTION_LIMIT - ending.length) + ending
  try {
    await postStatus(api, target.head, { context: GATE_STATUS, state: STATES[status], description }, runUrlOf(env))
  } catch (error) {
    const problem = answered(error, 403)
      ? "The token may not post a status, so only this step's result has the verdict. Add `statuses: write` to the workflow's `permissions`."
      : `The status was not posted: ${messageOf(error)}`
    if (status === 'passed' && !answered(error, 403)) return { ...verdict, status: 'error', reason: problem }
    notify({ type: 'warning', message: problem })
  }
  return verdict
}
