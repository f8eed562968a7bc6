import type { CommitStatus } from '../core/forge.js'
import type { Notify } from '../core/ports.js'
import { shorten } from '../core/text.js'
import { answered, explain, type Octokit, type RepositoryName } from './client.js'
import { withRetries } from './retry.js'

/** One repository's API. */
export interface Api {
  octokit: Octokit
  name: RepositoryName
  notify: Notify
  signal?: AbortSignal
  /** Where it differs from the REST API's address, as on GitHub Enterprise Server. */
  graphqlUrl?: string
}

/** Turns a failure into a Fault that names the permission which the work needs. */
export async function needing<T>(permissionLine: string, work: Promise<T>): Promise<T> {
  try {
    return await work
  } catch (error) {
    throw explain(error, permissionLine)
  }
}

/** Gives nothing when GitHub answers with one of these statuses for its usual reason. */
export async function unless<T>(statuses: number[], work: Promise<T>): Promise<T | undefined> {
  try {
    return await work
  } catch (error) {
    if (answered(error, ...statuses)) return undefined
    throw error
  }
}

/** For a POST that does no harm when it takes effect twice. */
export function repeatable<T>({ notify, signal }: Api, work: () => Promise<T>): Promise<T> {
  return withRetries(work, { repeatable: true, notify, signal })
}

export function askGraphql<T>(api: Api, query: string, variables: object): Promise<T> {
  const endpoint = api.graphqlUrl ? { baseUrl: api.graphqlUrl.replace(/\/graphql\/?$/, '') } : {}
  return repeatable(api, () => api.octokit.graphql<T>(query, { ...endpoint, ...variables }))
}

export async function commentOnce(api: Api, number: number, body: string): Promise<void> {
  const { rest, paginate } = api.octokit
  const issue = { ...api.name, issue_number: number }
  let attempts = 0
  await repeatable(api, async () => {
    // An attempt whose answer was lost may have worked.
    const posted = attempts++ > 0 ? await paginate(rest.issues.listComments, { ...issue, per_page: 100 }) : []
    if (!posted.some(comment => comment.body === body)) await rest.issues.createComment({ ...issue, body })
  })
}

export async function postStatus(api: Api, { url, description, ...status }: CommitStatus): Promise<void> {
  // GitHub refuses a description with a character that takes four bytes in UTF-8, as most emoji do.
  const storable = description.replace(/[\u{10000}-\u{10ffff}\p{Surrogate}]/gu, '\ufffd')
  const fields = { ...api.name, ...status, description: shorten(storable, 140), target_url: url }
  await needing(
    'statuses: write',
    repeatable(api, () => api.octokit.rest.repos.createCommitStatus(fields)),
  )
}

/** Someone whose permission the token may not look up counts as having none. */
export async function canWrite({ octokit, name }: Api, username: string): Promise<boolean> {
  const lookup = octokit.rest.repos.getCollaboratorPermissionLevel({ ...name, username })
  const answer = await needing('contents: read', unless([403, 404], lookup))
  return ['write', 'maintain', 'admin', 'owner'].includes(answer?.data.permission ?? 'none')
}

/** `canWrite`, asking once for each login. */
export function writersOf(api: Api): (login: string) => Promise<boolean> {
  const writers = new Map<string, Promise<boolean>>()
  return login => {
    if (!writers.has(login)) writers.set(login, canWrite(api, login))
    return writers.get(login)!
  }
}
