import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { listFolder } from '../repo/disk.js'

/** Whether `path` is `folder` or lies below it. */
export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith('/') ? folder : `${folder}/`)
}

/** The path and each folder above it. */
export function upFrom(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...upFrom(dirname(path))]
}

/** The path with its links followed, as far as it exists. */
export function real(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(real(dirname(path)), basename(path))
}

export function entriesOf(folder: string, name = /^/): string[] {
  return listFolder(folder).flatMap(entry => (name.test(entry.name) ? join(folder, entry.name) : []))
}

export function foldersIn(folder: string): string[] {
  return listFolder(folder).flatMap(entry => (entry.isDirectory() ? join(folder, entry.name) : []))
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory()
}

/** A file's text. One that is missing, or closed to us, has none. */
export function textOf(file: string): string {
  try {
    return statSync(file).isFile() ? readFileSync(file, 'utf8') : ''
  } catch {
    return ''
  }
}
