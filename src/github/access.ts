import { needing, type Api } from './shared.js'

/** What GitHub tells of a token's rights without a write. */
export interface TokenAccess {
  /** What rules out any write, and the fix. */
  whyReadOnly?: string
  /** The repository's setting. Only an administrator's token may read it. */
  actionsMayOpenPulls?: boolean
}

export async function readAccess({ octokit: { rest }, name }: Api): Promise<TokenAccess> {
  const { data } = await needing('contents: read', rest.repos.get({ ...name }))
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
