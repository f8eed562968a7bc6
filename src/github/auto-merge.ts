import { Fault, messageOf } from '../core/errors.js'
import type { Forge } from '../core/forge.js'
import { answered } from './client.js'
import { askGraphql, needing, unless, type Api } from './shared.js'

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

export function createAutoMerge(api: Api): Pick<Forge, 'enableAutoMerge' | 'disableAutoMerge'> {
  const { octokit, name } = api
  const { repos } = octokit.rest

  async function isProtectedAsLinear(branch: string): Promise<boolean | undefined> {
    try {
      return (await repos.getBranchProtection({ ...name, branch })).data.required_linear_history?.enabled
    } catch (error) {
      if (!answered(error, 403)) throw error
      // REST shows branch protection to administrators only.
      const { repository } = await askGraphql<Protection>(api, PROTECTION, { ...name, ref: `refs/heads/${branch}` })
      return repository?.ref?.refUpdateRule?.requiresLinearHistory
    }
  }

  /** Those that neither the repository, a ruleset nor branch protection is seen to forbid. */
  async function mergeMethods(branch: string): Promise<string[]> {
    const [repository, rules = [], protectedAsLinear] = await Promise.all([
      unless(HIDDEN, repos.get({ ...name })),
      unless(HIDDEN, octokit.paginate(repos.getBranchRules, { ...name, branch, per_page: 100 })),
      unless(HIDDEN, isProtectedAsLinear(branch)),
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

  return {
    async enableAutoMerge({ nodeId, base }, head) {
      let refusal = new Fault(`The repository's settings and the rules for ${base} allow no merge method in common.`)
      for (const mergeMethod of await needing('contents: read', mergeMethods(base))) {
        try {
          await needing(
            'pull-requests: write',
            askGraphql(api, ENABLE, { pullRequestId: nodeId, mergeMethod, expectedHeadOid: head }),
          )
          return
        } catch (error) {
          // A setting that the token cannot see may forbid this method, and allow the next.
          if (!/merge method|merge commits|linear history/i.test(messageOf(error))) throw error
          refusal = error as Fault
        }
      }
      throw refusal
    },

    async disableAutoMerge({ nodeId }) {
      await needing('pull-requests: write', askGraphql(api, DISABLE, { pullRequestId: nodeId }))
    },
  }
}
