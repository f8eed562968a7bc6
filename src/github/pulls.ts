import { withRetries, type Api, type RepositoryName } from './client.js'
import { answered, GitHubError, isOutage } from './errors.js'

/** The account behind a workflow's own token. What it pushes or merges starts no workflow unaided. */
export const WORKFLOW_ACCOUNT = 'github-actions[bot]'

/** A pull request. One from a fork is never ours, so the lists below leave those out. */
export interface PullRequest {
  number: number
  url: string | null
  state: 'open' | 'closed' | 'merged'
  title: string
  body: string
  author: string
  draft: boolean
  branch: string
  base: string
  /** Gitea keeps following the branch after the pull request is closed. */
  headSha: string
  autoMerge: boolean
  nodeId: string
  fork: boolean
}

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

/** Open and closed, newest first. */
export async function pullsFrom(api: Api, branch: string): Promise<PullRequest[]> {
  // Gitea ignores the filter.
  return (await listPulls(api, { state: 'all', head: `${api.name.owner}:${branch}` })).filter(
    pull => pull.branch === branch,
  )
}

export async function openPulls(api: Api): Promise<PullRequest[]> {
  return (await listPulls(api, { state: 'open' })).filter(pull => pull.state === 'open')
}

export async function getPull({ octokit, name }: Api, number: number): Promise<PullRequest> {
  return toPullRequest(name, (await octokit.rest.pulls.get({ ...name, pull_number: number })).data)
}

/** Gives the one that is open instead, when another run was faster. */
export function createPull(
  api: Api,
  { branch, ...fields }: Pick<PullRequest, 'branch' | 'base' | 'title' | 'body' | 'draft'>,
): Promise<{ pull: PullRequest; created: boolean }> {
  return withRetries(api, async () => {
    try {
      const { data } = await api.octokit.rest.pulls.create({ ...api.name, ...fields, head: branch })
      return { pull: toPullRequest(api.name, data), created: true }
    } catch (error) {
      const isDuplicate = answered(error, 409, 422)
      if (!isDuplicate && !(error instanceof GitHubError && isOutage(error))) throw error
      // Either another run was faster, or our request worked and its answer was lost.
      const pull = (await pullsFrom(api, branch)).find(({ state, base }) => state === 'open' && base === fields.base)
      if (!pull) throw error
      return { pull, created: !isDuplicate }
    }
  })
}

export async function updatePull(
  { octokit, name }: Api,
  number: number,
  fields: { title?: string; body: string; state?: 'closed' },
): Promise<void> {
  await octokit.rest.pulls.update({ ...name, pull_number: number, ...fields })
}

export async function addLabels({ octokit, name }: Api, number: number, labels: string[]): Promise<void> {
  await octokit.rest.issues.addLabels({ ...name, issue_number: number, labels })
}

/** `account` is a user's login, or a team as `org/team`. */
export async function requestReview({ octokit, name }: Api, number: number, account: string): Promise<void> {
  const team = account.split('/')[1]
  const asked = { reviewers: team ? [] : [account], team_reviewers: team ? [team] : [] }
  await octokit.rest.pulls.requestReviewers({ ...name, pull_number: number, ...asked })
}

async function listPulls(
  { octokit, name }: Api,
  filter: { state: 'open' | 'all'; head?: string },
): Promise<PullRequest[]> {
  const found = await octokit.paginate(octokit.rest.pulls.list, { ...name, ...filter, per_page: 100 })
  // A pull request that is opened while we read the pages makes another appear on two of them.
  const pulls = new Map(found.map(data => [data.number, toPullRequest(name, data)]))
  return [...pulls.values()].filter(({ fork }) => !fork).sort((a, b) => b.number - a.number)
}

function toPullRequest({ owner, repo }: RepositoryName, data: PullData): PullRequest {
  const { number, head } = data
  const own = data.base?.repo?.full_name ?? `${owner}/${repo}`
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
    fork: head.repo === null || (head.repo?.full_name ?? own).toLowerCase() !== own.toLowerCase(),
  }
}
