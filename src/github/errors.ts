// Turns each way in which GitHub refuses a request into an error that says what to do about it.

import { UserError } from '../core/errors.js'
import { oneLine, shorten } from '../core/text.js'
import { retryAfter } from '../http/retry.js'

export const LOCKED = 'The pull request is locked: unlock its conversation, and run again.'

/** Refusals that no permission of the token would lift, by GitHub's words for them. */
const OTHER_CAUSES: [RegExp, string][] = [
  [
    /not permitted to create or approve pull requests/i,
    'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General, and run again.',
  ],
  [/(issue|pull request|conversation) (is|was|has been) locked|lock prevents|^LOCKED /i, LOCKED],
  [/repository (is|was|has been) archived|^ARCHIVED /i, 'The repository is archived: unarchive it, and run again.'],
  [/SAML enforcement/, "Authorize the token for the organization's single sign-on, and run again."],
  [/IP allow list/i, "Run from an address on the organization's IP allow list."],
]

/** The status that REST gives for what these types of GraphQL error mean. */
const GRAPHQL_STATUSES: [RegExp, number][] = [
  [/RATE.LIMIT|submitted too quickly/i, 429],
  [/^(FORBIDDEN|INSUFFICIENT_SCOPES|UNAUTHORIZED) /, 403],
  [/^NOT_FOUND /, 404],
  [/^(INTERNAL|SERVICE_UNAVAILABLE|TIMEOUT)|something went wrong/i, 503],
]

type Headers = Record<string, string | number | undefined>

/** A request that failed. It has no `status` if no answer came. */
interface FailedRequest {
  method: string
  path: string
  said: string
  status?: number
  headers?: Headers
}

export class GitHubError extends UserError {
  readonly status: number | undefined
  /** The milliseconds that GitHub wants us to wait, if a rate limit is the cause. */
  readonly rateLimit: number | undefined
  readonly retryAfter: number | undefined
  /** Whether the status has its usual meaning. A rate limit or a lock can be a 403 too. */
  readonly isUsual: boolean

  constructor(failed: FailedRequest) {
    const rateLimit = rateLimitWait(failed)
    const otherCause =
      rateLimit === undefined
        ? OTHER_CAUSES.find(([pattern]) => pattern.test(failed.said))?.[1]
        : 'The rate limit is spent: run again once it has reset.'
    super(`${whatHappened(failed)}. ${otherCause ?? adviceOn(failed)}`.trim())
    this.status = failed.status
    this.rateLimit = rateLimit
    this.retryAfter = retryAfter(failed.headers?.['retry-after']?.toString())
    this.isUsual = otherCause === undefined
  }
}

/** GraphQL refuses with `errors` in a 200. This gives them the status of a REST failure, so that one set of rules holds. */
export function graphqlRefusal(errors: { type?: string; message?: string }[]): Pick<FailedRequest, 'said' | 'status'> {
  const said = errors.map(({ type, message }) => [type, message].filter(Boolean).join(' - '))
  const status = GRAPHQL_STATUSES.find(([pattern]) => said.some(each => pattern.test(each)))?.[1] ?? 422
  return { said: said.join('; '), status }
}

export function rateLimitWait({
  status,
  said,
  headers = {},
}: Omit<FailedRequest, 'method' | 'path'>): number | undefined {
  if (status !== 403 && status !== 429) return undefined
  const asked = retryAfter(headers['retry-after']?.toString())
  if (asked !== undefined) return asked
  const reset = Number(headers['x-ratelimit-reset'])
  const spent = headers['x-ratelimit-remaining'] === '0'
  if (spent && reset) return Math.max(reset * 1000 - Date.now(), 0) + 1000
  return spent || status === 429 || /rate limit|abuse detection/i.test(said) ? 60_000 : undefined
}

/** An outage or a lost connection. The request may or may not have taken effect. */
export function isOutage({ status = 500 }: Pick<FailedRequest, 'status'>): boolean {
  return status === 408 || (status >= 500 && status !== 501)
}

/** Whether GitHub answered with one of these statuses for its usual reason. */
export function answered(error: unknown, ...statuses: number[]): boolean {
  return error instanceof GitHubError && error.isUsual && statuses.includes(error.status ?? 0)
}

/** Gives nothing when GitHub answers with one of these statuses for its usual reason. */
export function unless<T>(statuses: number[], work: Promise<T>): Promise<T | undefined> {
  return work.catch((error: unknown) => (answered(error, ...statuses) ? undefined : Promise.reject(error)))
}

function whatHappened({ method, path, said, status }: FailedRequest): string {
  const words = shorten(oneLine(said.replace(/ - https?:\/\/\S+$/, '')), 300)
  if (!status) return `${method} ${path} to GitHub failed (${words})`
  if (path.endsWith('/graphql')) return `GitHub refused a GraphQL request (${words})`
  return `GitHub answered ${method} ${path} with ${status} (${words})`
}

function adviceOn(failed: FailedRequest): string {
  const { status } = failed
  if (status === 401) return 'The token in `github-token` is wrong or has expired: give a fresh one.'
  const grant = `${permissionFor(failed)} to the workflow's \`permissions\`, or give the token that permission.`
  if (status === 403) return `Add ${grant}`
  if (status === 404) return `Check GITHUB_REPOSITORY and GITHUB_API_URL, and add ${grant}`
  if (status === undefined) return 'Check GITHUB_API_URL and the network, and run again.'
  return isOutage(failed) ? 'Run again later.' : ''
}

/** The line of a workflow's `permissions` that a request needs. */
function permissionFor({ method, path }: FailedRequest): string {
  const route = path.replace(/^.*?\/repos\/[^/]+\/[^/]+/, '')
  const line = (scope: string): string => `\`${scope}: ${method === 'GET' ? 'read' : 'write'}\``
  if (route.startsWith('/issues')) return `${line('pull-requests')}, or for an issue ${line('issues')},`
  if (/^\/pulls|\/(?:graphql|user)$/.test(route)) return line('pull-requests')
  return line(/^\/(?:commits\/\w+\/)?(statuses|actions)\b/.exec(route)?.[1] ?? 'contents')
}
