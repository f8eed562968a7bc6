import { join } from 'node:path'
import { ChangedMeanwhile, Fault } from '../core/errors.js'
import type { Notify } from '../core/ports.js'
import { isSameFile, type FileChange } from '../patch/index.js'
import { entriesOf, replaceWrites } from './apply-writes.js'
import { statOf } from './disk.js'
import { Journal, newRunId, type JournalEntry } from './journal.js'
import { planWrites, type PlannedWrite } from './plan-writes.js'
import { listUncommitted, type Repository, type Uncommitted } from './repository.js'
import { recoverWith, undo } from './undo.js'
import { sameText, Writer, type FileSystem, type Folders } from './writer.js'

export interface CheckoutOptions {
  from: 'worktree' | 'head'
  /** Nobody else edits files, as on a runner. */
  exclusive: boolean
  notify: Notify
  system?: FileSystem
}

/** The working tree. Whatever it writes is journalled first, so that it can be undone even after a kill. */
export interface Checkout {
  /**
   * Makes the working tree what it was at the start plus these changes, all files or none, undoing what an earlier call wrote.
   * Throws `ChangedMeanwhile`, having written nothing, when someone else changed one of the files.
   */
  show(files: readonly FileChange[]): Promise<void>
  /** Takes the shown files as they now are on disk, after a formatter, as our own writing. */
  adopt(): Promise<FileChange[]>
  /** The shown files that no longer hold what we wrote. */
  altered(): Promise<string[]>
  /** Undoes our writing, and only that. */
  restore(): Promise<void>
  /** Leaves the shown files in place for good. */
  keep(): Promise<void>
  /** Restores whatever was not kept, and lets other runs in. */
  close(): Promise<void>
}

/** Locks the checkout against other runs until it is closed. */
export async function openCheckout(repository: Repository, options: CheckoutOptions): Promise<Checkout> {
  const journal = new Journal(repository.gitDir, options.system)
  try {
    await recoverWith(journal, repository, options.notify)
    const uncommitted = options.from === 'head' ? await listUncommitted(repository.git) : undefined
    return createCheckout(repository, journal, uncommitted, options)
  } catch (error) {
    journal.close()
    throw error
  }
}

function createCheckout(
  { root, prefix, git, head }: Repository,
  journal: Journal,
  uncommitted: Uncommitted | undefined,
  { exclusive, notify, system }: CheckoutOptions,
): Checkout {
  const writer = new Writer(root, journal.id, system)
  const folders: Folders = Object.create(null)
  const warnOnce = warner(notify)
  let shown = new Map<string, PlannedWrite>()
  /** What an undo must cover. */
  let entries: JournalEntry[] = []
  /** A write or an undo failed, so the disk may hold more than what is shown. */
  let unsettled = false

  function record(next: JournalEntry[]): void {
    journal.save({ head: head ?? null, entries: next, folders })
    entries = next
  }

  function settle(next: Map<string, PlannedWrite>): void {
    shown = next
    entries = entriesOf(next)
    unsettled = false
  }

  function restore(): void {
    if (entries.length === 0) return settle(new Map())
    unsettled = true
    undo(entries, { writer, folders, setAside: journal.setAside, exclusive, notify })
    settle(new Map())
    record([])
  }

  function read(path: string): ReturnType<Writer['read']> {
    const actual = writer.read(path)
    if (!actual || shown.get(path)?.ours) return actual
    // Where the file system ignores case, the old name of a renamed file still finds it.
    const twin = [...shown.keys()].find(other => other !== path && other.toLowerCase() === path.toLowerCase())
    return twin && statOf(join(root, twin))?.ino === statOf(join(root, path))?.ino ? undefined : actual
  }

  function altered(): string[] {
    return [...shown].filter(([path, { ours }]) => !sameText(read(path), ours ?? undefined)).map(([path]) => path)
  }

  return {
    async show(files) {
      if (unsettled) restore()
      const next = await planWrites(files, shown, { git, writer, uncommitted, exclusive })
      const changed = exclusive ? [] : altered()
      if (changed.length > 0) throw new ChangedMeanwhile(changed)
      unsettled = true
      replaceWrites(shown, next, { prefix, writer, folders, record })
      settle(next)
      const borrowed = [...next].filter(([, write]) => write.borrowed).map(([path]) => path)
      warnOnce(borrowed, 'are left out. They are set aside, and put back when the run ends.')
      warnOnce(uncommitted?.tracked ?? [], 'are never committed, but validation sees them.')
    },

    async adopt() {
      const next = new Map<string, PlannedWrite>()
      for (const [path, write] of shown) {
        const actual = read(path)
        if (actual && 'refused' in actual) throw new Fault(`After the format command, ${path} ${actual.refused}.`)
        const { change, ours } = write
        const executable = change.after?.executable ?? false
        const after = actual && { text: actual.text, encoding: actual.encoding, executable }
        const same = sameText(actual, ours ?? undefined)
        next.set(path, same ? write : { ...write, ours: actual ?? null, change: { ...change, after } })
      }
      settle(next)
      record(entries)
      return [...next.values()].map(write => write.change).filter(file => !isSameFile(file.before, file.after))
    },

    altered: async () => altered(),
    restore: async () => restore(),

    async keep() {
      // The files that stay are removed from the journal first, or recovery from a kill would undo them.
      record(entries.filter(entry => shown.get(entry.path)?.borrowed ?? true))
      restore()
    },

    async close() {
      try {
        restore()
      } finally {
        if (entries.length > 0) journal.abandon()
        else journal.close()
        settle(new Map())
      }
    },
  }
}

function warner(notify: Notify): (paths: readonly string[], what: string) => void {
  const warned = new Set<string>()
  return (paths, what) => {
    const fresh = paths.filter(path => !warned.has(path))
    if (fresh.length === 0) return
    for (const path of fresh) warned.add(path)
    const names = fresh.slice(0, 5).join(', ') + (fresh.length > 5 ? ` and ${fresh.length - 5} more` : '')
    notify({ type: 'warning', message: `The uncommitted changes in ${names} ${what}` })
  }
}

/** Writes all the files or none in a folder that is not a repository, and so has no place for a journal. */
export async function writeFiles(root: string, files: readonly FileChange[]): Promise<void> {
  const writer = new Writer(root, newRunId())
  const writes = await planWrites(files, new Map(), { writer })
  replaceWrites(new Map(), writes, { prefix: '', writer, folders: Object.create(null), record: () => {} })
}
