import type { Policy } from '../core/ports.js'
import { normalizePath, unsafePath } from '../patch/paths.js'
import { matchGlobs } from './globs.js'
import { IGNORE_FILE_NAMES, matchIgnoreFiles, type IgnoreFile } from './ignore-files.js'

export interface Scope {
  /** The working directory from the repository's root: empty, or ending in a slash. */
  prefix: string
  paths: readonly string[]
  exclude: readonly string[]
  protectedPaths: readonly string[]
  ignoreFiles?: readonly IgnoreFile[]
  /** The working directory only says where globs start, and hides nothing. */
  wholeRepository?: boolean
}

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(`(?:^|/)(?:${patterns.map(pattern => pattern.source).join('|')})$`, 'i')

const CREDENTIALS = anyOf(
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

const LOCK_FILES = anyOf(
  /[^/]+\.lock(?:b|file)?|[^/]+[.-]lock\.(?:json|ya?ml|hcl)|npm-shrinkwrap\.json/,
  /go(?:\.work)?\.sum|Package\.resolved|Cartfile\.resolved|pylock(?:\.[^/]+)?\.toml/,
)

/** Whether files of this name usually hold secrets. Templates such as `.env.example` do not. */
export function isCredentialsFile(path: string): boolean {
  return CREDENTIALS.test(path) && !TEMPLATE.test(path)
}

export function isLockFile(path: string): boolean {
  return LOCK_FILES.test(path)
}

export function createPolicy(scope: Scope): Policy {
  const { prefix, paths, exclude, protectedPaths, ignoreFiles = [], wholeRepository } = scope
  const excluded = matchGlobs(exclude, prefix, { wide: true })
  const isProtected = matchGlobs(protectedPaths, prefix, { wide: true })
  const allowed = paths.length === 0 ? (): boolean => true : matchGlobs(paths, prefix)
  const ignoring = IGNORE_FILE_NAMES.map(name => ({
    name,
    ignores: matchIgnoreFiles(ignoreFiles.filter(file => (file.name ?? '.gitignore') === name)),
  }))

  function whyHidden(path: string): string | undefined {
    if (path === '' || !(wholeRepository || path.startsWith(prefix))) return 'is outside the working directory'
    if (isCredentialsFile(path)) return 'is a credentials file'
    if (excluded(path)) return 'is left out by "exclude"'
    const ignored = ignoring.find(({ ignores }) => ignores(path))
    return ignored && `is ignored by ${ignored.name}`
  }

  function whyNotEditable(written: string): string | undefined {
    const path = normalizePath(written)
    const refused = unsafePath(written) ?? whyHidden(path)
    if (refused) return refused
    if (isProtected(path)) return 'is in "protected-paths"'
    return allowed(path) ? undefined : 'is outside "paths"'
  }

  return { whyHidden, whyNotEditable }
}
