import { ChangedMeanwhile, UserError, messageOf } from '../core/errors.js'
import { unsafePath, type FileChange, type TextFile } from '../patch/index.js'
import type { Git } from '../repo/git.js'
import { listUncommitted, type Uncommitted } from '../repo/repository.js'
import type { JournalEntry } from './journal.js'
import { noteFolders, sameState, sameText, type FileState, type FileWriter, type Folders } from './writer.js'

/** One path that we write: what was there before the run, and what we put there. Null is no file. */
export interface PlannedWrite {
  original: FileState | null
  ours: FileState | null
  /** The original holds uncommitted work that the change was not made on. It comes back even when the change is kept. */
  borrowed: boolean
}

export interface DiskState {
  writer: FileWriter
  git?: Git
  /** Given when the run works from the last commit: what differed from it when the run began. */
  uncommitted?: Uncommitted
  exclusive?: boolean
}

type Original = Pick<PlannedWrite, 'original' | 'borrowed'>

/** Works out what each change replaces on disk. Throws `ChangedMeanwhile` when that is someone's new work. */
export async function planWrites(
  files: readonly FileChange[],
  earlier: ReadonlyMap<string, PlannedWrite>,
  disk: DiskState,
): Promise<Map<string, PlannedWrite>> {
  const originals = new Map<string, Original>()
  const changed: string[] = []
  for (const change of files) {
    const why = unsafePath(change.path)
    if (why) throw new UserError(`${JSON.stringify(change.path)} ${why}, so it cannot be written.`)
    const found = earlier.get(change.path) ?? (await originalOf(change, files, disk))
    if (found) originals.set(change.path, found)
    else changed.push(change.path)
  }
  if (changed.length > 0) throw new ChangedMeanwhile(changed)
  return new Map(
    files.map(change => {
      const found = originals.get(change.path) as Original
      const model = found.original ?? originals.get(change.renamedFrom ?? '')?.original
      const ours = change.after ? stateOf(change, change.after, found, model) : null
      return [change.path, { ...found, ours }]
    }),
  )
}

async function originalOf(
  { path, before, renamedFrom }: FileChange,
  files: readonly FileChange[],
  { writer, git, uncommitted, exclusive }: DiskState,
): Promise<Original | undefined> {
  const actual = writer.read(path)
  if (actual && 'refused' in actual) return undefined
  const found = { original: actual ?? null, borrowed: false }
  // Where the file system ignores case, the new name of a renamed file finds the old one.
  const source =
    renamedFrom && files.find(file => file.path === renamedFrom && file.path.toLowerCase() === path.toLowerCase())
  if (source && !before && sameText(actual, source.before)) return { ...found, original: null }
  if (!git || !uncommitted) return sameText(actual, before) ? found : undefined

  const wasDirty = uncommitted.tracked.includes(path) || uncommitted.untracked.includes(path)
  if (sameText(actual, before)) return { ...found, borrowed: wasDirty && actual?.executable !== before?.executable }
  if (wasDirty) return { ...found, borrowed: true }
  if (!exclusive && Object.values(await listUncommitted(git, [path])).flat().length > 0) return undefined
  // Either an earlier step of the job changed the file, or the user told git not to look at it.
  return { ...found, borrowed: true }
}

function stateOf(
  { before }: FileChange,
  after: TextFile,
  found: Original,
  model: FileState | null | undefined,
): FileState {
  if (model?.mode === undefined) return after
  const stays = after.executable === (before && !found.borrowed ? before.executable : model.executable)
  // Whoever may read the file may run it.
  const flipped = after.executable ? model.mode | ((model.mode & 0o444) >> 2) : model.mode & ~0o111
  return { ...after, mode: stays ? model.mode : flipped }
}

type Writes = ReadonlyMap<string, PlannedWrite>

export interface Disk {
  /** The working directory, which stays even when it is emptied. */
  prefix: string
  writer: FileWriter
  folders: Folders
  /** Called before anything is written, with all that may be on disk from then on. */
  record(entries: JournalEntry[]): void
}

/** Undoes one set of writes and makes another: all files, or on a failure none. */
export function replaceWrites(from: Writes, to: Writes, disk: Disk): void {
  const { writer, folders } = disk
  const steps = [...new Map([...from, ...to])].map(([path, { original }]) => ({
    path,
    original,
    old: from.has(path) ? from.get(path)!.ours : original,
    next: to.has(path) ? to.get(path)!.ours : original,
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
    throw new UserError(`${begun[0]?.path} could not be written, and ${outcome}: ${messageOf(error)}`)
  }
}
