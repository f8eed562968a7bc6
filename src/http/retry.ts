import { setTimeout as sleep } from 'node:timers/promises'

/** A service that asks for a longer wait than this, in milliseconds, is given up on. */
export const LONGEST_WAIT = 5 * 60_000

/**
 * Repeats work that throws. `waitAfter` gets each error and the number of the attempt, from 1. It gives the
 * milliseconds to wait before the next attempt, or nothing to let the error through.
 */
export async function retry<T>(
  work: () => Promise<T>,
  waitAfter: (error: unknown, attempt: number) => number | undefined,
  signal?: AbortSignal,
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work()
    } catch (error) {
      const wait = waitAfter(error, attempt)
      if (wait === undefined) throw error
      await sleep(wait, undefined, { signal }).catch(() => signal?.throwIfAborted())
    }
  }
}

/** The milliseconds that a `Retry-After` header asks for, in seconds or as a date. */
export function retryAfter(header: string | null | undefined): number | undefined {
  const text = header?.trim() ?? ''
  const wait = /^[\d.]+$/.test(text) ? Number(text) * 1000 : Date.parse(text) - Date.now()
  return Number.isNaN(wait) ? undefined : Math.max(wait, 0)
}
