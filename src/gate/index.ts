import { messageOf } from '../core/errors.js'
import { emptyRecord, plainDigest, type Examination, type GateRecord, type GateTarget } from './record.js'
import type { Settings } from '../settings/settings.js'
import { shorten } from '../core/text.js'
import { decide, failedReading, type GateVerdict, type Reading } from '../core/verdict.js'
import { plain } from '../report/escape.js'
import { loadComment, postInline, saveComment, type Stored, type Thread } from './comment.js'
import { findOverride } from './override.js'
import type { KeyedPart } from './parts.js'
import { read } from './score.js'
import { advise } from './suggest.js'

interface Prepared extends Examination {
  /** Earlier commits with the head's very files. */
  twins: string[]
}

export interface PullGate extends Thread {
  settings: Settings
  target: GateTarget
  /** Fetches the diff and opens the model. */
  prepare(): Promise<Prepared>
  /** Follows the reason of a failure. */
  hint: string | undefined
}

const STATES = { passed: 'success', blocked: 'failure', error: 'error' } as const
const DESCRIPTION_LIMIT = 140

/** Gates a pull request's head or a merge group. A failure to read it is a verdict too, and is posted as one. */
export async function gatePull(gate: PullGate): Promise<GateVerdict> {
  const { settings, target, forge, seal, notify } = gate
  const digest = seal?.digest ?? plainDigest
  let stored: Stored | undefined
  let examination: Prepared | undefined
  let reading: Reading
  let parts: KeyedPart[] = []
  try {
    stored = await (target.queued ? borrowRecord(gate) : loadComment(gate))
    examination = await gate.prepare()
    ;({ reading, parts } = await read(examination, stored.record, digest))
  } catch (error) {
    reading = failedReading(messageOf(error))
  }
  if (reading.failure !== null && gate.hint) reading.failure += ` ${gate.hint}`

  const record: GateRecord = stored?.record ?? emptyRecord()
  const current = await forge.current()
  const label = settings.overrideLabel
  const paths = digest(JSON.stringify(examination?.diff.files.map(({ path }) => path) ?? []))
  const override = label ? await findOverride({ label, target, forge, record, current, paths, notify }) : undefined
  const circumstances = { head: target.head, threshold: settings.threshold, override }
  const stamp = (score: number): string => `[${digest(JSON.stringify([score, parts.map(({ key }) => key)]))}]`
  let verdict = decide(reading, circumstances)
  if (seal && examination && verdict.status === 'passed' && verdict.score !== null) {
    verdict = decide(reading, { ...circumstances, earlier: await earlierScore(gate, examination.twins, stamp) })
  }

  const moved = !target.queued && current !== undefined && current.head !== target.head
  if (moved)
    notify({ type: 'warning', message: 'The pull request has a newer head, whose run will update the comment.' })
  // Before the suggestions, so that neither their time nor their failure holds the verdict up.
  if (!settings.dryRun) verdict = await postVerdict(gate, verdict, stamp)
  if (target.queued || moved || !stored) return verdict

  const suggestions =
    examination && reading.failure === null ? await advise(examination, { parts, record, digest }) : []
  verdict = { ...verdict, suggestions: suggestions.map(({ suggestion }) => suggestion) }
  if (settings.dryRun) return verdict
  await postInline(gate, record, suggestions, parts)
  await saveComment(gate, stored, verdict, parts)
  return verdict
}

/** A merge group only saves calls with its pull request's record, so it can go on without one. */
async function borrowRecord(gate: PullGate): Promise<Stored> {
  const none = { record: emptyRecord() }
  return gate.target.number === undefined ? none : loadComment(gate).catch(() => none)
}

/** A comment can be deleted, but a status cannot. So a blocking one carries a stamp of its diff and its score. */
async function earlierScore(
  { forge, target, notify }: PullGate,
  twins: readonly string[],
  stamp: (score: number) => string,
): Promise<number | undefined> {
  const scores: number[] = []
  try {
    for (const commit of new Set([target.head, ...twins, ...(target.before ? [target.before] : [])])) {
      for (const description of await forge.statuses(commit)) {
        const score = Number(/^Score ([\d.]+)\/10/.exec(description)?.[1])
        if (description.endsWith(stamp(score))) scores.push(score)
      }
    }
  } catch (error) {
    notify({ type: 'warning', message: `Earlier statuses could not be checked: ${messageOf(error)}` })
  }
  return scores.length === 0 ? undefined : Math.min(...scores)
}

async function postVerdict(
  { forge, seal, notify, redact }: PullGate,
  verdict: GateVerdict,
  stamp: (score: number) => string,
): Promise<GateVerdict> {
  const { status, score, reason } = verdict
  const ending = seal && status === 'blocked' && score !== null ? ` ${stamp(score)}` : ''
  const description = shorten(plain(redact(reason)), DESCRIPTION_LIMIT - ending.length) + ending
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
