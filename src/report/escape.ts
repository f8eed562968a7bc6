import { stripVTControlCharacters } from 'node:util'
import { anyOf, oneLine } from '../core/text.js'

/** A zero-width space. GitHub finds mentions and references after decoding entities, so escaping cannot stop them. */
const BREAK = '\u200b'

/** Control characters, halves of a character, and marks that reorder the text around them. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\p{Cs}\p{Bidi_Control}\u2028\u2029]/gu

/** Each matches the start of something that GitHub acts on, up to the point where a break disarms it. */
const TRIGGERS = anyOf(
  /@(?=[a-z_-])|(?<![a-z\d])@(?=\d)/, // a mention or an email address, but not `react@18`
  /(?:[#!]|\bGH-|\/(?:issues|pulls?)\/)(?=\d)/, // a reference, which a keyword would close
  /:(?=\/\/)|www(?=\.)/, // an address
  /!(?=\[)|\](?=\()/, // an image or a link
)
const EVERY_TRIGGER = new RegExp(TRIGGERS, 'gi')
const COMMENT = /<(?=!--)/g
const LAYOUT_TAG = /<(?=!--|\/?(?:details|summary|img|script)\b)/gi
const CLOSING_KEYWORD = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)(?=:?\s+(?:[\w./-]{0,140}#\d|GH-\d|https?:))/gi
/** A squash merge turns a title and a description into a commit message, so no text may hold these. */
const SKIP_CI = /\[\s*((?:skip|no)[ _-]+(?:ci|actions)|(?:ci|actions)[ _-]+skip)\s*\]/gi
const TRAILER = /(?:\w-(?:by|checks|id|as|of)|\breflectdiff[\w-]{0,40}|\bBREAKING[ -]CHANGE)(?=\s?:)/gi

/** Characters are left alone where Markdown gives them no meaning, as in `snake_case` and `a * b`. */
const MARKUP = /[<>`|~]|&(?=[#\w])|\\(?![a-z\d ])|(?<! )\*|\*(?! )|(?<![a-z\d])_|_(?![a-z\d])/gi
const BLOCK_START = /^(?=[#+=:[-]|\d+[.)](?: |$))/

/** Entities, since a backslash escapes nothing inside `<summary>`. */
const ENTITIES: Record<string, string> = {
  '<': '&lt;',
  '>': '&gt;',
  '&': '&amp;',
  '`': '&grave;',
  '|': '&vert;',
  '~': '&#x7e;',
  '\\': '&bsol;',
  '*': '&ast;',
  _: '&lowbar;',
}

/** One line that is safe in Markdown, in a table cell and in `<summary>`. Only its code spans keep their meaning. */
export function inline(text: string): string {
  const escaped = disarm(text)
    .split(/(?<!`)`([^`]+)`(?!`)/)
    .map((part, index) => (index % 2 === 1 ? `<code>${escapeMarkup(part)}</code>` : escapeMarkup(part)))
    .join('')
    .replace(BLOCK_START, BREAK)
  // Two dollar signs would start a formula.
  return escaped.indexOf('$') === escaped.lastIndexOf('$') ? escaped : escaped.replaceAll('$', '<span>$</span>')
}

/** Like `inline`, but lines and paragraphs stay apart. */
export function paragraph(text: string): string {
  const lines = text.split(/\r\n?|\n/).map(inline)
  return lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim()
}

/** A path, a command or a name, as code on one line. */
export function code(text: string): string {
  const line = disarm(text)
  return /^[^`<|]+$/.test(line) ? `\`${line}\`` : `<code>${escapeMarkup(line)}</code>`
}

/**
 * A code block that its text cannot end. Comment openers, closing keywords and `[skip ci]` are broken even here, because
 * markers and squashed commit messages are read from the raw text. Where bytes matter, check that the result includes
 * the text.
 */
export function fenced(text: string, language = ''): string {
  const body = stripVTControlCharacters(text)
    .replace(/\r+\n?/g, '\n')
    .replace(UNPRINTABLE, '\ufffd')
    .replace(COMMENT, `$&${BREAK}`)
    .replace(CLOSING_KEYWORD, `$&${BREAK}`)
    .replace(SKIP_CI, `[${BREAK}$1]`)
    .replace(/\n$/, '')
  const longest = (body.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}${language.replace(/[^\w+-]/g, '')}\n${body}\n${fence}`
}

/** One line for a title, a status or a commit message, where Markdown means nothing but references and trailers do. */
export function plain(text: string): string {
  return disarm(text).replace(LAYOUT_TAG, `$&${BREAK}`)
}

/** A folded section. Both arguments are already safe. */
export function details(summary: string, body: string): string {
  return `<details>\n<summary>${summary}</summary>\n\n${body}\n\n</details>`
}

function disarm(text: string): string {
  const printable = stripVTControlCharacters(text).replace(/\s/g, ' ').replace(UNPRINTABLE, '')
  return oneLine(printable).replace(SKIP_CI, '($1)').replace(EVERY_TRIGGER, `$&${BREAK}`).replace(TRAILER, `$&${BREAK}`)
}

function escapeMarkup(text: string): string {
  return text.replace(MARKUP, character => ENTITIES[character] ?? character)
}
