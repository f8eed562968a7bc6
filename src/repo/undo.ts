import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { Fault, messageOf } from '../core/errors.js'
import type { Notify } from '../core/ports.js'
import { mergeTexts, type Untouchable } from '../patch/index.js'
import { obstacleAbove, statOf } from './disk.js'
import type { Journal, JournalEntry } from './journal.js'
import { sameState, sameText, type FileState, type Folders, type Writer } from './writer.js'

export interface Undoing {
  root: string
  writer: Writer
  folders: Folders
  setAside: Journal['setAside']
  /** Nobody else edits files, so whatever is at a path of ours is ours to replace. */
  exclusive: boolean
  notify: Notify
}

/** Takes our writing out of each file, and gives the paths that changed. A file that fails does not stop the rest. */
export function undo(entries: readonly JournalEntry[], undoing: Undoing): string[] {
  const { writer, folders } = undoing
  const undone: string[] = []
  const problems: string[] = []
  // What we created goes first: it may stand where an original file or folder belongs.
  for (const entry of entries.toSorted((a, b) => Number(!!a.original) - Number(!!b.original))) {
    try {
      const reachable = !obstacleAbove(undoing.root, entry.path)
      if (reachable) writer.sweep(entry.path)
      if (undoEntry(entry, undoing)) undone.push(entry.path)
      if (reachable) writer.prune(entry.path, folder => folders[folder] === null)
    } catch (error) {
      problems.push(`${entry.path} (${messageOf(error)})`)
    }
  }
  if (problems.length === 0) return undone
  throw new Fault(
    `Could not restore ${problems.join(', ')}. Fix that and run again: the originals are in the journal, in the git folder under reflectdiff/.`,
  )
}

function undoEntry(entry: JournalEntry, { root, writer, folders, setAside, exclusive, notify }: Undoing): boolean {
  const { path } = entry
  const original = entry.original ?? undefined
  const actual = writer.read(path)
  const wanted = exclusive ? original : withoutOurs(entry, actual)
  if (wanted !== 'conflict' && sameState(actual, wanted)) return false
  if (wanted === 'conflict' || obstacleAbove(root, path) || holdsFiles(join(root, path))) {
    const copy = original ? ` The original is saved as ${setAside(path, original)}.` : ' It did not exist before.'
    notify({ type: 'warning', message: `${path} changed after Reflectdiff wrote it, so it was left as it is.${copy}` })
    return false
  }
  writer.put(path, wanted, folders)
  if (!sameText(wanted, original)) {
    notify({ type: 'warning', message: `${path} changed after Reflectdiff wrote it. That later change was kept.` })
  }
  return true
}

/** The file as it would be had we never written it. */
function withoutOurs(
  { original, written }: JournalEntry,
  actual: FileState | Untouchable | undefined,
): FileState | undefined | 'conflict' {
  if (actual && 'refused' in actual) return 'conflict'
  const known = [...written, original].some(version => sameText(actual, version ?? undefined))
  if (!original || !actual) return known ? (original ?? undefined) : 'conflict'
  const ours = written.at(-1)
  const mergeable = ours?.encoding === actual.encoding && original.encoding === actual.encoding
  const text = known ? original.text : mergeable ? mergeTexts(ours.text, original.text, actual.text) : undefined
  if (text === undefined) return 'conflict'
  const ourMode = written.some(version => version?.mode === actual.mode)
  return { ...original, text, mode: ourMode ? original.mode : actual.mode }
}

function holdsFiles(file: string): boolean {
  return statOf(file)?.isDirectory() === true && readdirSync(file).length > 0
}
