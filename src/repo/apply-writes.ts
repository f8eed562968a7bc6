import { Fault, messageOf } from '../core/errors.js'
import type { JournalEntry } from './journal.js'
import { noteFolders, sameState, type FileState, type Folders, type FileWriter } from './writer.js'

/** One path that we write: what was there before the run, and what we put there. Null is no file. */
export interface Write {
  original: FileState | null
  ours: FileState | null
}

export type Writes = ReadonlyMap<string, Write>

export interface Disk {
  /** The working directory, which stays even when it is emptied. */
  prefix: string
  writer: FileWriter
  folders: Folders
  /** Called before anything is written, with all that may be on disk from then on. */
  record(entries: JournalEntry[]): void
}

export function entriesOf(writes: Writes): JournalEntry[] {
  return [...writes].map(([path, { original, ours }]) => ({ path, original, written: [ours] }))
}

/** Undoes one set of writes and makes another: all files, or on a failure none. */
export function replaceWrites(from: Writes, to: Writes, disk: Disk): void {
  const { writer, folders } = disk
  const steps = [...new Map([...from, ...to])].map(([path, { original }]) => ({
    path,
    original,
    old: from.has(path) ? (from.get(path) as Write).ours : original,
    next: to.has(path) ? (to.get(path) as Write).ours : original,
  }))
  if (steps.length === 0) return
  for (const { path } of steps) noteFolders(writer.root, path, folders)
  disk.record(steps.map(({ path, original, old, next }) => ({ path, original, written: [old, next] })))

  const put = ({ path, original }: (typeof steps)[number], state: FileState | null): void => {
    if (!sameState(writer.read(path), state ?? undefined)) writer.put(path, state ?? undefined, folders)
    if (state) return
    // As in git, a folder goes with its last file. One that was empty before we came stays.
    writer.prune(path, folder => folders[folder] === null || (!!original && !disk.prefix.startsWith(`${folder}/`)))
  }
  const begun: typeof steps = []
  try {
    // Deletions first: a file may become a folder, or change only the case of its name.
    for (const step of steps.toSorted((a, b) => Number(!!a.next) - Number(!!b.next))) {
      begun.unshift(step)
      put(step, step.next)
    }
  } catch (error) {
    const stuck = begun.filter(step => {
      try {
        writer.sweep(step.path)
        put(step, step.old)
        return false
      } catch {
        return true
      }
    })
    const outcome =
      stuck.length > 0 ? `${stuck.map(step => step.path).join(', ')} could not be put back` : 'no file was changed'
    throw new Fault(`${begun[0]?.path} could not be written, and ${outcome}: ${messageOf(error)}`)
  }
}
