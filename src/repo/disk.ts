import { lstatSync, readFileSync, type Stats } from 'node:fs'
import { join } from 'node:path'
import {
  decodeFile,
  foldersAbove,
  MAX_FILE_BYTES,
  unsafePath,
  type TextFile,
  type Untouchable,
} from '../patch/index.js'

/** What is at a path under `root`. Nothing means that a file may be created there. */
export function readEntry(root: string, path: string): TextFile | Untouchable | undefined {
  try {
    const refused = unsafePath(path) ?? obstacleAbove(root, path)
    if (refused) return { refused }
    const file = join(root, path)
    const stats = statOf(file)
    if (!stats) return undefined
    if (stats.isSymbolicLink()) return { refused: 'is a symbolic link' }
    if (stats.isDirectory()) return { refused: holdsRepository(file) ? 'is a submodule' : 'is a folder' }
    if (!stats.isFile()) return { refused: 'is not a regular file' }
    if (stats.size > MAX_FILE_BYTES) return { refused: `is larger than ${MAX_FILE_BYTES / 1024 / 1024} MiB` }
    const decoded = decodeFile(readFileSync(file))
    return decoded ? { ...decoded, executable: (stats.mode & 0o100) !== 0 } : { refused: 'is a binary file' }
  } catch (error) {
    return { refused: `cannot be read (${codeOf(error)})` }
  }
}

/** Why the folders on the way to a path are no place to write in. */
export function obstacleAbove(root: string, path: string): string | undefined {
  for (const folder of foldersAbove(path)) {
    const stats = statOf(join(root, folder))
    if (!stats) return undefined
    if (stats.isSymbolicLink()) return `is behind the symbolic link ${folder}`
    if (!stats.isDirectory()) return `is inside ${folder}, which is a file`
    if (holdsRepository(join(root, folder))) return `is inside the submodule ${folder}`
  }
  return undefined
}

/** Does not follow a link. Gives nothing for a missing path, even one that could not exist. */
export function statOf(file: string): Stats | undefined {
  try {
    return lstatSync(file, { throwIfNoEntry: false })
  } catch (error) {
    if (codeOf(error) === 'ENOTDIR' || codeOf(error) === 'ENAMETOOLONG') return undefined
    throw error
  }
}

/** A system error's name, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code
}

function holdsRepository(folder: string): boolean {
  return statOf(join(folder, '.git')) !== undefined
}
