import { join } from 'node:path'
import { ChangedMeanwhile } from '../core/errors.js'
import type { Notify } from '../core/ports.js'
import { someOf } from '../core/text.js'
import type { FileChange, TextFile, Untouchable } from '../patch/index.js'
import { textOf } from '../policy/files.js'
import { entriesOf, replaceWrites } from './apply-writes.js'
import { readContent, statOf } from './disk.js'
import { Watcher, type Effect } from './effects.js'
import { Journal, newRunId, type JournalEntry } from './journal.js'
import { planWrites, type PlannedWrite } from './plan-writes.js'
import { listUncommitted, type Repository, type Uncommitted } from './repository.js'
import { copiesStillNeeded, takenCopy, undoEffects, type TakenCopy } from './undo-effects.js'
import { recoverWith, undo } from './undo.js'
import { sameText, Writer, type FileSystem, type Folders } from './writer.js'

export interface CheckoutOptions {
  from: 'worktree' | 'head'
  /** Nobody else edits files, as on a runner. */
  exclusive: boolean
  notify: Notify
  system?: FileSystem
}

/**
 * What becomes of a path that changed while a command ran. One that is `taken` is undone too, and its content is given
 * to the caller to make a change of. Its copy is named only if that change does not end up in the checkout.
 */
export type Fate = 'left' | 'undone' | 'taken'

export interface TakenFile extends Effect {
  before: TextFile | Untouchable | undefined
  after: TextFile | Untouchable | undefined
}

export interface Watched<T> {
  result: T
  undone: string[]
  taken: TakenFile[]
}

/** The working tree. Whatever it writes is journalled first, so that it can be undone even after a kill. */
export interface Checkout {
  readonly root: string
  readonly from: CheckoutOptions['from']
  /**
   * Makes the working tree what it was at the start plus these changes, all files or none, undoing what an earlier call wrote.
   * Throws `ChangedMeanwhile`, having written nothing, when someone else changed one of the files.
   */
  show(files: readonly FileChange[]): Promise<void>
  /**
   * Runs commands, and undoes what changed meanwhile in the whole working tree, however they end. `fate` decides for
   * each path. `name` is the input that the commands come from.
   */
  watch<T>(name: string, work: () => Promise<T>, fate: (effect: Effect) => Fate): Promise<Watched<T>>
  /** The files that a command would see and that are no part of `tree`, which is the one being shown. */
  strangers(tree: string): Promise<string[]>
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
  repository: Repository,
  journal: Journal,
  uncommitted: Uncommitted | undefined,
  { from, exclusive, notify, system }: CheckoutOptions,
): Checkout {
  const { root, prefix, git, head } = repository
  const writer = new Writer(root, journal.id, system)
  const folders: Folders = Object.create(null)
  const warnOnce = warner(notify)
  let shown = new Map<string, PlannedWrite>()
  /** What an undo must cover. */
  let entries: JournalEntry[] = []
  /** A write or an undo failed, so the disk may hold more than what is shown. */
  let unsettled = false
  let watcher: Watcher | undefined
  const takenCopies: TakenCopy[] = []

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

  async function watch<T>(name: string, work: () => Promise<T>, fate: (effect: Effect) => Fate): Promise<Watched<T>> {
    const { earlier } = (watcher ??= new Watcher(repository))
    const snapshot = await watcher.snapshot([...shown.keys()])
    const [ending] = await Promise.allSettled([work()])
    const effects = (await watcher.effectsSince(snapshot)).filter(effect => fate(effect) !== 'left')
    const undone = effects.filter(effect => fate(effect) === 'undone')
    const taken = effects
      .filter(effect => fate(effect) === 'taken')
      .map(effect => ({
        ...effect,
        before: effect.existed ? readContent(earlier, effect.path) : undefined,
        after: effect.exists ? readContent(root, effect.path) : undefined,
      }))
    const copies = journal.folderForCopies()
    for (const { path, before, after } of taken) {
      if (after) takenCopies.push(takenCopy(path, copies, textOf(before), textOf(after)))
    }
    if (undone.length > 0) {
      const saved = undone.flatMap(({ path, exists }) => (exists ? join(copies, path) : []))
      const where = saved.length > 0 ? ` In case that was your edit, it is saved as ${someOf(saved)}.` : ''
      const message = `${someOf(undone.map(({ path }) => path))} changed while ${name} ran, which was undone.${where}`
      notify({ type: 'warning', message })
    }
    undoEffects(effects, { writer, earlier, copies, since: snapshot.time })
    await watcher.unstage(snapshot, new Set([...shown.keys(), ...effects.map(({ path }) => path)])).catch(() => {
      notify({ type: 'warning', message: `What ${name} staged may still be staged. Check "git status".` })
    })
    if (ending.status === 'rejected') throw ending.reason
    return { result: ending.value, undone: undone.map(({ path }) => path), taken }
  }

  function nameTakenCopies(): void {
    const copies = copiesStillNeeded(takenCopies.splice(0), writer)
    if (copies.length === 0) return
    const message = `Not all that changed while commands ran stays in the checkout. In case some was your edit, it is saved as ${someOf(copies)}.`
    notify(exclusive ? { type: 'step', step: 'restore', message } : { type: 'warning', message })
  }

  return {
    root,
    from,
    watch,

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

    async strangers(tree) {
      return (await (watcher ??= new Watcher(repository)).differingFrom(tree)).filter(path => !shown.has(path))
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
        watcher?.close()
        nameTakenCopies()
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
    notify({ type: 'warning', message: `The uncommitted changes in ${someOf(fresh)} ${what}` })
  }
}

/** Writes all the files or none in a folder that is not a repository, and so has no place for a journal. */
export async function writeFiles(root: string, files: readonly FileChange[]): Promise<void> {
  const writer = new Writer(root, newRunId())
  const writes = await planWrites(files, new Map(), { writer })
  replaceWrites(new Map(), writes, { prefix: '', writer, folders: Object.create(null), record: () => {} })
}
