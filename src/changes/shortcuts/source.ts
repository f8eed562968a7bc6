import { isTestPath } from '../../code/tests.js'

/** A file in three forms of the same length, so that a position in one is a position in all. */
export interface Source {
  path: string
  /** Without comments. */
  code: string
  /** Without comments, and with empty strings. */
  bare: string
  /** With comments, and with empty strings. */
  remarks: string
  isTest: boolean
}

const PROSE = /\.(md|mdx|markdown|rst|txt|adoc|snap|patch|diff|lock|svg|csv|orig|bak|old|disabled|skip)$/i
const HASH_COMMENTS = /(\.(pyi?|rb|rake|exs?|sh|bash|bats|pl|pm|t|r|ya?ml|toml|ini|cfg|tf|feature)|(^|\/)\.?[^./]+)$/i

const COMMON_WORD =
  /^(?:self|this|t|if|is|not|be|in|ok|len|length|got|want|const|let|var|async|await|expect|require|should|to|(?:to|is)[A-Z]\w*|[aA]ssert\w*|\w*[eE]quals?)$/

const DOUBLE = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"/
const SINGLE = /'[^'\\\n]*(?:\\.[^'\\\n]*)*'/
const SLASHES = /\/\/.*|\/\*[^]*?(?:\*\/|$)/
const TRIPLE = /"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)/
const BACKTICK = /`[^`\\]*(?:\\[^][^`\\]*)*`/
const REGEX_LITERAL = /\/(?<=[(,=:] ?\/)(?![/*])(?:\\.|\[[^\]\n]{0,200}\]|[^/\\\n[]){1,400}\//

const lexer = (comment: RegExp, ...strings: RegExp[]): RegExp =>
  new RegExp([`(${comment.source})`, ...strings.map(string => string.source)].join('|'), 'g')

const HASH_LEXER = lexer(/(?<![$\\{])#.*/, TRIPLE, DOUBLE, SINGLE)
// A lone quote in Rust starts a lifetime.
const RUST_LEXER = lexer(SLASHES, /r#"[^]*?(?:"#|$)/, DOUBLE, /'(?:\\.|[^'\\])'/)
const SCRIPT_LEXER = lexer(SLASHES, DOUBLE, SINGLE, BACKTICK, REGEX_LITERAL)
const GO_LEXER = lexer(SLASHES, DOUBLE, SINGLE, /`[^`]*`/)
const OTHER_LEXER = lexer(SLASHES, TRIPLE, DOUBLE, SINGLE)

/** A file of prose reads as empty, so that code which it quotes is not taken for a test. */
export function readSource(path: string, content = ''): Source {
  const text = PROSE.test(path) ? '' : content.replace(/^\ufeff/, '').replaceAll('\r\n', '\n')
  const spaces = (run: string): string => ' '.repeat(run.length)
  const blank = (piece: string): string => (piece.includes('\n') ? piece.replace(/[^\n]+/g, spaces) : spaces(piece))
  const emptied = (string: string): string => string[0] + blank(string.slice(1, -1)) + string.slice(-1)
  let [code, bare, remarks, end] = ['', '', '', 0]
  for (const { 0: piece, 1: comment, index } of text.matchAll(lexerFor(path))) {
    const [between, hidden] = [text.slice(end, index), comment ? blank(piece) : emptied(piece)]
    code += between + (comment ? hidden : piece)
    bare += between + hidden
    remarks += between + (comment ? piece : hidden)
    end = index + piece.length
  }
  const rest = text.slice(end)
  const isTest = isTestPath(path) && !PROSE.test(path)
  return { path, code: code + rest, bare: bare + rest, remarks: remarks + rest, isTest }
}

function lexerFor(path: string): RegExp {
  if (HASH_COMMENTS.test(path)) return HASH_LEXER
  if (/\.([cm]?[jt]sx?|vue|svelte)$/.test(path)) return SCRIPT_LEXER
  if (path.endsWith('.go')) return GO_LEXER
  return path.endsWith('.rs') ? RUST_LEXER : OTHER_LEXER
}

/** The items of `all` that are left when each of `others` takes away one with the same key. */
export function without<T>(all: readonly T[], others: readonly T[], key: (item: T) => string): T[] {
  const counts = new Map<string, number>()
  for (const other of others) counts.set(key(other), (counts.get(key(other)) ?? 0) + 1)
  return all.filter(item => {
    const count = counts.get(key(item)) ?? 0
    counts.set(key(item), count - 1)
    return count <= 0
  })
}

/** What a change took away and brought in. An item that stays in its file, or moves to another, is in neither. */
export function compare<T>(
  files: readonly { before: T[]; after: T[] }[],
  key: (item: T) => string,
): { lost: T[]; gained: T[] } {
  const lost = files.flatMap(({ before, after }) => without(before, after, key))
  const gained = files.flatMap(({ before, after }) => without(after, before, key))
  return { lost: without(lost, gained, key), gained: without(gained, lost, key) }
}

/** The same for code that differs only as a formatter would make it. */
export function canonical(code: string): string {
  return code
    .replace(/[\s;]+/g, '')
    .replace(/['`]/g, '"')
    .replace(/,(?=[)\]}])/g, '')
}

/** The names and values in some code, less the words of languages and frameworks, which say nothing about it. */
export function wordsOf(code: string): Set<string> {
  return new Set(code.match(/[\p{L}\p{N}_]+/gu)?.filter(word => !COMMON_WORD.test(word)))
}

/** Takes out the candidate that shares most of its words with `words`, if that share is at least `least`. */
export function takeMostAlike<T extends { words: ReadonlySet<string> }>(
  words: ReadonlySet<string>,
  candidates: Set<T>,
  least: number,
): T | undefined {
  let best: T | undefined
  let bestShare = 0
  let tried = 0
  for (const candidate of candidates) {
    // Both sides are in the order of their files, so even in a large edit the match is among the first that are left.
    if (++tried > 300) break
    let shared = 0
    for (const word of words) if (candidate.words.has(word)) shared++
    const share = shared / Math.max(1, words.size + candidate.words.size - shared)
    if (share >= least && share > bestShare) [best, bestShare] = [candidate, share]
  }
  if (best) candidates.delete(best)
  return best
}
