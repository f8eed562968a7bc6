// A repair of a failure that the base already had is no part of the goal's change, so it ships as a change of its own.
import { keptEdits, type Candidate } from '../changes/candidate.js'
import { failsLess, failureSignature, howItFailed } from '../changes/failure.js'
import type { Change } from '../core/types.js'
import { combine, compose, overlap, type FileChange } from '../patch/index.js'
import type { ActiveRound } from './round.js'
import { validateTree } from './validate.js'

/**
 * Splits a reviewed repair into what mends the base's failure, as an edit of the round's files, and the `rest`. Gives
 * nothing if no part does. That is the whole repair, or else its files that no change edits, tried on the base.
 */
export async function repairOfBase(
  round: ActiveRound,
  candidate: Candidate,
  repair: Change,
): Promise<{ old: Change; rest: FileChange[] } | undefined> {
  const { baseValidation: base, validation, kept } = candidate
  if (base?.status !== 'failed') return undefined
  const edited = new Set(keptEdits(candidate).map(({ path }) => path))
  const elsewhere = repair.files.filter(({ path }) => !edited.has(path))
  const earlier = kept.filter(({ origin }) => origin === 'old-failure').map(({ files }) => files)
  const isSameFailure = failureSignature(validation!) === failureSignature(base)

  async function mendsBase(files: FileChange[]): Promise<boolean> {
    const edits = combine([...earlier, files]) ?? files
    const alone = await validateTree(round, round.files.with(edits), await round.trees.build(round.parentTree, edits))
    return alone.status === 'passed' || (alone.status === 'failed' && failsLess(alone, base!))
  }

  const isMixed = elsewhere.length > 0 && elsewhere.length < repair.files.length
  for (const part of isMixed ? [elsewhere, repair.files] : [repair.files]) {
    const files = withoutKept(candidate, part)
    if (!files || !((isSameFailure && !isMixed) || (await mendsBase(files)))) continue
    const paths = files.map(({ path }) => path)
    const reason = `Validation already failed before any change (${howItFailed(base)}), and nothing ships until it passes. This repairs that failure.`
    const verdicts = repair.verdicts.filter(({ path }) => paths.includes(path))
    const old: Change = { ...repair, files, verdicts, origin: 'old-failure', why: `${reason} ${repair.why}`.trim() }
    return { old, rest: repair.files.filter(file => !part.includes(file)) }
  }
  return undefined
}

/** An edit that was made on top of the kept changes, as it would be without them. Nothing if it touches their lines. */
function withoutKept(candidate: Candidate, edit: readonly FileChange[]): FileChange[] | undefined {
  const under = keptEdits(candidate).filter(({ path }) => edit.some(file => file.path === path))
  const undone = combine([edit, under.map(({ path, before, after }) => ({ path, before: after, after: before }))])
  const files = undone && compose(under, undone)
  return files?.length && !overlap([...candidate.kept.map(change => change.files), files]) ? files : undefined
}
