import {
  dropAll,
  emptyCandidate,
  filesAfter,
  fuse,
  isInstall,
  keep,
  keptEdits,
  shippedEdits,
  touchesAny,
  type Candidate,
  type Drop,
} from '../changes/candidate.js'
import { describeValidation, failureSignature, howItFailed, isGreen } from '../changes/failure.js'
import { goalAllows } from '../changes/findings/goal.js'
import type { Change, Validation } from '../core/types.js'
import { judge } from '../judge/index.js'
import { combine, compose } from '../patch/index.js'
import { admit, newChange, withFindings } from '../write/admit.js'
import { soleChange, type WrittenChange } from '../write/change-reply.js'
import { unlessUnusable } from '../write/generate.js'
import { askForRepair } from '../write/repair.js'
import { repairOfBase } from './old-failure.js'
import { forReview, objections, whyTooLarge } from './review.js'
import type { ActiveRound } from './round.js'
import { afterScores, nextScoring } from './score.js'
import { hasFailed, validate, validateTree } from './validate.js'

/** A repair as the model wrote it. */
export interface RepairOffer {
  id: string
  written: WrittenChange
  /** Tells the reviewer what it is for. */
  note: string
  /** The changes whose own tests it rewrites. It becomes part of them. */
  mends?: readonly Change[]
}

/**
 * Repairs until validation passes, the attempts are spent, or a failure or a tree repeats. If no repair passes, the
 * changes are given back as they were, with the record of what was tried.
 */
export async function repair(round: ActiveRound, broken: Candidate): Promise<Candidate> {
  const { settings, notify } = round
  const tell = (message: string): void => notify({ type: 'step', step: 'repair', message })
  const trees = new Set([round.parentTree, broken.tree!])
  let current: Candidate = { ...broken, baseValidation: await validateBase(round, broken) }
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
    const applied = current.kept.map(change => change.summary).join('; ')
    const note = `The files already hold "${applied}", after which ${describeValidation(current.validation!, 1500)}`
    const offer = { id: `${broken.kept[0]?.id}-r${count}`, written: { ...written, summary }, note }
    const result = await tryRepair({ ...round, brief }, current, offer, trees)
    const next = result === 'repeats' || 'stage' in result ? result : await validateRepair(round, result, offer)
    if (next === 'repeats') {
      ending = 'the repair leads to a tree that was already tried.'
    } else if ('stage' in next) {
      const refusal = { ...next, reason: `This repair was refused. ${next.reason}` }
      current = { ...current, refusedRepairs: [...current.refusedRepairs, refusal] }
    } else {
      current = next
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

/** Where `regenerate` writes something on the repaired changes that may not ship, it is the repair that is refused. */
async function validateRepair(
  round: ActiveRound,
  repaired: Candidate,
  { id, written }: RepairOffer,
): Promise<Candidate | Drop> {
  const validated = await validate(round, repaired)
  return validated.validation ? validated : { ...validated.dropped.at(-1)!, change: newChange(id, written) }
}

/** Tells a failure that was there before from one that the changes caused. */
async function validateBase(round: ActiveRound, { kept }: Candidate): Promise<Validation> {
  round.notify({ type: 'step', step: 'validate', message: 'Validation failed. Trying the code as it was' })
  const validation = await validateTree(round, round.files, round.parentTree)
  if (validation.status === 'failed' && kept.some(isInstall)) {
    const message = 'That fails too, but perhaps only because what prepare installed is still there'
    round.notify({ type: 'step', step: 'validate', message })
    return { ...validation, status: 'not-validated', commands: [] }
  }
  const message = `Validation already failed before the changes: ${howItFailed(validation)}.`
  if (validation.status === 'failed') round.notify({ type: 'warning', message })
  return validation
}

/** Admits and judges a repair as any other edit is. Gives the repaired candidate, or why the repair is refused. */
export async function tryRepair(
  round: ActiveRound,
  broken: Candidate,
  offer: RepairOffer,
  trees: Set<string>,
): Promise<Candidate | Drop | 'repeats'> {
  const edits = keptEdits(broken)
  const shown = new Set([...round.brief.shown, ...edits.map(file => file.path)])
  const { kept, dropped } = await admit(round, emptyCandidate(broken.files.with(edits)), {
    change: newChange(offer.id, offer.written),
    edit: offer.written.edit,
    shown,
  })
  if (!kept[0]) return dropped[0] ?? 'repeats'
  const change = { ...kept[0], repairs: [kept[0].summary] }
  const byCommands = broken.kept.flatMap(({ unread = [] }) => unread).find(({ path }) => touchesAny(change, [path]))
  if (byCommands) return { change, stage: 'policy', reason: `${byCommands.path} is written by prepare.` }
  if (offer.mends) {
    // To rewrite a test that the round itself brought weakens nothing that was there before.
    const known = broken.kept.flatMap(({ findings }) => findings).map(({ detail }) => detail)
    const { findings } = withFindings(round, broken, { ...change, files: compose(edits, change.files) })
    change.findings = findings.filter(({ detail }) => !known.includes(detail))
  }

  const tree = await round.trees.build(
    round.parentTree,
    compose(shippedEdits({ ...broken, generated: [] }), change.files),
  )
  if (trees.has(tree)) return 'repeats'
  trees.add(tree)
  const shortcuts = change.findings.filter(finding => !goalAllows(round.goal, finding))
  if (shortcuts.length > 0) {
    const details = shortcuts.map(({ kind, path, detail }) => `${kind} in ${path} (${detail})`).join('; ')
    return { change, stage: 'policy', reason: `It weakens the checks, which the goal does not ask for: ${details}.` }
  }
  const tooLarge = whyTooLarge(round, change)
  return tooLarge ? { change, stage: 'size', reason: tooLarge } : judgeRepair(round, broken, change, offer)
}

/** The repair is reviewed alone, and any objection refuses it. It is scored as part of the changes that it mends. */
async function judgeRepair(
  round: ActiveRound,
  broken: Candidate,
  unreviewed: Change,
  { note, mends }: RepairOffer,
): Promise<Candidate | Drop> {
  let change = unreviewed
  let objection = ''
  let mended: Change[] = []
  const judged = await judge(
    round,
    { state: broken, toReview: forReview(round, [change], [note]) },
    {
      goal: round.goal,
      // The repair is part of a candidate only once it has passed review.
      filesOf: state => (state === broken ? filesAfter(broken).with(change.files) : filesAfter(state)),
      async afterReview(state, [review]) {
        change = { ...change, verdicts: review!.verdicts }
        objection = objections(review!)
        if (objection) return { state }
        const folded = mends ? fold(round, state, change, mends) : await place(round, state, change)
        mended = folded.kept.filter(other => !state.kept.includes(other))
        return nextScoring(round, folded)
      },
      afterScores: (state, scores) => afterScores(round, state, scores),
    },
  )
  if (objection) return { change, stage: 'review', reason: objection }
  if (judged.kept.length > 0 && mended.every(other => judged.kept.includes(other))) return judged
  const refusal = judged.dropped.findLast(other => mended.includes(other.change))
  return { stage: 'score', reason: 'Nothing would be left.', ...refusal, change }
}

/** What mends a failure of the base becomes a change of its own. The rest belongs to the changes that needed it. */
async function place(round: ActiveRound, candidate: Candidate, repair: Change): Promise<Candidate> {
  const apart = await repairOfBase(round, candidate, repair)
  if (!apart) return fold(round, candidate, repair)
  const rest = {
    ...repair,
    files: apart.rest,
    verdicts: repair.verdicts.filter(verdict => !apart.old.verdicts.includes(verdict)),
  }
  return keep(
    apart.rest.length > 0 ? fold(round, candidate, rest) : candidate,
    withFindings(round, candidate, apart.old),
  )
}

/** Makes the repair part of the changes whose files it edits, so that neither can ship without the other. */
function fold(round: ActiveRound, candidate: Candidate, repair: Change, mends: readonly Change[] = []): Candidate {
  const paths = repair.files.map(file => file.path)
  const forGoal = candidate.kept.filter(({ origin }) => origin !== 'old-failure')
  const touched = candidate.kept.filter(change => touchesAny(change, paths))
  const owners = [...new Set([...mends, ...(touched.length === 0 && forGoal.length === 1 ? forGoal : touched)])]
  if (owners.length === 0) return keep(candidate, repair)
  const files = compose(combine(owners.map(change => change.files)) ?? [], repair.files)
  if (files.length > 0) {
    return keep(
      candidate,
      withFindings(round, candidate, fuse([...owners, { ...repair, summary: '', origin: owners[0]!.origin }], files)),
      owners,
    )
  }
  const reason = 'It failed validation, and the repair took it back.'
  return dropAll(
    candidate,
    owners.map(change => ({ change, stage: 'validation', reason })),
  )
}
