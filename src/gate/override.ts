import { messageOf } from '../core/errors.js'
import type { GateForge, GateRecord, GateTarget } from './record.js'
import type { Notify } from '../core/ports.js'
import type { Override } from '../core/verdict.js'

interface Request {
  label: string
  target: GateTarget
  forge: GateForge
  record: GateRecord
  /** The pull request as it is now, where the forge says. */
  current: Pick<GateTarget, 'head' | 'labels'> | undefined
  /** Stands for the files in the diff. */
  paths: string
  notify: Notify
}

/** The override for this one head commit, if someone with write access gave it. Keeps the record up to date. */
export async function findOverride(request: Request): Promise<Override | undefined> {
  const { label, target, forge, record, current, paths, notify } = request
  const warn = (why: string): undefined => void notify({ type: 'warning', message: `The label "${label}" ${why}` })
  const labels = current?.labels ?? target.labels ?? (target.labelled ? [target.labelled.label] : [])
  const isSet = labels.some(name => sameLabel(name, label))
  if (target.queued) {
    const given = record.override
    return isSet && given && given.head === current?.head && given.paths === paths ? { label, by: given.by } : undefined
  }
  if (!isSet) {
    Object.assign(record, { seen: { head: target.head, labelEvent: null }, override: undefined })
    return undefined
  }
  try {
    const by = await whoSetItOnThisHead(request)
    if (!by) return warn('was not set on this commit. To override again, remove it and set it again.')
    if (!(await forge.canWrite(by)))
      return warn(`was set by ${by}, who has no write access that the token can see, so it has no effect.`)
    record.override = { head: target.head, by, paths }
    return { label, by }
  } catch (error) {
    return warn(`could not be checked, so it has no effect: ${messageOf(error)}`)
  }
}

/** A commit's date is whatever its author says, so the order of label and push comes from what the gate saw itself. */
async function whoSetItOnThisHead({ label, target, forge, record, current }: Request): Promise<string | undefined> {
  if (target.labelled && sameLabel(target.labelled.label, label)) return target.labelled.by
  if (record.override?.head === target.head) return record.override.by
  const event = await forge.labelEvent(label)
  const stillHead = (current ?? target).head === target.head
  if (record.seen?.head !== target.head) {
    record.seen = { head: target.head, labelEvent: target.opened ? null : (event?.id ?? null) }
  }
  return stillHead && event && event.id !== record.seen.labelEvent ? event.by : undefined
}

function sameLabel(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase()
}
