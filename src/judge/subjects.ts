import { piecesOf, type Piece } from '../changes/hunks.js'
import { inert, tag } from '../core/tags.js'
import { someOf } from '../core/text.js'
import type { Change, Description, Finding } from '../core/types.js'
import { diffFiles, formatHunk, formatPatch, type FileDiff } from '../patch/index.js'
import { repeatedHunks, tightened } from './repeats.js'
import { surroundings } from './surroundings.js'

/** What is judged: one of our changes, a part of a pull request, or a suggestion. */
export interface Subject {
  id: string
  description?: Description
  diffs: FileDiff[]
  findings?: Finding[]
  notes?: string[]
  /** The faults that blocked an earlier version, each on a line that starts with its id. */
  earlier?: string[]
  /** A maintainer's answer to a block. */
  appeal?: string
  /** It holds a fix for failed validation. The request says so in an attribute, which the change's own text cannot imitate. */
  repair?: boolean
}

/** A review is asked about hunks, and a score about whole changes. */
export type Form = 'hunks' | 'changes'

/** Lines of surrounding code on each side of a hunk, from generous to none, tried until the request fits. */
export const REACHES = [30, 8, 0]

export function subjectOf(change: Change, notes: string[] = []): Subject {
  const { id, files, unread = [], findings, repairs } = change
  const paths = unread.map(({ path }) => path)
  const listed =
    paths.length > 0
      ? [`A command also wrote these lock files or binaries, which are not shown: ${someOf(paths, 20)}`]
      : []
  // A change of nothing else still gets a decision, on the name of its first file.
  const named = paths
    .slice(0, 1)
    .map((path): FileDiff => ({ path, oldPath: path, kind: 'modified', hunks: [], added: 0, removed: 0 }))
  const diffs = files.length > 0 ? diffFiles(files) : named
  return { id, description: change, diffs, findings, notes: [...notes, ...listed], repair: repairs.length > 0 }
}

export function identifyHunks(subjects: readonly Subject[]): (Piece & { id: string; subject: Subject })[] {
  const pieces = subjects.flatMap(subject => piecesOf(subject.diffs).map(piece => ({ ...piece, subject })))
  return pieces.map((piece, index) => ({ ...piece, id: `h${index + 1}` }))
}

export function presentSubjects(given: readonly Subject[], form: Form, reach = REACHES[0]): string {
  // The first of many hunks alike shows what they all do, so the others need little around them.
  const repeated = new Set([...repeatedHunks(given.flatMap(subject => subject.diffs))].slice(1))
  const subjects = given.map(subject => ({
    ...subject,
    diffs: subject.diffs.map(diff => ({
      ...diff,
      hunks: diff.hunks.map(hunk => (repeated.has(hunk) ? tightened(hunk) : hunk)),
    })),
  }))
  const hunks = form === 'hunks' ? identifyHunks(subjects) : []
  const changes = subjects.map(subject => {
    const diff =
      form === 'hunks'
        ? hunks.filter(hunk => hunk.subject === subject).map(presentHunk)
        : [inert(formatPatch(subject.diffs))]
    return tag(
      'change',
      { id: subject.id, repair: subject.repair ? 'true' : undefined },
      [...presentAbout(subject), ...diff].join('\n'),
    )
  })
  const diffs = given
    .flatMap(subject => subject.diffs)
    .map(diff => ({ ...diff, hunks: diff.hunks.filter(hunk => !repeated.has(hunk)) }))
  return [...(reach ? surroundings(diffs, reach) : []), ...changes].join('\n\n')
}

const IN_PARTS = 'Only a part of this change is shown here. The rest is judged separately, and look-ups see all of it.'

/** The subjects in two groups or, where there is only one, its hunks in two. Nothing for a single hunk. */
export function halves(subjects: readonly Subject[]): Subject[][] | undefined {
  const split = <T>(items: readonly T[]): T[][] => [
    items.slice(0, Math.ceil(items.length / 2)),
    items.slice(Math.ceil(items.length / 2)),
  ]
  if (subjects.length > 1) return split(subjects)
  const subject = subjects[0]!
  const diff = subject.diffs[0]!
  if (subject.diffs.length < 2 && diff.hunks.length < 2) return undefined
  const parts = subject.diffs.length > 1 ? split(subject.diffs) : split(diff.hunks).map(hunks => [{ ...diff, hunks }])
  const notes = [...new Set([...(subject.notes ?? []), IN_PARTS])]
  return parts.map(diffs => [{ ...subject, diffs, notes }])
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

function presentHunk({ id, diff, hunk }: Piece & { id: string }): string {
  const executable = diff.after?.executable
  const attributes = {
    id,
    path: diff.path,
    file: diff.kind === 'modified' ? undefined : diff.kind,
    from: diff.kind === 'renamed' ? diff.oldPath : undefined,
    executable: diff.after && executable !== (diff.before?.executable ?? false) ? String(executable) : undefined,
  }
  return tag('hunk', attributes, inert(hunk ? formatHunk(hunk) : formatPatch([diff])))
}
