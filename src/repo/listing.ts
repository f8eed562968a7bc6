import { readFileSync, statSync } from 'node:fs'
import { join, posix } from 'node:path'
import { readSavedText } from '../core/saved-text.js'
import { IGNORE_FILE_NAMES, ignoreFileAt, ignoreNameOf, type IgnoreFile } from '../policy/ignore-files.js'
import { statOf } from './disk.js'
import { LINK, splitNul, SUBMODULE, type Git } from './git.js'
import { readBlobs } from './objects.js'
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

/** Git reads a folder again for each path that it is asked for, so beyond this many it is quicker to list the tree. */
const MANY_PATHS = 200

/** The content of each of these paths that a tree or a commit has. */
export async function readFilesIn(git: Git, tree: string, paths: readonly string[]): Promise<Map<string, Buffer>> {
  const listed = paths.length > MANY_PATHS ? await listCommit(git, tree) : undefined
  const nameOf = (path: string): string => listed?.get(path)?.id ?? `${tree}:${path}`
  const blobs = await readBlobs(git, paths.filter(path => listed?.has(path) ?? true).map(nameOf))
  return new Map(paths.flatMap(path => (blobs.has(nameOf(path)) ? [[path, blobs.get(nameOf(path))!]] : [])))
}

/** Why a listed entry is not a file to read, as words that follow its path. */
export function whyNotAFile(path: string, { mode }: Listed): string | undefined {
  if (path.includes('\ufffd')) return 'has a name that is not UTF-8'
  if (mode === LINK) return 'is a symbolic link'
  return mode === SUBMODULE ? 'is a submodule' : undefined
}

/** The ignore files among these paths, as they are on disk. */
export function ignoreFilesOnDisk(root: string, paths: readonly string[]): IgnoreFile[] {
  return [...new Set(paths.filter(ignoreNameOf))].flatMap(path => {
    const file = join(root, path)
    return statOf(file) && statSync(file, { throwIfNoEntry: false })?.isFile() ? decode(path, readFileSync(file)) : []
  })
}

/** The ignore files among these paths, as a commit has them. A link counts as its target, as it does on disk. */
export async function ignoreFilesIn(git: Git, commit: string, paths: readonly string[]): Promise<IgnoreFile[]> {
  const wanted = [...new Set(paths.filter(ignoreNameOf))]
  const blobs = await readBlobs(
    git,
    wanted.map(path => `${commit}:${path}`),
  )
  return wanted.flatMap(path => {
    const bytes = blobs.get(`${commit}:${path}`)
    return bytes ? decode(path, bytes) : []
  })
}

function decode(path: string, bytes: Uint8Array): IgnoreFile[] {
  return ignoreFileAt(path, readSavedText(bytes, { name: path }))
}

/** The tracked files, and the untracked ones that git does not ignore. */
export async function listUnignored(git: Git): Promise<string[]> {
  return [...new Set(splitNul(await git.text(['ls-files', '-z', '--cached', '--others', '--exclude-standard'])))]
}

/** The rules of a commit's `.gptignore` files. `unread` names one that is a link to nothing, and `all` has every path of the commit. */
export async function gptignoreAt(
  git: Git,
  commit: string,
): Promise<{ ignoreFiles: IgnoreFile[]; unread?: string; all: string[] }> {
  const all = [...(await listCommit(git, commit)).keys()]
  const paths = all.filter(path => ignoreNameOf(path) === '.gptignore')
  const ignoreFiles = await ignoreFilesIn(git, commit, paths)
  const read = new Set(ignoreFiles.map(({ folder }) => posix.join(folder, '.gptignore')))
  return { ignoreFiles, unread: paths.find(path => !read.has(path)), all }
}
