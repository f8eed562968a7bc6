import { resolve } from 'node:path'
import type { Shell } from '../core/ports.js'
import type { Repository } from '../repo/repository.js'
import type { Settings } from '../settings/settings.js'
import { scrubEnvironment } from '../shell/environment.js'
import { provideSandbox } from '../shell/hosted-runner.js'
import { createShell } from '../shell/shell.js'
import { guardCheckout, type Session } from './session.js'

export function hasCommands({ prepare, format, regenerate, validate }: Settings): boolean {
  return [prepare, format ?? [], regenerate, validate].flat().length > 0
}

/** The sandbox is tried here, so that one which cannot be set up stops the run before it costs anything. */
export async function openShell(session: Session, repository: Repository): Promise<Shell> {
  const { root, gitDir, prefix } = repository
  const { settings, env, guard, signal, notify } = session
  const { validateEnv: allow, validateTimeout: timeout } = settings
  const privateFiles = await guardCheckout(session, repository)
  const { maskOutput } = privateFiles
  // Whatever stops this comes up again, and is reported, when the first output is masked.
  if (hasCommands(settings)) privateFiles.readAhead().catch(() => {})
  const sandbox =
    settings.sandbox !== 'off' && hasCommands(settings)
      ? await provideSandbox(
          { root, gitDir, env, allow, signal },
          { env: scrubEnvironment(env, [], guard.secrets).env, notify },
        )
      : undefined
  const offline = settings.sandbox === 'offline'
  const directory = resolve(root, prefix)
  return createShell({ directory, prefix, env, allow, timeout, sandbox, offline, guard, maskOutput, signal, notify })
}
