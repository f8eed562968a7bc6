import { Draft } from './draft.js'
import { MAX_FILE_BYTES } from './encoding.js'
import type { LineKeys } from './place/document.js'
import { Effort } from './place/sequence.js'
import type { Encoding, FileChange, FileSource, TextFile, Untouchable } from './types.js'

/** A file that exists at this point of the reply. */
export interface OpenFile {
  path: string
  draft: Draft
  encoding: Encoding
  executable: boolean
  renamedFrom?: string
  /** How many hunks of the reply it has met. */
  hunks: number
}

interface Slot {
  before?: TextFile
  file?: OpenFile | Untouchable
}

/** Each change of a reply is placed in the same files, so their lines are read once. */
const lineKeys = new WeakMap<TextFile, LineKeys>()

/** The files of a source as the edits of one reply leave them, in memory. */
export class OpenFiles {
  readonly effort = new Effort()
  private readonly slots = new Map<string, Slot>()
  private listing?: Promise<readonly string[]>

  constructor(private readonly source: FileSource) {}

  paths(): Promise<readonly string[]> {
    return (this.listing ??= this.source.paths())
  }

  /** Reads the paths not yet known, in one request. */
  async load(paths: readonly string[]): Promise<void> {
    const unknown = [...new Set(paths)].filter(path => !this.slots.has(path))
    if (unknown.length === 0) return
    const found = await this.source.read(unknown)
    for (const path of unknown) {
      const before = found.get(path)
      if (!before || 'refused' in before) this.slots.set(path, { file: before })
      else if (before.submodule) this.slots.set(path, { file: { refused: 'is a submodule' } })
      else if (isTooLarge(before)) this.slots.set(path, { file: { refused: TOO_LARGE } })
      else this.slots.set(path, { before, file: this.open(path, before) })
    }
  }

  /** What is at a path that has been loaded. */
  get(path: string): OpenFile | Untouchable | undefined {
    return this.slots.get(path)?.file
  }

  /** What was at a path before the reply. */
  original(path: string): TextFile | undefined {
    return this.slots.get(path)?.before
  }

  /** The text that the file at a path started from, even if it was renamed or copied since. */
  startingText(path: string): string {
    const { before, file } = this.slots.get(path)!
    return before?.text ?? (file && 'draft' in file && file.encoding === 'latin1' ? file.draft.original.text : '')
  }

  set(path: string, file: OpenFile | undefined): void {
    this.slots.get(path)!.file = file
  }

  open(path: string, file: TextFile): OpenFile {
    const { text, encoding, executable } = file
    if (!lineKeys.has(file)) lineKeys.set(file, {})
    return { path, draft: new Draft(text, this.effort, lineKeys.get(file)), encoding, executable, hunks: 0 }
  }

  changes(): FileChange[] {
    const changes: FileChange[] = []
    for (const [path, { before, file }] of this.slots) {
      if (file && 'refused' in file) continue
      const after = file && { text: file.draft.text, encoding: file.encoding, executable: file.executable }
      if (before?.text === after?.text && before?.executable === after?.executable) continue
      const origin = file?.renamedFrom
      const renamed = origin !== undefined && !before && this.original(origin) && !this.get(origin)
      changes.push({
        path,
        ...(before && { before }),
        ...(after && { after }),
        ...(renamed && { renamedFrom: origin }),
      })
    }
    return changes
  }
}

export const TOO_LARGE = `is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB`

export function isTooLarge({ text, encoding }: TextFile): boolean {
  if (text.length * 3 <= MAX_FILE_BYTES) return false
  return Buffer.byteLength(text, encoding === 'utf16be' ? 'utf16le' : encoding) > MAX_FILE_BYTES
}
