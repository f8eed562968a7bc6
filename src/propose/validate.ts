import { type Candidate, keptEdits } from '../changes/candidate.js'
import { failedCommands, isGreen } from '../changes/failure.js'
import { ChangedMeanwhile, Fault } from '../core/errors.js'
import type { Files } from '../core/ports.js'
import type { Validation } from '../core/types.js'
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
