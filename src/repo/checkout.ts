import { ChangedMeanwhile, Fault } from '../core/errors.js'
import type { Checkout, Notify } from '../core/ports.js'
import type { FileChange } from '../patch/index.js'
import { claimFiles, type Claim } from './claim.js'
import { openJournal, type Journal, type JournalEntry } from './journal.js'
import { entriesOf, replaceLayers } from './layers.js'
import { recoverWith } from './recover.js'
import { listUncommitted, type Repository } from './repository.js'
import { undo } from './undo.js'
import { createWriter, sameText, type FileSystem, type Folders } from './writer.js'

export { recover } from './recover.js'

export interface CheckoutOptions {
  from: 'worktree' | 'head'
  /** Nobody else edits files, as on a runner. */
  exclusive: boolean
  notify: Notify
  system?: FileSystem
}

/** Locks the checkout against other runs, until `restore` or `keep`. */
export async function openCheckout(repository: Repository, options: CheckoutOptions): Promise<Checkout> {
  const { root, prefix, git } = repository
  const { from, exclusive, notify, system } = options
  const uncommitted = from === 'head' ? await listUncommitted(git) : undefined
  const journal = await lock(repository, options)
  const writer = createWriter(root, journal.id, system)
  const folders: Folders = Object.create(null)
  const warned = new Set<string>()
  let shown = new Map<string, Claim>()
  /** What an undo must cover. After a failed write, that is more than what is shown. */
  let entries: JournalEntry[] = []
  let open = true

  function record(next: JournalEntry[]): void {
    journal.save({ head: repository.head ?? null, entries: next, folders })
    entries = next
  }

  function altered(): string[] {
    return [...shown]
      .filter(([path, { ours }]) => !sameText(writer.read(path), ours ?? undefined))
      .map(([path]) => path)
  }

  function warnOnce(paths: string[], say: (names: string) => string): void {
    const fresh = paths.filter(path => !warned.has(path))
    if (fresh.length === 0) return
    for (const path of fresh) warned.add(path)
    const names = fresh.slice(0, 5).join(', ') + (fresh.length > 5 ? ` and ${fresh.length - 5} more` : '')
    notify({ type: 'warning', message: say(names) })
  }

  function finish(undone: JournalEntry[]): void {
    if (!open) return
    open = false
    shown = new Map()
    try {
      // What stays must leave the journal first, or recovery from a kill would take it out too.
      if (undone.length > 0 && undone.length < entries.length) record(undone)
      undo(undone, { root, writer, folders, setAside: journal.setAside, exclusive, notify })
    } catch (error) {
      journal.abandon()
      throw error
    }
    journal.close()
  }

  return {
    async show(files) {
      if (!open) throw new Error('The checkout is closed.')
      const next = await claimFiles(files, shown, { git, writer, uncommitted, exclusive })
      const changed = exclusive ? [] : altered()
      if (changed.length > 0) throw new ChangedMeanwhile(changed)
      replaceLayers(shown, next, { root, prefix, writer, folders, record })
      shown = next
      entries = entriesOf(shown)
      warnOnce(
        [...shown].filter(([, claim]) => claim.borrowed).map(([path]) => path),
        names =>
          `The uncommitted changes in ${names} are left out. They are set aside, and put back when the run ends.`,
      )
      warnOnce(
        uncommitted?.tracked ?? [],
        names => `The uncommitted changes in ${names} are never committed, but validation sees them.`,
      )
    },

    async adopt() {
      const next = new Map<string, Claim>()
      const files: FileChange[] = []
      for (const [path, claim] of shown) {
        const { change } = claim
        const actual = writer.read(path)
        if (actual && 'refused' in actual) throw new Fault(`After the format command, ${path} ${actual.refused}.`)
        next.set(path, { ...claim, ours: actual ?? null })
        const after = actual && {
          text: actual.text,
          encoding: actual.encoding,
          executable: change.after?.executable ?? actual.executable,
        }
        if (sameText(actual, claim.ours ?? undefined)) files.push(change)
        else if (!sameText(after, change.before) || after?.executable !== change.before?.executable) {
          files.push({ ...change, after })
        }
      }
      const changed = altered().length > 0
      shown = next
      entries = entriesOf(shown)
      if (changed) record(entries)
      return files
    },

    altered: async () => altered(),
    restore: async () => finish(entries),
    keep: async () => finish(entries.filter(entry => shown.get(entry.path)?.borrowed ?? true)),
  }
}

async function lock(repository: Repository, { notify, system }: CheckoutOptions): Promise<Journal> {
  const journal = openJournal(repository.gitDir, system)
  try {
    await recoverWith(journal, repository, notify)
    return journal
  } catch (error) {
    journal.close()
    throw error
  }
}
