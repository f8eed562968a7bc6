// Whatever changed while a command ran may have been a person's edit. So it is copied before it is undone.
import { cpSync, mkdirSync, rmdirSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Fault, messageOf } from '../core/errors.js'
import { someOf } from '../core/text.js'
import { foldersAbove, splitLines } from '../patch/index.js'
import { obstacleAbove, readContent, statOf } from './disk.js'
import { CLOCK_TICK, type Effect } from './effects.js'
import type { Writer } from './writer.js'

export interface EffectUndoing {
  writer: Writer
  /** The folder that holds the files as they were, and the one to copy them to as they are. */
  earlier: string
  copies: string
  /** When the command began. */
  since: number
}

/** Saves every file first, so that nothing is undone if one cannot be saved. */
export function undoEffects(effects: readonly Effect[], { writer, earlier, copies, since }: EffectUndoing): void {
  const { root } = writer
  const isNew = (folder: string): boolean => (statOf(join(root, folder))?.birthtimeMs ?? 0) >= since - CLOCK_TICK
  const attempt = (path: string, work: () => void): string[] => {
    try {
      work()
      return []
    } catch (error) {
      return [`${path} (${messageOf(error)})`]
    }
  }
  const save = (path: string): void => {
    mkdirSync(dirname(join(copies, path)), { recursive: true, mode: 0o700 })
    cpSync(join(root, path), join(copies, path), { verbatimSymlinks: true })
  }
  const putBack = ({ path, existed }: Effect): void => {
    const obstacle = obstacleAbove(root, path)
    if (obstacle) throw new Error(`it ${obstacle}`)
    if (existed) return writer.putCopy(path, join(earlier, path))
    writer.put(path, undefined, {})
    writer.prune(path, isNew)
  }
  const unsaved = effects.flatMap(({ path, exists }) => (exists ? attempt(path, () => save(path)) : []))
  if (unsaved.length > 0)
    throw new Fault(`A command changed files that could not be saved, so they stay as they are: ${someOf(unsaved)}.`)
  // What the command created goes first: it may stand where an earlier file or folder belongs.
  const ordered = effects.toSorted((a, b) => Number(a.existed) - Number(b.existed))
  const stuck = ordered.flatMap(effect => attempt(effect.path, () => putBack(effect)))
  if (stuck.length > 0)
    throw new Fault(`A command changed files that could not be put back: ${someOf(stuck)}. Check "git status".`)
}

/** A version of a file that was undone in the checkout because a change took it over. */
export interface TakenCopy {
  path: string
  /** The folder that holds it, under its path. */
  copies: string
  /** The lines that came while the command ran, and those that went. */
  added: string[]
  removed: string[]
}

export function takenCopy(path: string, copies: string, before = '', after = ''): TakenCopy {
  const [was, is] = [new Set(splitLines(before)), new Set(splitLines(after))]
  return {
    path,
    copies,
    added: [...is].filter(line => !was.has(line)),
    removed: [...was].filter(line => !is.has(line)),
  }
}

/** Deletes the copies whose edits the checkout holds after all, and gives the paths of the others. */
export function copiesStillNeeded(taken: readonly TakenCopy[], writer: Writer): string[] {
  return taken.flatMap(({ path, copies, added, removed }) => {
    const now = readContent(writer.root, path)
    const lines = new Set(splitLines(now && 'text' in now ? now.text : ''))
    if (!added.every(line => lines.has(line)) || removed.some(line => lines.has(line))) return join(copies, path)
    rmSync(join(copies, path), { force: true })
    removeEmptyFolders([dirname(copies), copies, ...foldersAbove(path).map(folder => join(copies, folder))])
    return []
  })
}

function removeEmptyFolders(outermostFirst: string[]): void {
  try {
    for (const folder of outermostFirst.reverse()) rmdirSync(folder)
  } catch {
    // It holds another copy.
  }
}
