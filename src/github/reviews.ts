// The reviews of a pull request, and their threads.

import { groupBy } from '../core/text.js'
import { canWrite } from './access.js'
import type { Api } from './client.js'
import { unless } from './errors.js'
import { commentsOn, toPost, type Post, type PostData } from './posts.js'

/** An unresolved review thread. */
export interface Thread {
  /** Of its first comment. */
  id: number
  path: string
  /** The first and the last line in the head's file. Absent for a whole file, a removed line or an outdated thread. */
  lines?: [number, number]
  /** The diff as it was when the thread was started, up to the thread's last line. */
  hunk?: string
  /** Oldest first. */
  posts: Post[]
}

/** Replaces the lines from `startLine` to `line` of the head commit's file. */
export interface InlineComment {
  path: string
  startLine: number
  line: number
  body: string
}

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

/** The summaries of the reviews that were submitted and not dismissed. */
export async function reviewsOf(api: Api, number: number): Promise<Post[]> {
  return (await submittedReviews(api, number))
    .filter(review => review.state !== 'DISMISSED' && !review.dismissed)
    .map(toPost)
}

/** Every comment in a thread, resolved or not. Gives nothing where the server cannot list them. */
export async function inlineCommentsOn({ octokit, name }: Api, number: number): Promise<Post[] | undefined> {
  const page = { ...name, pull_number: number, per_page: 100 }
  return (await unless(ABSENT, octokit.paginate(octokit.rest.pulls.listReviewComments, page)))?.map(toPost)
}

export async function unresolvedThreads(api: Api, number: number): Promise<Thread[]> {
  return (await unless(ABSENT, threadsFromGraphql(api, number))) ?? threadsFromReviews(api, number)
}

export async function replyIn({ octokit, name }: Api, number: number, thread: Thread, body: string): Promise<void> {
  const { pulls } = octokit.rest
  const pull = { ...name, pull_number: number }
  if (await unless(ABSENT, pulls.createReplyForReviewComment({ ...pull, comment_id: thread.id, body }))) return
  // Gitea has no route for a reply. The nearest thing is a new comment on the same line.
  const comment = { path: thread.path, body, new_position: thread.lines?.[1] }
  await pulls.createReview({ ...pull, event: 'COMMENT', comments: [comment] })
}

/** Posts all of the comments on the commit `head`, or none. */
export async function postSuggestions(
  { octokit, name }: Api,
  { number, head }: { number: number; head: string },
  suggestions: readonly InlineComment[],
): Promise<void> {
  const comments = suggestions.map(({ startLine, ...comment }) => ({
    ...comment,
    side: 'RIGHT',
    ...(startLine < comment.line && { start_line: startLine, start_side: 'RIGHT' }),
  }))
  const body = 'Suggestions from Reflectdiff. They do not affect the verdict.'
  await octokit.rest.pulls.createReview({
    ...name,
    pull_number: number,
    commit_id: head,
    event: 'COMMENT',
    body,
    comments,
  })
}

/** What people with write access said in comments, reviews and threads, oldest first. */
export async function maintainerComments(api: Api, number: number): Promise<string[]> {
  const listings = [
    commentsOn(api, number),
    submittedReviews(api, number).then(all => all.map(toPost)),
    inlineCommentsOn(api, number),
  ]
  const posts = (await Promise.all(listings.map(listing => unless([403, ...ABSENT], listing)))).flatMap(
    list => list ?? [],
  )
  const comments: string[] = []
  for (const { body, author, isOwners } of posts.sort((a, b) => (a.createdAt ?? 0) - (b.createdAt ?? 0))) {
    // Our own comments hold a model's text, whichever account posted them.
    if (!body.trim() || !author.login || author.bot || body.includes('<!-- reflectdiff')) continue
    if (isOwners || (await canWrite(api, author.login))) comments.push(body)
  }
  return comments
}

async function submittedReviews(
  { octokit, name }: Api,
  number: number,
): Promise<(PostData & { id: number; state: string; dismissed?: boolean })[]> {
  const page = { ...name, pull_number: number, per_page: 100 }
  const all = await unless(ABSENT, octokit.paginate(octokit.rest.pulls.listReviews, page))
  return all?.filter(({ state }) => state !== 'PENDING') ?? []
}

/** GitHub's REST API does not say which threads are resolved. */
async function threadsFromGraphql(api: Api, number: number, cursor?: string): Promise<Thread[]> {
  const { repository } = await api.graphql<ThreadsPage>(THREADS, { ...api.name, number, cursor })
  const { nodes, pageInfo } = repository.pullRequest.reviewThreads
  const open = nodes.filter(node => !node.isResolved && node.comments.nodes.length > 0).map(toThread)
  return pageInfo.hasNextPage ? [...open, ...(await threadsFromGraphql(api, number, pageInfo.endCursor))] : open
}

/** Gitea has no GraphQL. There, the comments on one line make a thread, and the first says if it is resolved. */
async function threadsFromReviews(api: Api, number: number): Promise<Thread[]> {
  const comments: ReviewComment[] = []
  for (const { id } of await submittedReviews(api, number)) {
    const { data } = await api.octokit.rest.pulls.listCommentsForReview({
      ...api.name,
      pull_number: number,
      review_id: id,
    })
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
