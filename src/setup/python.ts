import { posix } from 'node:path'
import {
  commandsIn,
  firstOf,
  nearestFile,
  plainToml,
  type Ecosystem,
  type Folder,
  type Toolchain,
} from './toolchain.js'

const SETUP_PYTHON = 'actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0'
const LOCKS = ['uv.lock', 'poetry.lock']
const OTHER_MANAGERS = ['Pipfile', 'pdm.lock', 'pixi.toml', 'environment.yml']
const SETTINGS = ['pyproject.toml', 'setup.cfg', 'setup.py', 'tox.ini', '.pre-commit-config.yaml']
const REQUIREMENTS =
  /^(requirements[-_./])?((dev|develop|tests?|testing|lint|base|requirements)([-_]requirements)?)\.txt$/
const TOOLS = /\b(pytest|ruff|black|flake8|pylint)\b/
const TEST_FILE = /(^|\/)(test_\w*|\w+_test|tests)\.py$/

interface Manager {
  name: string
  install: (string | false)[]
  lock?: string
  /** What goes before a command to run it in the project's environment. */
  runner: string
  /** Installs a tool that the project uses and does not declare. */
  add(tool: string): string
  /** The text that names what `install` installs. */
  declared: string
}

export const python: Ecosystem = {
  manifests: ['pyproject.toml', 'setup.py', 'requirements.txt', 'requirements-dev.txt', 'requirements.in', 'Pipfile'],
  standsAlone: LOCKS,
  read,
}

function read(folder: Folder): Toolchain {
  const manager = managerIn(folder)
  // isort's `profile = "black"` names a style, and not a tool that is in use.
  const settings = [...SETTINGS.map(folder.read), manager.declared].join('\n').replace(/#.*|profile *=.*/g, '')
  const uses = (tool: string, ...files: string[]): string | undefined =>
    new RegExp(`\\b${tool}\\b`).test(settings) || files.some(folder.has) ? tool : undefined
  const ruff = uses('ruff', 'ruff.toml', '.ruff.toml')
  const linter = ruff ?? uses('flake8', '.flake8') ?? uses('pylint', '.pylintrc')
  const formatter = uses('black') ?? ruff
  const test = testCommand(folder, uses('pytest', 'pytest.ini', 'conftest.py') !== undefined)
  // A requirement starts a line or a string. A table such as [tool.ruff] installs nothing.
  const add = (tool: string | false | undefined): string | undefined =>
    tool && !new RegExp(`(^\\s*|["'])${tool}\\b`, 'm').test(manager.declared) ? manager.add(tool) : undefined
  const run = (command: string | undefined): string | undefined => command && manager.runner + command
  // Only `python -m` lets tests import from a project that is not installed.
  const isBare = manager.runner !== '' && isPackage(folder)
  const other = OTHER_MANAGERS.find(folder.has)
  return {
    name: manager.name,
    setup: [
      { uses: SETUP_PYTHON, with: versionOf(folder) },
      ...commandsIn(folder, ...manager.install, add(test === 'pytest' && test), add(formatter)),
    ],
    test: run(test === 'pytest' && !isBare ? 'python -m pytest' : test),
    // Given a file by name, both would read it as Python whatever it is.
    format: run(firstOf([formatter === 'black', 'black .'], [formatter, 'ruff format .'])),
    lock: manager.lock,
    lint: run(
      firstOf(
        [ruff, 'ruff check --fix --quiet --output-format concise .'],
        [linter === 'flake8', 'flake8 --extend-exclude .venv'],
        [linter, 'pylint --score n --recursive y --ignore .venv .'],
      ),
    ),
    lintSetup: commandsIn(folder, add(linter !== formatter && linter)),
    doubts: other && manager.name === 'pip' ? [`init does not read ${other}. The steps use pip: correct them.`] : [],
  }
}

function testCommand(folder: Folder, usesPytest: boolean): string | undefined {
  const tests = folder.paths.filter(path => TEST_FILE.test(path))
  const [first] = tests
  if (usesPytest) return 'pytest'
  if (!first) return undefined
  if (folder.has('manage.py')) return 'python manage.py test'
  const start = posix.dirname(first)
  const isPlain = (path: string): boolean => /^[\w./-]+$/.test(path) && posix.dirname(path) === start
  const texts = tests.slice(0, 20).map(folder.read)
  const isUnittest = texts.every(text => text.includes('TestCase') && !text.includes('pytest'))
  if (!isUnittest || !tests.every(path => isPlain(path) && !path.endsWith('_test.py'))) return 'pytest'
  return `python -m unittest discover${start === '.' || folder.has(`${start}/__init__.py`) ? '' : ` -s ${start}`}`
}

function versionOf(folder: Folder): Record<string, string> {
  const hasCeiling = /^(requires-python *= *"[^"]*(<|==|~=|3\.1[4-9])|python *= *"([^"]*[<~]|\d))/m.test(
    plainToml(folder, 'pyproject.toml'),
  )
  const file = nearestFile(folder, '.python-version') ?? (hasCeiling && `${folder.prefix}pyproject.toml`)
  return file ? { 'python-version-file': file } : { 'python-version': '3.13' }
}

function isPackage(folder: Folder): boolean {
  return folder.has('setup.py') || /^\[build-system\]/m.test(plainToml(folder, 'pyproject.toml'))
}

function managerIn(folder: Folder): Manager {
  const toml = plainToml(folder, 'pyproject.toml')
  const top = folder.nearest(...LOCKS)
  const extras = listsOfTools(toml, 'project.optional-dependencies')
  const groups = listsOfTools(toml, 'dependency-groups')
  const flags = (flag: string, names: string[]): string => names.map(name => ` --${flag} ${name}`).join('')

  if (top ? top.has('uv.lock') : /^\[tool\.uv\b/m.test(toml)) {
    const chosen =
      flags('extra', extras) +
      flags(
        'group',
        groups.filter(name => name !== 'dev'),
      )
    const members = /^\[tool\.uv\.workspace\]/m.test(toml) ? ' --all-packages' : ''
    const install = ['pip install uv', `uv sync${top ? ' --locked' : ''}${members}${chosen}`]
    return {
      name: 'uv',
      install,
      lock: top && 'uv lock',
      runner: 'uv run ',
      add: tool => `uv pip install ${tool}`,
      declared: toml,
    }
  }
  if (top || /^\[tool\.poetry\b/m.test(toml)) {
    const optional = [...toml.matchAll(/^\[tool\.poetry\.group\.([\w-]+)\]\s+optional *= *true/gm)].map(
      match => match[1] as string,
    )
    const chosen =
      flags('extras', extras) +
      flags(
        'with',
        optional.filter(name => /dev|test|lint/.test(name)),
      )
    const install = ['pipx install poetry', `poetry install${chosen}`]
    const add = (tool: string): string => `poetry run pip install ${tool}`
    return { name: 'Poetry', install, lock: top && 'poetry lock', runner: 'poetry run ', add, declared: toml }
  }

  const found = folder.paths.filter(path => REQUIREMENTS.test(path) && path.includes('requirements'))
  // A file for development tends to repeat the one for tests, and to pin it differently.
  const files = found.filter(
    path => !(/dev/.test(path) && found.some(other => other.replace(/test(s|ing)?/, 'dev') === path && other !== path)),
  )
  const legacy = `${folder.read('setup.py')}\n${folder.read('setup.cfg')}`
  const legacyExtra = /extras_require[^]*?(?:["']|^)(tests?|testing|dev)["']? *[:=]/m.exec(legacy)?.[1]
  const wanted = legacyExtra ? [...extras, legacyExtra] : extras
  const itself = isPackage(folder) || /^\[project\]/m.test(toml)
  const sources = files.map(path => path.replace(/txt$/, 'in')).filter(folder.has)
  return {
    name: 'pip',
    install: [
      files.length > 0 && `pip install${files.map(path => ` -r ${path}`).join('')}`,
      itself && `pip install -e ${wanted.length > 0 ? `'.[${wanted.join(',')}]'` : '.'}`,
      groups.length > 0 && `pip install --upgrade pip && pip install${flags('group', groups)}`,
      sources.length > 0 && 'pip install pip-tools',
    ],
    lock: sources.map(path => `pip-compile --quiet ${path}`).join(' && ') || undefined,
    runner: '',
    add: tool => `pip install ${tool}`,
    declared: [toml, legacyExtra ? legacy : '', ...files.map(folder.read)].join('\n'),
  }
}

/** The names of the lists in a TOML table that hold a test runner, a linter or a formatter. */
function listsOfTools(toml: string, table: string): string[] {
  const body = toml.split(/^(?=\[)/m).find(part => part.startsWith(`[${table}]`)) ?? ''
  return body
    .split(/^(?="?[\w-]+"? *= *\[)/m)
    .flatMap(list => (TOOLS.test(list) && /^"?([\w-]+)"? *=/.exec(list)?.[1]) || [])
}
