import { UserError, messageOf } from '../core/errors.js'
import { STATUSES } from '../settings/outputs.js'

/** A runner kills the process ten seconds after its first signal, and the outputs must be set by then. */
const SECONDS_TO_RESTORE = 8
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/**
 * Runs the work of a program that owns its process, as the Action and the CLI do and the library does not.
 * A signal or a stray exception aborts the work, which then has time to restore the checkout.
 */
export function supervise<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController()
  let crash: UserError | undefined
  return new Promise((resolve, reject) => {
    const abort = (fault: UserError): void => {
      controller.abort(fault)
      setTimeout(reject, SECONDS_TO_RESTORE * 1000, fault)
    }
    for (const name of SIGNALS) process.on(name, () => abort(new UserError(`The run was cancelled by ${name}.`)))
    process.on('uncaughtException', error => {
      crash ??= new UserError(`Reflectdiff stopped on a fault of its own: ${messageOf(error)}`)
      abort(crash)
    })
    // Whatever ends the process before `exit` is called, it must not look like a pass.
    process.exitCode = STATUSES.error.exitCode
    process.once('beforeExit', () => reject(new UserError('Reflectdiff stopped without a result.')))
    work(controller.signal).then(
      result => (crash ? reject(crash) : resolve(result)),
      (error: unknown) => reject(controller.signal.aborted ? controller.signal.reason : error),
    )
  })
}

/** Ends the process once its output is written, even if a socket or a timer is still open. */
export async function exit(code: number): Promise<never> {
  await Promise.all([process.stdout, process.stderr].map(stream => new Promise(done => stream.write('', done))))
  return process.exit(code)
}
