import type { Files, FileStart, Hit, Policy } from '../core/ports.js'
import { remembered } from '../core/text.js'
import {
  compose,
  linesOf,
  memorySource,
  unsafePath,
  type FileChange,
  type TextFile,
  type Untouchable,
} from '../patch/index.js'
import { holdsPrivateKey, KEY_MARKS } from './credentials.js'
import { holdsPassword, isRegistrySettings } from './index.js'

/** Where files are kept: the disk, git or memory. A store knows nothing of what may be seen. */
export interface FileStore extends Pick<Files, 'read' | 'peek'> {
  /** Those that are regular files. */
  paths: readonly string[]
  /**
   * Each place where one of the texts occurs, with the text. In a file that is not UTF-8, a text with U+FFFD says that
   * one may occur. A store without this is searched by reading it all.
   */
  find?(texts: readonly string[]): Promise<(Hit & { text: string })[]>
}

export const PEEK_BYTES = 512 * 1024

type Entry = TextFile | Untouchable | undefined

/** A store as the policy lets it be seen. A file is read when it is first needed, and then stays as it was read. */
export function filesIn(store: FileStore, policy: Policy, prefix = ''): Files {
  const paths = store.paths.filter(path => !policy.whyHidden(path))
  const visible = new Set(paths)
  const entries = new Map<string, Entry>()

  async function read(wanted: readonly string[]): Promise<Map<string, TextFile | Untouchable>> {
    const unread = [...new Set(wanted)].filter(path => !entries.has(path))
    const whyRefused = (path: string): string | undefined => unsafePath(path) ?? policy.whyHidden(path)
    const stored = await store.read(unread.filter(path => !whyRefused(path)))
    for (const path of unread) {
      const entry = stored.get(path)
      const refused = whyRefused(path) ?? whySecret(path, textOf(entry))
      if (!entries.has(path)) entries.set(path, refused ? { refused } : entry)
    }
    return new Map(wanted.flatMap(path => (entries.get(path) ? [[path, entries.get(path)!]] : [])))
  }

  function peek(path: string): FileStart | undefined {
    const entry = entries.get(path)
    return entry ? ('text' in entry ? startOfText(entry.text) : undefined) : store.peek(path)
  }

  let keyMarks: Promise<Hit[]> | undefined
  async function search(text: string): Promise<Hit[]> {
    // One pass serves every search to find the files that may hold a key. Reading them tells, and then they are not even
    // counted. A hit in a file that is not UTF-8 also says nothing until that is read.
    const [all, marked = []] = await Promise.all([store.find?.([text]), (keyMarks ??= store.find?.(KEY_MARKS))])
    const found = all?.filter(({ path }) => visible.has(path))
    const withHits = new Set(found?.map(({ path }) => path))
    const doubtful = found && [
      ...marked.filter(hit => withHits.has(hit.path)),
      ...found.filter(hit => hit.text.includes('\ufffd') || isRegistrySettings(hit.path)),
    ]
    await read(doubtful?.map(({ path }) => path) ?? paths)
    const unread = (found ?? []).filter(hit => !entries.has(hit.path) && hit.text.includes(text))
    return [
      ...[...entries].flatMap(([path, entry]) =>
        visible.has(path) && entry && 'text' in entry ? hitsIn(path, entry, text) : [],
      ),
      ...unread.filter(({ path, line }, at) => line !== unread[at - 1]?.line || path !== unread[at - 1]?.path),
    ]
  }

  const searches = new Map<string, Promise<Hit[]>>()
  const files: Files = {
    ...{ prefix, policy, read, peek },
    search: text => remembered(searches, text, () => search(text)),
    changes: [],
    paths: async () => paths,
    with: changes => edited(files, changes),
  }
  return files
}

/** Why a file is hidden for what it holds, as words that follow its path. */
export function whySecret(path: string, text = ''): string | undefined {
  return holdsPrivateKey(text) ? 'holds a private key' : holdsPassword(path, text) ? 'holds a password' : undefined
}

/** Files that are not on disk, by their paths. */
export function memoryFiles(files: Record<string, string>, policy: Policy): Files {
  const texts = new Map(Object.entries(files))
  const store: FileStore = {
    paths: [...texts.keys()].filter(path => !whySecret(path, texts.get(path))).sort(),
    read: memorySource(files).read,
    peek: path => startOfText(texts.get(path) ?? ''),
  }
  return filesIn(store, policy)
}

function edited(base: Files, changes: readonly FileChange[]): Files {
  if (changes.length === 0) return base
  const changed = new Map(changes.map(file => [file.path, file.after]))
  return {
    ...base,
    changes,
    async paths() {
      const untouched = (await base.paths()).filter(path => !changed.has(path))
      return [...untouched, ...[...changed.keys()].filter(path => changed.get(path))].sort()
    },
    async read(paths) {
      const entries = await base.read(paths.filter(path => !changed.has(path)))
      for (const path of paths) {
        const file = changed.get(path)
        if (file) entries.set(path, isBinary(file) ? { refused: BINARY } : file)
      }
      return entries
    },
    peek: path => (changed.has(path) ? startOfText(changed.get(path)?.text ?? '') : base.peek(path)),
    search: async text => [
      ...(await base.search(text)).filter(({ path }) => !changed.has(path)),
      ...[...changed].flatMap(([path, after]) => (base.policy.whyHidden(path) ? [] : hitsIn(path, after, text))),
    ],
    with: more => edited(base, compose(changes, more)),
  }
}

export const BINARY = 'is a binary file'

/** What a command wrote can be binary. It is then carried as Latin-1, and no text holds a NUL. */
export function isBinary(file: TextFile | undefined): boolean {
  return file?.text.includes('\0') ?? false
}

function hitsIn(path: string, file: TextFile | undefined, text: string): Hit[] {
  if (!file?.text.includes(text)) return []
  const hits: Hit[] = []
  for (const [at, line] of linesOf(file).entries()) if (line.includes(text)) hits.push({ path, line: at + 1 })
  return hits
}

export function textOf(entry: Entry): string | undefined {
  return entry && 'text' in entry ? entry.text : undefined
}

export function startOfText(text: string): FileStart {
  return { bytes: Buffer.from(text.slice(0, PEEK_BYTES)), size: Buffer.byteLength(text) }
}
