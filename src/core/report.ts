import { UserError, messageOf } from './errors.js'
import { lowest } from './scores.js'
import type { ChangeRecord, DroppedChange, Outcome, Proof, Round, Status, Usage, Validation } from './types.js'
import type { GateVerdict } from './verdict.js'

const REPORT_VERSION = 1

export type PullRequestOperation = 'created' | 'updated' | 'closed' | 'none'

/** The fields that a run may leave unset, each with the value that it then has. */
const UNSET = {
  score: null as number | null,
  proof: null as Proof['status'] | null,
  pullRequestNumber: null as number | null,
  pullRequestUrl: null as string | null,
  pullRequestOperation: 'none' as PullRequestOperation,
  branch: null as string | null,
  headSha: null as string | null,
  patchPath: null as string | null,
  attemptPath: null as string | null,
  reportPath: null as string | null,
  proposalPath: null as string | null,
  transcriptPath: null as string | null,
  tokens: 0,
  /** US dollars, or null when a price is unknown. */
  cost: null as number | null,

  goal: null as string | null,
  threshold: null as number | null,
  /** The git tree that the score and the validation belong to. */
  tree: null as string | null,
  /** What ships, over all rounds. */
  changes: [] as ChangeRecord[],
  /** What the `regenerate` commands wrote, which ships too. */
  generated: [] as ChangeRecord[],
  dropped: [] as DroppedChange[],
  /** When nothing ships: the start of the best attempt's diff, which is not approved. */
  attempt: null as string | null,
  backlog: null as Outcome['backlog'] | null,
  rounds: [] as RoundSummary[],
  /** Of the tree that ships, or else the last run that failed. */
  validation: null as Validation | null,
  baseValidation: null as Validation | null,
  gate: null as GateVerdict | null,
  usage: null as Usage | null,
  warnings: [] as string[],
}
type Details = typeof UNSET

/** The result of a run or a gate: what the library returns, and what `report-path` holds. */
export interface Report extends Details {
  version: typeof REPORT_VERSION
  status: Status
  /** One sentence. */
  reason: string
}

/** A round, with its changes by id. */
export interface RoundSummary extends Omit<Round, 'changes' | 'generated'> {
  changes: string[]
}

export type ReportParts = Pick<Report, 'status' | 'reason'> & Partial<Omit<Report, 'version'>>

export function createReport({ status, reason, ...parts }: ReportParts): Report {
  return { version: REPORT_VERSION, status, reason, ...structuredClone(UNSET), ...parts }
}

export function outcomeParts(outcome: Outcome): ReportParts {
  const last = outcome.rounds.at(-1)
  return {
    status: outcome.status,
    reason: outcome.reason,
    score: lowest(outcome.rounds),
    proof: proofOf(outcome),
    tree: last?.tree ?? null,
    changes: outcome.rounds.flatMap(round => round.changes),
    generated: outcome.rounds.flatMap(round => round.generated ?? []),
    dropped: outcome.dropped,
    backlog: outcome.backlog ?? null,
    rounds: outcome.rounds.map(({ generated = [], ...round }) => ({
      ...round,
      changes: [...round.changes, ...generated].map(change => change.id),
    })),
    validation: last?.validation ?? outcome.failedValidation ?? null,
    baseValidation: outcome.baseValidation ?? null,
  }
}

/** One unproven change outweighs any that are proven. A dropped change counts only if nothing ships. */
function proofOf({ rounds, dropped }: Pick<Outcome, 'rounds' | 'dropped'>): Proof['status'] | null {
  if (rounds.length === 0) return dropped.some(({ stage }) => stage === 'proof') ? 'unproven' : null
  const tried = rounds.flatMap(round => round.changes).flatMap(({ proof }) => proof?.status ?? [])
  return tried.includes('unproven') ? 'unproven' : (tried[0] ?? null)
}

/** An error that came after some work was done. The report of the error still includes that work. */
export class Interrupted extends UserError {
  constructor(
    cause: unknown,
    readonly done: Partial<ReportParts>,
  ) {
    super(messageOf(cause), { cause })
  }
}

/** Runs `rest` and adds its result to what is `done`. If `rest` throws, the error carries `done` for the report. */
export async function goOnFrom<T extends Partial<ReportParts>, U extends Partial<ReportParts> | void>(
  done: T,
  rest: () => Promise<U>,
): Promise<T & U> {
  try {
    return Object.assign({ ...done }, await rest())
  } catch (error) {
    throw new Interrupted(error, error instanceof Interrupted ? { ...done, ...error.done } : done)
  }
}

/** The report of an error, with whatever had been done before it. */
export function errorParts(error: unknown, signal: AbortSignal | undefined): ReportParts {
  const reason = signal?.aborted ? 'The run was cancelled.' : messageOf(error)
  return { ...(error instanceof Interrupted && error.done), status: 'error', reason }
}
