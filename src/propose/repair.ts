import {
  dropEverything,
  editsOfAll,
  filesAfter,
  isInstall,
  touchesAny,
  type Candidate,
  type Drop,
} from '../changes/candidate.js'
import { goalAllows } from '../changes/shortcuts/goal.js'
import { describeValidation, failsAsBase, failsLess, failureSignature, howItFailed, isGreen } from '../core/failure.js'
import { verbatim } from '../core/tags.js'
import { sections } from '../core/text.js'
import type { Change } from '../core/types.js'
import { combine, type FileChange } from '../patch/index.js'
import { asDrop, join, newChange, separate, withShortcuts } from '../write/admit.js'
import type { WrittenChange } from '../write/change-reply.js'
import { effectOf, type ChangeEffect } from '../write/effect.js'
import { amendmentOf, whatIsApplied } from './rework.js'
import { salvage } from './salvage.js'
import type { RoundTools } from './tools.js'
import { hasFailed, validate } from './validate.js'

export type RepairTools = Omit<RoundTools, 'judge' | 'subjectOf'>

/** In characters. */
const MOST_OUTPUT = 8000

/**
 * Repairs until validation passes, the attempts are spent, or a failure or a tree repeats. If no repair passes, the
 * changes that pass without the breaking one go on.
 */
export async function repair(tools: RepairTools, broken: Candidate): Promise<Candidate> {
  const { settings, validator, base } = tools
  if (isGreen(broken.validation!)) return broken
  if (!hasFailed(broken)) return dropEverything(broken, 'validation', 'Validation tested another tree.')
  const tell = (message: string): void => tools.notify({ type: 'step', step: 'repair', message })
  const trees = new Set([
    await validator.treeOf(broken.files),
    await validator.treeOf(filesAfter({ ...broken, generated: [] })),
  ])
  const failures = new Set([failureSignature(broken.validation!)])
  const isOldFailure = failsAsBase(broken.validation!, base)
  const tried: Drop[] = []
  let current = broken
  let refusal: Drop | undefined
  let ending: string | undefined

  for (let count = 1; count <= settings.maxRepairs && hasFailed(current) && !ending; count++) {
    tell(`Repair ${count} of at most ${settings.maxRepairs}`)
    const failure = describeValidation(current.validation!, Math.min(MOST_OUTPUT, settings.contextTokens / 2))
    const task = refusal
      ? `${refusal.reason} None of it was applied. Try another, or answer with <no-change>.`
      : sections(
          count === 1
            ? tools.prompts.text('repair')
            : 'Your repair is applied, and validation still fails. Write a further one.',
          whatIsApplied(current),
          isOldFailure && count === 1
            ? `${howItFailed(base!)}, exactly as it did before your changes.`
            : verbatim('failure', {}, failure),
        )
    const answer = await tools.writer.amend('repair', task, validator.workspace(current))
    if (!('edit' in answer)) {
      ending = answer.declined
      continue
    }
    const offered = offerOf(current, answer)
    const result = await tryRepair(tools, current, answer, { trees })
    refusal =
      result !== 'repeats' && 'stage' in result
        ? { ...result, reason: `This repair was refused. ${result.reason}` }
        : undefined
    if (refusal) current = { ...current, refusedRepairs: [...current.refusedRepairs, refusal] }
    else if (result === 'repeats') ending = 'the repair leads to a tree that was already tried.'
    else {
      current = result as Candidate
      const signature = failureSignature(current.validation!)
      const reason = `This repair was tried, and ${howItFailed(current.validation!)}.`
      if (hasFailed(current)) tried.push({ change: offered, stage: 'validation', reason })
      if (hasFailed(current) && failures.has(signature)) ending = 'validation failed in the same way again.'
      failures.add(signature)
    }
  }
  if (ending) tell(`Stopped repairing: ${ending}`)
  if (!hasFailed(current)) return current
  const unrepaired = {
    ...broken,
    failedValidations: current.failedValidations,
    refusedRepairs: [...current.refusedRepairs, ...tried],
  }
  // Leaving a change out cannot cure a failure that the unchanged code has too.
  return salvage(tools, unrepaired, { search: !isOldFailure })
}

function offerOf({ kept, refusedRepairs, failedValidations }: Candidate, written: WrittenChange): Change {
  const summary = written.summary || 'Repair the failed validation'
  const id = `${kept[0]!.id}-r${refusedRepairs.length + failedValidations.length}`
  return { ...newChange(id, { ...written, summary }), repairs: [summary] }
}

interface Attempt {
  /** The trees that were tried, before `regenerate`. The repair's is added. */
  trees: Set<string>
  /** The changes whose own tests it rewrites. It becomes part of them. */
  mends?: readonly Change[]
}

/** Gives the repaired candidate with its validation, or why the repair is refused. */
export async function tryRepair(
  tools: RepairTools,
  broken: Candidate,
  written: WrittenChange,
  { trees, mends = [] }: Attempt,
): Promise<Candidate | Drop | 'repeats'> {
  const { admitting, validator, goal } = tools
  const offered = offerOf(broken, written)
  const effect = await effectOf(admitting, broken, { ...written, under: broken.kept, needs: [] })
  if ('problem' in effect) return asDrop(offered, effect)
  const change = withShortcuts(admitting, broken, { ...offered, files: effect.edits, placements: effect.placements })

  const old = mends.length === 0 ? await partThatMendsBase(tools, broken, effect) : []
  const rest = effect.edits.filter(file => !old.includes(file))
  let repaired = rest.length > 0 ? fold(tools, broken, change, { ...effect, edits: rest }, mends) : broken
  if (old.length > 0) {
    const why = `Validation already failed before any change (${howItFailed(tools.base!)}), and nothing ships until it passes. This repairs that failure. ${change.why}`
    const apart: Change = { ...offered, origin: 'old-failure', why: why.trim() }
    repaired = join(admitting, repaired, apart, { ...effect, edits: old, under: repaired.kept }) as Candidate
  }
  const tree = await validator.treeOf(filesAfter({ ...repaired, generated: [] }))
  if (trees.has(tree)) return 'repeats'
  trees.add(tree)

  // A repair may rewrite a test that this round added, since that weakens nothing that was there before.
  const known = broken.kept.flatMap(({ findings }) => findings).map(({ detail }) => detail)
  const found =
    mends.length > 0
      ? repaired.kept.flatMap(({ findings }) => findings).filter(({ detail }) => !known.includes(detail))
      : change.findings
  // An upgrade often takes away a setting of a tool, so there the judge decides.
  const isUpgrade = broken.kept.some(isInstall)
  const shortcuts = found.filter(
    shortcut => !goalAllows(goal, shortcut) && !(isUpgrade && shortcut.kind === 'validation-script'),
  )
  if (shortcuts.length > 0) {
    const details = shortcuts.map(({ kind, path, detail }) => `${kind} in ${path} (${detail})`).join('; ')
    return { change, stage: 'policy', reason: `It weakens the checks, which the goal does not ask for: ${details}.` }
  }
  const validated = await validate(tools, repaired)
  // Where `regenerate` writes something on the repaired changes that may not ship, it is the repair that is refused.
  return validated.validation ? validated : { ...validated.dropped.at(-1)!, change }
}

/** Makes the repair part of the changes whose files it edits, so that neither can ship without the other. */
function fold(
  { admitting }: RepairTools,
  candidate: Candidate,
  repair: Change,
  effect: ChangeEffect,
  mends: readonly Change[],
): Candidate {
  const forGoal = candidate.kept.filter(({ origin }) => origin !== 'old-failure')
  const touched = candidate.kept.filter(change =>
    touchesAny(
      change,
      effect.edits.map(file => file.path),
    ),
  )
  const needs = [...new Set([...mends, ...(touched.length === 0 && forGoal.length === 1 ? forGoal : touched)])]
  // The repair was written on top of every kept change, so it cannot conflict with one.
  return join(admitting, candidate, needs[0] ? amendmentOf(needs[0], repair.repairs) : repair, {
    ...effect,
    needs,
  }) as Candidate
}

/**
 * What mends a failure that the base already had is no part of the goal's changes, so it ships as a change of its own.
 * That is the whole repair, or else its files that no change edits, tried on the base.
 */
async function partThatMendsBase(
  { base, validator }: RepairTools,
  { files, kept, validation }: Candidate,
  effect: ChangeEffect,
): Promise<FileChange[]> {
  if (base?.status !== 'failed') return []
  const elsewhere = effect.edits.filter(({ path }) => !kept.some(change => touchesAny(change, [path])))
  const isMixed = elsewhere.length > 0 && elsewhere.length < effect.edits.length
  for (const edits of isMixed ? [elsewhere, effect.edits] : [effect.edits]) {
    const own = separate({ ...effect, edits })
    if (own.absorbed.length > 0) continue
    if (!isMixed && failsAsBase(validation!, base)) return edits
    const earlier = editsOfAll(kept.filter(({ origin }) => origin === 'old-failure'))
    const alone = await validator.validate(files.with(combine([earlier, own.files]) ?? own.files))
    if (isGreen(alone) || (alone.status === 'failed' && failsLess(alone, base))) return edits
  }
  return []
}
