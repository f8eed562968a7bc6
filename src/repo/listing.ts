import { IGNORE_FILE_NAMES } from '../policy/ignore-files.js'
import { LINK, splitNul, SUBMODULE, type Git } from './git.js'
import type { Repository } from './repository.js'

export interface Listed {
  /** As git gives it, or `SPARSE` or `UNTRACKED`. */
  mode: string
  /** The blob, for a file of the last commit. */
  id?: string
}

export type Listing = ReadonlyMap<string, Listed>

/** In the index, but left out of a sparse checkout. */
export const SPARSE = 'sparse'
export const UNTRACKED = 'untracked'

/** What is in the working directory now: tracked files, and untracked ones that git does not ignore. */
export async function listWorktree({ git, prefix }: Repository): Promise<Map<string, Listed>> {
  const scope = prefix ? ['--', prefix] : []
  // An ignore file counts even when it is itself ignored.
  const ignoreFiles = IGNORE_FILE_NAMES.map(name => `--exclude=!${name}`)
  const [tracked, deleted, others] = await Promise.all([
    git.text(['ls-files', '-z', '-t', '--stage', ...scope]),
    git.text(['ls-files', '-z', '--deleted', ...scope]),
    git.text(['ls-files', '-z', '--others', '--exclude-standard', ...ignoreFiles, ...scope]),
  ])
  const files = new Map<string, Listed>()
  for (const line of splitNul(tracked))
    files.set(line.slice(line.indexOf('\t') + 1), { mode: line.startsWith('S') ? SPARSE : line.slice(2, 8) })
  for (const path of splitNul(deleted)) if (files.get(path)?.mode !== SUBMODULE) files.delete(path)
  // A repository nested in this one is listed as a folder.
  for (const path of splitNul(others)) if (!path.endsWith('/')) files.set(path, { mode: UNTRACKED })
  return files
}

export async function listCommit(git: Git, commit: string | undefined): Promise<Map<string, Listed>> {
  const files = new Map<string, Listed>()
  for (const line of commit ? splitNul(await git.text(['ls-tree', '-r', '-z', '--full-tree', commit])) : []) {
    const tab = line.indexOf('\t')
    files.set(line.slice(tab + 1), { mode: line.slice(0, 6), id: line.slice(line.lastIndexOf(' ', tab) + 1, tab) })
  }
  return files
}

/** Why a listed entry is not a file to read, as words that follow its path. */
export function whyNotAFile(path: string, { mode }: Listed): string | undefined {
  if (path.includes('\ufffd')) return 'has a name that is not UTF-8'
  if (mode === LINK) return 'is a symbolic link'
  return mode === SUBMODULE ? 'is a submodule' : undefined
}
