import { posix } from 'node:path'
import { shellWord } from '../core/text.js'
import { commandsIn, firstOf, inFolder, pinned, type Ecosystem, type Folder, type Toolchain } from './toolchain.js'

const SETUP_PYTHON = 'actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0'
const PROJECT = 'pyproject.toml'
const LOCKS = ['uv.lock', 'poetry.lock']
const REQUIREMENTS =
  /^(?=.*requirements)(requirements[-_./])?((dev|develop|tests?|testing|lint|base|requirements)([-_]requirements)?)\.txt$/
const TOOLS = /\b(pytest|ruff|black|flake8|pylint)\b/

interface Manager {
  name: string
  install: (string | false)[]
  lock?: string
  /** What goes before a command to run it in the project's environment, and before a package to install it there. */
  run: string
  add: string
}

export const python: Ecosystem = {
  manifests: [PROJECT, 'setup.py', 'requirements.txt', 'requirements-dev.txt', 'requirements.in', 'Pipfile'],
  standsAlone: LOCKS,
  installs: /^(python3? -I?m )?(pip3?|pipx|uv|uv pip|uv tool|uv python|poetry|pdm|pipenv) (install|sync|venv)\b/,
  checks:
    /^(uvx |(uv|poetry|pdm|pipenv|hatch|pipx) run |hatch test|python3? manage\.py test|(python3? (-\S+ )*-I?m )?(pytest|unittest|doctest|tox|nox|coverage run|mypy|pyright|ty|ruff|flake8|pylint|black|isort)( |$))/,
  read,
}

function read(folder: Folder, habits: string): Toolchain {
  const manager = managerIn(folder)
  const declared = [PROJECT, 'setup.cfg', 'setup.py', ...folder.paths.filter(path => REQUIREMENTS.test(path))]
    .map(folder.read)
    .join('\n')
  // isort's `profile = "black"` names a style, and not a tool that is in use.
  const named = `${declared}\n${habits}`.replace(/#.*|profile *=.*/g, '')
  const uses = (tool: string, ...files: string[]): string | undefined =>
    new RegExp(`\\b${tool}\\b`).test(named) || files.some(folder.has) ? tool : undefined
  const linter = uses('ruff', 'ruff.toml', '.ruff.toml') ?? uses('flake8', '.flake8') ?? uses('pylint', '.pylintrc')
  // Many projects lint with Ruff and do not format with it.
  const ruffFormats =
    /ruff[ "',-]+format/.test(named) ||
    folder.value(PROJECT, 'tool.ruff.format') ||
    ['ruff.toml', '.ruff.toml'].some(file => folder.value(file, 'format'))
  const formatter = ruffFormats ? 'ruff' : uses('black')
  const hasTox =
    /^\[testenv\]/m.test(folder.read('tox.ini')) || folder.value(PROJECT, 'tool.tox') || folder.has('tox.toml')
  const test =
    hasTox && (!manager.run || /\btox\b/.test(declared))
      ? 'tox -e py'
      : testCommand(folder, uses('pytest', 'pytest.ini', 'conftest.py') !== undefined)
  const add = (tool: string | false | undefined): string | undefined => {
    // A requirement starts a line or a string. A table such as [tool.ruff] installs nothing.
    const requirement = tool && new RegExp(`(?<=^\\s*|["'])${tool}\\b(==[\\w.]+)?`, 'm').exec(declared)?.[0]
    // Another version would format differently, so a hook's version counts too.
    const hook = tool && new RegExp(`/${tool}(?:-pre-commit\\S*)?\\s+rev: .*?\\bv?(\\d+\\.[\\d.]+)`).exec(habits)?.[1]
    if (!tool || (requirement && manager.run)) return undefined
    return `${manager.add} ${requirement && requirement !== tool ? requirement : hook ? `${tool}==${hook}` : tool}`
  }
  const run = (command: string | undefined): string | undefined => command && manager.run + command
  const other = ['Pipfile', 'pdm.lock', 'pixi.toml', 'environment.yml'].find(folder.has)
  const compiler =
    manager.name === 'pip' && manager.lock && `pip install ${manager.lock.startsWith('uv') ? 'uv' : 'pip-tools'}`
  return {
    name: manager.name,
    setup: [
      { uses: SETUP_PYTHON, with: versionOf(folder) },
      ...commandsIn(folder, ...manager.install, add(/pytest|tox/.exec(test ?? '')?.[0])),
    ],
    test: run(test),
    // Given a file by name, both would read it as Python whatever it is.
    format: run(firstOf([formatter === 'black', 'black .'], [formatter, 'ruff format .'])),
    lock: manager.lock,
    lint: run(
      firstOf(
        [linter === 'ruff', 'ruff check --fix --quiet --output-format concise .'],
        [linter === 'flake8', 'flake8 --extend-exclude .venv'],
        [linter, 'pylint --score n --recursive y --ignore .venv .'],
      ),
    ),
    tools: commandsIn(folder, add(formatter), compiler),
    lintSetup: commandsIn(folder, add(linter !== formatter && linter)),
    doubts: [other && manager.name === 'pip' && `init does not read ${other}. Correct the commands that use pip.`],
  }
}

function testCommand(folder: Folder, usesPytest: boolean): string | undefined {
  const tests = folder.paths.filter(path => /(^|\/)(test_\w*|\w+_test|tests)\.py$/.test(path))
  // Only `python -m` lets tests import from a project that is not installed.
  if (usesPytest) return 'python -m pytest'
  if (!tests[0]) return undefined
  if (folder.has('manage.py')) return 'python manage.py test'
  const start = posix.dirname(tests[0])
  const isUnittest = (path: string): boolean =>
    posix.dirname(path) === start && !path.endsWith('_test.py') && /^(?![^]*pytest)[^]*TestCase/.test(folder.read(path))
  if (!tests.every(isUnittest)) return 'python -m pytest'
  return `python -m unittest discover${start === '.' || folder.has(`${start}/__init__.py`) ? '' : ` -s ${shellWord(start)}`}`
}

/** Runners have few patch releases, so a pinned version counts as far as its minor number. */
function versionOf(folder: Folder): Record<string, string> {
  const named = folder.nearest('.python-version')?.read('.python-version') ?? pinned(folder, 'python')
  const range = String(
    folder.value(PROJECT, 'project.requires-python') ?? folder.value(PROJECT, 'tool.poetry.dependencies.python'),
  )
  const ceiling = /<(=?) *3\.(\d+)/.exec(range)
  const highest = ceiling && `3.${Math.min(13, Number(ceiling[2]) - (ceiling[1] ? 0 : 1))}`
  const only = /(?<=^|== *|~ *)3\.\d+|(?<=~= *)3\.\d+(?=\.)|3\.1[4-9](?<!<.*)/.exec(range)?.[0]
  return { 'python-version': /^(pypy)?\d\.\d+/m.exec(named ?? '')?.[0] ?? only ?? highest ?? '3.13' }
}

function managerIn(folder: Folder): Manager {
  const value = (key: string): unknown => folder.value(PROJECT, key)
  /** The names of the lists in a table that hold a test runner, a linter or a formatter. */
  const lists = (key: string): string[] =>
    Object.entries(value(key) ?? {}).flatMap(([name, list]) => (TOOLS.test(JSON.stringify(list)) ? name : []))
  const flags = (flag: string, names: string[]): string => names.map(name => ` ${flag} ${shellWord(name)}`).join('')
  const [extras, groups] = [lists('project.optional-dependencies'), lists('dependency-groups')]
  const top = folder.nearest(...LOCKS)

  if (top ? top.has('uv.lock') : value('tool.uv')) {
    const chosen =
      flags('--extra', extras) +
      flags(
        '--group',
        groups.filter(name => name !== 'dev'),
      )
    const sync = `uv sync${top ? ' --locked' : ''}${value('tool.uv.workspace') ? ' --all-packages' : ''}${chosen}`
    return {
      name: 'uv',
      install: ['pip install uv', sync],
      lock: top && 'uv lock',
      run: 'uv run ',
      add: 'uv pip install',
    }
  }
  if (top || value('tool.poetry')) {
    const optional = lists('tool.poetry.group').filter(name => value(`tool.poetry.group.${name}.optional`))
    // Poetry 2 would rewrite all of an older lock file, and Poetry 1 upgrades everything unless it is told not to.
    const old = /generated by Poetry (1\.[\d.]+\d)/.exec(top?.read('poetry.lock') ?? '')?.[1]
    const install = [
      `pipx install poetry${old ? `==${old}` : ''}`,
      `poetry install${flags('--extras', extras)}${flags('--with', optional)}`,
    ]
    const lock = top && `poetry lock${old ? ' --no-update' : ''}`
    return { name: 'Poetry', install, lock, run: 'poetry run ', add: 'poetry run pip install' }
  }
  const found = folder.paths.filter(path => REQUIREMENTS.test(path))
  // A file for development tends to repeat the one for tests, and to pin it differently.
  const files = found.filter(
    path => !found.some(other => other !== path && other.replace(/test(s|ing)?/, 'dev') === path),
  )
  const legacy = /extras_require[^]*?(?:["']|^)(tests?|testing|dev)["']? *[:=]/m.exec(
    `${folder.read('setup.py')}\n${folder.read('setup.cfg')}`,
  )
  const wanted = [...extras, ...(legacy?.slice(1) ?? [])].join(',')
  const install = [
    files.length > 0 && `pip install${flags('-r', files)}`,
    Boolean(folder.has('setup.py') || value('build-system') || value('project')) &&
      `pip install -e ${shellWord(wanted ? `.[${wanted}]` : '.')}`,
    groups.length > 0 && `pip install --upgrade pip && pip install${flags('--group', groups)}`,
  ]
  return {
    name: 'pip',
    install,
    lock: found.flatMap(path => compiledBy(folder, path)).join('\n') || undefined,
    run: '',
    add: 'pip install',
  }
}

/** The command in a compiled file's header. Any other could drop its hashes or its extras, so none is guessed. */
function compiledBy(folder: Folder, path: string): string[] {
  const command = /^#\s+((?:pip-compile|uv pip compile)(?: [\w ./=,:@'-]*)?)$/m.exec(
    folder.read(path).replaceAll('\r', ''),
  )?.[1]
  const source = command?.match(/[\w./-]+\.(in|toml|cfg|py)\b/)?.[0] ?? 'requirements.in'
  const at = ['', path.replace(/[^/]*$/, '')].find(prefix => folder.has(posix.join(prefix, source)))
  return command && at !== undefined ? [inFolder(at, command.replace(/ (-U|--upgrade)(?= |$)/, ''))] : []
}
