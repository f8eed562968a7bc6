// Git does not say which ignored files a person wrote, such as `.env`, and which a tool did. Names and numbers do.
import { join, posix } from 'node:path'
import { isCredentialsFile } from '../policy/index.js'
import { extensions } from '../policy/programs.js'
import { listFolder, statOf } from './disk.js'

const folders = (names: string): RegExp => new RegExp(`(?:^|/)(?:${names.trim().split(/\s+/).join('|')})/`)

const INSTALLED = folders(String.raw`
  node_modules __pycache__ \.?venv \.tox \.nox \.gradle \.[\w-]*cache [^/]+\.egg-info bower_components`)
const BUILT = folders(String.raw`
  \.git _?build dist out obj bin target vendor deps Pods coverage htmlcov (?:__)?generated(?:__)? gen cache logs? _site
  cmake-build-[^/]+ test-results playwright-report \.nyc_output \.hypothesis \.next \.nuxt \.svelte-kit \.turbo \.astro
  \.angular \.yarn \.terraform \.dart_tool \.build \.idea \.husky/_`)
const BUILT_FILE = extensions(`
  o a d so dylib dll exe obj pdb class jar py[co] wasm map log pid tmp sw[op] out gcda gcno lcov profraw tsbuildinfo
  coverage \\w*cache DS_Store`)
const DATA = extensions(
  'txt md csv tsv jsonl ndjson parquet db db-wal sqlite3? sqlite3?-wal sql dump bak xlsx? docx? pdf',
)
/** Tools put these in the folders that they make. */
const MARKS = ['CACHEDIR.TAG', 'pyvenv.cfg']

/** Nobody writes more than `alike` files of one extension by hand. The other limits keep the search and the copying quick. */
const MOST = { alike: 100, folders: 200, files: 500, bytes: 256 * 1024 * 1024 }

/** Installed packages and caches, which are nobody's work even where git does not ignore them. */
export function isInstalled(path: string): boolean {
  return INSTALLED.test(path)
}

/** Whether an ignored file at this path is likely a person's notes, documents or data, and no part of a build. */
export function isPersonalData(path: string): boolean {
  return DATA.test(path) && !BUILT.test(path) && !isInstalled(path)
}

/** Of the files and folders that git does not look into, the files that may be a person's. A folder ends in a slash. */
export function handWritten(root: string, unlisted: readonly string[]): string[] {
  const files: string[] = []
  const waiting: string[] = []
  function add(path: string): void {
    // A project may keep its own scripts, and their `.env`, in a folder such as `bin`.
    const isBuilt = (BUILT.test(path) || BUILT_FILE.test(path)) && !isCredentialsFile(path)
    if (isBuilt || isInstalled(path) || path.endsWith('/.git')) return
    if (path.endsWith('/')) waiting.push(path)
    else files.push(path)
  }
  for (const path of unlisted.toSorted((a, b) => a.length - b.length)) add(path)
  for (let at = 0; at < Math.min(waiting.length, MOST.folders); at++) {
    const names = listFolder(join(root, waiting[at]!)).map(entry => entry.name + (entry.isDirectory() ? '/' : ''))
    if (!MARKS.some(mark => names.includes(mark))) for (const name of names) add(waiting[at] + name)
  }

  // A crowd in one folder says nothing about a file of the same extension in another, until there are too many in all.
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
  const kinds = paths.map(path => kindOf(path))
  const counts = new Map<string, number>()
  for (const kind of kinds) counts.set(kind, (counts.get(kind) ?? 0) + 1)
  return paths.filter((_, at) => counts.get(kinds[at]!)! <= MOST.alike)
}
