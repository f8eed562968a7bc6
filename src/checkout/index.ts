import { join } from 'node:path'
import { ChangedMeanwhile } from '../core/errors.js'
import type { Notify } from '../core/ports.js'
import { someOf } from '../core/text.js'
import type { FileChange } from '../patch/index.js'
import { statOf } from '../repo/disk.js'
import { listUncommitted, type Repository, type Uncommitted } from '../repo/repository.js'
import { submodulesIn } from '../repo/submodules.js'
import { Journal, newRunId, type JournalRecord, type SubmoduleMove } from './journal.js'
import { moveSubmodules, undoMoves } from './submodule-moves.js'
import { recoverWith, undo } from './undo.js'
import { CommandWatch } from './watch.js'
import { FileWriter, sameText, type FileSystem } from './writer.js'
import { planWrites, replaceWrites, type PlannedWrite } from './writes.js'

export interface CheckoutOptions {
  /** Whether the run starts from the files on disk or from the last commit. */
  from: 'worktree' | 'head'
  /** Nobody else edits files, as on a runner. */
  exclusive: boolean
  notify: Notify
  system?: FileSystem
}

/** Locks the checkout against other runs until it is closed. */
export async function openCheckout(repository: Repository, options: CheckoutOptions): Promise<Checkout> {
  const journal = new Journal(repository.gitDir, options.system)
  try {
    await recoverWith(journal, repository, options.notify)
    const uncommitted = options.from === 'head' ? await listUncommitted(repository.git) : undefined
    return new Checkout(repository, options, journal, uncommitted)
  } catch (error) {
    journal.close()
    throw error
  }
}

/** The working tree. Whatever it writes is journalled first, so that it can be undone even after a kill. */
export class Checkout {
  /** Runs the user's commands, and undoes what they do to the working tree. */
  readonly commands: CommandWatch
  private readonly writer: FileWriter
  private record: JournalRecord & { moves: SubmoduleMove[] }
  /** The files that now hold our changes, and the changes that move a submodule. */
  private written = new Map<string, PlannedWrite>()
  private movedByChanges: readonly FileChange[] = []
  /** A write or an undo failed, so the disk may hold more of ours than `written` says. */
  private unsettled = false
  private committedSubmodules?: Promise<Map<string, string>>
  private readonly warned = new Set<string>()

  constructor(
    readonly repository: Repository,
    readonly options: CheckoutOptions,
    private readonly journal: Journal,
    private readonly uncommitted: Uncommitted | undefined,
  ) {
    const writer = (this.writer = new FileWriter(repository.root, journal.id, options.system))
    this.record = { head: repository.head ?? null, entries: [], folders: Object.create(null), moves: [] }
    const record = (saved: string[], command?: JournalRecord['command']): void => this.save({ saved, command })
    this.commands = new CommandWatch({ ...options, repository, journal, writer, record, written: () => this.written })
  }

  /**
   * Makes the working tree what it was at the start plus these changes, all files or none. What an earlier call wrote is
   * undone. Throws `ChangedMeanwhile`, having written nothing, when someone else changed one of the files.
   */
  async write(changes: readonly FileChange[]): Promise<void> {
    const { writer, uncommitted } = this
    const { git, prefix } = this.repository
    const { exclusive } = this.options
    if (this.unsettled) this.restoreFiles()
    const files = changes.filter(({ after }) => !after?.submodule)
    const next = await planWrites(files, this.written, { git, writer, uncommitted, exclusive })
    const changed = exclusive ? [] : this.alteredFiles()
    if (changed.length > 0) throw new ChangedMeanwhile(changed)
    await this.moveSubmodules(changes.filter(({ after }) => after?.submodule))
    this.unsettled = true
    replaceWrites(this.written, next, {
      prefix,
      writer,
      folders: this.record.folders,
      record: entries => this.save({ entries }),
    })
    this.settle(next)

    const borrowed = [
      ...[...next].flatMap(([path, write]) => (write.borrowed ? path : [])),
      ...this.record.moves.flatMap(move => (exclusive || this.staysMoved(move) ? [] : move.path)),
    ]
    this.warnOnce(borrowed, 'are left out. They are set aside, and put back when the run ends.')
    this.warnOnce(uncommitted?.tracked ?? [], 'are never committed, but validation sees them.')
  }

  /** The files and submodules that a command would see and that are no part of `tree`, which has just been written. */
  async unshipped(tree: string): Promise<string[]> {
    return (await this.commands.watcher.differingFrom(tree)).filter(path => !this.written.has(path))
  }

  /** The files and submodules that no longer hold what we wrote. */
  async altered(): Promise<string[]> {
    const seen = await this.commands.commitsOf(this.movedByChanges.map(({ path }) => path))
    const moved = this.movedByChanges.filter(({ path, after }) => seen.get(path) !== after?.submodule)
    return [...this.alteredFiles(), ...moved.map(({ path }) => path)]
  }

  /** Undoes our writing, and only that. */
  async restore(): Promise<void> {
    this.restoreFiles()
    await this.restoreSubmodules()
  }

  /** Leaves our changes in place for good. */
  async keep(): Promise<void> {
    // The files that stay are removed from the journal first, or recovery from a kill would undo them.
    const entries = this.record.entries.filter(entry => this.written.get(entry.path)?.borrowed ?? true)
    this.save({ entries, moves: this.record.moves.filter(move => !this.staysMoved(move)) })
    await this.restore()
  }

  /** Restores whatever was not kept, and lets other runs in. */
  async close(): Promise<void> {
    try {
      await this.restore().finally(() => this.commands.close())
      this.journal.close()
    } catch (error) {
      this.journal.abandon()
      throw error
    } finally {
      this.settle(new Map())
    }
  }

  private save(fields: Partial<JournalRecord>): void {
    this.journal.save({ ...this.record, ...fields })
    Object.assign(this.record, fields)
  }

  private settle(written: Map<string, PlannedWrite>): void {
    this.written = written
    this.record.entries = [...written].map(([path, { original, ours }]) => ({ path, original, written: [ours] }))
    this.unsettled = false
  }

  private restoreFiles(): void {
    const { entries, folders } = this.record
    this.unsettled = true
    undo(entries, { ...this.options, writer: this.writer, folders, setAside: this.journal.setAside })
    this.settle(new Map())
    if (entries.length > 0) this.save({})
  }

  private alteredFiles(): string[] {
    const { writer, written } = this
    const inodeOf = (path: string): number | undefined => statOf(join(writer.root, path))?.ino
    // Where the file system ignores case, the old name of a renamed file still finds it.
    const isOldName = (path: string): boolean =>
      [...written.keys()].some(
        other => other !== path && other.toLowerCase() === path.toLowerCase() && inodeOf(other) === inodeOf(path),
      )
    return [...written].flatMap(([path, { ours }]) =>
      sameText(writer.read(path), ours ?? undefined) || (!ours && isOldName(path)) ? [] : path,
    )
  }

  /** Without a change of its own, a submodule follows the last commit if the run works from that. */
  private async moveSubmodules(changes: readonly FileChange[]): Promise<void> {
    const { git, root, head } = this.repository
    await this.restoreSubmodules()
    const changed = new Map(changes.map(({ path, after }) => [path, after!.submodule!]))
    const follows = this.options.from === 'head' && statOf(join(root, '.gitmodules'))
    const committed = follows ? await (this.committedSubmodules ??= submodulesIn(git, head)) : []
    await moveSubmodules(new Map([...committed, ...changed]), {
      open: this.commands.watcher.submodule,
      needed: path => changed.has(path),
      record: move => this.save({ moves: [...this.record.moves, move] }),
    })
    this.movedByChanges = changes
  }

  private async restoreSubmodules(): Promise<void> {
    this.movedByChanges = []
    if (this.record.moves.length === 0) return
    await undoMoves(this.record.moves, this.commands.watcher.submodule, this.options.notify)
    this.save({ moves: [] })
  }

  /** A submodule that a person had moved goes back even when our change is kept, since no branch may hold their commit. */
  private staysMoved(move: SubmoduleMove): boolean {
    const change = this.movedByChanges.find(({ path }) => `${move.path}/`.startsWith(`${path}/`))
    const start = this.record.moves.find(({ path }) => path === change?.path)?.from.commit
    return !!change && (start ?? change.before?.submodule) === change.before?.submodule
  }

  private warnOnce(paths: readonly string[], what: string): void {
    const fresh = paths.filter(path => !this.warned.has(path))
    for (const path of fresh) this.warned.add(path)
    if (fresh.length > 0)
      this.options.notify({ type: 'warning', message: `The uncommitted changes in ${someOf(fresh)} ${what}` })
  }
}

/** Writes all the files or none in a folder that is not a repository, and so has no place for a journal. */
export async function writeFiles(root: string, files: readonly FileChange[]): Promise<void> {
  const writer = new FileWriter(root, newRunId())
  const writes = await planWrites(files, new Map(), { writer })
  replaceWrites(new Map(), writes, { prefix: '', writer, folders: Object.create(null), record: () => {} })
}
