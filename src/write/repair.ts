import { filesAfter, keptEdits, type Candidate } from '../changes/candidate.js'
import { describeValidation, placesIn } from '../changes/failure.js'
import { showFile } from '../context/regions.js'
import type { Asker } from '../core/ports.js'
import { verbatim } from '../core/tags.js'
import { sections, shorten } from '../core/text.js'
import { diffFiles, formatPatch } from '../patch/index.js'
import { askForChanges, type Brief, type WriterReply } from './generate.js'

const MOST_NAMED_FILES = 4
/** Of a larger file, only the lines around the failure are shown. The model can look up the rest. */
const FILE_TOKENS = 2000
const MOST_OUTPUT = 12_000

/** Asks for an edit that makes a candidate pass the validation that it failed. */
export async function askForRepair(asker: Asker, brief: Brief, candidate: Candidate): Promise<WriterReply> {
  const files = keptEdits(candidate)
  const [validation, base] = [candidate.validation!, candidate.baseValidation!]
  const refusals = candidate.refusedRepairs.map(({ change, reason }) => `${change.summary}\n${reason}`)
  const { prompts, contextTokens } = asker
  const source = filesAfter(candidate)
  const places = placesIn(validation, await source.paths())
  // Of the other files that the failure names, those that the model has not seen whole.
  const { shown, partial, plan } = brief.context
  const named = [...places.keys()]
    .filter(path => (!shown.has(path) || partial.has(path)) && !files.some(file => file.path === path))
    .filter(path => !plan.ranking.whyLeftOut(path))
    .slice(0, MOST_NAMED_FILES)
  const budget = Math.min(FILE_TOKENS, Math.floor(contextTokens / 8 / named.length))
  const opened = [...(await source.read(named))].flatMap(([path, entry]) => {
    const text = 'text' in entry && showFile(path, entry.text, { around: places.get(path)!, budget })
    return text ? [{ path, text }] : []
  })

  // The limits are in characters, so each of these takes under a fifth of a request.
  const limit = Math.min(MOST_OUTPUT, contextTokens / 2)
  const task = sections(
    prompts.text('repair'),
    ...showApplied(asker, candidate, places),
    ...opened.map(file => file.text),
    base.status === 'failed' ? verbatim('failed-before-the-diff', {}, describeValidation(base, limit / 2)) : '',
    verbatim('failure', { 'before-the-diff': base.status }, describeValidation(validation, limit)),
    refusals.length > 0 ? verbatim('refused-repairs', {}, refusals.join('\n\n')) : '',
  )
  return askForChanges(
    asker,
    'repair',
    { ...brief, shown: new Set([...brief.shown, ...opened.map(file => file.path)]) },
    task,
    source,
  )
}

/** Asks for an edit of `tests` that makes them fail without the change that they came with. */
export function askForBetterTests(
  asker: Asker,
  brief: Brief,
  candidate: Candidate,
  tests: string[],
): Promise<WriterReply> {
  const task = sections(
    asker.prompts.text('prove'),
    ...showApplied(asker, candidate, new Map()),
    verbatim('pass-either-way', {}, tests.join('\n')),
  )
  return askForChanges(asker, 'repair', brief, task, filesAfter(candidate))
}

/** The diff of the kept changes, and their files as they now are, around its hunks and these places. */
function showApplied({ contextTokens }: Asker, candidate: Candidate, places: Map<string, number[]>): string[] {
  const diffs = diffFiles(keptEdits(candidate))
  const edited = diffs.flatMap(({ path, after, hunks }) => {
    const around = [...(places.get(path) ?? []), ...hunks.map(hunk => hunk.newStart)]
    const budget = Math.floor(Math.min(contextTokens / 4, 2 * FILE_TOKENS) / diffs.length)
    return after ? [showFile(path, after.text, { around, budget })] : []
  })
  return [verbatim('applied', {}, shorten(formatPatch(diffs), Math.floor(contextTokens / 2))), ...edited]
}
