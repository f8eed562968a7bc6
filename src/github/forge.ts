import type { Forge } from '../core/forge.js'
import { createAutoMerge } from './auto-merge.js'
import { createPulls } from './pulls.js'
import { needing, postStatus, repeatable, unless, writersOf, type Api } from './shared.js'
import { createSigning } from './signing.js'

interface Remark {
  body?: string | null
  user?: { login: string } | null
  author_association?: string
  created_at?: string
  submitted_at?: string
}

export function createForge(api: Api): Forge {
  const { name } = api
  const { rest, paginate } = api.octokit
  const write = async (request: () => Promise<unknown>): Promise<void> => {
    await needing('pull-requests: write', repeatable(api, request))
  }

  const isWriter = writersOf(api)

  return {
    ...createPulls(api),
    ...createSigning(api),
    ...createAutoMerge(api),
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
  }
}

/** Not every forge has every kind of comment. */
async function orNone(listing: Promise<Remark[]>): Promise<Remark[]> {
  return (await needing('pull-requests: read', unless([403, 404, 405, 501], listing))) ?? []
}
