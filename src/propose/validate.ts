import { dropEverything, filesAfter, isInstall, type Candidate } from '../changes/candidate.js'
import { UserError } from '../core/errors.js'
import { describeValidation, failedCommands, firstError, howItEnded, isGreen } from '../core/failure.js'
import type { Prompts } from '../core/ports.js'
import { verbatim } from '../core/tags.js'
import { sections } from '../core/text.js'
import type { Validation } from '../core/types.js'
import { withShortcuts } from '../write/admit.js'
import type { CommandTools } from './commands.js'
import { oldFailure } from './result.js'
import type { RoundTools } from './tools.js'

type Tools = Pick<RoundTools, 'validator' | 'admitting' | 'history'>

/**
 * Runs the `regenerate` and then the `validate` commands on the kept changes. A `regenerate` that fails is a failed
 * validation, which a repair may mend. The changes cannot ship without what it writes, so they fall if that is refused.
 */
export async function validate({ validator, admitting, history }: Tools, candidate: Candidate): Promise<Candidate> {
  if (candidate.validation) return candidate
  const written = filesAfter(candidate)
  const regenerated = await validator.regenerate(written)
  if ('refusal' in regenerated) return dropEverything(candidate, 'policy', regenerated.refusal)
  const ended = (validation: Validation, rest: Partial<Candidate> = {}): Candidate => {
    const failedValidations = [...candidate.failedValidations, ...(isGreen(validation) ? [] : [validation])]
    const validated = { ...candidate, ...rest, validation, failedValidations }
    validator.noteAttempt(validated)
    return validated
  }
  if ('failure' in regenerated)
    return ended({
      tree: await validator.treeOf(written),
      status: 'failed',
      commands: [regenerated.failure],
      altered: [],
    })

  // Returning to a tree that was already reached only undoes earlier work.
  const reached = [await validator.treeOf(candidate.files), ...history.rounds.map(({ parentTree }) => parentTree)]
  if (reached.includes(await validator.treeOf(regenerated.files))) {
    const isUndone = regenerated.generated.length > 0
    return dropEverything(
      candidate,
      'apply',
      isUndone ? 'The regenerate commands undo it.' : 'It leads back to an earlier state of the code.',
    )
  }
  const generated = regenerated.generated.map(change =>
    withShortcuts(admitting, candidate, { ...change, id: `r${history.rounds.length + 1}-${change.id}` }),
  )
  return ended(await validator.validate(regenerated.files), { generated })
}

export function hasFailed({ validation }: Candidate): boolean {
  return validation?.status === 'failed'
}

type BaseTools = Tools & Pick<CommandTools, 'settings' | 'shell' | 'notify'> & { prompts: Prompts }

/** In characters. */
const MOST_OUTPUT = 5000

/**
 * Runs validation before the writer is asked, so that an old failure is not taken for one that a change caused. `base` is
 * the result without any change, and `told` is what the writer is told of the files as `prepare` left them.
 */
export async function validateBase(
  tools: BaseTools,
  prepared: Candidate,
): Promise<{ base: Validation | undefined; told: string }> {
  const { settings, validator, shell, notify, prompts } = tools
  if (settings.validate.length === 0) return { base: undefined, told: '' }
  const isChanged = prepared.kept.length > 0
  const start = isChanged ? (await validate(tools, prepared)).validation : undefined
  // What prepare installed is still there, so the old files would be tried with the new packages.
  const base = prepared.kept.some(isInstall) ? undefined : await validator.validate(prepared.files)
  const latest = start ?? base
  for (const failure of latest ? failedCommands(latest) : []) {
    const obstacle = shell.obstacle(failure)
    if (obstacle) throw new UserError(`${howItEnded(failure)} before any change (${firstError(latest!)}). ${obstacle}`)
  }
  if (base?.status === 'failed') notify({ type: 'step', step: 'validate', message: oldFailure(base) })

  const commands = verbatim('must-pass', {}, settings.validate.join('\n'))
  if (latest?.status !== 'failed') return { base, told: commands }
  const failure = describeValidation(latest, Math.min(MOST_OUTPUT, settings.contextTokens / 3))
  const advice =
    base?.status === 'failed'
      ? prompts.text('red-base')
      : "With the commands' edits, validation fails. Your changes must make it pass."
  return { base, told: sections(commands, advice, verbatim('failure', {}, failure)) }
}
