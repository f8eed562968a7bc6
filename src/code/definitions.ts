/** A name that a line brings into being. Found by patterns that hold across languages, not by parsing. */
export interface Definition {
  name: string
  /** Seen only within its own file. */
  local: boolean
  parameters?: { required: number; all: number }
}

const NAME = '([A-Za-z_$][\\w$]*)'
const DECLARATION = new RegExp(
  `(?:^|\\s)(?:function\\*?|def|cdef|class|interface|enum|struct|trait|type|fn|fun|mod|module|record|namespace|macro_rules!|#define|func(?:\\s*\\([^)]*\\))?)\\s+${NAME}`,
)
const VARIABLE = new RegExp(`(?:^|\\s)(?:const|let|var|val|static)\\s+(?:mut\\s+)?${NAME}\\s*(?:[:=;]|\\w+\\s*(?:=|$))`)
const METHOD = new RegExp(`^\\s*(?:[\\w<>[\\],*&:?]+\\s+)*\\*?${NAME}\\s*\\([^;()]*\\)[^;=()]*\\{\\s*$`)
/** A function of C or C++ whose brace is on a later line. Without indentation, it cannot be a call. */
const UNBRACED = new RegExp(`^(?:[\\w<>[\\],*&:]+\\s+)+\\**${NAME}\\([^;]*$`)
/** The same, below a line with its return type. The type of its first parameter tells it from a call. */
const UNTYPED = new RegExp(`^${NAME} ?\\((?:void\\)|(?!(?:new|await|not)\\b)(?:\\w+ +\\**)+\\w+[,)[])[^;]*$`)
const ASSIGNMENT = new RegExp(
  `^\\s*(?:(?:public|private|protected|readonly|pub)\\s+)*(?:self\\.|this\\.|")?${NAME}"?\\??\\s*[:=](?![=:])`,
)
const IMPORT = /^\s*(?:import|from\s+\S+\s+import|(?:pub\s+)?use|using|#include)\b|\brequire\(|^\s*"[\w./-]+"\s*$/
const COMMENT = /^\s*(?:\/\/|\/\*|\*\s|\*$|#(?![a-z[!])|--\s|<!--)/
/** Documentation says "the class which" too. */
const SENTENCE = /^\s*(?:[A-Za-z]+,? ){5}/
/** A string, which may go on in the next line, or a comment after code. A lone apostrophe may be a lifetime of Rust. */
const STRING_OR_COMMENT =
  /""".*?(?:"""|$)|'''.*?(?:'''|$)|(["`])(?:\\.|(?!\1)[^\\])*(?:\1|\\?$)|'(?:\\.|[^'\\])*'|\s(?:\/\/|# ).*|\/\*.*?(?:\*\/|$)/g
/** The plain words that may stand before a declaration. After any other, the line is a sentence in a long string. */
const MODIFIERS = new Set(
  `export default declare async pub public private protected internal fileprivate static abstract final sealed open data
   typedef const unsafe extern inline override suspend partial readonly local case enum annotation inner value operator
   infix implicit mutating virtual friend return new`.split(/\s+/),
)
const KEYWORDS = new Set(
  'if else for while switch match catch try with return function func import from as use using include require const let var type pub self this default'.split(
    ' ',
  ),
)
/** Longer lines are data or minified code. */
const LONGEST_LINE = 400

export function isProse(path: string): boolean {
  return /\.(md|mdx|rst|txt|adoc)$/i.test(path)
}

export function isCode(line: string): boolean {
  return !COMMENT.test(line)
}

/** A name with an inner capital or an underscore is not an everyday word. */
export function isCompound(name: string): boolean {
  return /[a-z][A-Z]|\w_\w/.test(name)
}

export function mentions(text: string, name: string): boolean {
  if (!text.includes(name)) return false
  return new RegExp(`(?<![\\w$])${name.replace(/[^\w]/g, '\\$&')}(?![\\w$])`).test(text)
}

export function definitionsIn(line: string): Definition[] {
  if (line.length > LONGEST_LINE || !isCode(line)) return []
  const code = withoutText(line)
  if (IMPORT.test(line) && (IMPORT.test(code) || code.trim() === '""')) {
    const names = line.match(/[A-Za-z_$][\w$]*/g) ?? []
    return names.filter(name => !KEYWORDS.has(name)).map(name => ({ name, local: true }))
  }
  const indented = /^\s/.test(line)
  const declared = declarationIn(code)
  const variable = VARIABLE.exec(code)?.[1]
  const assigned = ASSIGNMENT.exec(line)?.[1]
  const name = declared ?? variable ?? functionIn(code) ?? assigned
  if (!name || KEYWORDS.has(name)) return []
  const local = !declared && indented && (name === variable || (name === assigned && !isCompound(name)))
  const callable = name !== assigned && (name !== variable || line.includes('=>'))
  return [{ name, local, parameters: callable ? parametersOf(line.slice(line.indexOf(name))) : undefined }]
}

/** The function, the type or the top-level variable that a line defines: what an outline of its file would list. */
export function declaredIn(line: string): string | undefined {
  if (line.length > LONGEST_LINE) return undefined
  const code = withoutText(line)
  const topLevel = /^\s/.test(line) ? undefined : (VARIABLE.exec(code) ?? ASSIGNMENT.exec(line))?.[1]
  const name = declarationIn(code) ?? functionIn(code) ?? topLevel
  return name && !KEYWORDS.has(name) && isCode(line) && !IMPORT.test(line) && !SENTENCE.test(line) ? name : undefined
}

/** Strings and comments declare nothing, whatever words they hold. */
function withoutText(line: string): string {
  return line.replace(STRING_OR_COMMENT, text => (/^["'`]/.test(text) ? '""' : ' '))
}

function declarationIn(code: string): string | undefined {
  const match = DECLARATION.exec(code)
  if (!match) return undefined
  const wordBefore = /(?:^|\s)([A-Z]?[a-z]+),?$/.exec(code.slice(0, match.index))?.[1]
  const wordsFollow = /^(?:,? [a-z]+){3}|^\.$/.test(code.slice(match.index + match[0].length))
  return wordsFollow || (wordBefore && !MODIFIERS.has(wordBefore)) ? undefined : match[1]
}

/** A function that no keyword announces, as in C, Java and the methods of JavaScript. */
function functionIn(line: string): string | undefined {
  return line.includes('(') ? (METHOD.exec(line) ?? UNBRACED.exec(line) ?? UNTYPED.exec(line))?.[1] : undefined
}

function parametersOf(signature: string): Definition['parameters'] {
  const list = /\(([^()]*)\)/.exec(signature)?.[1]
  if (list === undefined) return undefined
  const parameters = list
    .replace(/<[^<>]*>|\[[^[\]]*\]|\{[^{}]*\}/g, '_')
    .split(',')
    .filter(text => text.trim())
  return { required: parameters.filter(text => !/[=?]|^\s*\*|\.\.\./.test(text)).length, all: parameters.length }
}
