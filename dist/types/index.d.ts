import type { Report } from './core/report.js';
import type { Failure, Placement } from './patch/types.js';
import type { Options, RunOptions } from './settings/settings.js';
export type { Inputs, Options, RoundChoice, RunOptions } from './settings/settings.js';
export type { Report } from './core/report.js';
export type { ChangeRecord, DroppedChange, Progress, Round, Status, Usage, Validation } from './core/types.js';
export type { GateVerdict } from './core/verdict.js';
export type { Failure, Placement };
/** Each file's text, by its relative path. */
export type FileTexts = Record<string, string>;
export type SmartApplyResult = {
    ok: true;
    files: FileTexts;
    placements: Placement[];
} | {
    ok: false;
    files: FileTexts;
    failures: Failure[];
};
/**
 * Applies a model's edit to files in memory, all of it or none, and leaves its input as it was.
 * It calls a model, for hunks that do not fit, only when the options name a model or an endpoint.
 */
export declare function smartApply(reply: string, files: FileTexts, options?: Options): Promise<SmartApplyResult>;
/** Has a model write a git-compatible diff of files in memory. It is not reviewed. It is empty when there is nothing to do. */
export declare function generateDiff(goal: string, files: FileTexts, options?: Options): Promise<string>;
/** Pursues a goal in a git checkout. A failure is a report with the status `error`, and is never thrown. */
export declare function run(options?: RunOptions): Promise<Report>;
/** Scores a pull request, or the current branch against `base`. Like `run`, it always returns a report. */
export declare function gate(options?: Options & {
    local?: boolean;
}): Promise<Report>;
declare global {
    interface AbortSignal {}
}
