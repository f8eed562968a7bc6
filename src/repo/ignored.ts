// Guesses which ignored files a person wrote, such as `.env`, and which a tool did. It goes by their names and their
// number.
import { join, posix } from 'node:path'
import { groupBy } from '../core/text.js'
import { isCredentialsFile } from '../policy/index.js'
import { extensions } from '../policy/programs.js'
import { listFolder, statOf } from './disk.js'
import { isCache, isInstalledFolder, isInToolFolder, isNobodysWork } from './tool-folders.js'

const BUILT_FILE = extensions(`
  o a d so dylib dll exe obj pdb class jar py[co] wasm map log pid tmp sw[op] out gcda gcno lcov profraw tsbuildinfo
  coverage \\w*cache DS_Store`)
const DATA = extensions(
  'txt md csv tsv jsonl ndjson parquet db db-wal sqlite3? sqlite3?-wal sql dump bak xlsx? docx? pdf',
)
/** Nobody writes more than `alike` files of one extension by hand. The other limits keep the search and the copying quick. */
const MOST = { alike: 100, folders: 200, files: 500, bytes: 256 * 1024 * 1024 }

/** Whether an ignored file at this path is likely a person's notes, documents or data, and no part of a build. */
export function isPersonalData(path: string): boolean {
  return DATA.test(path) && !isInToolFolder(path)
}

/** Of the files and folders that git does not look into, the files that may be a person's. A folder ends in a slash. */
export function handWritten(root: string, unlisted: readonly string[]): string[] {
  const files: string[] = []
  const waiting: string[] = []
  function add(path: string): void {
    // A project may keep its own scripts, and their `.env`, in a folder such as `bin`.
    const isBuilt = (isInToolFolder(path) || BUILT_FILE.test(path)) && !isCredentialsFile(path)
    if (isBuilt || isNobodysWork(path) || path.endsWith('/.git')) return
    if (path.endsWith('/')) waiting.push(path)
    else files.push(path)
  }
  for (const path of unlisted.toSorted((a, b) => a.length - b.length)) add(path)
  for (let at = 0; at < Math.min(waiting.length, MOST.folders); at++) {
    const folder = waiting[at]!
    if (isCache(root, folder) || isInstalledFolder(root, folder)) continue
    for (const entry of listFolder(join(root, folder))) add(folder + entry.name + (entry.isDirectory() ? '/' : ''))
  }

  // Files of one extension are counted by folder first, and over the whole repository only if too many are left.
  const few = withoutCrowds(files, path => posix.dirname(path) + posix.extname(path))
  const likely = few.length > MOST.files ? withoutCrowds(few, posix.extname) : few
  let room = MOST.bytes
  return [...new Set([...few.filter(isCredentialsFile), ...likely])].slice(0, MOST.files).filter(path => {
    const size = statOf(join(root, path))?.size ?? 0
    if (size > room) return false
    room -= size
    return true
  })
}

function withoutCrowds(paths: readonly string[], kindOf: (path: string) => string): string[] {
  const kinds = groupBy(paths, path => kindOf(path))
  return paths.filter(path => kinds.get(kindOf(path))!.length <= MOST.alike)
}
