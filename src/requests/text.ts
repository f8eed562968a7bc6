import type { Post } from '../core/requests.js'

/** One that is never closed hides the rest of the text, if it starts its line. */
const HTML_COMMENT = /<!--(?:-?>|[^]*?-->)|^[ \t>*+-]{0,20}<!--[^]*/gm
const CODE_OR_COMMENT = new RegExp(`(^(\`{3,}|~{3,})[^]*?^\\2|\`[^\`\\n]+\`)|${HTML_COMMENT.source}`, 'gm')
/** Characters that render as nothing, and can spell out a whole text. */
const INVISIBLE = /[\u{e0000}-\u{e01ef}\u200b\u2060-\u2064\ufeff]/gu

/** A maintainer's text without its HTML comments. One that is written as code is shown on the page, and stays. */
export function visible(text: string): string {
  return normalized(text).replace(CODE_OR_COMMENT, '$1').trim()
}

/**
 * Text by someone without write access, as a quotation, which permits nothing. What looks like code may not be rendered
 * as such, so every HTML comment goes.
 */
export function quoted(text: string): string {
  const shown = normalized(text).replace(HTML_COMMENT, '').trim()
  return shown && `> ${shown.replaceAll('\n', '\n> ')}`
}

/** Ours have a marker, whichever account's token posted them. One that a person quoted does not start its line. */
export function isOurs({ body }: Post): boolean {
  return /^<!-- reflectdiff/m.test(body)
}

/** What follows the trigger, if the text starts with it. */
export function afterWord(word: string, text: string): string | undefined {
  const rest = text.slice(word.length)
  const starts = text.slice(0, word.length).toLowerCase() === word.toLowerCase() && /^[:,]?(?:\s|$)/.test(rest)
  return starts ? rest.replace(/^[:,]/, '').trim() : undefined
}

function normalized(text: string): string {
  return text.replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n').replace(INVISIBLE, '')
}
