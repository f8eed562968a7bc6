// A command's output, once it has been split into findings and other text.
import type { LineRange } from './regions.js'

/** Lines of output that belong together. One with a path is a finding. */
export interface Passage {
  text: string
  path?: string
  ranges: LineRange[]
  /** For a finding: the rule that it names, or else its message without the names and numbers in it. */
  rule?: string
  /** The line above that names the file, where the tool names it once for all its findings. */
  heading?: string
}

const MANY_FINDINGS = 20

export function findingsIn(passages: readonly Passage[]): Passage[] {
  return passages.filter(({ path }) => path)
}

/** That makes the work a sweep, in which each finding is shown more briefly. */
export function hasManyFindings(passages: readonly Passage[]): boolean {
  return findingsIn(passages).length > MANY_FINDINGS
}

export function printPassages(passages: readonly Passage[]): string {
  const lines = passages.map(({ text, heading }, at) =>
    heading && heading !== passages[at - 1]?.heading ? `${heading}\n${text}` : text,
  )
  return lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim()
}
