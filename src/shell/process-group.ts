import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { UserError, messageOf } from '../core/errors.js'
import { LONGEST_TIMER } from '../settings/settings.js'

/** How long a command may take to end once it was asked to. */
const GRACE = 2_000
/** How long to wait for output from what a finished command left running. */
const LINGER = 300
const LONGEST_COMPLAINT = 2_000
const WINDOWS = process.platform === 'win32'

// The watchdog waits on a pipe that only we hold, so the group ends even if we are killed outright.
const WATCHDOG = `( (trap '' TERM; read _ <&3; kill -KILL 0) >/dev/null 2>&1 & ); exec 3<&-`
// Both streams share one pipe, which keeps their order.
const LAUNCH = 'exec 2>&1; if command -v bash >/dev/null; then exec bash "$@"; else exec /bin/sh "$@"; fi'

export interface Script {
  script: string
  /** The script's `"$@"`. */
  args: readonly string[]
  /** It fails as soon as any command in it does, even inside a pipe. */
  strict?: boolean
  directory: string
  env: Record<string, string>
  /** In milliseconds. */
  timeout: number
  signal?: AbortSignal
  /** A program, by its absolute path, and its arguments. It is given the shell to start. */
  wrapper?: readonly string[]
  onOutput(chunk: Buffer): void
}

export interface Exit {
  exitCode: number | null
  /** The signal that ended it, if one did. */
  killedBy: string | null
  timedOut: boolean
  /** What the wrapper itself printed as an error. */
  complaint: string
}

/** Runs a script in a process group of its own. Nothing in that group outlives the call. */
export async function runInGroup(run: Script): Promise<Exit> {
  const { script, args, strict, directory, env, timeout, signal, wrapper, onOutput } = run
  const launcher = WINDOWS ? LAUNCH : `${WATCHDOG}; ${LAUNCH}`
  // The watchdog stays outside the wrapper, and nothing is looked up on the PATH until we are inside it.
  const start = wrapper ? [`${WATCHDOG}; exec "$@"`, 'sh', ...wrapper, '/bin/sh', '-c', LAUNCH] : [launcher]
  const shellArguments = [...(strict ? ['-e', '-o', 'pipefail'] : []), '-c', script, 'sh', ...args]
  const child = spawn(WINDOWS ? 'bash' : '/bin/sh', ['-c', ...start, 'sh', ...shellArguments], {
    cwd: directory,
    env,
    detached: !WINDOWS,
    stdio: ['ignore', 'pipe', wrapper ? 'pipe' : 'ignore', 'pipe'],
  })
  await once(child, 'spawn').catch((error: unknown) => {
    throw new UserError(`A shell could not be started in ${directory}: ${messageOf(error)}`)
  })
  const pid = child.pid as number
  const exited = once(child, 'exit')
  let complaint = ''
  child.stderr?.on('data', (chunk: Buffer) => (complaint = (complaint + chunk.toString()).slice(0, LONGEST_COMPLAINT)))
  const streams = [child.stdout?.on('data', onOutput), child.stderr]
  const drained = Promise.all(streams.map(stream => stream && new Promise(resolve => stream.on('close', resolve))))
  try {
    const finished = await within(timeout, exited, signal)
    const timedOut = !finished && !signal?.aborted
    if (!finished) killGroup(pid, 'SIGTERM')
    await within(finished ? LINGER : GRACE, Promise.all([exited, drained]))
    killGroup(pid, 'SIGKILL')
    // A process that left the group may hold the pipe for ever.
    await within(LINGER, Promise.all([exited, drained]))
    return {
      exitCode: finished ? child.exitCode : null,
      killedBy: finished ? child.signalCode : null,
      timedOut,
      complaint,
    }
  } finally {
    for (const stream of child.stdio) stream?.destroy()
  }
}

/** Whether the work ended before the time ran out or the signal fired. */
function within(milliseconds: number, work: Promise<unknown>, signal?: AbortSignal): Promise<boolean> {
  return new Promise(resolve => {
    const settle = (done: boolean): void => {
      clearTimeout(timer)
      signal?.removeEventListener('abort', giveUp)
      resolve(done)
    }
    // Timers run before I/O. After a stall, what arrived in time must still be seen first.
    const giveUp = (): void => void setImmediate(settle, false)
    const timer = setTimeout(giveUp, Math.min(milliseconds, LONGEST_TIMER))
    signal?.addEventListener('abort', giveUp)
    if (signal?.aborted) giveUp()
    work.then(() => settle(true), giveUp)
  })
}

function killGroup(pid: number, signal: 'SIGTERM' | 'SIGKILL'): void {
  try {
    if (!WINDOWS) process.kill(-pid, signal)
    // Only while the shell lives does its id name its tree, and nothing else.
    else if (signal === 'SIGTERM') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'])
  } catch {
    // The group has ended already.
  }
}
