import { messageOf } from '../core/errors.js'
import { oneLine } from '../core/text.js'
import type { Environment } from '../core/types.js'
import { openSession, type Session } from '../run/session.js'
import type { Options } from '../settings/settings.js'
import { dashed, SETTING_NAMES } from '../settings/table.js'

/** One line of the doctor's report. Only `fail` would stop a run, and its message says how to fix it. */
export interface Check {
  name: string
  status: 'ok' | 'warn' | 'fail' | 'skip'
  message: string
  /** The useful part of a failed command's output. */
  output?: string
}

export function check(name: string, status: Check['status'], message: string): Check {
  return { name, status, message: oneLine(message) }
}

/** A check that fails with the words that would have ended the run. `work` gives the words for a pass. */
export function attempt(name: string, work: () => Promise<string>): Promise<Check> {
  return work().then(
    message => check(name, 'ok', message),
    (error: unknown) => check(name, 'fail', messageOf(error)),
  )
}

export function failed(checks: readonly Check[]): boolean {
  return checks.some(({ status }) => status === 'fail')
}

export interface CheckedSettings {
  checks: Check[]
  /** Without the bad inputs. */
  session: Session
  /**
   * The first of these inputs that is bad. A check must not use its default instead, or a key could go to the wrong
   * endpoint.
   */
  firstBad(...names: (keyof Options)[]): string | undefined
}

/** Tries the inputs one by one, so that a bad one hides neither another nor the checks that do not need it. */
export async function checkSettings(options: Options, env: Environment): Promise<CheckedSettings> {
  const { signal, onProgress } = options
  const given: Options = {
    ...options,
    apiKey: options.apiKey || env.OPENAI_API_KEY,
    baseUrl: options.baseUrl || env.OPENAI_BASE_URL,
    githubToken: options.githubToken || env.GITHUB_TOKEN || env.GH_TOKEN,
  }
  const quiet = {
    ...env,
    OPENAI_API_KEY: undefined,
    OPENAI_BASE_URL: undefined,
    GITHUB_TOKEN: undefined,
    GH_TOKEN: undefined,
  }
  const checks: Check[] = []
  const bad = new Set<keyof Options>()
  // Most checks need no goal, so the doctor asks for none.
  let good: Options = given.goal || given.goalFile ? {} : { goal: 'Check the set-up' }
  for (const name of new Set(['workingDirectory', ...SETTING_NAMES, 'replay', 'resume'] as const)) {
    if (given[name] === undefined) continue
    try {
      await openSession({ ...good, [name]: given[name], env: quiet })
      good = { ...good, [name]: given[name] }
    } catch (error) {
      bad.add(name)
      checks.push(
        check('settings', 'fail', `${messageOf(error).replace(/^Bad input: /, '')} Correct --${dashed(name)}.`),
      )
      if (name === 'goalFile') good.goal ??= 'Check the set-up'
    }
  }
  const isSound = !bad.has('apiKey') && !bad.has('baseUrl') && !bad.has('githubToken')
  // As in a run, the session decides whether a key from the environment may go to this endpoint.
  if (isSound) good.apiKey = options.apiKey
  const session = await openSession({ ...good, signal, onProgress, env: isSound ? env : quiet })
  if (session.settings.mode === 'gate')
    checks.push(check('settings', 'fail', 'mode gate is not a kind of run. Leave --mode out.'))
  return {
    checks: checks.length > 0 ? checks : [check('settings', 'ok', 'Every input is valid.')],
    session,
    firstBad: (...names) => names.filter(name => bad.has(name)).map(dashed)[0],
  }
}
