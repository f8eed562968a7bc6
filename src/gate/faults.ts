// A fault that blocked a pull request stays in its record, and before the judge, until it is shown fixed.
import { meets } from '../core/scores.js'
import type { BlockingFault, ScoredPart } from '../core/verdict.js'
import { pathsOf, type KeyedPart } from './parts.js'
import type { GateRecord, OpenFault } from './record.js'

/** This is limited because the gate's record has to fit in a comment. */
const MOST_FAULTS = 20
/** A fault that the judge cites within this many lines of one that still holds is that one, in other words. */
const SAME_PLACE = 3

/** A part's score, and the ids of the earlier faults that hold there, if its judge said. */
export type PartOutcome = Pick<ScoredPart, 'score' | 'reason' | 'lines'> & { holds?: readonly string[] }

/** Each earlier fault, with the id by which the judge knows it and the parts where it could be now. */
export type Traced = { fault: OpenFault; id: string; parts: KeyedPart[] }[]

export function traceFaults(record: GateRecord, parts: readonly KeyedPart[], threshold: number): Traced {
  const findings = record.findings ?? fromScores(record, threshold)
  const edited = parts.filter(({ key }) => !findings.some(fault => fault.key === key))
  return findings.map((fault, at) => {
    const touches = (part: KeyedPart): boolean => pathsOf(part).some(path => fault.paths.includes(path))
    const same = parts.filter(({ key }) => key === fault.key)
    // Where its files have left the diff, the code may have moved to any part that is new.
    const moved = parts.some(touches) ? edited.filter(touches) : edited.filter(({ key }) => !record.scores.has(key))
    return { fault, id: `f${at + 1}`, parts: same.length > 0 ? same : moved }
  })
}

/**
 * An early release stored only the scores. Their line numbers count from a hunk that is not stored, so these faults get
 * no line.
 */
function fromScores({ scores }: GateRecord, threshold: number): OpenFault[] {
  const findings = [...scores].flatMap(([key, { score, reason, lines }]) => {
    const paths = lines.map(({ path }) => path)
    return paths[0] && reason && !meets(score, threshold) ? [{ key, paths, path: paths[0], score, reason }] : []
  })
  return findings.slice(0, MOST_FAULTS)
}

/** The faults that block now, and the earlier ones that were fixed. A part without an outcome was not scored. */
export function settleFaults(
  traced: Traced,
  outcomes: ReadonlyMap<KeyedPart, PartOutcome>,
  threshold: number,
): { findings: OpenFault[]; fixed: BlockingFault[] } {
  const fresh = [...outcomes].flatMap(([part, { score, reason, lines }]): OpenFault[] => {
    const paths = pathsOf(part)
    return meets(score, threshold) ? [] : [{ key: part.key, paths, path: paths[0]!, ...lines[0], score, reason }]
  })
  const kept: OpenFault[] = []
  const fixed: BlockingFault[] = []
  for (const { fault, id, parts } of traced) {
    // It no longer blocks under a lower threshold, which fixes nothing.
    if (meets(fault.score, threshold)) continue
    const holder = parts.find(part => {
      const outcome = outcomes.get(part)
      return outcome && !meets(outcome.score, threshold) && (outcome.holds?.includes(id) ?? true)
    })
    const { path, line, score, reason } = fault
    if (holder) kept.push({ ...fault, key: holder.key, paths: pathsOf(holder) })
    else if (parts.some(part => !outcomes.has(part))) kept.push(fault)
    else fixed.push({ path, line, score, reason })
  }
  const distinct = kept.filter(earlier => !fresh.some(fault => isSame(earlier, fault)))
  const findings = [...fresh, ...distinct].filter(({ reason }) => reason).sort((a, b) => a.score - b.score)
  return { findings: findings.slice(0, MOST_FAULTS), fixed }
}

function isSame(earlier: OpenFault, { key, path, line = 0, reason }: OpenFault): boolean {
  const isNear = earlier.path === path && Math.abs((earlier.line ?? line) - line) <= SAME_PLACE
  return earlier.key === key && (isNear || earlier.reason === reason)
}

/** A rerun on the same head lists the same fixes, and a push starts the list afresh. */
export function withFixed(record: GateRecord, head: string, fixed: readonly BlockingFault[]): GateRecord {
  const findings = [...(record.fixed?.head === head ? record.fixed.findings : []), ...fixed]
  return { ...record, fixed: findings.length > 0 ? { head, findings } : undefined }
}
