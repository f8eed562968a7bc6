import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { FileSource } from '../patch/index.js'
import { readEntry } from './disk.js'
import { splitNul, type Git } from './git.js'

/** In a larger folder, such as a home folder, no path is resolved from its name alone. */
const MOST_FILES = 200_000
const NOT_SOURCE = /^(\.git|\.hg|\.svn|\.venv|node_modules|__pycache__)$/

/** The files of a folder as they are on disk. `git` runs in that folder, when it is in a repository. */
export function folderSource(folder: string, git?: Git): FileSource {
  let listed: Promise<string[]> | undefined
  const list = async (): Promise<string[]> => {
    if (!git) return walk(folder)
    return [...new Set(splitNul(await git.text(['ls-files', '-z', '--cached', '--others', '--exclude-standard'])))]
  }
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

function walk(root: string): string[] {
  const files: string[] = []
  const folders = ['']
  for (const folder of folders) {
    try {
      for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
        if (entry.isFile()) files.push(folder + entry.name)
        else if (entry.isDirectory() && !NOT_SOURCE.test(entry.name)) folders.push(`${folder}${entry.name}/`)
      }
    } catch {
      // Nothing in a folder that cannot be listed could be edited.
    }
    // Part of a listing could make one of two files look like the only one.
    if (files.length + folders.length > MOST_FILES) return []
  }
  return files
}
