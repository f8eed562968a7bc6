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
const ASSIGNMENT = new RegExp(
  `^\\s*(?:(?:public|private|protected|readonly|pub)\\s+)*(?:self\\.|this\\.|")?${NAME}"?\\??\\s*[:=](?![=:])`,
)
const IMPORT = /^\s*(?:import|from\s+\S+\s+import|(?:pub\s+)?use|using|#include)\b|\brequire\(|^\s*"[\w./-]+"\s*$/
const COMMENT = /^\s*(?:\/\/|\/\*|\*\s|\*$|#(?![a-z[!])|--\s|<!--)/
/** Documentation says "the class which" too. */
const SENTENCE = /^\s*(?:[A-Za-z]+,? ){5}/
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
  if (IMPORT.test(line)) {
    const names = line.match(/[A-Za-z_$][\w$]*/g) ?? []
    return names.filter(name => !KEYWORDS.has(name)).map(name => ({ name, local: true }))
  }
  const indented = /^\s/.test(line)
  const declared = DECLARATION.exec(line)?.[1]
  const variable = VARIABLE.exec(line)?.[1]
  const assigned = ASSIGNMENT.exec(line)?.[1]
  const name = declared ?? variable ?? functionIn(line) ?? assigned
  if (!name || KEYWORDS.has(name)) return []
  const local = !declared && indented && (name === variable || (name === assigned && !isCompound(name)))
  const callable = name !== assigned && (name !== variable || line.includes('=>'))
  return [{ name, local, parameters: callable ? parametersOf(line.slice(line.indexOf(name))) : undefined }]
}

/** The function, the type or the top-level variable that a line defines: what an outline of its file would list. */
export function declaredIn(line: string): string | undefined {
  if (line.length > LONGEST_LINE) return undefined
  const topLevel = /^\s/.test(line) ? undefined : (VARIABLE.exec(line) ?? ASSIGNMENT.exec(line))?.[1]
  const name = DECLARATION.exec(line)?.[1] ?? functionIn(line) ?? topLevel
  return name && !KEYWORDS.has(name) && isCode(line) && !IMPORT.test(line) && !SENTENCE.test(line) ? name : undefined
}

/** A function that no keyword announces, as in C, Java and the methods of JavaScript. */
function functionIn(line: string): string | undefined {
  return line.includes('(') ? (METHOD.exec(line) ?? UNBRACED.exec(line))?.[1] : undefined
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
