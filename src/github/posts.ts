import type { Account, Issue, Post } from '../core/requests.js'

export interface AccountData {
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
}

/** GitHub marks a bot by its type, since not every bot has the suffix. Gitea has no types. */
export function toAccount(user: AccountData | null | undefined): Account {
  const login = user?.login ?? ''
  return { login, bot: user?.type === 'Bot' || /\[bot\]$|^gitea-actions$/.test(login) }
}

export function toPost({ id, body, user, submitted_at, created_at, updated_at }: PostData): Post {
  const [createdAt, changedAt] = [created_at, updated_at].map(
    date => Date.parse(submitted_at ?? date ?? created_at ?? '') || undefined,
  )
  return { id, author: toAccount(user), body: body ?? '', createdAt, changedAt }
}

export function toIssue(data: PostData & { number: number; title?: string; pull_request?: unknown }): Issue {
  return { ...toPost(data), number: data.number, title: data.title ?? '', isPull: Boolean(data.pull_request) }
}
