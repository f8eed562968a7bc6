import { fieldsOf, shorten } from '../core/text.js'
import type { Api } from './client.js'
import { unless } from './errors.js'

/** The commit status with the score of a push of ours. */
export const PROPOSAL_STATUS = 'reflectdiff/proposal'
export const GATE_STATUS = 'reflectdiff/gate'

export interface CommitStatus {
  context: string
  state: 'success' | 'failure' | 'pending' | 'error'
  description: string
}

/** The status links to the workflow run at `url`. */
export async function postStatus(
  { octokit, name }: Api,
  sha: string,
  status: CommitStatus,
  url?: string,
): Promise<void> {
  // GitHub refuses a description with a character that takes four bytes in UTF-8, as most emoji do.
  const description = shorten(status.description.replace(/[\u{10000}-\u{10ffff}\p{Surrogate}]/gu, '\ufffd'), 140)
  await octokit.rest.repos.createCommitStatus({ ...name, ...status, sha, description, target_url: url })
}

/** A commit's statuses, each with its time in milliseconds and its account, where the server says. */
export async function statusesOf(
  { octokit, name }: Api,
  ref: string,
): Promise<(CommitStatus & { at?: number; by?: string })[]> {
  const listing = octokit.paginate(octokit.rest.repos.listCommitStatusesForRef, { ...name, ref, per_page: 100 })
  return ((await unless([403, 404, 422], listing)) ?? []).map(status => ({
    context: status.context,
    // Gitea has another name for the state.
    state: (status.state ?? fieldsOf(status).status) as CommitStatus['state'],
    description: status.description ?? '',
    at: Date.parse(status.created_at) || undefined,
    by: status.creator?.login,
  }))
}
