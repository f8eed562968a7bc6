import { resolve } from 'node:path'
import type { Repository } from '../repo/repository.js'
import { hasCommands } from '../settings/settings.js'
import { scrubEnvironment } from '../shell/environment.js'
import { provideSandbox } from '../shell/hosted-runner.js'
import { NoSandbox } from '../shell/obstacles.js'
import { openSandbox, type Sandbox } from '../shell/sandbox.js'
import { createShell } from '../shell/shell.js'
import { guardCheckout, type Session } from './session.js'

/** The shell of a run. It has a `scratch` folder only if the models may run commands of their own. */
export type OpenShell = ReturnType<typeof createShell> & { scratch?: string }

/** The sandbox is tried here, so that one which cannot be set up stops the run before it costs anything. */
export async function openShell(
  session: Session,
  repository: Repository,
  use: 'run' | 'gate' = 'run',
): Promise<OpenShell> {
  const { root, prefix } = repository
  const { settings, env, guard, signal, notify } = session
  const { validateEnv: allow, validateTimeout: timeout } = settings
  // The gate learns no committed secret, or a pull request could call its own code a password to keep it from the judge.
  const privateFiles = await (use === 'gate' ? session.privateFiles(repository) : guardCheckout(session, repository))
  const { maskOutput } = privateFiles
  const isNeeded = use !== 'gate' && hasCommands(settings)
  const forModels = use === 'gate' || (settings.modelCommands ?? true)
  // An error here can be ignored. It happens again, and is reported, when the first output is masked.
  if (isNeeded) privateFiles.readAhead().catch(() => {})
  const sandbox =
    settings.sandbox !== 'off' && (isNeeded || forModels) ? await sandboxFor(session, repository, isNeeded) : undefined
  if (sandbox) session.onEnd(sandbox.close)
  if (forModels && settings.modelCommands && !sandbox)
    notify({ type: 'warning', message: 'model-commands has no effect without the sandbox.' })
  const offline = settings.sandbox === 'offline'
  const directory = resolve(root, prefix)
  const shell = createShell({
    directory,
    prefix,
    env,
    allow,
    timeout,
    sandbox,
    offline,
    guard,
    maskOutput,
    signal,
    notify,
  })
  return { ...shell, scratch: forModels ? sandbox?.scratch : undefined }
}

/**
 * If the sandbox cannot be had, a run with the user's commands stops. Any other run goes on, and its models run no
 * commands.
 */
async function sandboxFor(
  session: Session,
  { root, gitDir }: Repository,
  isNeeded: boolean,
): Promise<Sandbox | undefined> {
  const { settings, env, guard, signal, notify } = session
  const options = { root, gitDir, env, allow: settings.validateEnv, signal }
  try {
    // We install bubblewrap on a runner only if the user asked for commands.
    if (!isNeeded && !settings.modelCommands) return await openSandbox(options)
    return await provideSandbox(options, { env: scrubEnvironment(env, [], guard.secrets).env, notify })
  } catch (error) {
    if (isNeeded || !(error instanceof NoSandbox)) throw error
    notify({
      type: 'step',
      step: 'sandbox',
      message: `The models cannot run commands. ${error.message.split('\n')[0]}`,
    })
    return undefined
  }
}
