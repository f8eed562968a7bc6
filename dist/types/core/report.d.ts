import type { GateVerdict } from './verdict.js';
import type { ChangeRecord, DroppedChange, Outcome, Round, Status, Usage, Validation } from './types.js';
declare const REPORT_VERSION = 1;
export type PullRequestOperation = 'created' | 'updated' | 'closed' | 'none';
/** The receipt of a run or a gate: what the library returns, and what `report-path` holds. */
export interface Report {
    version: typeof REPORT_VERSION;
    status: Status;
    /** One sentence. */
    reason: string;
    score: number | null;
    pullRequestNumber: number | null;
    pullRequestUrl: string | null;
    pullRequestOperation: PullRequestOperation;
    branch: string | null;
    headSha: string | null;
    patchPath: string | null;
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
    dropped: DroppedChange[];
    rounds: RoundSummary[];
    /** Of the tree that ships, or else the last run that failed. */
    validation: Validation | null;
    baseValidation: Validation | null;
    gate: GateVerdict | null;
    usage: Usage | null;
    warnings: string[];
}
/** A round, with its changes by id. */
export interface RoundSummary extends Omit<Round, 'changes'> {
    changes: string[];
}
export type ReportParts = Pick<Report, 'status' | 'reason'> & Partial<Omit<Report, 'version'>>;
export declare function createReport({ status, reason, ...parts }: ReportParts): Report;
export declare function outcomeParts(outcome: Outcome): ReportParts;
export {};
