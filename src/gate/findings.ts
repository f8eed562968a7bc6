// A finding that blocked a pull request stays in its record, and before the judge, until it is shown fixed.
import { meets } from '../core/scores.js'
import type { BlockingFinding, ScoredPart } from '../core/verdict.js'
import { pathsOf, type KeyedPart } from './parts.js'
import type { GateRecord, OpenFinding } from './record.js'

/** The record has to fit in a comment. */
const MOST_FINDINGS = 20
/** A fault that the judge cites within this many lines of one that still holds is that one, in other words. */
const SAME_PLACE = 3

/** A part's score, and the ids of the earlier findings that hold there, if its judge said. */
export type PartOutcome = Pick<ScoredPart, 'score' | 'reason' | 'lines'> & { holds?: readonly string[] }

/** Each earlier finding, with the id by which the judge knows it and the parts where it could be now. */
export type Traced = { finding: OpenFinding; id: string; parts: KeyedPart[] }[]

export function traceFindings(record: GateRecord, parts: readonly KeyedPart[], threshold: number): Traced {
  const findings = record.findings ?? fromScores(record, threshold)
  const edited = parts.filter(({ key }) => !findings.some(finding => finding.key === key))
  return findings.map((finding, at) => {
    const touches = (part: KeyedPart): boolean => pathsOf(part).some(path => finding.paths.includes(path))
    const same = parts.filter(({ key }) => key === finding.key)
    // Where its files have left the diff, the code may have moved to any part that is new.
    const moved = parts.some(touches) ? edited.filter(touches) : edited.filter(({ key }) => !record.scores.has(key))
    return { finding, id: `f${at + 1}`, parts: same.length > 0 ? same : moved }
  })
}

/** A record from before findings were kept has only the scores, whose lines count from a hunk that it does not place. */
function fromScores({ scores }: GateRecord, threshold: number): OpenFinding[] {
  const findings = [...scores].flatMap(([key, { score, reason, lines }]) => {
    const paths = lines.map(({ path }) => path)
    return paths[0] && reason && !meets(score, threshold) ? [{ key, paths, path: paths[0], score, reason }] : []
  })
  return findings.slice(0, MOST_FINDINGS)
}

/** The findings that block now, and the earlier ones that were fixed. A part without an outcome was not scored. */
export function settleFindings(
  traced: Traced,
  outcomes: ReadonlyMap<KeyedPart, PartOutcome>,
  threshold: number,
): { findings: OpenFinding[]; fixed: BlockingFinding[] } {
  const fresh = [...outcomes].flatMap(([part, { score, reason, lines }]): OpenFinding[] => {
    const paths = pathsOf(part)
    return meets(score, threshold) ? [] : [{ key: part.key, paths, path: paths[0]!, ...lines[0], score, reason }]
  })
  const kept: OpenFinding[] = []
  const fixed: BlockingFinding[] = []
  for (const { finding, id, parts } of traced) {
    // It no longer blocks under a lower threshold, which fixes nothing.
    if (meets(finding.score, threshold)) continue
    const holder = parts.find(part => {
      const outcome = outcomes.get(part)
      return outcome && !meets(outcome.score, threshold) && (outcome.holds?.includes(id) ?? true)
    })
    const { path, line, score, reason } = finding
    if (holder) kept.push({ ...finding, key: holder.key, paths: pathsOf(holder) })
    else if (parts.some(part => !outcomes.has(part))) kept.push(finding)
    else fixed.push({ path, line, score, reason })
  }
  const distinct = kept.filter(earlier => !fresh.some(finding => isSame(earlier, finding)))
  const findings = [...fresh, ...distinct].filter(({ reason }) => reason).sort((a, b) => a.score - b.score)
  return { findings: findings.slice(0, MOST_FINDINGS), fixed }
}

function isSame(earlier: OpenFinding, { key, path, line = 0, reason }: OpenFinding): boolean {
  const isNear = earlier.path === path && Math.abs((earlier.line ?? line) - line) <= SAME_PLACE
  return earlier.key === key && (isNear || earlier.reason === reason)
}

/** A rerun on the same head lists the same fixes, and a push starts the list afresh. */
export function withFixed(record: GateRecord, head: string, fixed: readonly BlockingFinding[]): GateRecord {
  const findings = [...(record.fixed?.head === head ? record.fixed.findings : []), ...fixed]
  return { ...record, fixed: findings.length > 0 ? { head, findings } : undefined }
}
