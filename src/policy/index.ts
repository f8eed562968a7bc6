import type { Policy } from '../core/ports.js'
import { anyOf } from '../core/text.js'
import { normalizePath, unsafePath } from '../patch/index.js'
import { matchGlobs } from './globs.js'
import { IGNORE_FILE_NAMES, matchIgnoreFiles, type IgnoreFile } from './ignore-files.js'
import { hasProgramName } from './programs.js'

export interface Scope {
  /** The working directory from the repository's root: empty, or ending in a slash. */
  prefix: string
  paths?: readonly string[]
  exclude?: readonly string[]
  protectedPaths?: readonly string[]
  ignoreFiles?: readonly IgnoreFile[]
  /** The working directory only says where globs start, and hides nothing. */
  wholeRepository?: boolean
  /** Gives the reason for a path that is withheld on other grounds. */
  alsoHidden?: (path: string) => string | undefined
}

const namedAnyOf = (...patterns: RegExp[]): RegExp => new RegExp(`(?:^|/)(?:${anyOf(...patterns).source})$`, 'i')

const CREDENTIALS = namedAnyOf(
  /\.env(?:[._-][^/]*)?|\.envrc|\.flaskenv|\.dev\.vars(?:\.[^/]*)?|[^/]+\.env/,
  /[._]netrc|\.npmrc|\.pypirc|\.pgpass|\.my\.cnf|\.htpasswd|\.git-credentials|\.dockercfg|\.s3cfg|\.boto/,
  /\.vault[-_](?:token|pass(?:word)?)(?:\.txt)?|\.terraformrc|kubeconfig(?:\.ya?ml)?|\.?credentials|\.secrets?/,
  /id_(?:rsa|dsa|ecdsa|ed25519)(?:[_-][\w-]+)?/,
  /[^/]*\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore|keytab|kdbx|ovpn|kubeconfig|tfvars(?:\.json)?|tfstate(?:\.backup)?)/,
  /(?:[^/]*[._-])?(?:credentials|secrets?)(?:\.[\w-]+)?\.(?:json|ya?ml|toml|ini|properties|cfg|conf|csv|xml|enc)/,
  /(?:client[_-]secret|service[_-]?account|[^/]*firebase-adminsdk)[^/]*\.json|^auth\.json|secrets\/[^/.]+(?:\.txt)?/,
  /\.(?:aws|ssh|gnupg|kube|azure|secrets)\/.+|\.docker\/config\.json|\.m2\/settings\.xml|\.config\/gh\/hosts\.yml/,
)
const TEMPLATE =
  /(?:^|[/._-])(?:example|sample|template|tmpl|dist)(?:\.(?:env|json|ya?ml|toml|ini|properties|cfg|conf|tfvars))?$|\.env\.d\.ts$/i

/** Programs that exist to set secrets, as `.env.local.php` and `.secrets/env.sh` do. */
const SETS_SECRETS = namedAnyOf(/\.env(?:\.\w+)+|\.?(?:env|secrets?|credentials|keys|tokens?)\.\w+/)

/** Only the names that package managers give. A pattern would also take `issue-lock.yml`, which is code. */
const LOCK_FILES = namedAnyOf(
  /(?:yarn|bun|deno|Cargo|Gemfile|gems|composer|symfony|poetry|uv|pdm|pixi|Pipfile|requirements(?:-dev)?)\.lock/,
  /(?:Podfile|pubspec|mix|rebar|flake|devenv|devbox|mise|Chart|Gopkg|glide|paket|conan|renv|shard|buf|Berksfile)\.lock/,
  /(?:MODULE\.bazel|stack\.yaml|[^/]+\.gemfile)\.lock|bun\.lockb|(?:[\w-]+-)?gradle\.lockfile|\.terraform\.lock\.hcl/,
  /(?:packages?|devcontainer)-lock\.json|packages\.lock\.json|npm-shrinkwrap\.json|(?:pnpm|conda)-lock\.ya?ml/,
  /go(?:\.work)?\.sum|Package\.resolved|Cartfile\.resolved|pylock(?:\.[^/]+)?\.toml/,
)

/** Whether files of this name usually hold secrets. Templates do not, nor does code that is named after secrets. */
export function isCredentialsFile(path: string): boolean {
  if (!CREDENTIALS.test(path) || TEMPLATE.test(path)) return false
  return !hasProgramName(path) || (SETS_SECRETS.test(path) && !/\.ya?ml$/i.test(path))
}

/** The settings of package managers. Most hold no secret, and a run may need to read and edit those. */
const REGISTRY_SETTINGS = namedAnyOf(
  /pip\.(?:conf|ini)|uv\.toml|\.condarc|\.?bunfig\.toml|\.yarnrc(?:\.yml)?/,
  /gradle\.properties|nuget\.config|\.cargo\/config(?:\.toml)?|\.bundle\/config/,
)
/** A value that starts with `$`, `%`, `{` or `<` only names a variable. */
const SETS_PASSWORD = anyOf(
  /(?:passw(?:or)?d|token|authident|_auth|secret)["']?[ \t]*(?:[=:]|value=|(?= "))[ \t]*["']?[^$%{<"'\s]/,
  /:\/\/[^\s:/@]+:[^$%{<\s@][^\s@]*@/,
)

export function isRegistrySettings(path: string): boolean {
  return REGISTRY_SETTINGS.test(path)
}

/** Whether this is a package manager's settings file with a password typed into it. It then counts as a credentials file. */
export function holdsPassword(path: string, text = ''): boolean {
  return isRegistrySettings(path) && SETS_PASSWORD.test(text)
}

export function isLockFile(path: string): boolean {
  return LOCK_FILES.test(path) && !hasProgramName(path)
}

export function createPolicy(scope: Scope): Policy {
  const { prefix, paths = [], exclude = [], protectedPaths = [], ignoreFiles = [], wholeRepository, alsoHidden } = scope
  const excluded = matchGlobs(exclude, prefix, { wide: true })
  const isProtected = matchGlobs(protectedPaths, prefix, { wide: true })
  const allowed = paths.length === 0 ? (): boolean => true : matchGlobs(paths, prefix)
  const ignoring = IGNORE_FILE_NAMES.map(name => ({
    name,
    ignores: matchIgnoreFiles(ignoreFiles.filter(file => (file.name ?? '.gitignore') === name)),
  }))

  function whyHidden(path: string): string | undefined {
    if (path === '' || !(wholeRepository || path.startsWith(prefix))) return 'is outside the working directory'
    return isCredentialsFile(path) ? 'is a credentials file' : whyExcluded(path)
  }

  function whyExcluded(path: string): string | undefined {
    if (excluded(path)) return 'is left out by "exclude"'
    const ignored = ignoring.find(({ ignores }) => ignores(path))
    return ignored ? `is ignored by ${ignored.name}` : alsoHidden?.(path)
  }

  function whyNotEditable(written: string): string | undefined {
    const path = normalizePath(written)
    const refused = unsafePath(written) ?? whyHidden(path)
    if (refused) return refused
    if (isProtected(path)) return 'is in "protected-paths"'
    return allowed(path) ? undefined : 'is outside "paths"'
  }

  function isWithheld(path: string): boolean {
    return (
      isCredentialsFile(path) ||
      excluded(path) ||
      !!alsoHidden?.(path) ||
      ignoring.some(({ name, ignores }) => name === '.gptignore' && ignores(path))
    )
  }

  return { whyHidden, whyExcluded, isWithheld, whyNotEditable }
}
