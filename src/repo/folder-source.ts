import type { FileSource } from '../patch/index.js'
import { readEntry, walk } from './disk.js'
import type { Git } from './git.js'
import { listUnignored } from './listing.js'
import { isNobodysWork } from './tool-folders.js'

/** In a larger folder, such as a home folder, no path is resolved from its name alone. */
const MOST_FILES = 200_000
/** The files of a folder as they are on disk. `git` runs in that folder, when it is in a repository. */
export function folderSource(folder: string, git?: Git): FileSource {
  let listed: Promise<string[]> | undefined
  const list = async (): Promise<string[]> => (git ? listUnignored(git) : listFiles(folder))
  return {
    paths: () => (listed ??= list()),
    read: async paths =>
      new Map(
        paths.flatMap(path => {
          const entry = readEntry(folder, path)
          return entry ? [[path, entry] as const] : []
        }),
      ),
  }
}

function listFiles(root: string): string[] {
  const files: string[] = []
  let seen = 0
  walk(root, '', (path, entry) => {
    if (entry.isFile()) files.push(path)
    return ++seen <= MOST_FILES && !/^\.(git|hg|svn)$/.test(entry.name) && !isNobodysWork(entry.name)
  })
  // Part of a listing could make one of two files look like the only one.
  return seen > MOST_FILES ? [] : files
}
