import type { Environment } from '../core/types.js'
import { isSecretName, secretsIn } from '../policy/secrets.js'

/** Writing to these files sets outputs, variables and the PATH for the steps that follow. */
export const COMMAND_FILE = /^(GITHUB|GITEA|FORGEJO)_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$/i
/** The Action's inputs and saved state, and the runner's access to caches, artifacts and identity tokens. */
const FROM_RUNNER = /^(INPUT_|STATE_|ACTIONS_(RUNTIME|ID_TOKEN|CACHE|RESULTS)_)/i
const GIT_SETTING = /^GIT_CONFIG_(COUNT|PARAMETERS|(KEY|VALUE)_\d+)$/
/** A shorter secret inside a longer value is more likely a coincidence than a copy. */
const DISTINCTIVE_LENGTH = 12

export interface Scrubbed {
  env: Record<string, string>
  /** The names that `validate-env` would let through. */
  withheld: string[]
}

/** The user's environment, less what a project's own commands must not see. */
export function scrubEnvironment(env: Environment, allow: readonly string[], secrets: readonly string[]): Scrubbed {
  const variables = Object.entries(env).filter((entry): entry is [string, string] => entry[1] !== undefined)
  const allowed = new Set(allow.map(name => name.toUpperCase()))
  const isAllowed = (name: string): boolean => allowed.has(name.toUpperCase())
  // A password in a proxy's or a database's URL is masked, but commands need the URL. So is what the user let through.
  const plain = variables.filter(([name]) => !isSecretName(name) || isAllowed(name))
  const visible = new Set(secretsIn(Object.fromEntries(plain)))
  const named = new Set(variables.filter(entry => !plain.includes(entry)).map(([, value]) => value.trim()))
  const guarded = [...secrets, ...secretsIn(env)].filter(
    secret => secret.length >= DISTINCTIVE_LENGTH && (named.has(secret) || !visible.has(secret)),
  )
  const holdsSecret = (value: string): boolean => guarded.some(secret => value.includes(secret))
  // git refuses to start when only some of these variables are there.
  const gitHoldsSecret = variables.some(
    ([name, value]) => GIT_SETTING.test(name) && (holdsSecret(value) || /extraheader/i.test(value)),
  )

  const scrubbed: Scrubbed = { env: {}, withheld: [] }
  for (const [name, value] of variables) {
    if (COMMAND_FILE.test(name)) continue
    const secret = GIT_SETTING.test(name) ? gitHoldsSecret : isSecretName(name) || holdsSecret(value)
    if (isAllowed(name) || !(secret || FROM_RUNNER.test(name))) scrubbed.env[name] = value
    else scrubbed.withheld.push(name)
  }
  return scrubbed
}
