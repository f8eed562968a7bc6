// Runs commands, and undoes what they did to files, commits, the index and submodules.
import type { Notify, Shell } from '../core/ports.js'
import { shellWord, someOf } from '../core/text.js'
import { decodeAny, type TextFile, type Untouchable } from '../patch/index.js'
import { textOf } from '../policy/files.js'
import { isCredentialsFile } from '../policy/index.js'
import { copyFile, fileAt, readContent, stampOf } from '../repo/disk.js'
import { gitOver, type Git } from '../repo/git.js'
import { positionOf } from '../repo/head.js'
import { readFilesIn } from '../repo/listing.js'
import type { Repository } from '../repo/repository.js'
import { submoduleFile, submodulesIn, whyNotUpstream } from '../repo/submodules.js'
import { copiesStillNeeded, linesOnlyIn, placesOf, rescue, type Copy } from './copies.js'
import { Watcher, type Effect, type Snapshot } from './effects.js'
import type { Journal, JournalRecord } from './journal.js'
import { adopt } from './submodule-moves.js'
import { takeBackHeads, undoEffects } from './undo-effects.js'
import type { FileWriter } from './writer.js'

/**
 * What becomes of a path that changed while a command ran. If it is `taken`, it is undone and the caller gets its
 * content, to make a change of it. If it is `left`, it stays, unless the file is a person's from before the command.
 */
export type Fate = 'left' | 'undone' | 'taken'

/** A submodule that was moved is given as a file too. */
export interface TakenFile extends Effect {
  before: TextFile | Untouchable | undefined
  after: TextFile | Untouchable | undefined
}

export interface Watched<T> {
  result: T
  undone: string[]
  taken: TakenFile[]
}

export interface WatchOptions {
  repository: Repository
  journal: Journal
  writer: FileWriter
  /** Nobody else edits files, as on a runner. */
  exclusive: boolean
  notify: Notify
  /** What we have written over, by path. */
  written(): ReadonlyMap<string, { original: TextFile | null }>
  /** Journals the files whose copy may be the only one, and the command that is running. */
  record(saved: string[], command?: JournalRecord['command']): void
}

export class CommandWatch {
  readonly watcher: Watcher
  /** Copies of the files that were `taken`, and of the files in which a command wrote over uncommitted lines. */
  private readonly takenCopies: Copy[] = []
  private readonly overwritten: Copy[] = []
  /**
   * The ignored files that commands changed, each with its stamp after that. They are restored only when the run ends,
   * since later commands may need the change.
   */
  private readonly held = new Map<string, string>()
  /** Files that an undo failed to put back. */
  private stuck: string[] = []
  private shell?: Shell

  constructor(private readonly options: WatchOptions) {
    this.watcher = new Watcher(options.repository, options.journal.earlier)
  }

  /**
   * Runs commands, and undoes what changed meanwhile in the whole working tree, however they end. `fate` decides for each
   * path. `name` is the input that the commands come from, and `shell` is the one that runs them.
   */
  async watch<T>(
    name: string,
    work: () => Promise<T>,
    fate: (effect: Effect) => Fate,
    shell?: Shell,
  ): Promise<Watched<T>> {
    const { watcher, held } = this
    const { exclusive, record, written } = this.options
    this.release([...held.keys()].filter(path => held.get(path) !== this.stampAt(path)))
    const snapshot = await watcher.snapshot([...written().keys()], exclusive ? undefined : path => !held.has(path))
    const saved = watcher.savedIn(snapshot).filter(path => watcher.isPersonal(path) && !written().has(path))
    const heads = snapshot.trees.map(({ submodule, position }) => ({ path: submodule?.path ?? '', ...position }))
    record([...held.keys(), ...saved], { name, heads })
    this.shell = shell
    const [ending] = await Promise.allSettled([work()])
    try {
      this.stuck = saved
      const outcome = await this.undo(name, snapshot, fate)
      this.stuck = []
      record([...held.keys()])
      if (ending.status === 'rejected') throw ending.reason
      return { result: ending.value, ...outcome }
    } finally {
      shell?.forgetGit()
      this.shell = undefined
    }
  }

  /** The commit of each of these submodules that is checked out, as commands see it. */
  async commitsOf(paths: readonly string[]): Promise<Map<string, string>> {
    const script = paths.map(
      (path, at) => `echo ${at} "$(git --git-dir=${shellWord(`${path}/.git`)} rev-parse HEAD 2>&1)"`,
    )
    // A cancelled shell runs nothing more.
    const output = paths.length > 0 ? await this.shell?.inspect(script.join('\n')).catch(() => '') : ''
    const seen = [...(output ?? '').matchAll(/^(\d+) ([0-9a-f]{40,64})$/gm)]
    const commits = new Map(seen.map(([, at, commit]) => [paths[Number(at)]!, commit!]))
    for (const path of paths.filter(path => !commits.has(path))) {
      const submodule = this.watcher.submodule(path)
      const commit = submodule && (await positionOf(submodule.git)).commit
      if (commit) commits.set(path, commit)
    }
    return commits
  }

  /**
   * Restores any work of a person's that is neither in the checkout nor in the run's patch, or says where its copy is.
   */
  async close(): Promise<void> {
    const { repository, notify } = this.options
    this.watcher.close()
    this.release([...this.held.keys(), ...this.stuck])
    const { root, savedTree } = repository
    const onDisk = (path: string): string | undefined => textOf(readContent(root, path))
    const lost = copiesStillNeeded(this.overwritten.splice(0), path => [onDisk(path)])
    if (lost.length > 0) {
      const message = `A command wrote over uncommitted lines. They are saved in ${lost.join(', ')}.`
      notify({ type: 'warning', message })
    }
    const paths = this.takenCopies.map(({ path }) => path)
    const patched = savedTree ? await readFilesIn(uncancelled(repository.git), savedTree, paths) : undefined
    const inPatch = (path: string): string[] => [textIn(patched?.get(path)) ?? []].flat()
    const copies = copiesStillNeeded(this.takenCopies.splice(0), path => [onDisk(path), ...inPatch(path)])
    if (copies.length === 0) return
    const message = `Not all that changed while commands ran stays in the checkout. In case some was your edit, it is saved as ${someOf(copies)}.`
    notify({ type: 'warning', message })
  }

  private async undo(
    name: string,
    snapshot: Snapshot,
    wanted: (effect: Effect) => Fate,
  ): Promise<Omit<Watched<never>, 'result'>> {
    const { repository, journal, writer, exclusive, notify, written } = this.options
    const { root } = repository
    const { earlier } = this.watcher
    const all = await this.watcher.effectsSince(snapshot)
    const ignored = all.flatMap(({ path }) => (snapshot.ignored.has(path) ? path : []))
    for (const path of [...this.held.keys(), ...ignored]) this.held.set(path, this.stampAt(path))

    const submodules = snapshot.trees.flatMap(({ submodule }) => submodule?.path ?? [])
    const seen = await this.commitsOf([...submodules, ...snapshot.absent])
    const { moves, ofMoves, committed, indexes } = await takeBackHeads(snapshot, all, seen, exclusive)
    const isIn = (path: string, submodules: Iterable<string>): boolean =>
      [...submodules].some(submodule => path.startsWith(`${submodule}/`))
    const fateOf = (effect: Effect): Fate => {
      const { path, existed, exists } = effect
      const fate = wanted(effect)
      if (fate === 'taken') return isIn(path, submodules) ? 'undone' : fate
      const costsWork = existed && (this.watcher.isPersonal(path) || (!exists && !exclusive))
      return costsWork || isIn(path, moves.keys()) ? 'undone' : fate
    }
    const effects = all.filter(
      effect => !snapshot.ignored.has(effect.path) && !committed.has(effect.path) && fateOf(effect) !== 'left',
    )
    const edits = effects.filter(({ path }) => !ofMoves.has(path))
    const undone = edits.flatMap(effect => (fateOf(effect) === 'undone' ? effect.path : []))
    const taken: TakenFile[] = edits
      .filter(effect => fateOf(effect) === 'taken')
      .map(effect => ({
        ...effect,
        before: effect.existed ? readContent(earlier, effect.path) : undefined,
        after: effect.exists ? readContent(root, effect.path) : undefined,
      }))
    const copies = journal.folderForCopies()
    const saved = exclusive ? [] : edits.flatMap(({ path, exists }) => (exists ? path : []))
    if (!exclusive) await this.noteCopies(taken, copies)
    if (undone.length > 0) {
      const named = undone.filter(path => !exclusive && fileAt(root, path))
      const where = named.length > 0 ? ` In case that was your edit, it is saved as ${placesOf(copies, named)}.` : ''
      const message = `${someOf(undone)} changed while ${name} ran, which was undone.${where}`
      notify(exclusive ? { type: 'step', step: 'restore', message } : { type: 'warning', message })
    }
    undoEffects(effects, { writer, earlier, copies, saved, since: snapshot.time })

    const paths = new Set([...written().keys(), ...effects.map(({ path }) => path), ...moves.keys()])
    for (const { tree, covers } of indexes) {
      await tree
        .unstage(path => covers(path, paths))
        .catch(() => {
          notify({ type: 'warning', message: `What ${name} staged may still be staged. Check "git status".` })
        })
    }

    for (const path of snapshot.absent) {
      const commit = seen.get(path)
      if (!commit) continue
      const recorded = snapshot.trees[0]!.tree.submodules.get(path)!
      await adopt({ path, commit, recorded }, { name, repository, shell: this.shell! })
      this.watcher.forgetSubmodule(path)
      if (commit !== recorded) moves.set(path, commit)
    }
    for (const [path, commit] of moves) {
      const effect = { path, tracked: true, wasDirty: false, existed: true, exists: true }
      if (isIn(path, moves.keys())) continue
      if (wanted(effect) === 'taken' && !isIn(path, submodules)) {
        taken.push(...(await this.takeMove(effect, commit)))
        continue
      }
      undone.push(path)
      notify({ type: 'warning', message: `${name} moved the submodule ${path}, which was undone.` })
    }
    return { undone, taken }
  }

  /** Notes what would make the copy of each taken file needless, and copies the uncommitted lines that it lost. */
  private async noteCopies(taken: readonly TakenFile[], folder: string): Promise<void> {
    const { repository, journal, written } = this.options
    const { git, head } = repository
    const risked = taken.filter(({ path, wasDirty, existed }) => wasDirty && existed && this.watcher.isPersonal(path))
    const paths = risked.map(({ path }) => path)
    const committed = head ? await readFilesIn(uncancelled(git), head, paths) : undefined
    const originals = risked.length > 0 ? journal.folderForCopies() : ''
    for (const file of taken) {
      const { path } = file
      const [before, after] = [textOf(file.before), textOf(file.after)]
      const removed = linesOnlyIn(before, after)
      if (file.exists) this.takenCopies.push({ path, folder, added: linesOnlyIn(after, before), removed })
      if (!risked.includes(file)) continue
      const write = written().get(path)
      const ours = write ? linesOnlyIn(before, write.original?.text) : []
      const added = linesOnlyIn(removed.join('\n'), ours.join('\n'), textIn(committed?.get(path)))
      if (added.length === 0) continue
      copyFile(this.watcher.earlier, originals, path)
      this.overwritten.push({ path, folder: originals, added, removed: [] })
    }
  }

  private async takeMove(effect: Effect, commit: string): Promise<TakenFile[]> {
    const { git, head } = this.options.repository
    const recorded = (await submodulesIn(git, head)).get(effect.path)
    const refused = recorded
      ? await whyNotUpstream(this.watcher.submodule(effect.path)!, commit)
      : 'is a submodule that is not committed'
    const before = recorded ? submoduleFile(recorded) : undefined
    return [{ ...effect, before, after: refused ? { refused } : submoduleFile(commit) }]
  }

  /** Ends the wait for these ignored files. Credentials files such as `.env` are restored, and the others are rescued. */
  private release(paths: readonly string[]): void {
    if (paths.length === 0) return
    const { repository, journal, writer, notify } = this.options
    const { root } = repository
    const { earlier } = this.watcher
    const isAsLeft = (path: string): boolean => !!fileAt(root, path) && this.held.get(path) === this.stampAt(path)
    const settings = paths.filter(path => isCredentialsFile(path) && isAsLeft(path))
    if (settings.length > 0) {
      const copies = journal.folderForCopies()
      const effects = settings.map(path => ({ path, tracked: false, wasDirty: true, existed: true, exists: true }))
      undoEffects(effects, { writer, earlier, copies, saved: settings, since: Date.now() })
      const message = `${someOf(settings)} changed while commands ran, which was undone. In case that was your edit, it is saved as ${placesOf(copies, settings)}.`
      notify({ type: 'warning', message })
    }
    rescue(paths, { root, earlier, lasting: journal.folderForCopies(), when: 'while commands ran', notify })
    for (const path of paths) this.held.delete(path)
  }

  private stampAt(path: string): string {
    return stampOf(fileAt(this.options.repository.root, path))
  }
}

function textIn(blob: Buffer | undefined): string | undefined {
  return blob && decodeAny(blob).text
}

function uncancelled(git: Git): Git {
  return gitOver((args, options) => git.bytes(args, { ...options, outlastsCancel: true }))
}
