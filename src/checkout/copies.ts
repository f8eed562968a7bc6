// Files are copied before a command's edits are undone. A copy is kept, and named to the user, only if it holds lines
// that are nowhere else.
import { rmdirSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Notify } from '../core/ports.js'
import { someOf } from '../core/text.js'
import { foldersAbove, splitLines } from '../patch/index.js'
import { isBinary, textOf } from '../policy/files.js'
import { copyFile, fileAt, isSameContent, obstacleAbove, readContent, statOf } from '../repo/disk.js'

/**
 * A saved version of a file. It is no longer needed once some text has its `added` lines and lacks its `removed` ones.
 */
export interface Copy {
  path: string
  /** The folder that holds it, under its path. */
  folder: string
  /** The lines that only it has, and those that were deleted from it. */
  added: string[]
  removed: string[]
}

/** The lines of `text` that none of the others has. Spacing is nobody's work, and formatters change it. */
export function linesOnlyIn(text: string | undefined, ...others: (string | undefined)[]): string[] {
  const linesOf = (some = ''): string[] => splitLines(some).map(line => line.replace(/\s+/g, ''))
  const known = new Set(['', ...others.flatMap(linesOf)])
  return linesOf(text).filter(line => !known.has(line))
}

/** Deletes the copies whose edits one of `textsOf` their path holds, and gives the places of the others. */
export function copiesStillNeeded(
  copies: readonly Copy[],
  textsOf: (path: string) => (string | undefined)[],
): string[] {
  return copies.flatMap(({ path, folder, added, removed }) => {
    const holds = (text: string | undefined): boolean =>
      linesOnlyIn(added.join('\n'), text).length === 0 &&
      linesOnlyIn(removed.join('\n'), text).length === removed.length
    if (!textsOf(path).some(holds)) return join(folder, path)
    rmSync(join(folder, path), { force: true })
    removeEmptyFolders(folder, path)
    return []
  })
}

/** Removes the folders that a deleted copy was in, up to the one that holds all of the run's copies. */
function removeEmptyFolders(folder: string, path: string): void {
  try {
    const outermostFirst = [dirname(folder), folder, ...foldersAbove(path).map(above => join(folder, above))]
    for (const empty of outermostFirst.reverse()) rmdirSync(empty)
  } catch {
    // It holds another copy.
  }
}

export interface Rescue {
  root: string
  /** The folder that holds the files as they were before a command, and the one for those that must outlast the run. */
  earlier: string
  lasting: string
  /** What changed the files, as words that follow "changed". */
  when: string
  notify: Notify
}

/**
 * Protects files that may have been changed on purpose, without writing over them. A file that is gone is put back. If
 * a file has lost a line, its earlier version is kept and named in a warning.
 */
export function rescue(paths: readonly string[], { root, earlier, lasting, when, notify }: Rescue): void {
  const restored: string[] = []
  const named: string[] = []
  for (const path of paths) {
    if (!fileAt(earlier, path) || isSameContent(earlier, root, path)) continue
    if (!obstacleAbove(root, path, { intoRepositories: true }) && !statOf(join(root, path))) {
      copyFile(earlier, root, path)
      restored.push(path)
      continue
    }
    const [was, is] = [earlier, root].map(folder => readContent(folder, path))
    if (was && 'text' in was && !isBinary(was) && linesOnlyIn(was.text, textOf(is)).length === 0) continue
    copyFile(earlier, lasting, path)
    named.push(path)
  }
  if (restored.length > 0)
    notify({ type: 'warning', message: `${someOf(restored)} went missing ${when}, and was put back.` })
  if (named.length === 0) return
  const message = `${someOf(named)} changed ${when}. What it held before is saved as ${placesOf(lasting, named)}.`
  notify({ type: 'warning', message })
}

/** Names copies so that each can be found, however many there are. */
export function placesOf(folder: string, paths: readonly string[]): string {
  const places = someOf(paths.map(path => join(folder, path)))
  return places.endsWith(paths.at(-1)!) ? places : `${places} in ${folder}`
}
