import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { z } from 'zod'
import { UserError, messageOf } from '../core/errors.js'
import { objectId } from '../core/outcome-schema.js'
import { fieldsOf } from '../core/text.js'
import { decodeFile, encodeFile, type TextFile } from '../patch/index.js'
import { codeOf } from '../repo/disk.js'
import type { FileState, FileSystem, Folders } from './writer.js'

/** Version 2 adds what commands may cost, and the submodules that were moved. */
const VERSION = 2

/** `journal.<process id>.<process start>.<run id>.json`. A process id of 0 marks a journal that its run gave up. */
const NAME = /^journal\.(\d+)\.(\w+)\.(\w+)\.json(\.tmp)?$/

/** Null stands for no file. */
const fileState = z.custom<FileState | null>(state => state !== undefined)
const position = z.object({ commit: objectId.optional(), ref: z.string().startsWith('refs/').optional() })
const recordShape = z.object({
  /** The commit that was checked out. */
  head: z.string().nullish(),
  /** `written` is what we may have left at the path, newest last. There are two while one replaces the other. */
  entries: z.array(z.object({ path: z.string(), original: fileState, written: z.array(fileState).min(1) })),
  folders: z.custom<Folders>(folders => !!folders),
  moves: z.array(z.object({ path: z.string(), from: position, to: objectId })).optional(),
  /** The files whose only copy may be the one that was made before a command. */
  saved: z.array(z.string()).optional(),
  /** The input whose command is running, and where each HEAD stood before it. The path is a submodule's, or empty. */
  command: z.object({ name: z.string(), heads: z.array(position.extend({ path: z.string() })) }).optional(),
})
export type JournalRecord = z.infer<typeof recordShape>
export type JournalEntry = JournalRecord['entries'][number]
export type SubmoduleMove = NonNullable<JournalRecord['moves']>[number]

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
    throw new UserError(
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
      throw new UserError(`The journal could not be written in ${folder}, so no file was changed: ${messageOf(error)}`)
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
  let stored: Record<string, unknown>
  try {
    stored = fieldsOf(JSON.parse(fs.readFileSync(file, 'utf8'), fromStored))
  } catch (error) {
    throw new UserError(`The journal ${file} cannot be read (${codeOf(error) ?? 'it is damaged'}). ${advice}`)
  }
  if (Number(stored.version) > VERSION) {
    throw new UserError(`The journal ${file} was written by a newer Reflectdiff. Run that version to recover from it.`)
  }
  const record = recordShape.extend({ version: z.literal([1, VERSION]) }).safeParse(stored).data
  if (record) return record
  throw new UserError(`The journal ${file} cannot be read (it is damaged). ${advice}`)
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
