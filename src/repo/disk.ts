import {
  closeSync,
  constants,
  cpSync,
  fstatSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
  type Dirent,
  type Stats,
} from 'node:fs'
import { dirname, join } from 'node:path'
import type { FileStart } from '../core/ports.js'
import {
  decodeAny,
  decodeFile,
  foldersAbove,
  MAX_FILE_BYTES,
  unsafePath,
  type TextFile,
  type Untouchable,
} from '../patch/index.js'
import { BINARY, isBinary, PEEK_BYTES, startOfText } from '../policy/files.js'

/** What is at a path under `root`. Nothing means that a file may be created there. */
export function readEntry(root: string, path: string): TextFile | Untouchable | undefined {
  const entry = readContent(root, path)
  return entry && 'text' in entry && isBinary(entry) ? { refused: BINARY } : entry
}

/** The same, but a binary file is given too, with one character for each byte. */
export function readContent(root: string, path: string): TextFile | Untouchable | undefined {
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
    return { ...decodeAny(readFileSync(file)), executable: (stats.mode & 0o100) !== 0 }
  } catch (error) {
    return { refused: `cannot be read (${codeOf(error)})` }
  }
}

/** Why the folders on the way to a path are no place to write in. */
export function obstacleAbove(root: string, path: string, { intoRepositories = false } = {}): string | undefined {
  for (const folder of foldersAbove(path)) {
    const stats = statOf(join(root, folder))
    if (!stats) return undefined
    if (stats.isSymbolicLink()) return `is behind the symbolic link ${folder}`
    if (!stats.isDirectory()) return `is inside ${folder}, which is a file`
    if (!intoRepositories && holdsRepository(join(root, folder))) return `is inside the submodule ${folder}`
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

/** The file or link at a path, in a submodule too. Nothing behind a link counts. */
export function fileAt(root: string, path: string): Stats | undefined {
  const stats = obstacleAbove(root, path, { intoRepositories: true }) ? undefined : statOf(join(root, path))
  return stats?.isFile() || stats?.isSymbolicLink() ? stats : undefined
}

/** Text that changes whenever the file does. Empty where there is no file. */
export function stampOf(stats: Stats | undefined): string {
  return stats ? [stats.ino, stats.size, stats.mode, stats.mtimeMs, stats.ctimeMs].join() : ''
}

/** Copies a file or link of any size from under one folder to under another. Disks that can share its blocks do. */
export function copyFile(from: string, to: string, path: string): void {
  // The copies are as private as the most private file.
  mkdirSync(to, { recursive: true, mode: 0o700 })
  mkdirSync(dirname(join(to, path)), { recursive: true })
  const options = { verbatimSymlinks: true, preserveTimestamps: true, mode: constants.COPYFILE_FICLONE }
  cpSync(join(from, path), join(to, path), options)
}

/** Whether two folders hold the same at a path, as git would see it. */
export function isSameContent(one: string, other: string, path: string): boolean {
  const [a, b] = [fileAt(one, path), fileAt(other, path)]
  if (!a || !b) return a === b
  if (a.size !== b.size || a.isFile() !== b.isFile() || (a.mode ^ b.mode) & 0o100) return false
  // A file too large to hold in memory is taken to differ, which costs only a copy.
  if (a.size > 2 ** 29) return false
  const read = (root: string): Buffer =>
    a.isFile() ? readFileSync(join(root, path)) : readlinkSync(join(root, path), 'buffer')
  return read(one).equals(read(other))
}

/** A system error's name, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code
}

function holdsRepository(folder: string): boolean {
  return statOf(join(folder, '.git')) !== undefined
}

// A link is not followed, and a named pipe is not waited for. Windows has neither flag.
const FLAGS = constants.O_RDONLY | (constants.O_NOFOLLOW ?? 0) | (constants.O_NONBLOCK ?? 0)

/** Reads the starts of files into one buffer. Synchronous calls cost a fraction of the others over many small files. */
export function createPeek(root: string): (path: string) => FileStart | undefined {
  const buffer = Buffer.allocUnsafeSlow(PEEK_BYTES)
  return path => {
    let descriptor: number | undefined
    try {
      descriptor = openSync(`${root}/${path}`, FLAGS)
      const length = readSync(descriptor, buffer, 0, PEEK_BYTES, 0)
      const bytes = buffer.subarray(0, length)
      // Only a byte-order mark of UTF-16 starts with one of the two highest bytes. Other text is searched as it is.
      if (length > 0 && bytes[0]! >= 0xfe) return startOfText(decodeFile(bytes)?.text ?? '\0')
      return { bytes, size: length < PEEK_BYTES ? length : fstatSync(descriptor).size }
    } catch {
      // Whoever asks for this file by name hears why it cannot be read.
      return undefined
    } finally {
      if (descriptor !== undefined) closeSync(descriptor)
    }
  }
}

/** What is in a folder. One that is missing, or closed to us, has nothing. */
export function listFolder(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
  } catch {
    return []
  }
}

/** Calls `visit` for each entry below a folder, by its path from `root`. It enters the folders for which that gives true. */
export function walk(root: string, folder: string, visit: (path: string, entry: Dirent) => boolean | void): void {
  for (const entry of listFolder(`${root}/${folder}`)) {
    const path = folder ? `${folder}/${entry.name}` : entry.name
    if (visit(path, entry) && entry.isDirectory()) walk(root, path, visit)
  }
}
