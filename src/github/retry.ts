// Octokit's plugins are not used here: one repeats a POST that may have succeeded, and the other spaces all writes by
// one to three seconds and cannot be cancelled while it waits.
import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '../core/errors.js'
import type { Notify } from '../core/ports.js'

const ATTEMPTS = 4
const FIRST_PAUSE = 200
const LONGEST_WAIT = 5 * 60_000

interface FailedResponse {
  status: number
  headers: Record<string, string | undefined>
}

export function responseOf(error: unknown): FailedResponse | undefined {
  return (error as { response?: FailedResponse } | null)?.response
}

/** An outage or a lost connection. The request may or may not have taken effect. */
export function isTransient(error: unknown): boolean {
  // Octokit gives a lost connection the status 500 too.
  const status = (error as { status?: number } | null)?.status ?? 0
  return status === 408 || (status >= 500 && status !== 501)
}

/** How many milliseconds GitHub wants us to wait, when the error is a rate limit. */
export function rateLimitWait(error: unknown): number | undefined {
  const response = responseOf(error)
  if (response?.status !== 403 && response?.status !== 429) return undefined
  const asked = retryAfter(error)
  if (asked !== undefined) return asked
  const reset = Number(response.headers['x-ratelimit-reset'])
  if (response.headers['x-ratelimit-remaining'] === '0' && reset) return Math.max(reset * 1000 - Date.now(), 0) + 1000
  return response.status === 429 || /rate limit|abuse detection/i.test(messageOf(error)) ? 60_000 : undefined
}

function retryAfter(error: unknown): number | undefined {
  const header = responseOf(error)?.headers['retry-after']
  if (!header) return undefined
  const wait = /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()
  return Number.isNaN(wait) ? undefined : Math.max(wait, 0)
}

/** Waits out rate limits, which refuse a request before it has any effect. After an outage, only `repeatable` work runs again. */
export async function withRetries<T>(
  work: () => Promise<T>,
  { repeatable, notify, signal }: { repeatable: boolean; notify: Notify; signal?: AbortSignal },
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work()
    } catch (error) {
      const limit = rateLimitWait(error)
      const backoff =
        repeatable && isTransient(error) ? (retryAfter(error) ?? FIRST_PAUSE * 3 ** (attempt - 1)) : undefined
      const wait = limit ?? backoff
      if (wait === undefined || wait > LONGEST_WAIT || attempt === ATTEMPTS) throw error
      if (limit !== undefined) {
        notify({
          type: 'step',
          step: 'github',
          message: `Waiting ${Math.ceil(wait / 1000)} s for GitHub's rate limit.`,
        })
      }
      await sleep(wait, undefined, { signal })
    }
  }
}
