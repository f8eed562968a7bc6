import { keptEdits, type Candidate } from '../changes/candidate.js'
import { failedCommands, howItEnded, isGreen } from '../changes/failure.js'
import { ChangedMeanwhile, Fault } from '../core/errors.js'
import type { Files } from '../core/ports.js'
import type { Validation } from '../core/types.js'
import { type FileChange, isSameFile } from '../patch/index.js'
import type { ActiveRound, ProposeTools } from './round.js'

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
  for (const command of settings.validate) {
    notify({ type: 'step', step: 'validate', message: `Running ${command}` })
    validation.commands.push(await shell.run(command))
    // After each command, since a later one could hide what an earlier one did.
    validation.altered = await checkout.altered()
    if (validation.altered.length > 0 || failedCommands(validation).length > 0) break
  }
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
