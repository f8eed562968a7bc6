import { emptyCandidate } from '../changes/candidate.js'
import { editsOf } from '../changes/hunks.js'
import { nothingSeen } from '../context/look-up.js'
import { messageOf } from '../core/errors.js'
import { meets } from '../core/scores.js'
import { inTurns, plural, shorten } from '../core/text.js'
import type { Citation, Description } from '../core/types.js'
import type { Suggestion } from '../core/verdict.js'
import { rowsOf } from '../judge/cut.js'
import { openJudge } from '../judge/index.js'
import { askAbout, judgesLookUps, roomFor, systemOf } from '../judge/request.js'
import { diffFiles, formatPatch, mapConcurrent, type FileDiff } from '../patch/index.js'
import { admit, newChange } from '../write/admit.js'
import { changesOrLookUp, type ChangeReply } from '../write/change-reply.js'
import type { Gating } from './gating.js'
import { PARALLEL_REQUESTS } from './judge-parts.js'
import { batchesOf, subjectOfPart, type KeyedPart } from './parts.js'
import { plainDigest, type GateRecord } from './record.js'

/** An edit that fits the head commit's files. */
interface Edit {
  diffs: FileDiff[]
  /** The same for the same edit, however it is worded and wherever its lines have moved. */
  fingerprint: string
}

/** An edit that the model offers for the part with this `key`. */
type Offered = Edit & { description: Description; key: string }

export type PlacedSuggestion = Edit & { suggestion: Suggestion }

export interface Suggested {
  /** Those to show, best first. */
  suggestions: PlacedSuggestion[]
  record: GateRecord
}

const MOST_SCORED = 60
const MOST_SHOWN = 30
/** In characters. A longer edit is a rewrite, not a suggestion. */
const LONGEST_DIFF = 6000

/** Asks for improvements to the parts that have had none. No failure here reaches the verdict. */
export async function suggest(gating: Gating, parts: readonly KeyedPart[], stored: GateRecord): Promise<Suggested> {
  const threshold = gating.settings.suggestionsThreshold
  if (threshold === 'off') return { suggestions: [], record: stored }
  const record = await adviseOnNewParts(gating, parts, stored)

  const keys = new Set(parts.map(({ key }) => key))
  const shown = new Map<string, PlacedSuggestion>()
  for (const { key, ...suggestion } of record.suggestions.toSorted((a, b) => b.score - a.score)) {
    if (!keys.has(key) || !meets(suggestion.score, threshold) || shown.size === MOST_SHOWN) continue
    // Placed again, since a push may have moved its lines or taken the advice.
    const edit = await place(gating, suggestion, suggestion.diff)
    if (!edit || shown.has(edit.fingerprint)) continue
    shown.set(edit.fingerprint, { ...edit, suggestion: { ...suggestion, ...located(edit.diffs) } })
  }
  return { suggestions: [...shown.values()], record }
}

async function adviseOnNewParts(gating: Gating, parts: readonly KeyedPart[], record: GateRecord): Promise<GateRecord> {
  const { prompter, settings, goal, diff, digest } = gating
  const prompts = [prompter.prompts.system('suggest'), prompter.prompts.system('reflect-suggestions')]
  const adviser = digest(JSON.stringify([settings.model, prompts]))
  const sameAdviser = record.adviser === adviser
  const fresh = parts.filter(
    ({ key, diffs }) =>
      !(sameAdviser && record.scores.get(key)!.advised) &&
      diffs.some(({ path, hunks }) => diff.editable.has(path) && hunks.length > 0),
  )
  const message = `Looking for improvements to ${plural(fresh.length, 'part')}.`
  if (fresh.length > 0) prompter.notify({ type: 'step', step: 'suggest', message })

  const failures: unknown[] = []
  const failed = (error: unknown): never[] => (failures.push(error), [])
  const replies = await mapConcurrent(batchesOf(fresh, roomFor(prompter, goal)), PARALLEL_REQUESTS, async batch =>
    failures.length > 0 ? [] : askForSuggestions(gating, batch).catch(failed),
  )
  // Each reply is best first, so taking them in turns keeps the best of each.

  const seen = new Set<string>()
  const offered = inTurns(replies).filter(({ fingerprint }) => !seen.has(fingerprint) && seen.add(fingerprint))
  const scored = await scoreTogether(gating, offered.slice(0, MOST_SCORED)).catch(failed)
  if (failures.length > 0)
    prompter.notify({ type: 'warning', message: `Some suggestions are missing: ${messageOf(failures[0])}` })

  // A part counts as advised even after a failure, so that a rerun makes no call.
  const asked = new Set(fresh.map(({ key }) => key))
  const scores = [...record.scores].map(
    ([key, score]) => [key, { ...score, advised: asked.has(key) || (sameAdviser && score.advised) }] as const,
  )
  return {
    ...record,
    adviser,
    scores: new Map(scores),
    suggestions: [...(sameAdviser ? record.suggestions : []), ...scored],
  }
}

async function askForSuggestions(gating: Gating, batch: KeyedPart[]): Promise<Offered[]> {
  const { prompter, goal } = gating
  const subjects = batch.map((part, index) => subjectOfPart(part, index))
  const workspace = { files: gating.diff.head }
  const replies = await askAbout(prompter, { goal, subjects, workspace }, ({ user, limit }) => {
    const lookUp = judgesLookUps(prompter, 'suggest', workspace, nothingSeen())
    return prompter.model.ask<ChangeReply>({
      ...{ step: 'suggest', role: 'write', system: systemOf(prompter, 'suggest'), user, limit },
      ...{ cache: prompter.lookUps > 0, acceptsCutOff: true },
      parse: reply => changesOrLookUp(reply, lookUp),
    })
  })
  const offered: Offered[] = []
  for (const { edit: text, ...description } of replies.flatMap(reply =>
    reply.kind === 'changes' ? reply.changes : [],
  )) {
    if (offered.length === MOST_SCORED) break
    const edit = await place(gating, description, text)
    const part = edit && nearestPart(batch, located(edit.diffs))
    if (part) offered.push({ ...edit, key: part.key, description })
  }
  return offered
}

/** All in one request, since importance is judged by comparison. */
async function scoreTogether({ prompter, goal, diff }: Gating, offered: Offered[]): Promise<GateRecord['suggestions']> {
  if (offered.length === 0) return []
  const subjects = offered.map(({ description, diffs }, index) => ({ id: `s${index + 1}`, description, diffs }))
  const scores = await openJudge({ ...prompter, modelCommands: undefined }, goal, 'reflect-suggestions').score({
    subjects,
    workspace: { files: diff.head },
  })
  const scored = offered.map(({ key, diffs, description: { summary, category, why } }, index) => {
    const text = { summary: shorten(summary, 200), category: shorten(category, 40), why: shorten(why, 1000) }
    return { ...text, ...located(diffs), score: scores[index]!.score, key }
  })
  return scored.filter(({ score }) => score > 0)
}

/** Nothing unless the edit is admitted, and only changes lines of files that the pull request changes. */
async function place({ settings, diff }: Gating, description: Description, edit: string): Promise<Edit | undefined> {
  const admitted = await admit({ settings }, emptyCandidate(diff.head), newChange('s', description), {
    edit,
    under: [],
    needs: [],
  })
  const [change] = 'kept' in admitted ? admitted.kept : []
  if (!change?.files.every(({ path, before, after }) => before && after && diff.editable.has(path))) return undefined
  const diffs = diffFiles(change.files)
  if (diffs.some(({ hunks }) => hunks.length === 0) || formatPatch(diffs).length > LONGEST_DIFF) return undefined
  const edits = JSON.stringify([diffs.map(({ path }) => path), editsOf(change.files)])
  return { diffs, fingerprint: plainDigest(edits).slice(0, 16) }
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

/** Whether the edit replaces this line, or inserts next to it. */
export function editsLine(diffs: readonly FileDiff[], { path, line }: Citation): boolean {
  const file = diffs.find(diff => diff.path === path)
  const rows = file?.hunks.flatMap(rowsOf) ?? []
  return rows.some(({ text, oldLine }, index) => {
    const isInserted = text.startsWith('+') && rows[index - 1]?.text.startsWith(' ') !== false
    return (text.startsWith('-') && oldLine === line) || (isInserted && (oldLine === line || oldLine === line + 1))
  })
}
