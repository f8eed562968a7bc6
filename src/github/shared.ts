import type { CommitStatus } from '../core/forge.js'
import type { Notify } from '../core/ports.js'
import { shorten } from '../core/text.js'
import { explain, statusOf, type Octokit, type RepositoryName } from './client.js'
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

/** For a POST that does no harm when it takes effect twice. */
export function repeatable<T>({ notify, signal }: Api, work: () => Promise<T>): Promise<T> {
  return withRetries(work, { repeatable: true, notify, signal })
}

export async function postStatus(api: Api, { url, description, ...status }: CommitStatus): Promise<void> {
  const fields = { ...api.name, ...status, description: shorten(description, 140), target_url: url }
  await needing(
    'statuses: write',
    repeatable(api, () => api.octokit.rest.repos.createCommitStatus(fields)),
  )
}

/** Someone whose permission the token may not look up counts as having none. */
export async function canWrite({ octokit, name }: Api, username: string): Promise<boolean> {
  try {
    const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({ ...name, username })
    return ['write', 'maintain', 'admin', 'owner'].includes(data.permission)
  } catch (error) {
    if (statusOf(error) === 403 || statusOf(error) === 404) return false
    throw explain(error, 'contents: read')
  }
}
