// Takes a step of the project's CI apart into commands, and tells what each is for. Only what is recognised is copied.
import { posix } from 'node:path'
import { shellWord } from '../core/text.js'
import type { CiStep } from './ci-jobs.js'
import { managerIn, scriptsIn } from './node.js'
import { type Ecosystem, type Folder } from './toolchain.js'

export const SETUP_ACTION =
  /^[\w.-]+\/(setup(-[\w-]+)?|[\w-]+-setup|install-[\w-]+|[\w-]*toolchain|mise-action|actions\/setup-[\w-]+)@[\w./-]+$/
/** No later step depends on these. */
const HARMLESS =
  /^(echo|printf|ls|pwd|cat|env|which|set|git (config|status|log))( [^>|]*)?$|^\S+ (--?version|-v|version|env)$|^\S+\/(checkout|\S*cache\S*|harden-runner|upload-\S+|codecov\S+)@/
/** What installs and what checks, beside the commands in each ecosystem's table. */
const INSTALLS = /^sudo apt(-get)? (-\S+ )*(update|install)\b|^(bundle|composer) install\b/
const PREPARES = /^(make|just|task|(ba)?sh|\.?[\w.-]*\/)[\w ./-]*?\b(install|setup|bootstrap|deps)(\.sh)?$/
const TASKS = /^(make|just|task|bundle exec|composer|(ba)?sh|\.?[\w.-]*\/\S+)( |$)/
const LINTS =
  /lint|type|typing|style|format|fmt|prettier|biome|knip|clippy|mypy|pyright|ruff|flake8|black|isort|\b(tsc|ty|vet|docs?)\b/i
const TESTS =
  /(?<!la)tests?(?![a-z])|\b(tox|nox|jest|mocha|ava|rspec|gotestsum)\b|mvn.* (verify|package|install)|gradlew? .*\b(build|check)\b/
const BUILDS = /check|build|compile|\b(ci|verify|validate|coverage)\b/i
/** A word, in a command or in what it runs, that sends something out or fetches a program. `--release` is not one. */
const SENDS =
  /(?<![\w-])((semantic-)?release|publish|deploy|upload|push|codecov|coveralls|pkg-pr-new|chromatic|vercel|netlify|wrangler|twine|gh|aws|curl|npx (-p|-y|--yes))(?![a-z/.])/
/** Commands that need a browser or a service, or fail for reasons that are not in a change. */
export const UNFIT =
  /(?<![a-z])(e2e|playwright|cypress|browser|docker|bench\w*|fuzz|audit|outdated|pre-commit|commitlint|changeset|sonar|watch|playground|storybook|website)(?![a-z])/
const REWRITES =
  /[ :-](fix|write)(?![\w-])|^(?![^]*(check|diff|verify|-l\b)).* (format|fmt|black|isort)( \.| --all)?(\n|$)/
const SKIPS_TESTS = /skipTests|test\.skip|--no-run|--notest|-x test/

export interface CiCommand {
  run: string
  /** From the repository's root: empty, or ending in a slash. */
  folder: string
  /** `other` is not copied. */
  kind: 'install' | 'check' | 'test' | 'other'
  ecosystem?: Ecosystem
}

export function commandsOf(step: CiStep, top: Folder, ecosystems: Ecosystem[]): CiCommand[] {
  const { uses, run: script = '' } = step
  const other = (run: string): CiCommand[] => [{ run, folder: '', kind: 'other' }]
  if (uses) {
    if (SETUP_ACTION.test(uses) || HARMLESS.test(uses)) return []
    // Another repository's workflow cannot be read, but its inputs often name the scripts to run.
    const words = /\.ya?ml@/.test(uses)
      ? Object.values(step.with)
          .join(' ')
          .match(/[\w:-]+/g)
      : []
    const scripts = words?.filter(word => Object.hasOwn(scriptsIn(top), word)) ?? []
    const run = scripts.map(name => `${managerIn(top).name} run ${name}`).join('\n')
    return [
      ...commandsOf({ ...step, uses: undefined, run, folder: top.prefix }, top, ecosystems),
      ...other(uses.replace(/@.*/, '')),
    ]
  }
  const lines = linesOf(script)
  if (!lines) return other(script.trim())
  const env = { ...step.env }
  let folder = step.folder
  return lines.flatMap((line): CiCommand[] => {
    const [, moved, name, value = ''] = /^(?:cd ["']?([^"';|&$]+)|export (\w+)=["']?([^"'$`]*))["']?$/.exec(line) ?? []
    if (moved) folder = posix.join(folder, moved)
    if (name) env[name] = value
    if (!line || moved || name || HARMLESS.test(line)) return []
    const at = top.at(posix.join(folder, './').replace(/^\.\/$/, ''))
    // Variables that only name a version or colour the log would make every command long.
    const variables = Object.entries(env).filter(
      ([key, text]) =>
        /^\w+=(?!.*\$\{\{).+$/.test(`${key}=${text}`) && (line.includes(key) || !/COLOR|VERSION|TOKEN|^CI$/.test(key)),
    )
    const known = ['HOME', 'PATH', 'PWD', ...variables.map(([key]) => key)]
    const isKnown =
      !/`|\|\| *(true|:)/.test(line) && [...line.matchAll(/\$\{?(\w*)/g)].every(([, used = '']) => known.includes(used))
    const command = line.replace(/^(\w+=\S* +)+/, '')
    const ecosystem = ecosystems.find(({ installs, checks }) => installs?.test(command) || checks.test(command))
    const kind = kindOf(command, at, ecosystem)
    if (!isKnown || kind === 'other' || at.paths.length === 0) return other(line)
    if (!at.prefix.startsWith(top.prefix) && !(kind === 'install' && top.prefix.startsWith(at.prefix))) return []
    const set = variables.map(([key, text]) => `${key}=${shellWord(text)} `).join('')
    // Left to itself, tox wants every version of Python that the project supports.
    const whole = kind === 'test' && /\btox( run)?$/.test(line) && !env.TOXENV ? `${line} -e py` : line
    return [
      {
        run: set && /[$;&|]/.test(line) ? `(export ${set}&& ${whole})` : set + whole,
        folder: at.prefix,
        ecosystem,
        kind,
      },
    ]
  })
}

/** Undefined for a script whose lines are not each a command by itself. */
function linesOf(script: string): string[] | undefined {
  const joined = script.replace(/[ \t]*\\\r?\n\s*|(?<=&&|\|)\s*\n\s*/g, ' ')
  const lines = joined.split('\n').map(line => line.trim().replace(/^([^'"]*?)(^|\s+)#.*/, '$1'))
  const unquoted = lines.map(line => line.replace(/"(\\.|[^"\\])*"|'[^']*'/g, ''))
  if (unquoted.some(line => /^(if|for|while|until|case|function|source|pushd|\.) |<<|[{(]$|['"]/.test(line)))
    return undefined
  return lines.flatMap(line => (/['"(].*&&|\|\|/.test(line) ? line : line.split(/ *&& */)))
}

function kindOf(command: string, folder: Folder, ecosystem: Ecosystem | undefined): CiCommand['kind'] {
  // A package may be named like something that sends, so only what follows an install is looked at.
  if (INSTALLS.test(command) || ecosystem?.installs?.test(command))
    return SENDS.test(command.replace(/^[^;&|]*/, '')) ? 'other' : 'install'
  const reach = whatRuns(command, folder)
  if (!(ecosystem || TASKS.test(command)) || SENDS.test(reach) || UNFIT.test(command)) return 'other'
  if (PREPARES.test(command)) return 'install'
  // A linter may be given the folder of tests, and Cargo the flag `--tests`.
  const parts = reach.replace(/ --\S+(?<!--test)/g, '').split(/&&|\n/)
  if (parts.some(part => TESTS.test(part) && !LINTS.test(part)) && !SKIPS_TESTS.test(command)) return 'test'
  if (REWRITES.test(reach)) return 'other'
  return LINTS.test(reach) || BUILDS.test(reach) || TESTS.test(reach) ? 'check' : 'other'
}

/** A command, with the text of the package scripts, make targets and shell scripts that it leads to. */
function whatRuns(command: string, folder: Folder): string {
  const texts = new Set([command])
  const recipes = folder.read('Makefile').split(/^(?=[\w.-]+ *:)/m)
  for (const text of texts) {
    const isForMembers = / (-[rwF]|--(ws|recursive|filter)|-*workspaces?)\b|\b(turbo|lerna|nx) /.test(text)
    const manifests = isForMembers ? folder.paths.filter(path => /(^|\/)package\.json$/.test(path)) : ['package.json']
    const runsScripts = /\b(npm|pnpm|yarn|bun|turbo|lerna|nx|run-[sp])\b/.test(text)
    for (const word of text.match(/[\w:./-]+/g) ?? []) {
      const names = runsScripts ? [`pre${word}`, word, `post${word}`] : []
      const found = [
        ...manifests.flatMap(path => names.map(name => scriptsIn(folder, path)[name])),
        /^make /.test(command) && recipes.find(recipe => recipe.split(/ *:/)[0] === word),
        /\.sh$|^(?!.*(mvnw|gradlew)).*\/[\w-]+$/.test(word) && folder.read(posix.normalize(word)),
      ]
      for (const one of found) if (typeof one === 'string') texts.add(one.replace(/#.*/g, ''))
    }
  }
  return [...texts].join('\n')
}
