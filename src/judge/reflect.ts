import { z } from 'zod'
import { firstChangedLine, piecesOf } from '../changes/hunks.js'
import type { Asker } from '../core/ports.js'
import { groupBy } from '../core/text.js'
import type { Citation, Score } from '../core/types.js'
import { checkIds } from '../model/json-reply.js'
import { askAbout, systemOf, verdictOrLookUp, type Brought } from './ask.js'
import type { Subject } from './subjects.js'

// The reason comes first so that the model reasons before it scores.
const entry = z.object({
  id: z.string(),
  reason: z.string(),
  lines: z.preprocess(value => value ?? [], z.array(z.object({ path: z.string(), line: z.number() }))),
  score: z.number().min(0).max(10),
})
const plainShape = z.object({ changes: z.array(entry) })
const holds = z.preprocess(value => value ?? null, z.array(z.string()).nullable())
const shapeWithEarlier = z.object({ changes: z.array(entry.extend({ holds })) })

type Entry = z.infer<typeof entry> & { holds?: string[] | null }

/**
 * Scores the subjects together, in a conversation of its own. The scores are in the subjects' order. One that was
 * judged in parts gets the lowest of their scores.
 */
export async function reflect(
  asker: Asker,
  brought: Brought,
  prompt: 'reflect' | 'reflect-suggestions' = 'reflect',
): Promise<Score[]> {
  const batches = await askAbout(asker, { ...brought, step: 'reflect', form: 'changes' }, async sitting => {
    const asked = sitting.subjects
    const ids = asked.map(subject => subject.id)
    const { changes } = await asker.model.ask({
      ...sitting.question,
      role: 'review',
      system: systemOf(asker, prompt, asked),
      ...verdictOrLookUp<{ changes: Entry[] }>(
        asker,
        sitting,
        asked.some(({ earlier }) => earlier?.length) ? shapeWithEarlier : plainShape,
        ({ changes }) => checkIds('change', ids, changes) ?? checkCitations(asked, changes),
      ),
    })
    return asked.flatMap(subject =>
      changes
        .filter(({ id }) => id === subject.id)
        .map(({ holds, ...score }) => ({ ...score, lines: citations(subject, score), ...(holds && { holds }) })),
    )
  })
  const byId = groupBy(batches.flat(), score => score.id)
  return brought.subjects.map(({ id }) => byId.get(id)!.reduce((low, score) => (score.score < low.score ? score : low)))
}

/** A score that cites only lines outside the diff blames the change for old code, or has invented its lines. */
function checkCitations(subjects: readonly Subject[], scores: readonly Entry[]): string | undefined {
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
