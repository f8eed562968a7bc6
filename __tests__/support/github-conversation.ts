import type { Comment, FakeGitHub, Json } from './github.js'
import { user } from './github-operations.js'

export interface ReviewThread {
  number: number
  path: string
  line: number | null
  resolved?: boolean
  comments: Omit<Comment, 'number'>[]
}

const NOT_FOUND = { status: 404, body: { message: 'Not Found' } }

export function issueJson(github: FakeGitHub, number: number) {
  const pull = github.pulls[number - 1]
  const found = pull ?? github.issues.find(issue => issue.number === number)
  if (!found) return undefined
  const { title, body, author } = found
  return { number, title, body, user: user(author), pull_request: pull && {}, updated_at: github.now() }
}

/** Issues, reactions and replies in review threads. */
export function addConversation(github: FakeGitHub) {
  github.route('GET', '/issues/{number}', ({ params }) => {
    const body = issueJson(github, Number(params.number))
    return body ? { body } : NOT_FOUND
  })
  for (const target of ['/issues/{number}', '/issues/comments/{id}', '/pulls/comments/{id}']) {
    github.route('POST', `${target}/reactions`, ({ body }) => ({ status: 201, body }))
  }
  github.route('POST', '/pulls/{number}/comments/{id}/replies', ({ params, body }) => {
    const thread = github.threads.find(({ comments }) => comments[0]!.id === Number(params.id))
    return thread ? { status: 201, body: { id: github.reply(thread, 'github-actions[bot]', body.body).id } } : NOT_FOUND
  })
}

/** GraphQL's `pullRequest`. */
export function pullRequestNode(github: FakeGitHub, number: number) {
  const commentNode = ({ id, body, author, at, editedAt }: ReviewThread['comments'][number]) => ({
    ...{ fullDatabaseId: String(id), body, createdAt: at, lastEditedAt: editedAt },
    author: { __typename: user(author).type, login: author.replace('[bot]', '') },
  })
  const all = github.threads
    .filter(thread => thread.number === number)
    .map(({ path, line, resolved = false, comments }) => ({
      ...{ path, line, isResolved: resolved, diffSide: 'RIGHT' },
      comments: { nodes: comments.map(commentNode) },
    }))
  return {
    reviewThreads({ first, after }: Json) {
      const start = Number(after ?? 0)
      const end = start + Math.min(first, github.pageLimit)
      return { nodes: all.slice(start, end), pageInfo: { hasNextPage: end < all.length, endCursor: String(end) } }
    },
  }
}
