// What people and the token may do in a repository.

import { remembered } from '../core/text.js'
import type { Api } from './client.js'
import { unless } from './errors.js'

/** Someone whose permission the token may not look up counts as having none. */
export function canWrite({ octokit, name, writers }: Api, username: string): Promise<boolean> {
  return remembered(writers, username, async () => {
    const answer = await unless([403, 404], octokit.rest.repos.getCollaboratorPermissionLevel({ ...name, username }))
    return ['write', 'maintain', 'admin', 'owner'].includes(answer?.data.permission ?? 'none')
  })
}

/** Whose token it is. A workflow's or an App's token does not say. */
export async function tokenOwner({ octokit }: Api): Promise<string | undefined> {
  return (await unless([401, 403, 404], octokit.rest.users.getAuthenticated()))?.data.login
}

/** What GitHub tells of a token's rights without a write. */
export interface TokenAccess {
  /** What rules out any write, and the fix. */
  whyReadOnly?: string
  /** The repository's setting. Only an administrator's token may read it. */
  actionsMayOpenPulls?: boolean
}

export async function readAccess({ octokit: { rest }, name }: Api): Promise<TokenAccess> {
  const { data } = await rest.repos.get({ ...name })
  if (data.archived) return { whyReadOnly: 'The repository is archived. Unarchive it under Settings.' }
  // These are a user's rights. A workflow's or an App's token may be told that it has none, even to read.
  if (data.permissions?.pull && !data.permissions.push) {
    return { whyReadOnly: 'The token may read and not push. Give it `contents: write`, and its owner write access.' }
  }
  const setting = await rest.actions
    .getGithubActionsDefaultWorkflowPermissionsRepository({ ...name })
    .catch(() => undefined)
  return { actionsMayOpenPulls: setting?.data.can_approve_pull_request_reviews }
}
