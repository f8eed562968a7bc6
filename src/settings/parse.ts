import { UserError } from '../core/errors.js'
import { shorten } from '../core/text.js'
import { closest } from './did-you-mean.js'
import { branch, READERS } from './kinds.js'
import type { Inputs, RunOptions, Settings } from './settings.js'
import { dashed, SETTING_NAMES, SETTINGS } from './table.js'
import { readList, unquote } from './typed-values.js'

/** The library takes these out before parsing, but they get mistyped like any other. */
const OTHER_OPTIONS: (keyof RunOptions)[] = ['signal', 'onProgress', 'replay', 'resume', 'env', 'publish', 'onRound']

/** Checks every input and fills in the defaults. One `UserError` names all that is wrong. */
export function parseSettings(inputs: Inputs): Settings {
  const problems = unknownOptions(inputs)
  const values: Record<string, unknown> = {}
  for (const name of SETTING_NAMES) {
    const setting = SETTINGS[name]
    const reader = READERS[setting.kind]
    const given = isBlank(inputs[name], setting.kind.startsWith('globs')) ? setting.default : inputs[name]
    if (given === undefined) {
      // A collection that is not given is empty. No other kind can be read from these.
      const empty = reader.read([]) ?? reader.read({})
      if (empty) values[name] = empty
      continue
    }
    const value = reader.read(given)
    if (value === undefined) {
      const shown = reader.private ? undefined : repeatable(given, inputs)
      problems.push(`${dashed(name)} must be ${reader.accepts}${shown ? ` (got ${shown})` : ''}`)
    } else if (value !== null) values[name] = value
  }
  if (values.autoMergeThreshold === 'off') delete values.autoMergeThreshold

  const settings = values as unknown as Settings
  // Only a local gate may compare with any commit. A pull request needs a branch.
  if (settings.base && ['run', 'propose', 'publish'].includes(settings.mode)) {
    settings.base = branch(settings.base)
    if (!settings.base) problems.push(`base must be ${READERS.branch.accepts}`)
  }
  problems.push(...conflicts(settings))
  if (problems.length > 0) throw new UserError(`Bad input: ${problems.join('; ')}.`)
  return settings
}

/** Whether a value stands for the default. A workflow gives an empty string for a variable that is not set. */
function isBlank(value: unknown, isList = false): boolean {
  if (Array.isArray(value)) return value.every(item => isBlank(item))
  if (typeof value === 'string') return isList ? readList(value).length === 0 : unquote(value) === ''
  return value === undefined || value === null
}

function unknownOptions(inputs: Inputs): string[] {
  return Object.entries(inputs)
    .filter(([name, value]) => value !== undefined && !Object.hasOwn(SETTINGS, name))
    .map(([name]) => {
      const meant = closest(name, [...SETTING_NAMES, ...OTHER_OPTIONS])
      if (meant === name) return `${name} is not an option of this function`
      return `${shorten(name, 40)} is not an option${meant ? ` (did you mean ${meant}?)` : ''}`
    })
}

function conflicts(settings: Settings): string[] {
  const { goal, goalFile, trigger, issue, mode } = settings
  const aimless = !goal && !goalFile && !trigger && !issue
  const rules: [unknown, string][] = [
    [goal && goalFile, 'goal and goal-file are both set, so remove one'],
    [aimless && (mode === 'run' || mode === 'propose'), `mode ${mode} needs a goal or a goal-file`],
    [issue && settings.pullRequest, 'issue and pull-request are both set, so remove one'],
    [mode === 'gate' && settings.selfReflect === false, 'self-reflect must be true for the gate, which needs scores'],
    [settings.branch && settings.branch === branch(settings.base), 'branch must differ from base'],
  ]
  return rules.filter(([broken]) => broken).map(([, problem]) => problem)
}

/** A bad value as a message may repeat it. Keys get pasted into the wrong field, so nothing like one is shown. */
function repeatable(value: unknown, inputs: Inputs): string | undefined {
  if (typeof value === 'number' || typeof value === 'boolean') return String(value)
  if (typeof value !== 'string') return undefined
  const secrets = [inputs.apiKey, inputs.githubToken].filter(secret => typeof secret === 'string' && !isBlank(secret))
  if (/[\w+/=-]{20}/.test(value) || secrets.some(secret => value.includes(unquote(secret as string)))) return undefined
  return JSON.stringify(shorten(value.trim(), 60))
}
