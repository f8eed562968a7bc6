// What a model's command prints goes to the endpoint. So of the home folder it gets only the project and the tools.

import { isAbsolute, join } from 'node:path'
import { walk } from '../repo/disk.js'
import type { Surroundings } from './hidden.js'
import { isWithin, real } from './places.js'

/** Where toolchains keep their programs, packages and settings. A folder that a variable names needs no entry here. */
const TOOLS = `
  .cache .npm .npmrc .nvm .volta .bun .deno .yarn .yarnrc .yarnrc.yml .pyenv .conda miniconda3 miniforge3 anaconda3
  .virtualenvs go sdk .cargo .rustup .m2 .gradle .sdkman .ivy2 .sbt .gem .rbenv .rvm .nuget .dotnet .asdf .tool-versions
  .pub-cache .mix .hex .gitconfig .config/git .config/go .config/mise .config/pnpm .local/bin .local/lib .local/share/uv
  .local/share/pnpm .local/share/mise .local/share/fnm .local/share/gem .local/share/pipx .local/share/virtualenvs`
/** These name folders that hold more than a tool. */
const NAMES_NO_TOOL = /^(?:XDG_|OLDPWD$|PWD$|INIT_CWD$)/

/** The files and folders in the home folder that neither the `kept` folders nor any tool needs. */
export function personalPaths({ env, home, root }: Surroundings, kept: readonly string[]): string[] {
  const named = Object.entries(env)
    .flatMap(([name, value = '']) => (NAMES_NO_TOOL.test(name) ? [] : value.split(':')))
    .filter(path => isAbsolute(path) && path.length < 1000)
    // A program in `bin` finds the rest of its tool beside that folder.
    .flatMap(path => [path, path.replace(/(?<!\/\.local)\/(?:bin|shims)\/?$/, '')].map(real))
  const needed = [
    ...kept,
    ...named,
    ...TOOLS.trim()
      .split(/\s+/)
      .map(name => real(join(home, name))),
  ].filter(path => isWithin(path, home) && path !== home && (path === root || !isWithin(root, path)))
  const personal: string[] = []
  walk(home, '', (name, entry) => {
    const path = join(home, name)
    if (needed.includes(path)) return false
    if (needed.some(other => isWithin(other, path))) return true
    if (entry.isFile() || entry.isDirectory()) personal.push(path)
  })
  return personal
}
