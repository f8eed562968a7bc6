import { Fault, messageOf } from './errors.js'
import { lowest } from './scores.js'
import type { ChangeRecord, DroppedChange, Outcome, Round, Status, Usage, Validation } from './types.js'
import type { GateVerdict } from './verdict.js'

const REPORT_VERSION = 1

export type PullRequestOperation = 'created' | 'updated' | 'closed' | 'none'

/** The result of a run or a gate: what the library returns, and what `report-path` holds. */
export interface Report {
  version: typeof REPORT_VERSION
  status: Status
  /** One sentence. */
  reason: string
  score: number | null
  pullRequestNumber: number | null
  pullRequestUrl: string | null
  pullRequestOperation: PullRequestOperation
  branch: string | null
  headSha: string | null
  patchPath: string | null
  reportPath: string | null
  proposalPath: string | null
  transcriptPath: string | null
  tokens: number
  /** US dollars, or null when a price is unknown. */
  cost: number | null

  goal: string | null
  threshold: number | null
  /** The git tree that the score and the validation belong to. */
  tree: string | null
  /** What ships, over all rounds. */
  changes: ChangeRecord[]
  dropped: DroppedChange[]
  rounds: RoundSummary[]
  /** Of the tree that ships, or else the last run that failed. */
  validation: Validation | null
  baseValidation: Validation | null
  gate: GateVerdict | null
  usage: Usage | null
  warnings: string[]
}

/** A round, with its changes by id. */
export interface RoundSummary extends Omit<Round, 'changes'> {
  changes: string[]
}

export type ReportParts = Pick<Report, 'status' | 'reason'> & Partial<Omit<Report, 'version'>>

export function createReport({ status, reason, ...parts }: ReportParts): Report {
  return {
    version: REPORT_VERSION,
    status,
    reason,
    score: null,
    pullRequestNumber: null,
    pullRequestUrl: null,
    pullRequestOperation: 'none',
    branch: null,
    headSha: null,
    patchPath: null,
    reportPath: null,
    proposalPath: null,
    transcriptPath: null,
    tokens: 0,
    cost: null,
    goal: null,
    threshold: null,
    tree: null,
    changes: [],
    dropped: [],
    rounds: [],
    validation: null,
    baseValidation: null,
    gate: null,
    usage: null,
    warnings: [],
    ...parts,
  }
}

export function outcomeParts(outcome: Outcome): ReportParts {
  const last = outcome.rounds.at(-1)
  return {
    status: outcome.status,
    reason: outcome.reason,
    score: lowest(outcome.rounds),
    tree: last?.tree ?? null,
    changes: outcome.rounds.flatMap(round => round.changes),
    dropped: outcome.dropped,
    rounds: outcome.rounds.map(round => ({ ...round, changes: round.changes.map(change => change.id) })),
    validation: last?.validation ?? outcome.failedValidation ?? null,
    baseValidation: outcome.baseValidation ?? null,
  }
}

/** A fault that came after some work was done. The report of the error still tells of that work. */
export class Interrupted extends Fault {
  constructor(
    cause: unknown,
    readonly done: Partial<ReportParts>,
  ) {
    super(messageOf(cause), { cause })
  }
}

/** Goes on from what is `done`. That stands in the result, and in the error too if the rest fails. */
export async function goOnFrom<T extends Partial<ReportParts>, U extends Partial<ReportParts>>(
  done: T,
  rest: () => Promise<U>,
): Promise<T & U> {
  try {
    return { ...done, ...(await rest()) }
  } catch (error) {
    throw new Interrupted(error, error instanceof Interrupted ? { ...done, ...error.done } : done)
  }
}

export function verdictParts(gate: GateVerdict): ReportParts {
  return { status: gate.status, reason: gate.reason, score: gate.score, gate }
}
