import type { Notify } from '../core/ports.js'
import { deadJournals, hasJournal, openJournal, type Journal, type JournalRecord } from './journal.js'
import { listUncommitted, type Repository } from './repository.js'
import { undo } from './undo.js'
import { createWriter, sameText } from './writer.js'

/** Undoes what a killed run left in the checkout. Throws when a run that is still alive is using it. */
export async function recover(repository: Repository, notify: Notify): Promise<void> {
  if (!hasJournal(repository.gitDir)) return
  const journal = openJournal(repository.gitDir)
  try {
    await recoverWith(journal, repository, notify)
  } finally {
    journal.close()
  }
}

/** `journal` is the lock that keeps two runs from recovering at once. */
export async function recoverWith({ setAside }: Journal, repository: Repository, notify: Notify): Promise<void> {
  const { root, gitDir } = repository
  for (const dead of deadJournals(gitDir)) {
    const record = dead.read()
    const writer = createWriter(root, dead.id)
    const committed = await committedSince(record, repository)
    for (const { path, original } of record.entries) {
      if (!committed.has(path) || !original || sameText(writer.read(path), original)) continue
      const copy = setAside(path, original)
      const message = `${path} was committed after an interrupted run wrote it, so it was left as it is. The original is saved as ${copy}.`
      notify({ type: 'warning', message })
    }
    const entries = record.entries.filter(entry => !committed.has(entry.path))
    const undone = undo(entries, { root, writer, folders: record.folders, setAside, exclusive: false, notify })
    dead.remove()
    if (undone.length === 0) continue
    notify({ type: 'warning', message: `Recovered from an interrupted run: restored ${undone.join(', ')}.` })
  }
}

/** The paths that match a commit checked out since the run. What the user committed is theirs. */
async function committedSince({ head, entries }: JournalRecord, repository: Repository): Promise<Set<string>> {
  if (entries.length === 0 || head === (repository.head ?? null)) return new Set()
  const { tracked, untracked } = await listUncommitted(repository.git)
  const dirty = new Set([...tracked, ...untracked])
  return new Set(entries.map(entry => entry.path).filter(path => !dirty.has(path)))
}
