import { existsSync } from 'node:fs'
import { join, posix } from 'node:path'
import { COMMAND_ACTION, type CommandOptions, type Notify, type Shell } from '../core/ports.js'
import type { CommandResult, Environment } from '../core/types.js'
import { guardFor, type Guard } from '../policy/guard.js'
import { scrubEnvironment } from './environment.js'
import { modelScript, toRoot } from './model-run.js'
import type { ModelRun } from './mounts.js'
import { obstacleIn } from './obstacles.js'
import { collectOutput, followLastLine, type LastLine } from './output.js'
import { fillFiles, wantsFiles } from './placeholder.js'
import { runInGroup, type Exit, type Script } from './process-group.js'
import type { Sandbox } from './sandbox.js'

/** What a shell exits with when it cannot start a program. */
const CANNOT_START = 126
/** In characters: room for some tens of thousands of a linter's findings. */
const WHOLE_OUTPUT = 8_000_000
/** A model often prints a file, so more of its output's start is kept. */
const MODEL_OUTPUT = 48_000
const MODEL_TIMEOUT = 2 * 60_000

export interface ShellOptions {
  /** The absolute working directory. */
  directory: string
  /** The same from the repository's root. */
  prefix: string
  env: Environment
  /** The names in `validate-env`. */
  allow: readonly string[]
  /** For each command, in milliseconds. */
  timeout: number
  guard?: Guard
  /** Masks what the output quotes of the checkout's hidden files. */
  maskOutput?: (output: string, command: string, options?: { forModel: boolean }) => string
  signal?: AbortSignal
  notify: Notify
  /** Without one, commands run unconfined. */
  sandbox?: Sandbox
  /** Only the commands that ask for the network get it. */
  offline?: boolean
}

/** Runs a model's own command offline, after the set-up that `modelRun` describes. With `keepsFiles`, it also leaves there what it wrote. */
export type RunForModel = (command: string, modelRun: ModelRun, keepsFiles: boolean) => Promise<CommandResult>

/** Each result is also announced as a `command` event. A cancelled command throws the signal's reason. */
export function createShell(options: ShellOptions): Shell & { modelRun: RunForModel } {
  const { directory, prefix, timeout, sandbox, offline, signal, notify } = options
  const { guard = guardFor({}, options.env), maskOutput = (output: string) => output } = options
  const { env, withheld } = scrubEnvironment(options.env, options.allow, guard.secrets)
  const unmentioned = new Set(withheld)

  function runScript(run: Pick<Script, 'script' | 'args' | 'strict' | 'onOutput'>, network = false): Promise<Exit> {
    // Git then names the command as the author of each move of a branch, which tells it from a person's commit.
    const script = { ...run, directory, env: { ...env, GIT_REFLOG_ACTION: COMMAND_ACTION }, timeout, signal }
    return sandbox ? sandbox.run(script, { network: network || !offline }) : runInGroup(script)
  }

  async function execute(
    command: string,
    files: readonly string[] | undefined,
    { network, lenient, onWholeOutput }: CommandOptions,
    lastLine: LastLine,
  ): Promise<Omit<CommandResult, 'command' | 'seconds'>> {
    const takesFiles = files !== undefined && wantsFiles(command)
    const args = takesFiles ? files.map(fromDirectory).filter(path => existsSync(join(directory, path))) : []
    // Given no file, many formatters take every file.
    if (takesFiles && args.length === 0) return { exitCode: 0, timedOut: false, output: 'Not run: no file to pass.' }
    const filled = takesFiles ? fillFiles(command, args) : { script: command }
    if ('refusal' in filled) return { exitCode: CANNOT_START, timedOut: false, output: filled.refusal }
    const output = collectOutput(guard)
    const whole = onWholeOutput && collectOutput(guard, WHOLE_OUTPUT)
    const onOutput = (chunk: Buffer): void => [output, whole, lastLine].forEach(collector => collector?.add(chunk))
    const ending = await runScript({ ...filled, args, strict: !lenient, onOutput }, network)
    if (whole) onWholeOutput(maskOutput(whole.finish(), command))
    if (ending.killedBy) output.add(Buffer.from(`\nEnded by ${ending.killedBy}.\n`))
    return { exitCode: ending.exitCode, timedOut: ending.timedOut, output: maskOutput(output.finish(), command) }
  }

  function fromDirectory(path: string): string {
    return posix.relative(`/${prefix}`, `/${path}`).replace(/^[-@+]/, './$&')
  }

  function explainMissingVariables({ command, output }: CommandResult): void {
    const words = new Set(`${command} ${output}`.split(/\W+/))
    const names = [...unmentioned].filter(name => words.has(name) && unmentioned.delete(name))
    if (names.length === 0) return
    const message = `A command that failed mentions ${names.join(', ')}, which it was not given. If it is needed, name it in validate-env.`
    notify({ type: 'warning', message })
  }

  async function announced(
    command: string,
    work: (lastLine: LastLine) => ReturnType<typeof execute>,
  ): Promise<CommandResult> {
    signal?.throwIfAborted()
    const started = performance.now()
    const lastLine = followLastLine(guard, text => maskOutput(text, command), notify)
    const ending = await work(lastLine).finally(lastLine.stop)
    signal?.throwIfAborted()
    const result = { command: guard.mask(command), ...ending, seconds: Math.round(performance.now() - started) / 1000 }
    notify({ type: 'command', result })
    return result
  }

  return {
    async run(command, files, commandOptions = {}) {
      const result = await announced(command, lastLine => execute(command, files, commandOptions, lastLine))
      if (result.exitCode !== 0) explainMissingVariables(result)
      return result
    },

    modelRun: (command, modelRun, keepsFiles) =>
      announced(command, async lastLine => {
        const output = collectOutput(guard, MODEL_OUTPUT)
        const onOutput = (chunk: Buffer): void => [output, lastLine].forEach(collector => collector.add(chunk))
        const script = { ...modelScript(command, { directory, prefix, env, keepsFiles }), signal, onOutput }
        const { exitCode, timedOut } = await sandbox!.run(
          { ...script, timeout: Math.min(timeout, MODEL_TIMEOUT) },
          { network: false, modelRun },
        )
        return { exitCode, timedOut, output: maskOutput(output.finish(), command, { forModel: true }) }
      }),

    async inspect(script) {
      const chunks: Buffer[] = []
      const fromRoot = `${toRoot(prefix)} || exit; ${script}`
      await runScript({ script: fromRoot, args: [], onOutput: chunk => chunks.push(chunk) })
      return Buffer.concat(chunks).toString()
    },

    obstacle: ({ output }) => sandbox && obstacleIn(output),
    forgetGit: () => sandbox?.forgetGit(),
  }
}
