import { join } from 'node:path'
import { ChangedMeanwhile } from '../core/errors.js'
import type { Notify } from '../core/ports.js'
import { someOf } from '../core/text.js'
import type { FileChange } from '../patch/index.js'
import { entriesOf, replaceWrites } from './apply-writes.js'
import { statOf } from './disk.js'
import { Journal, newRunId, type JournalEntry, type JournalRecord, type SubmoduleMove } from './journal.js'
import { planWrites, type PlannedWrite } from './plan-writes.js'
import { listUncommitted, type Repository, type Uncommitted } from './repository.js'
import { moveSubmodules, undoMoves } from './submodule-moves.js'
import { submodulesIn } from './submodules.js'
import { recoverWith, undo } from './undo.js'
import { CommandWatch } from './watch.js'
import { sameText, FileWriter, type FileSystem, type Folders } from './writer.js'

export interface CheckoutOptions {
  from: 'worktree' | 'head'
  /** Nobody else edits files, as on a runner. */
  exclusive: boolean
  notify: Notify
  system?: FileSystem
}

/** The working tree. Whatever it writes is journalled first, so that it can be undone even after a kill. */
export interface Checkout {
  readonly root: string
  readonly from: CheckoutOptions['from']
  readonly exclusive: boolean
  /**
   * Makes the working tree what it was at the start plus these changes, all files or none, undoing what an earlier call wrote.
   * Throws `ChangedMeanwhile`, having written nothing, when someone else changed one of the files.
   */
  show(files: readonly FileChange[]): Promise<void>
  /**
   * Runs commands, and undoes what changed meanwhile in the whole working tree, however they end. `fate` decides for
   * each path. `name` is the input that the commands come from, and `shell` is the one that runs them.
   */
  watch: CommandWatch['watch']
  /** The files and submodules that a command would see and that are no part of `tree`, which is the one being shown. */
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
  const writer = new FileWriter(root, journal.id, system)
  const folders: Folders = Object.create(null)
  const warnOnce = warner(notify)
  let shown = new Map<string, PlannedWrite>()
  /** What an undo must cover. */
  let entries: JournalEntry[] = []
  /** A write or an undo failed, so the disk may hold more than what is shown. */
  let unsettled = false
  let shownSubmodules: readonly FileChange[] = []
  let committed: Promise<Map<string, string>> | undefined
  /** The rest of what the journal holds. */
  let state: Pick<JournalRecord, 'saved' | 'command'> & { moves: SubmoduleMove[] } = { moves: [] }
  const commands = new CommandWatch({
    ...{ repository, journal, writer, exclusive, notify },
    shown: () => shown,
    record: (saved, command) => record(entries, { saved, command }),
  })

  function record(next: JournalEntry[], more: Partial<typeof state> = {}): void {
    journal.save({ head: head ?? null, entries: next, folders, ...state, ...more })
    entries = next
    state = { ...state, ...more }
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

  function read(path: string): ReturnType<FileWriter['read']> {
    const actual = writer.read(path)
    if (!actual || shown.get(path)?.ours) return actual
    // Where the file system ignores case, the old name of a renamed file still finds it.
    const twin = [...shown.keys()].find(other => other !== path && other.toLowerCase() === path.toLowerCase())
    return twin && statOf(join(root, twin))?.ino === statOf(join(root, path))?.ino ? undefined : actual
  }

  function altered(): string[] {
    return [...shown].filter(([path, { ours }]) => !sameText(read(path), ours ?? undefined)).map(([path]) => path)
  }

  /** Without a change of its own, a submodule follows the last commit if the run works from that. */
  async function showSubmodules(changes: readonly FileChange[]): Promise<void> {
    await restoreSubmodules()
    const changed = new Map(changes.map(({ path, after }) => [path, after!.submodule!]))
    const follows = from === 'head' && statOf(join(root, '.gitmodules'))
    await moveSubmodules(new Map([...(follows ? await (committed ??= submodulesIn(git, head)) : []), ...changed]), {
      open: commands.watcher.submodule,
      needed: path => changed.has(path),
      record: move => record(entries, { moves: [...state.moves, move] }),
    })
    shownSubmodules = changes
  }

  async function restoreSubmodules(): Promise<void> {
    shownSubmodules = []
    if (state.moves.length === 0) return
    await undoMoves(state.moves, commands.watcher.submodule, notify)
    record(entries, { moves: [] })
  }

  /** A submodule that someone had moved goes back, as their uncommitted lines do: no branch may hold its commit. */
  function staysMoved(move: SubmoduleMove): boolean {
    const change = shownSubmodules.find(({ path }) => `${move.path}/`.startsWith(`${path}/`))
    const start = state.moves.find(({ path }) => path === change?.path)?.from.commit
    return !!change && (start ?? change.before?.submodule) === change.before?.submodule
  }

  return {
    root,
    from,
    exclusive,
    watch: (...args) => commands.watch(...args),

    async show(all) {
      if (unsettled) restore()
      const files = all.filter(({ after }) => !after?.submodule)
      const next = await planWrites(files, shown, { git, writer, uncommitted, exclusive })
      const changed = exclusive ? [] : altered()
      if (changed.length > 0) throw new ChangedMeanwhile(changed)
      await showSubmodules(all.filter(({ after }) => after?.submodule))
      unsettled = true
      replaceWrites(shown, next, { prefix, writer, folders, record })
      settle(next)
      const borrowed = [
        ...[...next].filter(([, write]) => write.borrowed).map(([path]) => path),
        ...state.moves.flatMap(move => (exclusive || staysMoved(move) ? [] : move.path)),
      ]
      warnOnce(borrowed, 'are left out. They are set aside, and put back when the run ends.')
      warnOnce(uncommitted?.tracked ?? [], 'are never committed, but validation sees them.')
    },

    async strangers(tree) {
      return (await commands.watcher.differingFrom(tree)).filter(path => !shown.has(path))
    },

    async altered() {
      const seen = await commands.commitsOf(shownSubmodules.map(({ path }) => path))
      const moved = shownSubmodules.filter(({ path, after }) => seen.get(path) !== after?.submodule)
      return [...altered(), ...moved.map(({ path }) => path)]
    },

    async restore() {
      restore()
      await restoreSubmodules()
    },

    async keep() {
      // The files that stay are removed from the journal first, or recovery from a kill would undo them.
      const borrowed = entries.filter(entry => shown.get(entry.path)?.borrowed ?? true)
      record(borrowed, { moves: state.moves.filter(move => !staysMoved(move)) })
      restore()
      await restoreSubmodules()
    },

    async close() {
      let isDone = false
      try {
        try {
          restore()
          await restoreSubmodules()
        } finally {
          await commands.close()
        }
        isDone = true
      } finally {
        if (isDone) journal.close()
        else journal.abandon()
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
  const writer = new FileWriter(root, newRunId())
  const writes = await planWrites(files, new Map(), { writer })
  replaceWrites(new Map(), writes, { prefix: '', writer, folders: Object.create(null), record: () => {} })
}
