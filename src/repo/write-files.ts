import type { FileChange } from '../patch/index.js'
import { claimFiles } from './plan-writes.js'
import { newRunId } from './journal.js'
import { replaceLayers } from './apply-writes.js'
import { createWriter } from './writer.js'

/** Writes all the files or none in a folder that is not a repository, and so has no place for a journal. */
export async function writeFiles(root: string, files: readonly FileChange[]): Promise<void> {
  const writer = createWriter(root, newRunId())
  const claims = await claimFiles(files, new Map(), { writer })
  replaceLayers(new Map(), claims, { root, prefix: '', writer, folders: Object.create(null), record: () => {} })
}
