import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { encodeFile, foldersAbove, type TextFile, type Untouchable } from '../patch/index.js'
import { codeOf, readContent, statOf } from '../repo/disk.js'

/** Every call that changes the disk, so that a test can make each one fail. */
export type FileSystem = Pick<
  typeof fs,
  'chmodSync' | 'mkdirSync' | 'renameSync' | 'rmdirSync' | 'unlinkSync' | 'utimesSync' | 'writeFileSync'
>

/** A file with its permission bits. A new one has none, and gets the user's default. */
export interface FileState extends TextFile {
  mode?: number
}

/** The permission bits that folders had before we wrote under them, or null for one that did not exist. */
export type Folders = Record<string, number | null>

export class FileWriter {
  private readonly stamps = new Map<string, number>()
  private latest = 0
  private readonly temporary = (path: string): string => join(this.root, dirname(path), `.reflectdiff-${this.id}.tmp`)

  /** `id` names the temporary files, so that a later run can find them. */
  constructor(
    readonly root: string,
    private readonly id: string,
    private readonly system: FileSystem = fs,
  ) {}

  /** Removes what an interrupted `put` left beside a path. */
  sweep(path: string): void {
    if (statOf(this.temporary(path))) this.system.unlinkSync(this.temporary(path))
  }

  /**
   * Python trusts its cached bytecode while a source keeps its size and its time in whole seconds, and make and cargo
   * go by time alone. So each version of a file gets a later second than the last, even if that lies in the future.
   * What is written later is also newer, or make would take a restored target for one built from the next source.
   */
  private stamp(path: string): number {
    const last = Math.max(this.stamps.get(path) ?? 0, (statOf(join(this.root, path))?.mtimeMs ?? 0) / 1000)
    const next = Math.max((Date.now() + 1) / 1000, Math.floor(last) + 1, this.latest + 1e-5)
    this.stamps.set(path, next)
    this.latest = next
    return next
  }

  private makeFolders(path: string, folders: Folders): void {
    for (const folder of foldersAbove(path)) {
      if (statOf(join(this.root, folder))?.isDirectory()) continue
      this.system.mkdirSync(join(this.root, folder))
      keepOwner(join(this.root, folder), statOf(dirname(join(this.root, folder))))
      const mode = folders[folder]
      if (typeof mode === 'number') this.system.chmodSync(join(this.root, folder), mode)
    }
  }

  /** The file at a path. A folder there, or a file in place of one above it, is no file. */
  read(path: string): FileState | Untouchable | undefined {
    const entry = readContent(this.root, path)
    if (entry && 'refused' in entry) return holdsNoFile(this.root, path) ? undefined : entry
    return entry && { ...entry, mode: fs.lstatSync(join(this.root, path)).mode & 0o7777 }
  }

  /** Replaces, creates or (with no state) deletes one file, atomically. */
  put(path: string, state: FileState | undefined, folders: Folders): void {
    const file = join(this.root, path)
    const old = statOf(file)
    const time = this.stamp(path)
    if (!state) return old && !old.isDirectory() ? this.system.unlinkSync(file) : undefined
    this.makeFolders(path, folders)
    const draft = this.temporary(path)
    this.sweep(path)
    const mode = state.mode ?? (state.executable ? 0o777 : 0o666)
    // Waiting for the disk is slow, and is needed only where a crash could cost the file that this one replaces.
    this.system.writeFileSync(draft, encodeFile(state), { flag: 'wx', mode: mode | 0o600, flush: !!old })
    keepOwner(draft, old ?? statOf(dirname(file)))
    this.system.utimesSync(draft, time, time)
    if (state.mode !== undefined) this.system.chmodSync(draft, state.mode)
    if (old?.isDirectory()) this.system.rmdirSync(file)
    this.system.renameSync(draft, file)
  }

  /** Replaces or creates one file or link of any size, atomically, with a copy of `source`. */
  putCopy(path: string, source: string): void {
    const [file, draft] = [join(this.root, path), this.temporary(path)]
    const [old, wanted] = [statOf(file), fs.lstatSync(source)]
    const time = this.stamp(path)
    this.makeFolders(path, {})
    this.sweep(path)
    fs.cpSync(source, draft, { verbatimSymlinks: true })
    if (wanted.isFile()) {
      keepOwner(draft, old ?? statOf(dirname(file)))
      this.system.utimesSync(draft, time, time)
      // Of the permission bits, git knows only whether a file can be run.
      if (old?.isFile() && !((old.mode ^ wanted.mode) & 0o100)) this.system.chmodSync(draft, old.mode & 0o7777)
    }
    if (old?.isDirectory()) this.system.rmdirSync(file)
    this.system.renameSync(draft, file)
  }

  /** Removes the folders above a path while they are empty and `removable`. */
  prune(path: string, removable: (folder: string) => boolean): void {
    for (const folder of foldersAbove(path).reverse()) {
      const stats = statOf(join(this.root, folder))
      if (!stats) continue
      if (!stats.isDirectory() || !removable(folder)) return
      try {
        this.system.rmdirSync(join(this.root, folder))
      } catch (error) {
        // To list the folder first would make the removal of many files from it slow.
        if (codeOf(error) === 'ENOTEMPTY' || codeOf(error) === 'EEXIST') return
        throw error
      }
    }
  }
}

export function sameText(a: TextFile | Untouchable | undefined, b: TextFile | undefined): boolean {
  if (!a || !b) return a === b
  return 'text' in a && a.text === b.text && a.encoding === b.encoding
}

/** Whether writing `wanted` over `actual` would change nothing. */
export function sameState(actual: FileState | Untouchable | undefined, wanted: FileState | undefined): boolean {
  if (!sameText(actual, wanted)) return false
  if (!actual || !wanted || 'refused' in actual) return true
  return wanted.mode === undefined ? actual.executable === wanted.executable : actual.mode === wanted.mode
}

/** Records the folders above a path, unless they are known already. */
export function noteFolders(root: string, path: string, folders: Folders): void {
  for (const folder of foldersAbove(path)) {
    if (Object.hasOwn(folders, folder)) continue
    const stats = statOf(join(root, folder))
    folders[folder] = stats?.isDirectory() ? stats.mode & 0o7777 : null
  }
}

function holdsNoFile(root: string, path: string): boolean {
  for (const folder of foldersAbove(path)) {
    const stats = statOf(join(root, folder))
    if (!stats?.isDirectory()) return !stats?.isSymbolicLink()
  }
  return statOf(join(root, path))?.isDirectory() ?? false
}

/** Without this, a run as root in a container would take the user's files from them. */
function keepOwner(file: string, like: fs.Stats | undefined): void {
  try {
    if (like) fs.chownSync(file, like.uid, like.gid)
  } catch {
    // Only root may give a file away.
  }
}
