import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { constants, homedir, tmpdir } from 'node:os'
import { isAbsolute, join, resolve } from 'node:path'
import { Fault } from '../core/errors.js'
import { scrubEnvironment } from './environment.js'
import { mountArguments } from './mounts.js'
import { isWithin, real, textOf, upFrom } from './places.js'
import { type Exit, runInGroup, type Script } from './process-group.js'
import type { ShellOptions } from './shell.js'
import { findWritable } from './writable.js'

const ISOLATION = ['--unshare-user', '--unshare-pid', '--unshare-ipc', '--unshare-uts', '--cap-drop', 'ALL']
/** uv warns when it cannot make hard links, and none can cross from a cache's mount to the working tree's. */
const INSIDE = { TMPDIR: '/tmp', TMP: '/tmp', TEMP: '/tmp', UV_LINK_MODE: 'copy' }
const APPARMOR = 'kernel.apparmor_restrict_unprivileged_userns'
/** Bubblewrap reports an end by a signal as an exit with 128 plus its number. */
const FATAL_SIGNALS = ['SIGKILL', 'SIGTERM', 'SIGSEGV', 'SIGABRT', 'SIGBUS'] as const

/** Runs a script as `runInGroup` does. `network` keeps the network under `offline`. */
export type RunScript = (script: Script, network: boolean) => Promise<Exit>

/** Tries the real confinement once, and throws a `Fault` that says how to make it work. */
export async function checkSandbox(options: ShellOptions): Promise<void> {
  if ((options.sandbox ?? 'off') === 'off') return
  const { directory, signal } = options
  const { env } = scrubEnvironment(options.env, options.allow, options.secrets)
  const probe = { script: 'test -w .', args: [], directory, env, timeout: 60_000, signal, onOutput: () => {} }
  const { exitCode } = await openSandbox(options)(probe, false)
  signal?.throwIfAborted()
  if (exitCode === 1)
    throw new Fault(
      `A confined command cannot write to ${directory}. Even root must own the files there. Run:\n  chown -R "$(id -u)" .`,
    )
  if (exitCode !== 0) throw notStarted(`a trial command ended with ${exitCode ?? 'no exit code'}.`)
}

/** Bubblewrap and the writable folders are chosen here, once, before any command can have a say. */
export function openSandbox(options: ShellOptions): RunScript {
  if (process.platform !== 'linux')
    throw new Fault(
      'The sandbox works only on Linux. Use:\n  runs-on: ubuntu-latest\nor do without it:\n  sandbox: off',
    )
  const { env, allow, directory, prefix } = options
  const root = real(options.root ?? resolve(directory, prefix.replace(/[^/]+/g, '..')))
  const gitDir = resolve(root, options.gitDir ?? '.git')
  const gitDirs = [gitDir, resolve(gitDir, textOf(join(gitDir, 'commondir')).trim())].map(real)
  const surroundings = { env, allow, root, gitDirs, home: real(resolve(env.HOME || homedir())) }
  const writable = findWritable(surroundings)
  const bubblewrap = findBubblewrap(env.PATH ?? '/usr/bin', writable.folders)

  return async (script, network) => {
    // The loader would obey these before the confinement begins, so they are set only inside it.
    const variables = Object.entries(script.env)
    const forLoader = variables.filter(([name]) => /^(LD_|GCONV_PATH$)/.test(name))
    const outside = Object.fromEntries(variables.filter(entry => !forLoader.includes(entry)))
    const scratch = mkdtempSync(join(tmpdir(), 'reflectdiff-sandbox-'))
    try {
      const wrapper = [
        ...[bubblewrap, ...ISOLATION, ...(options.sandbox === 'offline' && !network ? ['--unshare-net'] : [])],
        ...mountArguments(surroundings, writable, [script.script, ...Object.values(script.env)], scratch),
        ...[...forLoader, ...Object.entries(INSIDE)].flatMap(pair => ['--setenv', ...pair]),
        ...['--chdir', real(directory), '--'],
      ]
      const ending = await runInGroup({ ...script, env: outside, wrapper })
      if (ending.complaint && ending.exitCode !== 0) throw notStarted(ending.complaint)
      const killedBy = FATAL_SIGNALS.find(name => ending.exitCode === 128 + constants.signals[name])
      return killedBy ? { ...ending, exitCode: null, killedBy } : ending
    } finally {
      rmSync(scratch, { recursive: true, force: true })
    }
  }
}

/** The first on the PATH that no confined command, of this run or an earlier one, could have put there. */
function findBubblewrap(path: string, writable: readonly string[]): string {
  const found = path
    .split(':')
    .filter(isAbsolute)
    .map(folder => join(folder, 'bwrap'))
    .filter(existsSync)
    .find(file => !upFrom(file).some(step => writable.some(folder => isWithin(real(step), folder))))
  if (found) return real(found)
  throw new Fault(
    'The sandbox needs bubblewrap, and bwrap is not on the PATH. Run this first:\n' +
      '  sudo apt-get update && sudo apt-get install -y bubblewrap\n' +
      `On Ubuntu 24.04 and later, also run:\n  sudo sysctl -w ${APPARMOR}=0`,
  )
}

function notStarted(complaint: string): Fault {
  const what = `The sandbox could not be set up, so the command was not run: ${complaint.trim()}\n`
  if (!/namespace|uid map|RTM_NEW|not permitted|make \/ slave/i.test(complaint))
    return new Fault(`${what}Mend what it names, or do without the sandbox:\n  sandbox: off`)
  return new Fault(
    `${what}On Ubuntu 24.04 and later, AppArmor restricts user namespaces. Run this first:\n` +
      `  sudo sysctl -w ${APPARMOR}=0\n` +
      'A container must allow user namespaces. Start it with:\n' +
      '  --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined\n' +
      'Where the machine has them switched off, run:\n  sudo sysctl -w user.max_user_namespaces=15000',
  )
}
