/** The names that package managers give. Each must be ignored by git too, since `vendor` can also be the project's own. */
const INSTALLED =
  /(?:^|\/)(?:node_modules|bower_components|jspm_packages|\.yarn|\.pnpm-store|\.?venv|\.tox|\.nox|\.pixi|site-packages|__pypackages__|\.eggs|[^/]+\.(?:egg|dist)-info|vendor|Pods|Carthage|_?deps|\.dart_tool|\.gradle|\.m2\/repository|\.cargo\/registry|pkg\/mod|\.build\/checkouts|\.terraform\/(?:modules|providers)|vcpkg_installed|renv\/library|elm-stuff)$/

/**
 * Whether a folder that git ignores holds installed dependencies, whose text is public. `entries` are the names in it,
 * which tell a virtual environment whatever it is called.
 */
export function isInstalledFolder(path: string, entries: readonly string[] = []): boolean {
  return INSTALLED.test(path.replace(/\/$/, '')) || entries.includes('pyvenv.cfg') || entries.includes('conda-meta')
}
