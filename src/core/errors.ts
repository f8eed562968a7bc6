/** An error whose message is written for the user: what happened, where, and what to do next. */
export class UserError extends Error {}

/** The model's reply stayed unusable after every correction. */
export class UnusableReply extends UserError {}

/** The next call would go over `max-tokens` or `max-cost`. */
export class BudgetSpent extends UserError {}

/** The request was too long for the model, which refused it or cut it in silence. */
export class ContextOverflow extends UserError {
  /** The request's fingerprint, for the transcript. */
  request?: string

  constructor(
    message: string,
    /** The share of the request that is likely to fit, above 0 and below 1. */
    readonly fits: number,
    /** The request's size, in estimated tokens. */
    readonly sent?: number,
  ) {
    super(message)
  }
}

/** Someone changed a file after we read it and before we wrote it. */
export class ChangedMeanwhile extends UserError {
  constructor(readonly paths: string[]) {
    super(`${paths.join(', ')} changed during the run, so nothing was overwritten.`)
  }
}

export function messageOf(error: unknown): string {
  const message = (error as { message?: unknown } | null)?.message
  return typeof message === 'string' ? message : String(error)
}
