import { shorten } from '../core/text.js'
import { code, inline } from './escape.js'

/** Untrusted text as one safe line. It is cut before it is escaped, so no entity or tag is cut in two. */
export function brief(text: string, length: number): string {
  return inline(shorten(text.trim(), length))
}

export function bullets(lines: readonly string[], most: number): string {
  const rest = lines.length > most ? [`and ${lines.length - most} more`] : []
  return [...lines.slice(0, most), ...rest].map(line => `- ${line}`).join('\n')
}

/** A link to an address that GitHub or the runner gave us. The label is already safe. */
export function link(label: string, url: string): string {
  if (!/^https?:\/\//.test(url)) return label
  return `[${label}](${url.replace(/[\s()<>]/g, character => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`)})`
}

/** A whole piece of Markdown, or its forms from the fullest to the shortest. An empty form leaves it out. */
export type Block = string | readonly string[]

const SEPARATOR = '\n\n'
const NOTICE = '_Shortened to fit. The JSON report has everything._'

/**
 * Joins blocks into at most `limit` bytes. Later blocks give way first: each takes a shorter form, and then they are
 * left out. No block is ever cut, so a fence or a `<details>` always closes. The first block always stays.
 */
export function fit(blocks: readonly Block[], limit: number): string {
  const forms = blocks.map(block => (typeof block === 'string' ? [block] : block))
  const chosen = forms.map(([fullest = '']) => fullest)
  let size = chosen.reduce((sum, text) => sum + sizeOf(text), -SEPARATOR.length)
  if (size <= limit) return join(chosen)

  size += sizeOf(NOTICE)
  const choose = (index: number, text: string | undefined): void => {
    if (text === undefined || size <= limit) return
    size += sizeOf(text) - sizeOf(chosen[index] ?? '')
    chosen[index] = text
  }
  const levels = forms.reduce((most, { length }) => Math.max(most, length), 0)
  for (let level = 1; level < levels; level++) {
    for (let index = forms.length - 1; index >= 0; index--) choose(index, forms[index]?.[level])
  }
  for (let index = forms.length - 1; index > 0; index--) choose(index, '')
  return join(size <= limit ? [...chosen, NOTICE] : chosen)
}

function sizeOf(text: string): number {
  return text === '' ? 0 : Buffer.byteLength(text) + SEPARATOR.length
}

function join(texts: string[]): string {
  return texts.filter(text => text !== '').join(SEPARATOR)
}

export function location(path: string): string {
  return code(shorten(path, 200))
}
