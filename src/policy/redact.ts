import type { Environment } from '../core/types.js'

/** Shorter values, such as `true` or `1`, would blank out ordinary text. */
const SHORTEST_SECRET = 6

const SECRET_PART =
  /TOKEN(?!IZ|S(_|$))|SECRET|PASSW(OR)?D|PASSPHRASE|CREDENTIAL|(API|ACCESS|PRIVATE)_?KEY|CONNECTION_?STRING/
const SECRET_WORD =
  /(^|_)(KEYS?|PASS|PAT|AUTH|AUTHORIZATION|BEARER|COOKIE|JWT|DSN|WEBHOOK|CREDS)(_|$)|._PWD$|(API|AUTH|ACCESS)_TOKENS$|(CUSTOM|OTLP\w*)_HEADERS$/
const PASSWORD_IN_URL = /:\/\/[^\s:/@]*:([^\s/@]+)@/
/** Switches, and the passwords of throwaway services. Hiding these would protect nothing and garble code. */
const ORDINARY_WORD =
  /^(enabled|disabled|default|required|optional|undefined|unused|postgres|mariadb|password|secret|example|testing|ollama)$/i

/** Whether an environment variable is named like a secret. */
export function isSecretName(name: string): boolean {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .toUpperCase()
    .replace(/[^A-Z0-9]+/g, '_')
  return SECRET_PART.test(words) || SECRET_WORD.test(words)
}

/** The values in an environment that must not be printed, saved or sent. */
export function secretsIn(env: Environment): string[] {
  const secrets = Object.entries(env).flatMap(([name, value = '']) => {
    const password = PASSWORD_IN_URL.exec(value)?.[1] ?? ''
    if (!isSecretName(name) || isSetting(name)) return [password]
    return [value.trim(), password, ...(/_HEADERS$/i.test(name) ? headerValues(value) : [])]
  })
  return [...new Set(secrets)].filter(secret => isLongEnough(secret) && !ORDINARY_WORD.test(secret))
}

function headerValues(headers: string): string[] {
  return headers.split('\n').map(line => line.replace(/^[^:=]*[:=]\s*(?:(?:Bearer|Basic) )?/i, '').trim())
}

/** `GIT_CONFIG_KEY_0` and `TOKEN_FILE` are named like secrets, but say where something is. */
function isSetting(name: string): boolean {
  return /^GIT_CONFIG_KEY_|_(FILE|PATH|DIR|SOCK|NAME|TYPE|METHOD|MODE|PROVIDER)$/i.test(name)
}

/** Replaces each secret with `***`, in the forms that programs print: as it is, by line, escaped, or in Base64. */
export function createRedactor(secrets: readonly string[]): (text: string) => string {
  const forms = [
    ...new Set(
      secrets
        .map(secret => secret.trim())
        .filter(isLongEnough)
        .flatMap(formsOf),
    ),
  ]
  if (forms.length === 0) return text => text
  forms.sort((a, b) => b.length - a.length)
  return text => forms.reduce((rest, form) => rest.replaceAll(form, '***'), text)
}

function isLongEnough(secret: string): boolean {
  return secret.length >= SHORTEST_SECRET
}

function formsOf(secret: string): string[] {
  const bytes = Buffer.from(secret)
  const lines = secret.split('\n').map(line => line.trim())
  // Inside a longer text, such as `user:token`, a secret's Base64 depends on where in a group of three it starts.
  const base64 = [0, 1, 2].map(skip => {
    const rest = bytes.subarray(skip)
    return rest.subarray(0, rest.length - (rest.length % 3)).toString('base64')
  })
  return [
    secret,
    JSON.stringify(secret).slice(1, -1),
    encodeURIComponent(bytes.toString()),
    bytes.toString('base64'),
    ...[...lines, ...base64].filter(form => form.length >= 12),
  ]
}
