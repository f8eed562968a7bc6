import { readFile } from 'node:fs/promises'
import { Fault } from '../core/errors.js'
import type { Report } from '../core/report.js'
import { gate, run } from '../index.js'
import { account } from '../report/account.js'
import { describeVerdict } from '../report/verdict.js'
import { outputsOf, STATUSES } from '../settings/outputs.js'
import { parseSettings } from '../settings/parse.js'
import { goalOptionsOf, optionsOf, type CommandLine } from './input.js'
import { resumeCommand } from './resume-command.js'

export async function runCommand(line: CommandLine): Promise<number> {
  const options = await goalOptionsOf(line)
  const { mode } = parseSettings({ goal: 'given', mode: line.inputs.mode })
  if (mode === 'gate') throw new Fault('--mode gate is not for run. Use reflectdiff gate --base REF.')
  const report = await run({ ...options, publish: line.flags.publish as boolean | undefined })
  if (!line.flags.json && report.status === 'changed' && report.patchPath) {
    line.terminal.printPatch(await readFile(report.patchPath))
  }
  return conclude(report, line, resumeCommand('run', line, options, report))
}

export async function gateCommand(line: CommandLine): Promise<number> {
  const { base, pullRequest, mode } = line.inputs
  if (line.operands.length > 0) throw new Fault('gate takes only flags. Name the branch to compare with in --base.')
  const settings = parseSettings({ base, pullRequest, mode })
  if (settings.mode !== 'auto' && settings.mode !== 'gate') throw new Fault(`--mode ${settings.mode} is not for gate.`)
  if (settings.base && settings.pullRequest) throw new Fault('Give --base or --pull-request, not both.')
  const options = { ...(await optionsOf(line)), mode: 'gate', local: settings.base !== undefined }
  const report = await gate(options)
  if (!line.flags.json && report.gate) line.terminal.print(describeVerdict(report.gate))
  return conclude(report, line, resumeCommand('gate', line, options, report))
}

function conclude(report: Report, { flags, terminal }: CommandLine, howToResume?: string): number {
  if (flags.json) terminal.printJson(outputsOf(report))
  for (const message of report.warnings) terminal.progress({ type: 'warning', message })
  if (howToResume) terminal.tell(howToResume)
  terminal.tell(account(report))
  return STATUSES[report.status].exitCode
}
