import { drop, dropAll, fuse, keep, touchesAny, type Candidate, type Drop } from '../changes/candidate.js'
import { editedInText } from '../changes/coupling.js'
import { findShortcuts } from '../changes/findings/index.js'
import type { Files } from '../core/ports.js'
import type { Change, Description } from '../core/types.js'
import {
  combine,
  compose,
  describeFailure,
  overlap,
  type ApplyResult,
  type FileChange,
  type Placement,
  type Reconciler,
} from '../patch/index.js'
import type { Settings } from '../settings/settings.js'
import { addedCredential, applyEdit, forbiddenPath, foundationOf, pathsOf, preparedFoundation } from './place.js'

/** What it takes to admit a change. */
export interface AdmitTools {
  settings: Settings
  /** The files, such as `package.json`, that say what the `validate` commands really run. */
  manifests?: ReadonlyMap<string, string>
  /** Runs the user's formatter on edits of these files. */
  format?: (files: Files, edits: FileChange[]) => Promise<FileChange[]>
  /** Has a model fit a hunk that misquotes its file. */
  reconcile?: Reconciler
}

/** A change that the model wrote, on its way into a candidate. */
export interface Offer {
  /** Its id and description. It has no files yet. */
  change: Change
  edit: string
  /** The kept changes that it says it cannot do without. */
  needs?: readonly Change[]
  /** The existing files that the model saw. It may edit no other. */
  shown: { has(path: string): boolean }
  /** Gets an edit that does not fit the files, which is otherwise dropped. */
  onMisfit?: (misfit: Drop) => Promise<Candidate>
}

interface Fit {
  /** They hold the edits of the `absorbed` changes too. */
  files: FileChange[]
  placements: Placement[]
  absorbed: readonly Change[]
}

interface Problem {
  /** A `misfit` might fit if it were written differently. */
  problem: 'misfit' | 'forbidden' | 'overlap'
  reason: string
}

/**
 * The one way from what a model wrote to a change, whether it is a first draft, a rework, a repair or a suggestion.
 * The edit is placed, checked against the policy, formatted, and fused with the changes that it cannot ship without.
 * An edit that is already in place is neither kept nor dropped.
 */
export async function admit(tools: AdmitTools, candidate: Candidate, offer: Offer): Promise<Candidate> {
  const { change, edit, onMisfit } = offer
  const fit = await placeBeside(tools, candidate, offer)
  if ('problem' in fit) {
    const refusal: Drop = { change, stage: fit.problem === 'forbidden' ? 'policy' : 'apply', reason: fit.reason }
    return fit.problem === 'misfit' && onMisfit ? onMisfit(refusal) : drop(candidate, refusal, editedInText(edit))
  }
  const { files, placements, absorbed } = fit
  if (files.length > 0) {
    return keep(
      candidate,
      withFindings(tools, candidate, fuse([...absorbed, { ...change, placements }], files)),
      absorbed,
    )
  }
  const undone = absorbed.map((other): Drop => ({ change: other, stage: 'apply', reason: 'A later change undoes it.' }))
  // A change that the review sent back must not vanish from the report.
  if (change.reworks > 0) undone.push({ change, stage: 'apply', reason: 'Once reworked, it changes nothing.' })
  return dropAll(candidate, undone)
}

/** A change as it is offered, before it has any files. */
export function newChange(id: string, { summary, category, why }: Description): Change {
  return { id, summary, category, why, files: [], placements: [], findings: [], verdicts: [], reworks: 0, repairs: [] }
}

export function withFindings({ settings, manifests }: AdmitTools, { files }: Candidate, change: Change): Change {
  const checks = { validate: settings.validate, prefix: files.prefix, manifests }
  return { ...change, findings: findShortcuts(change.files, checks) }
}

/** Places an edit beside the kept changes. It absorbs those that it needs, builds on or overlaps. */
async function placeBeside(tools: AdmitTools, { files, kept }: Candidate, offer: Offer): Promise<Fit | Problem> {
  const onTopOf = async (absorbed: readonly Change[], result?: ApplyResult): Promise<Fit | Problem> => {
    const under = combine(absorbed.map(change => change.files)) ?? []
    const fit = await placeIn(tools, files.with(under), offer, under, result)
    return 'problem' in fit ? fit : { ...fit, files: compose(under, fit.files), absorbed }
  }
  const alone = await applyEdit(files, offer.edit)
  const unread = kept.flatMap(other => other.unread ?? []).find(({ path }) => pathsOf(alone).includes(path))
  if (unread) return { problem: 'forbidden', reason: `${unread.path} is written by prepare.` }
  const neighbours = kept.filter(other => touchesAny(other, pathsOf(alone)))
  const foundation =
    (await preparedFoundation(files, offer.edit, neighbours, alone)) ??
    (await foundationOf(files, offer.edit, neighbours, alone))
  const fit = await (foundation ? onTopOf(foundation) : onTopOf([], alone))
  if ('problem' in fit) return fit

  const isRival = (other: Change): boolean => offer.needs?.includes(other) || overlap([other.files, fit.files])
  const rivals = kept.filter(other => !fit.absorbed.includes(other) && isRival(other))
  const absorbed = kept.filter(other => fit.absorbed.includes(other) || rivals.includes(other))
  const joined = combine([...rivals.map(other => other.files), fit.files], { joinInsertions: true })
  const fused = joined ? { ...fit, files: joined, absorbed } : await onTopOf(absorbed)
  const apart = kept.filter(other => !absorbed.includes(other)).map(other => other.files)
  if (!('problem' in fused) && !overlap([...apart, fused.files])) return fused
  const summaries = (rivals.length > 0 ? rivals : neighbours).map(other => `"${other.summary}"`).join(' and ')
  return { problem: 'overlap', reason: `It edits the same lines as ${summaries}, in another way.` }
}

/** `files` already hold the edits `under` this one. `known` is the result of applying it to them, if that was done. */
async function placeIn(
  { settings, format, reconcile }: AdmitTools,
  files: Files,
  { edit, shown }: Offer,
  under: readonly FileChange[],
  known?: ApplyResult,
): Promise<Omit<Fit, 'absorbed'> | Problem> {
  const seen = (path: string): boolean => shown.has(path) || under.some(file => file.path === path)
  let result = known ?? (await applyEdit(files, edit))
  let forbidden = await forbiddenPath(files, result, seen)
  // No call is spent on fitting a hunk to a file that may not be edited.
  if (!forbidden && !result.ok && reconcile) {
    result = await applyEdit(files, edit, reconcile)
    if (result.ok) forbidden = await forbiddenPath(files, result, seen)
  }
  if (result.ok) forbidden ??= addedCredential(settings, result.changes)
  if (forbidden) return { problem: 'forbidden', reason: forbidden }
  if (!result.ok) return { problem: 'misfit', reason: result.failures.map(describeFailure).join('\n\n') }
  return { files: (await format?.(files, result.changes)) ?? result.changes, placements: result.placements }
}
