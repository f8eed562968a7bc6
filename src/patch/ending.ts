import { isChange, type FileEdit } from './read/edits.js'
import { doubtfulToken } from './turn-tokens.js'

/**
 * What is wrong with the end of a diff that no fence or tag closes. There are three signs that it was cut off: its
 * last hunk is short of its count, its last line has no line feed, and git, which does neither, seems to have written
 * it. A model's diff may show any of them and be whole, so two are only worth a warning.
 */
export function checkEnding(reply: string, edits: readonly FileEdit[]): { problem?: string; warning?: string } {
  const hunk = edits.at(-1)?.hunks.at(-1)
  if (!hunk?.lacking) return {}
  const token = doubtfulToken(reply)
  if (token !== undefined) {
    return {
      problem: `The diff ends in ${token}, which may be a model's end-of-turn token. Remove it, or if the file should hold it, put the diff in a code fence`,
    }
  }
  const { lacking, lines } = hunk
  const signs = [lacking.old > 0 || lacking.new > 0, !reply.endsWith('\n'), /^diff --git /m.test(reply)]
  const [short] = signs
  const count = signs.filter(Boolean).length
  if (count < 2) return {}
  // Blank context at the very end is often trimmed away, and nothing is lost with it.
  const mayBeTrimmed = lacking.old === lacking.new && lines.some(isChange) && !isChange(lines.at(-1)!)
  const sign = short ? 'its last hunk has fewer lines than its "@@" line says' : 'its last line has no line feed'
  if (count === 3 && !mayBeTrimmed)
    return { problem: `The patch is cut off: ${sign}. Copy or download all of it again` }
  return { warning: `The patch may be cut off: ${sign}. Check that the result is complete.` }
}
