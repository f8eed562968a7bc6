import { touchesAny } from '../changes/combine.js'
import { howItFailed, placesIn } from '../changes/failure.js'
import { ranked, scoreOf } from './receipt.js'
import type { Shortlist } from '../changes/candidate.js'
import type { Change } from '../core/types.js'
import type { Attempt, Bench } from './repair.js'

const MAX_RUNS = 10
const MAX_SUSPECTS = 3

/** Looks for the changes that pass without the breaking one, within a bounded number of validation runs. */
export async function salvage(
  { tools, workspace, score }: Bench,
  broken: Attempt,
  redBase: boolean,
): Promise<Attempt | undefined> {
  const changes = ranked(broken.list.kept, broken.assessment)
  if (changes.length < 2) return undefined
  tools.notify({ type: 'step', step: 'validate', message: 'Looking for the changes that pass on their own' })
  const tried = new Set([broken.candidate.tree])

  async function passing(subset: readonly Change[]): Promise<Shortlist | undefined> {
    const list = only(broken, subset)
    if (list.kept.length === 0) return undefined
    const candidate = await workspace.candidate(list.kept)
    if (!tried.has(candidate.tree) && tried.size > MAX_RUNS) return undefined
    tried.add(candidate.tree)
    return (await workspace.validate(candidate)).status === 'passed' ? list : undefined
  }

  /** Adds as much of the group as passes, halving it when it does not. */
  async function grow(kept: Shortlist | undefined, group: Change[]): Promise<Shortlist | undefined> {
    const whole = await passing([...(kept?.kept ?? []), ...group])
    if (whole || group.length < 2) return whole ?? kept
    const half = Math.ceil(group.length / 2)
    return grow(await grow(kept, group.slice(0, half)), group.slice(half))
  }

  let list: Shortlist | undefined
  for (const suspect of suspects(broken, changes, redBase)) {
    list ??= await passing(changes.filter(change => change !== suspect))
  }
  list ??= await grow(undefined, changes)
  // What is left is a new tree, so it is scored again. If that drops more, it is another tree still.
  const scored = list && (await score(list))
  if (!list || !scored) return undefined
  const validation = await workspace.validate(scored.candidate)
  return validation.status === 'passed' ? { ...scored, list, validation } : undefined
}

/**
 * The changes to try leaving out one at a time: those whose files the failure names, lowest score first. On a red base
 * that goes for all of them, because halving fails when some other change is needed to pass.
 */
function suspects({ validation, candidate }: Attempt, best: readonly Change[], redBase: boolean): Change[] {
  const named = [
    ...placesIn(
      validation,
      candidate.files.map(file => file.path),
    ).keys(),
  ]
  const worst = best.toReversed()
  const likely = worst.filter(change => touchesAny(change, named))
  return redBase ? [...new Set([...likely, ...worst])] : likely.slice(0, MAX_SUSPECTS)
}

/** The list with every other change dropped for failing validation, and with it whatever was tied to them. */
export function only({ list, assessment, validation }: Attempt, subset: readonly Change[]): Shortlist {
  const rest = list.copy()
  const reason = `It was in a set that failed validation: ${howItFailed(validation)}.`
  for (const change of list.kept) {
    if (!subset.includes(change)) rest.drop({ change, stage: 'validation', reason, score: scoreOf(assessment, change) })
  }
  rest.dropCoupled()
  return rest
}
