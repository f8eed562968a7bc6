// Validation runs before the writer is asked, so that a failure which was there already is known for what it is.
import { isInstall, type Candidate } from '../changes/candidate.js'
import { Fault } from '../core/errors.js'
import { describeValidation, failedCommands, firstError, howItEnded } from '../core/failure.js'
import type { Prompts } from '../core/ports.js'
import { verbatim } from '../core/tags.js'
import { sections } from '../core/text.js'
import type { Validation } from '../core/types.js'
import type { CommandTools } from './commands.js'
import { oldFailure } from './result.js'
import type { RoundTools } from './round.js'
import { validate } from './validate.js'

type Tools = Pick<RoundTools, 'checks' | 'admitting' | 'history'> &
  Pick<CommandTools, 'settings' | 'shell' | 'notify'> & { prompts: Prompts }

/** In characters. */
const MOST_OUTPUT = 5000

/** Validates the files as `prepare` left them. Gives what the writer is `told` of that, and the result without any change. */
export async function validateBase(
  tools: Tools,
  prepared: Candidate,
): Promise<{ base: Validation | undefined; told: string }> {
  const { settings, checks, shell, notify, prompts } = tools
  if (settings.validate.length === 0) return { base: undefined, told: '' }
  const isChanged = prepared.kept.length > 0
  const start = isChanged ? (await validate(tools, prepared)).validation : undefined
  // What prepare installed is still there, so the old files would be tried with the new packages.
  const base = prepared.kept.some(isInstall) ? undefined : await checks.validate(prepared.files)
  const latest = start ?? base
  for (const failure of latest ? failedCommands(latest) : []) {
    const obstacle = shell.obstacle(failure)
    if (obstacle) throw new Fault(`${howItEnded(failure)} before any change (${firstError(latest!)}). ${obstacle}`)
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
