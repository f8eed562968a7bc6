import { keptEdits, type Candidate } from '../changes/candidate.js'
import { describeValidation, placesIn } from '../changes/failure.js'
import { widenContext } from '../context/choose.js'
import { showFile } from '../context/regions.js'
import type { Asker } from '../core/ports.js'
import { verbatim } from '../core/tags.js'
import { sections, shorten } from '../core/text.js'
import { diffFiles, formatPatch } from '../patch/index.js'
import { askForChanges, contextBudget, type Brief, type WriterReply } from './generate.js'

const MOST_NAMED_FILES = 4
const MOST_OUTPUT = 12_000

/** Asks for an edit that makes a candidate pass the validation that it failed. */
export async function askForRepair(asker: Asker, brief: Brief, candidate: Candidate): Promise<WriterReply> {
  const files = keptEdits(candidate)
  const [validation, base] = [candidate.validation!, candidate.baseValidation!]
  const refusals = candidate.refusedRepairs.map(({ change, reason }) => `${change.summary}\n${reason}`)
  const { prompts, contextTokens } = asker
  const { goal, history, files: source } = brief
  const places = placesIn(validation, [...new Set([...(await source.paths()), ...files.map(file => file.path)])])
  const unseen = [...places.keys()].filter(
    path => !brief.context.shown.has(path) && !files.some(file => file.path === path),
  )
  const budget = contextBudget(prompts, goal, contextTokens, history)
  const paths = unseen.slice(0, MOST_NAMED_FILES)
  const context = paths.length > 0 ? await widenContext(brief.context, { goal, source, budget, paths }) : brief.context

  // The limits are in characters, so each of these takes under a fifth of a request.
  const limit = Math.min(MOST_OUTPUT, contextTokens / 2)
  const diffs = diffFiles(files)
  const edited = diffs.flatMap(({ path, after, hunks }) => {
    const around = [...(places.get(path) ?? []), ...hunks.map(hunk => hunk.newStart)]
    return after ? [showFile(path, after.text, { around, budget: Math.floor(contextTokens / 4 / diffs.length) })] : []
  })
  const task = sections(
    prompts.text('repair'),
    verbatim('applied', {}, shorten(formatPatch(diffs), Math.floor(contextTokens / 2))),
    ...edited,
    base.status === 'failed' ? verbatim('failed-before-the-diff', {}, describeValidation(base, limit / 2)) : '',
    verbatim('failure', { 'before-the-diff': base.status }, describeValidation(validation, limit)),
    refusals.length > 0 ? verbatim('refused-repairs', {}, refusals.join('\n\n')) : '',
  )
  return askForChanges(asker, 'repair', { ...brief, context }, task)
}
