// Learns from git what a command changed in the whole working tree. What git ignores is not looked at.
import { cpSync, fstatSync, readFileSync, readlinkSync, rmSync, type Stats } from 'node:fs'
import { join } from 'node:path'
import { MAX_FILE_BYTES } from '../patch/index.js'
import { obstacleAbove, statOf } from './disk.js'
import { splitNul } from './git.js'
import { PrivateIndex } from './private-index.js'
import { listUncommitted, type Repository } from './repository.js'

/** A path that is not as it was before a command. */
export interface Effect {
  path: string
  tracked: boolean
  /** Before the command, it already differed from the last commit. */
  wasDirty: boolean
  existed: boolean
  exists: boolean
}

/** The working tree at one moment. A path that it does not list is as the index has it. */
export interface Snapshot {
  time: number
  /** Changes whenever the user's index does. */
  index: string
  /** For each path, text that changes whenever the file does. Empty where there is no file. */
  stamps: ReadonlyMap<string, string>
}

/** Works on a copy of the index as it was at first, so a command that stages or commits hides nothing. */
export class Watcher {
  private readonly index: PrivateIndex
  private readonly copied = new Map<string, string>()
  private tracked?: Set<string>
  /** Holds the files as they were before the last command, for each of its effects. */
  readonly earlier: string

  constructor(private readonly repository: Repository) {
    this.index = new PrivateIndex(repository)
    this.earlier = this.index.folder
  }

  /** Copies the files that git could not bring back, and the `also` paths, which git may be ignoring. */
  async snapshot(also: readonly string[]): Promise<Snapshot> {
    const stamps = new Map<string, string>()
    for (const path of [...(await this.dirty()), ...also]) {
      const stats = this.fileAt(path)
      const stamp = stampOf(stats)
      stamps.set(path, stamp)
      if (this.copied.get(path) === stamp) continue
      this.forget(path)
      if (stats && stats.size > MAX_FILE_BYTES && !this.tracked?.has(path)) continue
      try {
        if (stats) cpSync(join(this.repository.root, path), join(this.earlier, path), { verbatimSymlinks: true })
        this.copied.set(path, stamp)
      } catch {
        // It cannot be read, or has just gone. With no copy to put back, it is never taken for an effect.
      }
    }
    return { time: Date.now(), index: this.indexStamp(), stamps }
  }

  /** This also works once the run is cancelled, since a cancelled command's effects must be undone too. */
  async effectsSince({ time, stamps }: Snapshot): Promise<Effect[]> {
    const fresh = (await this.dirty()).filter(path => !stamps.has(path))
    for (const path of fresh) this.forget(path)
    const input = fresh.flatMap(path => (this.tracked?.has(path) ? `${path}\0` : [])).join('')
    if (input) await this.git(['checkout-index', '--force', `--prefix=${this.earlier}/`, '-z', '--stdin'], input)

    const touched = [...stamps].flatMap(([path, stamp]) =>
      this.copied.get(path) === stamp && stampOf(this.fileAt(path)) !== stamp ? path : [],
    )
    const effects = [...fresh, ...touched].sort().flatMap((path): Effect[] => {
      const [old, now] = [fileAt(this.earlier, path), this.fileAt(path)]
      if (isOurOutput(now) || this.isSame(path, old, now)) return []
      return [{ path, tracked: this.tracked!.has(path), wasDirty: stamps.has(path), existed: !!old, exists: !!now }]
    })
    // An edit of the ignore rules brings files into view that were there all along.
    if (!effects.some(({ path }) => /(^|\/)\.gitignore$/.test(path))) return effects
    return effects.filter(({ path, existed }) => existed || (this.fileAt(path)?.ctimeMs ?? 0) >= time - CLOCK_TICK)
  }

  /** Takes back what a command staged for these paths. After a commit, the index rightly holds something else. */
  async unstage({ index }: Snapshot, paths: ReadonlySet<string>): Promise<void> {
    if (this.indexStamp() === index) return
    const { git, head = '' } = this.repository
    const users = (args: string[], input?: string): Promise<string> => git.text(args, { input, outlastsCancel: true })
    if (head && (await users(['rev-parse', 'HEAD'])).trim() !== head) return
    const entries = (listing: string): Set<string> =>
      new Set(splitNul(listing).filter(entry => paths.has(entry.slice(entry.indexOf('\t') + 1))))
    const list = ['ls-files', '--stage', '-z']
    const [was, is] = [entries(await this.git(list)), entries(await users(list))]
    const removals = [...is].filter(entry => !was.has(entry)).map(entry => entry.replace(/^\d+/, '0'))
    const input = [...removals, ...[...was].filter(entry => !is.has(entry))].map(entry => `${entry}\0`).join('')
    if (input) await users(['update-index', '-z', '--index-info'], input)
  }

  /** The untracked files, and the tracked ones that are not as `tree` has them. */
  async differingFrom(tree: string): Promise<string[]> {
    const untracked = (await this.dirty()).filter(path => !this.tracked?.has(path) && !isOurOutput(this.fileAt(path)))
    const options = ['--name-only', '-z', '--no-renames', '--no-ext-diff', '--ignore-submodules=all']
    return [...new Set([...splitNul(await this.git(['diff', ...options, tree, '--'])), ...untracked])]
  }

  close(): void {
    rmSync(this.index.scratch, { recursive: true, force: true })
  }

  private git(args: readonly string[], input?: string): Promise<string> {
    // The index is ours, so git may note in it which files it has found unchanged.
    const env = { GIT_OPTIONAL_LOCKS: '1' }
    return this.index.git(args, { input, env, config: { 'diff.autoRefreshIndex': 'true' }, outlastsCancel: true })
  }

  private indexStamp(): string {
    return stampOf(statOf(join(this.repository.gitDir, 'index')))
  }

  private async dirty(): Promise<string[]> {
    this.tracked ??= await this.readIndex()
    const { tracked, untracked } = await listUncommitted({ text: args => this.git(args) })
    return [...new Set([...tracked, ...untracked])].filter(path => !path.endsWith('/'))
  }

  /** Gives the tracked paths, and has git look again at those that it was told to pass over. */
  private async readIndex(): Promise<Set<string>> {
    this.index.copyUsers()
    const lines = splitNul(await this.git(['ls-files', '-v', '-z']))
    const passedOver = lines.flatMap(line => (/^[hsS]/.test(line) && this.fileAt(line.slice(2)) ? line.slice(2) : []))
    for (const flag of ['--no-assume-unchanged', '--no-skip-worktree']) await this.index.update([flag], passedOver)
    return new Set(lines.map(line => line.slice(2)))
  }

  private fileAt(path: string): Stats | undefined {
    return fileAt(this.repository.root, path)
  }

  /** Clears the place of a path's copy. */
  private forget(path: string): void {
    this.copied.delete(path)
    if (!obstacleAbove(this.earlier, path)) rmSync(join(this.earlier, path), { recursive: true, force: true })
  }

  private isSame(path: string, old: Stats | undefined, now: Stats | undefined): boolean {
    if (!old || !now) return old === now
    if (old.size !== now.size || old.isFile() !== now.isFile() || (old.mode ^ now.mode) & 0o100) return false
    const read = (root: string): Buffer =>
      now.isFile() ? readFileSync(join(root, path)) : readlinkSync(join(root, path), 'buffer')
    return read(this.earlier).equals(read(this.repository.root))
  }
}

/** In milliseconds. A file's time can lag the clock by this much. */
export const CLOCK_TICK = 10

/** The file or link at a path. Nothing behind a link counts. */
function fileAt(root: string, path: string): Stats | undefined {
  const stats = obstacleAbove(root, path) ? undefined : statOf(join(root, path))
  return stats?.isFile() || stats?.isSymbolicLink() ? stats : undefined
}

function stampOf(stats: Stats | undefined): string {
  return stats ? [stats.ino, stats.size, stats.mode, stats.mtimeMs, stats.ctimeMs].join() : ''
}

/** Whether our own output is redirected to this file, as with `> run.log`. */
function isOurOutput(stats: Stats | undefined): boolean {
  return [1, 2].map(stream => fstatSync(stream)).some(({ dev, ino }) => dev === stats?.dev && ino === stats.ino)
}
