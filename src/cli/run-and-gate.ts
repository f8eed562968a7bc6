import { readFile } from 'node:fs/promises'
import { Fault } from '../core/errors.js'
import { outputsOf, STATUSES } from '../settings/outputs.js'
import { parseSettings } from '../settings/parse.js'
import type { Report } from '../core/report.js'
import { gate, run } from '../index.js'
import { account } from '../report/account.js'
import { describeVerdict } from '../report/verdict.js'
import { goalOptionsOf, type Job, optionsOf } from './input.js'

export async function runCommand(job: Job): Promise<number> {
  const options = await goalOptionsOf(job)
  const { mode } = parseSettings({ goal: 'given', mode: job.inputs.mode })
  if (mode === 'gate') throw new Fault('--mode gate is not for run. Use reflectdiff gate --base REF.')
  const report = await run({ ...options, publish: job.flags.publish as boolean | undefined })
  if (!job.flags.json && report.status === 'changed' && report.patchPath) {
    job.terminal.printPatch(await readFile(report.patchPath))
  }
  return conclude(report, job)
}

export async function gateCommand(job: Job): Promise<number> {
  const { base, pullRequest, mode } = job.inputs
  if (job.operands.length > 0) throw new Fault('gate takes only flags. Name the branch to compare with in --base.')
  const settings = parseSettings({ base, pullRequest, mode })
  if (settings.mode !== 'auto' && settings.mode !== 'gate') throw new Fault(`--mode ${settings.mode} is not for gate.`)
  if (settings.base && settings.pullRequest) throw new Fault('Give --base or --pull-request, not both.')
  const options = { ...(await optionsOf(job)), mode: 'gate', local: settings.base !== undefined }
  const report = await gate(options)
  if (!job.flags.json && report.gate) job.terminal.print(describeVerdict(report.gate))
  return conclude(report, job)
}

function conclude(report: Report, { flags, terminal }: Job): number {
  if (flags.json) terminal.printJson(outputsOf(report))
  for (const message of report.warnings) terminal.progress({ type: 'warning', message })
  terminal.tell(account(report))
  return STATUSES[report.status].exitCode
}
