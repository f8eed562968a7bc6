import { createHash } from 'node:crypto'
import type { FileChange } from '../patch/types.js'
import type { Asker } from '../core/ports.js'
import type { Settings } from '../settings/settings.js'
import type { Citation } from '../core/types.js'
import type { Omission, Suggestion } from '../core/verdict.js'

/** One file of a gated diff, as text. Both sides are absent when its content is withheld. */
export interface ChangedFile extends FileChange {
  /** What the lines do not show, such as a change of mode or type. Each follows the path. */
  remarks: string[]
  /** The head commit holds exactly this text, so an edit of it can be suggested. */
  editable: boolean
}

/** Everything that differs between a head commit and its merge base. */
export interface GateDiff {
  mergeBase: string
  /** How many files differ. */
  count: number
  files: ChangedFile[]
  leftOut: Omission[]
  /** No rule leaves these out, yet they cannot be read. */
  unreadable: Omission[]
}

/** A diff, and what it is judged with. */
export interface Examination {
  asker: Asker
  settings: Settings
  goal: string | undefined
  diff: GateDiff
  /** The working directory from the repository's root. */
  prefix: string
}

/** Names a text. Where names are stored it is keyed, so that nobody can craft two diffs with one name. */
export type Digest = (text: string) => string

export const plainDigest: Digest = text => createHash('sha256').update(text).digest('base64url')

export interface StoredScore {
  score: number
  reason: string
  /** Counted from the part's first hunk in that file, so that they hold when lines are added above. */
  lines: Citation[]
  /** The model was already asked for suggestions. */
  advised: boolean
}

/** What the gate remembers of a pull request. */
export interface GateRecord {
  /** By the key of a part. Parts that have left the diff stay, so that a revert finds its score. */
  scores: Map<string, StoredScore>
  /** Stands for the model and the prompts behind the suggestions. */
  adviser: string
  /** Each with the key of the part that it was made for. */
  suggestions: (Suggestion & { key: string })[]
  /** The fingerprints of the suggestions that were posted inline. */
  posted: string[]
  /** The head of the last run, and the override label's event that predates it. */
  seen?: { head: string; labelEvent: string | null }
  /** `paths` stands for the files that it covered. */
  override?: { head: string; by: string; paths: string }
}

export function emptyRecord(): GateRecord {
  return { scores: new Map(), adviser: '', suggestions: [], posted: [] }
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
  /** The descriptions of the gate's statuses on a commit. */
  statuses(commit: string): Promise<string[]>
  /** The last time that the label was set. */
  labelEvent(label: string): Promise<{ id: string; by: string } | undefined>
  canWrite(login: string): Promise<boolean>
  /** The bodies of the inline comments, or nothing when the forge cannot list them. */
  inlineComments(): Promise<string[] | undefined>
  /** All or none. */
  postInline(comments: readonly InlineComment[]): Promise<'posted' | 'refused' | 'forbidden'>
}
