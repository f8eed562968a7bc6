// People quote the placeholder out of habit. `${files}` is the shell's own.
const FILES = /"\{files\}"|'\{files\}'|(?<!\$)\{files\}/g
const NEEDS_NO_QUOTES = /^[\w./@+-]+$/
const TOKEN = new RegExp(`${FILES.source}|\\$\\(|\\\\[^']|[^]`, 'g')

export function wantsFiles(command: string): boolean {
  return command.search(FILES) >= 0
}

/** The command with `{files}` filled in, to be run with `names` as its arguments, or why that cannot be done. */
export function fillFiles(command: string, names: readonly string[]): { script: string } | { refusal: string } {
  const odd = names.find(name => !NEEDS_NO_QUOTES.test(name))
  if (odd === undefined) return { script: command.replace(FILES, () => names.join(' ')) }
  // Any other name travels as an argument, so no shell reads it as code. A second shell would not get the arguments.
  if (!isReadTwice(command)) return { script: command.replace(FILES, () => '"$@"') }
  return {
    refusal: `Not run: ${JSON.stringify(odd)} cannot be passed where {files} is inside quoted text, a here-document or eval. Give {files} as a word of its own, as in: sh -c 'formatter "$@"' sh {files}`,
  }
}

/** Whether a placeholder is part of a longer text, which is most likely the script of another shell. */
function isReadTwice(command: string): boolean {
  if (/\beval\s[^;&|\n]*\{files\}|<<[^<][^]*\{files\}/.test(command)) return true
  const open: string[] = []
  for (const [token] of command.matchAll(TOKEN)) {
    const inner = open.at(-1)
    const quoted = inner === "'" || inner === '"'
    if (wantsFiles(token) && quoted) return true
    if (token === inner) open.pop()
    else if (token === '$(' && inner !== "'") open.push(')')
    else if (/^["']$/.test(token) && !quoted) open.push(token)
  }
  return false
}
