import { ChangedMeanwhile, Fault } from '../core/errors.js'
import { unsafePath, type FileChange, type TextFile } from '../patch/index.js'
import type { Git } from './git.js'
import type { Layer } from './apply-writes.js'
import { listUncommitted, type Uncommitted } from './repository.js'
import { sameText, type FileState, type Writer } from './writer.js'

/** Our hold on one path. */
export interface Claim extends Layer {
  change: FileChange
  /** The original is not the snapshot's file, so it comes back even when our changes are kept. */
  borrowed: boolean
}

export interface Ground {
  writer: Writer
  git?: Git
  /** Given when the snapshot is the last commit: what differed from it when the run began. */
  uncommitted?: Uncommitted
  exclusive?: boolean
}

type Hold = Pick<Claim, 'original' | 'borrowed'>

/** Works out what each change replaces on disk. Throws `ChangedMeanwhile` when that is someone's new work. */
export async function claimFiles(
  files: readonly FileChange[],
  held: ReadonlyMap<string, Claim>,
  ground: Ground,
): Promise<Map<string, Claim>> {
  const holds = new Map<string, Hold>()
  const changed: string[] = []
  for (const change of files) {
    const why = unsafePath(change.path)
    if (why) throw new Fault(`${JSON.stringify(change.path)} ${why}, so it cannot be written.`)
    const hold = held.get(change.path) ?? (await takeHold(change, files, ground))
    if (hold) holds.set(change.path, hold)
    else changed.push(change.path)
  }
  if (changed.length > 0) throw new ChangedMeanwhile(changed)
  return new Map(
    files.map(change => {
      const hold = holds.get(change.path) as Hold
      const model = hold.original ?? holds.get(change.renamedFrom ?? '')?.original
      const ours = change.after ? stateOf(change, change.after, hold, model) : null
      return [change.path, { ...hold, change, ours }]
    }),
  )
}

async function takeHold(
  { path, before, renamedFrom }: FileChange,
  files: readonly FileChange[],
  { writer, git, uncommitted, exclusive }: Ground,
): Promise<Hold | undefined> {
  const actual = writer.read(path)
  if (actual && 'refused' in actual) return undefined
  const hold = { original: actual ?? null, borrowed: false }
  // Where the file system ignores case, the new name of a renamed file finds the old one.
  const source = files.find(file => file.path === renamedFrom && file.path.toLowerCase() === path.toLowerCase())
  if (source && !before && sameText(actual, source.before)) return { ...hold, original: null }
  if (!git || !uncommitted) return sameText(actual, before) ? hold : undefined

  const wasDirty = uncommitted.tracked.includes(path) || uncommitted.untracked.includes(path)
  if (sameText(actual, before)) return { ...hold, borrowed: wasDirty && actual?.executable !== before?.executable }
  if (wasDirty) return { ...hold, borrowed: true }
  if (!exclusive && Object.values(await listUncommitted(git, [path])).flat().length > 0) return undefined
  // Either an earlier step of the job changed the file, or the user told git not to look at it.
  return { ...hold, borrowed: true }
}

function stateOf({ before }: FileChange, after: TextFile, hold: Hold, model: FileState | null | undefined): FileState {
  if (model?.mode === undefined) return after
  const stays = after.executable === (before && !hold.borrowed ? before.executable : model.executable)
  // Whoever may read the file may run it.
  const flipped = after.executable ? model.mode | ((model.mode & 0o444) >> 2) : model.mode & ~0o111
  return { ...after, mode: stays ? model.mode : flipped }
}
