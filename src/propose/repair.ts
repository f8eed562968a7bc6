import {
  dropAll,
  emptyCandidate,
  filesAfter,
  fuse,
  keep,
  keptEdits,
  touchesAny,
  type Candidate,
  type Drop,
} from '../changes/candidate.js'
import { describeValidation, failureSignature, howItFailed, isGreen } from '../changes/failure.js'
import { goalAllows } from '../changes/findings/goal.js'
import type { Change, Validation } from '../core/types.js'
import { judge } from '../judge/index.js'
import { combine, compose } from '../patch/index.js'
import { admit, newChange, withFindings, type Offer } from '../write/admit.js'
import { soleChange } from '../write/change-reply.js'
import { unlessUnusable } from '../write/generate.js'
import { askForRepair } from '../write/repair.js'
import { hasFailed, validate, validateTree } from './commands.js'
import { forReview, objections, whyTooLarge } from './review.js'
import type { ActiveRound } from './round.js'
import { afterScores, nextScoring } from './score.js'

/**
 * Repairs until validation passes, the attempts are spent, or a failure or a tree repeats. If no repair passes, the
 * changes are given back as they were, with the record of what was tried.
 */
export async function repair(round: ActiveRound, broken: Candidate): Promise<Candidate> {
  const { settings, notify } = round
  const tell = (message: string): void => notify({ type: 'step', step: 'repair', message })
  const trees = new Set([round.parentTree, broken.tree!])
  let current: Candidate = { ...broken, baseValidation: await validateBase(round) }
  let ending: string | undefined
  let { brief } = round

  for (let count = 1; count <= settings.maxRepairs && hasFailed(current) && !ending; count++) {
    tell(`Repair ${count} of at most ${settings.maxRepairs}`)
    const answer = await unlessUnusable(round, askForRepair(round, brief, current))
    brief = answer?.brief ?? brief
    if (answer && answer.reply.kind !== 'changes') ending = answer.reply.reason || 'the model found no repair.'
    const written = soleChange(answer?.reply)
    if (!answer || !written) continue

    const summary = written.summary || 'Repair the failed validation'
    const offer = { change: newChange(`${broken.kept[0]?.id}-r${count}`, { ...written, summary }), edit: written.edit }
    const result = await tryRepair({ ...round, brief }, current, offer, trees)
    if (result === 'repeats') {
      ending = 'the repair leads to a tree that was already tried.'
    } else if ('stage' in result) {
      const refusal = { ...result, reason: `This repair was refused. ${result.reason}` }
      current = { ...current, refusedRepairs: [...current.refusedRepairs, refusal] }
    } else {
      current = await validate(round, result)
      const failures = current.failedValidations.map(failureSignature)
      if (hasFailed(current) && new Set(failures).size < failures.length)
        ending = 'validation failed in the same way again.'
    }
  }
  if (ending) tell(`Stopped repairing: ${ending}`)
  if (isGreen(current.validation!)) return current
  const { failedValidations, baseValidation, refusedRepairs } = current
  return { ...broken, failedValidations, baseValidation, refusedRepairs }
}

/** Tells a failure that was there before from one that the changes caused. */
async function validateBase(round: ActiveRound): Promise<Validation> {
  round.notify({ type: 'step', step: 'validate', message: 'Validation failed. Trying the code as it was' })
  const validation = await validateTree(round, round.files, round.parentTree)
  const message = `Validation already failed before the changes: ${howItFailed(validation)}.`
  if (validation.status === 'failed') round.notify({ type: 'warning', message })
  return validation
}

/** Admits and judges a repair as any other edit is. Gives the repaired candidate, or why the repair is refused. */
async function tryRepair(
  round: ActiveRound,
  broken: Candidate,
  offer: Pick<Offer, 'change' | 'edit'>,
  trees: Set<string>,
): Promise<Candidate | Drop | 'repeats'> {
  const edits = keptEdits(broken)
  const shown = new Set([...round.brief.shown, ...edits.map(file => file.path)])
  const { kept, dropped } = await admit(round, emptyCandidate(broken.files.with(edits)), { ...offer, shown })
  if (!kept[0]) return dropped[0] ?? 'repeats'
  const change = { ...kept[0], repairs: [kept[0].summary] }

  const tree = await round.trees.build(round.parentTree, compose(edits, change.files))
  if (trees.has(tree)) return 'repeats'
  trees.add(tree)
  const shortcuts = change.findings.filter(finding => !goalAllows(round.goal, finding))
  if (shortcuts.length > 0) {
    const details = shortcuts.map(({ kind, path, detail }) => `${kind} in ${path} (${detail})`).join('; ')
    return { change, stage: 'policy', reason: `It weakens the checks, which the goal does not ask for: ${details}.` }
  }
  const tooLarge = whyTooLarge(round, change)
  return tooLarge ? { change, stage: 'size', reason: tooLarge } : judgeRepair(round, broken, change)
}

/** The repair is reviewed alone, and any objection refuses it. It is scored as part of the changes that it mends. */
async function judgeRepair(round: ActiveRound, broken: Candidate, unreviewed: Change): Promise<Candidate | Drop> {
  const applied = broken.kept.map(({ summary }) => summary).join('; ')
  const note = `The files already hold "${applied}", after which ${describeValidation(broken.validation!, 1500)}`
  let change = unreviewed
  let objection = ''
  let mended: Change | undefined
  const judged = await judge(
    round,
    { state: broken, toReview: forReview(round, [change], [note]) },
    {
      goal: round.goal,
      // The repair is part of a candidate only once it has passed review.
      filesOf: state => (state === broken ? filesAfter(broken).with(change.files) : filesAfter(state)),
      afterReview(state, [review]) {
        change = { ...change, verdicts: review!.verdicts }
        objection = objections(review!)
        if (objection) return { state }
        const folded = fold(round, state, change)
        mended = folded.kept.find(other => !state.kept.includes(other))
        return nextScoring(round, folded)
      },
      afterScores: (state, scores) => afterScores(round, state, scores),
    },
  )
  if (objection) return { change, stage: 'review', reason: objection }
  if (mended ? judged.kept.includes(mended) : judged.kept.length > 0) return judged
  const refusal = judged.dropped.findLast(other => other.change === mended)
  return { stage: 'score', reason: 'Nothing would be left.', ...refusal, change }
}

/** Makes the repair part of the changes whose files it edits, so that neither can ship without the other. */
function fold(round: ActiveRound, candidate: Candidate, repair: Change): Candidate {
  const paths = repair.files.map(file => file.path)
  const owners = candidate.kept.filter(change => candidate.kept.length === 1 || touchesAny(change, paths))
  if (owners.length === 0) return keep(candidate, repair)
  const files = compose(combine(owners.map(change => change.files)) ?? [], repair.files)
  if (files.length > 0) {
    return keep(candidate, withFindings(round, candidate, fuse([...owners, { ...repair, summary: '' }], files)), owners)
  }
  const reason = 'It failed validation, and the repair took it back.'
  return dropAll(
    candidate,
    owners.map(change => ({ change, stage: 'validation', reason })),
  )
}
