import type { Citation, Description, Shortcut } from './types.js';
/** The score of one part of a diff: a file, a few related files, or a stretch of a large file. */
export interface ScoredPart {
    paths: string[];
    score: number;
    /** Model text. Empty for a stored score whose reason the comment had no room for. */
    reason: string;
    lines: Citation[];
    /** Taken from an earlier run on the same content. */
    reused: boolean;
}
/** A file whose content no model saw. The reason follows the path: "is a lock file". */
export interface Omission {
    path: string;
    reason: string;
}
export interface Suggestion extends Description, Citation {
    score: number;
    /** Computed from the edit as it was placed in the head commit's files. */
    diff: string;
}
export interface Override {
    label: string;
    by: string;
}
/** A fault for which the gate blocked a pull request. The line is that of the commit in which it was found. */
export interface BlockingFault {
    path: string;
    line?: number;
    score: number;
    reason: string;
}
export interface HeardAppeal {
    author: string;
    reason: string;
    outcome: 'granted' | 'denied';
}
/** What the gate read of a diff, and how it scored. */
export interface ScoredDiff {
    /** Null when the commits could not be fetched. */
    mergeBase: string | null;
    /** How many files the diff changes. */
    files: number;
    /** Lowest first. */
    parts: ScoredPart[];
    /** Lock files, binaries and what the settings exclude. */
    leftOut: Omission[];
    /** The files that should have been scored, and were not. */
    unread: string[];
    findings: Shortcut[];
    /** Why part of the diff has no score. */
    failure: string | null;
}
export interface GateVerdict extends ScoredDiff {
    status: 'passed' | 'blocked' | 'error';
    reason: string;
    /** Null after a failure, and when there was nothing to score. */
    score: number | null;
    threshold: number;
    head: string;
    override: Override | null;
    /** The last appeal that was heard for a part of this diff. */
    appeal: HeardAppeal | null;
    /** Why the appeal that started this run was not heard. */
    unheard?: string;
    /** What blocked before the last push, and no longer does. */
    fixed: BlockingFault[];
    /** Best first. */
    suggestions: Suggestion[];
}
