import { existsSync, mkdirSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, isAbsolute, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { COMMAND_FILE } from './environment.js'
import { gitConfigs, settingsNamed, type Surroundings } from './hidden.js'
import { NoSandbox } from './obstacles.js'
import { isWithin, real, textOf, upFrom } from './places.js'

/**
 * The places where a command's writes last. Within them, the files that are run or obeyed outside the sandbox are
 * protected.
 */
export interface Lasting {
  /** The working tree and the package caches. */
  folders: string[]
  /** Git's folders, configuration and hooks. */
  gitsOwn: string[]
  /** Reflectdiff itself, and the runner's files. */
  readOnly: string[]
}

/** Call it before any command has run: later, a link that a command left could point the answer anywhere. */
export function findLasting(surroundings: Surroundings): Lasting {
  const { root, home } = surroundings
  if (isWithin(home, root))
    throw new NoSandbox(
      `The sandbox cannot protect the home folder ${home}, which is in the repository. Set HOME to a folder outside it.`,
    )
  const folders = [root, ...caches(surroundings)]
  const exposed = (paths: string[]): string[] =>
    [...new Set(paths.filter(existsSync).map(real))].filter(path =>
      folders.some(folder => path !== folder && isWithin(path, folder)),
    )
  const gitsOwn = [...new Set([...surroundings.gitDirs, ...exposed(obeyedByGit(surroundings))])]
  return { folders, gitsOwn, readOnly: exposed(obeyedByUs(surroundings)) }
}

function pnpmStore({ env, home }: Surroundings): string {
  return join(env.PNPM_HOME || join(env.XDG_DATA_HOME || join(home, '.local/share'), 'pnpm'), 'store')
}

/**
 * No hard link can cross from a cache's mount to the working tree's, and pnpm would take that as a reason to start a new
 * store in the tree. This gives its weakest settings file, with a text that names the store which it uses outside.
 */
export function pnpmSettings(surroundings: Surroundings): [file: string, text: string] {
  const { env, home, root } = surroundings
  const file = join(env.XDG_CONFIG_HOME || join(home, '.config'), 'pnpm/config.yaml')
  const inUse = /storeDir"?: "?(\/.+)\/v\d+/.exec(textOf(join(root, 'node_modules/.modules.yaml')))?.[1]
  const text = textOf(file)
  return [
    file,
    /^storeDir:/m.test(text) ? text : `${text}\nstoreDir: ${JSON.stringify(inUse ?? pnpmStore(surroundings))}\n`,
  ]
}

function caches(surroundings: Surroundings): string[] {
  const { env, home, root } = surroundings
  const cache = env.XDG_CACHE_HOME || join(home, '.cache')
  const cargo = env.CARGO_HOME || join(home, '.cargo')
  const go = env.GOPATH?.split(':')[0] || join(home, 'go')
  const setting = (file: string, key: string): string | undefined =>
    new RegExp(`^${key} *= *(.+)`, 'm').exec(textOf(join(home, file)))?.[1]?.trim()
  const made = [
    env.npm_config_cache || env.NPM_CONFIG_CACHE || setting('.npmrc', 'cache') || join(home, '.npm'),
    env.UV_CACHE_DIR || join(cache, 'uv'),
    env.PIP_CACHE_DIR || join(cache, 'pip'),
    env.GOCACHE || setting('.config/go/env', 'GOCACHE') || join(cache, 'go-build'),
    env.GOMODCACHE || setting('.config/go/env', 'GOMODCACHE') || join(go, 'pkg/mod'),
    join(go, 'pkg/sumdb'),
    join(cargo, 'registry'),
    join(cargo, 'git'),
    env.CARGO_TARGET_DIR ?? '',
    // setup-java makes `.m2` for the settings alone.
    ...(existsSync(join(home, '.m2')) ? ['repository', 'wrapper'].map(name => join(home, '.m2', name)) : []),
  ]
  const ifPresent = [
    ...['yarn', 'pnpm', 'pypoetry', 'golangci-lint'].map(name => join(cache, name)),
    pnpmStore(surroundings),
    join(home, '.yarn/berry'),
  ]
  return [...made, ...ifPresent.filter(existsSync)]
    .filter(path => isAbsolute(path) && !upFrom(path).some(step => isWithin(real(step), root)))
    .map(real)
    .filter(path => ![home, root, real(tmpdir())].some(folder => isWithin(folder, path)) && make(path))
    .filter((path, _, all) => !all.some(other => other !== path && isWithin(path, other)))
}

function obeyedByGit(surroundings: Surroundings): string[] {
  const { root } = surroundings
  const configs = gitConfigs(surroundings)
  // Our git obeys the configuration of each submodule that it looks into, so none may be given a new one.
  const submodules = (folder: string): string[] =>
    settingsNamed('path', join(folder, '.gitmodules'))
      .map(path => join(folder, path))
      .filter(path => path !== folder && isWithin(path, folder))
      .flatMap(path => (existsSync(join(path, '.git')) ? [join(path, '.git'), ...submodules(path)] : [path]))
  return [
    ...[join(root, '.git'), ...configs, ...submodules(root)],
    ...configs.flatMap(file => settingsNamed('hooksPath', file)).map(path => resolve(root, path)),
  ]
}

function obeyedByUs({ env }: Surroundings): string[] {
  const program = fileURLToPath(import.meta.url)
  return [
    ...[program, dirname(program), join(program, '../../action.yml'), process.execPath, tmpdir()],
    ...(env.RUNNER_TEMP ? [env.RUNNER_TEMP, join(env.RUNNER_TEMP, '../_actions')] : []),
    ...Object.entries(env).flatMap(([name, value]) => (value && COMMAND_FILE.test(name) ? value : [])),
  ]
}

/** Whether the folder is there now. A cache that we may not make is one that the tool could not make either. */
function make(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true })
    return true
  } catch {
    return false
  }
}
