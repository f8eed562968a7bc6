import ignore, { type Ignore } from 'ignore'
import type { PathTest } from './globs.js'

export const IGNORE_FILE_NAMES = ['.gitignore', '.gptignore'] as const

export interface IgnoreFile {
  /** From the repository's root. Empty for the root itself. */
  folder: string
  text: string
  /** `.gitignore` unless given. A `!` rule of one kind does not undo a rule of the other. */
  name?: (typeof IGNORE_FILE_NAMES)[number]
}

/** Reads ignore files of one kind as git does: the deeper file wins, and nothing in an ignored folder comes back. */
export function matchIgnoreFiles(files: readonly IgnoreFile[]): PathTest {
  if (files.length === 0) return () => false
  const own = new Map<string, string[]>()
  for (const file of files) {
    const folder = file.folder.replace(/^\.?\/*$|\/+$/, '')
    own.set(folder, [...(own.get(folder) ?? []), ...rulesFromRoot(folder, file.text)])
  }
  const inForce = new Map<string, Ignore>()
  const rulesIn = (folder: string): Ignore => {
    let rules = inForce.get(folder)
    if (rules) return rules
    const inherited = folder === '' ? noRules() : rulesIn(folderOf(folder))
    const added = own.get(folder)
    rules = added ? noRules().add(inherited).add(added) : inherited
    inForce.set(folder, rules)
    return rules
  }
  return path => rulesIn(folderOf(path)).ignores(path)
}

function noRules(): Ignore {
  // Case counts: C projects ignore `*.s` and keep `*.S`.
  return ignore({ ignorecase: false, allowRelativePaths: true })
}

function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')))
}

function rulesFromRoot(folder: string, text: string): string[] {
  const lines = text
    .replace(/^\ufeff/, '')
    .split(/\r\n?|\n/)
    .filter(line => line.trim() !== '' && !line.startsWith('#'))
  if (folder === '') return lines
  const base = folder.replace(/[\\*[]/g, '\\$&')
  return lines.map(line => {
    const sign = line.startsWith('!') ? '!' : ''
    const pattern = line.slice(sign.length)
    const anchored = pattern.trimEnd().slice(0, -1).includes('/')
    return `${sign}/${base}/${anchored ? pattern.replace(/^\//, '') : `**/${pattern}`}`
  })
}
