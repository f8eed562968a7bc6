import type { StoredFile } from './ports.js'

/** The account behind a workflow's own token. What it pushes or merges starts no workflow unaided. */
export const WORKFLOW_ACCOUNT = 'github-actions[bot]'
/** The commit status with the score of a push of ours. */
export const PROPOSAL_STATUS = 'reflectdiff/proposal'

/** Those from forks are never ours, and are left out of every list. */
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
  /** Some forges keep following the branch after the pull request is closed. */
  headSha: string
  autoMerge: boolean
  nodeId: string
  fork?: boolean
}

export interface CommitStatus {
  sha: string
  state: 'success' | 'failure' | 'pending' | 'error'
  context: string
  description: string
  url?: string
}

export interface NewCommit {
  parent: string
  tree: string
  message: string
}

/** GitHub's API, as publishing needs it. A failure is a Fault that says what to do. */
export interface Forge {
  /** Open and closed, newest first. */
  pullsFrom(branch: string): Promise<PullRequest[]>
  openPulls(): Promise<PullRequest[]>
  pull(number: number): Promise<PullRequest>
  /** Gives the one that is open instead, when another run was faster. */
  createPull(
    fields: Pick<PullRequest, 'branch' | 'base' | 'title' | 'body' | 'draft'>,
  ): Promise<{ pull: PullRequest; created: boolean }>
  updatePull(number: number, fields: { title?: string; body: string; state?: 'closed' }): Promise<void>
  /** What people with write access said in comments and reviews, oldest first. */
  maintainerComments(number: number): Promise<string[]>
  canWrite(login: string): Promise<boolean>
  addLabels(number: number, labels: string[]): Promise<void>
  requestReviews(number: number, reviewers: string[]): Promise<void>
  postStatus(status: CommitStatus): Promise<void>
  enableAutoMerge(pull: PullRequest, head: string): Promise<void>
  disableAutoMerge(pull: PullRequest): Promise<void>
  /** Has GitHub make and sign a commit of exactly this tree, on no branch yet. */
  signCommit(commit: NewCommit & { parentTree: string; files: readonly StoredFile[] }): Promise<string>
  /** False when the branch already exists. */
  createBranch(branch: string, commit: string): Promise<boolean>
}

export interface Commit {
  id: string
  tree: string
  parents: string[]
  /** The `author` and `committer` lines, with their dates. */
  people: string
  message: string
}

export interface PullComment {
  id: number
  body: string
  author: string
  bot: boolean
}

/** Replaces the lines from `startLine` to `line` of the head commit's file. */
export interface InlineComment {
  path: string
  startLine: number
  line: number
  body: string
}

export interface GateStatus {
  state: 'success' | 'failure' | 'error'
  description: string
}

/** The commit that is gated, as the event or the dispatch names it. */
export interface GateTarget {
  head: string
  /** For a merge group, the pull request that it was made for, if its ref says. */
  number: number | undefined
  queued: boolean
  /** The labels at the time of the event, if it lists them. */
  labels?: string[]
  /** The event is the opening of the pull request, so it has had no other head. */
  opened: boolean
  /** The event is someone setting this label on this head. */
  labelled?: { label: string; by: string }
  /** The head before the push that this event reports. */
  before?: string
}

/** The forge, for one gated commit. A write resolves to false when the token may not make it. */
export interface GateForge {
  /** The pull request as it is now. */
  current(): Promise<Pick<GateTarget, 'head' | 'labels'> | undefined>
  comments(): Promise<PullComment[]>
  /** Whose token it is. A workflow's or an App's token does not say. */
  viewer(): Promise<string | undefined>
  writeComment(id: number | undefined, body: string): Promise<boolean>
  postStatus(status: GateStatus): Promise<boolean>
  /** The gate's statuses on a commit, each with its time in milliseconds where the forge says. */
  statuses(commit: string): Promise<{ state: string; description: string; at?: number }[]>
  /** The last time that the label was set. */
  labelEvent(label: string): Promise<{ id: string; by: string } | undefined>
  canWrite(login: string): Promise<boolean>
  /** The bodies of the inline comments, or nothing when the forge cannot list them. */
  inlineComments(): Promise<string[] | undefined>
  /** All or none. */
  postInline(comments: readonly InlineComment[]): Promise<'posted' | 'refused' | 'forbidden'>
}
