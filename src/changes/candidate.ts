import type { Files } from '../core/ports.js'
import type { Change, DroppedChange, HunkVerdict, Proof, Score, Validation } from '../core/types.js'
import { combine, compose, type FileChange } from '../patch/index.js'
import { couplingName, type Edited, editedIn } from './coupling.js'
import { installs } from './manifests.js'

export interface Drop {
  change: Change
  stage: DroppedChange['stage']
  reason: string
  score?: Score
}

/**
 * The changes that one round would ship, and what became of the others. It is never modified: each stage returns
 * another.
 */
export interface Candidate {
  /** The files that every change is made on. */
  readonly files: Files
  /** No two of these overlap, so any of them can ship without the others. */
  readonly kept: readonly Change[]
  readonly dropped: readonly Drop[]
  /** Edits that will not ship: dropped changes, ignored hunks, and the earlier forms of reworked changes. */
  readonly lost: readonly Edited[]
  /** By id, each change as the judge last reviewed it. */
  readonly reviewed: ReadonlyMap<string, Reviewed>

  /** Of the tree that the kept changes make. It goes when those change, as do the three fields below. */
  readonly validation?: Validation
  /** What the `regenerate` commands wrote on top of the kept changes, in order. The tree includes it. */
  readonly generated?: readonly Change[]
  /** It is empty when `self-reflect` is off. */
  readonly scores?: readonly Score[]
  /** By the id of a fix or a feature that brings tests. */
  readonly proofs?: ReadonlyMap<string, Proof>

  /** The validation runs that failed on the way here, oldest first. */
  readonly failedValidations: readonly Validation[]
  readonly refusedRepairs: readonly Drop[]
}

export interface Reviewed {
  edits: readonly FileChange[]
  /** The text of each hunk that did not get `apply`. */
  objected: ReadonlySet<string>
  approved: boolean
  verdicts: HunkVerdict[]
}

export function emptyCandidate(files: Files): Candidate {
  return { files, kept: [], dropped: [], lost: [], reviewed: new Map(), failedValidations: [], refusedRepairs: [] }
}

/** What changes do together, as far as a model reads it. */
export function editsOfAll(changes: readonly Change[]): FileChange[] {
  const edits = combine(changes.map(change => change.files))
  if (!edits) throw new Error('Changes that overlap were not fused.')
  return edits
}

/** A change's edits, read or not. */
export function allOf({ files, unread = [] }: Pick<Change, 'files' | 'unread'>): FileChange[] {
  return [...files, ...unread]
}

/** All that would ship: the kept changes with their unread files, and what was generated from them. */
function shippedEdits({ kept, generated = [] }: Candidate): FileChange[] {
  const start = [...editsOfAll(kept), ...kept.flatMap(({ unread = [] }) => unread)]
  return generated.reduce((edits, change) => compose(edits, allOf(change)), start)
}

/** The files as they would ship. */
export function filesAfter(candidate: Candidate): Files {
  return candidate.files.with(shippedEdits(candidate))
}

export function scoreOf({ scores }: Candidate, { id }: Change): Score | undefined {
  return scores?.find(score => score.id === id)
}

/** The kept changes: that of `prepare`, and then the best first. Equal scores keep the model's own order. */
export function ranked(candidate: Candidate): Change[] {
  const scores = new Map(candidate.scores?.map(({ id, score }) => [id, score]))
  const rank = ({ id, origin }: Change): number => (origin === 'prepare' ? 11 : (scores.get(id) ?? 0))
  return candidate.kept.toSorted((a, b) => rank(b) - rank(a))
}

/** Puts a change where the first of those that it replaces stood, or else last. */
export function keep(candidate: Candidate, change: Change, replaced: readonly Change[] = []): Candidate {
  const at = candidate.kept.findIndex(other => replaced.includes(other))
  const others = candidate.kept.filter(other => !replaced.includes(other))
  return withKept(candidate, others.toSpliced(at < 0 ? others.length : at, 0, change))
}

/** Takes a change out without a record, because another form of it follows. */
export function withdraw(candidate: Candidate, change: Change, edited = editedIn(change.files)): Candidate {
  const kept = candidate.kept.filter(other => other !== change)
  return { ...withKept(candidate, kept), lost: [...candidate.lost, ...edited] }
}

/** `edited` stands in for the files of a change that was never placed. */
export function drop(candidate: Candidate, dropping: Drop, edited?: readonly Edited[]): Candidate {
  return { ...withdraw(candidate, dropping.change, edited), dropped: [...candidate.dropped, dropping] }
}

export function dropAll(candidate: Candidate, drops: readonly Drop[]): Candidate {
  return drops.reduce((rest, dropping) => drop(rest, dropping), candidate)
}

export function dropEverything(candidate: Candidate, stage: Drop['stage'], reason: string): Candidate {
  return dropAll(
    candidate,
    candidate.kept.map(change => ({ change, stage, reason })),
  )
}

/** Drops whatever cannot work without the edits that are lost, until what is left stands alone. */
export function dropCoupled(candidate: Candidate): Candidate {
  const { kept, dropped, lost } = candidate
  const allFall = (reason: string): Candidate => dropEverything(candidate, 'coupling', reason)
  if (kept.length === 0) return candidate
  if (dropped.some(({ change }) => isInstall(change)))
    return allFall('It was written for the dependencies that prepare installed, and that change was dropped.')
  if (kept.every(({ origin }) => origin === 'old-failure'))
    return allFall('It only cleared the way for changes that were dropped.')
  if (lost.length === 0) return candidate
  const staying = candidate.kept.flatMap(change => editedIn(change.files))
  for (const change of candidate.kept) {
    const name = couplingName(editedIn(change.files), candidate.lost, staying)
    const reason = `It is tied through ${name} to an edit that was dropped.`
    if (name) return dropCoupled(drop(candidate, { change, stage: 'coupling', reason }))
  }
  return candidate
}

/** Whether `prepare` installed packages along with this change, which no undo takes back. */
export function isInstall(change: Change): boolean {
  return change.origin === 'prepare' && installs(allOf(change).map(({ path }) => path))
}

function withKept(candidate: Candidate, kept: readonly Change[]): Candidate {
  return {
    ...candidate,
    kept,
    scores: undefined,
    generated: undefined,
    validation: undefined,
    proofs: undefined,
  }
}

export function touchesAny({ files }: Change, paths: readonly string[]): boolean {
  return files.some(file => paths.includes(file.path))
}

/** Changes that can only ship together, as one. It keeps the first one's id. */
export function fuse(all: readonly Change[], files: FileChange[]): Change {
  const distinct = (texts: string[]): string[] => [...new Set(texts.filter(Boolean))]
  const prepared = all.find(({ origin }) => origin === 'prepare')
  return {
    ...all[0]!,
    origin: prepared?.origin ?? (all.every(({ origin }) => origin) ? all[0]!.origin : undefined),
    category: (prepared ?? all[0]!).category,
    unread: prepared?.unread,
    summary: distinct([prepared ?? all[0]!, ...all].map(change => change.summary)).join('; '),
    why: distinct(all.map(change => change.why)).join('\n\n'),
    files,
    placements: all.flatMap(change => change.placements),
    verdicts: all.flatMap(change => change.verdicts),
    reworks: Math.max(...all.map(change => change.reworks)),
    repairs: all.flatMap(change => change.repairs),
  }
}

/** The kept changes, and then what was generated from them that a judge can read. */
export function judgedIn({ kept, generated = [] }: Candidate): Change[] {
  return [...kept, ...generated.filter(({ files }) => files.length > 0)]
}
