import { editsOf } from '../changes/fingerprint.js'
import { messageOf } from '../core/errors.js'
import { plainDigest, type Digest, type Examination, type GateRecord } from './record.js'
import { meets } from '../core/scores.js'
import { plural, shorten } from '../core/text.js'
import type { Description } from '../core/types.js'
import type { Suggestion } from '../core/verdict.js'
import { applyReply, diffFiles, formatPatch, mapConcurrent, type FileDiff, type FileSource } from '../patch/index.js'
import { reflect } from '../judge/reflect.js'
import { roomFor } from '../judge/subjects.js'
import { suggest } from '../write/suggest.js'
import { PARALLEL_REQUESTS } from './judge.js'
import { batchesOf, subjectOf, type KeyedPart } from './parts.js'

/** An edit that fits the head commit's files. */
interface Placed {
  diffs: FileDiff[]
  /** The same for the same edit, however it is worded and wherever its lines have moved. */
  fingerprint: string
}

export type PlacedSuggestion = Placed & { suggestion: Suggestion }

interface Candidate extends Placed {
  description: Description
  key: string
}

interface Memory {
  parts: readonly KeyedPart[]
  record: GateRecord
  digest: Digest
}

type Place = (edit: string) => Promise<Placed | undefined>

const MOST_SCORED = 60
const MOST_SHOWN = 30
/** In characters. A longer edit is a rewrite, not a suggestion. */
const LONGEST_DIFF = 6000

/** The suggestions to show, best first. A part is advised on once, and no failure here reaches the verdict. */
export async function advise(examination: Examination, memory: Memory): Promise<PlacedSuggestion[]> {
  const { asker, settings } = examination
  const { parts, record } = memory
  const threshold = settings.suggestionsThreshold
  if (threshold === 'off') return []
  const place = placer(examination)
  try {
    await adviseOnNewParts(examination, memory, place)
  } catch (error) {
    asker.notify({ type: 'warning', message: `Some suggestions are missing: ${messageOf(error)}` })
  }

  const keys = new Set(parts.map(({ key }) => key))
  const shown = new Map<string, PlacedSuggestion>()
  for (const { key, ...stored } of record.suggestions.toSorted((a, b) => b.score - a.score)) {
    if (!keys.has(key) || !meets(stored.score, threshold) || shown.size === MOST_SHOWN) continue
    // Placed again, since a push may have moved its lines or taken the advice.
    const placed = await place(stored.diff)
    if (!placed || shown.has(placed.fingerprint)) continue
    shown.set(placed.fingerprint, { ...placed, suggestion: { ...stored, ...located(placed.diffs) } })
  }
  return [...shown.values()]
}

async function adviseOnNewParts(examination: Examination, memory: Memory, place: Place): Promise<void> {
  const { asker, settings, goal, diff } = examination
  const { parts, record, digest } = memory
  const prompts = [asker.prompts.system('suggest'), asker.prompts.system('reflect-suggestions')]
  const adviser = digest(JSON.stringify([settings.model, prompts]))
  if (record.adviser !== adviser) {
    Object.assign(record, { adviser, suggestions: [] })
    for (const stored of record.scores.values()) stored.advised = false
  }
  const editable = new Set(diff.files.filter(file => file.editable).map(({ path }) => path))
  const fresh = parts.filter(
    ({ key, diffs }) =>
      !record.scores.get(key)!.advised && diffs.some(({ path, hunks }) => editable.has(path) && hunks.length > 0),
  )
  if (fresh.length === 0) return
  // Marked first, so that even after a failure a rerun makes no call.
  for (const { key } of fresh) record.scores.get(key)!.advised = true
  asker.notify({
    type: 'step',
    step: 'suggest',
    message: `Looking for improvements to ${plural(fresh.length, 'part')}.`,
  })

  const failures: unknown[] = []
  const replies = await mapConcurrent(batchesOf(fresh, roomFor(asker, goal)), PARALLEL_REQUESTS, async batch => {
    if (failures.length > 0) return []
    return candidatesFor(examination, batch, place).catch((error: unknown) => (failures.push(error), []))
  })
  // Each reply is best first, so taking them in turns keeps the best of each.
  const inTurns = Array.from({ length: MOST_SCORED }, (_, rank) => replies.flatMap(reply => reply[rank] ?? []))
  const seen = new Set<string>()
  const candidates = inTurns.flat().filter(({ fingerprint }) => !seen.has(fingerprint) && seen.add(fingerprint))
  record.suggestions.push(...(await scoreTogether(examination, candidates.slice(0, MOST_SCORED))))
  if (failures.length > 0) throw failures[0]
}

async function candidatesFor({ asker, goal }: Examination, batch: KeyedPart[], place: Place): Promise<Candidate[]> {
  const drafts = await suggest(asker, { goal, subjects: batch.map((part, index) => subjectOf(part, index)) })
  const candidates: Candidate[] = []
  for (const { edit, ...description } of drafts) {
    if (candidates.length === MOST_SCORED) break
    const placed = await place(edit)
    const part = placed && nearestPart(batch, located(placed.diffs))
    if (part) candidates.push({ ...placed, key: part.key, description })
  }
  return candidates
}

/** All together, since importance is judged by comparison. */
async function scoreTogether(
  { asker, goal }: Examination,
  candidates: Candidate[],
): Promise<GateRecord['suggestions']> {
  if (candidates.length === 0) return []
  const subjects = candidates.map(({ description, diffs }, index) => ({ id: `s${index + 1}`, description, diffs }))
  const scores = await reflect(asker, { goal, subjects, prompt: 'reflect-suggestions' })
  const scored = candidates.map(({ key, diffs, description: { summary, category, why } }, index) => {
    const text = { summary: shorten(summary, 200), category: shorten(category, 40), why: shorten(why, 1000) }
    return { ...text, ...located(diffs), score: scores[index]!.score, key }
  })
  return scored.filter(({ score }) => score > 0)
}

function placer({ diff }: Examination): Place {
  const files = new Map(diff.files.filter(file => file.editable).map(file => [file.path, file.after!]))
  const source: FileSource = {
    paths: async () => [...files.keys()],
    read: async paths => new Map(paths.flatMap(path => (files.has(path) ? [[path, files.get(path)!]] : []))),
  }
  return async edit => {
    const result = await applyReply(edit, source)
    if (!result.ok || !result.changes.every(({ before, after }) => before && after)) return undefined
    const diffs = diffFiles(result.changes)
    if (diffs.length === 0 || diffs.some(({ hunks }) => hunks.length === 0)) return undefined
    if (formatPatch(diffs).length > LONGEST_DIFF) return undefined
    const edits = JSON.stringify([diffs.map(({ path }) => path), editsOf(result.changes)])
    return { diffs, fingerprint: plainDigest(edits).slice(0, 16) }
  }
}

function located(diffs: readonly FileDiff[]): Pick<Suggestion, 'path' | 'line' | 'diff'> {
  const { path, hunks } = diffs[0]!
  const { oldStart, lines } = hunks[0]!
  return { path, line: Math.max(1, oldStart + lines.findIndex(line => line[0] !== ' ')), diff: formatPatch(diffs) }
}

function nearestPart(parts: KeyedPart[], { path, line }: Pick<Suggestion, 'path' | 'line'>): KeyedPart | undefined {
  const start = ({ diffs }: KeyedPart): number | undefined => diffs.find(diff => diff.path === path)?.hunks[0]?.newStart
  const inFile = parts.filter(part => start(part) !== undefined)
  return inFile.findLast(part => start(part)! <= line) ?? inFile[0]
}
