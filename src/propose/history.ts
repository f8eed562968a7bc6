import { dropAll, type Candidate, type Drop } from '../changes/candidate.js'
import { editsOfChange, revives } from '../changes/hunks.js'
import { verbatim } from '../core/tags.js'
import { oneLine, sections, shorten, someOf } from '../core/text.js'
import type { ChangeRecord, DroppedChange, RefusedPull, Round } from '../core/types.js'

/** What came before a round: in this run, and in pull requests that maintainers closed. */
export interface History {
  rounds: Round[]
  dropped: DroppedChange[]
  refusals: readonly RefusedPull[]
  /** Why the writer left an earlier batch of findings alone. */
  declined?: string
  /** The diff of the pull request that is being revised. */
  pullDiff?: string
}

/** The lines that count towards `max-changed-lines`. */
export function linesChangedIn(
  rounds: readonly Round[],
  counts: (change: ChangeRecord) => boolean = () => true,
): number {
  return rounds
    .flatMap(round => round.changes.filter(counts))
    .reduce((sum, { added, removed }) => sum + added + removed, 0)
}

const LONGEST_ENTRY = 600

/** For the model, within a number of characters. */
export function describeHistory({ rounds, dropped, refusals, declined, pullDiff }: History, limit: number): string {
  const entry = (text: string): string => `- ${shorten(oneLine(text), LONGEST_ENTRY)}`
  const done = rounds
    .flatMap(round => round.changes)
    .map(({ summary, paths, why }) => entry(`${summary} (${someOf(paths)}). ${why}`))
  const refused = [
    ...refusals.flatMap(({ changes, comments }) => [
      entry(
        `A maintainer closed a pull request without merging it: ${changes.map(change => change.summary).join('; ')}`,
      ),
      ...comments.map(comment => `  ${entry(`A maintainer wrote there: ${comment}`)}`),
    ]),
    ...(declined ? [entry(`You left earlier findings alone: ${declined}`)] : []),
    ...dropped.map(({ summary, reason, scoreReason, stage }) =>
      entry(`${summary}: ${stage === 'score' ? scoreReason : reason}`),
    ),
  ]
  const section = (name: string, lines: string[]): string =>
    lines.length > 0 ? verbatim(name, {}, shorten(lines.join('\n'), Math.floor(limit / 2))) : ''
  const pull = pullDiff && verbatim('pull-request-diff', {}, shorten(pullDiff, Math.floor(limit * 1.5)))
  return sections(pull, section('done', done), section('refused', refused))
}

/** Drops what was turned down before, so that a change cannot get through by being offered until it is lucky. */
export function dropRefused(candidate: Candidate, { dropped, refusals }: History): Candidate {
  const judged = dropped.filter(({ stage }) => stage === 'review' || stage === 'score')
  if (judged.length === 0 && refusals.length === 0) return candidate
  const earlier = { changes: judged, comments: judged.map(({ reason }) => reason) }
  const edits = new Map(candidate.kept.map(change => [change, editsOfChange(change)]))
  const offered = new Set([...edits.values()].flat())
  const drops = [...edits].flatMap(([change, own]): Drop[] => {
    // `prepare` makes the same edits every night, mixed with new ones. So one refused edit is enough to drop its
    // change.
    const repeats = ({ changes }: RefusedPull): boolean =>
      change.origin === 'prepare' &&
      change.placements.length === 0 &&
      changes.some(({ edits }) => edits.some(edit => own.includes(edit)))
    const closed = refusals.find(refusal => revives(own, offered, refusal) || repeats(refusal))
    if (!closed && !revives(own, offered, earlier)) return []
    const reason = closed
      ? `A maintainer refused the same edits in pull request ${closed.number}.`
      : 'An earlier round refused the same edits.'
    return [{ change, stage: 'refused-before', reason }]
  })
  return dropAll(candidate, drops)
}
