import {
  dropAll,
  dropCoupled,
  keptEdits,
  ranked,
  scoreOf,
  shippedEdits,
  touchesAny,
  type Candidate,
  type Drop,
} from '../changes/candidate.js'
import { howItFailed, placesIn } from '../changes/failure.js'
import type { Change } from '../core/types.js'
import type { ActiveRound } from './round.js'
import { score } from './score.js'
import { validate } from './validate.js'

const MAX_RUNS = 10
const MAX_SUSPECTS = 3

/**
 * Looks for the changes that pass without the breaking one, within a bounded number of validation runs. Gives the
 * candidate back as it was if it finds none.
 */
export async function salvage(round: ActiveRound, broken: Candidate): Promise<Candidate> {
  const changes = ranked(broken)
  if (changes.length < 2) return broken
  round.notify({ type: 'step', step: 'validate', message: 'Looking for the changes that pass on their own' })
  const tried = new Set([broken.tree])

  async function passing(subset: readonly Change[]): Promise<Candidate | undefined> {
    const part = keepOnly(broken, subset)
    if (part.kept.length === 0) return undefined
    const tree = await round.trees.build(round.parentTree, shippedEdits(part))
    if (!tried.has(tree) && tried.size > MAX_RUNS) return undefined
    tried.add(tree)
    return (await validate(round, { ...part, tree })).validation?.status === 'passed' ? part : undefined
  }

  /** Adds as much of the group as passes, halving it when it does not. */
  async function grow(found: Candidate | undefined, group: Change[]): Promise<Candidate | undefined> {
    const whole = await passing([...(found?.kept ?? []), ...group])
    if (whole || group.length < 2) return whole ?? found
    const half = Math.ceil(group.length / 2)
    return grow(await grow(found, group.slice(0, half)), group.slice(half))
  }

  let found: Candidate | undefined
  for (const suspect of suspects(broken)) found ??= await passing(changes.filter(change => change !== suspect))
  found ??= await grow(undefined, changes)
  // What is left is a new tree, so it is scored again. If that drops more, it is validated again too.
  const salvaged = found && (await validate(round, await score(round, found)))
  return salvaged?.validation?.status === 'passed' ? salvaged : broken
}

/**
 * The changes to try leaving out one at a time: those whose files the failure names, lowest score first. When the base
 * fails too, all are tried, because halving finds nothing if some change is needed to pass.
 */
function suspects(broken: Candidate): Change[] {
  const edited = keptEdits(broken).map(file => file.path)
  const named = [...placesIn(broken.validation!, edited).keys()]
  const worst = ranked(broken).toReversed()
  const likely = worst.filter(change => touchesAny(change, named))
  return broken.baseValidation?.status === 'failed'
    ? [...new Set([...likely, ...worst])]
    : likely.slice(0, MAX_SUSPECTS)
}

/** Drops every other change for failing validation, and with it whatever was tied to them. */
export function keepOnly(broken: Candidate, subset: readonly Change[]): Candidate {
  const reason = `It was in a set that failed validation: ${howItFailed(broken.validation!)}.`
  const drops = broken.kept
    .filter(change => !subset.includes(change))
    .map((change): Drop => ({ change, stage: 'validation', reason, score: scoreOf(broken, change) }))
  return dropCoupled(dropAll(broken, drops))
}
