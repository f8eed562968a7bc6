import { existsSync, realpathSync, statSync } from 'node:fs'
import { delimiter, dirname, isAbsolute, join, resolve, sep } from 'node:path'
import { addAbortSignal, type Readable } from 'node:stream'
import { simpleGit } from 'simple-git'
import { UserError, messageOf } from '../core/errors.js'
import { oneLine, shorten } from '../core/text.js'
import type { Environment } from '../core/types.js'

export interface GitOptions {
  input?: Uint8Array | string
  env?: Record<string, string>
  /** Passed through the environment, so that a token is in no process list and no error. */
  config?: Record<string, string> | [string, string][]
  /** Exit codes, other than 0, that are an answer and not a failure. */
  allowExit?: number[]
  /** It runs even when the run is cancelled, because cleaning up needs it. */
  outlastsCancel?: boolean
}

/** Runs git with no hooks and no prompts, and with every pathspec taken literally. */
export interface Git {
  /** Standard output as it is, with its final newline. */
  text(args: readonly string[], options?: GitOptions): Promise<string>
  bytes(args: readonly string[], options?: GitOptions): Promise<Buffer>
}

/** The modes that git gives a symbolic link and a submodule. */
export const LINK = '120000'
export const SUBMODULE = '160000'

export class GitFailure extends UserError {
  constructor(
    command: string,
    readonly exitCode: number,
    readonly stderr: string,
    readonly stdout: string,
  ) {
    super(`git ${command} failed: ${shorten(oneLine(stderr) || `exit code ${exitCode}`, 1000)}`)
  }
}

/** What a surrounding git, such as one running a hook, sets to point at its own repository. */
const REPOSITORY_VARIABLE =
  /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|NAMESPACE|OBJECT_DIRECTORY|CONFIG|CONFIG_PARAMETERS)$/
const OUTPUT_VARIABLE = /^GIT_(\w+_PATHSPECS|EXTERNAL_DIFF|DIFF_OPTS|TRACE\w*|CURL_VERBOSE|REDIRECT_\w+)$/

const FIXED_VARIABLES = {
  GIT_ASKPASS: '',
  GIT_TERMINAL_PROMPT: '0',
  GCM_INTERACTIVE: 'never',
  GIT_LITERAL_PATHSPECS: '1',
  // Otherwise `git status` rewrites the user's index.
  GIT_OPTIONAL_LOCKS: '0',
  // Some failures are told apart by their English message.
  LANGUAGE: 'C',
}

/** Every event of `git help hooks` that a command on the client's side can fire. */
const HOOK_EVENTS = `applypatch-msg pre-applypatch post-applypatch pre-commit pre-merge-commit prepare-commit-msg commit-msg
  post-commit pre-rebase post-checkout post-merge pre-push reference-transaction pre-auto-gc post-rewrite post-index-change`

const FIRES_HOOKS =
  /^(?:add|apply|branch|checkout.*|commit|fetch|push|read-tree|reset|restore|submodule|update-\w+|worktree|write-tree)$/

const FIXED_CONFIG = Object.entries({
  'core.hooksPath': '/dev/null',
  // `hooksPath` does not reach a hook that is set with `hook.NAME.command`. Submodules inherit these settings too.
  ...Object.fromEntries(HOOK_EVENTS.split(/\s+/).map(event => [`hook.${event}.enabled`, 'false'])),
  'core.fsmonitor': 'false',
  'color.ui': 'false',
  'gc.auto': '0',
  'maintenance.auto': 'false',
})

export function createGit(directory: string, env: Environment, cancel?: AbortSignal): Git {
  const trust = trustInWorkspace(directory, env)
  const safeEnv = { ...env, ...(env.PATH && { PATH: withoutWritableFolders(env.PATH, directory) }) }
  let hooksOff: [string, string][] | undefined
  /** Git 2.54 has hooks in its configuration, but can turn them off only by name. */
  async function namedHooksOff(): Promise<[string, string][]> {
    const query = ['config', '-z', '--name-only', '--get-regexp', String.raw`^hook\..+\.command$`]
    const keys = splitNul((await bytes(query, { allowExit: [1, 128], outlastsCancel: true })).toString())
    return keys.map(key => [key.replace(/command$/, 'enabled'), 'false'])
  }
  const bytes: Git['bytes'] = async (args, options = {}) => {
    const signal = options.outlastsCancel ? undefined : cancel
    signal?.throwIfAborted()
    const hooks = FIRES_HOOKS.test(args[0] ?? '') ? (hooksOff ??= await namedHooksOff()) : []
    const variables = gitEnvironment(safeEnv, { ...options, config: [...trust, ...hooks, ...configOf(options)] })
    const { exitCode, stdout, stderr } = await execute(directory, args, variables, options.input ?? '', signal)
    signal?.throwIfAborted()
    if (exitCode === 0 || options.allowExit?.includes(exitCode)) return stdout
    if (/spawn git ENOENT/.test(stderr)) throw new UserError('git was not found. Install it, and put it on the PATH.')
    throw new GitFailure(args[0] ?? '', exitCode, stderr, stdout.toString())
  }
  return gitOver(bytes)
}

/**
 * In a container job another user owns the workspace, and git refuses such a repository. This trusts the one that holds
 * the directory, if it is in the workspace. Anywhere else git's check stands, since a repository's settings can run code.
 */
function trustInWorkspace(directory: string, { GITHUB_WORKSPACE: workspace }: Environment): [string, string][] {
  if (!workspace || !existsSync(workspace) || !existsSync(directory)) return []
  const inside = realpathSync(workspace) + sep
  for (let folder = realpathSync(directory); (folder + sep).startsWith(inside); folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return [['safe.directory', folder.replaceAll(sep, '/')]]
  }
  return []
}

/** Git runs outside the sandbox, so neither it nor a helper of its may be found where a confined command can write. */
function withoutWritableFolders(path: string, directory: string): string {
  let top = resolve(directory)
  // A submodule's `.git` is a file, so this goes on up to its superproject.
  for (let folder = top; dirname(folder) !== folder; folder = dirname(folder)) {
    const marker = statSync(join(folder, '.git'), { throwIfNoEntry: false })
    if (marker) top = folder
    if (marker?.isDirectory()) break
  }
  const real = (folder: string): string => (existsSync(folder) ? realpathSync(folder) : folder)
  const isSafe = (folder: string): boolean =>
    isAbsolute(folder) &&
    !folder.includes('node_modules') &&
    ![folder, real(folder)].some(one => (one + sep).startsWith(real(top) + sep))
  return path.split(delimiter).filter(isSafe).join(delimiter)
}

export function gitOver(bytes: Git['bytes']): Git {
  return { bytes, text: async (args, options) => (await bytes(args, options)).toString() }
}

export function configOf({ config = {} }: GitOptions): [string, string][] {
  return Array.isArray(config) ? config : Object.entries(config)
}

/** The fields of a listing made with `-z`. */
export function splitNul(output: string): string[] {
  return output.split('\0').slice(0, -1)
}

function gitEnvironment(env: Environment, options: GitOptions): Record<string, string> {
  const variables: Record<string, string> = {}
  for (const [name, value] of Object.entries(env)) {
    if (value !== undefined && !REPOSITORY_VARIABLE.test(name) && !OUTPUT_VARIABLE.test(name)) variables[name] = value
  }
  let count = Number(variables.GIT_CONFIG_COUNT) || 0
  for (const [key, value] of [...FIXED_CONFIG, ...configOf(options)]) {
    variables[`GIT_CONFIG_KEY_${count}`] = key
    variables[`GIT_CONFIG_VALUE_${count++}`] = value
  }
  return { ...variables, ...FIXED_VARIABLES, ...options.env, GIT_CONFIG_COUNT: String(count) }
}

interface Result {
  exitCode: number
  stdout: Buffer
  stderr: string
}

async function execute(
  directory: string,
  args: readonly string[],
  variables: Record<string, string>,
  input: Uint8Array | string,
  signal: AbortSignal | undefined,
): Promise<Result> {
  let result: Result | undefined
  // A signal of its own, so that many commands at once do not pile listeners on the run's.
  const abort = AbortSignal.any(signal ? [signal] : [])
  try {
    await simpleGit({
      baseDir: directory,
      abort,
      // The environment and the configuration come from the user and from us, never from a repository or a model.
      allowEnvironment: Object.keys(variables),
      allowConfig: ['*'],
      unsafe: { allowUnsafeConfigEnvCount: true, allowAbbreviatedOptions: true },
      // The default stops reading 50 ms after the exit, which can cut a long output short on a busy machine.
      completion: { onClose: true, onExit: false },
      input: () => Buffer.from(input),
      errors(_, { exitCode, stdOut, stdErr }) {
        result = { exitCode: exitCode ?? -1, stdout: Buffer.concat(stdOut), stderr: Buffer.concat(stdErr).toString() }
        // Emptied so that simple-git does not also turn a large output into a string.
        stdOut.length = 0
        return undefined
      },
    })
      .env(variables)
      .outputHandler((_, stdout, stderr) => {
        // simple-git sleeps 50 ms after a command that printed nothing. An empty chunk counts as output.
        stdout.once('end', () => stdout.emit('data', Buffer.alloc(0)))
        // A cancelled git can leave a helper, waiting on a server, that holds these open.
        for (const stream of [stdout, stderr]) addAbortSignal(abort, stream as Readable).on('error', () => {})
      })
      .raw([...args])
  } catch (error) {
    throw new UserError(`git ${args[0]} could not be run in ${directory}: ${messageOf(error)}`)
  }
  return result as Result
}

/** The input for a command that reads it with `-z`. */
export function joinNul(fields: readonly string[]): string {
  return fields.map(field => `${field}\0`).join('')
}
