import { UserError, messageOf } from '../core/errors.js'
import { createReport } from '../core/report.js'
import { exit, supervise } from '../run/supervise.js'
import { outputsOf, STATUSES } from '../settings/outputs.js'
import { parseArguments, wantsJson } from './arguments.js'
import { COMMAND_NAMES, type CommandName } from './commands.js'
import { help } from './help.js'
import type { CommandLine } from './input.js'
import { openTerminal, type Terminal } from './terminal.js'

/** Each gives the exit code. They load on demand, which keeps `--help` quick. */
const RUNNERS: Record<CommandName, (line: CommandLine) => Promise<number>> = {
  init: async line => (await import('./setup.js')).initCommand(line),
  doctor: async line => (await import('./setup.js')).doctorCommand(line),
  run: async line => (await import('./run-and-gate.js')).runCommand(line),
  gate: async line => (await import('./run-and-gate.js')).gateCommand(line),
  calibrate: async line => (await import('./calibrate.js')).calibrateCommand(line),
  apply: async line => (await import('./apply.js')).applyCommand(line),
  context: async line => (await import('./context.js')).contextCommand(line),
}

export async function main(args: string[], version: string): Promise<void> {
  const terminal = openTerminal()
  const code = await dispatch(args, version, terminal).catch(async (error: unknown) => {
    const { guardFor } = await import('../policy/guard.js')
    const reason = guardFor({}, process.env).mask(messageOf(error))
    if (wantsJson(args)) terminal.printJson(outputsOf(createReport({ status: 'error', reason })))
    terminal.tell(`error: ${reason}`)
    return STATUSES.error.exitCode
  })
  const failure = await terminal.writeError()
  if (failure) terminal.tell(`error: The result could not be written to standard output: ${failure.message}`)
  await exit(failure ? STATUSES.error.exitCode : code)
}

async function dispatch(args: string[], version: string, terminal: Terminal): Promise<number> {
  const { command, ...invocation } = parseArguments(args)
  if (invocation.flags.help || invocation.flags.version) {
    terminal.printExact(invocation.flags.help ? help(command) : `${version}\n`)
    return 0
  }
  if (!command) {
    terminal.tell(help())
    throw new UserError(`Name a command: ${COMMAND_NAMES.join(', ')}.`)
  }
  return supervise(signal => RUNNERS[command]({ ...invocation, signal, terminal }))
}
