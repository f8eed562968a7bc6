import { messageOf } from '../core/errors.js'
import type { Override } from '../core/verdict.js'
import { canWrite } from '../github/access.js'
import type { GateTarget } from '../github/event.js'
import { labelsSetOn } from '../github/posts.js'
import type { GateDiff } from './diff.js'
import type { GatedPull } from './gating.js'
import { plainDigest, type GateRecord } from './record.js'

interface Known {
  record: GateRecord
  /** The pull request as it is now, where GitHub says. */
  current: Pick<GateTarget, 'head' | 'labels'> | undefined
  diff: GateDiff | undefined
}

/** The override for this one head commit, if someone with write access gave it, and the record brought up to date. */
export async function findOverride(
  pull: GatedPull,
  { record: stored, current, diff }: Known,
): Promise<{ override?: Override; record: GateRecord }> {
  const { target, api, seal, notify } = pull
  const label = pull.settings.overrideLabel
  let record = stored
  if (!label) return { record }
  const paths = (seal?.digest ?? plainDigest)(JSON.stringify(diff?.files.map(({ path }) => path) ?? []))
  const labels = current?.labels ?? target.labels ?? (target.labelled ? [target.labelled.label] : [])
  const isSet = labels.some(name => sameLabel(name, label))
  if (target.queued) {
    const given = record.override
    const holds = isSet && given && given.head === current?.head && given.paths === paths
    return { record, override: holds ? { label, by: given.by } : undefined }
  }
  if (!isSet) return { record: { ...record, seen: { head: target.head, labelEvent: null }, override: undefined } }

  let problem: string
  try {
    const { by, seen } = await whoSetItOnThisHead(pull, label, { record, current, diff })
    record = { ...record, seen }
    if (by && (await canWrite(api, by))) {
      return { override: { label, by }, record: { ...record, override: { head: target.head, by, paths } } }
    }
    problem = by
      ? `was set by ${by}, who has no write access that the token can see, so it has no effect.`
      : 'was not set on this commit. To override again, remove it and set it again.'
  } catch (error) {
    problem = `could not be checked, so it has no effect: ${messageOf(error)}`
  }
  notify({ type: 'warning', message: `The label "${label}" ${problem}` })
  return { record }
}

/** A commit's date is whatever its author says, so the order of label and push comes from what the gate saw itself. */
async function whoSetItOnThisHead(
  { target, api }: GatedPull,
  label: string,
  { record: { seen, override }, current }: Known,
): Promise<{ by?: string; seen: GateRecord['seen'] }> {
  if (target.labelled && sameLabel(target.labelled.label, label)) return { by: target.labelled.by, seen }
  if (override?.head === target.head) return { by: override.by, seen }
  const last = (await labelsSetOn(api, target.number)).findLast(({ body }) => sameLabel(body, label))
  const event = last && { id: String(last.id ?? last.createdAt), by: last.author.login }
  const first =
    seen?.head === target.head ? seen : { head: target.head, labelEvent: target.opened ? null : (event?.id ?? null) }
  const stillHead = (current ?? target).head === target.head
  return { by: stillHead && event?.id !== first.labelEvent ? event?.by : undefined, seen: first }
}

function sameLabel(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase()
}
