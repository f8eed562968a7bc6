import { ChangedMeanwhile, Fault } from '../core/errors.js'
import { unsafePath, type FileChange, type TextFile } from '../patch/index.js'
import type { Write } from './apply-writes.js'
import type { Git } from './git.js'
import { listUncommitted, type Uncommitted } from './repository.js'
import { sameText, type FileState, type FileWriter } from './writer.js'

/** What a change would write at its path, and what is there now. */
export interface PlannedWrite extends Write {
  change: FileChange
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
    if (why) throw new Fault(`${JSON.stringify(change.path)} ${why}, so it cannot be written.`)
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
      return [change.path, { ...found, change, ours }]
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
  const source = files.find(file => file.path === renamedFrom && file.path.toLowerCase() === path.toLowerCase())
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
