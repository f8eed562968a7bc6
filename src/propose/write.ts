import { fuse } from '../changes/combine.js'
import { editedIn, editedInText } from '../changes/coupling.js'
import { findShortcuts } from '../changes/findings/index.js'
import { Shortlist, type Drop } from '../changes/candidate.js'
import { ContextOverflow, UnusableReply } from '../core/errors.js'
import { oneLine, shorten } from '../core/text.js'
import type { Change } from '../core/types.js'
import { diffFiles, formatPatch } from '../patch/index.js'
import type { Draft } from '../write/change-reply.js'
import type { Brief, Written } from '../write/generate.js'
import { rework } from '../write/rework.js'
import { placeBeside } from '../write/admit.js'
import type { DraftingTools } from './tools.js'

const MAX_REWORKS = 2

export type Changes = Extract<Written['reply'], { kind: 'changes' }>

/** Turns a reply into changes that can each ship without the others. Ids count on from `lastId`. */
export async function shortlistOf(
  tools: DraftingTools,
  brief: Brief,
  { drafts, unfinished }: Changes,
  lastId: number,
): Promise<Shortlist> {
  const list = new Shortlist()
  const idAt = (position: number): string => `c${lastId + position}`
  /** By position, the id of the change that now holds each draft. */
  const holders = drafts.map((_, index) => idAt(index + 1))
  for (const [index, draft] of drafts.entries()) {
    const change = unplaced(idAt(index + 1), draft, brief)
    const needed = draft.dependsOn.filter(position => position <= index).map(position => holders[position - 1])
    if (list.dropped.some(drop => needed.includes(drop.change.id))) {
      list.drop(
        { change, stage: 'coupling', reason: 'It depends on a change that was dropped.' },
        editedInText(draft.edit),
      )
      continue
    }
    const before = list.kept
    await admit(
      tools,
      brief,
      list,
      change,
      draft.edit,
      before.filter(other => needed.includes(other.id)),
    )
    const holder = list.kept.find(other => !before.includes(other))
    const fused = [change, ...before.filter(other => !list.kept.includes(other))].map(({ id }) => id)
    for (const [at, id] of holders.entries()) if (holder && fused.includes(id)) holders[at] = holder.id
  }
  if (unfinished) {
    const change = unplaced(idAt(drafts.length + 1), unfinished, brief)
    list.drop(
      { change, stage: 'apply', reason: 'The reply was cut off before this change ended.' },
      editedInText(unfinished.edit),
    )
  }
  return list
}

export function unplaced(id: string, { summary, category, why }: Draft, { goal }: Brief): Change {
  const description = { summary: summary || shorten(oneLine(goal), 70), category, why }
  return { id, ...description, files: [], placements: [], findings: [], verdicts: [], reworks: 0, repairs: [] }
}

export function withFindings({ settings, manifests }: DraftingTools, { snapshot }: Brief, change: Change): Change {
  return {
    ...change,
    findings: findShortcuts(change.files, { validate: settings.validate, prefix: snapshot.prefix, manifests }),
  }
}

/** A reply that was asked for one change, as one, however many it holds. Nothing when part of it is missing. */
export function soleDraft({ drafts, unfinished }: Changes): Draft | undefined {
  const [first] = drafts
  return first && !unfinished ? { ...first, edit: drafts.map(draft => draft.edit).join('\n') } : undefined
}

async function admit(
  tools: DraftingTools,
  brief: Brief,
  list: Shortlist,
  change: Change,
  edit: string,
  needs: Change[],
): Promise<void> {
  const placed = await placeBeside(tools, brief, edit, list.kept, needs)
  if (placed.kind === 'misfit')
    return sendBack(tools, brief, list, { change, stage: 'apply', reason: placed.reason }, edit, needs)
  if (placed.kind !== 'placed') {
    const stage = placed.kind === 'forbidden' ? 'policy' : 'apply'
    return list.drop({ change, stage, reason: placed.reason }, editedInText(edit))
  }
  const { files, placements, absorbed } = placed
  const [first, ...rest] = absorbed
  const own = { ...change, placements }
  if (files.length > 0)
    return list.put(withFindings(tools, brief, fuse(first ? [first, ...rest, own] : [own], files)), absorbed)
  for (const undone of absorbed) list.drop({ change: undone, stage: 'apply', reason: 'A later change undoes it.' })
  // A first draft that is already in place is no refusal. One that was sent back must not vanish.
  if (change.reworks > 0) list.drop({ change, stage: 'apply', reason: 'Once reworked, it changes nothing.' })
}

/** Has a change written again with the reason as feedback, or drops it for that reason when its attempts are spent. */
export async function sendBack(
  tools: DraftingTools,
  brief: Brief,
  list: Shortlist,
  drop: Drop,
  written?: string,
  needs: Change[] = [],
): Promise<void> {
  const { change, reason } = drop
  const edited = written === undefined ? editedIn(change.files) : editedInText(written)
  if (change.reworks >= MAX_REWORKS) return list.drop(drop, edited)
  tools.notify({
    type: 'step',
    step: 'rework',
    message: `Reworking "${change.summary}": ${shorten(oneLine(reason), 300)}`,
  })
  const edit = written ?? formatPatch(diffFiles(change.files))
  const answer = await unlessUnusable(tools, rework(tools, brief, { ...change, edit, feedback: reason }))
  const draft = answer?.reply.kind === 'changes' ? soleDraft(answer.reply) : undefined
  if (!answer || !draft) return list.drop(drop, edited)
  list.withdraw(change, edited)
  const description = draft.summary ? { summary: draft.summary, category: draft.category, why: draft.why } : {}
  const reworked = { ...change, ...description, files: [], findings: [], reworks: change.reworks + 1 }
  await admit(tools, { ...brief, context: answer.context }, list, reworked, draft.edit, needs)
}

/** A failed attempt to improve one change costs that change alone, and not the run. */
export async function unlessUnusable<T>({ notify }: DraftingTools, attempt: Promise<T>): Promise<T | undefined> {
  try {
    return await attempt
  } catch (error) {
    if (!(error instanceof UnusableReply || error instanceof ContextOverflow)) throw error
    notify({ type: 'warning', message: error.message })
    return undefined
  }
}
