import type { getOctokit } from '@actions/github'
import { Fault, messageOf } from '../core/errors.js'
import type { Notify } from '../core/ports.js'
import { oneLine, shorten } from '../core/text.js'
import type { Environment } from '../core/types.js'
import { apiUrlOf, httpUrl, isLoopback, isOnGitHub } from '../http/hosts.js'
import { fetchThrough, proxyFor } from '../http/proxy.js'
import { guardFor, type Guard } from '../policy/guard.js'
import { GraphqlRefusal, isTransient, rateLimitWait, responseOf, withRetries } from './retry.js'

export type Octokit = ReturnType<typeof getOctokit>

export interface RepositoryName {
  owner: string
  repo: string
}

const SILENCE_LIMIT = 60_000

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

/** A client for `GITHUB_API_URL` that waits out rate limits and repeats only the requests that are safe to repeat. */
export async function createOctokit(options: {
  token: string
  env: Environment
  notify: Notify
  signal?: AbortSignal
  guard?: Guard
}): Promise<Octokit> {
  const { token, env, notify, signal, guard = guardFor({ githubToken: token }, env) } = options
  const { getOctokit } = await import('@actions/github')
  const baseUrl = apiUrlOf(env)
  const url = httpUrl(baseUrl)
  if (!url) throw new Fault(`GITHUB_API_URL is "${baseUrl}". Set it to a URL such as https://HOST/api/v3.`)

  const fetch = await fetchThrough(isLoopback(url.hostname) ? undefined : proxyFor(url, env), SILENCE_LIMIT)
  const silent = (): void => undefined
  const log = { debug: silent, info: silent, warn: silent, error: silent }
  const octokit = getOctokit(token, { baseUrl, userAgent: 'reflectdiff', log, request: { fetch, signal } })
  octokit.hook.before('request', endpoint => maskPost(endpoint, guard))
  octokit.hook.wrap('request', (request, endpoint) => {
    const send = async (): Promise<Awaited<ReturnType<typeof request>>> => {
      const response = await request(endpoint)
      const errors = endpoint.url.endsWith('/graphql') ? response.data?.errors : undefined
      if (errors?.length) throw new GraphqlRefusal(errors, response.headers as Record<string, string>)
      return response
    }
    return withRetries(send, { repeatable: endpoint.method !== 'POST', notify, signal })
  })
  return octokit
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
    throw new Fault(`The remote "origin" is on ${web.host}. Set GITHUB_API_URL to that server's API.`)
  }
  const path = (web?.pathname ?? originUrl ?? '').replace(/(\.git)?\/*$/, '')
  // A workflow can check out another repository than its own, and pull requests belong where the branch is pushed.
  const checkedOut = web?.protocol === 'https:' && isOnGitHub(web, env) && path.split('/').length === 3
  const name = checkedOut ? path : env.GITHUB_REPOSITORY || path
  const [, owner, repo] = /(?:^|[/:])([\w.-]+)\/([\w.-]+)$/.exec(name) ?? []
  if (!owner || !repo) throw new Fault('Cannot tell which repository this is. Set GITHUB_REPOSITORY to OWNER/NAME.')
  return { owner, repo }
}

/** The HTTP status of a failed request, when there was an answer. */
export function statusOf(error: unknown): number | undefined {
  return responseOf(error)?.status
}

/** Whether GitHub gave one of these statuses for its usual reason. A rate limit or a lock can be a 403 too. */
export function answered(error: unknown, ...statuses: number[]): boolean {
  return statuses.includes(statusOf(error) ?? 0) && otherCause(error) === undefined
}

function otherCause(error: unknown): string | undefined {
  if (rateLimitWait(error) !== undefined) return 'The rate limit is spent: run again once it has reset.'
  return OTHER_CAUSES.find(([pattern]) => pattern.test(messageOf(error)))?.[1]
}

/** Says what a failed request means. `permissionLine` is what it needs in a workflow, such as `statuses: write`. */
export function explain(error: unknown, permissionLine: string): Fault {
  if (error instanceof Fault) return error
  const status = statusOf(error)
  const said = shorten(oneLine(messageOf(error).replace(/ - https?:\/\/\S+$/, '')), 300)
  const { method = '', url = '' } = (error as { request?: { method?: string; url?: string } } | null)?.request ?? {}
  const request = url ? `${method} ${httpUrl(url)?.pathname ?? url}` : 'a request'
  let happened = `${request} to GitHub failed (${said})`
  if (error instanceof GraphqlRefusal) happened = `GitHub refused a GraphQL request (${said})`
  else if (status) happened = `GitHub answered ${request} with ${status} (${said})`
  return new Fault(`${happened}. ${otherCause(error) ?? advice(error, permissionLine)}`.trim(), { cause: error })
}

function advice(error: unknown, permissionLine: string): string {
  const status = statusOf(error)
  if (status === 401) return 'The token in `github-token` is wrong or has expired: give a fresh one.'
  const grant = `\`${permissionLine}\` to the workflow's \`permissions\`, or give the token that permission.`
  if (status === 403) return `Add ${grant}`
  if (status === 404) return `Check GITHUB_REPOSITORY and GITHUB_API_URL, and add ${grant}`
  if (status === undefined) return 'Check GITHUB_API_URL and the network, and run again.'
  return isTransient(error) ? 'Run again later.' : ''
}
