import { readFile } from 'node:fs/promises'
import { UserError } from '../core/errors.js'
import type { Report } from '../core/report.js'
import { gate, run } from '../index.js'
import { guardFor } from '../policy/guard.js'
import { account } from '../report/account.js'
import { printable, showControls } from '../report/log-text.js'
import { describeVerdict } from '../report/verdict.js'
import { outputsOf, STATUSES } from '../settings/outputs.js'
import { parseSettings } from '../settings/parse.js'
import type { Options } from '../settings/settings.js'
import { dashed, SETTING_NAMES, SETTINGS } from '../settings/table.js'
import { goalOptionsOf, optionsOf, type CommandLine } from './input.js'

export async function runCommand(line: CommandLine): Promise<number> {
  const options = await goalOptionsOf(line)
  const { mode } = parseSettings({ goal: 'given', mode: line.inputs.mode })
  if (mode === 'gate') throw new UserError('--mode gate is not for run. Use reflectdiff gate --base REF.')
  const report = await run({ ...options, publish: line.flags.publish as boolean | undefined })
  if (!line.flags.json && report.status === 'changed' && report.patchPath) {
    line.terminal.printPatch(await readFile(report.patchPath))
  }
  return conclude(report, line, resumeCommand('run', line, options, report))
}

export async function gateCommand(line: CommandLine): Promise<number> {
  const { base, pullRequest, mode } = line.inputs
  if (line.operands.length > 0) throw new UserError('gate takes only flags. Name the branch to compare with in --base.')
  const settings = parseSettings({ base, pullRequest, mode })
  if (settings.mode !== 'auto' && settings.mode !== 'gate')
    throw new UserError(`--mode ${settings.mode} is not for gate.`)
  if (settings.base && settings.pullRequest) throw new UserError('Give --base or --pull-request, not both.')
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

/** After an error, says how to go on without paying again: the command as it was typed, with `--resume` and no key. */
function resumeCommand(
  command: 'run' | 'gate',
  line: CommandLine,
  options: Options,
  report: Report,
): string | undefined {
  // A resumed run that paid for nothing may have ended before it had used all of its transcript.
  const resume = report.usage?.total.calls ? report.transcriptPath : report.transcriptPath && options.resume
  if (report.status !== 'error' || !resume) return undefined
  // Standard input cannot be read again.
  const inputs =
    line.inputs.goalFile === '-' ? { ...line.inputs, goalFile: undefined, goal: options.goal } : line.inputs
  const given = SETTING_NAMES.filter(name => inputs[name] !== undefined)
  const keys = given.filter(name => SETTINGS[name].kind === 'secret')
  const values = given.filter(name => !keys.includes(name)).map(name => [dashed(name), inputs[name]!] as const)
  const flags = [...values, ...Object.entries({ ...line.flags, resume })].flatMap(([name, value]) => {
    if (typeof value === 'boolean') return value ? `--${name}` : `--no-${name}`
    return value.startsWith('-') ? `--${name}=${value}` : [`--${name}`, value]
  })
  const { operands } = line
  const words = operands.some(word => word.startsWith('-')) ? [...flags, '--', ...operands] : [...operands, ...flags]
  const masked = words.map(guardFor(inputs, process.env).mask)
  const toAdd = [
    ...keys.map(name => `--${dashed(name)}`),
    ...(masked.some((word, at) => word !== words[at]) ? ['the secrets that are masked here'] : []),
  ]
  const adding = toAdd.length > 0 ? `, with ${toAdd.join(' and ')} as before` : ''
  return `To go on without paying for the same replies again, run this${adding}:\n  reflectdiff ${command} ${masked.map(quoted).join(' ')}`
}

/** One word for a POSIX shell, in a form that `printable` leaves as it is. */
function quoted(word: string): string {
  if (/^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word) && printable(word) === word) return word
  const octal = (character: string): string => [...Buffer.from(character)].map(byte => `\\${byte.toString(8)}`).join('')
  const characters = [...word].map(character => {
    if (character === "'") return "'\\''"
    return showControls(character) === character ? character : `'"$(printf '${octal(character)}')"'`
  })
  const text = characters.join('')
  return `'${printable(text) === text ? text : text.replace(/:(?=:)|#(?=#\[)/g, "$&''")}'`
}
