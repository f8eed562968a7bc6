import { howItEnded } from '../changes/failure.js'
import { ChangedMeanwhile, Fault } from '../core/errors.js'
import type { Files } from '../core/ports.js'
import { type FileChange, isSameFile } from '../patch/index.js'
import type { ProposeTools } from './round.js'

/** What a shell exits with when it cannot find or start a program. */
const CANNOT_RUN = [126, 127]

/** Gives the edits of `files` as the `format` command leaves them. The checkout is restored afterwards. */
export async function format(
  { settings, checkout, shell, notify }: Pick<ProposeTools, 'settings' | 'checkout' | 'shell' | 'notify'>,
  files: Files,
  edits: FileChange[],
): Promise<FileChange[]> {
  const paths = edits.filter(file => file.after).map(file => file.path)
  if (!settings.format || paths.length === 0) return edits
  try {
    await checkout.show(files.with(edits).changes)
  } catch (error) {
    // The change is still worth reviewing: the run ends with a patch when it comes to be written.
    if (error instanceof ChangedMeanwhile) return edits
    throw error
  }
  const result = await shell.run(settings.format, paths).catch(async (error: unknown) => {
    // What a cancelled formatter wrote is ours to undo, and must not pass for a person's edit.
    await checkout.adopt()
    throw error
  })
  const formatted = new Map((await checkout.adopt()).map(file => [file.path, file.after]))
  await checkout.restore()
  if (CANNOT_RUN.includes(result.exitCode ?? 0))
    throw new Fault(`format could not be run: ${howItEnded(result)}. ${result.output}`)
  // Some formatters exit with 1 when they changed something, so what they wrote is still taken, and reviewed.
  if (result.exitCode !== 0) notify({ type: 'warning', message: `The format command ${howItEnded(result)}.` })
  if (result.exitCode === null) return edits
  return edits
    .map(file => (file.after ? { ...file, after: formatted.get(file.path) ?? file.after } : file))
    .filter(file => !isSameFile(file.before, file.after))
}
