import { existsSync, lstatSync, readlinkSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { censoredFiles, credentialStores, hiddenPaths, type Surroundings } from './hidden.js'
import { entriesOf, isWithin, real, upFrom } from './places.js'
import type { Writable } from './writable.js'

/** Bubblewrap's arguments for one mount. The last is where it goes. */
type Mount = readonly string[]

/**
 * The file system as one command sees it, as bubblewrap's arguments.
 * `mentions` is any text that may name paths which the command needs. Stand-ins for files are written to `scratch`.
 */
export function mountArguments(
  surroundings: Surroundings,
  { folders, except }: Writable,
  mentions: readonly string[],
  scratch: string,
): string[] {
  const { home, root, gitDirs } = surroundings
  const mounts = new Map<string, Mount>()
  const add = (...mount: Mount): unknown => mounts.set(mount.at(-1) as string, mount)
  const show = (path: string): unknown =>
    lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()
      ? add('--symlink', readlinkSync(path), path)
      : add('--ro-bind-try', path, path)
  const isWritable = (path: string): boolean => folders.some(folder => isWithin(path, folder))

  // Other programs keep sockets and private files in these, so only what the command is known to need comes back.
  const emptied = ['/tmp', '/var/tmp', '/run'].filter(existsSync).map(real)
  const mentioned = mentions.flatMap(text => [text, ...text.split(/[\s:;=,'"<>|&()]+/)])
  const needed = [root, home, ...gitDirs, process.execPath, ...mentioned.filter(word => /^\/tmp\/./.test(word))]
  const onPath = surroundings.env.PATH?.split(':').filter(entry => entry.startsWith('/')) ?? []
  // A link in a writable folder may be an earlier command's, and must not bring anything back.
  const withTarget = (path: string): string[] => (isWritable(join(path)) ? [join(path)] : [join(path), real(path)])
  for (const path of [...needed, ...onPath].filter(existsSync).flatMap(withTarget))
    upFrom(path)
      .filter(step => emptied.includes(dirname(step)))
      .forEach(show)
  if (emptied.some(folder => isWithin(real('/etc/resolv.conf'), folder))) show(real('/etc/resolv.conf'))
  for (const folder of emptied) add('--tmpfs', folder)

  // Tools expect to make new folders in these. What they make is gone when the command ends.
  for (const folder of [home, join(home, '.cache')].filter(existsSync).map(real)) {
    if (folder === '/' || emptied.includes(folder) || isWritable(folder)) continue
    add('--tmpfs', folder)
    entriesOf(folder).forEach(show)
  }

  for (const folder of folders) add('--bind', folder, folder)
  const protect = (path: string, ...mount: Mount): void => {
    // A mount cannot be renamed, so nothing can be moved aside and replaced by way of a folder above it.
    for (const folder of upFrom(dirname(path)).filter(isWritable))
      if (!mounts.has(folder) && !except.some(kept => isWithin(folder, kept))) add('--bind', folder, folder)
    add(...mount, path)
  }
  const standIn = (text: string): string => {
    const file = join(scratch, String(entriesOf(scratch).length))
    writeFileSync(file, text)
    return file
  }
  for (const path of except) protect(path, '--ro-bind', path)
  for (const [file, text] of censoredFiles(surroundings)) protect(real(file), '--ro-bind', standIn(text))

  const empty = standIn('')
  const isShown = (path: string): boolean =>
    upFrom(path)
      .map(step => mounts.get(step))
      .find(Boolean)?.[0] !== '--tmpfs'
  for (const path of [...hiddenPaths(surroundings), ...credentialStores(surroundings)].filter(existsSync).map(real)) {
    if (!isShown(path) || isWithin(root, path) || isWithin(home, path) || /^\/(dev|proc)\//.test(path)) continue
    protect(path, ...(statSync(path, { throwIfNoEntry: false })?.isDirectory() ? ['--tmpfs'] : ['--ro-bind', empty]))
  }

  // A folder sorts before what is in it, so the more exact rule wins.
  const sorted = [...mounts.keys()].sort().flatMap(path => mounts.get(path) as Mount)
  return ['--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc', ...sorted]
}
