// Tells the folders that tools fill from those that people write in, by their names.

import { existsSync } from 'node:fs'
import { join } from 'node:path'

const anyFolder = (...lists: string[]): RegExp =>
  new RegExp(`(?:^|/)(?:${lists.join(' ').trim().split(/\s+/).join('|')})(?:/|$)`)

const PACKAGES = String.raw`node_modules bower_components \.?venv \.tox \.nox \.gradle [^/]+\.egg-info`
/** These hold installed packages only where git ignores them, since `vendor` can also be the project's own. */
const IGNORED_PACKAGES = String.raw`
  jspm_packages \.yarn \.pnpm-store \.pixi site-packages __pypackages__ \.eggs [^/]+\.dist-info vendor Pods Carthage _?deps
  \.dart_tool \.m2/repository \.cargo/registry pkg/mod \.build/checkouts \.terraform/(?:modules|providers) vcpkg_installed
  renv/library elm-stuff`
const CACHES = String.raw`__pycache__ \.[\w-]*cache`
const BUILDS = String.raw`
  \.git _?build dist out obj bin target coverage htmlcov (?:__)?generated(?:__)? gen cache logs? _site cmake-build-[^/]+
  test-results playwright-report \.nyc_output \.hypothesis \.next \.nuxt \.svelte-kit \.turbo \.astro \.angular \.terraform
  \.build \.idea \.husky/_`

const NOBODYS = anyFolder(PACKAGES, CACHES)
const INSTALLED = anyFolder(PACKAGES, IGNORED_PACKAGES)
const CACHE = anyFolder(CACHES, String.raw`\.git [^/]+\.tsbuildinfo`)
const MADE_BY_TOOL = anyFolder(PACKAGES, IGNORED_PACKAGES, CACHES, BUILDS)

/** Whether a path is among installed packages or caches, which are nobody's work even where git does not ignore them. */
export function isNobodysWork(path: string): boolean {
  return NOBODYS.test(path)
}

/** Whether an ignored file lies in a folder of packages, caches or a build. A folder's path ends in a slash. */
export function isInToolFolder(path: string): boolean {
  return MADE_BY_TOOL.test(path.replace(/[^/]*$/, ''))
}

/** Whether an ignored folder holds installed packages, whose text is public. A virtual environment may have any name. */
export function isInstalledFolder(root: string, folder: string): boolean {
  return INSTALLED.test(folder) || ['pyvenv.cfg', 'conda-meta'].some(mark => existsSync(join(root, folder, mark)))
}

/** Whether an ignored file or folder is a tool's cache. */
export function isCache(root: string, path: string): boolean {
  return CACHE.test(path) || existsSync(join(root, path, 'CACHEDIR.TAG'))
}
