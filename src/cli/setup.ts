import { createInterface } from 'node:readline/promises'
import { UserError } from '../core/errors.js'
import { plural } from '../core/text.js'
import { quoteOutput } from '../report/log-text.js'
import type { Check } from '../setup/check.js'
import type { Initialised } from '../setup/init.js'
import { goalOptionsOf, optionsOf, type CommandLine } from './input.js'

const FILE_STATUS = { written: 'Wrote', kept: 'Kept the existing', 'not-written': 'Would write' }
const APP_QUESTION =
  "Your CI waits for approval on pull requests that a workflow's own token opens. Use a GitHub App's token instead?"
const COMMAND_LABELS: Record<string, string> = {
  setup: 'set-up',
  validate: 'check',
  regenerate: 'lock',
  prepare: 'lint',
}

export async function initCommand({ operands, inputs, flags, signal, terminal }: CommandLine): Promise<number> {
  if (operands.length > 0) throw new UserError('init takes only flags. Name a folder with --working-directory.')
  const { init } = await import('../setup/init.js')
  const canAsk = process.stdin.isTTY && process.stderr.isTTY && !flags.json
  const result = await init({
    inputs,
    signal,
    action: flags.action as string | undefined,
    wantsNightly: async () =>
      (flags.nightly as boolean | undefined) ??
      (!canAsk || confirm('Add a workflow that fixes lint findings every night?', true, signal)),
    wantsApp: async () => (flags.app as boolean | undefined) ?? (canAsk && confirm(APP_QUESTION, false, signal)),
  })
  if (flags.json) terminal.printJson(result)
  else terminal.print(describeInit(result))
  return 0
}

async function confirm(question: string, usual: boolean, signal: AbortSignal): Promise<boolean> {
  // Without `terminal`, Ctrl-C stays a signal.
  const lines = createInterface({ input: process.stdin, terminal: false, signal })
  process.stderr.write(`${question} [${usual ? 'Y/n' : 'y/N'}] `)
  const { value } = await lines[Symbol.asyncIterator]().next()
  lines.close()
  signal.throwIfAborted()
  return value?.trim() === '' ? usual : /^\s*y(es)?\s*$/i.test(value ?? '')
}

function describeInit({ projects, sources, commands, files, doubts, steps }: Initialised): string {
  const found = Object.entries(commands).flatMap(([name, text]) =>
    (text?.split('\n') ?? []).map(command => `  ${(COMMAND_LABELS[name] ?? name).padEnd(7)} ${command}`),
  )
  const fileLine = ({ status, path, does }: Initialised['files'][number]): string =>
    `${FILE_STATUS[status]} ${path}${status === 'kept' ? '. Delete it to have it written again.' : `, which ${does}.`}`
  const sections = [
    ...files.filter(({ status }) => status === 'not-written').map(({ path, text }) => [`# ${path}`, text.trimEnd()]),
    [
      `Found ${projects.join(', ') || 'no project'}${sources.length > 0 ? `, and took steps from ${sources.join(', ')}` : ''}.`,
      ...found,
    ],
    files.map(fileLine),
    doubts.length > 0 ? ['Could not tell:', ...doubts.map(doubt => `  - ${doubt}`)] : [],
    ['Left for you to do:', ...steps.map((step, index) => `  ${index + 1}. ${step}`)],
  ]
  return sections.flatMap(lines => lines.join('\n') || []).join('\n\n')
}

export async function doctorCommand(line: CommandLine): Promise<number> {
  const { operands, flags, terminal } = line
  const { doctor } = await import('../setup/doctor.js')
  const checks = await doctor({
    ...(await (operands.length > 0 ? goalOptionsOf(line) : optionsOf(line))),
    env: process.env,
    publish: flags.publish as boolean | undefined,
    onCheck: flags.json ? undefined : one => terminal.print(describeCheck(one)),
  })
  const problems = checks.filter(({ status }) => status === 'fail').length
  if (flags.json) terminal.printJson({ ok: problems === 0, checks })
  else
    terminal.print(
      problems > 0
        ? `\n${plural(problems, 'problem')} would stop a run.`
        : '\nNothing was found that would stop a run.',
    )
  return problems > 0 ? 1 : 0
}

function describeCheck({ status, name, message, output = '' }: Check): string {
  return [
    `${(status === 'fail' ? 'FAIL' : status).padEnd(5)} ${name.padEnd(9)} ${message}`,
    ...quoteOutput(output),
  ].join('\n')
}
