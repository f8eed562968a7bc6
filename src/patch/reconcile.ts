import { Draft } from './draft.js'
import { MAX_REPLY_BYTES } from './encoding.js'
import { lineEdits, splitLines } from './line-diff.js'
import { normalizePath } from './paths.js'
import type { Document, Splice } from './place/document.js'
import { mostAlike } from './place/nearest.js'
import { refused, type Refusal } from './place/outcome.js'
import { readAgainst } from './place/reading.js'
import { Effort, EffortSpent } from './place/sequence.js'
import { similarity, words } from './place/text.js'
import { isBlank, oldSide, signed, type EditHunk, type EditLine } from './read/edits.js'
import { parseEdits } from './read/parse.js'
import { stripReasoning } from './reasoning.js'
import type { Reconciler } from './types.js'

/** The lines shown on each side of the stretch that is most like the hunk. Fewer are shown to keep within the limits. */
const MARGIN_LINES = 20
/** The limits of the region that the model sees. */
const MOST_LINES = 300
const MOST_CHARACTERS = 24_000
/** From this similarity on, a line of the answer is taken for the file's version of a line of the hunk. */
const RELATED = 0.3

interface Region {
  start: number
  end: number
}

/** Has a model fit a hunk to the part of the file that it resembles. Gives the line where it went, or why it did not. */
export async function reconcileHunk(
  draft: Draft,
  path: string,
  hunk: EditHunk,
  refusal: Refusal,
  reconcile: Reconciler,
): Promise<number | string> {
  const document = draft.current()
  const reading = readAgainst(document, path, hunk)
  const lines: EditLine[] = refused(reading) ? hunk.lines : reading.lines
  const region = lines.length === 0 ? undefined : regionFor(document, lines, hunk.start)
  if (!region) return 'no one part of the file resembles it enough to reconcile it'
  const text = document.slice(region.start, region.end)
  const judge = (answer: string): Splice[] | string => {
    const edited = editRegion(path, text, region.start, answer)
    if (typeof edited === 'string') return edited
    return strays(lines, splitLines(text), edited) ?? edited
  }
  const check = (answer: string): string | undefined => {
    const verdict = judge(answer)
    return typeof verdict === 'string' ? verdict : undefined
  }
  const reason = `The hunk ${refusal.reason}`
  const answer = await reconcile({ path, hunk: hunk.raw, reason, region: text, firstLine: region.start + 1, check })
  const splices = answer === undefined ? 'No place was found for it.' : judge(answer)
  if (typeof splices === 'string') return `reconciling it failed. ${splices.replace(/\.$/, '')}`
  const shifted = splices.map(({ start, end, lines: added }) => ({
    start: start + region.start,
    end: end + region.start,
    lines: added.map(line => (line.endsWith('\n') ? line : line + document.ending(end + region.start))),
  }))
  draft.applyOnTop(document, shifted)
  return shifted[0]!.start
}

function regionFor(document: Document, lines: readonly EditLine[], hint: number | undefined): Region | undefined {
  const alike = mostAlike(document, lines)
  const size = oldSide(lines).length
  const small = document.length <= size + 2 * MARGIN_LINES
  const hinted = hint !== undefined && hint < document.length ? { start: hint, end: hint + size } : undefined
  // Among stretches that are equally alike, choosing one would be a guess.
  const core = small ? { start: 0, end: document.length } : alike ? alike.twin === undefined && alike : hinted
  if (!core) return undefined
  for (let margin = MARGIN_LINES; margin >= 0; margin -= 5) {
    const region = { start: Math.max(0, core.start - margin), end: Math.min(document.length, core.end + margin) }
    const fits =
      region.end - region.start <= MOST_LINES && document.slice(region.start, region.end).length <= MOST_CHARACTERS
    if (fits) return region
  }
  return undefined
}

/** Applies an answer to the region alone, so that nothing else can change. */
function editRegion(path: string, region: string, offset: number, answer: string): Splice[] | string {
  const edits = answer.length > MAX_REPLY_BYTES ? [] : parseEdits(stripReasoning(answer))
  if (edits.length === 0) return 'The answer holds no edit.'
  const draft = new Draft(region, new Effort())
  const isThisFile = (name: string): boolean => `/${path}`.endsWith(`/${normalizePath(name)}`)
  for (const edit of edits) {
    if (edit.problem) return `The answer ${edit.problem}.`
    if (edit.action !== 'edit' || edit.executable !== undefined || !(edit.guessed || edit.names.some(isThisFile))) {
      return `The answer may only edit the lines shown of ${path}.`
    }
    for (const hunk of edit.hunks) {
      try {
        const placed = draft.apply(path, { ...hunk, start: hunk.start === undefined ? undefined : hunk.start - offset })
        if (placed && refused(placed)) return `Within the lines shown, the answer ${placed.reason}.`
      } catch (error) {
        if (error instanceof EffortSpent) return 'The answer is too large.'
        throw error
      }
    }
  }
  const after = splitLines(draft.text)
  const splices = lineEdits(splitLines(region), after).map(({ start, end, newStart, newEnd }) => ({
    start,
    end,
    lines: after.slice(newStart, newEnd),
  }))
  return splices.length > 0 ? splices : 'The answer changes nothing.'
}

/**
 * Says how an answer departs from what the hunk set out to do. It may add or remove twice the hunk's lines, plus two.
 * It needs half of the words that the hunk introduces. One word, plus a fifth of its own, may be in neither the hunk
 * nor the region. Each line that it changes must resemble one of the hunk's.
 */
function strays(hunk: readonly EditLine[], region: readonly string[], splices: readonly Splice[]): string | undefined {
  const texts = (sign: EditLine['sign']): string[] =>
    signed(hunk, sign).flatMap(line => (isBlank(line) ? [] : [line.text]))
  const filled = (lines: readonly string[]): string[] => lines.filter(line => line.trim() !== '')
  const vocabulary = (lines: readonly string[]): Set<string> => new Set(lines.flatMap(words))
  const [meantOut, meantIn] = [texts('-'), texts('+')]
  const out = filled(splices.flatMap(splice => region.slice(splice.start, splice.end)))
  const written = filled(splices.flatMap(splice => splice.lines))
  if (written.length > 2 * meantIn.length + 2) return 'The answer adds much more than the hunk does.'
  const shrinks = out.length - written.length
  if (
    out.length > 2 * meantOut.length + 2 ||
    shrinks > Math.max(0, meantOut.length - meantIn.length) + Math.min(meantOut.length, 2)
  ) {
    return 'The answer removes more than the hunk does.'
  }
  const [oldWords, writtenWords] = [vocabulary(meantOut), vocabulary(written)]
  const novel = [...vocabulary(meantIn)].filter(word => !oldWords.has(word))
  const known = vocabulary([...region, ...hunk.map(line => line.text)])
  // A name that the hunk's invented context also has may rightly be replaced by the file's own.
  const contextWords = vocabulary(texts(' '))
  const wanted = novel.filter(word => !contextWords.has(word))
  const absent = wanted.filter(word => !writtenWords.has(word))
  if (absent.length * 2 > wanted.length || (meantIn.length > 0 && written.length === 0)) {
    return 'The answer leaves out what the hunk adds.'
  }
  const foreign = [...writtenWords].filter(word => !known.has(word))
  if (foreign.length > 1 + writtenWords.size / 5)
    return `The answer adds what the hunk does not: ${foreign.slice(0, 5).join(', ')}.`
  const resembles = (line: string, others: readonly string[]): boolean =>
    others.some(other => similarity(line, other) >= RELATED)
  const isMeant = ({ start, end, lines }: Splice): boolean => {
    const [removed, added] = [filled(region.slice(start, end)), filled(lines)]
    const addsMeant = added.some(line => resembles(line, meantIn) || words(line).some(word => wanted.includes(word)))
    if (added.length > 0) return addsMeant && (meantOut.length > 0 || removed.every(line => resembles(line, added)))
    return removed.length === 0 || removed.some(line => resembles(line, meantOut))
  }
  return splices.every(isMeant) ? undefined : 'The answer changes lines that the hunk has nothing to do with.'
}
