import type { Checkout } from '../checkout/index.js'
import { ChangedMeanwhile, UserError } from '../core/errors.js'
import { howItEnded, usefulPart } from '../core/failure.js'
import type { Files, Notify, Shell } from '../core/ports.js'
import { sections, someOf } from '../core/text.js'
import type { CommandResult } from '../core/types.js'
import { isSameFile, type FileChange } from '../patch/index.js'
import { BINARY, isBinary } from '../policy/files.js'
import type { Settings } from '../settings/settings.js'

/** What it takes to run the user's commands. */
export interface CommandTools {
  settings: Settings
  checkout: Checkout
  shell: Shell
  notify: Notify
}

/**
 * We cannot tell a command's edit from a file that someone saved while it ran. Publishing would push both, so this
 * warns.
 */
export function warnOfSavedFiles(
  { settings, checkout, notify }: Pick<CommandTools, 'settings' | 'checkout' | 'notify'>,
  input: string,
  files: readonly { path: string }[],
): void {
  if (checkout.options.from !== 'head' || checkout.options.exclusive || settings.dryRun || files.length === 0) return
  const paths = files.map(({ path }) => path)
  const message = `What changed while ${input} ran is taken for its work, and may be published: ${someOf(paths, paths.length)}. If you saved one of these meanwhile, check the pull request.`
  notify({ type: 'warning', message })
}

/** What a shell exits with when it cannot find or start a program. */
const CANNOT_RUN = [126, 127]

/** No edit can help a command that did not start, or that the sandbox stopped. `input` is where the user gave it. */
export function checkStarted(shell: Shell, input: string, result: CommandResult): void {
  const obstacle = result.exitCode !== 0 && shell.obstacle(result)
  if (obstacle || CANNOT_RUN.includes(result.exitCode ?? 0))
    throw new UserError(
      sections(`${input} could not be run: ${howItEnded(result)}.`, obstacle, usefulPart(result.output, 600)),
    )
}

/** Gives the edits of `files` as the `format` command leaves them. What it writes elsewhere is undone. */
export async function format(
  { settings, checkout, shell, notify }: CommandTools,
  files: Files,
  edits: FileChange[],
): Promise<FileChange[]> {
  const paths = edits.filter(({ after }) => after && !after.submodule).map(file => file.path)
  if (!settings.format || paths.length === 0) return edits
  try {
    await checkout.write(files.with(edits).changes)
  } catch (error) {
    // The change is still worth reviewing: the run ends with a patch when it comes to be written.
    if (error instanceof ChangedMeanwhile) return edits
    throw error
  }
  const command = settings.format
  const { result, taken } = await checkout.commands.watch(
    'format',
    () => shell.run(command, paths),
    ({ path }) => (paths.includes(path) ? 'taken' : 'undone'),
    shell,
  )
  await checkout.write(files.changes)
  checkStarted(shell, 'format', result)
  // Some formatters exit with 1 when they changed something, so what they wrote is still taken, and reviewed.
  if (result.exitCode !== 0) notify({ type: 'warning', message: `The format command ${howItEnded(result)}.` })
  if (result.exitCode === null) return edits
  warnOfSavedFiles({ settings, checkout, notify }, 'format', taken)
  const formatted = new Map(taken.map(({ path, after }) => [path, after]))
  return edits
    .map(file => {
      const after = formatted.get(file.path)
      if (!after || !file.after || file.after.submodule) return file
      if ('refused' in after || isBinary(after))
        throw new UserError(`After the format command, ${file.path} ${'refused' in after ? after.refused : BINARY}.`)
      return { ...file, after: { ...after, executable: file.after.executable } }
    })
    .filter(file => !isSameFile(file.before, file.after))
}
