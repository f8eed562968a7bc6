/** An error whose message is written for the user: what happened, where, and what to do next. */
export declare class UserError extends Error {
}
/** The model's reply stayed unusable after every correction. */
export declare class UnusableReply extends UserError {
}
/** The next call would go over `max-tokens` or `max-cost`. */
export declare class BudgetSpent extends UserError {
}
/** The request was too long for the model, which refused it or cut it in silence. */
export declare class ContextOverflow extends UserError {
    /** The share of the request that is likely to fit, above 0 and below 1. */
    readonly fits: number;
    /** The request's size, in estimated tokens. */
    readonly sent?: number | undefined;
    /** The request's fingerprint, for the transcript. */
    request?: string;
    constructor(message: string, 
    /** The share of the request that is likely to fit, above 0 and below 1. */
    fits: number, 
    /** The request's size, in estimated tokens. */
    sent?: number | undefined);
}
/** Someone changed a file after we read it and before we wrote it. */
export declare class ChangedMeanwhile extends UserError {
    readonly paths: string[];
    constructor(paths: string[]);
}
export declare function messageOf(error: unknown): string;
