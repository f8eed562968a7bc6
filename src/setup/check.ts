import { messageOf } from '../core/errors.js'
import { oneLine } from '../core/text.js'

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
