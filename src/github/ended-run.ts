// Finds what to gate when another workflow has ended. It asks GitHub, and trusts nothing that the run wrote.
import type { Api } from './client.js'
import { gatedPull, type EndedRun, type Gated } from './event.js'
import { WORKFLOW_ACCOUNT } from './pulls.js'
import { GATE_STATUS, PROPOSAL_STATUS, statusesOf } from './statuses.js'

/**
 * After a pull request's own run, that pull request, if its head is still the run's commit. After any other run, those
 * that it pushed to with the workflow's token, for which GitHub starts no gate. Only pull requests into `base` count: a
 * status belongs to a commit, and a fork could otherwise earn it with a smaller diff against another branch.
 */
export async function pullsAfter(api: Api, { head, startedAt }: EndedRun, base: string | undefined): Promise<Gated[]> {
  const { octokit, name } = api
  const repository = head ? head.repository : `${name.owner}/${name.repo}`
  if (!repository) return []
  const from = head?.branch && { head: `${repository.split('/')[0]}:${head.branch}` }
  const listing = octokit.paginate(octokit.rest.pulls.list, { ...name, state: 'open', base, ...from, per_page: 100 })
  const found: Gated[] = []
  // Gitea ignores the filters.
  for (const pull of await listing) {
    if (pull.base.ref !== base || pull.head.repo?.full_name.toLowerCase() !== repository.toLowerCase()) continue
    // A busy repository has too many pull requests to ask for the statuses of each.
    const isUntouched = pull.user?.login !== WORKFLOW_ACCOUNT && Date.parse(pull.updated_at) < startedAt
    const isMeant = head ? pull.head.sha === head.sha : !isUntouched && (await awaitsGate(api, pull))
    if (isMeant) found.push(gatedPull(pull, pull.number))
  }
  return found
}

async function awaitsGate(api: Api, pull: { head: { sha: string }; user: { login: string } | null }): Promise<boolean> {
  const statuses = await statusesOf(api, pull.head.sha)
  if (statuses.some(({ context, state }) => context === GATE_STATUS && state !== 'error')) return false
  const proposal = statuses.find(({ context }) => context === PROPOSAL_STATUS)
  if (!proposal) return pull.user?.login === WORKFLOW_ACCOUNT
  // An App's push has started the gate already.
  return proposal.by === WORKFLOW_ACCOUNT || !proposal.by?.endsWith('[bot]')
}
