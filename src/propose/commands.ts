import { keptEdits, type Candidate } from '../changes/candidate.js'
import { failedCommands, howItEnded, isGreen } from '../changes/failure.js'
import { ChangedMeanwhile, Fault } from '../core/errors.js'
import type { Files } from '../core/ports.js'
import type { Validation } from '../core/types.js'
import { type FileChange, isSameFile } from '../patch/index.js'
import { BINARY, isBinary } from '../policy/files.js'
import type { ActiveRound, ProposeTools } from './round.js'

const MOST_UNSHIPPED = 100

/** A reviewed and scored tree that could not be written, because someone changed one of its files. */
export class NotWritten extends Fault {
  constructor(
    cause: ChangedMeanwhile,
    readonly tree: string,
  ) {
    super(`${cause.message} The changes are saved as a patch.`)
  }
}

/** Runs the `validate` commands on the kept changes, if there are any. */
export async function validate(round: ActiveRound, candidate: Candidate): Promise<Candidate> {
  if (!candidate.tree) return candidate
  const validation = await validateTree(round, candidate.files.with(keptEdits(candidate)), candidate.tree)
  const failedValidations = [...candidate.failedValidations, ...(isGreen(validation) ? [] : [validation])]
  return { ...candidate, validation, failedValidations }
}

export function hasFailed({ validation }: Candidate): boolean {
  return validation?.status === 'failed'
}

/** `tree` is the git tree of `files`. */
export async function validateTree(round: ActiveRound, files: Files, tree: string): Promise<Validation> {
  const validation = round.validated.get(tree) ?? (await runCommands(round, files, tree))
  round.validated.set(tree, validation)
  return validation
}

async function runCommands(tools: ProposeTools, files: Files, tree: string): Promise<Validation> {
  const { settings, checkout, shell, notify } = tools
  const validation: Validation = { tree, status: 'not-validated', commands: [], altered: [] }
  if (settings.validate.length === 0) return validation
  await writeToCheckout(tools, files, tree)
  const strangers = await checkout.strangers(tree)
  const edited = new Set(files.changes.map(file => file.path))
  async function runEach(): Promise<void> {
    for (const command of settings.validate) {
      notify({ type: 'step', step: 'validate', message: `Running ${command}` })
      validation.commands.push(await shell.run(command))
      // After each command, since a later one could hide what an earlier one did.
      validation.altered = await checkout.altered()
      if (validation.altered.length > 0 || failedCommands(validation).length > 0) break
    }
  }
  // Untracked files stay: they are reports that a later step may want, or someone's new work.
  const { undone } = await checkout.watch('validate', runEach, ({ path, tracked }) =>
    tracked || edited.has(path) ? 'undone' : 'left',
  )
  const unshipped = [...new Set([...undone.filter(path => !edited.has(path)), ...strangers])]
  if (unshipped.length > 0) validation.unshipped = unshipped.slice(0, MOST_UNSHIPPED)
  const failed = failedCommands(validation).length > 0
  validation.status = validation.altered.length > 0 ? 'altered' : failed ? 'failed' : 'passed'
  if (validation.status !== 'passed') await checkout.restore()
  return validation
}

export async function writeToCheckout({ checkout }: ProposeTools, files: Files, tree: string): Promise<void> {
  try {
    await checkout.show(files.changes)
  } catch (error) {
    throw error instanceof ChangedMeanwhile ? new NotWritten(error, tree) : error
  }
}

/** What a shell exits with when it cannot find or start a program. */
const CANNOT_RUN = [126, 127]

/** Gives the edits of `files` as the `format` command leaves them. What it writes elsewhere is undone. */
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
  const command = settings.format
  const { result, taken } = await checkout.watch(
    'format',
    () => shell.run(command, paths),
    ({ path }) => (paths.includes(path) ? 'taken' : 'undone'),
  )
  await checkout.restore()
  if (CANNOT_RUN.includes(result.exitCode ?? 0))
    throw new Fault(`format could not be run: ${howItEnded(result)}. ${result.output}`)
  // Some formatters exit with 1 when they changed something, so what they wrote is still taken, and reviewed.
  if (result.exitCode !== 0) notify({ type: 'warning', message: `The format command ${howItEnded(result)}.` })
  if (result.exitCode === null) return edits
  const formatted = new Map(taken.map(({ path, after }) => [path, after]))
  return edits
    .map(file => {
      const after = formatted.get(file.path)
      if (!after || !file.after) return file
      if ('refused' in after || isBinary(after))
        throw new Fault(`After the format command, ${file.path} ${'refused' in after ? after.refused : BINARY}.`)
      return { ...file, after: { ...after, executable: file.after.executable } }
    })
    .filter(file => !isSameFile(file.before, file.after))
}
