import { UserError } from './errors.js';
import type { ChangeRecord, DroppedChange, Outcome, Proof, Round, Status, Usage, Validation } from './types.js';
import type { GateVerdict } from './verdict.js';
declare const REPORT_VERSION = 1;
export type PullRequestOperation = 'created' | 'updated' | 'closed' | 'none';
/** The fields that a run may leave unset, each with the value that it then has. */
declare const UNSET: {
    score: number | null;
    proof: Proof["status"] | null;
    pullRequestNumber: number | null;
    pullRequestUrl: string | null;
    pullRequestOperation: PullRequestOperation;
    branch: string | null;
    headSha: string | null;
    patchPath: string | null;
    attemptPath: string | null;
    reportPath: string | null;
    proposalPath: string | null;
    transcriptPath: string | null;
    tokens: number;
    /** US dollars, or null when a price is unknown. */
    cost: number | null;
    goal: string | null;
    threshold: number | null;
    /** The git tree that the score and the validation belong to. */
    tree: string | null;
    /** What ships, over all rounds. */
    changes: ChangeRecord[];
    /** What the `regenerate` commands wrote, which ships too. */
    generated: ChangeRecord[];
    dropped: DroppedChange[];
    /** When nothing ships: the start of the best attempt's diff, which is not approved. */
    attempt: string | null;
    backlog: Outcome["backlog"] | null;
    rounds: RoundSummary[];
    /** Of the tree that ships, or else the last run that failed. */
    validation: Validation | null;
    baseValidation: Validation | null;
    gate: GateVerdict | null;
    usage: Usage | null;
    warnings: string[];
};
type Details = typeof UNSET;
/** The result of a run or a gate: what the library returns, and what `report-path` holds. */
export interface Report extends Details {
    version: typeof REPORT_VERSION;
    status: Status;
    /** One sentence. */
    reason: string;
}
/** A round, with its changes by id. */
export interface RoundSummary extends Omit<Round, 'changes' | 'generated'> {
    changes: string[];
}
export type ReportParts = Pick<Report, 'status' | 'reason'> & Partial<Omit<Report, 'version'>>;
export declare function createReport({ status, reason, ...parts }: ReportParts): Report;
export declare function outcomeParts(outcome: Outcome): ReportParts;
/** An error that came after some work was done. The report of the error still includes that work. */
export declare class Interrupted extends UserError {
    readonly done: Partial<ReportParts>;
    constructor(cause: unknown, done: Partial<ReportParts>);
}
/** Runs `rest` and adds its result to what is `done`. If `rest` throws, the error carries `done` for the report. */
export declare function goOnFrom<T extends Partial<ReportParts>, U extends Partial<ReportParts> | void>(done: T, rest: () => Promise<U>): Promise<T & U>;
/** The report of an error, with whatever had been done before it. */
export declare function errorParts(error: unknown, signal: AbortSignal | undefined): ReportParts;
export {};
