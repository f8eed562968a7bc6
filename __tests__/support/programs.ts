import { type ChildProcess, spawn } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { temporaryFolder, testEnv } from './repository.js'

export const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url))
export const DIST = resolve(process.env.REFLECTDIFF_DIST ?? join(CHECKOUT, 'dist'))

export interface Launch {
  cwd?: string
  /** On top of `testEnv()`. */
  env?: Record<string, string | undefined>
  stdin?: string | Uint8Array
  /** Gets the process as soon as it starts, to signal it or close its pipes. */
  started?: (child: ChildProcess) => void
}

export interface Ended {
  code: number | null
  stdout: string
  stderr: string
}

export function runProgram(program: string, args: string[], { cwd, env, stdin, started }: Launch = {}): Promise<Ended> {
  const child = spawn(program, args, { cwd: cwd ?? temporaryFolder(), env: testEnv(env) })
  const ended = { stdout: '', stderr: '' }
  child.stdout.setEncoding('utf8').on('data', text => (ended.stdout += text))
  child.stderr.setEncoding('utf8').on('data', text => (ended.stderr += text))
  child.stdin.on('error', () => {}).end(stdin)
  started?.(child)
  return new Promise((done, fail) => child.on('error', fail).on('close', code => done({ code, ...ended })))
}

/** The bundled command line, as a child process. */
export function runCli(args: string[], launch?: Launch): Promise<Ended> {
  return runProgram(process.execPath, [join(DIST, 'cli.js'), ...args], launch)
}

/** The bundled Action, as a runner starts it. Inputs have their dashed names. */
export async function runAction(inputs: Record<string, string>, launch: Launch = {}) {
  const temp = temporaryFolder()
  const cwd = launch.cwd ?? temporaryFolder()
  const files = { GITHUB_OUTPUT: join(temp, 'output'), GITHUB_STEP_SUMMARY: join(temp, 'summary') }
  for (const file of Object.values(files)) writeFileSync(file, '')
  const env = {
    GITHUB_ACTIONS: 'true',
    GITHUB_EVENT_NAME: 'workflow_dispatch',
    GITHUB_WORKSPACE: cwd,
    RUNNER_TEMP: temp,
    ...files,
    ...Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    ...launch.env,
  }
  const ended = await runProgram(process.execPath, [join(DIST, 'action.js')], { ...launch, cwd, env })
  const written = readFileSync(files.GITHUB_OUTPUT, 'utf8').matchAll(/^(.+)<<(.+)\n([^]*?)\n\2$/gm)
  const outputs: Record<string, string> = Object.fromEntries([...written].map(([, name, , value]) => [name, value]))
  return { ...ended, outputs, summary: readFileSync(files.GITHUB_STEP_SUMMARY, 'utf8') }
}
