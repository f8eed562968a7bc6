import type { Forge } from '../core/forge.js'
import { explain, statusOf } from './client.js'
import { createPulls } from './pulls.js'
import { canWrite, needing, postStatus, repeatable, type Api } from './shared.js'
import { createSigning } from './signing.js'

interface Remark {
  body?: string | null
  user?: { login: string } | null
  author_association?: string
  created_at?: string
  submitted_at?: string
}

const ENABLE_AUTO_MERGE = `mutation ($pullRequestId: ID!, $mergeMethod: PullRequestMergeMethod!, $expectedHeadOid: GitObjectID!) {
  enablePullRequestAutoMerge(
    input: { pullRequestId: $pullRequestId, mergeMethod: $mergeMethod, expectedHeadOid: $expectedHeadOid }
  ) { clientMutationId }
}`
const DISABLE_AUTO_MERGE = `mutation ($pullRequestId: ID!) {
  disablePullRequestAutoMerge(input: { pullRequestId: $pullRequestId }) { clientMutationId }
}`

export function createForge(api: Api, graphqlUrl?: string): Forge {
  const { name } = api
  const { rest, paginate, graphql } = api.octokit
  const write = async (request: () => Promise<unknown>): Promise<void> => {
    await needing('pull-requests: write', repeatable(api, request))
  }
  const endpoint = graphqlUrl ? { baseUrl: graphqlUrl.replace(/\/graphql\/?$/, '') } : {}

  const writers = new Map<string, Promise<boolean>>()
  function isWriter(login: string): Promise<boolean> {
    if (!writers.has(login)) writers.set(login, canWrite(api, login))
    return writers.get(login)!
  }

  async function mergeMethod(): Promise<string> {
    const data = await rest.repos.get({ ...name }).then(
      response => response.data,
      () => undefined,
    )
    if (data?.allow_merge_commit !== false) return 'MERGE'
    return data.allow_squash_merge === false ? 'REBASE' : 'SQUASH'
  }

  return {
    ...createPulls(api),
    ...createSigning(api),
    canWrite: isWriter,
    postStatus: status => postStatus(api, status),

    async maintainerComments(number) {
      const page = { ...name, per_page: 100 }
      const lists = await Promise.all([
        orNone(paginate(rest.issues.listComments, { ...page, issue_number: number })),
        orNone(paginate(rest.pulls.listReviews, { ...page, pull_number: number })),
        orNone(paginate(rest.pulls.listReviewComments, { ...page, pull_number: number })),
      ])
      const dateOf = (remark: Remark): string => remark.submitted_at ?? remark.created_at ?? ''
      const comments: string[] = []
      for (const { body, user, author_association } of lists
        .flat()
        .sort((a, b) => dateOf(a).localeCompare(dateOf(b)))) {
        // Our own comments hold model text, whichever account posted them.
        if (!body?.trim() || !user || user.login.endsWith('[bot]') || body.includes('<!-- reflectdiff')) continue
        // A member or a collaborator may have read access only.
        if (author_association === 'OWNER' || (await isWriter(user.login))) comments.push(body)
      }
      return comments
    },

    addLabels: (number, labels) => write(() => rest.issues.addLabels({ ...name, issue_number: number, labels })),

    requestReviews(number, accounts) {
      const reviewers = accounts.filter(account => !account.includes('/'))
      const teams = accounts.filter(account => account.includes('/')).map(team => team.replace(/^.*\//, ''))
      return write(() =>
        rest.pulls.requestReviewers({ ...name, pull_number: number, reviewers, team_reviewers: teams }),
      )
    },

    async enableAutoMerge({ nodeId }, head) {
      const variables = { pullRequestId: nodeId, mergeMethod: await mergeMethod(), expectedHeadOid: head }
      await write(() => graphql(ENABLE_AUTO_MERGE, { ...endpoint, ...variables }))
    },

    disableAutoMerge: ({ nodeId }) => write(() => graphql(DISABLE_AUTO_MERGE, { ...endpoint, pullRequestId: nodeId })),
  }
}

/** Not every forge has every kind of comment. */
async function orNone(listing: Promise<Remark[]>): Promise<Remark[]> {
  try {
    return await listing
  } catch (error) {
    if ([403, 404, 405, 501].includes(statusOf(error) ?? 0)) return []
    throw explain(error, 'pull-requests: read')
  }
}
