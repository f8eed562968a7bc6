import { expect, test } from '@jest/globals'
import { detect } from '../../src/setup/detect.js'
import { PROJECTS } from './projects.js'

function find(files, prefix = '') {
  const found = detect({ paths: Object.keys(files), read: path => files[path], isExecutable: () => false }, prefix)
  return { ...found, install: found.setup.flatMap(step => step.run ?? []) }
}

const PRETTIER = 'prettier --write --ignore-unknown {files}'
const RUFF = 'ruff check --fix --quiet --output-format concise .'

// prettier-ignore
test.each([
  ['npm', ['npm ci'], 'npm test', `npx ${PRETTIER}`, 'npm install', 'npm run lint --silent'],
  ['pnpm', ['npm install --global pnpm@8', 'pnpm install --frozen-lockfile'], 'pnpm test', `pnpm exec ${PRETTIER}`, 'pnpm install --no-frozen-lockfile', 'pnpm --silent run lint'],
  ['Yarn', ['corepack enable', 'yarn install --immutable'], 'yarn test', `yarn ${PRETTIER}`, 'yarn install --no-immutable', 'yarn run lint'],
  ['uv', ['pip install uv', 'uv sync --locked'], 'uv run pytest', 'uv run ruff format .', 'uv lock', `uv run ${RUFF}`],
  ['Poetry', ['pipx install poetry', 'poetry install'], 'poetry run pytest', 'poetry run black .', 'poetry lock', 'poetry run flake8 --extend-exclude .venv'],
  ['pip', ['pip install -r requirements.txt', 'pip install pip-tools'], 'python -m pytest', 'ruff format .', 'pip-compile --quiet requirements.in', RUFF],
  ['Go', ['go mod download'], 'go test ./...', 'go fmt ./...', 'go mod tidy', 'go vet ./...'],
  ['Cargo', ['cargo fetch --locked'], 'cargo test --workspace', 'cargo fmt --all', 'cargo update --workspace', 'cargo clippy --workspace --tests --quiet --message-format short'],
  ['Maven', [], 'mvn -B test', 'mvn -B -q spotless:apply', undefined, undefined],
  ['Gradle', [], 'bash ./gradlew test', 'bash ./gradlew -q spotlessApply', 'bash ./gradlew -q dependencies --write-locks', 'bash ./gradlew -q checkstyleMain'],
])('a project of %s gets its set-up, test, format, lock and lint commands', (name, install, ...commands) => {
  const [validate, format, regenerate, lint] = commands.map(command => (command ? [command] : []))
  expect(find(PROJECTS[name])).toMatchObject({ install, validate, format, regenerate, lint, doubts: [] })
})

test.each(['echo "Error: no test specified" && exit 1', 'jest --watch', 'exit 0'])(
  'the script `%s` is not taken for tests',
  script => expect(find({ 'package.json': JSON.stringify({ scripts: { test: script } }) }).validate).toEqual([]),
)

test('a format script that only checks is not taken for a formatter', () => {
  expect(find({ 'package.json': '{ "scripts": { "format": "dprint --check" } }' }).format).toEqual([])
})

test('tests of the standard library need no pytest', () => {
  const files = { 'requirements.txt': '', 'tests/test_a.py': 'class A(unittest.TestCase): pass' }
  expect(find(files).validate).toEqual(['python -m unittest discover -s tests'])
})

test('projects side by side are each run in their folder, and samples are passed over', () => {
  const files = { 'api/go.mod': '', 'my web/Cargo.toml': '', 'examples/a/package.json': '{}' }
  expect(find(files).validate).toEqual(['(cd api && go test ./...)', "(cd 'my web' && cargo test)"])
})

test('a member of a workspace is installed from the folder of the lock file', () => {
  const { setup, validate } = find({ ...PROJECTS.pnpm, 'web/package.json': PROJECTS.npm['package.json'] }, 'web/')
  expect(setup.at(-1)).toEqual({ run: 'pnpm install --frozen-lockfile', folder: '' })
  expect(validate).toEqual(['pnpm test'])
})

test.each([
  [{ 'main.c': '' }, 'No project'],
  [{ 'package.json': '{' }, 'not a JSON object'],
  [{ ...PROJECTS.npm, 'yarn.lock': '' }, 'lock files of yarn and npm'],
  [{ 'package.json': '{}', 'bun.lock': '' }, 'uses bun'],
  [{ Pipfile: '' }, 'does not read Pipfile'],
])('what cannot be told is said: %#', (files, words) => {
  expect(find(files).doubts).toEqual([expect.stringContaining(words)])
})

test.each([
  ['single quotes', text => text.replaceAll('"', "'")],
  ['indented lines', text => text.replace(/^/gm, '\t')],
  ['spaces in its headers', text => text.replace(/^\[(.*)\]$/gm, '[ $1 ]')],
  ['comments', text => text.replace('["sphinx"]', '["sphinx"] # it\'s not for "pytest"')],
])('a TOML file with %s is read like a plain one', (_, respell) => {
  const toml = `[project]
requires-python = ">=3.9,<3.12"
[project.optional-dependencies]
test = ["pytest"]
docs = ["sphinx"]
[tool.uv]
`
  const { install, setup } = find({ 'pyproject.toml': respell(toml) })
  expect(install).toEqual(['pip install uv', 'uv sync --extra test'])
  expect(setup[0].with).toEqual({ 'python-version-file': 'pyproject.toml' })
  expect(find({ 'Cargo.toml': respell('[workspace]\n') }).validate).toEqual(['cargo test --workspace'])
})

test.each([
  ['eslint --fix .', 'lint:fix'],
  ['npm run lint -- --fix', 'lint:fix'],
  ['prettier --write .', 'lint'],
])('beside the script lint, a lint:fix of `%s` makes the linter %s', (fix, chosen) => {
  const scripts = { lint: 'eslint .', 'lint:fix': fix }
  expect(find({ 'package.json': JSON.stringify({ scripts }) }).lint).toEqual([`npm run ${chosen} --silent`])
})
