import { howItFailed } from '../changes/failure.js'
import { droppedRecord, isGreen, readyRound } from './receipt.js'
import type { Drop } from '../changes/candidate.js'
import { chooseContext } from '../context/index.js'
import { oneLine, plural, shorten } from '../core/text.js'
import type { Outcome, Validation } from '../core/types.js'
import type { FileChange } from '../patch/index.js'
import { contextBudget, generate, type Brief } from '../write/generate.js'
import { select } from '../write/select.js'
import { shortlistOf } from './write.js'
import { describeHistory, dropRefused, type History } from './history.js'
import { repairAll, type Attempt, type Bench } from './repair.js'
import { reviewAll } from './review.js'
import { only, salvage } from './salvage.js'
import { createScorer } from './score.js'
import type { DraftingTools } from './tools.js'
import type { Workspace } from './commands.js'

export type Request = Pick<Brief, 'goal' | 'images' | 'snapshot'>

/** An outcome of at most one round, with the edits that it makes. */
export type Played = Outcome & { files: FileChange[] }

/** select → generate → SmartApply → review ⇄ rework → reflect → write → validate ⇄ repair */
export async function playRound(
  tools: DraftingTools,
  workspace: Workspace,
  request: Request,
  history: History,
): Promise<Played> {
  const opening = await briefFor(tools, request, history)
  const { reply, context } = await generate(tools, opening)
  if (reply.kind === 'no-change') return ended('no-change', reply.reason || 'The model found nothing to do.', [])
  const brief = { ...opening, context }
  const earlier = history.rounds.flatMap(round => round.changes)
  const lastId = Math.max(0, ...[...earlier, ...history.dropped].map(({ id }) => parseInt(id.slice(1))))

  const list = await shortlistOf(tools, brief, reply, lastId)
  if (list.kept.length + list.dropped.length === 0)
    return ended('no-change', 'The edits that the model wrote are already in place.', [])
  dropRefused(list, history)
  await reviewAll(tools, brief, list)
  dropRefused(list, history)

  const lines = earlier.reduce((left, { added, removed }) => left - added - removed, tools.settings.maxChangedLines)
  const passed = new Set([workspace.parent.tree, ...history.rounds.map(round => round.parentTree)])
  const score = createScorer(tools, workspace, { goal: brief.goal, lines, passed })
  const scored = await score(list)
  if (!scored) return ended('rejected', whyRejected(list.dropped), list.dropped)

  const validation = await workspace.validate(scored.candidate)
  return earnGreen({ tools, brief, workspace, score }, { ...scored, list, validation })
}

export async function briefFor(
  tools: DraftingTools,
  { goal, images, snapshot }: Request,
  past: History,
): Promise<Brief> {
  const { prompts, contextTokens, settings } = tools
  const history = describeHistory(past, contextTokens / 2)
  const budget = contextBudget(prompts, goal, contextTokens, history)
  const context = await chooseContext({
    goal,
    snapshot,
    budget,
    named: settings.paths,
    select: outline => select(tools, goal, outline),
  })
  tools.notify({
    type: 'step',
    step: 'generate',
    message: `Asking ${tools.model.name}, with ${plural(context.shown.size, 'file')}`,
  })
  return { goal, history, images, snapshot, context }
}

/** Ships the first attempt if it is green, else a repair of it, else a part of it. */
async function earnGreen(bench: Bench, first: Attempt): Promise<Played> {
  if (isGreen(first.validation)) return ready(bench, first, [], [])
  if (first.validation.status === 'altered') return failed(first, first.validation, [])

  bench.tools.notify({ type: 'step', step: 'validate', message: 'Validation failed. Trying the code as it was' })
  const baseValidation = await bench.workspace.validate(bench.workspace.parent)
  const redBase = baseValidation.status === 'failed'
  if (redBase)
    bench.tools.notify({
      type: 'warning',
      message: `Validation already failed before the changes: ${howItFailed(baseValidation)}.`,
    })

  const { attempts, refused } = await repairAll(bench, first, baseValidation)
  const last = attempts.at(-1) ?? first
  const failures = [first, ...attempts].map(({ validation }) => validation).filter(validation => !isGreen(validation))
  const green = isGreen(last.validation) ? last : await salvage(bench, first, redBase)
  return {
    ...(green ? ready(bench, green, failures, refused) : failed(first, last.validation, refused)),
    baseValidation,
  }
}

function ready(
  { tools, workspace }: Bench,
  attempt: Attempt,
  failedValidations: Validation[],
  refused: Drop[],
): Played {
  const { candidate, assessment, validation, list } = attempt
  const round = readyRound(candidate, assessment, validation, {
    parentTree: workspace.parent.tree,
    model: tools.model.name,
    failedValidations,
  })
  return { ...ended('changed', '', [...list.dropped, ...refused]), rounds: [round], files: candidate.files }
}

function failed(attempt: Attempt, failedValidation: Validation, refused: Drop[]): Played {
  const { list } = attempt
  if (failedValidation.status !== 'altered') {
    const reason = `No set of changes passed validation: ${howItFailed(failedValidation)}.`
    return { ...ended('validation-failed', reason, [...only(attempt, []).dropped, ...refused]), failedValidation }
  }
  const reason = `${failedValidation.altered.join(', ')} changed while validation ran, so it tested another tree than the one that was reviewed; if a validate command edits files, move it to format.`
  const unproven = list.kept.map((change): Drop => ({
    change,
    stage: 'validation',
    reason: 'Validation tested another tree.',
  }))
  return { ...ended('validation-failed', reason, [...list.dropped, ...unproven, ...refused]), failedValidation }
}

function ended(status: Outcome['status'], reason: string, dropped: Drop[]): Played {
  return { status, reason, rounds: [], dropped: dropped.map(droppedRecord), files: [] }
}

function whyRejected([first, ...others]: Drop[]): string {
  const which =
    others.length > 0
      ? `All ${others.length + 1} changes were dropped, the first because`
      : 'The one change was dropped'
  return `${which}: ${shorten(oneLine(first?.reason ?? ''), 300)}`
}
