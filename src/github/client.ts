import type { getOctokit } from '@actions/github'
import { UserError } from '../core/errors.js'
import { shorten } from '../core/text.js'
import type { Environment } from '../core/types.js'
import { apiUrlOf, httpUrl, isLoopback, isOnGitHub } from '../http/hosts.js'
import { fetchThrough, proxyFor } from '../http/proxy.js'
import { LONGEST_WAIT, retry } from '../http/retry.js'
import type { Guard } from '../policy/guard.js'
import type { Run } from '../settings/run.js'
import { GitHubError, graphqlRefusal, isOutage } from './errors.js'

type Octokit = ReturnType<typeof getOctokit>

export interface RepositoryName {
  owner: string
  repo: string
}

/** The way to one repository on GitHub or Gitea. A request that fails throws a `GitHubError`. */
export interface Api extends Pick<Run, 'notify' | 'signal'> {
  octokit: Octokit
  name: RepositoryName
  graphql: Octokit['graphql']
  /** By login, whether someone has write access. Each is asked for once. */
  writers: Map<string, Promise<boolean>>
}

const SILENCE_LIMIT = 60_000
const ATTEMPTS = 4
const FIRST_PAUSE = 200
/** A POST to one of these routes adds something each time, so it is not repeated after an outage. */
const ADDS = /\/(?:comments|replies|reviews|pulls)$/

/** A client for `GITHUB_API_URL` that masks what it posts, waits out rate limits, and repeats what is safe to repeat. */
export async function createApi(run: Omit<Run, 'settings'>, token: string, name: RepositoryName): Promise<Api> {
  const { env, notify, signal, guard } = run
  const { getOctokit } = await import('@actions/github')
  const baseUrl = apiUrlOf(env)
  const url = httpUrl(baseUrl)
  if (!url) throw new UserError(`GITHUB_API_URL is "${baseUrl}". Set it to a URL such as https://HOST/api/v3.`)
  const fetch = await fetchThrough(isLoopback(url.hostname) ? undefined : proxyFor(url, env), SILENCE_LIMIT)
  const silent = (): void => undefined
  const log = { debug: silent, info: silent, warn: silent, error: silent }
  const octokit = getOctokit(token, { baseUrl, userAgent: 'reflectdiff', log, request: { fetch, signal } })

  octokit.hook.before('request', endpoint => maskPost(endpoint, guard))
  octokit.hook.wrap('request', (request, endpoint) => {
    const path = new URL(octokit.request.endpoint.parse(endpoint).url).pathname
    // Every GraphQL request is a POST, but a query only reads.
    const method = String(endpoint.query).startsWith('query') ? 'GET' : endpoint.method
    const send = async (): Promise<Awaited<ReturnType<typeof request>>> => {
      const response = await Promise.resolve(request(endpoint)).catch((error: Error & { response?: object }) => {
        signal.throwIfAborted()
        throw new GitHubError({ ...error.response, method, path, said: error.message })
      })
      const errors = path.endsWith('/graphql') ? response.data?.errors : undefined
      if (errors?.length) throw new GitHubError({ ...response, method, path, ...graphqlRefusal(errors) })
      return response
    }
    return withRetries(run, send, { afterOutage: method !== 'POST' || !ADDS.test(path) })
  })
  // On GitHub Enterprise Server, GraphQL has an address of its own.
  const graphql = octokit.graphql.defaults({ baseUrl: env.GITHUB_GRAPHQL_URL?.replace(/\/graphql\/?$/, '') || baseUrl })
  return { octokit, name, graphql, notify, signal, writers: new Map() }
}

/**
 * Waits out rate limits, which refuse a request before it has any effect. Octokit's plugins for this are not used: one
 * repeats a POST that may have succeeded, and the other delays every write and cannot be cancelled while it waits.
 */
export function withRetries<T>(
  { notify, signal }: Pick<Run, 'notify' | 'signal'>,
  work: () => Promise<T>,
  { afterOutage = true } = {},
): Promise<T> {
  const waitAfter = (error: unknown, attempt: number): number | undefined => {
    if (!(error instanceof GitHubError)) return undefined
    const backoff = error.retryAfter ?? FIRST_PAUSE * 3 ** (attempt - 1)
    const wait = error.rateLimit ?? (afterOutage && isOutage(error) ? backoff : undefined)
    if (wait === undefined || wait > LONGEST_WAIT || attempt === ATTEMPTS) return undefined
    const message = `Waiting ${Math.ceil(wait / 1000)} s for GitHub's rate limit.`
    if (error.rateLimit !== undefined) notify({ type: 'step', step: 'github', message })
    return wait
  }
  return retry(work, waitAfter, signal)
}

/** The fields of a request that people read. The others hold ids, paths, a file's exact content or a sealed message. */
const PROSE = /^(?:body|title|description|commitHeadline|commitBody)$/

/** What must stay exact in a post: our encoded records, and what people wrote around our part of a description. */
const EXACT = /(^[^]*<!-- reflectdiff:begin -->|<!-- reflectdiff:end [^]*|<!-- reflectdiff:[^>]*-->)/

function maskPost(fields: Record<string, unknown>, guard: Guard): void {
  for (const [name, value] of Object.entries(fields)) {
    if (typeof value === 'string' && PROSE.test(name)) {
      const parts = value.split(EXACT).map((part, index) => (index % 2 === 0 ? guard.mask(part) : part))
      // A mask may be longer than its secret, and a status has room for 140 characters.
      const masked = shorten(parts.join(''), name === 'description' ? 140 : Infinity)
      // One click would commit a suggestion, mask and all, so it becomes a plain code block.
      if (masked !== value) fields[name] = masked.replace(/^(`{3,})suggestion$/gm, '$1')
    } else if (value && typeof value === 'object' && name !== 'request') {
      maskPost(value as Record<string, unknown>, guard)
    }
  }
}

/** The repository that API calls are about. */
export function repositoryOf(env: Environment, originUrl?: string): RepositoryName {
  const web = httpUrl(originUrl)
  if (web && !env.GITHUB_API_URL && !isOnGitHub(web, {})) {
    throw new UserError(`The remote "origin" is on ${web.host}. Set GITHUB_API_URL to that server's API.`)
  }
  const path = (web?.pathname ?? originUrl ?? '').replace(/(\.git)?\/*$/, '')
  // A workflow can check out another repository than its own, and pull requests belong where the branch is pushed.
  const checkedOut = web?.protocol === 'https:' && isOnGitHub(web, env) && path.split('/').length === 3
  const name = checkedOut ? path : env.GITHUB_REPOSITORY || path
  const [, owner, repo] = /(?:^|[/:])([\w.-]+)\/([\w.-]+)$/.exec(name) ?? []
  if (!owner || !repo) throw new UserError('Cannot tell which repository this is. Set GITHUB_REPOSITORY to OWNER/NAME.')
  return { owner, repo }
}
