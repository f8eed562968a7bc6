import {
  allOf,
  drop,
  dropEverything,
  judgedIn,
  keep,
  withdraw,
  type Candidate,
  type Reviewed,
} from '../changes/candidate.js'
import { keepPieces, piecesOf, type Piece } from '../changes/hunks.js'
import { describeValidation, ranNoTest } from '../core/failure.js'
import { plural, sections, someOf } from '../core/text.js'
import type { Change, Validation } from '../core/types.js'
import type { Review } from '../judge/index.js'
import type { Subject } from '../judge/subjects.js'
import { compose, diffFiles, isSameEdit, reversed } from '../patch/index.js'
import { withShortcuts } from '../write/admit.js'
import { forgetReview, rework, type ReworkTools } from './rework.js'
import type { RoundTools } from './tools.js'

type Tools = ReworkTools & Pick<RoundTools, 'settings' | 'judge' | 'validator' | 'subjectOf' | 'base'>

const OLD_FAILURE_SHOWN = 1000

/**
 * Reviews what the judge has not yet approved. Here an objection is binding: the hunk is taken out, or the change is
 * reworked or dropped.
 */
export async function review(tools: Tools, start: Candidate): Promise<Candidate> {
  const pending = judgedIn(start).filter(change => !isApproved(change, start.reviewed.get(change.id)))
  if (pending.length === 0) return start
  tools.notify({ type: 'step', step: 'review', message: `Reviewing ${plural(pending.length, 'change')}` })
  const subjects = pending.map(change =>
    withFurtherEdit(tools.subjectOf(change), change, start.reviewed.get(change.id)),
  )
  const reviews = await tools.judge.review({
    subjects,
    workspace: tools.validator.workspace(start),
    facts: sections(factsFor(start.validation!, tools.base), outOfReach(tools.settings.protectedPaths)),
  })

  let candidate = pending.reduce((rest, change, at) => record(rest, change, reviews[at]!), start)
  const current = ({ id }: Change): Change | undefined => candidate.kept.find(change => change.id === id)
  const reasonFor = (at: number): string => tools.judge.withEvidence(pending[at]!.id, objections(reviews[at]!))
  const refused = pending.findIndex((change, at) => change.origin === 'regenerate' && objections(reviews[at]!))
  // No model wrote it, so nobody can rework it.
  if (refused >= 0)
    return dropEverything(candidate, 'review', `What regenerate wrote for it was refused. ${reasonFor(refused)}`)

  for (const [at, review] of reviews.entries()) {
    // The rework of an earlier change may have absorbed this one.
    const change = current(pending[at]!)
    if (change?.files === pending[at]!.files && objections(review))
      candidate = await obey(tools, candidate, change, review, reasonFor(at))
  }
  const unsure = reviews.findIndex(({ unsure }) => unsure)
  const suspects = pending.flatMap((change, at) => (reviews[at]!.unsure && current(change)) || [])
  if (suspects.length === 0) return candidate
  return rework(
    tools,
    candidate,
    suspects,
    tools.judge.withEvidence(pending[unsure]!.id, `Missing: ${reviews[unsure]!.missing}`),
  )
}

/** Tells the judge of the protected paths. If it asked for an edit there, the change could only be dropped. */
function outOfReach(globs: readonly string[]): string {
  return globs.length > 0 ? `Only the maintainer may edit ${someOf(globs)}, so no edit there is \`missing\`.` : ''
}

/** What the judge is told of validation, so that it need not check by eye what the tests have shown. */
export function factsFor(validation: Validation, base: Validation | undefined): string {
  if (validation.commands.length === 0) return 'No command was run on these changes.'
  return sections(
    `With these changes, this passes${ranNoTest(validation) ? ', but finds no test to run' : ''}:\n${validation.commands.map(({ command }) => command).join('\n')}`,
    base?.status === 'failed' && `Without them, ${describeValidation(base, OLD_FAILURE_SHOWN)}`,
  )
}

function isApproved(change: Change, reviewed: Reviewed | undefined): boolean {
  return !!reviewed?.approved && isSameEdit(reviewed.edits, allOf(change))
}

/** Identifies a hunk by its file and its changed lines, so that it is recognised after it has moved. */
function textOf({ diff, hunk }: Piece): string {
  return [diff.path, ...(hunk?.lines.filter(line => line[0] !== ' ') ?? [])].join('\n')
}

/** Adds what is new since the last review. A hunk that drew an objection, and is still as it was, is asked about again. */
function withFurtherEdit(subject: Subject, change: Change, reviewed: Reviewed | undefined): Subject {
  if (!reviewed || change.origin === 'regenerate') return subject
  const standing = piecesOf(subject.diffs).filter(piece => reviewed.objected.has(textOf(piece)))
  const further = [
    ...standing.map(({ diff, hunk }) => ({ ...diff, hunks: hunk ? [hunk] : [] })),
    ...diffFiles(compose(reversed(reviewed.edits), allOf(change))),
  ]
  return { ...subject, further }
}

/** Notes the verdicts. The tree stays the same, so its validation holds. */
function record(candidate: Candidate, change: Change, review: Review): Candidate {
  const objected = new Set(
    review.hunks.flatMap((piece, at) => (review.verdicts[at]!.decision === 'apply' ? [] : textOf(piece))),
  )
  const withVerdicts = (other: Change): Change =>
    other === change ? { ...change, verdicts: [...change.verdicts, ...review.verdicts] } : other
  return {
    ...candidate,
    kept: candidate.kept.map(withVerdicts),
    reviewed: new Map(candidate.reviewed).set(change.id, {
      edits: allOf(change),
      objected,
      approved: !objections(review),
      verdicts: review.verdicts,
    }),
  }
}

async function obey(
  tools: Tools,
  candidate: Candidate,
  change: Change,
  review: Review,
  reason: string,
): Promise<Candidate> {
  const decisions = review.verdicts.map(({ decision }) => decision)
  if (review.isWhole && decisions.every(decision => decision === 'ignore'))
    return drop(candidate, { change, stage: 'review', reason })
  // Taking a hunk out of a rework would bring back what was sent back, and taking one out beside a lock file would
  // leave the two at odds. So these are reworked instead.
  if (!review.isWhole || change.unread || decisions.includes('rework') || (review.missing && !review.unsure))
    return rework(tools, candidate, [change], reason)
  const files = keepPieces(
    change.files,
    decisions.map(decision => decision === 'apply'),
  )
  return keep(
    forgetReview(withdraw(candidate, change), change),
    withShortcuts(tools.admitting, candidate, { ...change, files }),
  )
}

/** What the reviewer holds against this change in particular, or nothing. */
function objections({ verdicts, missing, unsure }: Review): string {
  const against = verdicts
    .filter(({ decision }) => decision !== 'apply')
    .map(({ path, line, decision, reason }) => `${path}:${line} (${decision}): ${reason}`)
  return [...against, ...(missing && !unsure ? [`Missing: ${missing}`] : [])].join('\n')
}
