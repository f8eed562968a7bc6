// Octokit's plugins are not used here: one repeats a POST that may have succeeded, and the other spaces all writes by
// one to three seconds and cannot be cancelled while it waits.
import { messageOf } from '../core/errors.js'
import type { Notify } from '../core/ports.js'
import { LONGEST_WAIT, retry, retryAfter } from '../http/retry.js'

const ATTEMPTS = 4
const FIRST_PAUSE = 200

interface FailedResponse {
  status: number
  headers: Record<string, string | undefined>
}

/** The status that REST gives for what these types of GraphQL error mean. */
const GRAPHQL_STATUSES: [RegExp, number][] = [
  [/RATE.LIMIT|submitted too quickly/i, 429],
  [/^(FORBIDDEN|INSUFFICIENT_SCOPES|UNAUTHORIZED) /, 403],
  [/^NOT_FOUND /, 404],
  [/^(INTERNAL|SERVICE_UNAVAILABLE|TIMEOUT)|something went wrong/i, 503],
]

/** GraphQL refuses with `errors` in a 200. This gives them the shape of a REST failure, so that one set of rules holds. */
export class GraphqlRefusal extends Error {
  readonly status: number
  readonly response: FailedResponse

  constructor(errors: { type?: string; message?: string }[], headers: FailedResponse['headers']) {
    const said = errors.map(({ type, message }) => [type, message].filter(Boolean).join(' - '))
    super(said.join('; '))
    this.status = GRAPHQL_STATUSES.find(([pattern]) => said.some(each => pattern.test(each)))?.[1] ?? 422
    this.response = { status: this.status, headers }
  }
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
  const asked = retryAfter(response.headers['retry-after'])
  if (asked !== undefined) return asked
  const reset = Number(response.headers['x-ratelimit-reset'])
  const spent = response.headers['x-ratelimit-remaining'] === '0'
  if (spent && reset) return Math.max(reset * 1000 - Date.now(), 0) + 1000
  return spent || response.status === 429 || /rate limit|abuse detection/i.test(messageOf(error)) ? 60_000 : undefined
}

/** Waits out rate limits, which refuse a request before it has any effect. After an outage, only `repeatable` work runs again. */
export function withRetries<T>(
  work: () => Promise<T>,
  { repeatable, notify, signal }: { repeatable: boolean; notify: Notify; signal?: AbortSignal },
): Promise<T> {
  const waitAfter = (error: unknown, attempt: number): number | undefined => {
    const limit = rateLimitWait(error)
    const backoff = retryAfter(responseOf(error)?.headers['retry-after']) ?? FIRST_PAUSE * 3 ** (attempt - 1)
    const wait = limit ?? (repeatable && isTransient(error) ? backoff : undefined)
    if (wait === undefined || wait > LONGEST_WAIT || attempt === ATTEMPTS) return undefined
    const message = `Waiting ${Math.ceil(wait / 1000)} s for GitHub's rate limit.`
    if (limit !== undefined) notify({ type: 'step', step: 'github', message })
    return wait
  }
  return retry(work, waitAfter, signal)
}
