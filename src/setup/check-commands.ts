import { stripVTControlCharacters } from 'node:util'
import type { Checkout } from '../checkout/index.js'
import { howItEnded, ranNoTest, usefulPart } from '../core/failure.js'
import type { Shell } from '../core/ports.js'
import type { Repository } from '../repo/repository.js'
import { openShell } from '../run/shell.js'
import { hasCommands, type Settings } from '../settings/settings.js'
import { attempt, check, type Check, type CheckedSettings } from './check.js'

const OUTPUT_SHOWN = 3000
const PASSED = /[✓✔√] |^\s*(ok|PASS|--- PASS:|=== RUN)\s| PASSED\b|\.\.\. ok$/
const FAILED =
  /\b(FAIL(ED|URES?)?|ERRORS?|not ok|Traceback)\b|[✕✖✗×●] |\b[1-9]\d* fail(ed|ing)|\b\w*[eE]rror[:[ ]|\.\w+:\d+/

/** The sandbox, the programs that the commands start with, and validation on the untouched code. */
export async function checkCommands(
  { session, firstBad }: CheckedSettings,
  repository: Repository,
  checkout: Checkout,
): Promise<Check[]> {
  const { settings } = session
  if (settings.mode === 'publish') return [check('validate', 'skip', 'Mode publish runs no command.')]
  if (firstBad('sandbox')) return [check('validate', 'skip', 'No command is run until sandbox is mended.')]
  let shell: Shell | undefined
  const sandbox = await attempt('sandbox', async () => {
    shell = await openShell(session, repository)
    if (settings.sandbox === 'off') return 'It is off, so commands run unconfined.'
    return hasCommands(settings) ? 'A confined command ran.' : 'There is no command that needs it.'
  })
  if (!shell) return [sandbox, check('validate', 'skip', 'No command is run without the sandbox that was asked for.')]
  const opened = shell
  // As in a run, new files stay: they may be someone's work.
  const { result } = await checkout.commands.watch(
    'validate',
    () => checkValidation(opened, settings),
    ({ tracked }) => (tracked ? 'undone' : 'left'),
    opened,
  )
  return [sandbox, ...(await checkPrograms(shell, settings)), ...result]
}

/** These commands are there to change files, so they are not run. */
async function checkPrograms(shell: Shell, { prepare, format, regenerate }: Settings): Promise<Check[]> {
  const checks: Check[] = []
  for (const [name, commands] of Object.entries({ prepare, format: format ? [format] : [], regenerate })) {
    for (const program of new Set(
      commands.flatMap(command => /^(?:\w+=\w* +)*([\w./][\w./+-]*)(?: |$)/.exec(command)?.[1] ?? []),
    )) {
      const { exitCode } = await shell.run(program.includes('/') ? `test -x ${program}` : `command -v ${program}`)
      // What prepare installs is not there yet.
      const mayCome = prepare.length > (name === 'prepare' ? 1 : 0) && !prepare[0]?.startsWith(program)
      checks.push(
        exitCode === 0
          ? check(name, 'ok', `${program} is there. It was not run.`)
          : check(name, mayCome ? 'warn' : 'fail', `${program} was not found. Install it, or correct --${name}.`),
      )
    }
  }
  return checks
}

async function checkValidation(shell: Shell, { validate, prepare }: Settings): Promise<Check[]> {
  if (validate.length === 0) {
    return [
      check('validate', 'warn', 'There is no command, so changes will be marked "not validated". Give --validate.'),
    ]
  }
  const checks: Check[] = []
  for (const command of validate) {
    const result = await shell.run(command)
    const passed = `\`${result.command}\` passed`
    if (result.exitCode !== 0) {
      const fix = result.timedOut
        ? 'Raise --validate-timeout.'
        : (shell.obstacle(result) ??
          'Install what it needs, fix the failure, or correct --validate. If it needs a secret variable, set that and name it in --validate-env.')
      const message = `${howItEnded(result)} on the untouched code${prepare.length > 0 ? ', without prepare' : ''}. ${fix}`
      checks.push({ ...check('validate', 'fail', message), output: failuresIn(result.output) })
    } else if (ranNoTest({ commands: [result] })) checks.push(check('validate', 'warn', `${passed}, but no test ran.`))
    else checks.push(check('validate', 'ok', `${passed} on the untouched code, in ${result.seconds.toFixed(1)} s.`))
  }
  return checks
}

/** Without the tests that passed, and without what came well before the first failure, such as a build's output. */
function failuresIn(output: string): string {
  const lines = stripVTControlCharacters(output)
    .split('\n')
    .filter(line => !PASSED.test(line))
  const first = lines.findIndex(line => FAILED.test(line))
  return usefulPart(lines.slice(Math.max(0, first - 2)).join('\n'), OUTPUT_SHOWN)
}
