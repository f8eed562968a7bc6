import { lowest, meets } from './scores.js'
import { oneLine, plural, shorten } from './text.js'
import type { Citation, Description, Finding } from './types.js'

export const GATE_CONTEXT = 'reflectdiff/gate'

/** The score of a file, of a few related files, or of a stretch of a large file. */
export interface ScoredPart {
  paths: string[]
  score: number
  /** Model text. Empty for a stored score whose reason the comment had no room for. */
  reason: string
  lines: Citation[]
  /** Taken from an earlier run on the same content. */
  reused: boolean
}

/** A file whose content no model saw. The reason follows the path: "is a lock file". */
export interface Omission {
  path: string
  reason: string
}

export interface Suggestion extends Description, Citation {
  score: number
  /** Computed from the edit as it was placed in the head commit's files. */
  diff: string
}

export interface Override {
  label: string
  by: string
}

/** What was read of a diff, and how it scored. */
export interface Reading {
  /** Null when the commits could not be fetched. */
  mergeBase: string | null
  /** How many files the diff changes. */
  files: number
  /** Lowest first. */
  parts: ScoredPart[]
  /** By rule. */
  leftOut: Omission[]
  /** Should have been scored, and were not. */
  unread: string[]
  findings: Finding[]
  /** Why the reading is incomplete. */
  failure: string | null
}

export interface GateVerdict extends Reading {
  status: 'passed' | 'blocked' | 'error'
  reason: string
  /** Null after a failure, and when there was nothing to score. */
  score: number | null
  threshold: number
  head: string
  override: Override | null
  /** Best first. */
  suggestions: Suggestion[]
}

export function failedReading(failure: string): Reading {
  return { mergeBase: null, files: 0, parts: [], leftOut: [], unread: [], findings: [], failure }
}

export interface Circumstances {
  head: string
  threshold: number
  override?: Override
  /** The lowest score that a commit status holds for the same diff. */
  earlier?: number
}

/** The verdict follows from the scores alone. Only a maintainer's override outranks them. */
export function decide(reading: Reading, { head, threshold, override, earlier }: Circumstances): GateVerdict {
  const outcome = weigh(reading, threshold, earlier)
  const verdict = { ...reading, ...outcome, head, threshold, override: null, suggestions: [] }
  if (!override || outcome.status === 'passed') return verdict
  const despite = outcome.score === null ? 'without a score' : `despite a score of ${outcome.score}/10`
  const reason = `Passed by ${override.by} with the label "${override.label}", ${despite}.`
  return { ...verdict, status: 'passed', reason, override }
}

function weigh(
  { failure, parts, files }: Reading,
  threshold: number,
  earlier: number | undefined,
): Pick<GateVerdict, 'status' | 'reason' | 'score'> {
  if (failure !== null) return { status: 'error', reason: failure, score: null }
  const score = lowest(parts)
  if (score === null) {
    const why = files === 0 ? 'the diff is empty' : `every change (${plural(files, 'file')}) is left out by rule`
    return { status: 'passed', reason: `There is nothing to score: ${why}.`, score }
  }
  if (!meets(score, threshold)) {
    const { lines, paths } = parts[0]!
    const place = shorten(oneLine(lines[0] ? `${lines[0].path}:${lines[0].line}` : paths.join(', ')), 200)
    const rule = score === 0 ? 'never passes' : `is below the threshold of ${threshold}`
    return { status: 'blocked', reason: `Score ${score}/10 ${rule}, at ${place}.`, score }
  }
  if (earlier !== undefined && !meets(earlier, threshold)) {
    const reason = `Score ${earlier}/10 stands, since an earlier run gave it to the same diff: push a fix.`
    return { status: 'blocked', reason, score: earlier }
  }
  return { status: 'passed', reason: `Score ${score}/10 meets the threshold of ${threshold}.`, score }
}
