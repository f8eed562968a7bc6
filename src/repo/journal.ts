import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { z } from 'zod'
import { Fault, messageOf } from '../core/errors.js'
import { objectId } from '../core/outcome-schema.js'
import { decodeFile, encodeFile, type TextFile } from '../patch/index.js'
import { codeOf } from './disk.js'
import type { Position } from './head.js'
import type { FileState, FileSystem, Folders } from './writer.js'

/** Version 2 adds what commands may cost, and the submodules that were moved. */
const VERSION = 2

/** `journal.<process id>.<process start>.<run id>.json`. A process id of 0 marks a journal that its run gave up. */
const NAME = /^journal\.(\d+)\.(\w+)\.(\w+)\.json(\.tmp)?$/

export interface JournalEntry {
  path: string
  /** Null stands for no file, here and in `written`. */
  original: FileState | null
  /** What we may have left at the path, newest last. There are two while one replaces the other. */
  written: (FileState | null)[]
}

export interface SubmoduleMove {
  path: string
  from: Position
  to: string
}

export interface RunningCommand {
  /** The input that it comes from. */
  name: string
  /** Where each HEAD stood before it. The path is a submodule's, or empty. */
  heads: (Position & { path: string })[]
}

export interface JournalRecord {
  /** The commit that was checked out. */
  head: string | null
  entries: JournalEntry[]
  folders: Folders
  moves?: SubmoduleMove[]
  /** The files whose only copy may be the one that was made before a command. */
  saved?: string[]
  command?: RunningCommand
}

const position = { commit: objectId.optional(), ref: z.string().startsWith('refs/').optional() }
const additions = z.object({
  version: z.literal([1, VERSION]),
  moves: z.array(z.object({ path: z.string(), from: z.object(position), to: objectId })).optional(),
  saved: z.array(z.string()).optional(),
  command: z
    .object({
      name: z.string(),
      heads: z.array(z.object({ path: z.string(), ...position })),
    })
    .optional(),
})

export function newRunId(): string {
  return randomBytes(4).toString('hex')
}

/** One run's record of its writes. While it exists and its process lives, no other run can open one. */
export class Journal {
  readonly id = newRunId()
  /** Holds the files as they were before a command. It is not created yet. */
  readonly earlier: string
  private readonly folder: string
  private readonly file: string
  private commands = 0

  constructor(
    private readonly gitDir: string,
    private readonly system: FileSystem = fs,
  ) {
    this.folder = journalFolder(gitDir)
    this.earlier = foldersOfRun(gitDir, this.id).earlier
    this.file = join(this.folder, `journal.${process.pid}.${startOf(process.pid) ?? 0}.${this.id}.json`)
    // The journal is written before others are looked for. Of two runs that start together, one then sees the other.
    this.save({ head: null, entries: [], folders: {} })
    const rival = listJournals(gitDir).find(other => other.id !== this.id && other.alive)
    if (!rival) return
    this.close()
    throw new Fault(
      `Another Reflectdiff run (process ${rival.pid}) is using this checkout. Wait for it, stop it, or use "git worktree add" for a second checkout.`,
    )
  }

  save(record: JournalRecord): void {
    const { system, folder, file } = this
    try {
      system.mkdirSync(folder, { recursive: true })
      const flush = record.entries.length > 0 || !!record.saved?.length
      system.writeFileSync(`${file}.tmp`, JSON.stringify({ version: VERSION, ...record }, toStored), {
        mode: 0o600,
        flush,
      })
      system.renameSync(`${file}.tmp`, file)
    } catch (error) {
      fs.rmSync(`${file}.tmp`, { force: true, recursive: true })
      throw new Fault(`The journal could not be written in ${folder}, so no file was changed: ${messageOf(error)}`)
    }
  }

  /** Saves a file that could not be put back, and says where. */
  readonly setAside = (path: string, content: TextFile): string => {
    const copy = join(foldersOfRun(this.gitDir, this.id).originals, path)
    this.system.mkdirSync(dirname(copy), { recursive: true, mode: 0o700 })
    this.system.writeFileSync(copy, encodeFile(content), { flush: true })
    return copy
  }

  /** A new folder for the files that are undone after one command. It is not created yet. */
  folderForCopies(): string {
    return join(foldersOfRun(this.gitDir, this.id).undone, String(++this.commands))
  }

  /** There is nothing left to undo. */
  close(): void {
    fs.rmSync(dirname(this.earlier), { force: true, recursive: true })
    fs.rmSync(this.file, { force: true })
    try {
      fs.rmdirSync(this.folder)
    } catch {
      // It holds another journal, or files that were set aside.
    }
  }

  /** Leaves the undoing to the next run. */
  abandon(): void {
    fs.renameSync(this.file, join(this.folder, `journal.0.0.${this.id}.json`))
  }
}

/** A journal holds a file in a legacy encoding as one character for each byte, whatever that byte is read as. */
function toStored(_: string, value: TextFile | null): TextFile | null {
  return value?.encoding === 'latin1' ? { ...value, text: Buffer.from(encodeFile(value)).toString('latin1') } : value
}

function fromStored(_: string, value: TextFile | null): TextFile | null {
  return value?.encoding === 'latin1' ? { ...value, ...decodeFile(Buffer.from(value.text, 'latin1')) } : value
}

/** Where a run keeps files as they were before a command, as they were when undone, and when they cannot be put back. */
export function foldersOfRun(gitDir: string, id: string): Record<'earlier' | 'undone' | 'originals', string> {
  const named = (kind: string): string => join(journalFolder(gitDir), `${kind}-${id}`)
  // Node 20's test runner looks for tests in every folder, `.git` included, but for those of this name.
  return { earlier: join(named('before'), 'node_modules'), undone: named('undone'), originals: named('originals') }
}

function journalFolder(gitDir: string): string {
  return join(gitDir, 'reflectdiff')
}

/** One that is not `alive` belongs to a run that ended without undoing its writes. */
export function listJournals(gitDir: string): { id: string; file: string; pid: number; alive: boolean }[] {
  const folder = journalFolder(gitDir)
  return (fs.existsSync(folder) ? fs.readdirSync(folder) : []).flatMap(name => {
    const [, pid, start = '', id] = NAME.exec(name) ?? []
    return id ? { id, file: join(folder, name), pid: Number(pid), alive: isAlive(Number(pid), start) } : []
  })
}

export function readJournal(file: string): JournalRecord {
  // A journal that was never renamed into place describes no write that was made.
  if (file.endsWith('.tmp')) return { head: null, entries: [], folders: {} }
  const advice = 'It holds the originals of files that an interrupted run changed. Check "git status", then delete it.'
  let record: (JournalRecord & { version?: number }) | null
  try {
    record = JSON.parse(fs.readFileSync(file, 'utf8'), fromStored)
  } catch (error) {
    throw new Fault(`The journal ${file} cannot be read (${codeOf(error) ?? 'it is damaged'}). ${advice}`)
  }
  if (record?.version !== undefined && record.version > VERSION) {
    throw new Fault(`The journal ${file} was written by a newer Reflectdiff. Run that version to recover from it.`)
  }
  const whole = (entry: JournalEntry): boolean =>
    typeof entry?.path === 'string' && entry.original !== undefined && entry.written?.length > 0
  if (
    record?.folders &&
    Array.isArray(record.entries) &&
    record.entries.every(whole) &&
    additions.safeParse(record).success
  )
    return record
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
