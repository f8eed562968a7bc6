import { resolve } from 'node:path'
import type { Shell } from '../core/ports.js'
import type { Repository } from '../repo/repository.js'
import type { Settings } from '../settings/settings.js'
import { scrubEnvironment } from '../shell/environment.js'
import { provideSandbox } from '../shell/hosted-runner.js'
import { createShell } from '../shell/shell.js'
import type { Session } from './session.js'

export function hasCommands({ prepare, format, regenerate, validate }: Settings): boolean {
  return [prepare, format ?? [], regenerate, validate].flat().length > 0
}

/** The sandbox is tried here, so that one which cannot be set up stops the run before it costs anything. */
export async function openShell(session: Session, { root, gitDir, prefix }: Repository): Promise<Shell> {
  const { settings, env, secrets, signal, notify } = session
  const { validateEnv: allow, validateTimeout: timeout } = settings
  const sandbox =
    settings.sandbox !== 'off' && hasCommands(settings)
      ? await provideSandbox(
          { root, gitDir, env, allow, signal },
          { env: scrubEnvironment(env, [], secrets).env, notify },
        )
      : undefined
  const offline = settings.sandbox === 'offline'
  const directory = resolve(root, prefix)
  return createShell({ directory, prefix, env, allow, timeout, sandbox, offline, secrets, signal, notify })
}
