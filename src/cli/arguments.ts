import { UserError } from '../core/errors.js'
import { shorten } from '../core/text.js'
import { closest } from '../settings/did-you-mean.js'
import type { Settings } from '../settings/settings.js'
import { dashed, SETTING_NAMES, SETTINGS, type Kind } from '../settings/table.js'
import { readBoolean } from '../settings/typed-values.js'
import { COMMAND_NAMES, COMMANDS, COMMON_FLAGS, type CommandName, type Flag } from './commands.js'

export interface Invocation {
  command?: CommandName
  operands: string[]
  inputs: { [Name in keyof Settings]?: string }
  /** The flags that are not inputs. A switch is true or false. */
  flags: Record<string, string | boolean>
}

const INPUTS = new Map(SETTING_NAMES.map(name => [dashed(name), name]))
const OWN_FLAGS = new Map<string, Flag>(
  [COMMON_FLAGS, ...Object.values(COMMANDS).map(({ flags }) => flags)].flatMap(flags => Object.entries(flags)),
)
const SHORT: Record<string, string> = { '-h': '--help', '-v': '--version', '-V': '--version' }
const ADDS_UP: Kind[] = ['list', 'globs', 'globs-or-none', 'accounts', 'variables', 'commands', 'price']
/** A goal may start with a dash too, as a list does. It has a space before any equals sign. */
const FLAG = /^(-[^\s=]+)(?:=([^]*))?$/

/** `node:util` cannot take `--draft` and `--draft false` alike, nor say which flag was meant. */
export function parseArguments(args: readonly string[]): Invocation {
  const invocation: Invocation = { operands: [], inputs: {}, flags: {} }
  const rest = [...args]
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    const [, flag, attached] = FLAG.exec(SHORT[arg] ?? arg) ?? []
    if (arg === '--') invocation.operands.push(...rest.splice(0))
    else if (flag === undefined) invocation.operands.push(arg)
    else takeFlag(invocation, flag, attached, rest)
  }
  if (invocation.operands[0] === 'help') invocation.flags.help = Boolean(invocation.operands.shift())
  const word = invocation.operands.shift()
  if (word !== undefined) invocation.command = commandNamed(word)
  checkFlagsBelong(invocation)
  return invocation
}

/** Known before parsing, so that a usage error is reported as JSON too. */
export function wantsJson(args: readonly string[]): boolean {
  const end = args.indexOf('--')
  return args.slice(0, end < 0 ? undefined : end).some(arg => /^--json(=true)?$/i.test(arg))
}

function takeFlag(invocation: Invocation, flag: string, attached: string | undefined, rest: string[]): void {
  const name = flag.replace(/^--/, '')
  const negated = name.replace(/^no-/, '')
  if (negated !== name && isSwitch(negated)) {
    if (attached !== undefined) throw new UserError(`${flag} takes no value.`)
    return store(invocation, negated, 'false')
  }
  if (!INPUTS.has(name) && !OWN_FLAGS.has(name)) throw unknownFlag(flag)
  if (attached !== undefined) return store(invocation, name, attached)
  const next = rest[0]
  if (isSwitch(name) && !/^(true|false|yes|no|on|off|0|1)$/i.test(next?.trim() ?? '')) {
    return store(invocation, name, 'true')
  }
  if (next === undefined || /^--[a-z][a-z-]*(=|$)/.test(next)) throw new UserError(`${flag} needs a value.`)
  rest.shift()
  store(invocation, name, next)
}

function isSwitch(name: string): boolean {
  const input = INPUTS.get(name)
  return input ? SETTINGS[input].kind === 'boolean' : OWN_FLAGS.has(name) && !OWN_FLAGS.get(name)?.value
}

function store({ inputs, flags }: Invocation, name: string, value: string): void {
  const input = INPUTS.get(name)
  if (input) {
    const earlier = ADDS_UP.includes(SETTINGS[input].kind) ? inputs[input] : undefined
    inputs[input] = earlier === undefined ? value : `${earlier}\n${value}`
    return
  }
  const read = isSwitch(name) ? readBoolean(value.trim()) : value
  if (read === undefined) throw new UserError(`--${name} must be true or false.`)
  flags[name] = read
}

function unknownFlag(flag: string): UserError {
  const names = [...INPUTS.keys(), ...OWN_FLAGS.keys()]
  const meant = closest(flag, [...names, ...names.filter(isSwitch).map(name => `no-${name}`)])
  const next = meant ? `Did you mean --${meant}?` : 'See reflectdiff --help.'
  return new UserError(`${shorten(flag, 30)} is not a flag. ${next}`)
}

function commandNamed(word: string): CommandName {
  const command = COMMAND_NAMES.find(name => name === word)
  if (command) return command
  if (/\s/.test(word)) throw new UserError('A command comes before the goal, as in: reflectdiff run "Fix the bug".')
  const meant = closest(word, COMMAND_NAMES)
  const next = meant ? `Did you mean ${meant}?` : `The commands are ${COMMAND_NAMES.join(', ')}.`
  throw new UserError(`${shorten(word, 30)} is not a command. ${next}`)
}

/** Ignoring `run --check` would write the files that its user meant to keep. */
function checkFlagsBelong({ command, flags }: Invocation): void {
  if (!command) return
  const stray = Object.keys(flags).find(name => !(name in COMMON_FLAGS) && !(name in COMMANDS[command].flags))
  if (stray === undefined) return
  const owners = new Intl.ListFormat('en-GB').format(COMMAND_NAMES.filter(name => stray in COMMANDS[name].flags))
  const next = stray === 'check' ? 'Did you mean --dry-run?' : `See reflectdiff ${command} --help.`
  throw new UserError(`--${stray} is a flag of ${owners}, not of ${command}. ${next}`)
}
