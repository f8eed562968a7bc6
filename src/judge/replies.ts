// What a judge may reply, and when a reply must be corrected.
import { z } from 'zod'
import { firstChangedLine, piecesOf, type Piece } from '../changes/hunks.js'
import { mentions } from '../code/definitions.js'
import type { LookUps } from '../context/look-up.js'
import type { Prompter, Question } from '../core/ports.js'
import type { Citation, HunkVerdict, Score } from '../core/types.js'
import { checkIds, jsonReply, type JsonReply } from '../model/json-reply.js'
import type { NamedHunk, Subject } from './subjects.js'

/** What the reviewer said of one subject. */
export interface Review {
  /** One for each hunk that it was shown, in order. */
  verdicts: HunkVerdict[]
  hunks: Piece[]
  /** It was shown all of the subject, and not just a further edit. */
  isWhole: boolean
  /** An edit that the subject lacks, or empty. */
  missing: string
  /** The reviewer did not say which of several subjects lacks that edit, so every one of them has it. */
  unsure: boolean
}

const text = z.preprocess(value => (Array.isArray(value) ? value.join('\n') : (value ?? '')), z.string())
const texts = z.preprocess(value => (typeof value === 'string' ? [value] : (value ?? [])), z.array(z.string()))
const decision = z.preprocess(
  value => (typeof value === 'string' ? value.trim().toLowerCase() : value),
  z.enum(['apply', 'ignore', 'rework']),
)
// Each reason comes before its verdict, so that the model reasons before it decides.
const reviewShape = z.object({ hunks: z.array(z.object({ id: z.string(), reason: text, decision })), missing: text })
const entry = z.object({
  id: z.string(),
  reason: z.string(),
  lines: z.preprocess(value => value ?? [], z.array(z.object({ path: z.string(), line: z.number() }))),
  score: z.number().min(0).max(10),
})
const entryWithHolds = entry.extend({ holds: z.preprocess(value => value ?? null, z.array(z.string()).nullable()) })
const lookUpShape = z.object({ search: texts, in: text, files: texts, run: text })

/**
 * One schema serves every turn of a conversation, since a provider's cache is lost when the schema changes. A strict
 * schema has no optional fields, so the model leaves empty whichever it does not mean.
 */
export function schemaFor(
  { lookUps, modelCommands }: Prompter,
  { reviews, holds }: { reviews: boolean; holds: boolean },
): Record<string, unknown> {
  const { run, ...reading } = lookUpShape.shape
  return jsonReply(
    z.object({
      ...(lookUps > 0 && { ...reading, ...(modelCommands && { run }) }),
      ...(reviews && reviewShape.shape),
      changes: z.array(holds ? entryWithHolds : entry),
    }),
  ).schema
}

const asking = jsonReply(
  lookUpShape.refine(({ search, files, run }) => [...search, ...files, run].some(one => one.trim())),
)

/** Reads a reply that is either a verdict or a look-up. */
export function verdictOrLookUp<T>(verdict: Pick<JsonReply<T>, 'parse'>, lookUp: LookUps): Question<T>['parse'] {
  return reply => {
    const [asked, answer] = [asking.parse(reply), verdict.parse(reply)]
    if (!('value' in asked)) return answer
    const { search, in: glob, files, run } = asked.value
    const next = lookUp({
      search: search.map(text => ({ text, in: glob || undefined })),
      files,
      run: run.trim() ? [run] : [],
    })
    return 'problem' in next && 'value' in answer ? answer : next
  }
}

const NOTHING = /^(none|nothing( is missing)?|n\/a|null|no|-)?\.?$/i

/** Gives the review of each subject, by its id. */
export function reviewReply(hunks: readonly NamedHunk[]): Pick<JsonReply<Map<string, Review>>, 'parse'> {
  const ids = hunks.map(({ id }) => id)
  const oneByOne = ({ hunks }: z.infer<typeof reviewShape>): typeof hunks =>
    hunks.flatMap(answer => idsIn(answer.id, ids).map(id => ({ ...answer, id })))
  const { parse } = jsonReply(reviewShape, reply => checkIds('hunk', ids, oneByOne(reply)))
  return {
    parse(reply) {
      const parsed = parse(reply)
      if (!('value' in parsed)) return parsed
      const missing = NOTHING.test(parsed.value.missing.trim()) ? '' : parsed.value.missing.trim()
      const subjects = [...new Set(hunks.map(({ subject }) => subject.id))]
      const named = subjects.filter(id => subjects.length === 1 || mentions(missing, id))
      const unsure = missing !== '' && named.length === 0
      const reviews = new Map<string, Review>(
        subjects.map(id => [
          id,
          { verdicts: [], hunks: [], isWhole: true, missing: unsure || named.includes(id) ? missing : '', unsure },
        ]),
      )
      const answers = new Map(oneByOne(parsed.value).map(answer => [answer.id, answer]))
      for (const hunk of hunks) {
        const place = { path: hunk.diff.path, line: firstChangedLine(hunk) }
        const review = reviews.get(hunk.subject.id)!
        review.verdicts.push({ ...answers.get(hunk.id)!, ...place })
        review.hunks.push(hunk)
        review.isWhole = hunk.subject.diffs !== hunk.subject.further
      }
      return { value: reviews }
    },
  }
}

/** One entry may decide several hunks, as `h2-h40` or `h1, h3` does. */
function idsIn(written: string, known: readonly string[]): string[] {
  return written.split(',').flatMap(part => {
    const [from = -1, to = -1] = part.split(/-|–|\.\./).map(id => known.indexOf(id.trim()))
    return from >= 0 && to >= from ? known.slice(from, to + 1) : part.trim()
  })
}

/** Gives the scores in the order of the subjects. */
export function scoreReply(subjects: readonly Subject[]): Pick<JsonReply<Score[]>, 'parse'> {
  const ids = subjects.map(({ id }) => id)
  const { parse } = jsonReply(
    z.object({ changes: z.array(entryWithHolds) }),
    ({ changes }) => checkIds('change', ids, changes) ?? checkCitations(subjects, changes),
  )
  return {
    parse(reply) {
      const parsed = parse(reply)
      if (!('value' in parsed)) return parsed
      const scores = subjects.map(subject => {
        const { holds, ...score } = parsed.value.changes.find(({ id }) => id === subject.id)!
        return { ...score, lines: citations(subject, score.lines), ...(holds && { holds }) }
      })
      return { value: scores }
    },
  }
}

/** A score that cites only lines outside the diff blames the change for old code, or has invented its lines. */
function checkCitations(
  subjects: readonly Subject[],
  scores: readonly Pick<Score, 'id' | 'lines'>[],
): string | undefined {
  for (const { id, lines } of scores) {
    if (lines.length === 0 || lines.some(line => subjects.some(subject => isInDiff(subject, line)))) continue
    const cited = lines.map(({ path, line }) => `${path}:${line}`).join(', ')
    return `The entry for ${id} cites ${cited}, outside the diff. Cite lines within its hunks, and score only what it changes.`
  }
  return undefined
}

function citations(subject: Subject, lines: readonly Citation[]): Citation[] {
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
