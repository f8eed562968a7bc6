// The conversation on an issue or a pull request: its text, its comments and its labels.

import { UserError } from '../core/errors.js'
import { withRetries, type Api } from './client.js'
import { unless } from './errors.js'

export interface Account {
  login: string
  bot: boolean
}

/** Something that an account wrote on an issue or a pull request. */
export interface Post {
  /** Of a comment or a review. */
  id?: number
  /** A deleted account has an empty login. */
  author: Account
  body: string
  /** When it was written or last edited, in milliseconds. Absent when the server does not say. */
  changedAt?: number
  createdAt?: number
  /** Its author owns the repository. */
  isOwners?: boolean
}

/** An issue, or a pull request seen as one. */
export interface Issue extends Post {
  number: number
  title: string
  isPull: boolean
}

interface AccountData {
  login?: string
  type?: string
}

/** What the API and the events have in common, on GitHub and on Gitea. */
export interface PostData {
  id?: number
  body?: string | null
  user?: AccountData | null
  created_at?: string | null
  updated_at?: string | null
  submitted_at?: string | null
  author_association?: string
}

/** GitHub marks a bot by its type, since not every bot has the suffix. Gitea has no types. */
export function toAccount(user: AccountData | null | undefined): Account {
  const login = user?.login ?? ''
  return { login, bot: user?.type === 'Bot' || /\[bot\]$|^gitea-actions$/.test(login) }
}

export function toPost({ id, body, user, submitted_at, created_at, updated_at, ...rest }: PostData): Post {
  const [createdAt, changedAt] = [created_at, updated_at].map(
    date => Date.parse(submitted_at ?? date ?? created_at ?? '') || undefined,
  )
  return {
    id,
    author: toAccount(user),
    body: body ?? '',
    createdAt,
    changedAt,
    isOwners: rest.author_association === 'OWNER',
  }
}

export function toIssue(data: PostData & { number: number; title?: string; pull_request?: unknown }): Issue {
  return { ...toPost(data), number: data.number, title: data.title ?? '', isPull: Boolean(data.pull_request) }
}

export async function getIssue({ octokit, name }: Api, number: number): Promise<Issue> {
  const answer = await unless([404, 410], octokit.rest.issues.get({ ...name, issue_number: number }))
  if (answer) return toIssue(answer.data)
  throw new UserError(
    `${name.owner}/${name.repo} has no issue or pull request ${number} that the token may read. Check \`issue\`, and add \`issues: read\` to the workflow's \`permissions\`.`,
  )
}

/** Oldest first. */
export async function commentsOn({ octokit, name }: Api, number: number): Promise<Post[]> {
  const page = { ...name, issue_number: number, per_page: 100 }
  return (await octokit.paginate(octokit.rest.issues.listComments, page)).map(toPost)
}

/** Replaces the comment with this `id` if there is one, and otherwise adds a comment. */
export async function writeComment(api: Api, number: number, body: string, id?: number): Promise<void> {
  const { issues } = api.octokit.rest
  if (id !== undefined && (await unless([404], issues.updateComment({ ...api.name, comment_id: id, body })))) return
  let attempts = 0
  await withRetries(api, async () => {
    // An attempt whose answer was lost may have worked.
    if (attempts++ > 0 && (await commentsOn(api, number)).some(comment => comment.body === body)) return
    await issues.createComment({ ...api.name, issue_number: number, body })
  })
}

/** An entry of an issue's events on GitHub, or of its timeline on Gitea. */
interface LabelEntry extends PostData {
  event?: string
  type?: string
  label?: { name?: string } | null
  actor?: AccountData | null
}

/** Each time that a label was set, oldest first, with the label's name as the body. */
export async function labelsSetOn({ octokit, name }: Api, number: number): Promise<Post[]> {
  const page = { ...name, issue_number: number, per_page: 100 }
  const entries =
    (await unless([404], octokit.paginate(octokit.rest.issues.listEvents, page))) ??
    (await unless([404], octokit.paginate(octokit.rest.issues.listEventsForTimeline, page)))
  return ((entries ?? []) as LabelEntry[])
    .filter(({ event, type, body }) => event === 'labeled' || (type === 'label' && body === '1'))
    .map(({ id, created_at, actor, user, label }) => toPost({ id, created_at, user: actor ?? user, body: label?.name }))
}

/** Puts the eyes on a comment, or else on the issue. */
export async function react({ octokit, name }: Api, number: number, on?: { kind: string; id?: number }): Promise<void> {
  const { reactions } = octokit.rest
  const comment = { ...name, comment_id: on?.id ?? 0, content: 'eyes' } as const
  if (on?.kind === 'comment') await reactions.createForIssueComment(comment)
  else if (on?.kind === 'review-comment') await reactions.createForPullRequestReviewComment(comment)
  else await reactions.createForIssue({ ...name, issue_number: number, content: 'eyes' })
}
