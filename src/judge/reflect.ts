import { z } from 'zod'
import { firstChangedLine, piecesOf } from '../changes/hunks.js'
import type { Asker } from '../core/ports.js'
import type { Citation, Score } from '../core/types.js'
import { checkIds, jsonReply } from '../model/json-reply.js'
import { askAbout, roomFor, type Subject } from './subjects.js'

export interface Reflection {
  goal?: string
  subjects: readonly Subject[]
  prompt?: 'reflect' | 'reflect-suggestions'
}

// The reason comes first so that the model reasons before it scores.
const shape = z.object({
  changes: z.array(
    z.object({
      id: z.string(),
      reason: z.string(),
      lines: z.preprocess(value => value ?? [], z.array(z.object({ path: z.string(), line: z.number() }))),
      score: z.number().min(0).max(10),
    }),
  ),
})

/** Scores the subjects together, in a conversation of its own. The scores are in the subjects' order. */
export async function reflect(asker: Asker, { goal, subjects, prompt = 'reflect' }: Reflection): Promise<Score[]> {
  const batches = await askAbout(subjects, roomFor(asker, goal), {
    goal,
    form: 'changes',
    async ask(asked, user) {
      const ids = asked.map(subject => subject.id)
      const { changes } = await asker.model.ask({
        step: 'reflect',
        role: 'review',
        system: asker.prompts.system(prompt),
        user,
        ...jsonReply(shape, value => checkIds('change', ids, value.changes) ?? checkCitations(asked, value.changes)),
      })
      return asked.flatMap(subject =>
        changes.filter(({ id }) => id === subject.id).map(score => ({ ...score, lines: citations(subject, score) })),
      )
    },
  })
  return batches.flat()
}

/** A score that cites only lines outside the diff blames the change for old code, or has invented its lines. */
function checkCitations(subjects: readonly Subject[], scores: readonly Score[]): string | undefined {
  for (const { id, lines } of scores) {
    if (lines.length === 0 || lines.some(line => subjects.some(subject => isInDiff(subject, line)))) continue
    const cited = lines.map(({ path, line }) => `${path}:${line}`).join(', ')
    return `The entry for ${id} cites ${cited}, outside the diff. Cite lines within its hunks, and score only what it changes.`
  }
  return undefined
}

function citations(subject: Subject, { lines }: Score): Citation[] {
  const real = lines.filter(line => isInDiff(subject, line))
  if (real.length > 0) return real
  return piecesOf(subject.diffs)
    .slice(0, 1)
    .map(piece => ({ path: piece.diff.path, line: firstChangedLine(piece) }))
}

function isInDiff({ diffs }: Subject, { path, line }: Citation): boolean {
  return piecesOf(diffs).some(({ diff, hunk }) => {
    if (diff.path !== path) return false
    if (!hunk) return line === 1
    const [start, length] = hunk.newLines > 0 ? [hunk.newStart, hunk.newLines] : [hunk.oldStart, hunk.oldLines]
    return Number.isInteger(line) && line >= start && line < start + length
  })
}
