import { tag, verbatim } from '../core/tags.js'
import { estimateTokens } from '../core/tokens.js'
import { quotePath } from '../patch/paths.js'

export interface Label {
  path: string
  readOnly?: boolean
}

/** A file's text as a model should see it. Edits keep the real line endings and byte-order mark all the same. */
export function tidy(text: string): string {
  return text.replace(/^\ufeff/, '').replaceAll('\r\n', '\n')
}

export function renderFile({ path, readOnly }: Label, text: string, lines?: string): string {
  return verbatim('file', { path, lines, access: readOnly ? 'read-only' : undefined }, text)
}

/** What a block adds to the context, with the line break that follows it. */
export function costOf(block: string): number {
  return estimateTokens(`${block}\n`)
}

/** A path on a line of its own, where it can neither break the line nor open a tag. */
export function listed(path: string): string {
  return (/\p{Cc}/u.test(path) ? quotePath(path) : path).replaceAll('<', '&lt;')
}

/** As many of the paths as fit, taken from the front and listed in order, and a count of the rest. */
export function renderOtherPaths(paths: readonly string[], budget: number): string | undefined {
  const wrap = (lines: string[]): string => tag('files-not-shown', {}, lines.join('\n'))
  let room = budget - costOf(wrap([`(and ${paths.length} more)`]))
  if (paths.length === 0 || room < 0) return undefined
  const lines: string[] = []
  for (const path of paths) {
    room -= costOf(listed(path))
    if (room < 0) break
    lines.push(listed(path))
  }
  const more = paths.length - lines.length
  return wrap([...lines.sort(), ...(more > 0 ? [`(and ${more} more)`] : [])])
}
