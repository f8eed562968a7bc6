import {
  dropAll,
  dropCoupled,
  editsOfAll,
  filesAfter,
  touchesAny,
  type Candidate,
  type Drop,
} from '../changes/candidate.js'
import { howItFailed, isGreen, placesIn } from '../core/failure.js'
import type { Change } from '../core/types.js'
import type { RoundTools } from './tools.js'
import { validate } from './validate.js'

type Tools = Pick<RoundTools, 'validator' | 'admitting' | 'history' | 'notify' | 'base'>

const MOST_RUNS = 10
const MOST_SUSPECTS = 3

/** Keeps the changes that pass without the breaking one, if a bounded `search` finds any, and drops the others. */
export async function salvage(tools: Tools, broken: Candidate, { search }: { search: boolean }): Promise<Candidate> {
  const changes = [...broken.kept]
  if (!search || changes.length < 2) return keepOnly(broken, [])
  tools.notify({ type: 'step', step: 'validate', message: 'Looking for the changes that pass on their own' })
  const tried = new Set<string>()

  async function passing(subset: readonly Change[]): Promise<Candidate | undefined> {
    const part = keepOnly(broken, subset)
    if (part.kept.length === 0 || part.kept.length === changes.length) return undefined
    const tree = await tools.validator.treeOf(filesAfter(part))
    if (!tried.has(tree) && tried.size >= MOST_RUNS) return undefined
    tried.add(tree)
    const { validation } = await validate(tools, part)
    return validation && isGreen(validation) ? part : undefined
  }

  /** Adds as much of the group as passes, halving it when it does not. */
  async function grow(found: Candidate | undefined, group: Change[]): Promise<Candidate | undefined> {
    const whole = await passing([...(found?.kept ?? []), ...group])
    if (whole || group.length < 2) return whole ?? found
    const half = Math.ceil(group.length / 2)
    return grow(await grow(found, group.slice(0, half)), group.slice(half))
  }

  let found: Candidate | undefined
  for (const suspect of suspects(tools, broken)) found ??= await passing(changes.filter(change => change !== suspect))
  return found ?? (await grow(undefined, changes)) ?? keepOnly(broken, [])
}

/**
 * The changes to try leaving out one at a time: those whose files the failure names, the writer's last first. When the
 * base fails too, all are tried, because halving finds nothing if some change is needed to pass.
 */
function suspects({ base }: Tools, { kept, validation }: Candidate): Change[] {
  const edited = editsOfAll(kept).map(file => file.path)
  const named = [...placesIn(validation!, edited).keys()]
  const likely = kept.toReversed().filter(change => touchesAny(change, named))
  return base?.status === 'failed' ? [...new Set([...likely, ...kept.toReversed()])] : likely.slice(0, MOST_SUSPECTS)
}

/** Drops every other change for failing validation, and with it whatever was tied to them. */
function keepOnly(broken: Candidate, subset: readonly Change[]): Candidate {
  const reason = `It was in a set that failed validation: ${howItFailed(broken.validation!)}.`
  const drops = broken.kept
    .filter(change => !subset.includes(change))
    .map((change): Drop => ({ change, stage: 'validation', reason }))
  return dropCoupled(dropAll(broken, drops))
}
