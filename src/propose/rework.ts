// Sends changes back to the writer, who answers with a further edit.
import { dropAll, editsOfAll, keep, touchesAny, withdraw, type Candidate } from '../changes/candidate.js'
import { verbatim } from '../core/tags.js'
import { oneLine, sections, shorten } from '../core/text.js'
import type { Change } from '../core/types.js'
import { admit, asDrop, newChange } from '../write/admit.js'
import type { WrittenChange } from '../write/change-reply.js'
import { applyEdit, isExact, pathsOf } from '../write/place.js'
import type { RoundTools } from './tools.js'
import type { Validator } from './validator.js'

export type ReworkTools = Pick<RoundTools, 'writer' | 'admitting' | 'prompts' | 'notify'> & {
  validator: Pick<Validator, 'workspace'>
}

const MOST_REWORKS = 2

/** Gives nothing when the attempts are spent, or the writer has no edit. */
export async function askForRework(
  tools: ReworkTools,
  candidate: Candidate,
  changes: readonly Change[],
  feedback: string,
): Promise<WrittenChange | undefined> {
  if (changes.some(({ reworks }) => reworks >= MOST_REWORKS)) return undefined
  const summaries = changes.map(({ summary }) => summary).join('; ')
  tools.notify({
    type: 'step',
    step: 'rework',
    message: `Reworking "${summaries}": ${shorten(oneLine(feedback), 300)}`,
  })
  const task = sections(
    tools.prompts.text('rework'),
    whatIsApplied(candidate),
    verbatim('sent-back', {}, summaries),
    verbatim('feedback', {}, feedback),
  )
  const answer = await tools.writer.amend('rework', task, tools.validator.workspace(candidate))
  return 'edit' in answer ? answer : undefined
}

/** Lists for the writer what was dropped or ignored, since it assumes that all it wrote is applied. */
export function whatIsApplied({ kept, dropped }: Candidate): string {
  const gone = [
    ...dropped.map(({ change, reason }) => `${change.summary}: ${shorten(reason, 300)}`),
    ...kept
      .flatMap(({ verdicts }) => verdicts)
      .flatMap(({ decision, path, line }) => (decision === 'ignore' ? `The hunk at ${path}:${line}` : [])),
  ]
  return gone.length > 0 ? verbatim('not-applied', {}, shorten(gone.join('\n'), 2000)) : ''
}

/** The change after one more rework, in the writer's new words if it gave any. A command's work keeps its own. */
export function describedBy(written: WrittenChange, change: Change): Change {
  const { summary, category, why } = written.summary && !change.origin ? written : change
  return { ...change, summary, category, why: why || change.why, reworks: change.reworks + 1 }
}

/**
 * An empty change that carries a further edit of `owner`. It has no summary, so that the owner's is kept when they
 * join.
 */
export function amendmentOf(owner: Change, repairs: string[] = []): Change {
  return { ...newChange(owner.id, { summary: '', category: owner.category, why: '' }), origin: owner.origin, repairs }
}

/**
 * Has kept changes mended, or else drops them for `reason`. Several are sent back together when the judge did not say
 * which of them it meant: the writer's edit then shows that.
 */
export async function rework(
  tools: ReworkTools,
  candidate: Candidate,
  sentBack: readonly Change[],
  reason: string,
  feedback = reason,
): Promise<Candidate> {
  const written = await askForRework(tools, candidate, sentBack, feedback)
  if (!written)
    return dropAll(
      candidate,
      sentBack.map(change => ({ change, stage: 'review', reason })),
    )

  const onTop = await applyEdit(candidate.files.with(editsOfAll(candidate.kept)), written.edit)
  const touched = sentBack.filter(change => touchesAny(change, pathsOf(onTop)))
  const meant = touched.length > 0 ? touched : sentBack
  const owners = meant.map((change, at) => describedBy(at === 0 ? written : { ...written, summary: '' }, change))
  const counted = owners.reduce((rest, owner, at) => keep(rest, owner, [meant[at]!]), candidate)

  const without = owners.reduce((rest, owner) => withdraw(rest, owner), counted)
  const afresh = await applyEdit(candidate.files.with(editsOfAll(without.kept)), written.edit)
  // No model can write a command's work again, so that is only ever added to.
  const isFreshVersion =
    !isExact(onTop) &&
    (isExact(afresh) || (afresh.ok && !onTop.ok)) &&
    owners.every(({ origin }) => origin !== 'prepare')
  const [owner] = owners as [Change]
  const result = isFreshVersion
    ? await admit(
        tools.admitting,
        forgetReview(without, owner),
        { ...owner, files: [], placements: [] },
        { ...written, under: without.kept, needs: [] },
      )
    : await admit(tools.admitting, counted, amendmentOf(owner), { ...written, under: counted.kept, needs: owners })
  if (!('problem' in result)) return result
  if (result.problem === 'misfit')
    return rework(tools, counted, owners, reason, `Your edit was not applied.\n\n${result.reason}`)
  return dropAll(
    counted,
    owners.map(change => asDrop(change, result)),
  )
}

/** The judge is then shown all of the change again. */
export function forgetReview(candidate: Candidate, { id }: Change): Candidate {
  return { ...candidate, reviewed: new Map([...candidate.reviewed].filter(([other]) => other !== id)) }
}
