import { existsSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { dirname, isAbsolute, join, resolve } from 'node:path'
import type { Environment } from '../core/types.js'
import { isSecretName } from '../policy/secrets.js'
import { entriesOf, real, textOf, upFrom } from './places.js'

const words = (text: string): string[] => text.trim().split(/\s+/)

const IN_HOME = words(`
  .ssh .gnupg .aws .azure .kube .docker .oci .netrc .git-credentials .git-credential-cache .pypirc .pgpass .my.cnf
  .vault-token .password-store .terraformrc .terraform.d/credentials.tfrc.json .gem/credentials .m2/settings-security.xml
  .composer/auth.json .cache/git/credential .cache/huggingface/token .local/share/keyrings
  .local/share/uv/credentials .bash_history .zsh_history .claude .claude.json .codex`)
const IN_CONFIG = words('gh hub glab-cli gcloud git/credentials containers/auth.json pypoetry/auth.toml rclone sops op')
const NAMED_BY = words(`
  SSH_AUTH_SOCK GPG_AGENT_INFO GNUPGHOME DOCKER_HOST CONTAINER_HOST DOCKER_CONFIG DOCKER_CERT_PATH GH_CONFIG_DIR
  KUBECONFIG NETRC AWS_CONFIG_FILE AZURE_CONFIG_DIR CLOUDSDK_CONFIG XDG_RUNTIME_DIR`)
const BESIDE_RUNNER = words('.credentials .credentials_rsaparams .credentials_migrated .runner _diag')
/** What actions/checkout stores, the command files, and the scripts of steps, which have their secrets filled in. */
const IN_RUNNER_TEMP = /^git-credentials-|^_runner_file_commands$|^[\da-f-]{36}\.(sh|ps1|py)$/

const OURS = /^reflectdiff-(?:runs-\d+|(?:index|sandbox)-\w{6})$/

/** In INI or TOML, YAML and XML. Each captures what stands before the setting. */
const SECRET_SETTINGS = [
  /(^|\])[ \t]*[^\s=[]*(?:extraheader|helper|_auth|token|password|pass|secret|key)[ \t]*=(?:\\\r?\n|.)*/gim,
  /^()[ \t]*(?:npmAuth\w+|[\w-]+_password):.*/gm,
  /()<(password|passphrase|privateKey|httpHeaders|[\w.-]*(?:token|secret|password))>[^]*?<\/\2>/gi,
]
const USER_IN_URL = /(https?:\/\/)[^\s/"]*@/gi

export interface Surroundings {
  /** Our own environment, whole. */
  env: Environment
  /** The names in `validate-env`. */
  allow: readonly string[]
  home: string
  root: string
  /** The repository's git folder, and the common one of a linked worktree. */
  gitDirs: readonly string[]
}

/** The files, folders and sockets that a confined command must find empty. They need not exist. */
export function hiddenPaths(surroundings: Surroundings): string[] {
  const { env, allow, home, root, gitDirs } = surroundings
  const homes = [home, homedir(), '/root']
  const configs = [env.XDG_CONFIG_HOME, ...homes.map(folder => join(folder, '.config'))]
  const cargoHomes = [env.CARGO_HOME, ...homes.map(folder => join(folder, '.cargo'))]
  const named = Object.keys(env)
    .filter(name => NAMED_BY.includes(name) || (isSecretName(name) && /(FILE|CREDENTIALS|_PATH)$/.test(name)))
    .filter(name => !allow.includes(name) || /SOCK|HOST/.test(name))
    .flatMap(name => env[name]?.split(':') ?? [])
  const sockets = [...textOf('/proc/net/unix').matchAll(/^(?:\S+ +){7}(\/.*)$/gm)].map(match => match[1] as string)
  const runners = [process.execPath, env.RUNNER_TEMP || root].flatMap(upFrom)
  return [
    ...inEach(homes, IN_HOME),
    ...inEach(configs, IN_CONFIG),
    ...inEach(cargoHomes, ['credentials', 'credentials.toml']),
    ...inEach(runners, BESIDE_RUNNER),
    ...(env.RUNNER_TEMP ? entriesOf(env.RUNNER_TEMP, IN_RUNNER_TEMP) : []),
    ...['/etc/shadow', '/etc/gshadow', '/etc/ssl/private', ...entriesOf('/etc/ssh', /_key$/)],
    ...[...named, ...sockets].filter(isAbsolute),
    ...credentialStores(surroundings),
    // Our own copies of files, and the results of other runs.
    ...inEach(gitDirs, ['reflectdiff']),
    ...[tmpdir(), env.RUNNER_TEMP].flatMap(given).flatMap(folder => entriesOf(folder, OURS)),
  ]
}

/** Git's configuration files, with those that they include. */
export function gitConfigs({ env, home, gitDirs }: Surroundings): string[] {
  const withModules = (folder: string): string[] =>
    existsSync(join(folder, 'HEAD'))
      ? [folder, ...withModules(join(folder, 'modules'))]
      : entriesOf(folder).flatMap(withModules)
  const files = new Set([
    ...inEach(gitDirs.flatMap(withModules), ['config', 'config.worktree']),
    ...inEach([env.XDG_CONFIG_HOME, join(home, '.config')], ['git/config']),
    ...[env.GIT_CONFIG_GLOBAL, env.GIT_CONFIG_SYSTEM, join(home, '.gitconfig'), '/etc/gitconfig'].flatMap(given),
  ])
  for (const file of files)
    for (const path of settingsNamed('path', file)) files.add(real(resolve(dirname(file), inHome(path, home))))
  return [...files]
}

/** The files that tools need for their settings, and that hold credentials, each with a text that holds none. */
export function censoredFiles(surroundings: Surroundings): Map<string, string> {
  const { env, home, allow } = surroundings
  const npm = [env.NPM_CONFIG_USERCONFIG, env.npm_config_userconfig, ...inEach([home, homedir()], ['.npmrc'])]
  const others = [
    ...gitConfigs(surroundings),
    ...inEach(
      [env.XDG_CONFIG_HOME || join(home, '.config')],
      ['pip/pip.conf', 'uv/uv.toml', 'go/env', 'pnpm/rc', 'pnpm/auth.ini'],
    ),
    ...inEach([env.CARGO_HOME || join(home, '.cargo')], ['config.toml', 'config']),
    ...inEach([home, '/etc'], ['.pip/pip.conf', 'pip.conf', 'npmrc']),
    ...inEach([home, homedir()], ['.yarnrc.yml', '.yarnrc', '.m2/settings.xml', '.bunfig.toml']),
    ...inEach([env.GRADLE_USER_HOME, join(home, '.gradle')], ['gradle.properties']),
  ]
  // A setting that only names a variable, as setup-node and setup-java write them, works if `validate-env` passes that on.
  const usesAllowed = (setting: string): boolean =>
    allow.includes(/^[^=>]*?(?:=|: |>)\s*["']?\$\{(?:env\.)?(\w+)\}["']?(?:<\/[\w.-]+>)?\s*$/.exec(setting)?.[1] ?? '')
  const censor = (text: string): string =>
    SECRET_SETTINGS.reduce(
      (rest, pattern) => rest.replace(pattern, (setting, before: string) => (usesAllowed(setting) ? setting : before)),
      text,
    ).replace(USER_IN_URL, '$1')
  const onlySettings = (text: string): string =>
    text.replace(/^(?![ \t]*[\w@:.[\]-]+[ \t]*=).+/gm, line => (usesAllowed(line) ? line : ''))
  const texts = [
    ...others.map(file => [file, censor(textOf(file))] as const),
    ...npm.flatMap(given).map(file => [file, onlySettings(censor(textOf(file)))] as const),
  ]
  return new Map(texts.filter(([file, text]) => text !== textOf(file)))
}

/** The files that git's `store` helper was told to keep passwords in. */
function credentialStores(surroundings: Surroundings): string[] {
  return gitConfigs(surroundings)
    .flatMap(file => settingsNamed('helper', file))
    .flatMap(helper => /--file[= ]+'?([^\s']+)/.exec(helper)?.[1] ?? [])
    .map(path => resolve(surroundings.root, inHome(path, surroundings.home)))
}

/** The values of a key, in any section of a file in git's format. */
export function settingsNamed(key: string, file: string): string[] {
  const setting = new RegExp(`(?:^|\\])[ \\t]*${key}[ \\t]*=[ \\t]*"?([^"\\r\\n#;]+)`, 'gim')
  return [...textOf(file).matchAll(setting)].map(match => (match[1] as string).trim())
}

function inHome(path: string, home: string): string {
  return path.replace(/^~(?=\/)/, () => home)
}

function given(path: string | undefined): string[] {
  return path ? [resolve(path)] : []
}

function inEach(folders: readonly (string | undefined)[], names: readonly string[]): string[] {
  return folders.flatMap(given).flatMap(folder => names.map(name => join(folder, name)))
}
