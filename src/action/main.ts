import * as core from '@actions/core'
import { messageOf, UserError } from '../core/errors.js'
import { createReport, type Report } from '../core/report.js'
import { meets } from '../core/scores.js'
import { oneLine } from '../core/text.js'
import { canCarryRequest } from '../github/activity.js'
import { gate, run } from '../index.js'
import { guardFor } from '../policy/guard.js'
import { secretsIn } from '../policy/secrets.js'
import { printable } from '../report/log-text.js'
import { jobSummary } from '../report/summary.js'
import { exit, supervise } from '../run/supervise.js'
import { outputsOf, STATUSES } from '../settings/outputs.js'
import { parseSettings } from '../settings/parse.js'
import type { Inputs, Mode, Options } from '../settings/settings.js'
import { dashed, SETTING_NAMES } from '../settings/table.js'
import { unquote } from '../settings/typed-values.js'
import { openLog } from './log.js'

const KEYS = ['INPUT_API-KEY', 'INPUT_GITHUB-TOKEN', 'OPENAI_API_KEY', 'GITHUB_TOKEN', 'GH_TOKEN']

export async function main(): Promise<void> {
  const keys = Object.fromEntries(KEYS.map(name => [name, unquote(process.env[name] ?? '')]))
  for (const key of secretsIn(keys)) core.setSecret(key)

  const log = openLog()
  const report = await supervise(signal => start({ signal, onProgress: log.progress })).catch((error: unknown) =>
    createReport({ status: 'error', reason: guardFor({}, { ...process.env, ...keys }).mask(messageOf(error)) }),
  )
  log.close(report)
  const code = await conclude(report).catch((error: unknown) => {
    core.error(printable(`The outputs could not be set: ${messageOf(error)}`))
    return core.ExitCode.Failure
  })
  await exit(code)
}

async function start(hooks: Options): Promise<Report> {
  const inputs: Inputs = Object.fromEntries(SETTING_NAMES.map(name => [name, core.getInput(dashed(name))]))
  const mode = chooseMode(inputs)
  return (mode === 'gate' ? gate : run)({ ...inputs, ...hooks, mode })
}

function chooseMode(inputs: Inputs): Mode {
  const { mode, goal, goalFile, trigger, issue, pullRequest } = parseSettings(inputs)
  if (mode !== 'auto') return mode
  const event = process.env.GITHUB_EVENT_NAME ?? ''
  // A run hands an appeal on to the gate.
  if (goal || goalFile || issue || (trigger && canCarryRequest(event))) return 'run'
  if (pullRequest || /^(pull_request|merge_group)/.test(event)) return 'gate'
  if (trigger) return 'run'
  throw new UserError(
    'There is no goal, and this event has no pull request to score: set goal or goal-file to propose changes, or pull-request to score one.',
  )
}

/** Sets the outputs, the summary and the annotations, and gives the exit code. */
async function conclude(report: Report): Promise<number> {
  // Later steps print this output, so it is made as harmless as our own log.
  const reason = printable(oneLine(report.reason))
  for (const [name, value] of Object.entries(outputsOf({ ...report, reason }))) core.setOutput(name, value ?? '')

  // A step shows only its first ten warnings, so the result goes before the others.
  const { step } = STATUSES[report.status]
  if (step === 'fails') core.error(reason)
  if (step === 'warns') core.warning(reason)
  for (const { message, ...place } of annotationsOf(report)) core.error(printable(message), place)
  for (const warning of report.warnings) core.warning(printable(warning))

  try {
    if (process.env.GITHUB_STEP_SUMMARY) await core.summary.addRaw(jobSummary(report), true).write()
  } catch (error) {
    core.warning(printable(`The job summary was not written: ${messageOf(error)}`))
  }
  return step === 'fails' ? core.ExitCode.Failure : core.ExitCode.Success
}

/** The findings that block, each on its line. A step shows ten errors, and one of them is the result. */
function annotationsOf({ gate, status }: Report): (core.AnnotationProperties & { message: string })[] {
  if (!gate || status !== 'blocked') return []
  const low = gate.parts.filter(({ score }) => !meets(score, gate.threshold))
  return low.slice(0, 9).map(({ score, reason, lines: [cited], paths }) => ({
    message: oneLine(reason) || 'The reason is in an earlier run.',
    title: `Reflectdiff gate: ${score}/10`,
    file: printable(cited?.path ?? paths[0]!),
    startLine: cited?.line,
  }))
}
