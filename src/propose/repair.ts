import { combine, compose, fuse, touchesAny } from '../changes/combine.js'
import { describeValidation, failureSignature } from '../changes/failure.js'
import { goalAllows } from '../changes/findings/index.js'
import type { Drop, Shortlist } from '../changes/candidate.js'
import type { Change, Validation } from '../core/types.js'
import type { Draft } from '../write/change-reply.js'
import type { Brief } from '../write/generate.js'
import { repair } from '../write/repair.js'
import { soleDraft, unlessUnusable, unplaced, withFindings } from './write.js'
import { placeOver } from '../write/admit.js'
import { judge, objections, whyTooLarge } from './review.js'
import type { Scored, Scorer } from './score.js'
import type { DraftingTools } from './tools.js'
import type { Workspace } from './commands.js'

/** One round's means of judging a list of changes. */
export interface Bench {
  tools: DraftingTools
  brief: Brief
  workspace: Workspace
  score: Scorer
}

/** A list of changes with the scores and the validation of its tree. */
export interface Attempt extends Scored {
  list: Shortlist
  validation: Validation
}

export interface Repairs {
  /** Every attempt that was validated, in order. Only the last can be green. */
  attempts: Attempt[]
  refused: Drop[]
}

/** Repairs until validation passes, the attempts are spent, or a failure or a tree repeats. */
export async function repairAll(bench: Bench, broken: Attempt, base: Validation): Promise<Repairs> {
  const { tools, brief, workspace } = bench
  const attempts: Attempt[] = []
  const refused: Drop[] = []
  const trees = new Set([workspace.parent.tree, broken.candidate.tree])
  const failures = new Set([failureSignature(broken.validation)])
  const stop = (why: string): Repairs => {
    tools.notify({ type: 'step', step: 'repair', message: `Stopped repairing: ${why}` })
    return { attempts, refused }
  }
  for (let current = broken, count = 1; count <= tools.settings.maxRepairs; count++) {
    tools.notify({ type: 'step', step: 'repair', message: `Repair ${count} of at most ${tools.settings.maxRepairs}` })
    const { files } = current.candidate
    const refusals = refused.map(({ change, reason }) => `${change.summary}\n${reason}`)
    const written = await unlessUnusable(
      tools,
      repair(tools, brief, { files, validation: current.validation, base, refusals }),
    )
    if (written?.reply.kind === 'no-change') return stop(written.reply.reason || 'the model found no repair.')
    const draft = written && soleDraft(written.reply)
    if (!draft) continue

    const id = `${broken.candidate.changes[0]?.id}-r${count}`
    const result = await tryRepair(
      { ...bench, brief: { ...brief, context: written.context } },
      current,
      id,
      draft,
      trees,
    )
    if (result === 'repeats') return stop('the repair leads to a tree that was already tried.')
    if ('stage' in result) {
      refused.push({ ...result, reason: `This repair was refused. ${result.reason}` })
      continue
    }
    current = { ...result, validation: await workspace.validate(result.candidate) }
    attempts.push(current)
    if (current.validation.status !== 'failed') break
    const signature = failureSignature(current.validation)
    if (failures.has(signature)) return stop('validation failed in the same way again.')
    failures.add(signature)
  }
  return { attempts, refused }
}

/** Puts a repair through everything that any other edit goes through. */
async function tryRepair(
  { tools, brief, workspace, score }: Bench,
  { list, candidate, validation }: Attempt,
  id: string,
  draft: Draft,
  trees: Set<string>,
): Promise<Omit<Attempt, 'validation'> | Drop | 'repeats'> {
  let change = unplaced(id, { ...draft, summary: draft.summary || 'Repair the failed validation' }, brief)
  const placed = await placeOver(tools, brief, draft.edit, candidate.files, true)
  if (placed.kind !== 'placed')
    return { change, stage: placed.kind === 'forbidden' ? 'policy' : 'apply', reason: placed.reason }
  change = withFindings(tools, brief, {
    ...change,
    files: placed.files,
    placements: placed.placements,
    repairs: [change.summary],
  })

  const { tree } = await workspace.candidate([{ ...change, files: compose(candidate.files, change.files) }])
  if (trees.has(tree)) return 'repeats'
  trees.add(tree)
  const shortcuts = change.findings.filter(finding => !goalAllows(brief.goal, finding))
  if (shortcuts.length > 0) {
    const details = shortcuts.map(({ kind, path, detail }) => `${kind} in ${path} (${detail})`).join('; ')
    return { change, stage: 'policy', reason: `It weakens the checks, which the goal does not ask for: ${details}.` }
  }
  const tooLarge = whyTooLarge(tools, brief, change)
  if (tooLarge) return { change, stage: 'size', reason: tooLarge }

  const applied = list.kept.map(({ summary }) => summary).join('; ')
  const note = `The files already hold "${applied}", after which ${describeValidation(validation, 1500)}`
  for (const judgement of await judge(tools, brief, [change], [note])) {
    change = { ...change, verdicts: judgement.verdicts }
    if (objections(judgement)) return { change, stage: 'review', reason: objections(judgement) }
  }

  const repaired = list.copy()
  const holder = fold(tools, brief, repaired, change)
  const scored = await score(repaired)
  if (scored && (!holder || repaired.kept.includes(holder))) return { ...scored, list: repaired }
  const drop = repaired.dropped.findLast(other => other.change === holder)
  return { stage: 'score', reason: 'Nothing would be left.', ...drop, change }
}

/**
 * Makes the repair part of the changes whose files it edits, so that neither can ship without the other.
 * Returns the change that holds it, or nothing when it only takes those changes back.
 */
function fold(tools: DraftingTools, brief: Brief, list: Shortlist, repair: Change): Change | undefined {
  const paths = repair.files.map(file => file.path)
  const owners = list.kept.filter(change => list.kept.length === 1 || touchesAny(change, paths))
  const [first, ...rest] = owners
  const files = compose(combine(owners.map(change => change.files)) ?? [], repair.files)
  if (files.length === 0) {
    for (const change of owners)
      list.drop({ change, stage: 'validation', reason: 'It failed validation, and the repair took it back.' })
    return undefined
  }
  const holder = first ? withFindings(tools, brief, fuse([first, ...rest, { ...repair, summary: '' }], files)) : repair
  list.put(holder, owners)
  return holder
}
