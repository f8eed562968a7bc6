import { createReadStream, existsSync, realpathSync } from 'node:fs'
import { resolve } from 'node:path'
import { addAbortSignal } from 'node:stream'
import { UserError, messageOf } from '../core/errors.js'
import { readSavedText } from '../core/saved-text.js'
import { shorten } from '../core/text.js'
import { decodeFile, MAX_REPLY_BYTES } from '../patch/encoding.js'
import type { Encoding } from '../patch/types.js'
import { within } from '../run/guidance.js'
import type { Options } from '../settings/settings.js'
import { readList, unquote } from '../settings/typed-values.js'
import type { Invocation } from './arguments.js'
import type { Terminal } from './terminal.js'

/** One command as it was typed, with what it needs to run. */
export interface CommandLine extends Omit<Invocation, 'command'> {
  signal: AbortSignal
  terminal: Terminal
}

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
}

export async function optionsOf(line: CommandLine): Promise<Options> {
  const { inputs, flags, signal, terminal } = line
  const options: Options = { ...inputs, signal, onProgress: terminal.progress }
  if (typeof flags.replay === 'string') options.replay = flags.replay
  if (typeof flags.resume === 'string') options.resume = flags.resume
  if (inputs.goalFile === '-' && !inputs.goal) {
    options.goal = (await readText('-', line, { what: 'goal' })).text
    if (options.goal.trim() === '') throw new UserError('The goal-file is standard input, which is empty.')
    delete options.goalFile
  }
  return options
}

/** The options of a command whose operands are `GOAL [PATH...]`. When a flag gives the goal, all of them are paths. */
export async function goalOptionsOf(line: CommandLine): Promise<Options> {
  const options = await optionsOf(line)
  const operands = [...line.operands]
  if (!options.goal && !options.goalFile) options.goal = operands.shift()
  const hasTask = options.goal?.trim() || options.goalFile || options.issue || options.trigger
  if (!hasTask && unquote(line.inputs.mode ?? '').toLowerCase() !== 'publish') {
    throw new UserError('There is no goal. Give it in quotes after the command, or with --goal-file.')
  }
  const directory = resolve(unquote(line.inputs.workingDirectory ?? ''))
  const paths = operands.map(operand => pathFrom(directory, operand))
  return paths.length > 0 ? { ...options, paths: [...readList(line.inputs.paths ?? ''), ...paths] } : options
}

function pathFrom(directory: string, operand: string): string {
  if (operand.startsWith('!')) return `!${pathFrom(directory, operand.slice(1))}`
  // A path may name a file that is still to be written, but plain words are a goal that lost its quotes.
  if (!existsSync(operand) && !/[/*?{[]|^\S*\.\S+$/.test(operand)) {
    throw new UserError(
      `"${shorten(operand, 60)}" is not a file or folder. Give one goal, in quotes or with --goal-file, and start a new path with ./`,
    )
  }
  const real = (path: string): string => (existsSync(path) ? realpathSync(path) : path)
  const path = within(directory, operand) ?? within(real(directory), real(operand))
  if (path === undefined) {
    throw new UserError(
      `${operand} is outside ${directory}. Run from a folder that holds it, or set --working-directory.`,
    )
  }
  return path || '.'
}

/** Reads a file, a named pipe or, for `-`, standard input. */
export async function readText(
  file: string,
  { signal }: CommandLine,
  { what }: { what: 'goal' | 'edit' },
): Promise<{ text: string; encoding?: Encoding }> {
  if (file === '-' && process.stdin.isTTY) {
    throw new UserError(`There is no ${what} to read. Name a file, or pipe the ${what} into this command.`)
  }
  const name = file === '-' ? 'Standard input' : file
  const chunks: Buffer[] = []
  let size = 0
  try {
    for await (const chunk of addAbortSignal(signal, file === '-' ? process.stdin : createReadStream(file))) {
      chunks.push(chunk as Buffer)
      size += (chunk as Buffer).length
      if (size > MAX_REPLY_BYTES) throw new UserError(`it is over the limit of ${MAX_REPLY_BYTES / 2 ** 20} MiB`)
    }
  } catch (error) {
    const problem = FILE_PROBLEMS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)
    throw new UserError(`${name} cannot be read as the ${what}: ${problem}.`)
  }
  const bytes = Buffer.concat(chunks)
  return { text: readSavedText(bytes, { name, keepEndings: what === 'edit' }), encoding: decodeFile(bytes)?.encoding }
}
