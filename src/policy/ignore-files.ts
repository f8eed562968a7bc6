import ignore, { type Ignore } from 'ignore'
import { foldersAbove } from '../patch/index.js'
import type { PathTest } from './globs.js'

export const IGNORE_FILE_NAMES = ['.gitignore', '.gptignore'] as const

export interface IgnoreFile {
  /** From the repository's root. Empty for the root itself. */
  folder: string
  text: string
  /** `.gitignore` unless given. A `!` rule of one kind does not undo a rule of the other. */
  name?: (typeof IGNORE_FILE_NAMES)[number]
}

/** The rules in a file, if its name is that of an ignore file. */
export function ignoreFileAt(path: string, text: string): IgnoreFile[] {
  const name = ignoreNameOf(path)
  return name ? [{ folder: folderOf(path), name, text }] : []
}

export function ignoreNameOf(path: string): IgnoreFile['name'] {
  return path.endsWith('ignore') ? IGNORE_FILE_NAMES.find(name => `/${path}`.endsWith(`/${name}`)) : undefined
}

/** Where the rules for a path may be. */
export function ignorePathsAbove(path: string): string[] {
  const folders = ['', ...foldersAbove(path).map(folder => `${folder}/`)]
  return folders.flatMap(folder => IGNORE_FILE_NAMES.map(name => folder + name))
}

/** The rules in force in a folder. */
interface Rules {
  /** A name that none of these match is not ignored. That spares nearly every file the slow test, rule by rule. */
  suspects: RegExp[]
  exact(): Ignore
}

/** Reads ignore files of one kind as git does: the deeper file wins, and nothing in an ignored folder comes back. */
export function matchIgnoreFiles(files: readonly IgnoreFile[]): PathTest {
  if (files.length === 0) return () => false
  const linesIn = new Map<string, string[]>()
  for (const file of files) {
    const folder = file.folder.replace(/^\.?\/*$|\/+$/, '')
    const lines = file.text.replace(/^\ufeff/, '').split(/\r\n?|\n/)
    linesIn.set(folder, [...(linesIn.get(folder) ?? []), ...lines.filter(line => !/^(?:#|\s*$)/.test(line))])
  }

  const folders = new Map<string, Rules | 'ignored'>()
  const rulesIn = (folder: string): Rules | 'ignored' => {
    let rules = folders.get(folder)
    if (rules) return rules
    const above = folder === '' ? { suspects: [], exact: noRules } : rulesIn(folderOf(folder))
    const lines = linesIn.get(folder)
    if (above === 'ignored' || (folder !== '' && ignores(above, folder, '/'))) rules = 'ignored'
    else rules = lines ? extend(above, folder, lines) : above
    folders.set(folder, rules)
    return rules
  }
  return path => {
    const rules = rulesIn(folderOf(path))
    return rules === 'ignored' || ignores(rules, path, '')
  }
}

function ignores(rules: Rules, path: string, ending: '' | '/'): boolean {
  const name = path.slice(path.lastIndexOf('/') + 1)
  return rules.suspects.some(suspect => suspect.test(name)) && rules.exact().ignores(path + ending)
}

function extend(above: Rules, folder: string, lines: readonly string[]): Rules {
  const names = lines.filter(line => !line.startsWith('!')).map(namesMatching)
  let exact: Ignore | undefined
  return {
    suspects: [...above.suspects, new RegExp(names.join('|'))],
    exact: () =>
      (exact ??= noRules()
        .add(above.exact())
        .add(lines.map(line => fromRoot(folder, line)))),
  }
}

/** A pattern for at least the names that the rule's last part matches. In doubt, that is every name. */
function namesMatching(line: string): string {
  const name = line.trimEnd().replace(/\/+$/, '').split('/').at(-1) ?? ''
  const plain = name.replace(/\[[\w-]+\]|\\[#!]/g, '?')
  if (/\\\/|\[[^\]]*\//.test(line) || /[\\[]|(?:\*.*){4}/.test(plain)) return ''
  const source = plain
    .replace(/[$()+.^{|}\]]/g, '\\$&')
    .replaceAll('?', '[^]')
    .replace(/\*+/g, '[^]*')
  return `^${source}\\s*$`
}

function noRules(): Ignore {
  // Case counts: C projects ignore `*.s` and keep `*.S`.
  return ignore({ ignorecase: false, allowRelativePaths: true })
}

function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')))
}

function fromRoot(folder: string, line: string): string {
  if (folder === '') return line
  const sign = line.startsWith('!') ? '!' : ''
  const pattern = line.slice(sign.length)
  const anchored = pattern.trimEnd().slice(0, -1).includes('/')
  return `${sign}/${folder.replace(/[\\*[]/g, '\\$&')}/${anchored ? pattern.replace(/^\//, '') : `**/${pattern}`}`
}
