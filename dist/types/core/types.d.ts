import type { FileChange, Placement } from '../patch/types.js';
/** Variables by name, as in `process.env`. */
export type Environment = Record<string, string | undefined>;
export type Status = 'changed' | 'no-change' | 'skipped' | 'rejected' | 'validation-failed' | 'passed' | 'blocked' | 'error';
/** What the model says about a change. All of it is model text. */
export interface Description {
    summary: string;
    category: string;
    why: string;
}
export type Decision = 'apply' | 'ignore' | 'rework';
export interface HunkVerdict {
    id: string;
    path: string;
    /** The hunk's first line in the changed file. */
    line: number;
    decision: Decision;
    reason: string;
}
/** A way in which a change could make validation pass by weakening it. It is found by patterns, without a model. */
export interface Shortcut {
    kind: 'deleted-test' | 'skipped-test' | 'removed-assertion' | 'suppression' | 'validation-script';
    path: string;
    detail: string;
}
/** One intent with its edits, over any number of files. It ships whole or not at all. */
export interface Change extends Description {
    id: string;
    /** Its edits, made against the files that its round started from, as if no other change existed. */
    files: FileChange[];
    placements: Placement[];
    findings: Shortcut[];
    /** Every verdict that led to this form of the change, oldest first. */
    verdicts: HunkVerdict[];
    reworks: number;
    /** The summaries of the repairs that it holds. */
    repairs: string[];
    /** Where it comes from, if the model did not write it for the goal: the commands of an input, or a failing base. */
    origin?: 'prepare' | 'regenerate' | 'old-failure';
    /** The lock files and binaries that a command wrote. They ship with `files`, and are listed but never read. */
    unread?: FileChange[];
}
/** How validation ended with a change's tests and without the rest of it. */
export interface Proof {
    status: 'proven' | 'unproven';
    tests: string[];
    /** When proven: the command that failed, with the telling part of its output. */
    failure?: CommandResult;
    /** A name that the change adds, where the tests failed for lack of it. They may then have checked nothing. */
    lacks?: string;
}
export interface Citation {
    path: string;
    line: number;
}
export interface Score {
    id: string;
    score: number;
    reason: string;
    lines: Citation[];
    /** In the gate, the ids of the earlier faults that the judge says are still there. */
    holds?: string[];
}
export interface CommandResult {
    command: string;
    /** Null when the command was killed. */
    exitCode: number | null;
    timedOut: boolean;
    /** Both streams, masked, with the middle of a long output left out. */
    output: string;
    seconds: number;
}
export interface Validation {
    tree: string;
    /**
     * `altered` means that a command edited a file that would ship, so another tree was tested. `not-validated` means that
     * there is no command, or that the commands found no test to run.
     */
    status: 'passed' | 'failed' | 'altered' | 'not-validated';
    commands: CommandResult[];
    altered: string[];
    /** The first of the files that the commands saw and that do not ship: untracked, uncommitted, or edited meanwhile. */
    unshipped?: string[];
    /** The manifests that list other packages than were installed. */
    stale?: string[];
}
/** A change as the report has it: plain data, with the computed diff in place of the files. */
export interface ChangeRecord extends Omit<Change, 'files' | 'unread'> {
    paths: string[];
    /** Those of the paths that are in neither the diff nor the counts of lines. */
    unread?: string[];
    proof?: Proof;
    diff: string;
    added: number;
    removed: number;
    /** One short hash for each run of changed lines, to know the same edit again however it is worded. */
    edits: string[];
    score: number | null;
    scoreReason: string | null;
}
export interface DroppedChange extends ChangeRecord {
    stage: 'apply' | 'policy' | 'refused-before' | 'review' | 'score' | 'size' | 'coupling' | 'validation' | 'proof';
    reason: string;
}
/** One pass of the pipeline that ended ready to ship. It becomes one commit. */
export interface Round {
    parentTree: string;
    tree: string;
    model: string;
    /** Best first. */
    changes: ChangeRecord[];
    /** What each `regenerate` command wrote on top of the changes. One that wrote only unread files has no score. */
    generated?: ChangeRecord[];
    /** The lowest of the changes' scores, or null when `self-reflect` is off. */
    score: number | null;
    validation: Validation;
    /** The runs that failed on the way, oldest first. */
    failedValidations: Validation[];
    /** For a goal about a flaky test: how often the writer's command for it failed, without the changes and with them. */
    flaky?: {
        command: string;
        before?: Repeats;
        after?: Repeats;
    };
}
/** How proposing ended. There are rounds exactly when the status is `changed`. */
export interface Outcome {
    status: 'changed' | 'no-change' | 'skipped' | 'rejected' | 'validation-failed';
    reason: string;
    rounds: Round[];
    dropped: DroppedChange[];
    /** The last run, when no set of changes passed. */
    failedValidation?: Validation;
    /** The same commands on the unchanged code. */
    baseValidation?: Validation;
    backlog?: Backlog;
}
/** How many findings `prepare` reported before the changes, and how many with them. */
export interface Backlog {
    found: number;
    left: number;
    rules?: {
        rule: string;
        found: number;
        left: number;
    }[];
}
export interface Repeats {
    failed: number;
    runs: number;
}
/** A pull request for this goal that a maintainer closed without merging. */
export interface RefusedPull {
    number: number;
    changes: {
        summary: string;
        edits: string[];
    }[];
    /** From people with write access only. */
    comments: string[];
}
export type StepName = 'generate' | 'rework' | 'repair' | 'suggest' | 'reconcile' | 'review' | 'reflect';
export interface Spend {
    calls: number;
    inputTokens: number;
    cachedTokens: number;
    outputTokens: number;
    /** US dollars, or null when a model's price is unknown. */
    cost: number | null;
    /** The endpoint did not report some of these tokens. */
    estimated: boolean;
}
export interface Usage {
    total: Spend;
    steps: Partial<Record<StepName, Spend>>;
}
export type Progress = 
/** A stage began or decided something. The message may hold model or repository text. */
{
    type: 'step';
    step: string;
    message: string;
}
/** A reply is arriving. */
 | {
    type: 'streaming';
    step: StepName;
    tokens: number;
    seconds: number;
}
/** A call was paid for. This is what the run has spent so far. */
 | {
    type: 'spend';
    total: Spend;
}
/** The last line that a running command has printed, masked. It comes at most once a second. */
 | {
    type: 'output';
    line: string;
}
/** One of the user's commands ended. */
 | {
    type: 'command';
    result: CommandResult;
} | {
    type: 'warning';
    message: string;
};
