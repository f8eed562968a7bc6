import { piecesOf, type Piece } from '../changes/hunks.js'
import { ContextOverflow } from '../core/errors.js'
import type { Asker } from '../core/ports.js'
import { inert, tag } from '../core/tags.js'
import { estimateTokens } from '../core/text.js'
import type { Change, Description, Finding } from '../core/types.js'
import { diffFiles, formatHunk, formatPatch, type FileDiff } from '../patch/index.js'
import { surroundings } from './surroundings.js'

/** What is judged: one of our changes, a part of a pull request, or a suggestion. */
export interface Subject {
  id: string
  description?: Description
  diffs: FileDiff[]
  findings?: Finding[]
  notes?: string[]
  /** It holds a fix for failed validation. The request says so in an attribute, which the change's own text cannot imitate. */
  repair?: boolean
}

/** A review is asked about hunks, and a score about whole changes. */
export type Form = 'hunks' | 'changes'

/** Lines of surrounding code on each side of a hunk, from generous to none, tried until the request fits. */
const REACHES = [30, 8, 0]

export function subjectOf(change: Change, notes: string[] = []): Subject {
  const { id, files, findings, repairs } = change
  return { id, description: change, diffs: diffFiles(files), findings, notes, repair: repairs.length > 0 }
}

export function identifyHunks(subjects: readonly Subject[]): (Piece & { id: string; subject: Subject })[] {
  const pieces = subjects.flatMap(subject => piecesOf(subject.diffs).map(piece => ({ ...piece, subject })))
  return pieces.map((piece, index) => ({ ...piece, id: `h${index + 1}` }))
}

export function presentSubjects(subjects: readonly Subject[], form: Form, reach = REACHES[0]): string {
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
  const diffs = subjects.flatMap(subject => subject.diffs)
  return [...(reach ? surroundings(diffs, reach) : []), ...changes].join('\n\n')
}

/** The tokens that one request has left for its subjects. */
export function roomFor({ prompts, contextTokens }: Asker, goal: string | undefined): number {
  const system = Math.max(estimateTokens(prompts.system('review')), estimateTokens(prompts.system('reflect')))
  return contextTokens - system - estimateTokens(presentGoal(goal))
}

export function fitsOneRequest(asker: Asker, goal: string | undefined, subject: Subject): boolean {
  return estimateTokens(presentSubjects([subject], 'hunks', 0)) <= roomFor(asker, goal)
}

export interface SubjectQuestion<T> {
  goal?: string
  form: Form
  ask(subjects: readonly Subject[], user: string): Promise<T>
}

/**
 * Asks about all the subjects in one request. When they do not fit, the surrounding code gives way first, and then
 * they are split over several. A diff is never trimmed.
 */
export async function askAbout<T>(
  subjects: readonly Subject[],
  room: number,
  question: SubjectQuestion<T>,
): Promise<T[]> {
  let overflow = new ContextOverflow('A change is too large to judge in one request. Raise context-tokens.', 0.5)
  for (const reach of REACHES) {
    const text = presentSubjects(subjects, question.form, reach)
    const size = estimateTokens(text)
    if (size > room) continue
    try {
      return [await question.ask(subjects, presentGoal(question.goal) + text)]
    } catch (error) {
      if (!(error instanceof ContextOverflow)) throw error
      overflow = error
      room = Math.floor(size * error.fits)
    }
  }
  if (subjects.length < 2) throw overflow
  const half = Math.ceil(subjects.length / 2)
  const first = await askAbout(subjects.slice(0, half), room, question)
  return [...first, ...(await askAbout(subjects.slice(half), room, question))]
}

function presentGoal(goal: string | undefined): string {
  return goal ? `${tag('goal', {}, inert(goal))}\n\n` : ''
}

function presentAbout({ description, findings = [], notes = [] }: Subject): string[] {
  const parts: [string, string | undefined][] = [
    ['summary', description?.summary],
    ['why', description?.why],
    ['findings', findings.map(({ kind, path, detail }) => `${kind} in ${path}: ${detail}`).join('\n')],
    ['notes', notes.join('\n')],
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
