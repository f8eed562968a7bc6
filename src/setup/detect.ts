import { cargo, go, gradle, maven } from './compiled.js'
import { node } from './node.js'
import { python } from './python.js'
import type { Ecosystem, Folder, Toolchain, WorkflowStep } from './toolchain.js'

const ECOSYSTEMS = [node, python, go, cargo, maven, gradle]
/** Folders whose manifests are not the repository's own work. */
const ASIDE =
  /(^|\/)(\.[^/]*|node_modules|vendor|third[-_]party|examples?|samples?|demos?|docs?|_*(tests?|fixtures?)_*|testdata|templates?|fuzz|bench\w*)\//i
const DEEPEST = 2
const MOST_PROJECTS = 6

/** A repository's files, by their paths from its root. */
export interface RepositoryFiles extends Pick<Folder, 'read' | 'isExecutable'> {
  paths: readonly string[]
}

/** What the workflows need to know of a repository. Commands run in the working directory. */
export interface Findings {
  /** Such as `npm` or `Go in api/`. */
  projects: string[]
  setup: WorkflowStep[]
  lintSetup: WorkflowStep[]
  validate: string[]
  format: string[]
  regenerate: string[]
  lint: string[]
  doubts: string[]
}

/** Finds the projects in the working directory, which `prefix` names, and in the folders just below it. */
export function detect(files: RepositoryFiles, prefix: string): Findings {
  const folderAt = folders(files)
  const top = folderAt(prefix)
  const found = projectsIn(top)
  const projects = found
    .slice(0, MOST_PROJECTS)
    .map(({ ecosystem, at }) => ({ ...ecosystem.read(folderAt(prefix + at)), at }))
  const doubts = projects.flatMap(({ name, at, test, doubts = [] }) =>
    [...doubts, ...(test || projects.length === 1 ? [] : [`No test command was found for ${name}.`])].map(doubt =>
      at ? `In ${at}: ${doubt}` : doubt,
    ),
  )
  if (found.length > MOST_PROJECTS) {
    const left = new Set(found.slice(MOST_PROJECTS).map(({ at }) => at))
    doubts.push(
      `There are too many projects for one workflow. These were left out: ${[...left].slice(0, 20).join(', ')}.`,
    )
  }
  if (found.length === 0)
    doubts.push(
      'No project of npm, pnpm, Yarn, uv, Poetry, pip, Go, Cargo, Maven or Gradle was found. Add the steps that set yours up.',
    )

  const commands = (pick: (project: Toolchain) => string | undefined): string[] =>
    projects.flatMap(project => inFolder(project.at, pick(project)))
  const tests = commands(({ test }) => test)
  return {
    projects: projects.map(({ name, at }) => (at ? `${name} in ${at}` : name)),
    setup: distinct(projects.flatMap(({ setup }) => setup)),
    lintSetup: distinct(projects.flatMap(({ lintSetup = [] }) => lintSetup)),
    validate: tests.length === 0 && /^test *:/m.test(top.read('Makefile')) ? ['make test'] : tests,
    format: commands(({ format }) => format),
    regenerate: commands(({ lock }) => lock),
    lint: commands(({ lint }) => lint),
    doubts,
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

function folders({ paths, read, isExecutable }: RepositoryFiles): (prefix: string) => Folder {
  const all = new Set(paths)
  return function folderAt(prefix): Folder {
    const has = (path: string): boolean => all.has(prefix + path)
    const parent = prefix.replace(/[^/]*\/$/, '')
    return {
      prefix,
      has,
      paths: paths.filter(path => path.startsWith(prefix)).map(path => path.slice(prefix.length)),
      read: path => (has(path) ? read(prefix + path) : ''),
      isExecutable: path => isExecutable(prefix + path),
      nearest: (...names) =>
        names.some(has) ? folderAt(prefix) : prefix ? folderAt(parent).nearest(...names) : undefined,
    }
  }
}

/** `{files}` would name them from the working directory, so a formatter in a subfolder takes all of that folder. */
function inFolder(at: string, command: string | undefined): string[] {
  if (!command) return []
  return [
    at ? `(cd ${shellWord(at.replace(/^-/, './-').slice(0, -1))} && ${command.replace('{files}', '.')})` : command,
  ]
}

export function shellWord(text: string): string {
  return /^[\w./:@+=,-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`
}

/** A job has one version of each language, so the first project's counts. */
function distinct(steps: WorkflowStep[]): WorkflowStep[] {
  const keys = steps.map(step => ('uses' in step ? step.uses : JSON.stringify(step)))
  return steps.filter((_, index) => keys.indexOf(keys[index] as string) === index)
}
