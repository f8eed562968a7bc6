import { Fault, messageOf } from '../core/errors.js'
import type { JournalEntry } from './journal.js'
import { noteFolders, sameState, type FileState, type Folders, type Writer } from './writer.js'

/** One path that we hold: what was there, and what we want or have put there. Null is no file. */
export interface Layer {
  original: FileState | null
  ours: FileState | null
}

export type Layers = ReadonlyMap<string, Layer>

export interface Surface {
  root: string
  /** The working directory, which stays even when it is emptied. */
  prefix: string
  writer: Writer
  folders: Folders
  /** Called before anything is written, with all that may be on disk from then on. */
  record(entries: JournalEntry[]): void
}

export function entriesOf(layers: Layers): JournalEntry[] {
  return [...layers].map(([path, { original, ours }]) => ({ path, original, written: [ours] }))
}

/** Takes the disk from one set of layers to another: all files, or on a failure none. */
export function replaceLayers(from: Layers, to: Layers, surface: Surface): void {
  const { root, writer, folders } = surface
  const steps = [...new Map([...from, ...to])].map(([path, { original }]) => ({
    path,
    original,
    old: from.has(path) ? (from.get(path) as Layer).ours : original,
    next: to.has(path) ? (to.get(path) as Layer).ours : original,
  }))
  if (steps.length === 0) return
  for (const { path } of steps) noteFolders(root, path, folders)
  surface.record(steps.map(({ path, original, old, next }) => ({ path, original, written: [old, next] })))

  const put = ({ path, original }: (typeof steps)[number], state: FileState | null): void => {
    if (!sameState(writer.read(path), state ?? undefined)) writer.put(path, state ?? undefined, folders)
    if (state) return
    // As in git, a folder goes with its last file. One that was empty before we came stays.
    writer.prune(path, folder => folders[folder] === null || (!!original && !surface.prefix.startsWith(`${folder}/`)))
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
