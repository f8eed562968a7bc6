// The file system as a confined command sees it.
import { hash } from 'node:crypto'
import { existsSync, lstatSync, mkdirSync, readlinkSync, writeFileSync } from 'node:fs'
import { dirname, isAbsolute, join, relative } from 'node:path'
import { listFolder } from '../repo/disk.js'
import { censoredFiles, hiddenPaths, type Surroundings } from './hidden.js'
import { personalPaths } from './home.js'
import { pnpmSettings, type Lasting } from './lasting.js'
import { makeLayer, writableFolders, type Overlay } from './layers.js'
import { isFolder, isWithin, real, upFrom } from './places.js'

/** An overlay, or bubblewrap's arguments for another kind of mount, without the path where it goes. */
export type Mount = Overlay | readonly string[]

/** The folders of a model's own command. None of its writes last. */
export interface ModelRun {
  /** Shown in place of the repository's git folder. */
  gitDir: string
  /** A folder of ours that the command may really write to. It is at `MODEL_RUN_FOLDER`, and its layers go beside it. */
  folder: string
}

export const MODEL_RUN_FOLDER = '/run/reflectdiff'
const MOST_HIDDEN = 1000

export interface View {
  /** The mounts for one command, by path. `own` is an empty folder that is used for this command only. */
  mounts(own: string, modelRun?: ModelRun): Map<string, Mount>
  forgetGit(): void
}

/**
 * Writes go through to the `lasting` folders. Every other folder that the user may write to gets an overlay, whose
 * layer is in `scratch` and serves all the commands of the run. The rest is read-only.
 */
export function createView(surroundings: Surroundings, lasting: Lasting, scratch: string): View {
  const { env, home, root, gitDirs } = surroundings
  const named = Object.values(env).flatMap(value => (value && isAbsolute(value) && isFolder(value) ? real(value) : []))
  const writable = writableFolders([home, '/tmp', ...named].filter(folder => !/^\/(dev|proc|run|sys)\b/.test(folder)))
  const isLasting = (path: string): boolean => lasting.folders.some(folder => isWithin(path, folder))
  let gitLayers = 0

  function mounts(own: string, modelRun?: ModelRun): Map<string, Mount> {
    const all = new Map<string, Mount>()
    const layerFor = (folder: string, store: string): string =>
      makeLayer(join(store, hashOf(folder)), folder, store !== own)
    const overlay = (folder: string, store = join(scratch, 'machine')): Overlay =>
      modelRun
        ? { lower: [folder, layerFor(folder, store)], upper: layerFor(folder, own) }
        : { lower: [folder], upper: layerFor(folder, store) }
    const putBack = (folder: string, onlyLinks = false): void => {
      for (const entry of listFolder(folder)) {
        const path = join(folder, entry.name)
        if (entry.isSymbolicLink()) all.set(path, ['--symlink', readlinkSync(path)])
        else if (!onlyLinks && !entry.isSocket()) all.set(path, ['--ro-bind-try', path])
      }
    }

    // Services keep their sockets in /run, so only its links and the name servers come back.
    all.set('/run', ['--tmpfs'])
    putBack('/run', true)
    const resolver = real('/etc/resolv.conf')
    if (isWithin(resolver, '/run')) all.set(resolver, ['--ro-bind-try', resolver])
    for (const folder of writable.split) {
      all.set(folder, ['--tmpfs'])
      putBack(folder)
    }
    for (const folder of writable.whole.filter(isFolder)) if (!isLasting(folder)) all.set(folder, overlay(folder))

    for (const path of all.keys()) if (isLasting(path)) all.delete(path)
    for (const folder of lasting.folders) all.set(folder, modelRun ? overlay(folder) : ['--bind', folder])
    const protect = (path: string, mount: Mount): void => {
      // A mount cannot be renamed, so nothing can be moved aside and replaced by way of a folder above it.
      for (const folder of upFrom(dirname(path)))
        if (!all.has(folder) && mountOver(all, folder).isBound) all.set(folder, ['--bind', folder])
      all.set(path, mount)
    }
    if (modelRun) {
      // The real history has the hidden files, and so has the main checkout of a linked worktree.
      const others = gitDirs.flatMap(folder => [folder, folder.replace(/\/\.git$/, '')])
      for (const folder of others) if (folder !== root && !isWithin(home, folder)) all.set(folder, ['--tmpfs'])
      // Bubblewrap takes a limited number of mounts, so a crowded home folder is emptied as a whole.
      const personal = home === '/' ? [] : personalPaths(surroundings, lasting.folders)
      for (const path of personal.length > MOST_HIDDEN ? [home] : personal) {
        for (const inner of all.keys()) if (isWithin(inner, path) && !isLasting(inner)) all.delete(inner)
        all.set(path, isFolder(path) ? ['--tmpfs'] : ['--ro-bind', '/dev/null'])
      }
    } else {
      const store = join(scratch, `git-${gitLayers}`)
      for (const path of lasting.gitsOwn.toSorted())
        if (!lasting.gitsOwn.some(outer => outer !== path && isWithin(path, outer)))
          protect(path, isFolder(path) ? overlay(path, store) : ['--ro-bind', path])
      for (const path of lasting.readOnly) protect(path, ['--ro-bind', path])
    }

    const standIn = (file: string, text: string): void => {
      const copy = join(own, hashOf(file))
      writeFileSync(copy, text)
      protect(file, ['--ro-bind', copy])
    }
    for (const [file, text] of [...censoredFiles(surroundings), pnpmSettings(surroundings)]) {
      // In a layer it can be replaced, as `git config` and `npm config` do. A mount cannot.
      const { mount, at, isEmptied } = mountOver(all, real(file))
      if (isEmptied) continue
      if ('upper' in mount) writeInLayer(mount, relative(at, real(file)), text)
      else if (existsSync(file)) standIn(real(file), text)
    }
    for (const path of hiddenPaths(surroundings).filter(existsSync).map(real).sort()) {
      const { at, isEmptied } = mountOver(all, path)
      if (isEmptied || at === '/dev' || isWithin(root, path) || isWithin(home, path)) continue
      if (isFolder(path)) protect(path, ['--tmpfs'])
      else standIn(path, '')
    }
    if (modelRun) {
      all.set(gitDirs[0]!, { lower: [modelRun.gitDir], upper: layerFor(modelRun.gitDir, own) })
      all.set(MODEL_RUN_FOLDER, ['--bind', modelRun.folder])
    }
    return all
  }

  return { mounts, forgetGit: () => void gitLayers++ }
}

/** The mount that a path lies in. */
function mountOver(
  mounts: ReadonlyMap<string, Mount>,
  path: string,
): { mount: Mount; at: string; isBound: boolean; isEmptied: boolean } {
  const at = upFrom(path).find(step => mounts.has(step) || step === '/dev') ?? '/'
  const mount = mounts.get(at) ?? []
  const kind = 'upper' in mount ? undefined : mount[0]
  return { mount, at, isBound: kind === '--bind', isEmptied: kind === '--tmpfs' }
}

/** Whatever a command has left at the path, or in place of a folder above it, hides the real file already. */
function writeInLayer({ upper }: Overlay, path: string, text: string): void {
  const file = join(upper, path)
  const isInTheWay = (step: string): boolean => lstatSync(step, { throwIfNoEntry: false })?.isDirectory() === false
  if (upFrom(file).reverse().some(isInTheWay) || existsSync(file)) return
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, text)
}

function hashOf(path: string): string {
  return hash('sha1', path)
}
