import { UserError } from '../core/errors.js'
import { createReport } from '../core/report.js'
import { describeFailure } from '../patch/format.js'
import { apply } from '../run/apply.js'
import { outputsOf, STATUSES } from '../settings/outputs.js'
import { parseSettings } from '../settings/parse.js'
import { optionsOf, readText, type CommandLine } from './input.js'

export async function applyCommand(line: CommandLine): Promise<number> {
  const { operands, inputs, flags, terminal } = line
  if (operands.length > 1) throw new UserError('apply takes one file. To apply several at once, pipe them in with cat.')
  if (inputs.paths || inputs.exclude || inputs.protectedPaths) {
    throw new UserError(
      'apply has no --paths, --exclude or --protected-paths. Use --check to see what an edit touches.',
    )
  }
  const check = flags.check === true || parseSettings(inputs).dryRun
  const { text: reply, encoding: savedAs } = await readText(operands[0] ?? '-', line, { what: 'edit' })
  const { status, reason, tokens, cost, ...details } = await apply({
    ...(await optionsOf(line)),
    reply,
    savedAs,
    check,
  })

  if (flags.json) terminal.printJson({ ...outputsOf(createReport({ status, reason, tokens, cost })), ...details })
  else terminal.printPatch(details.patch)
  for (const { path, hunk, step, line } of details.placements) {
    if (step !== 'exact') terminal.tell(`${path}:${line}: placed hunk ${hunk} (${step})`)
  }
  // The reason quotes the first failure, so that one is repeated only if it has lines to show.
  const failures = details.failures.filter((failure, position) => position > 0 || failure.hunk)
  for (const failure of failures) terminal.tell(describeFailure(failure))
  terminal.tell(`${status}: ${reason}`)
  return STATUSES[status].exitCode
}
