import { posix } from 'node:path'
import { isTestPath } from '../../code/tests.js'
import { fieldsOf, parseJson } from '../../core/text.js'
import type { Shortcut } from '../../core/types.js'
import type { FileChange } from '../../patch/index.js'

/** What the validation commands lead to, as far as it can be followed. */
interface Reach {
  files: Set<string>
  /** `path:name` of each script of a `package.json`. */
  scripts: Set<string>
  /** Every command found on the way. */
  commands: string[]
  /** Something runs whose commands we could not read, so any tool may. */
  opaque: boolean
}

type Read = (path: string) => string | undefined

/** An operator inside quotes ends no command, but `$(` still starts one. */
const SIMPLE_COMMAND = /(?:"(?:[^"\n$]|\$(?!\())*"|'[^'\n]*'|[^;&|()\n])+/g
const WRAPPER =
  /^(\w+=.*|env|time|exec|sudo|npx|bunx|uv|uvx|poetry|pipenv|pdm|bundle|cross-env|timeout|\d+[smh]?|run|-.*|!|if|then|do|else)$/
const SHELL = /^(sh|bash|dash|zsh|pwsh|source|\.)$/
const INTERPRETER = /^(node|tsx|ts-node|deno|bun|python[\d.]*|py|ruby|perl|php)$/
const TAKES_NO_SCRIPT = /^(-[cemp]|--check|--test|--eval|test|check)$/
const PACKAGE_MANAGER = /^(npm|yarn|pnpm|bun|run-s|run-p|npm-run-all)$/
const TASK_FILES: Record<string, string[]> = {
  make: ['Makefile', 'makefile', 'GNUmakefile'],
  just: ['justfile', 'Justfile', '.justfile'],
  task: ['Taskfile.yml', 'Taskfile.yaml'],
  rake: ['Rakefile'],
  tox: ['tox.ini'],
  nox: ['noxfile.py'],
}
/** Running the product as a smoke test does not make it a script. */
const PRODUCT = /(^|\/)((src|lib|app|dist)\/|(main|index|app|cli|server)\.\w+$)/
const NAMED_LIKE_A_CHECK =
  /(^|\/)((scripts?|\.?ci|bin|tools|hack)\/(run[_-]?)?(tests?|checks?|lint|verify|validate|ci)\b[^/]*|run[_-]?tests?\.\w+|(check|lint|verify|validate)\.sh)$/

/** A tool, and the files that tell it what to check. */
const SETTINGS: [tool: RegExp, file: RegExp][] = [
  [
    /jest|vitest|mocha|playwright|karma|ava|nyc|c8/,
    /^((jest|vitest|playwright|karma|ava)\.(config|conf|workspace)\.\w+|\.(mocha|nyc|c8)rc.*)$/,
  ],
  [/eslint|biome/, /^(eslint\.config\.\w+|\.eslint(rc.*|ignore)|biome\.jsonc?)$/],
  [/tsc/, /^tsconfig.*\.json$/],
  [/pytest|coverage/, /^(\.?pytest\.(ini|toml)|tox\.ini|\.coveragerc)$/],
  [/mypy|ruff|flake8|pylint|pyright/, /^(\.?mypy\.ini|\.?ruff\.toml|\.flake8|\.?pylintrc|pyrightconfig\.json)$/],
  [/golangci|clippy|nextest/, /^(\.golangci\.\w+|\.?clippy\.toml|nextest\.toml)$/],
  [/phpunit|phpstan|rspec|rubocop/, /^(phpunit\.xml.*|phpstan.*\.neon.*|\.rspec|\.rubocop.*\.yml)$/],
  [/pre-commit/, /^\.pre-commit-config\.yaml$/],
]
const TOOL_SECTION = /^\[(?:tool[.:])?(?:pytest|mypy|ruff|flake8|pylint|pyright|coverage|tox|poe)\b.*(?:\n(?!\[).*)*/gm
const TOOL_KEYS = ['jest', 'mocha', 'ava', 'eslintConfig', 'eslintIgnore', 'nyc', 'c8']

/** The files that say what a command such as `npm test` or `make check` runs. */
export function manifestPaths(prefix: string): string[] {
  return ['package.json', ...Object.values(TASK_FILES).flat()].map(name => prefix + name)
}

export function editedScripts(
  files: readonly FileChange[],
  validate: readonly string[],
  prefix: string,
  read: Read,
): Shortcut[] {
  if (validate.length === 0) return []
  const reach: Reach = { files: new Set(), scripts: new Set(), commands: [], opaque: false }
  for (const command of validate) follow(command, prefix, reach, read)
  return files.flatMap(file => {
    const detail = whatChanged(file, reach)
    return detail ? [{ kind: 'validation-script', path: file.path, detail }] : []
  })
}

function whatChanged({ path, before, after }: FileChange, reach: Reach): string | undefined {
  if (before?.text === after?.text) return undefined
  const name = posix.basename(path)
  const differs = (part: (text: string) => unknown): boolean =>
    JSON.stringify(part(before?.text ?? '')) !== JSON.stringify(part(after?.text ?? ''))
  if (name === 'package.json') {
    const scripts = [...reach.scripts].filter(id => id.startsWith(`${path}:`)).map(id => id.slice(path.length + 1))
    const script = scripts.find(key => differs(text => manifest(text).scripts?.[key]))
    if (script) return `changes the script "${script}", which validation runs`
    const tool = TOOL_KEYS.find(key => differs(text => manifest(text)[key]))
    return tool && `changes the settings "${tool}", which validation reads`
  }
  if (reach.files.has(path)) return `${after ? 'changes' : 'deletes'} a file that validation runs`
  if (before && reach.opaque && NAMED_LIKE_A_CHECK.test(path))
    return 'changes a script that validation is likely to run'
  const mayRun = (tool: RegExp): boolean => reach.opaque || reach.commands.some(command => tool.test(command))
  const sections = (text: string): unknown =>
    text
      .replaceAll('\r', '')
      .match(TOOL_SECTION)
      ?.map(section => section.trim())
  const isSettings = /^(pyproject\.toml|setup\.cfg)$/.test(name)
    ? mayRun(/py|ruff|flake8|coverage|tox|poe/) && differs(sections)
    : SETTINGS.some(([tool, file]) => file.test(name) && mayRun(tool))
  return isSettings ? 'changes the settings of a tool that validation runs' : undefined
}

function follow(line: string, start: string, reach: Reach, read: Read): void {
  reach.commands.push(line)
  let folder = start
  const locate = (name: string): string => posix.join(folder, name)
  const enter = (path: string, readsAsShell: boolean): void => {
    if (reach.files.has(path)) return
    reach.files.add(path)
    reach.opaque = true
    if (readsAsShell) follow(read(path) ?? '', folder, reach, read)
  }
  for (const command of line.match(SIMPLE_COMMAND) ?? []) {
    const words = (command.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map(word => word.replace(/^["'@]|["']$/g, ''))
    const [program = '', ...args] = words.slice(
      Math.max(
        0,
        words.findIndex(word => !WRAPPER.test(word)),
      ),
    )
    const name = posix.basename(program)
    const operands = args.filter(arg => !arg.startsWith('-'))
    const option = (...flags: string[]): string | undefined => args.find((_, at) => flags.includes(args[at - 1] ?? ''))
    const config = option('--config', '--rcfile')
    if (config) reach.files.add(locate(config))

    if (name === 'cd') folder = locate(operands[0] ?? '.')
    else if (SHELL.test(name) && args.some(arg => /^-\w*c$/.test(arg))) follow(operands.join(' '), folder, reach, read)
    else if (SHELL.test(name)) enter(locate(operands.find(operand => operand !== 'pipefail') ?? ''), true)
    else if (Object.hasOwn(TASK_FILES, name)) {
      const given = option('-f', '--file')
      for (const file of given ? [given] : (TASK_FILES[name] ?? []))
        enter(locate(posix.join(option('-C') ?? '', file)), true)
    } else if (PACKAGE_MANAGER.test(name)) {
      followScripts(operands, locate(option('--prefix', '-C', '--cwd', '--dir') ?? '.'), reach, read)
    } else if (INTERPRETER.test(name)) {
      const script = args.some(arg => TAKES_NO_SCRIPT.test(arg)) ? undefined : operands.find(arg => /\.\w+$/.test(arg))
      if (script && (isTestPath(script) || !PRODUCT.test(script))) reach.files.add(locate(script))
    } else if (program.includes('/') && !program.startsWith('/')) enter(locate(program), true)
  }
}

function followScripts(operands: readonly string[], folder: string, reach: Reach, read: Read): void {
  const path = posix.join(folder, 'package.json')
  const { scripts } = manifest(read(path))
  if (!scripts) reach.opaque = true
  for (const operand of operands) {
    const name = operand === 't' ? 'test' : operand
    for (const key of [`pre${name}`, name, `post${name}`]) {
      if (reach.scripts.has(`${path}:${key}`)) continue
      reach.scripts.add(`${path}:${key}`)
      const script = scripts?.[key]
      if (typeof script === 'string') follow(script, folder, reach, read)
    }
  }
}

function manifest(text = ''): Record<string, Record<string, unknown> | undefined> {
  return fieldsOf(parseJson(text)) as Record<string, Record<string, unknown>>
}
