// Adds a change to a candidate. This is the only way in, for a first draft, a rework, a repair, a suggestion or a
// command's work.
import { dropAll, editsOfAll, fuse, keep, touchesAny, type Candidate, type Drop } from '../changes/candidate.js'
import { findShortcuts } from '../changes/shortcuts/index.js'
import type { Change, Description } from '../core/types.js'
import { combine, compose, isSameEdit, overlap, reversed, type FileChange } from '../patch/index.js'
import { effectOf, type Admitting, type ChangeEffect, type Offer, type Problem } from './effect.js'

/** A change as it is offered, before it has any files. */
export function newChange(id: string, { summary, category, why }: Description): Change {
  return { id, summary, category, why, files: [], placements: [], findings: [], verdicts: [], reworks: 0, repairs: [] }
}

export function withShortcuts({ settings, manifests }: Admitting, { files }: Candidate, change: Change): Change {
  const checks = { validate: settings.validate, prefix: files.prefix, manifests }
  return { ...change, findings: findShortcuts(change.files, checks) }
}

export function asDrop(change: Change, { problem, reason }: Problem): Drop {
  return { change, stage: problem === 'forbidden' ? 'policy' : 'apply', reason }
}

/** Finds a draft's effect and joins it to the kept changes. One that is already in place is neither kept nor dropped. */
export async function admit(
  tools: Admitting,
  candidate: Candidate,
  change: Change,
  draft: Offer,
): Promise<Candidate | Problem> {
  const effect = await effectOf(tools, candidate, draft)
  if ('problem' in effect) return effect
  const joined = join(tools, candidate, change, effect)
  if (!('rivals' in joined)) return joined
  // It may still fit on top of the changes whose lines it edits, as when both add to one list.
  const onTop = { under: [...new Set([...effect.under, ...joined.rivals])], needs: [...effect.needs, ...joined.rivals] }
  const retried = await effectOf(tools, candidate, { ...draft, ...onTop })
  const fused = 'problem' in retried ? joined : join(tools, candidate, change, retried)
  if (!('rivals' in fused)) return fused
  const summaries = joined.rivals.map(other => `"${other.summary}"`).join(' and ')
  return { problem: 'overlap', reason: `It edits the same lines as ${summaries}, in another way.` }
}

/**
 * Keeps an effect as a change of its own, fused with those that it needs or whose lines it touches. Gives its `rivals`
 * instead, where they and it rewrite the same lines of the same files.
 */
export function join(
  tools: Admitting,
  candidate: Candidate,
  change: Change,
  effect: ChangeEffect,
): Candidate | { rivals: Change[] } {
  const own = separate(effect)
  const others = candidate.kept.filter(other => !own.absorbed.includes(other))
  const rivals = others.filter(other => effect.needs.includes(other) || overlap([other.files, own.files]))
  const files = combine([...rivals.map(other => other.files), own.files], { joinInsertions: true })
  const apart = others.filter(other => !rivals.includes(other))
  if (!files || overlap([...apart.map(other => other.files), files])) return { rivals }

  const absorbed = candidate.kept.filter(other => !apart.includes(other))
  if (files.length > 0) {
    const fused = fuse([...absorbed, { ...change, placements: effect.placements }], files)
    return keep(candidate, withShortcuts(tools, candidate, fused), absorbed)
  }
  const undone = absorbed.map((other): Drop => ({ change: other, stage: 'apply', reason: 'A later edit undoes it.' }))
  // A change that was sent back must not vanish from the report.
  if (change.reworks > 0) undone.push({ change, stage: 'apply', reason: 'Once reworked, it changes nothing.' })
  return dropAll(candidate, undone)
}

/**
 * Rewrites an effect as an edit of the files that the round started from. `absorbed` are the changes under it that
 * cannot be separated from it, whose edits it then holds too.
 */
export function separate({ edits, under, needs }: Omit<ChangeEffect, 'placements'>): {
  files: FileChange[]
  absorbed: Change[]
} {
  const paths = edits.map(({ path }) => path)
  let absorbed = under.filter(other => needs.includes(other) || touchesAny(other, paths))
  let files = compose(editsOfAll(absorbed), edits)
  for (const other of absorbed.filter(other => !needs.includes(other))) {
    const undo = reversed(other.files)
    const undone = combine([compose(undo, files), undo])
    const rest = undone && compose(other.files, undone)
    if (!rest || !isSameEdit(combine([other.files, rest]) ?? [], files)) continue
    files = rest
    absorbed = absorbed.filter(one => one !== other)
  }
  return { files, absorbed }
}
