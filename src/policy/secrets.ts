// Finds the secrets in an environment and in a credentials file.
import type { Environment } from '../core/types.js'
import { looksRandom } from './credentials.js'

/** Shorter values, such as `true` or `1`, would blank out ordinary text. */
const SHORTEST_SECRET = 6

const SECRET_PART =
  /TOKEN(?!IZ|S(_|$))|SECRET|PASSW(OR)?D|PASSPHRASE|CREDENTIAL|(API|ACCESS|PRIVATE)_?KEY|CONNECTION_?STRING/
const SECRET_WORD =
  /(^|_)(KEYS?|PASS|PAT|AUTH|AUTHORIZATION|BEARER|COOKIE|JWT|DSN|WEBHOOK|CREDS)(_|$)|._PWD$|(API|AUTH|ACCESS)_TOKENS$|(CUSTOM|OTLP\w*)_HEADERS$/
/** `GIT_CONFIG_KEY_0` and `TOKEN_FILE` are named like secrets, but say where something is. */
const SETTING = /^GIT_CONFIG_KEY_|_(FILE|PATH|DIR|SOCK|NAME|TYPE|METHOD|MODE|PROVIDER|HOST|PORT|TTL|TIMEOUT|EXPIR\w+)$/i
/** Switches, stand-ins for a key, and the passwords of throwaway services. To mask these would only garble text. */
const ORDINARY =
  /^(?:(?:enabled|disabled|default|required|optional|undefined|unused|not?|needed|used|none|dummy|placeholder|change|me|postgres|mariadb|pass|password|secret|example|testing|development|production|ollama|lm|studio|localhost|127\.0\.0\.1)[-_ ]?)+$|^\$\{.*\}$|^\$[A-Z_]+$|^<.*>$/i
const PLAIN_WORD = /^(?:[A-Z]?[a-z]{1,11}|[A-Z]{1,12})$/

/** Whether an environment variable is named like a secret. */
export function isSecretName(name: string): boolean {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .toUpperCase()
    .replace(/[^A-Z0-9]+/g, '_')
  return SECRET_PART.test(words) || SECRET_WORD.test(words)
}

export function isWorthMasking(value: string): boolean {
  return value.length >= SHORTEST_SECRET && (value.length > 40 || !ORDINARY.test(value))
}

/** A person may choose a word as a password. No service issues one as a key. */
function holdsSecret(name: string, value: string): boolean {
  return isSecretName(name) && !SETTING.test(name) && (/pass|pwd|secret/i.test(name) || !PLAIN_WORD.test(value))
}

/** The values in an environment that must not be printed, saved or sent. */
export function secretsIn(env: Environment): string[] {
  const secrets = Object.entries(env).flatMap(([name, value = '']) => [
    ...(holdsSecret(name, value.trim()) ? [value.trim()] : []),
    // A goal is prose, in which `token=next_word` is code that someone quotes.
    ...(/^INPUT_(GOAL|INSTRUCTIONS)$/.test(name) ? [] : passwordsIn(value)),
    ...(/_HEADERS$/i.test(name) && isSecretName(name) ? headerValues(value) : []),
  ])
  return [...new Set(secrets)].filter(isWorthMasking)
}

function headerValues(headers: string): string[] {
  return headers.split(/[\n,]/).map(line => line.replace(/^[^:=]*[:=]\s*(?:(?:Bearer|Basic) )?/i, '').trim())
}

/** Each captures a password. One may hold `@`, so a URL's is taken up to both its first and its last. */
const PASSWORDS = [
  /:\/\/[^\s:/]*:(?!\d+\/)([^\s@]+)@/g,
  /:\/\/[^\s:/]*:(?!\d+\/)((?:(?!:\/\/)\S)+)@/g,
  /:\/\/[^\s:/]*:(?!\d+\/)([^\s/]+)@/g,
  // A token in the user's place: `https://TOKEN@host`.
  /https?:\/\/(?![a-z.]{1,15}@)([^\s:/]+)(?::|:x-oauth-basic)?@/gi,
  // Without a scheme: `app:PW@tcp(host)/db`, `app:PW@host:5432` and Oracle's `app/PW@host`.
  /(?:^|[\s=])[\w.-]+:(?!\/\/)(\S+)@(?:\w*\(|\/|(?!sha\d)[a-z\d][\w.-]*(?::\d|\/))/gi,
  /oracle:\w+:\w+\/(\S+)@/g,
  /\b(?:Bearer|Basic) ([\w+/=.~-]{16,})/g,
  /[?&](?:key|sig|signature|code|auth)=([^\s&#]{12,})/gi,
  // In a query, a connection string, a list of flags or JSON.
  /(?:passw(?:or)?d|pwd|(?<![a-z])pass|secret|token|(?:api|access|account|secret|private)[_-]?key)(?:\s?=\s?|":\s?)(?:"([^"]+)"|'([^']+)'|\{([^}]+)\}|([^\s&;]+))/gi,
  /(?:^|;)\s*(?:password|pwd)\s?=\s?([^;"'{\n]+)/gi,
  /--(?:password|token|api-key) ([^\s$-]\S*)/g,
]

/** The passwords inside a longer value, as they are written and as a URL's reader decodes them. */
function passwordsIn(value: string): string[] {
  if (!/[@= ]|":/.test(value)) return []
  const found = PASSWORDS.flatMap(pattern => [...value.matchAll(pattern)].map(match => match.slice(1).join('')))
  return found.flatMap(password => [password, unescapeUrl(password)])
}

function unescapeUrl(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}

export interface CredentialValues {
  /** To be masked wherever they stand. */
  secrets: string[]
  /** Such as a host, or a password that is a word. These are private only if no visible file has them too. */
  others: string[]
}

const QUOTED = String.raw`"((?:[^"\\]|\\.)*)"|'((?:[^']|'')*)'|\x60([^\x60]*)\x60`
/** Each captures a name and then its value. */
const PAIRS = [
  // A line of dotenv, a shell, INI, TOML, YAML or `.npmrc`, also one that is commented out.
  String.raw`^[ \t#;-]*(?:export |set )?(?://\S+:)?([\w.@/-]+)[ \t]*[=:](?!//)[ \t]*(?:${QUOTED}|[|>][+-]?\n[ \t]+(.+)|(.+))`,
  // JSON, and the maps of other languages.
  String.raw`["']([\w.-]+)["'][ \t]*(?::|=>?|,)\s*(?:${QUOTED})`,
  // A name without quotes, anywhere in a line of a program.
  String.raw`\b(\w{1,60})[ \t]*[:=][ \t]*(?:${QUOTED})`,
  // XML, `.netrc` and `.pgpass`.
  String.raw`<([\w.-]+)>([^<\n]+)</`,
  String.raw`(?:^|\s)(password)[ \t]+([^\s=:]\S*)`,
].map(source => new RegExp(source, 'gm'))
const PGPASS = /^[^:\s]+:(?:\d+|\*):[^:\s]+:[^:\s]+:(.+)/gm

/** The values in a credentials file of any format. */
export function valuesIn(file: string): CredentialValues {
  const text = file
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replace(PGPASS, 'password=$1')
  const pairs = PAIRS.flatMap(pattern => [...text.matchAll(pattern)]).flatMap(([, name = '', ...groups]) => {
    const value = groups.join('').trim()
    const readings = [value, value.replace(/\s+#.*/, ''), value.replaceAll('\\n', '\n').replace(/\\(.)|'(')/g, '$1$2')]
    return [...new Set(readings)].map(reading => ({ name, value: reading }))
  })
  // A file with one word in it is that secret. Other lines without a name are parts of a key, or URLs.
  const bare = text.match(/^\S+$/gm) ?? []
  const isLone = bare[0] === text.trim() && !/^[\w.]+=[^=]|^[\w.]{1,15}=$|^[{[]|_[A-Z]+=$/.test(bare[0])
  const values: CredentialValues = { secrets: [], others: [] }
  for (const { name, value } of [...pairs, ...bare.map(value => ({ name: isLone ? 'secret' : '', value }))]) {
    values.secrets.push(...passwordsIn(value).filter(password => !PLAIN_WORD.test(password)))
    values.others.push(...passwordsIn(value))
    const isRandom = /^[\w+/-]{20,}=*$/.test(value) && looksRandom(value)
    const isNamed = holdsSecret(name, value)
    if (isRandom || (isNamed && !/^[a-z_ -]{1,15}$|^(?:https?:\/)?\.?\//i.test(value))) values.secrets.push(value)
    else if (isNamed || (name && !PLAIN_WORD.test(value) && !/^[\d.]{1,8}$|localhost|127\.0\.0\.1/.test(value)))
      values.others.push(value)
  }
  return { secrets: values.secrets.filter(isWorthMasking), others: values.others.filter(isWorthMasking) }
}

const NAMES_SECRET = /passw|pass\b|pwd|secret|token|(?:api|access|private).?key|:\/\/[^\s/]+@/i

/** The passwords and keys in a file of settings, whose other values are no secret. */
export function secretSettingsIn(file: string): string[] {
  if (!NAMES_SECRET.test(file)) return []
  const lines = file.split('\n').filter(line => NAMES_SECRET.test(line))
  const { secrets, others } = valuesIn(lines.join('\n'))
  return [...secrets, ...others]
}
