import { readdirSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { UserError, messageOf } from '../core/errors.js'
import type { Notify } from '../core/ports.js'
import { mergeTexts, type Untouchable } from '../patch/index.js'
import { isBinary } from '../policy/files.js'
import { readCommitted } from '../repo/commit-files.js'
import { obstacleAbove, statOf } from '../repo/disk.js'
import { positionOf, takeBackCommits } from '../repo/head.js'
import { listCommit } from '../repo/listing.js'
import { resolveCommit } from '../repo/range.js'
import { listUncommitted, type Repository } from '../repo/repository.js'
import { openSubmodule } from '../repo/submodules.js'
import { rescue } from './copies.js'
import { foldersOfRun, Journal, listJournals, readJournal, type JournalEntry, type JournalRecord } from './journal.js'
import { undoMoves } from './submodule-moves.js'
import { FileWriter, sameState, sameText, type FileState, type Folders } from './writer.js'

export interface Undoing {
  writer: FileWriter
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
      const reachable = !obstacleAbove(writer.root, entry.path)
      if (reachable) writer.sweep(entry.path)
      if (undoEntry(entry, undoing)) undone.push(entry.path)
      if (reachable) writer.prune(entry.path, folder => folders[folder] === null)
    } catch (error) {
      problems.push(`${entry.path} (${messageOf(error)})`)
    }
  }
  if (problems.length === 0) return undone
  throw new UserError(
    `Could not restore ${problems.join(', ')}. Fix that and run again: the originals are in the journal, in the git folder under reflectdiff/.`,
  )
}

function undoEntry(entry: JournalEntry, { writer, folders, setAside, exclusive, notify }: Undoing): boolean {
  const { path } = entry
  const original = entry.original ?? undefined
  const actual = writer.read(path)
  const wanted = exclusive ? original : withoutOurs(entry, actual)
  if (wanted !== 'conflict' && sameState(actual, wanted)) return false
  if (wanted === 'conflict' || obstacleAbove(writer.root, path) || holdsFiles(join(writer.root, path))) {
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
  const mergeable = ours?.encoding === actual.encoding && original.encoding === actual.encoding && !isBinary(actual)
  const text = known ? original.text : mergeable ? mergeTexts(ours.text, original.text, actual.text) : undefined
  if (text === undefined) return 'conflict'
  const ourMode = written.some(version => version?.mode === actual.mode)
  return { ...original, text, mode: ourMode ? original.mode : actual.mode }
}

function holdsFiles(file: string): boolean {
  return statOf(file)?.isDirectory() === true && readdirSync(file).length > 0
}

/** Undoes what a killed run left in the checkout. Throws when a run that is still alive is using it. */
export async function recover(repository: Repository, notify: Notify): Promise<void> {
  if (listJournals(repository.gitDir).length === 0) return
  const journal = new Journal(repository.gitDir)
  try {
    await recoverWith(journal, repository, notify)
  } finally {
    journal.close()
  }
}

/** `journal` is the lock that keeps two runs from recovering at once. */
export async function recoverWith({ setAside }: Journal, repository: Repository, notify: Notify): Promise<void> {
  const { root, gitDir } = repository
  for (const dead of listJournals(gitDir).filter(({ alive }) => !alive)) {
    const record = readJournal(dead.file)
    const writer = new FileWriter(root, dead.id)
    await recoverFromCommands(dead.id, record, repository, notify)
    const committed = await committedSince(record, repository)
    for (const { path, original } of record.entries) {
      if (!committed.has(path) || !original || sameText(writer.read(path), original)) continue
      const copy = setAside(path, original)
      const message = `${path} was committed after an interrupted run wrote it, so it was left as it is. The original is saved as ${copy}.`
      notify({ type: 'warning', message })
    }
    const entries = record.entries.filter(entry => !committed.has(entry.path))
    const undone = undo(entries, { writer, folders: record.folders, setAside, exclusive: false, notify })
    undone.push(...(await undoMoves(record.moves ?? [], path => openSubmodule(repository, path), notify)))
    rmSync(dirname(foldersOfRun(gitDir, dead.id).earlier), { force: true, recursive: true })
    rmSync(dead.file, { force: true })
    if (undone.length === 0) continue
    notify({ type: 'warning', message: `Recovered from an interrupted run: restored ${undone.join(', ')}.` })
  }
}

/**
 * Recovers from a command that was running when the run was killed. Its edits cannot be told from the user's later
 * work, so no file is written over.
 */
async function recoverFromCommands(
  id: string,
  { command, saved = [] }: JournalRecord,
  repository: Repository,
  notify: Notify,
): Promise<void> {
  const { root, gitDir } = repository
  const { earlier, undone, originals } = foldersOfRun(gitDir, id)
  const when = `during or after an interrupted run${command ? `, which was running ${command.name}` : ''}`
  rescue(saved, { root, earlier, lasting: originals, when, notify })
  for (const { path, ...position } of command?.heads ?? []) {
    const git = path ? openSubmodule(repository, path)?.git : repository.git
    const now = git && (await takeBackCommits(git, position, false))
    if (!git || !now?.undone) continue
    await git.text(now.commit ? ['reset', '--quiet', now.commit, '--', '.'] : ['read-tree', '--empty'])
    if (!path)
      Object.assign(repository, { head: now.commit, branch: (await positionOf(git)).ref?.replace('refs/heads/', '') })
    const message = `A command of an interrupted run moved HEAD${path && ` in ${path}`}, which was undone. Its edits are still in the files.`
    notify({ type: 'warning', message })
  }
  if (!statOf(undone)) return
  const message = `An interrupted run undid changes to files. In case some were your edits, they are saved in ${undone}.`
  notify({ type: 'warning', message })
}

/** The paths where the user has committed our writing since the run, whatever they did to the file afterwards. */
async function committedSince({ head, entries }: JournalRecord, repository: Repository): Promise<Set<string>> {
  const { git, head: now } = repository
  if (entries.length === 0 || !now || head === now) return new Set()
  const { tracked, untracked } = await listUncommitted(git)
  const dirty = new Set([...tracked, ...untracked])
  const [before, after] = await Promise.all([
    listCommit(git, head ? await resolveCommit(git, head) : undefined),
    listCommit(git, now),
  ])
  const committed = new Set<string>()
  for (const entry of entries) {
    const { path } = entry
    const listed = after.get(path)
    if (!dirty.has(path)) committed.add(path)
    else if (listed?.id !== before.get(path)?.id) {
      const stored = listed && (await readCommitted(repository, [[path, listed]])).get(path)
      const without = withoutOurs(entry, stored)
      if (without === 'conflict' || !sameText(stored, without)) committed.add(path)
    }
  }
  return committed
}
