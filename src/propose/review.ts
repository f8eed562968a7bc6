import { leftovers } from '../changes/coupling.js'
import { changedLines, keepPieces } from '../changes/hunks.js'
import { mentions } from '../code/definitions.js'
import type { Shortlist } from '../changes/candidate.js'
import { plural } from '../core/text.js'
import type { Change, HunkVerdict } from '../core/types.js'
import { diffFiles } from '../patch/index.js'
import type { Brief } from '../write/generate.js'
import { review } from '../judge/review.js'
import { fitsOneRequest, type Subject } from '../judge/subjects.js'
import { sendBack, withFindings } from './write.js'
import type { DraftingTools } from './tools.js'

/** Enough for two reworks, each followed by a check of what remains. */
const MAX_PASSES = 6

export interface Judgement {
  change: Change
  verdicts: HunkVerdict[]
  missing: string
}

/** Reviews until every change on the list has had `apply` for each hunk, in the very form that it now has. */
export async function reviewAll(tools: DraftingTools, brief: Brief, list: Shortlist): Promise<void> {
  // By identity: a trimmed, reworked or fused change is a new object, and so unapproved.
  const approved = new Set<Change>()
  const pending = (): Change[] => list.kept.filter(change => !approved.has(change))
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    for (const change of pending()) {
      const reason = whyTooLarge(tools, brief, change)
      if (reason) list.drop({ change, stage: 'size', reason })
    }
    if (pending().length === 0) return
    const others = list.kept
      .filter(change => approved.has(change))
      .map(change => `Approved already, and not shown: ${change.summary}`)
    for (const judgement of await judge(tools, brief, pending(), others)) {
      // An earlier rework in this pass may have absorbed it.
      if (!list.kept.includes(judgement.change)) continue
      const change = await act(tools, brief, list, judgement)
      if (change) approved.add(change)
    }
  }
  for (const change of pending()) list.drop({ change, stage: 'review', reason: 'The review did not settle on it.' })
}

/** Carries out a judgement, and returns the change if it is approved as it is. */
async function act(
  tools: DraftingTools,
  brief: Brief,
  list: Shortlist,
  judgement: Judgement,
): Promise<Change | undefined> {
  const { verdicts, missing } = judgement
  const change = { ...judgement.change, verdicts: [...judgement.change.verdicts, ...verdicts] }
  list.put(change, [judgement.change])
  const reason = objections(judgement)
  if (!reason) return change
  if (verdicts.every(({ decision }) => decision === 'ignore')) {
    list.drop({ change, stage: 'review', reason })
  } else if (missing || verdicts.some(({ decision }) => decision === 'rework')) {
    await sendBack(tools, brief, list, { change, stage: 'review', reason })
  } else {
    const files = keepPieces(
      change.files,
      verdicts.map(({ decision }) => decision === 'apply'),
    )
    list.withdraw(change)
    list.put(withFindings(tools, brief, { ...change, files }))
  }
  return undefined
}

export async function judge(
  tools: DraftingTools,
  brief: Brief,
  changes: Change[],
  notes: string[],
): Promise<Judgement[]> {
  tools.notify({ type: 'step', step: 'review', message: `Reviewing ${plural(changes.length, 'change')}` })
  const subjects = changes.map((change, index) => {
    const leftOut = change.verdicts.filter(({ decision }) => decision === 'ignore')
    const earlier = leftOut.map(
      ({ path, reason }) => `A hunk in ${path} was left out, so check that the rest is complete: ${reason}`,
    )
    return subjectOf(change, [
      ...(index === 0 ? notes : []),
      ...earlier,
      ...leftovers(change.files, brief.context.shown),
    ])
  })
  const { verdicts, missing } = await review(tools, { goal: brief.goal, subjects })
  const lacking = changes.filter(change => changes.length === 1 || mentions(missing, change.id))
  if (missing && lacking.length === 0) return attribute(tools, brief, changes, verdicts, missing)
  return changes.map(change => ({
    change,
    verdicts: verdicts.get(change.id) ?? [],
    missing: lacking.includes(change) ? missing : '',
  }))
}

/** The reviewer named no change. Asking about each alone shows which is meant. If it is none, all are sent back. */
async function attribute(
  tools: DraftingTools,
  brief: Brief,
  changes: Change[],
  verdicts: Map<string, HunkVerdict[]>,
  missing: string,
): Promise<Judgement[]> {
  const alone: Judgement[] = []
  for (const change of changes) alone.push(...(await judge(tools, brief, [change], [])))
  const found = alone.some(judgement => judgement.missing)
  return alone.map(second => {
    const first = {
      ...second,
      verdicts: verdicts.get(second.change.id) ?? [],
      missing: found ? second.missing : missing,
    }
    // Being asked twice must not be a second chance.
    return first.verdicts.every(({ decision }) => decision === 'apply')
      ? { ...first, verdicts: second.verdicts }
      : first
  })
}

/** What the reviewer holds against a change, or nothing when it is approved. */
export function objections({ verdicts, missing }: Judgement): string {
  const against = verdicts
    .filter(({ decision }) => decision !== 'apply')
    .map(({ path, line, decision, reason }) => `${path}:${line} (${decision}): ${reason}`)
  return [...against, ...(missing ? [`Missing: ${missing}`] : [])].join('\n')
}

export function subjectOf(change: Change, notes: string[] = []): Subject {
  const { id, files, findings, repairs } = change
  return { id, description: change, diffs: diffFiles(files), findings, notes, repair: repairs.length > 0 }
}

export function whyTooLarge(tools: DraftingTools, { goal }: Brief, change: Change): string | undefined {
  const lines = changedLines(change.files)
  const { maxChangedLines } = tools.settings
  if (lines > maxChangedLines) return `It changes ${lines} lines, and max-changed-lines is ${maxChangedLines}.`
  return fitsOneRequest(tools, goal, subjectOf(change)) ? undefined : 'It is too large to review within context-tokens.'
}
