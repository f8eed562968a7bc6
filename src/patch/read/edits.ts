/** One line of a hunk, without its sign and its line ending. */
export interface EditLine {
  sign: ' ' | '-' | '+'
  text: string
  /** The reply gave it no sign: it is context that lost its space, or prose after the hunk. */
  bare?: boolean
  carriageReturn?: boolean
  /** A "No newline at end of file" marker follows it. */
  unterminated?: boolean
}

/** A hunk in any format, as the reply had it. */
export interface EditHunk {
  raw: string
  lines: EditLine[]
  /** The body of a SEARCH/REPLACE block. It has no `lines` until the file shows which line is the divider. */
  block?: string[]
  /** Where the header says that the old side starts, from 0. */
  start?: number
  /** The header says that the old side is empty. */
  insertsOnly?: boolean
  headings: string[]
  atEnd?: boolean
  /** For a hunk that runs to the end of the reply: how many lines each side is short of the header's counts. */
  lacking?: { old: number; new: number }
  /** Hunks of one diff share this number. A later diff may revise an earlier one. */
  diff: number
}

/** What a reply asks for one file. */
export interface FileEdit {
  action: 'edit' | 'create' | 'delete' | 'rename' | 'copy'
  /** The readings of the file's name, best first. */
  names: string[]
  /** The reply did not name the file, and `names` are only the paths that it mentions nearby. */
  guessed?: boolean
  /** Where a rename or a copy goes. */
  target?: string
  executable?: boolean
  hunks: EditHunk[]
  /** Why the edit cannot be used, whatever the files hold. */
  problem?: string
}

export const DIVIDER = /^={7}\s*$/

/** The lines of a SEARCH/REPLACE body that may be its divider. */
export function dividers(block: readonly string[]): number[] {
  const matching = (pattern: RegExp): number[] => block.flatMap((line, index) => (pattern.test(line) ? [index] : []))
  const usual = matching(DIVIDER)
  return usual.length > 0 ? usual : matching(/^\s*={5,9}\s*$/)
}

export const isChange = (line: EditLine): boolean => line.sign !== ' '
export const isBlank = (line: EditLine): boolean => line.text.trim() === ''
export const oldSide = <T extends EditLine>(lines: readonly T[]): T[] => lines.filter(line => line.sign !== '+')
export const newSide = <T extends EditLine>(lines: readonly T[]): T[] => lines.filter(line => line.sign !== '-')
export const signed = <T extends EditLine>(lines: readonly T[], sign: EditLine['sign']): T[] =>
  lines.filter(line => line.sign === sign)

export function changesNothing(lines: readonly EditLine[]): boolean {
  const before = oldSide(lines)
  const after = newSide(lines)
  const same = (a: EditLine, b: EditLine): boolean =>
    a.text === b.text && !a.carriageReturn === !b.carriageReturn && !a.unterminated === !b.unterminated
  return before.length === after.length && before.every((line, index) => same(line, after[index]!))
}
