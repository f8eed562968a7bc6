import type { EditHunk, EditLine } from './edits.js'
import { isConventional, namePairAt } from './headers.js'
import { ENVELOPE, FENCE, HUNK_HEADER, SEARCH, WRAPPER_TAG, type ReplyLines } from './reply.js'

const LOOKAHEAD = 6

/** What the header's counts leave for each side. They end no hunk, and only help to tell content from a header. */
interface Remaining {
  old: number
  new: number
}

/** Reads the hunk at the cursor, with or without an `@@` line, up to whatever cannot be part of it. */
export function readHunk(reply: ReplyLines, diff: number): EditHunk {
  const first = reply.index
  const hunk: EditHunk = { raw: '', lines: [], headings: [], diff }
  const remaining: Remaining = { old: 0, new: 0 }
  // When the reply's own lines end in CRLF, a carriage return says nothing about the file.
  const crlfReply = reply.hasCarriageReturn(HUNK_HEADER.test(reply.peek() ?? '') ? 0 : -1)
  for (; HUNK_HEADER.test(reply.peek() ?? ''); reply.index++) readHunkHeader(reply.peek()!, hunk, remaining)
  for (let line; (line = reply.peek()) !== undefined && !endsHunk(reply, line, remaining); reply.index++) {
    const previous = hunk.lines.at(-1)
    if (previous && /^(\\ | ?\\ ?No newline at end of file)/.test(line) && isMarker(line, reply)) {
      previous.unterminated = true
      continue
    }
    const sign = line[0]
    const parsed: EditLine =
      sign === ' ' || sign === '-' || sign === '+'
        ? { sign, text: line.slice(1) }
        : { sign: ' ', text: line, bare: true }
    if (!crlfReply && reply.hasCarriageReturn()) parsed.carriageReturn = true
    if (parsed.sign !== '+') remaining.old--
    if (parsed.sign !== '-') remaining.new--
    hunk.lines.push(parsed)
  }
  while (hunk.lines.at(-1)?.bare && hunk.lines.at(-1)!.text.trim() === '') hunk.lines.pop()
  hunk.atEnd = reply.peek()?.startsWith('*** End of File') || hunk.lines.some(line => line.unterminated)
  if (reply.peek() === undefined) hunk.lacking = remaining
  hunk.raw = reply.since(first)
  return hunk
}

/** With a space before it, the marker may be the context of a patch file, where more context follows. */
function isMarker(line: string, reply: ReplyLines): boolean {
  return line.startsWith('\\') || !(reply.peek(1) ?? '').startsWith(' ')
}

function readHunkHeader(line: string, hunk: EditHunk, remaining: Remaining): void {
  const range = /^@@+ ?-(\d+)(?:,(\d+))?(?: \+\d+(?:,(\d+))?)?/.exec(line)
  if (range) {
    remaining.old = Number(range[2] ?? 1)
    remaining.new = Number(range[3] ?? 1)
    hunk.insertsOnly = remaining.old === 0
    hunk.start = Math.max(0, Number(range[1]) - (hunk.insertsOnly ? 0 : 1))
  }
  const rest = line.replace(/^@+/, '')
  const closing = rest.indexOf('@@')
  const after = closing < 0 ? '' : rest.slice(closing + 2).trim()
  const between = (closing < 0 ? rest : rest.slice(0, closing)).trim()
  const heading = after || (/^[-+.]/.test(between) ? '' : between)
  if (heading) hunk.headings.push(heading)
}

function endsHunk(reply: ReplyLines, line: string, remaining: Remaining): boolean {
  if (line.startsWith(' ')) return false
  if (startsSection(line)) return true
  if (FENCE.test(line) || WRAPPER_TAG.test(line)) return !changesFollow(reply)
  // The signature of a mailed patch.
  if (line === '-- ' && /^\d+\.\d+/.test(reply.peek(1) ?? '')) return true
  const pair = namePairAt(reply)
  if (!pair) return false
  const hunkFollows = HUNK_HEADER.test(reply.peek(pair.length) ?? '')
  if (hunkFollows) return isConventional(pair) || (pair.length === 2 && !(remaining.old === 1 && remaining.new === 1))
  return isConventional(pair) && line.startsWith('--- ') && (remaining.old <= 0 || remaining.new <= 0)
}

function startsSection(line: string): boolean {
  return HUNK_HEADER.test(line) || line.startsWith('diff --git ') || ENVELOPE.test(line) || SEARCH.test(line)
}

/** A fence or a tag with changed lines right after it is context that lost its space. Ending there would drop them. */
function changesFollow(reply: ReplyLines): boolean {
  for (let offset = 1; offset <= LOOKAHEAD; offset++) {
    const line = reply.peek(offset)
    if (line === undefined || startsSection(line) || namePairAt(reply, offset)) return false
    if (FENCE.test(line) || WRAPPER_TAG.test(line) || /^<(summary|why)>/.test(line)) return false
    if (/^[-+](?! \S|-+$|->|$)/.test(line)) return true
  }
  return false
}
