import { stripVTControlCharacters } from 'node:util'

// eslint-disable-next-line no-control-regex
const RAW = /^[\x07\x08\x0e\x0f\x1b\x9b]/
/** Colour codes whose escape character was spelt out by a pager or a log, or lost. */
const SPELT = /^(?:(?:\^\[|ESC|␛|\\(?:e|033|x1[bB]|u001[bB]))?\[[\d;]*[mK])+/
const PART_OF_EDIT = /^([-+@]|diff --git |<{5}|\*\*\* )/

export const COLOURED =
  'has terminal codes at the start of its lines, which hide their signs. Copy it without colour, as "git diff --no-color" prints it'

/**
 * Whether a terminal's code stands before the sign of a line. Removing the codes would also remove any that the lines
 * really hold, so such a reply is refused. Outside a hunk, a coloured line may be no more than a quoted log.
 */
export function hidesSign(line: string, inHunk: boolean): boolean {
  if (RAW.test(line)) return inHunk || PART_OF_EDIT.test(stripVTControlCharacters(line.slice(0, 200)))
  const codes = SPELT.exec(line.slice(0, 200))?.[0]
  return codes !== undefined && PART_OF_EDIT.test(line.slice(codes.length))
}
