import { UserError, messageOf } from '../core/errors.js'
import type { Api } from './client.js'
import { unless } from './errors.js'
import type { PullRequest } from './pulls.js'

const ENABLE = `mutation ($pullRequestId: ID!, $mergeMethod: PullRequestMergeMethod!, $expectedHeadOid: GitObjectID!) {
  enablePullRequestAutoMerge(
    input: { pullRequestId: $pullRequestId, mergeMethod: $mergeMethod, expectedHeadOid: $expectedHeadOid }
  ) { clientMutationId }
}`

const DISABLE = `mutation ($pullRequestId: ID!) {
  disablePullRequestAutoMerge(input: { pullRequestId: $pullRequestId }) { clientMutationId }
}`

const PROTECTION = `query ($owner: String!, $repo: String!, $ref: String!) {
  repository(owner: $owner, name: $repo) { ref(qualifiedName: $ref) { refUpdateRule { requiresLinearHistory } } }
}`

interface Protection {
  repository?: { ref?: { refUpdateRule?: { requiresLinearHistory: boolean } | null } | null } | null
}

/** How a server says that it has no such settings, or does not show them to this token. */
const HIDDEN = [403, 404, 405, 422, 501]

/** Auto-merge then merges only `head`, with the first method that the branch's rules allow. */
export async function enableAutoMerge(api: Api, { nodeId, base }: PullRequest, head: string): Promise<void> {
  let refusal: unknown = new UserError(
    `The repository's settings and the rules for ${base} allow no merge method in common.`,
  )
  for (const mergeMethod of await mergeMethods(api, base)) {
    try {
      return void (await api.graphql(ENABLE, { pullRequestId: nodeId, mergeMethod, expectedHeadOid: head }))
    } catch (error) {
      // A setting that the token cannot see may forbid this method, and allow the next.
      if (!/merge method|merge commits|linear history/i.test(messageOf(error))) throw error
      refusal = error
    }
  }
  throw refusal
}

export async function disableAutoMerge(api: Api, { nodeId }: PullRequest): Promise<void> {
  await api.graphql(DISABLE, { pullRequestId: nodeId })
}

/** The methods that neither the repository, a ruleset nor branch protection is seen to forbid. */
async function mergeMethods(api: Api, branch: string): Promise<string[]> {
  const { octokit, name } = api
  const [repository, rules = [], protectedAsLinear] = await Promise.all([
    unless(HIDDEN, octokit.rest.repos.get({ ...name })),
    unless(HIDDEN, octokit.paginate(octokit.rest.repos.getBranchRules, { ...name, branch, per_page: 100 })),
    unless(HIDDEN, isProtectedAsLinear(api, branch)),
  ])
  const linear = protectedAsLinear || rules.some(({ type }) => type === 'required_linear_history')
  const offered = {
    merge: linear ? false : repository?.data.allow_merge_commit,
    squash: repository?.data.allow_squash_merge,
    rebase: repository?.data.allow_rebase_merge,
  }
  const lists = rules.map(rule => (rule.type === 'pull_request' ? rule.parameters?.allowed_merge_methods : undefined))
  return (['merge', 'squash', 'rebase'] as const)
    .filter(method => offered[method] !== false && lists.every(list => list?.includes(method) ?? true))
    .map(method => method.toUpperCase())
}

async function isProtectedAsLinear({ octokit, name, graphql }: Api, branch: string): Promise<boolean | undefined> {
  const protection = await unless([403], octokit.rest.repos.getBranchProtection({ ...name, branch }))
  if (protection) return protection.data.required_linear_history?.enabled
  // REST shows branch protection to administrators only.
  const { repository } = await graphql<Protection>(PROTECTION, { ...name, ref: `refs/heads/${branch}` })
  return repository?.ref?.refUpdateRule?.requiresLinearHistory
}
