import { parseJson } from '../core/text.js'
import { LONGEST_TIMER, type Price } from './settings.js'
import type { Kind } from './table.js'
import {
  isBranchName,
  readBoolean,
  readCommands,
  readCount,
  readDecimal,
  readDollars,
  readDuration,
  readList,
  unquote,
} from './typed-values.js'

export interface Reader {
  /** Completes "It must be …", in errors and in the reference. */
  accepts: string
  /** Undefined refuses the value. Null accepts it as "not set". */
  read(value: unknown): unknown
  /** The value may hold a key, so no message repeats it. */
  private?: true
}

const OFF = /^(off|none|false|no|never)$/i
const LIST = 'apart by commas or lines'

export const READERS: Record<Kind, Reader> = {
  text: { accepts: 'text', read: text },
  command: { accepts: 'a shell command', read: text },
  name: { accepts: 'a name on one line', read: line },
  path: { accepts: 'one path', read: line },
  secret: { accepts: 'one token, in ASCII and without spaces', read: matching(/^[!-~]+$/), private: true },
  url: {
    accepts: 'an http:// or https:// address without a user name or password, such as http://localhost:11434/v1',
    read: url,
    private: true,
  },
  mode: { accepts: 'auto, run, propose, publish or gate', read: oneOf(['auto', 'run', 'propose', 'publish', 'gate']) },
  proof: { accepts: 'report, require or off', read: oneOf(['report', 'require', 'off'], { yes: 'report', no: 'off' }) },
  sandbox: { accepts: 'on, offline or off', read: oneOf(['on', 'offline', 'off'], { yes: 'on', no: 'off' }) },
  boolean: { accepts: 'true or false', read: value => readBoolean(scalar(value)) },
  score: { accepts: 'a number from 0 to 10, such as 7 or 7.5', read: score },
  'score-or-off': {
    accepts: 'a number from 0 to 10, or off',
    read: value => (OFF.test(scalar(value)) ? 'off' : score(value)),
  },
  count: { accepts: 'a whole number, 1 or more', read: count(1) },
  'count-or-zero': { accepts: 'a whole number, 0 or more', read: count(0) },
  dollars: {
    accepts: 'an amount above 0, such as 2.50',
    read: value => (OFF.test(scalar(value)) ? null : within(amount(value, readDollars), Number.MIN_VALUE, 1e9)),
  },
  duration: {
    accepts: 'a time with its unit, such as 90s, 20m or 1h30m, above 0 and under 24 days',
    read: value => within(amount(value, readDuration), 1, LONGEST_TIMER),
  },
  json: {
    accepts: 'a JSON object, such as {"temperature": 0.2}, with no messages or model, and with stream only as false',
    read: requestFields,
    private: true,
  },
  price: { accepts: 'prices such as 2/10 or 2/10/0.1, or one model=2/10 a line', read: prices },
  list: { accepts: `a list, ${LIST}`, read: list },
  globs: { accepts: `globs with matching braces, ${LIST}`, read: globs },
  'globs-or-none': {
    accepts: `globs with matching braces, ${LIST}, or none`,
    read: value => (/^none$/i.test(list(value)?.join() ?? '') ? [] : globs(value)),
  },
  accounts: { accepts: `user or org/team names, ${LIST}`, read: words(/^@?([\w.-]+(?:\/[\w.-]+|\[bot\])?)$/) },
  variables: { accepts: `names of variables without values, ${LIST}`, read: words(/^([A-Za-z_]\w*)$/), private: true },
  commands: { accepts: 'shell commands, one a line', read: commands },
  branch: { accepts: 'a name that git allows for a branch', read: branch },
  ref: { accepts: 'a branch, a tag or a commit', read: matching(/^[^-\s]\S*$/) },
}

function text(value: unknown): string | undefined {
  return typeof value === 'string' && !value.includes('\0') ? value.replace(/\r\n?/g, '\n').trim() : undefined
}

function line(value: unknown): string | undefined {
  return typeof value === 'string' && !/\p{Cc}/u.test(unquote(value)) ? unquote(value) : undefined
}

function scalar(value: unknown): string {
  return typeof value === 'boolean' || typeof value === 'number' ? String(value) : (line(value) ?? '')
}

/** YAML may turn an unquoted `on` or `off` into a boolean, so `booleans` says which word each one stands for. */
function oneOf(choices: string[], booleans?: { yes: string; no: string }): (value: unknown) => string | undefined {
  return value => {
    const word = scalar(value).toLowerCase()
    if (choices.includes(word)) return word
    const yes = readBoolean(word)
    return yes === undefined ? undefined : booleans?.[yes ? 'yes' : 'no']
  }
}

function matching(pattern: RegExp): (value: unknown) => string | undefined {
  return value => line(value)?.match(pattern)?.[0]
}

function amount(value: unknown, read: (text: string) => number | undefined): number | undefined {
  return typeof value === 'number' ? value : read(scalar(value))
}

function within(number: number | undefined, least: number, most: number): number | undefined {
  return number !== undefined && number >= least && number <= most ? number : undefined
}

function score(value: unknown): number | undefined {
  return within(amount(value, readDecimal), 0, 10)
}

function count(least: number): (value: unknown) => number | undefined {
  return value => {
    // A pull request is usually written #12.
    const number = amount(value, typed => readCount(typed.replace(/^#/, '')))
    return Number.isSafeInteger(number) ? within(number, least, Infinity) : undefined
  }
}

function url(value: unknown): string | undefined {
  const address = line(value) ?? ''
  if (!/^https?:\/\/[^\s/]\S*$/i.test(address) || !URL.canParse(address)) return undefined
  const { username, password } = new URL(address)
  // Providers often document the whole address of the call, which the client would extend a second time.
  return username || password ? undefined : address.replace(/(\/chat\/completions)?\/*(?=\?|$)/, '')
}

export function branch(value: unknown): string | undefined {
  const name = line(value)?.replace(/^refs\/heads\//, '') ?? ''
  return isBranchName(name) ? name : undefined
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

function requestFields(value: unknown): Record<string, unknown> | undefined {
  const fields = parseJson(typeof value === 'string' ? unquote(value) : JSON.stringify(value))
  if (!isObject(fields) || 'messages' in fields || 'model' in fields) return undefined
  // Turning streams off is the way around a gateway that breaks them.
  return 'stream' in fields && fields.stream !== false ? undefined : fields
}

function prices(value: unknown): Record<string, Price> | undefined {
  const entries = isObject(value) ? Object.entries(value) : strings(value)?.flatMap(readList).map(priceEntry)
  if (!entries?.every(([model, price]) => model !== '' && isPrice(price))) return undefined
  const byModel = Object.fromEntries(entries) as Record<string, Price>
  return Object.keys(byModel).length === entries.length ? byModel : undefined
}

function priceEntry(entry: string): [string, unknown] {
  const at = entry.lastIndexOf('=')
  const parts = entry.slice(at + 1).split('/')
  const [input, output, cached] = parts.map(part => readDollars(part.trim()) ?? NaN)
  const price = parts.length > 3 ? undefined : { input, output, ...(cached === undefined ? {} : { cached }) }
  return [at < 0 ? '*' : entry.slice(0, at).trim(), price]
}

function isPrice(value: unknown): boolean {
  if (!isObject(value)) return false
  return [value.input, value.output, value.cached ?? 0].every(part => Number.isFinite(part) && (part as number) >= 0)
}

function strings(value: unknown): string[] | undefined {
  const items: unknown[] = Array.isArray(value) ? value : [value]
  return items.every(item => text(item) !== undefined) ? (items as string[]) : undefined
}

/** The items of an array are whole already, so a comma in one is part of it. */
function list(value: unknown): string[] | undefined {
  const items = typeof value === 'string' ? readList(value) : strings(value)?.map(item => item.trim())
  return items && [...new Set(items.filter(Boolean))]
}

/** An open brace would swallow the globs after it, and an exclusion that matches nothing fails in silence. */
function globs(value: unknown): string[] | undefined {
  const items = list(value)
  const open = (glob: string): boolean => /\{[^}]*,[^}]*$|\[[^\]]*,[^\]]*$/.test(glob.replace(/\\./g, ''))
  return items?.some(open) ? undefined : items
}

function words(pattern: RegExp): (value: unknown) => string[] | undefined {
  return value => {
    const names = list(value)?.flatMap(item => item.split(/\s+/).map(word => pattern.exec(word)?.[1] ?? ''))
    return names?.every(Boolean) ? [...new Set(names)] : undefined
  }
}

function commands(value: unknown): string[] | undefined {
  const lines = strings(value)
  return lines && readCommands(lines.join('\n'))
}
