import { firstChangedLine, piecesOf, type Piece } from '../changes/hunks.js'
import { accountsOf } from '../changes/lock/index.js'
import { inert, tag } from '../core/tags.js'
import { groupBy, someOf } from '../core/text.js'
import type { Change, Description, Shortcut } from '../core/types.js'
import { diffFiles, formatHunk, formatPatch, type FileDiff, type Hunk } from '../patch/index.js'
import { cutHunk, SMALLEST_PART, tokensOf } from './cut.js'
import { briefly, repeatedHunks } from './repeats.js'
import { surroundings } from './surroundings.js'

/** What is judged: one of our changes, a part of a pull request, or a suggestion. */
export interface Subject {
  id: string
  description?: Description
  diffs: FileDiff[]
  findings?: Shortcut[]
  notes?: string[]
  /** The faults that blocked an earlier version, each on a line that starts with its id. */
  earlier?: string[]
  /** A maintainer's answer to a block. */
  appeal?: string
  /** It holds a fix for failed validation. The request says so in an attribute, which the change's own text cannot imitate. */
  repair?: boolean
  /** What has become of it since it was last reviewed. A conversation that holds that review is shown only this. */
  further?: FileDiff[]
  /** A hunk of it may be cut in two. That is so only in the gate, where no decision takes a hunk out. */
  divisible?: boolean
}

export const WIDEST_REACH = 20

export interface Presentation {
  /** The number in the first hunk's id. Without it, each subject is shown as a plain diff, with no ids. */
  firstHunk?: number
  /** The lines of surrounding code on each side of a hunk. */
  reach: number
}

export function subjectOf(change: Change, notes: string[] = []): Subject {
  const { id, files, unread = [], findings, repairs } = change
  const paths = unread.map(({ path }) => path)
  const listed = [
    ...(paths.length > 0
      ? [`A command also wrote these lock files or binaries, which are not shown: ${someOf(paths, 20)}`]
      : []),
    ...accountsOf(unread),
  ]
  // A change of nothing else still gets a decision, on the name of its first file.
  const named = paths
    .slice(0, 1)
    .map((path): FileDiff => ({ path, oldPath: path, kind: 'modified', hunks: [], added: 0, removed: 0 }))
  const diffs = files.length > 0 ? diffFiles(files) : named
  return { id, description: change, diffs, findings, notes: [...notes, ...listed], repair: repairs.length > 0 }
}

export type NamedHunk = Piece & { id: string; subject: Subject }

export function identifyHunks(subjects: readonly Subject[], first: number): NamedHunk[] {
  const pieces = subjects.flatMap(subject => piecesOf(subject.diffs).map(piece => ({ ...piece, subject })))
  return pieces.map((piece, index) => ({ ...piece, id: `h${first + index}` }))
}

export function presentSubjects(subjects: readonly Subject[], { firstHunk, reach }: Presentation): string {
  const hunks = firstHunk ? identifyHunks(subjects, firstHunk) : []
  const ids = new Map(hunks.map(({ hunk, id }) => [hunk, id]))
  const repeated = new Map<Hunk | undefined, Hunk>(subjects.flatMap(subject => [...repeatedHunks(subject.diffs)]))
  const bySubject = groupBy(hunks, hunk => hunk.subject)
  const changes = subjects.map(subject => {
    const diff = firstHunk
      ? (bySubject.get(subject) ?? []).map(named =>
          presentHunk(named, repeated.has(named.hunk) ? ids.get(repeated.get(named.hunk)) : undefined),
        )
      : [inert(formatPatch(subject.diffs))]
    const attributes = { id: subject.id, repair: subject.repair ? 'true' : undefined }
    return tag('change', attributes, [...presentAbout(subject), ...diff].join('\n'))
  })
  const diffs = subjects.flatMap(subject => subject.diffs)
  return [...(reach ? surroundings(diffs, reach, hunk => !repeated.has(hunk)) : []), ...changes].join('\n\n')
}

const IN_PARTS = 'Only a part of this change is shown here. The rest is judged separately, and look-ups see all of it.'

/** The subjects in two groups or, where there is only one, its hunks in two. Nothing for a hunk that cannot be cut. */
export function halves(subjects: readonly Subject[]): Subject[][] | undefined {
  const split = <T>(items: readonly T[]): T[][] => [
    items.slice(0, Math.ceil(items.length / 2)),
    items.slice(Math.ceil(items.length / 2)),
  ]
  if (subjects.length > 1) return split(subjects)
  const subject = subjects[0]!
  const diff = subject.diffs[0]!
  const cut = (hunk: Hunk): Hunk[] => cutHunk(hunk, Math.max(SMALLEST_PART, tokensOf(hunk.lines) / 2))
  const hunks = subject.divisible && diff.hunks.length === 1 ? cut(diff.hunks[0]!) : diff.hunks
  if (subject.diffs.length < 2 && hunks.length < 2) return undefined
  const parts = subject.diffs.length > 1 ? split(subject.diffs) : split(hunks).map(hunks => [{ ...diff, hunks }])
  const notes = [...new Set([...(subject.notes ?? []), IN_PARTS])]
  return parts.map(diffs => [{ ...subject, diffs, notes, further: undefined }])
}

function presentAbout({ description, findings = [], notes = [], earlier = [], appeal }: Subject): string[] {
  const parts: [string, string | undefined][] = [
    ['summary', description?.summary],
    ['why', description?.why],
    ['findings', findings.map(({ kind, path, detail }) => `${kind} in ${path}: ${detail}`).join('\n')],
    ['notes', notes.join('\n')],
    ['earlier-findings', earlier.join('\n')],
    ['appeal', appeal],
  ]
  return parts.flatMap(([name, text]) => (text ? [tag(name, {}, inert(text))] : []))
}

/** `like` is the id of an earlier hunk whose edit this one repeats. */
function presentHunk({ id, diff, hunk }: NamedHunk, like?: string): string {
  const executable = diff.after?.executable
  const attributes = {
    id,
    path: diff.path,
    file: diff.kind === 'modified' ? undefined : diff.kind,
    from: diff.kind === 'renamed' ? diff.oldPath : undefined,
    executable: diff.after && executable !== (diff.before?.executable ?? false) ? String(executable) : undefined,
  }
  if (like) return tag('hunk', { ...attributes, line: firstChangedLine({ diff, hunk }), like }, inert(briefly(hunk!)))
  return tag('hunk', attributes, inert(hunk ? formatHunk(hunk) : formatPatch([diff])))
}
