import { parse as parseToml } from 'smol-toml'
import { messageOf } from '../core/errors.js'
import { groupBy, remembered } from '../core/text.js'
import { readCi, type Ci } from './ci.js'
import { cargo, go, gradle, maven } from './compiled.js'
import { isPinned } from './fill.js'
import { node } from './node.js'
import { python } from './python.js'
import { inFolder, type Ecosystem, type Folder, type WorkflowStep } from './toolchain.js'

const ECOSYSTEMS = [node, python, go, cargo, maven, gradle]
/** Folders whose manifests are not the repository's own work. */
const ASIDE =
  /(^|\/)(\.[^/]*|node_modules|vendor|third[-_]party|_*examples?|samples?|demos?|docs?|_*(tests?|fixtures?)_*|testdata|templates?|fuzz|bench\w*)\//i
const DEEPEST = 2
const MOST_PROJECTS = 6
/** The files that show which tools a project runs. */
const HABITS =
  /^(\.github\/workflows\/(?!reflectdiff).*|\.pre-commit-config\.yaml|\.husky\/.*|Makefile|justfile|tox\.ini|noxfile\.py)$/

/** A repository's files, by their paths from its root. */
export interface RepositoryFiles extends Pick<Folder, 'read' | 'isExecutable'> {
  paths: readonly string[]
}

/** What the workflows need to know of a repository. Commands run in the working directory. */
export interface Detected {
  /** Such as `npm` or `Go in api/`. */
  projects: string[]
  /** The project's own workflows that steps were taken from. */
  sources: string[]
  runner?: string
  checkout: Ci['checkout']
  setup: WorkflowStep[]
  lintSetup: WorkflowStep[]
  validate: string[]
  format: string[]
  regenerate: string[]
  lint: string[]
  doubts: string[]
}

/** Starts from the project's CI, and fills what that leaves open from the manifests in the working directory and just below. */
export function detect(files: RepositoryFiles, prefix: string): Detected {
  const doubts = new Set<string>()
  const top = folders(files, doubts)(prefix)
  const ci = readCi(top, ECOSYSTEMS, doubts)
  const ofKind = (...kinds: string[]): Ci['commands'] => ci.commands.filter(({ kind }) => kinds.includes(kind))
  const isTested = ofKind('test').length > 0
  // Where CI runs the tests, a subfolder that it never enters is not one to set up.
  const all = projectsIn(top)
  const entered = all.filter(
    ({ at }) =>
      !at || ci.commands.some(({ folder, run }) => folder.startsWith(prefix + at) || run.includes(at.slice(0, -1))),
  )
  const found = isTested && entered.length > 0 ? entered : all
  const projects = found.slice(0, MOST_PROJECTS).map(({ ecosystem, at }) => {
    const folder = top.at(prefix + at)
    const habits = [top.at(''), folder].flatMap(({ paths, read }) => paths.filter(path => HABITS.test(path)).map(read))
    return { ...ecosystem.read(folder, habits.join('\n')), ecosystem, at }
  })
  for (const { name, at, test, doubts: own = [] } of projects)
    for (const doubt of [...own, !test && !isTested && projects.length > 1 && `No test command was found for ${name}.`])
      if (doubt) doubts.add(at ? `In ${at}: ${doubt}` : doubt)
  const left = [...new Set(found.slice(MOST_PROJECTS).map(({ at }) => at))].slice(0, 20).join(', ')
  if (left) doubts.add(`There are too many projects for one workflow. These were left out: ${left}.`)
  if (found.length === 0 && !isTested)
    doubts.add(
      'No project of npm, pnpm, Yarn, uv, Poetry, pip, Go, Cargo, Maven or Gradle was found. Add the steps that set yours up.',
    )

  // `{files}` would name them from the working directory, so a formatter in a subfolder takes all of that folder.
  const commands = (key: 'test' | 'format' | 'lock' | 'lint'): string[] =>
    projects.flatMap(
      ({ at, [key]: text }) =>
        text?.split('\n').map(line => inFolder(at, at ? line.replace('{files}', '.') : line)) ?? [],
    )
  const tests = isTested ? [] : commands('test')
  if (!isTested && tests.length === 0 && /^test *:/m.test(top.read('Makefile'))) tests.push('make test')
  const checks = ofKind('check', 'test').map(({ folder, run }) => inFolder(folder.slice(prefix.length), run))
  const installs = ofKind('install')
  const fetching = installs.filter(({ run }) => !/\b(go|cargo) install|rustup|corepack| -[a-z]*g\b|--global/.test(run))
  const fromManifests = projects.flatMap(({ setup, tools = [], ecosystem }) => {
    // A job that only lints a Python project may have installed only the linter.
    const isInstalled = (isTested || ecosystem === node) && fetching.some(one => one.ecosystem === ecosystem)
    const hasUv = ci.actions.some(({ uses }) => uses.includes('/setup-uv@'))
    return [
      ...setup.filter(step => 'uses' in step || !(isInstalled || (hasUv && step.run === 'pip install uv'))),
      ...tools,
    ]
  })
  const setup = distinct([...ci.actions, ...installs.map(({ run, folder }) => ({ run, folder })), ...fromManifests])
  const version = setup.flatMap(step => ('uses' in step ? (step.with['python-version'] ?? []) : []))[0] ?? ''
  return {
    projects: projects.map(({ name, at }) => (at ? `${name} in ${at}` : name)),
    sources: ci.files,
    checkout: ci.checkout,
    // The newest runner has no Python below 3.10.
    runner:
      ci.runner ??
      { 3.7: 'ubuntu-22.04', 3.8: 'ubuntu-24.04', 3.9: 'ubuntu-24.04' }[/^3\.\d\b/.exec(version)?.[0] ?? ''],
    setup,
    lintSetup: distinct(projects.flatMap(({ lintSetup = [] }) => lintSetup)),
    validate: [...new Set([...checks, ...tests])],
    format: commands('format'),
    regenerate: commands('lock'),
    lint: commands('lint'),
    doubts: [...doubts],
  }
}

/** Shallow ones first. The members of a workspace are left to the project that holds them. */
function projectsIn({ paths, has }: Folder): { ecosystem: Ecosystem; at: string }[] {
  const depth = (path: string): number => path.split('/').length - 1
  const places = paths
    .filter(path => depth(path) <= DEEPEST && !ASIDE.test(path))
    .map(path => path.replace(/[^/]*$/, ''))
  const found: { ecosystem: Ecosystem; at: string }[] = []
  // A line break in a folder's name would split a command in two.
  for (const at of [...new Set(places)]
    .filter(at => !/\p{Cc}/u.test(at))
    .sort((a, b) => depth(a) - depth(b) || (a < b ? -1 : 1))) {
    const holds = (names: string[]): boolean => names.some(name => has(at + name))
    for (const ecosystem of ECOSYSTEMS.filter(({ manifests }) => holds(manifests))) {
      const isInside = found.some(outer => outer.ecosystem === ecosystem && at.startsWith(outer.at))
      if (!isInside || holds(ecosystem.standsAlone)) found.push({ ecosystem, at })
    }
  }
  return found
}

function folders({ paths, read, isExecutable }: RepositoryFiles, doubts: Set<string>): Folder['at'] {
  const all = new Set(paths)
  const parsed = new Map<string, unknown>()
  const made = new Map<string, Folder>()
  const parse = (path: string): unknown => {
    try {
      return all.has(path) ? (path.endsWith('.json') ? JSON.parse : parseToml)(read(path)) : undefined
    } catch (error) {
      return void doubts.add(`${path} could not be read: ${messageOf(error).split('\n')[0]}`)
    }
  }
  return function at(prefix): Folder {
    const has = (path: string): boolean => all.has(prefix + path)
    return remembered(made, prefix, () => ({
      prefix,
      has,
      at,
      paths: paths.filter(path => path.startsWith(prefix)).map(path => path.slice(prefix.length)),
      read: path => (has(path) ? read(prefix + path) : ''),
      value(path, key) {
        const whole = remembered(parsed, prefix + path, () => parse(prefix + path))
        return key.split('.').reduce((table, name) => Object(table)[name], whole)
      },
      isExecutable: path => isExecutable(prefix + path),
      nearest: (...names) =>
        names.some(has) ? at(prefix) : prefix ? at(prefix.replace(/[^/]*\/$/, '')).nearest(...names) : undefined,
    }))
  }
}

/** Actions go first. A job has one version of each language: the first that is named. A pinned action beats a tag. */
function distinct(steps: WorkflowStep[]): WorkflowStep[] {
  const same = groupBy(steps, step => ('uses' in step ? step.uses.replace(/@.*/, '') : JSON.stringify(step)))
  const kept = [...same.values()].map(group => {
    const uses = group.flatMap(step => ('uses' in step ? step.uses : [])).findLast(isPinned)
    return { ...group[0]!, ...(uses && { uses }) }
  })
  return kept.sort((a, b) => Number('run' in a) - Number('run' in b))
}
