// Whatever changed while a command ran may have been a person's edit. So it is copied before it is undone.
import { join } from 'node:path'
import { Fault, messageOf } from '../core/errors.js'
import { someOf } from '../core/text.js'
import { copyFile, obstacleAbove, statOf } from './disk.js'
import { CLOCK_TICK, type Effect } from './effects.js'
import type { FileWriter } from './writer.js'

export interface EffectUndoing {
  writer: FileWriter
  /** The folder that holds the files as they were, and the one to copy the `saved` ones to as they are. */
  earlier: string
  copies: string
  saved: readonly string[]
  /** When the command began. */
  since: number
}

/** Saves first, so that nothing is undone if one file cannot be saved. */
export function undoEffects(
  effects: readonly Effect[],
  { writer, earlier, copies, saved, since }: EffectUndoing,
): void {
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
  const putBack = ({ path, existed }: Effect): void => {
    const obstacle = obstacleAbove(root, path, { intoRepositories: true })
    if (obstacle) throw new Error(`it ${obstacle}`)
    if (existed) return writer.putCopy(path, join(earlier, path))
    writer.put(path, undefined, {})
    writer.prune(path, isNew)
  }
  const unsaved = saved.flatMap(path => attempt(path, () => copyFile(root, copies, path)))
  if (unsaved.length > 0)
    throw new Fault(`A command changed files that could not be saved, so they stay as they are: ${someOf(unsaved)}.`)
  // What the command created goes first: it may stand where an earlier file or folder belongs.
  const ordered = effects.toSorted((a, b) => Number(a.existed) - Number(b.existed))
  const stuck = ordered.flatMap(effect => attempt(effect.path, () => putBack(effect)))
  if (stuck.length > 0)
    throw new Fault(`A command changed files that could not be put back: ${someOf(stuck)}. Check "git status".`)
}
