// HFS+ ignores these when it compares names.
const IGNORED_BY_HFS = /[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]/g
// NTFS drops trailing dots and spaces, reads a colon as the start of a stream name, and knows the short name git~1.
const GIT_FOLDER = /^(\.git|git~1)[. ]*(:.*)?$/i

/** Why a path may never be written, as words that follow the path. */
export function unsafePath(path: string): string | undefined {
  if (path === '') return 'is empty'
  if (/\p{Cc}/u.test(path)) return 'holds a control character'
  if (/^([/\\]|[a-z]:)/i.test(path)) return 'is an absolute path'
  const parts = path.split(/[/\\]/)
  if (parts.some(part => /^\.\.[. ]*$/.test(part))) return 'leaves the project through ".."'
  if (parts.some(part => GIT_FOLDER.test(part.replace(IGNORED_BY_HFS, '')))) return 'is inside ".git"'
  return undefined
}

/** Drops `./` and doubled slashes from a relative path, and reads a backslash as a slash. */
export function normalizePath(path: string): string {
  return path
    .split(/[/\\]/)
    .filter(part => part !== '' && part !== '.')
    .join('/')
}

/** Outermost first: `a/b/c` gives `a` and `a/b`. */
export function foldersAbove(path: string): string[] {
  return [...path.matchAll(/\//g)].map(slash => path.slice(0, slash.index))
}

const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', t: '\t', n: '\n', v: '\v', f: '\f', r: '\r' }

/** Writes a path as git does in a diff header. */
export function quotePath(path: string): string {
  if (!/[^ -~]|["\\]/.test(path)) return path
  const escaped = Buffer.from(path)
    .toString('latin1')
    .replace(/["\\]/g, '\\$&')
    .replace(/[^ -~]/g, byte => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`)
  return `"${escaped}"`
}

export function unquotePath(text: string): string {
  if (!/^".*"$/.test(text)) return text
  const bytes = Buffer.from(text.slice(1, -1))
    .toString('latin1')
    .replace(/\\([0-3][0-7]{2}|.)/g, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(parseInt(code, 8)) : (ESCAPES[code] ?? code),
    )
  return Buffer.from(bytes, 'latin1').toString()
}
