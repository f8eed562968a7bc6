import { canWrite } from '../github/access.js'
import type { Api } from '../github/client.js'
import type { Post } from '../github/posts.js'

/** One that is never closed hides the rest of the text, if it starts its line. */
const HTML_COMMENT = /<!--(?:-?>|[^]*?-->)|^[ \t>*+-]{0,20}<!--[^]*/gm
const CODE_OR_COMMENT = new RegExp(`(^(\`{3,}|~{3,})[^]*?^\\2|\`[^\`\\n]+\`)|${HTML_COMMENT.source}`, 'gm')
/** Characters that render as nothing, and can spell out a whole text. */
const INVISIBLE = /[\u{e0000}-\u{e01ef}\u200b\u2060-\u2064\ufeff]/gu
/** Punctuation ends a word, unless it joins it to more of a name, as in `appeal.ts` or `appeal-form`. */
const WORD_END = /^[*_`"”]*(?:[.?!…]*[:,;!—–。，：]+[*_]*|[.?…]+(?=\p{Lu})|[.?…-]*[*_]*(?: +[:—–-]+(?= ))?(?=\s|$))/u

/** A maintainer's text without its HTML comments. One that is written as code is shown on the page, and stays. */
export function visible(text: string): string {
  return normalized(text).replace(CODE_OR_COMMENT, '$1').trim()
}

/**
 * Quotes text by someone without write access. A quotation in a goal cannot permit a shortcut. Every HTML comment is
 * removed, even inside what looks like code, since GitHub may not render that as code.
 */
export function quoted(text: string): string {
  return blockQuote(normalized(text).replace(HTML_COMMENT, '').trim())
}

/** Code or a program's output, whole, as a quotation. */
export function blockQuote(text: string): string {
  return text && `> ${normalized(text).replaceAll('\n', '\n> ')}`
}

/** Anyone can write our markers, so they count only from a bot or from someone with write access. */
export async function isTrusted(api: Api, { author }: Post): Promise<boolean> {
  return author.bot || (author.login !== '' && (await canWrite(api, author.login)))
}

/**
 * Whether we wrote the post. Ours have a marker at the start of a line, whichever account posted them. A marker that a
 * person quoted does not start its line.
 */
export function isOurs({ body }: Post): boolean {
  return /^<!-- reflectdiff/m.test(body)
}

/** What follows a word and its punctuation, if the text starts with it. */
export function afterWord(word: string, text: string): string | undefined {
  const rest = text.slice(word.length)
  const end = text.slice(0, word.length).toLowerCase() === word.toLowerCase() && WORD_END.exec(rest)
  return end ? rest.slice(end[0].length).trim() : undefined
}

function normalized(text: string): string {
  return text.replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n').replace(INVISIBLE, '')
}
