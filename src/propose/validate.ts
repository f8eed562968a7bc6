import { filesAfter, type Candidate } from '../changes/candidate.js'
import { failedCommands, isGreen } from '../changes/failure.js'
import type { Files } from '../core/ports.js'
import type { Validation } from '../core/types.js'
import { writeToCheckout } from './commands.js'
import { regenerate } from './regenerate.js'
import type { ActiveRound, ProposeTools } from './round.js'

const MOST_UNSHIPPED = 100

/** Runs the `regenerate` and then the `validate` commands on the kept changes, if there are any. */
export async function validate(round: ActiveRound, judged: Candidate): Promise<Candidate> {
  const candidate = await regenerate(round, judged)
  if (!candidate.tree) return candidate
  const validation = candidate.validation ?? (await validateTree(round, filesAfter(candidate), candidate.tree))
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
  // New files stay: they are reports that a later step may want, or someone's new work.
  const { undone } = await checkout.watch(
    'validate',
    runEach,
    ({ path, tracked }) => (tracked || edited.has(path) ? 'undone' : 'left'),
    shell,
  )
  const unshipped = [...new Set([...undone.filter(path => !edited.has(path)), ...strangers])]
  if (unshipped.length > 0) validation.unshipped = unshipped.slice(0, MOST_UNSHIPPED)
  const failed = failedCommands(validation).length > 0
  validation.status = validation.altered.length > 0 ? 'altered' : failed ? 'failed' : 'passed'
  if (validation.status !== 'passed') await checkout.restore()
  return validation
}
