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
  /** When it was written or last edited, in milliseconds. Absent when the forge does not say. */
  changedAt?: number
  createdAt?: number
}

/** An issue, or a pull request seen as one. */
export interface Issue extends Post {
  number: number
  title: string
  isPull: boolean
}

/** What a workflow's event says that someone did, with the text as it was at that moment. */
export interface Gesture extends Post {
  kind: 'comment' | 'review' | 'review-comment' | 'label'
  /** For a review comment, the id of its thread. */
  thread?: number
  /** For a review or a review comment, the pull request's head at that moment. */
  head?: string
  issue: Issue
}

/** The events that can carry a request, each with the one action that does. An edit is no request. */
export const REQUEST_EVENTS: Record<string, { action: string; kind: Gesture['kind'] }> = {
  issue_comment: { action: 'created', kind: 'comment' },
  issues: { action: 'labeled', kind: 'label' },
  pull_request_review: { action: 'submitted', kind: 'review' },
  pull_request_review_comment: { action: 'created', kind: 'review-comment' },
}

export function canCarryRequest(eventName = ''): boolean {
  return Object.hasOwn(REQUEST_EVENTS, eventName)
}

/** A request by someone with write access. */
export interface WorkRequest {
  issue: Issue
  author: string
  /** Without the trigger, the word "appeal" and HTML comments. */
  words: string
  isAppeal: boolean
  /** Absent when the request came from the `issue` input. */
  gesture?: Gesture
  /** The same when one event is run again, and different for each new one. */
  key: string
  /** On a request for work, the earlier ones that were still waiting. `words` holds theirs too. */
  earlier?: WorkRequest[]
  /** Why it gets an answer and no work. */
  refusal?: string
  /** The error that kept the conversation from being read. */
  failure?: string
  /** An earlier run has answered it. */
  answered?: boolean
}

/** Asks the gate to judge the blocked parts of a pull request again. The author has write access. */
export interface Appeal {
  author: string
  /** Never empty. A person's text, and a claim to check. */
  reason: string
  /** Of the pull request. */
  number: number
  /** The request's key. */
  key: string
  /** What is known of when it was written: the time, its comment's id, the head. Absent when it did not wait for a job. */
  written?: { at?: number; comment?: number; head?: string }
}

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

export interface FailedJob {
  name: string
  /** Its end. Anyone whose code the job ran can have written it. */
  log: string
}

/** GitHub's API, for the conversation on one issue or pull request. A failure is a Fault that says what to do. */
export interface RequestForge {
  issue(): Promise<Issue>
  canWrite(login: string): Promise<boolean>
  /** Oldest first. */
  comments(): Promise<Post[]>
  /** The summaries of the reviews that were submitted and not dismissed. */
  reviews(): Promise<Post[]>
  /** Each time that a label was set, with its name as the body. */
  labels(): Promise<Post[]>
  threads(): Promise<Thread[]>
  /** The logs share `room` characters. */
  failedJobs(head: string, room: number): Promise<FailedJob[]>
  /** Puts the eyes on the comment, or else on the issue. */
  react(gesture: Gesture | undefined): Promise<void>
  comment(body: string): Promise<void>
  reply(thread: Thread, body: string): Promise<void>
}
