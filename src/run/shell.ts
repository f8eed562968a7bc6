import { resolve } from 'node:path'
import type { Shell } from '../core/ports.js'
import type { Repository } from '../repo/repository.js'
import { checkSandbox } from '../shell/sandbox.js'
import { createShell } from '../shell/shell.js'
import type { Session } from './session.js'

/** A sandbox is tried here, so that one which cannot be set up stops the run before it costs anything. */
export async function openShell(session: Session, { root, gitDir, prefix }: Repository): Promise<Shell> {
  const directory = resolve(root, prefix)
  const { settings, env, secrets, signal, notify } = session
  const { validateEnv: allow, validateTimeout: timeout, sandbox } = settings
  const options = { directory, root, gitDir, prefix, env, allow, timeout, sandbox, secrets, signal, notify }
  await checkSandbox(options)
  return createShell(options)
}
