import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { Fault, messageOf } from '../core/errors.js'
import { encodeFile, type TextFile } from '../patch/index.js'
import { codeOf } from './disk.js'
import type { FileState, FileSystem, Folders } from './writer.js'

const VERSION = 1

/** `journal.<process id>.<process start>.<run id>.json`. A process id of 0 marks a journal that its run gave up. */
const NAME = /^journal\.(\d+)\.(\w+)\.(\w+)\.json(\.tmp)?$/

export interface JournalEntry {
  path: string
  /** Null stands for no file, here and in `written`. */
  original: FileState | null
  /** What we may have left at the path, newest last. There are two while one replaces the other. */
  written: (FileState | null)[]
}

export interface JournalRecord {
  /** The commit that was checked out. */
  head: string | null
  entries: JournalEntry[]
  folders: Folders
}

/** One run's record of its writes. While it exists and its process lives, no other run can open one. */
export interface Journal {
  id: string
  save(record: JournalRecord): void
  /** Saves a file that could not be put back, and says where. */
  setAside(path: string, file: TextFile): string
  /** There is nothing left to undo. */
  close(): void
  /** Leaves the undoing to the next run. */
  abandon(): void
}

export interface DeadJournal {
  id: string
  read(): JournalRecord
  remove(): void
}

export function newRunId(): string {
  return randomBytes(4).toString('hex')
}

export function openJournal(gitDir: string, system: FileSystem = fs): Journal {
  const folder = journalFolder(gitDir)
  const id = newRunId()
  const file = join(folder, `journal.${process.pid}.${startOf(process.pid) ?? 0}.${id}.json`)
  const journal: Journal = {
    id,
    save(record) {
      try {
        system.mkdirSync(folder, { recursive: true })
        const flush = record.entries.length > 0
        system.writeFileSync(`${file}.tmp`, JSON.stringify({ version: VERSION, ...record }), { mode: 0o600, flush })
        system.renameSync(`${file}.tmp`, file)
      } catch (error) {
        fs.rmSync(`${file}.tmp`, { force: true, recursive: true })
        throw new Fault(`The journal could not be written in ${folder}, so no file was changed: ${messageOf(error)}`)
      }
    },
    setAside(path, content) {
      const copy = join(folder, `originals-${id}`, path)
      system.mkdirSync(dirname(copy), { recursive: true, mode: 0o700 })
      system.writeFileSync(copy, encodeFile(content), { flush: true })
      return copy
    },
    close() {
      fs.rmSync(file, { force: true })
      try {
        fs.rmdirSync(folder)
      } catch {
        // It holds another journal, or originals that were set aside.
      }
    },
    abandon: () => fs.renameSync(file, join(folder, `journal.0.0.${id}.json`)),
  }
  // Announce first and look second: of two runs that start together, at least one then sees the other.
  journal.save({ head: null, entries: [], folders: {} })
  const rival = listJournals(gitDir).find(other => other.id !== id && other.alive)
  if (!rival) return journal
  journal.close()
  throw new Fault(
    `Another Reflectdiff run (process ${rival.pid}) is using this checkout. Wait for it, stop it, or use "git worktree add" for a second checkout.`,
  )
}

export function hasJournal(gitDir: string): boolean {
  return listJournals(gitDir).length > 0
}

/** The journals of runs that ended without undoing their writes. */
export function deadJournals(gitDir: string): DeadJournal[] {
  return listJournals(gitDir)
    .filter(journal => !journal.alive)
    .map(({ id, file }) => ({ id, read: () => readJournal(file), remove: () => fs.rmSync(file, { force: true }) }))
}

function journalFolder(gitDir: string): string {
  return join(gitDir, 'reflectdiff')
}

function listJournals(gitDir: string): { id: string; file: string; pid: number; alive: boolean }[] {
  const folder = journalFolder(gitDir)
  return (fs.existsSync(folder) ? fs.readdirSync(folder) : []).flatMap(name => {
    const [, pid, start = '', id] = NAME.exec(name) ?? []
    return id ? { id, file: join(folder, name), pid: Number(pid), alive: isAlive(Number(pid), start) } : []
  })
}

function readJournal(file: string): JournalRecord {
  // A journal that was never renamed into place describes no write that was made.
  if (file.endsWith('.tmp')) return { head: null, entries: [], folders: {} }
  const advice = 'It holds the originals of files that an interrupted run changed. Check "git status", then delete it.'
  let record: (JournalRecord & { version?: number }) | null
  try {
    record = JSON.parse(fs.readFileSync(file, 'utf8'))
  } catch (error) {
    throw new Fault(`The journal ${file} cannot be read (${codeOf(error) ?? 'it is damaged'}). ${advice}`)
  }
  if (record?.version !== undefined && record.version > VERSION) {
    throw new Fault(`The journal ${file} was written by a newer Reflectdiff. Run that version to recover from it.`)
  }
  const whole = (entry: JournalEntry): boolean =>
    typeof entry?.path === 'string' && entry.original !== undefined && entry.written?.length > 0
  if (record?.version === VERSION && record.folders && Array.isArray(record.entries) && record.entries.every(whole)) {
    return record
  }
  throw new Fault(`The journal ${file} cannot be read (it is damaged). ${advice}`)
}

function isAlive(pid: number, start: string): boolean {
  if (pid === 0) return false
  try {
    process.kill(pid, 0)
  } catch (error) {
    if (codeOf(error) !== 'EPERM') return false
  }
  return start === '0' || (startOf(pid) ?? start) === start
}

/** When a process began, where /proc tells. Ids are used again, in containers at once, and a zombie keeps its own. */
function startOf(pid: number): string | undefined {
  try {
    const stat = fs.readFileSync(`/proc/${pid}/stat`, 'latin1')
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
    return fields[0] === 'Z' ? 'ended' : fields[19]
  } catch {
    return undefined
  }
}
