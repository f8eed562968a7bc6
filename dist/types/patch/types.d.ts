/** `latin1` stands for any legacy encoding. It is read as Windows-1252, which carries every byte through unchanged. */
export type Encoding = 'utf8' | 'utf16le' | 'utf16be' | 'latin1';
/** A file as text. The text keeps its line endings, and a byte-order mark stays in it as U+FEFF. */
export interface TextFile {
    text: string;
    encoding: Encoding;
    executable: boolean;
    /** The commit, when this stands for a submodule that a command moved. No edit may be placed in it. */
    submodule?: string;
}
/** Something at a path that may be neither edited nor replaced. `refused` follows the path: "is a symbolic link". */
export interface Untouchable {
    refused: string;
}
/** The files that an edit is placed in. Paths are relative, with forward slashes. */
export interface FileSource {
    /** Every known file, to resolve a path that lost its folder. */
    paths(): Promise<readonly string[]>;
    /** A path where nothing exists, and a file may be created, is absent from the result. */
    read(paths: readonly string[]): Promise<Map<string, TextFile | Untouchable>>;
}
/**
 * What happens to one path. No `before` is a creation and no `after` a deletion.
 * A rename is both: the old path is deleted, and the new one is created with `renamedFrom`.
 */
export interface FileChange {
    path: string;
    before?: TextFile;
    after?: TextFile;
    renamedFrom?: string;
}
/** How far matching was relaxed to place a hunk. */
export type PlacementStep = 'exact' | 'whitespace' | 'indentation' | 'skipped-lines' | 'invented-context' | 'already-applied' | 'reconciled';
export interface Placement {
    path: string;
    /** The hunk's position among those of its file, from 1. */
    hunk: number;
    step: PlacementStep;
    line: number;
}
export interface Failure {
    path: string;
    reason: string;
    /** The hunk as the reply had it. */
    hunk?: string;
    /** The lines of the file that come closest, numbered. */
    nearest?: string;
}
export type ApplyResult = {
    ok: true;
    changes: FileChange[];
    placements: Placement[];
    warning?: string;
} | {
    ok: false;
    failures: Failure[];
};
/** A hunk that did not fit, and the only lines that an answer may edit. */
export interface ReconcileRequest {
    path: string;
    hunk: string;
    reason: string;
    region: string;
    firstLine: number;
    /** Says what is wrong with an answer, or nothing when it can be used. */
    check(answer: string): string | undefined;
}
/** Resolves to an edit of the region, or to nothing when the hunk cannot be placed. */
export type Reconciler = (request: ReconcileRequest) => Promise<string | undefined>;
export interface ApplyOptions {
    reconcile?: Reconciler;
    /** The caller has seen the reply end properly, so its last line is neither cut off nor the end of a model's turn. */
    complete?: boolean;
    /** The encoding of the file that the reply was read from, if there was one. */
    savedAs?: Encoding;
    /** Rewrites each path of the reply, once it is known to be relative and safe, before it is looked up. */
    locate?: (path: string) => string;
}
/** One hunk of a computed diff. Each line starts with a space, `+`, `-` or `\`, and keeps any carriage return. */
export interface Hunk {
    oldStart: number;
    oldLines: number;
    newStart: number;
    newLines: number;
    lines: string[];
}
/** The computed diff of one file. The two halves of a rename make one. */
export interface FileDiff {
    path: string;
    oldPath: string;
    kind: 'added' | 'deleted' | 'modified' | 'renamed';
    before?: TextFile;
    after?: TextFile;
    hunks: Hunk[];
    added: number;
    removed: number;
}
