import { estimateTokens, groupBy } from '../core/text.js'
import type { Shortcut } from '../core/types.js'
import { cutHunk, cutStably, rankOf, tokensOf } from '../judge/cut.js'
import { presentSubjects, WIDEST_REACH, type Subject } from '../judge/subjects.js'
import { diffFiles, type FileChange, type FileDiff, type Hunk } from '../patch/index.js'
import type { ChangedFile } from './diff.js'
import { groupRelated } from './related.js'

/** A part is what gets one score: a file, a few related files, or some hunks of a large file. */
export interface Part extends Pick<Subject, 'earlier' | 'appeal'> {
  diffs: FileDiff[]
  findings: Shortcut[]
  notes: string[]
  /** By path, what tells one version of a file from another where the judge is not shown all of it. */
  unseen: Record<string, string>
  /** As a request shows it. */
  tokens: number
}

export type KeyedPart = Part & { key: string }

const AS_SHOWN = { firstHunk: 1, reach: WIDEST_REACH }
const MOST_FILES = 5
/** A reply has a line for each hunk, and a long reply gets cut off. */
const MOST_HUNKS = 60
const MOST_PARTS = 40
const MOST_SHORTCUTS = 10

/** Splits a diff into parts of at most `limit` tokens, which hold every hunk between them. */
export function partsOf(files: readonly ChangedFile[], findings: readonly Shortcut[], limit: number): Part[] {
  const found = groupBy(findings, finding => finding.path)
  const members = files.map(file => {
    const account = (file.account ?? []).map(line => `${file.path}: ${line}`)
    const notes = [...file.remarks.map(remark => `${file.path} ${remark}.`), ...account]
    const own = [file.path, file.renamedFrom].flatMap(path => found.get(path ?? '')?.slice(0, MOST_SHORTCUTS) ?? [])
    const whole = {
      diffs: [diffOf(file)],
      findings: own,
      notes,
      unseen: file.unseen ? { [file.path]: file.unseen } : {},
    }
    return { path: file.path, text: file.after?.text ?? '', parts: cutPart(whole, limit) }
  })
  const fits = (group: typeof members): boolean =>
    group.length <= MOST_FILES &&
    group.every(({ parts }) => parts.length === 1) &&
    withinLimits(
      group.flatMap(({ parts }) => parts),
      limit,
    )
  return groupRelated(members, fits).flatMap(group => {
    const parts = group.flatMap(member => member.parts)
    return group.length === 1 ? parts : [merge(parts)]
  })
}

/** The part itself if it fits, or else its files one by one, cut between and then inside their hunks. */
function cutPart(part: Omit<Part, 'tokens'>, limit: number): Part[] {
  const fitting = (uncut: Omit<Part, 'tokens'>): Part | undefined => {
    const hunks = uncut.diffs.flatMap(diff => diff.hunks)
    // Adding up the lines first saves presenting a large file over and over.
    if (hunks.length > MOST_HUNKS || tokensOf(hunks.flatMap(hunk => hunk.lines)) > 2 * limit) return undefined
    const measured = measure(uncut)
    return measured.tokens <= limit ? measured : undefined
  }
  const whole = fitting(part)
  if (whole) return [whole]
  if (part.diffs.length > 1) return part.diffs.flatMap(diff => cutPart({ ...part, diffs: [diff] }, limit))

  const diff = part.diffs[0]!
  const note = `Only a stretch of the diff of ${diff.path} is shown here. The rest is judged separately.`
  const notes = [...new Set([...part.notes, note])]
  const stretch = (hunks: Hunk[]): Omit<Part, 'tokens'> => ({ ...part, notes, diffs: [{ ...diff, hunks }] })
  const hunks = diff.hunks.flatMap(hunk => cutHunk(hunk, limit * 0.6))
  const runs = cutStably(
    hunks,
    hunk => rankOf(hunk.lines.join('\n')),
    run => fitting(stretch(run)) !== undefined,
  )
  return runs.map(run => measure(stretch(run)))
}

/** Fills requests of at most `limit` tokens in order, so that the files of a folder are read together. */
export function batchesOf<T extends Part>(parts: readonly T[], limit: number): T[][] {
  const batches: T[][] = []
  for (const part of parts) {
    const open = batches.at(-1)
    if (open && withinLimits([...open, part], limit)) open.push(part)
    else batches.push([part])
  }
  return batches
}

export function subjectOfPart({ diffs, findings, notes, earlier, appeal }: Omit<Part, 'tokens'>, index = 0): Subject {
  return { id: `c${index + 1}`, diffs, findings, notes, earlier, appeal, divisible: true }
}

export function pathsOf({ diffs }: Part): string[] {
  return diffs.map(({ path }) => path)
}

/** Everything that a model would see of a part, except where in its file it stands, and what it would not see. */
export function contentOf(part: Part): string {
  const shown = presentSubjects([subjectOfPart(part)], AS_SHOWN).replace(
    /^@@ -[\d,]+ \+[\d,]+ @@|^\d+ | line="\d+"/gm,
    '',
  )
  return shown + Object.values(part.unseen).join('\n')
}

/** A rename as its two halves, which is how the rest of the code has it. */
export function changesOf({ path, before, after, renamedFrom }: FileChange): FileChange[] {
  if (renamedFrom === undefined) return [{ path, before, after }]
  return [
    { path: renamedFrom, before },
    { path, after, renamedFrom },
  ]
}

/** A file whose lines are the same, or withheld, is still judged: its notes say what changed. */
function diffOf(file: ChangedFile): FileDiff {
  const { path, before, after } = file
  const [diff] = diffFiles(changesOf(file))
  return diff ?? { path, oldPath: path, kind: 'modified', before, after, hunks: [], added: 0, removed: 0 }
}

function measure(part: Omit<Part, 'tokens'>): Part {
  return { ...part, tokens: estimateTokens(presentSubjects([subjectOfPart(part)], AS_SHOWN)) }
}

function merge(parts: readonly Part[]): Part {
  return {
    diffs: parts.flatMap(part => part.diffs),
    findings: parts.flatMap(part => part.findings),
    notes: parts.flatMap(part => part.notes),
    unseen: Object.fromEntries(parts.flatMap(part => Object.entries(part.unseen))),
    tokens: parts.reduce((sum, part) => sum + part.tokens, 0),
  }
}

function withinLimits(parts: readonly Part[], limit: number): boolean {
  const { diffs, tokens } = merge(parts)
  const hunks = diffs.reduce((sum, diff) => sum + Math.max(1, diff.hunks.length), 0)
  return parts.length <= MOST_PARTS && tokens <= limit && hunks <= MOST_HUNKS
}
