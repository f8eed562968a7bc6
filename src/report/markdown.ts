import { shorten } from '../core/text.js'
import { inline } from './escape.js'

/** Untrusted text as one safe line. It is cut before it is escaped, so no entity or tag is cut in two. */
export function brief(text: string, length: number): string {
  return inline(shorten(text.trim(), length))
}

export function bullets(lines: readonly string[], most: number): string {
  const rest = lines.length > most ? [`and ${lines.length - most} more`] : []
  return [...lines.slice(0, most), ...rest].map(line => `- ${line}`).join('\n')
}

/** A link to an address that the forge or the runner gave us. The label is already safe. */
export function link(label: string, url: string): string {
  if (!/^https?:\/\//.test(url)) return label
  return `[${label}](${url.replace(/[\s()<>]/g, character => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`)})`
}
