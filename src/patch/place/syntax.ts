// What the look of a line says about it, in the languages where it commonly means that. No language is parsed.

const TRIPLE_QUOTE = /"""|'''/g
const STRING_OR_COMMENT = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(?:#|\/\/) .*/g

export const isComment = (text: string): boolean => /^\s*(#(?![[!a-z])|\/\/)/.test(text)
export const isDecorator = (text: string): boolean => /^\s*(@\w|#\[)/.test(text)
export const isCloser = (text: string): boolean => /^\s*([)\]}]|end\b)/.test(text)
export const isBranch = (text: string): boolean => /^\s*(else|elif|except|finally|case|default)\b(?!\s*=)/.test(text)
export const isImport = (text: string): boolean => /^\s*(import|from \S+ import) /.test(text)
export const startsDocstring = (text: string): boolean => /^\s*[ru]?("""|''')/i.test(text)

/** Whether a line starts or ends a string of several lines. */
export const togglesString = (text: string): boolean => (text.match(TRIPLE_QUOTE)?.length ?? 0) % 2 === 1

/** The name of the function or class that a line defines. */
export function definedName(text: string): string | undefined {
  return /^\s*(?:(?:export|async|pub) )*(?:def|class|function|fn|func) (\w+)/.exec(text)?.[1]
}

/** How many more brackets some lines open than they close. */
export function openBrackets(lines: readonly string[]): number {
  const code = lines.map(line => line.slice(0, 400).replace(STRING_OR_COMMENT, '')).join('')
  return code.replace(/[^([{]/g, '').length - code.replace(/[^)\]}]/g, '').length
}

/** Whether two lines open and close as much, so that what can follow the one can follow the other. */
export function leaveSameOpen(a: string, b: string): boolean {
  return togglesString(a) === togglesString(b) && openBrackets([a]) === openBrackets([b])
}

/** How many of the first lines are a docstring, if it closes among them. */
export function docstringLength(lines: readonly string[]): number {
  if (!startsDocstring(lines[0] ?? '')) return 0
  return togglesString(lines[0]!) ? lines.findIndex((line, at) => at > 0 && togglesString(line)) + 1 : 1
}

/** Whether lines hold no code: only a docstring, comments, or the one and then the others. */
export const areNotes = (lines: readonly string[]): boolean => lines.slice(docstringLength(lines)).every(isComment)
