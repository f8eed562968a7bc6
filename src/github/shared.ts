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
