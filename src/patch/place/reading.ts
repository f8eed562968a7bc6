import { lineEdits } from '../line-diff.js'
import { DIVIDER, dividers, isBlank, isChange, oldSide, signed, type EditHunk, type EditLine } from '../read/edits.js'
import { FENCE, WRAPPER_TAG } from '../read/reply.js'
import { escapedInTransit, markerAtTop } from './debris.js'
import type { Document } from './document.js'
import { missing, refused, unusable, type KeyedLine, type Reading, type Refusal } from './outcome.js'
import { placeholderIn } from './placeholder.js'
import { looseKey } from './text.js'
import { findWhole } from './whole.js'

const PROSE_FILE = /\.(md|mdx|markdown|rst|txt|adoc|diff|patch|snap)$|(^|\/)[A-Z]+$/
const LINE_NUMBER = /^ *(\d+)(?: ?[:|→] ?|\t| |$)/
const MOST_SPLITS = 50

/** Decides what in a hunk is content, which only the file can tell. */
export function readAgainst(document: Document, path: string, hunk: EditHunk): Reading | Refusal {
  const body = hunk.block ? splitBlock(document, path, hunk.block) : withoutProse(document, hunk.lines)
  if (refused(body)) return body
  const numbered = withoutLineNumbers(document, body)
  const lines = keyed(numbered?.lines ?? body, document)
  const escaped = escapedInTransit(document, lines)
  if (escaped) return escaped
  const placeholder = placeholderIn(lines)
  if (placeholder !== undefined) {
    return unusable(
      `replaces code with a placeholder: ${JSON.stringify(placeholder)}. Write the code out, or leave it as context`,
    )
  }
  const doubled = doubledMarker(document, path, lines)
  if (doubled)
    return missing(
      `has a line that starts with "++", which may be a doubled marker: ${JSON.stringify(`+${doubled.text.slice(0, 120)}`)}`,
    )
  return { ...hunk, lines, prose: PROSE_FILE.test(path), start: numbered?.start ?? hunk.start }
}

function keyed(lines: readonly EditLine[], document: Document): KeyedLine[] {
  // The file's byte-order mark stays whatever the hunk does with it.
  const marked = document.byteOrderMark !== ''
  return lines.map(line => {
    const text = marked && line.text.startsWith('\ufeff') ? line.text.slice(1) : line.text
    return { ...line, text, key: looseKey(text) }
  })
}

/** Cuts off what follows the hunk in the reply: from a line that is not in the file, if no real change comes after. */
function withoutProse(document: Document, lines: readonly EditLine[]): EditLine[] {
  const isBullet = (line: EditLine): boolean =>
    line.sign === '-' && (/^ \S+ \S/.test(line.text) || /^-{2,}$/.test(line.text)) && !document.holds(line.text)
  const isSentence = (line: EditLine): boolean => /^(#+ |\*\*|[A-Z][a-z']*( \S|:$))/.test(line.text)
  const lastChange = lines.findLastIndex(isChange)
  const lastCertain = lines.findLastIndex(line => isChange(line) && !isBullet(line))
  const cut = lines.findIndex((line, at) => {
    if (at <= lastCertain || lastCertain < 0) return false
    if (isChange(line)) return lines[at - 1]!.bare && isBlank(lines[at - 1]!) && /^( [A-Z*`]|--)/.test(line.text)
    const foreign = line.bare || FENCE.test(line.text) || WRAPPER_TAG.test(line.text)
    return foreign && !isBlank(line) && (at > lastChange || isSentence(line)) && !document.holds(line.text)
  })
  const kept = lines.slice(0, cut < 0 ? undefined : cut)
  while (cut >= 0 && kept.at(-1)?.bare && isBlank(kept.at(-1)!)) kept.pop()
  return kept
}

/** Takes the divider that leaves the longest SEARCH side which is in the file. */
function splitBlock(document: Document, path: string, block: readonly string[]): EditLine[] | Refusal {
  const splits = dividers(block)
  const sideIsThere = (side: readonly string[]): boolean =>
    findWhole(
      document,
      keyed(
        side.map(text => ({ sign: ' ', text })),
        document,
      ),
    ) !== undefined
  const tried = splits.slice(0, MOST_SPLITS)
  const split =
    splits.length === 1 || document.length === 0
      ? splits[0]
      : (tried.findLast(at => sideIsThere(block.slice(0, at))) ?? tried.find(at => sideIsThere(block.slice(at + 1))))
  const unclear = missing('has several "=======" lines, and the file does not show which one is the divider')
  if (split === undefined) return unclear
  const search = block.slice(0, split)
  const replace = block.slice(split + 1)
  const later = splits.filter(at => at > split)
  // The file has this "divider" right after the SEARCH side, so the true side is longer and is misquoted.
  if (later.length >= 2 && sideIsThere(block.slice(0, split + 1))) return unclear
  const isUnderline = (at: number): boolean => /^\w.{0,6}$/.test(block[at - 1]!) && at < block.length - 1
  if (!PROSE_FILE.test(path) && later.some(at => DIVIDER.test(block[at]!) && !isUnderline(at))) return unclear
  // Numbers on both sides were copied from a listing, and are dropped later.
  const numbered = LINE_NUMBER.test(search[0] ?? '') && LINE_NUMBER.test(replace[0] ?? '')
  const marker = numbered ? undefined : markerAtTop(document, path, replace, PROSE_FILE.test(path))
  return marker ?? asLines(search.some(text => text.trim() !== '') || document.length > 0 ? search : [], replace)
}

function asLines(before: readonly string[], after: readonly string[]): EditLine[] {
  const lines: EditLine[] = []
  const push = (sign: EditLine['sign'], texts: readonly string[]): void =>
    texts.forEach(text => lines.push({ sign, text }))
  let position = 0
  for (const edit of lineEdits(before, after)) {
    push(' ', before.slice(position, edit.start))
    push('-', before.slice(edit.start, edit.end))
    push('+', after.slice(edit.newStart, edit.newEnd))
    position = edit.end
  }
  push(' ', before.slice(position))
  return lines
}

/** Drops the numbers from lines that were copied out of a listing (`12: code`): consecutive, and not in the file. */
function withoutLineNumbers(
  document: Document,
  lines: readonly EditLine[],
): { lines: EditLine[]; start: number } | undefined {
  const quoted = oldSide(lines).filter(line => !isBlank(line))
  const numbers = quoted.map(line => Number(LINE_NUMBER.exec(line.text)?.[1]))
  if (quoted.length === 0 || !numbers.every((number, at) => number === numbers[0]! + at)) return undefined
  if (quoted.some(line => document.holds(line.text))) return undefined
  const strip = (line: EditLine): string => line.text.replace(LINE_NUMBER, '')
  // A lone number may be a misquote of the line, unless the rest of it is at that very line.
  if (quoted.length === 1 && looseKey(document.line(numbers[0]! - 1)) !== looseKey(strip(quoted[0]!))) return undefined
  const after = lines.filter(line => line.sign !== '-').map(strip)
  return { lines: asLines(oldSide(lines).map(strip), after), start: numbers[0]! - 1 }
}

/**
 * An added line that starts with one more plus, where nothing suggests that lines start so. They do in prose and patch
 * files, in a file that has such a line, and in a hunk that adds a diff. `+++n;` is an increment.
 */
function doubledMarker(document: Document, path: string, lines: readonly EditLine[]): EditLine | undefined {
  const added = signed(lines, '+')
  const suspect = added.find(line => /^\+(?![+-])/.test(line.text))
  if (!suspect || PROSE_FILE.test(path) || /^\+/m.test(document.text)) return undefined
  return added.some(line => /^(@@|-)/.test(line.text)) ? undefined : suspect
}
