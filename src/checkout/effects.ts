// Learns what a command changed in the working tree and its submodules, having first copied what git could not bring back.
import { fstatSync, rmSync, type Stats } from 'node:fs'
import { join } from 'node:path'
import { UserError, messageOf } from '../core/errors.js'
import { remembered } from '../core/text.js'
import { codeOf, copyFile, fileAt, isSameContent, obstacleAbove, stampOf, statOf } from '../repo/disk.js'
import { positionOf, type Position } from '../repo/head.js'
import { handWritten } from '../repo/ignored.js'
import type { Repository } from '../repo/repository.js'
import { openSubmodule, submodulesIn, type Submodule } from '../repo/submodules.js'
import { isNobodysWork } from '../repo/tool-folders.js'
import { WatchedTree } from './watched-tree.js'

/** A path that is not as it was before a command. */
export interface Effect {
  path: string
  tracked: boolean
  /** Before the command, it already differed from the last commit. */
  wasDirty: boolean
  existed: boolean
  exists: boolean
}

/** The outermost repository or a submodule, as it was before a command. */
export interface TreeBefore {
  tree: WatchedTree
  submodule?: Submodule
  position: Position
  staged: string[]
}

/** The working tree at one moment. A path that it does not list is as the index has it. */
export interface Snapshot {
  time: number
  /** The outermost comes first. */
  trees: TreeBefore[]
  /** For each path, text that changes whenever the file does. Empty where there is no file. */
  stamps: ReadonlyMap<string, string>
  /** The paths of `stamps` that git ignores. */
  ignored: ReadonlySet<string>
  /** The submodules that are not checked out. */
  absent: string[]
}

export class Watcher {
  private readonly trees = new Map<string, WatchedTree>()
  private readonly submodules = new Map<string, Submodule | undefined>()
  /** The stamp that each file had when it was copied. */
  private readonly copied = new Map<string, string>()
  /** When each command began and ended. */
  private readonly commands: [number, number][] = []
  private readonly personal = new Set<string>()

  /** `earlier` will hold the files as they were before the last command, for each of its effects. */
  constructor(
    private readonly repository: Repository,
    readonly earlier: string,
  ) {}

  /** A submodule that is checked out. It is looked for once, before any command has run. */
  readonly submodule = (path: string): Submodule | undefined => {
    return remembered(this.submodules, path, () => openSubmodule(this.repository, path))
  }

  /** Has `submodule` look again, for one that has just been checked out. */
  forgetSubmodule(path: string): void {
    this.submodules.delete(path)
  }

  /** Whether someone other than this run's commands has written the file. */
  isPersonal(path: string): boolean {
    return this.personal.has(path)
  }

  /**
   * Copies the files that git could not bring back, and the `also` paths, which git may be ignoring. Of the other
   * ignored files, it takes those that a person may have written and that `wantsIgnored` picks.
   */
  async snapshot(also: readonly string[], wantsIgnored?: (path: string) => boolean): Promise<Snapshot> {
    const { root } = this.repository
    const trees: TreeBefore[] = []
    const paths = new Set(also)
    const unlisted: string[][] = []
    for await (const { tree, submodule } of this.eachTree()) {
      const [position, status] = await Promise.all([positionOf(tree.git), tree.status({ ignored: !!wantsIgnored })])
      trees.push({ tree, submodule, position, staged: status.staged })
      for (const path of status.dirty) paths.add(path)
      if (submodule) paths.add(`${submodule.path}/.git`)
      unlisted.push(status.unlisted)
    }
    const ignored = new Set(wantsIgnored && handWritten(root, unlisted.flat()).filter(path => !paths.has(path)))
    const stamps = new Map<string, string>()
    for (const path of [...paths, ...ignored]) {
      const stats = fileAt(root, path)
      if (stats && !this.commands.some(([start, end]) => stats.ctimeMs > start && stats.ctimeMs <= end))
        this.personal.add(path)
      stamps.set(path, stampOf(stats))
      const isWanted = ignored.has(path)
        ? this.personal.has(path) && wantsIgnored!(path)
        : !isNobodysWork(path) || also.includes(path) || trees.some(({ tree }) => tree.tracked.has(path))
      if (isWanted) this.copy(path, stats)
    }
    const absent = [...trees[0]!.tree.submodules.keys()].filter(
      path => !statOf(join(root, path, '.git')) && !this.submodule(path),
    )
    return { time: Date.now(), trees, stamps, ignored, absent }
  }

  /** The files of a snapshot that have a copy. */
  savedIn({ stamps }: Snapshot): string[] {
    return [...stamps].flatMap(([path, stamp]) => (stamp && this.copied.get(path) === stamp ? path : []))
  }

  async effectsSince({ time, trees, stamps }: Snapshot): Promise<Effect[]> {
    const { root } = this.repository
    this.commands.push([time, Date.now() + 1])
    const paths = new Set<string>()
    for (const { tree } of trees) {
      const fresh = (await tree.status()).dirty.filter(path => !stamps.has(path) && !tree.submodules.has(path))
      for (const path of fresh) {
        this.forget(path)
        paths.add(path)
      }
      await tree.writeOut(
        fresh.filter(path => tree.tracked.has(path)),
        this.earlier,
      )
    }
    for (const [path, stamp] of stamps)
      if (this.copied.get(path) === stamp && stampOf(fileAt(root, path)) !== stamp) paths.add(path)

    const effects = [...paths].sort().flatMap((path): Effect[] => {
      const [old, now] = [fileAt(this.earlier, path), fileAt(root, path)]
      if (isOurOutput(now) || isSameContent(this.earlier, root, path)) return []
      const tracked = trees.some(({ tree }) => tree.tracked.has(path))
      return [{ path, tracked, wasDirty: stamps.has(path), existed: !!old, exists: !!now }]
    })
    // An edit of the ignore rules brings files into view that were there all along.
    if (!effects.some(({ path }) => /(^|\/)\.gitignore$/.test(path))) return effects
    return effects.filter(({ path, existed }) => existed || (fileAt(root, path)?.ctimeMs ?? 0) >= time - CLOCK_TICK)
  }

  /** The untracked files, and the tracked files and submodules that are not as the tree `id` has them. */
  async differingFrom(id: string): Promise<string[]> {
    const differing = new Set<string>()
    const wanted = new Map([['', id]])
    for await (const { tree, submodule } of this.eachTree()) {
      const commit = wanted.get(submodule?.path ?? '')
      if (!commit) continue
      if (submodule && (await positionOf(tree.git)).commit !== commit) {
        differing.add(submodule.path)
        continue
      }
      for (const path of await tree.differingFrom(commit)) differing.add(path)
      for (const path of (await tree.status()).dirty)
        if (!tree.tracked.has(path) && !isOurOutput(fileAt(this.repository.root, path))) differing.add(path)
      if (tree.submodules.size === 0) continue
      for (const path of tree.submodules.keys())
        if (!this.submodule(path) && statOf(join(this.repository.root, path, '.git'))) differing.add(path)
      for (const [path, inner] of await submodulesIn(tree.git, commit)) wanted.set(tree.prefix + path, inner)
    }
    return [...differing]
  }

  close(): void {
    for (const tree of this.trees.values()) tree.close()
  }

  /** The outermost working tree, and then each submodule's after the one that holds it. */
  async *eachTree(submodule?: Submodule): AsyncGenerator<Pick<TreeBefore, 'tree' | 'submodule'>> {
    const prefix = submodule ? `${submodule.path}/` : ''
    const tree = remembered(this.trees, prefix, () => new WatchedTree(submodule ?? this.repository, prefix))
    await tree.refresh()
    yield { tree, submodule }
    for (const path of tree.submodules.keys()) {
      const inner = this.submodule(path)
      if (inner) yield* this.eachTree(inner)
    }
  }

  private copy(path: string, stats: Stats | undefined): void {
    if (this.copied.get(path) === stampOf(stats)) return
    this.forget(path)
    try {
      if (stats) copyFile(this.repository.root, this.earlier, path)
      this.copied.set(path, stampOf(stats))
    } catch (error) {
      // With no copy to put back, a file that cannot be read, or has just gone, is never taken for an effect.
      if (['EACCES', 'EPERM', 'ENOENT'].includes(codeOf(error) ?? '')) return
      throw new UserError(
        `${path} could not be copied to ${this.earlier}, so no command was run: ${messageOf(error)}. Make room there, or move the file out of the repository.`,
      )
    }
  }

  /** Clears the place of a path's copy. */
  private forget(path: string): void {
    this.copied.delete(path)
    if (!obstacleAbove(this.earlier, path, { intoRepositories: true }))
      rmSync(join(this.earlier, path), { recursive: true, force: true })
  }
}

/** In milliseconds. A file's time can lag the clock by this much. */
export const CLOCK_TICK = 10

/** Whether our own output is redirected to this file, as with `> run.log`. */
function isOurOutput(stats: Stats | undefined): boolean {
  return [1, 2].map(stream => fstatSync(stream)).some(({ dev, ino }) => dev === stats?.dev && ino === stats.ino)
}
