// A manifest lists the packages that a project needs. What is installed from it, git does not see.
import type { Files } from '../core/ports.js'
import { fieldsOf, parseJson } from '../core/text.js'
import { compose, reversed, type TextFile } from '../patch/index.js'
import { isLockFile } from '../policy/index.js'
import type { Settings } from '../settings/settings.js'

/** Go, Cargo, Maven and Gradle are missing here, since they fetch what their manifest lists whenever they run. */
const MANIFEST =
  /(?:^|\/)(?:package\.json|pyproject\.toml|setup\.(?:py|cfg)|Pipfile|[\w.-]*requirements[\w.-]*(?:\/[\w.-]+)?\.(?:txt|in)|Gemfile|composer\.json)$/
const INSTALLS =
  /\b(?:install|ci|sync|uv run|tox|nox|hatch)\b(?![^;&|]*(?:lock(?:file)?-only|update-lockfile|--no-sync))|^yarn$/

/** Whether a command that wrote these paths has likely installed packages too. */
export function installs(paths: readonly string[]): boolean {
  return paths.some(path => isLockFile(path) || MANIFEST.test(path))
}

export function isManifest(path: string): boolean {
  return MANIFEST.test(path)
}

/**
 * The manifests that list other packages in `validated` than in `installed`, unless a command installs them again.
 * `known` are those that already did so in `installed`.
 */
export function staleManifests(
  { regenerate, validate }: Pick<Settings, 'regenerate' | 'validate'>,
  installed: Files,
  validated: Files,
  known: readonly string[] = [],
): string[] {
  if (validate.length === 0 || [...regenerate, ...validate].some(command => INSTALLS.test(command))) return []
  const changed = compose(reversed(installed.changes), validated.changes).filter(
    ({ path, before, after }) => MANIFEST.test(path) && packagesIn(path, before) !== packagesIn(path, after),
  )
  return [...new Set([...known, ...changed.map(({ path }) => path)])]
}

/** Text that changes when the listed packages do. */
function packagesIn(path: string, file: TextFile | undefined): string | undefined {
  if (!path.endsWith('.json')) return file?.text.replace(/^\s*(?:#.*|(?:version|description)\s*=.*)?\r?\n/gm, '')
  const fields = Object.entries(fieldsOf(parseJson(file?.text ?? '')))
  return JSON.stringify(fields.filter(([name]) => /dependencies|overrides|resolutions|^require/i.test(name)))
}
