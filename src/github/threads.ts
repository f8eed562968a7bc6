import type { RequestForge, Thread } from '../core/requests.js'
import { groupBy } from '../core/text.js'
import { toPost, type PostData } from './posts.js'
import { askGraphql, needing, unless, type Api } from './shared.js'

const THREADS = `query ($owner: String!, $repo: String!, $number: Int!, $cursor: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $cursor) {
        pageInfo { hasNextPage endCursor }
        nodes {
          isResolved path line startLine diffSide
          comments(first: 100) {
            nodes { fullDatabaseId databaseId body diffHunk createdAt lastEditedAt author { __typename login } }
          }
        }
      }
    }
  }
}`

interface CommentNode {
  fullDatabaseId: string | null
  databaseId: number | null
  body: string
  diffHunk: string
  createdAt: string
  lastEditedAt: string | null
  author: { __typename: string; login: string } | null
}

interface ThreadNode {
  isResolved: boolean
  path: string
  line: number | null
  startLine: number | null
  diffSide: string
  comments: { nodes: CommentNode[] }
}

interface ThreadsPage {
  repository: {
    pullRequest: { reviewThreads: { pageInfo: { hasNextPage: boolean; endCursor: string }; nodes: ThreadNode[] } }
  }
}

/** Gitea's. A position is a line of the new file, and an original position one of the old. */
interface ReviewComment extends PostData {
  id: number
  path: string
  position: number
  original_position: number
  diff_hunk?: string
  resolver?: unknown
}

/** How a server says that it has no such route. */
const ABSENT = [404, 405, 501]

export function createThreads(api: Api, number: number): Pick<RequestForge, 'threads' | 'reviews' | 'reply'> {
  const { octokit, name } = api
  const { pulls } = octokit.rest
  const pull = { ...name, pull_number: number }

  async function submittedReviews(): Promise<(PostData & { id: number; state: string; dismissed?: boolean })[]> {
    const all = await unless(ABSENT, octokit.paginate(pulls.listReviews, { ...pull, per_page: 100 }))
    return all?.filter(({ state }) => state !== 'PENDING') ?? []
  }

  /** GitHub's REST API does not say which threads are resolved. */
  async function fromGraphql(cursor?: string): Promise<Thread[]> {
    const { repository } = await askGraphql<ThreadsPage>(api, THREADS, { ...name, number, cursor })
    const { nodes, pageInfo } = repository.pullRequest.reviewThreads
    const open = nodes.filter(node => !node.isResolved && node.comments.nodes.length > 0).map(toThread)
    return pageInfo.hasNextPage ? [...open, ...(await fromGraphql(pageInfo.endCursor))] : open
  }

  /** Gitea has no GraphQL. There, the comments on one line make a thread, and the first says if it is resolved. */
  async function fromReviews(): Promise<Thread[]> {
    const comments: ReviewComment[] = []
    for (const { id } of await submittedReviews()) {
      const { data } = await pulls.listCommentsForReview({ ...pull, review_id: id })
      comments.push(...(data as unknown as ReviewComment[]))
    }
    comments.sort((a, b) => a.id - b.id)
    const byLine = groupBy(comments, each => `${each.position} ${each.original_position} ${each.path}`)
    return [...byLine.values()].flatMap((members): Thread[] => {
      const { id, path, position, resolver, diff_hunk: hunk } = members[0]!
      const lines: Thread['lines'] = position > 0 ? [position, position] : undefined
      return resolver ? [] : [{ id, path, lines, hunk, posts: members.map(toPost) }]
    })
  }

  async function reply({ id, path, lines }: Thread, body: string): Promise<void> {
    if (await unless(ABSENT, pulls.createReplyForReviewComment({ ...pull, comment_id: id, body }))) return
    // Gitea has no route for a reply. The nearest thing is a new comment on the same line.
    const comment = { path, body, new_position: lines?.[1] }
    await pulls.createReview({ ...pull, event: 'COMMENT', comments: [comment] })
  }

  return {
    threads: async () =>
      (await needing('pull-requests: read', unless(ABSENT, fromGraphql()))) ??
      needing('pull-requests: read', fromReviews()),
    reviews: async () =>
      (await needing('pull-requests: read', submittedReviews()))
        .filter(({ state, dismissed }) => state !== 'DISMISSED' && !dismissed)
        .map(toPost),
    reply: (thread, body) => needing('pull-requests: write', reply(thread, body)),
  }
}

function toThread({ path, line, startLine, diffSide, comments: { nodes } }: ThreadNode): Thread {
  const posts = nodes.map(({ body, author, ...node }) =>
    toPost({
      ...{ id: Number(node.fullDatabaseId ?? node.databaseId), body },
      ...{ user: { login: author?.login, type: author?.__typename } },
      ...{ created_at: node.createdAt, updated_at: node.lastEditedAt },
    }),
  )
  const lines: Thread['lines'] = line && diffSide !== 'LEFT' ? [startLine ?? line, line] : undefined
  return { id: posts[0]!.id!, path, lines, hunk: nodes[0]!.diffHunk || undefined, posts }
}
