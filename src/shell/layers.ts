// An overlay shows a folder at its own path and lets a command write there, while the writes go to a layer of ours.
import { spawn } from 'node:child_process'
import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  statfsSync,
  statSync,
  symlinkSync,
} from 'node:fs'
import type { Socket } from 'node:net'
import { join, relative } from 'node:path'
import { foldersIn, isWithin, textOf } from './places.js'

export interface Overlay {
  /** The folders to show through, the lowest first. */
  lower: string[]
  /** Takes the writes. */
  upper: string
}

/** How far below `/` to look for folders that the user may write to, as `/usr/local/cargo` may be. */
const DEPTH = 3
/** The kernel refuses some file systems as a layer, and merely looking into a network's can hang. */
const CAN_BE_LAYER = /^(ext\d|xfs|btrfs|zfs|f2fs|bcachefs|tmpfs|rootfs|overlay|virtiofs)$/
const KERNELS_OWN = ['/dev', '/proc', '/run', '/sys']

/** The file system type of every mount, by its path. */
function readMounts(): Map<string, string> {
  const lines = textOf('/proc/self/mountinfo').matchAll(/^(?:\S+ ){4}(\S+) .* - (\S+) /gm)
  const unescaped = (path: string): string =>
    path.replace(/\\(\d{3})/g, (_, code) => String.fromCharCode(parseInt(code, 8)))
  return new Map(Array.from(lines, ([, path, type]) => [unescaped(path!), type!]))
}

export interface WritableFolders {
  /** Each gets an overlay. */
  whole: string[]
  /** No overlay can hold another mount, so each of these is replaced by an empty folder and its entries are put back. */
  split: string[]
}

/** The outermost folders that we may write to: those near `/`, and any of `named` that lie elsewhere. */
export function writableFolders(named: readonly string[]): WritableFolders {
  const mounts = readMounts()
  const points = [...mounts.keys()].sort()
  const found: WritableFolders = { whole: [], split: [] }
  function visit(folder: string, depth: number, isNamed = false): void {
    if (KERNELS_OWN.includes(folder) || [...found.whole, ...found.split].includes(folder)) return
    const canBeLayer = CAN_BE_LAYER.test(mounts.get(points.findLast(point => isWithin(folder, point))!) ?? '')
    if (!canBeLayer && !isNamed) return
    const writable = folder !== '/' && mayWrite(folder)
    const holdsMount = points.some(point => point !== folder && isWithin(point, folder))
    if (writable && canBeLayer && !holdsMount) return void found.whole.push(folder)
    if (writable) found.split.push(folder)
    if (writable || depth > 0) for (const inner of foldersIn(folder)) visit(inner, depth - 1)
  }
  visit('/', DEPTH)
  for (const folder of named) if (!found.whole.some(outer => isWithin(folder, outer))) visit(folder, 0, true)
  return found
}

function mayWrite(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK | constants.R_OK | constants.X_OK)
    return true
  } catch {
    return false
  }
}

const OVERLAY_FS = 0x794c7630
const ROOM = 2 ** 30

/**
 * Makes the folder that holds a run's layers, in the first of `places` that can. It is deleted when `remove` is called
 * or our process ends, however that happens.
 */
export function makeScratch(places: readonly string[]): { scratch: string; remove(): void } {
  const suits = (place: string): boolean => {
    const { type, bavail, bsize } = statfsSync(place)
    return type !== OVERLAY_FS && bavail * bsize >= ROOM
  }
  const scratch = mkdtempSync(join(places.filter(mayWrite).find(suits) ?? places[0]!, 'reflectdiff-sandbox-'))
  // It waits on a pipe that only we hold. Overlays and Go's caches leave folders that even their owner may not empty.
  const janitor = spawn('/bin/sh', ['-c', 'read _; chmod -R u+rwx "$0"; rm -rf "$0"', scratch], {
    env: { PATH: SYSTEM_PATH },
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  })
  janitor.unref()
  ;(janitor.stdin as Socket).unref()
  return { scratch, remove: () => janitor.stdin.destroy() }
}

/** For programs that run outside the sandbox. The user's PATH may have folders that a command can write to. */
const SYSTEM_PATH = '/usr/sbin:/usr/bin:/sbin:/bin:/run/current-system/sw/bin'

/** A hosted runner has tens of thousands of folders that are root's and open to all. */
const MOST_SHARED_FOLDERS = 300

/**
 * Makes the layer that takes the writes to `folder`. The folder's permissions are then the layer's. The kernel copies
 * no folder of another user or group into a layer, so we do that for the outermost ones that we may write to, such as
 * `/tmp/.X11-unix`.
 */
export function makeLayer(layer: string, folder: string, withShared = false): string {
  if (existsSync(layer)) return layer
  const isShared = (path: string): boolean => {
    const stat = lstatSync(path, { throwIfNoEntry: false })
    return !!stat && (stat.uid !== process.getuid!() || stat.gid !== process.getgid!()) && mayWrite(path)
  }
  const folders = [folder]
  for (const next of folders) {
    const mode = statSync(next, { throwIfNoEntry: false })?.mode ?? 0
    mkdirSync(join(layer, relative(folder, next)), { recursive: true, mode: mode | 0o700 })
    if (withShared && folders.length < MOST_SHARED_FOLDERS)
      folders.push(...foldersIn(next).filter(isShared).slice(0, MOST_SHARED_FOLDERS))
  }
  return layer
}

/** Bubblewrap's arguments for an overlay at `path`. `work` is an empty folder beside its layer. */
export function overlayArguments(path: string, { lower, upper }: Overlay, work: string): string[] {
  return [...lower.flatMap(folder => ['--overlay-src', folder]), '--overlay', upper, work, path]
}

const MOUNT_EACH = `while [ "$1" != -- ]; do
  (cd "$1" && PATH=${SYSTEM_PATH} mount -t overlay -o "userxattr,$2,upperdir=upper,workdir=work" none merged) || exit 1
  shift 2
done; shift; exec "$@"`

/**
 * Bubblewrap makes overlays only from version 0.11 on. An older one is started by this command, which has mounted each
 * overlay at `merged` in its `work` folder, in a namespace of its own. Links stand for the layers, whose paths may hold commas.
 */
export function mountFirst(overlays: readonly (Overlay & { work: string })[]): string[] {
  const pairs = overlays.flatMap(({ lower, upper, work }) => {
    for (const name of ['work', 'merged']) mkdirSync(join(work, name))
    for (const [name, target] of Object.entries({ ...lower, upper })) symlinkSync(target as string, join(work, name))
    return [work, `lowerdir=${[...lower.keys()].reverse().join(':')}`]
  })
  return ['/usr/bin/unshare', '--map-root-user', '--mount', '/bin/sh', '-c', MOUNT_EACH, 'sh', ...pairs, '--']
}
