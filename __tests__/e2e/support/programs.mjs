import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { networkInterfaces } from 'node:os'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url))

export function requireIsolation() {
  const addresses = Object.values(networkInterfaces()).flat()
  if (addresses.some(address => !address.internal)) {
    throw new Error(
      'This must run with only loopback. Use `npm run test:e2e`, or __tests__/e2e/support/isolate COMMAND.',
    )
  }
}

/** No key, token, proxy or git setting of the person who runs the suite gets through. */
export function cleanEnv(home) {
  return { PATH: process.env.PATH, HOME: home, LANG: 'C.UTF-8', GIT_CONFIG_NOSYSTEM: '1', GIT_TERMINAL_PROMPT: '0' }
}

/** Runs a program without blocking, since the endpoint that it calls may be in this process. */
export async function execute(program, args, { onOutput, ...options } = {}) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options })
  const result = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', text => {
      result[name] += text
      onOutput?.(text)
    })
  }
  const [exitCode] = await once(child, 'close')
  return { exitCode, ...result }
}

export async function waitFor(what, check) {
  for (const deadline = Date.now() + 90_000; Date.now() < deadline;) {
    const value = await check()
    if (value) return value
    await new Promise(resolve => setTimeout(resolve, 200))
  }
  throw new Error(`Gave up waiting for ${what}.`)
}
