import { describeCalibration } from '../calibrate/describe.js'
import { calibrate } from '../calibrate/index.js'
import { UserError } from '../core/errors.js'
import { plural } from '../core/text.js'
import type { Progress } from '../core/types.js'
import { spendLine } from '../report/usage.js'
import { STATUSES } from '../settings/outputs.js'
import { optionsOf, type CommandLine } from './input.js'

export async function calibrateCommand(line: CommandLine): Promise<number> {
  const { flags, operands, terminal } = line
  if (operands.length > 0)
    throw new UserError('calibrate takes only flags. It reads the history of the current branch.')
  const limit = Number(flags.limit ?? 200)
  if (!Number.isInteger(limit) || limit < 1) throw new UserError('--limit must be a whole number above 0.')
  // The cost and the progress are told even where standard error is no terminal: this runs for minutes.
  const onProgress = (event: Progress): void =>
    event.type === 'step' ? terminal.tell(event.message) : terminal.progress(event)
  const keepGoing = flags['keep-going'] === true
  const calibration = await calibrate({ ...(await optionsOf(line)), onProgress, limit, keepGoing })

  const { cases, threshold, dryRun, outOfBudget, spent } = calibration
  if (flags.json) {
    const rows = cases.map(({ commit, faulty, score, fix, reason, failure }) => ({
      ...{ commit: commit.id, faulty, score },
      ...{ fix: fix?.id ?? null, reason: reason ?? failure ?? null },
    }))
    terminal.printJson({ cases: rows, threshold })
  } else {
    terminal.print(describeCalibration(calibration))
  }
  if (spent) terminal.tell(`This run used ${spendLine(spent)}.`)

  const left = cases.filter(({ reason }) => reason === undefined)
  if (dryRun || left.length === 0) return 0
  const failed = left.find(({ failure }) => failure)
  const cause = failed
    ? `error: ${failed.commit.id.slice(0, 10)} could not be gated. ${failed.failure}`
    : 'The budget is spent: see `max-tokens` and `max-cost`.'
  terminal.tell(`${cause}\n${left.length} of ${plural(cases.length, 'case')} left. Run it again to go on from here.`)
  // To stop at the budget is what was asked for, provided that it bought something.
  return !failed && outOfBudget && left.length < cases.length ? 0 : STATUSES.error.exitCode
}
