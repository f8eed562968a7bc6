import type { Forge, PullRequest } from '../core/forge.js'
import { statusOf } from './client.js'
import { isTransient } from './retry.js'
import { needing, repeatable, type Api } from './shared.js'

interface BranchData {
  ref: string
  sha?: string
  label?: string
  repo?: { full_name?: string } | null
}

/** What GitHub and Gitea both send. */
interface PullData {
  number: number
  state: string
  head: BranchData
  base?: BranchData
  html_url?: string
  node_id?: string
  title?: string
  body?: string | null
  user?: { login: string } | null
  draft?: boolean
  merged?: boolean
  merged_at?: string | null
  auto_merge?: unknown
}

type Pulls = Pick<Forge, 'pullsFrom' | 'openPulls' | 'pull' | 'createPull' | 'updatePull'>

export function createPulls(api: Api): Pulls {
  const { octokit, name } = api

  function isFromFork({ head, base }: PullData): boolean {
    const own = base?.repo?.full_name ?? `${name.owner}/${name.repo}`
    return head.repo === null || (head.repo?.full_name ?? own).toLowerCase() !== own.toLowerCase()
  }

  async function list(filter: { state: 'open' | 'all'; head?: string }): Promise<PullRequest[]> {
    const listing = octokit.paginate(octokit.rest.pulls.list, { ...name, ...filter, per_page: 100 })
    const found: PullData[] = await needing('pull-requests: read', listing)
    // One that is opened while we page pushes another onto two pages.
    const pulls = new Map(found.filter(data => !isFromFork(data)).map(data => [data.number, toPullRequest(data)]))
    return [...pulls.values()].sort((a, b) => b.number - a.number)
  }

  // Gitea ignores the filter.
  const pullsFrom: Pulls['pullsFrom'] = async branch =>
    (await list({ state: 'all', head: `${name.owner}:${branch}` })).filter(pull => pull.branch === branch)

  return {
    pullsFrom,
    openPulls: async () => (await list({ state: 'open' })).filter(pull => pull.state === 'open'),

    async pull(number) {
      const { data } = await needing('pull-requests: read', octokit.rest.pulls.get({ ...name, pull_number: number }))
      return { ...toPullRequest(data), fork: isFromFork(data) }
    },

    createPull({ branch, ...fields }) {
      const attempt = async (): ReturnType<Pulls['createPull']> => {
        try {
          const { data } = await octokit.rest.pulls.create({ ...name, ...fields, head: branch })
          return { pull: toPullRequest(data), created: true }
        } catch (error) {
          const duplicate = statusOf(error) === 422 || statusOf(error) === 409
          if (!duplicate && !isTransient(error)) throw error
          // Either another run was faster, or our request worked and its answer was lost.
          const pull = (await pullsFrom(branch)).find(({ state, base }) => state === 'open' && base === fields.base)
          if (!pull) throw error
          return { pull, created: !duplicate }
        }
      }
      return needing('pull-requests: write', repeatable(api, attempt))
    },

    async updatePull(number, fields) {
      await needing('pull-requests: write', octokit.rest.pulls.update({ ...name, pull_number: number, ...fields }))
    },
  }
}

function toPullRequest(data: PullData): PullRequest {
  const { number, head } = data
  return {
    number,
    url: data.html_url ?? null,
    state: data.merged || data.merged_at ? 'merged' : data.state === 'open' ? 'open' : 'closed',
    title: data.title ?? '',
    body: data.body ?? '',
    author: data.user?.login ?? '',
    draft: data.draft ?? false,
    // Once the branch is deleted, Gitea has its name in the label only.
    branch: head.ref.startsWith('refs/pull/') ? (head.label ?? head.ref) : head.ref,
    base: data.base?.ref ?? '',
    headSha: head.sha ?? '',
    autoMerge: Boolean(data.auto_merge),
    nodeId: data.node_id ?? '',
  }
}
