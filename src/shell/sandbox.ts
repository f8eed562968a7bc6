import { spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync } from 'node:fs'
import { constants, homedir, tmpdir } from 'node:os'
import { dirname, isAbsolute, join, resolve } from 'node:path'
import type { Environment } from '../core/types.js'
import { findLasting } from './lasting.js'
import { makeScratch, mountFirst, overlayArguments } from './layers.js'
import { createView, type Mount, type ModelRun } from './mounts.js'
import { APPARMOR, NoSandbox, notStarted } from './obstacles.js'
import { isWithin, real, textOf, upFrom } from './places.js'
import { runInGroup, type Exit, type Script } from './process-group.js'

export interface Sandbox {
  /** Runs a script as `runInGroup` does. */
  run(script: Script, how: { network: boolean; modelRun?: ModelRun }): Promise<Exit>
  /** Throws away what commands have written to git's folders. */
  forgetGit(): void
  /** A folder for files of ours, which no command can see and which goes when the sandbox is closed. */
  readonly scratch: string
  close(): void
}

export interface SandboxOptions {
  /** The repository's root and git folder, absolute. */
  root: string
  gitDir: string
  /** Our own environment, whole. */
  env: Environment
  /** The names in `validate-env`. */
  allow: readonly string[]
  signal?: AbortSignal
}

const ISOLATION = ['--unshare-user', '--unshare-pid', '--unshare-ipc', '--unshare-uts', '--cap-drop', 'ALL']
/** uv warns when it cannot make hard links, and none can cross from a cache's mount to the working tree's. */
const INSIDE = { UV_LINK_MODE: 'copy' }
/** Bubblewrap reports an end by a signal as an exit with 128 plus its number. */
const FATAL_SIGNALS = ['SIGKILL', 'SIGTERM', 'SIGSEGV', 'SIGABRT', 'SIGBUS'] as const

/** Chooses bubblewrap and the writable folders before any command can have a say, and tries the confinement once. */
export async function openSandbox({ env, allow, signal, ...repository }: SandboxOptions): Promise<Sandbox> {
  if (process.platform !== 'linux')
    throw new NoSandbox('Commands run in a sandbox, which works only on Linux. Use:\n  runs-on: ubuntu-latest')
  const root = real(repository.root)
  const { gitDir } = repository
  const gitDirs = [...new Set([gitDir, resolve(gitDir, textOf(join(gitDir, 'commondir')).trim())].map(real))]
  const surroundings = { env, allow, root, gitDirs, home: real(resolve(env.HOME || homedir())) }
  const lasting = findLasting(surroundings)
  const bubblewrap = findBubblewrap(env.PATH ?? '/usr/bin', lasting.folders)
  const { scratch, remove } = makeScratch([real('/dev/shm'), real(tmpdir())])
  const view = createView(surroundings, lasting, scratch)

  const run: Sandbox['run'] = async (script, { network, modelRun }) => {
    // The loader would obey these before the confinement begins, so they are set only inside it.
    const variables = Object.entries(script.env)
    const forLoader = variables.filter(([name]) => /^(LD_|GCONV_PATH$)/.test(name))
    const outside = Object.fromEntries(variables.filter(entry => !forLoader.includes(entry)))
    const own = mkdtempSync(join(modelRun ? dirname(modelRun.folder) : scratch, 'command-'))
    const wrapper = [
      ...startOf(bubblewrap, view.mounts(own, modelRun), own),
      ...(network ? [] : ['--unshare-net']),
      ...[...forLoader, ...Object.entries(INSIDE)].flatMap(pair => ['--setenv', ...pair]),
      ...['--chdir', real(script.directory), '--'],
    ]
    const ending = await runInGroup({ ...script, directory: root, env: outside, wrapper })
    if (ending.complaint && ending.exitCode !== 0) throw notStarted(ending.complaint)
    const killedBy = FATAL_SIGNALS.find(name => ending.exitCode === 128 + constants.signals[name])
    return killedBy ? { ...ending, exitCode: null, killedBy } : ending
  }

  try {
    const probe = { script: 'test -w .', args: [], directory: root, env: {}, timeout: 60_000, signal, onOutput() {} }
    const { exitCode } = await run(probe, { network: false })
    signal?.throwIfAborted()
    if (exitCode === 1)
      throw new NoSandbox(
        `A confined command cannot write to ${root}. Even root must own the files there. Run:\n  chown -R "$(id -u)" .`,
      )
    if (exitCode !== 0) throw notStarted(`a trial command ended with ${exitCode ?? 'no exit code'}.`)
  } catch (error) {
    remove()
    throw error
  }
  return { run, scratch, forgetGit: view.forgetGit, close: remove }
}

interface Bubblewrap {
  program: string
  makesOverlays: boolean
}

/** The command line that starts bubblewrap with these mounts. */
function startOf({ program, makesOverlays }: Bubblewrap, mounts: Map<string, Mount>, own: string): string[] {
  const overlays: Parameters<typeof mountFirst>[0][number][] = []
  // A folder sorts before what is in it, so the more exact rule wins.
  const mounted = [...mounts.keys()].sort().flatMap(path => {
    const mount = mounts.get(path)!
    if (!('upper' in mount)) return [...mount, path]
    const work = mkdtempSync(join(own, 'work-'))
    overlays.push({ ...mount, work })
    return makesOverlays ? overlayArguments(path, mount, work) : ['--bind', join(work, 'merged'), path]
  })
  const user = ['--uid', String(process.getuid!()), '--gid', String(process.getgid!())]
  const machine = ['--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc']
  return [...(makesOverlays ? [] : mountFirst(overlays)), program, ...ISOLATION, ...user, ...machine, ...mounted]
}

/** The first on the PATH that no confined command, of this run or an earlier one, could have put there. */
function findBubblewrap(path: string, writable: readonly string[]): Bubblewrap {
  const found = path
    .split(':')
    .filter(isAbsolute)
    .map(folder => join(folder, 'bwrap'))
    .filter(existsSync)
    .find(file => !upFrom(file).some(step => writable.some(folder => isWithin(real(step), folder))))
  if (!found) {
    throw new NoSandbox(
      'Commands run in a sandbox, which needs bubblewrap, and bwrap is not on the PATH. Run this first:\n' +
        '  sudo apt-get update && sudo apt-get install -y bubblewrap\n' +
        `On Ubuntu 24.04, also run:\n  sudo sysctl -w ${APPARMOR}=0`,
      'install',
    )
  }
  const { stdout } = spawnSync(found, ['--help'], { env: {}, encoding: 'utf8' })
  return { program: real(found), makesOverlays: /--overlay-src/.test(stdout) }
}
