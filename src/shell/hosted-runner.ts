// GitHub's own runners lack bubblewrap, and are thrown away after the job. Only there do we change the machine.
import type { Notify } from '../core/ports.js'
import { APPARMOR, NoSandbox } from './obstacles.js'
import { runInGroup } from './process-group.js'
import { openSandbox, type Sandbox, type SandboxOptions } from './sandbox.js'

const APT = 'sudo -n apt-get --quiet --option DPkg::Lock::Timeout=120'
const REMEDIES = {
  // A broken source of some other package fails the update, and need not stop the installation.
  install: `${APT} update; ${APT} install --yes bubblewrap`,
  'allow-namespaces': `sudo -n sysctl -w ${APPARMOR}=0`,
}
const TIMEOUT = 5 * 60_000

/** Opens the sandbox. As the Action on a hosted runner, it first does what that takes, each step only if it is needed. */
export async function provideSandbox(
  options: SandboxOptions,
  { env, notify }: { env: Record<string, string>; notify: Notify },
): Promise<Sandbox> {
  const isAction = Object.keys(options.env).some(name => name.startsWith('INPUT_'))
  const untried = new Set(isAction && options.env.RUNNER_ENVIRONMENT === 'github-hosted' ? Object.keys(REMEDIES) : [])
  for (;;) {
    try {
      return await openSandbox(options)
    } catch (error) {
      if (!(error instanceof NoSandbox) || !error.remedy || !untried.delete(error.remedy)) throw error
      const script = REMEDIES[error.remedy]
      notify({ type: 'step', step: 'sandbox', message: `Setting up the sandbox: ${script}` })
      let output = ''
      const onOutput = (chunk: Buffer): void => void (output = (output + chunk.toString()).slice(-500))
      const { signal } = options
      const { exitCode } = await runInGroup({
        script,
        args: [],
        directory: '/',
        env,
        timeout: TIMEOUT,
        signal,
        onOutput,
      })
      if (exitCode !== 0) notify({ type: 'warning', message: `The sandbox's set-up failed: ${output.trim()}` })
    }
  }
}
