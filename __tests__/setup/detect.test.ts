import { expect, test } from '@jest/globals'
import { find, PROJECTS } from './projects.js'

const PRETTIER = 'prettier --write --ignore-unknown {files}'
const RUFF = 'ruff check --fix --quiet --output-format concise .'

// prettier-ignore
test.each([
  ['npm', ['npm ci'], 'npm test', `npx ${PRETTIER}`, 'npm install', 'npm run lint --silent'],
  ['pnpm', ['npm install --global pnpm@8', 'pnpm install --frozen-lockfile'], 'pnpm test', `pnpm exec ${PRETTIER}`, 'pnpm install --no-frozen-lockfile', 'pnpm --silent run lint'],
  ['Yarn', ['corepack enable', 'yarn install --immutable'], 'yarn test', `yarn ${PRETTIER}`, 'yarn install --no-immutable', 'yarn run lint'],
  ['uv', ['pip install uv', 'uv sync --locked'], 'uv run python -m pytest', 'uv run ruff format .', 'uv lock', `uv run ${RUFF}`],
  ['Poetry', ['pipx install poetry', 'poetry install'], 'poetry run python -m pytest', 'poetry run black .', 'poetry lock', 'poetry run flake8 --extend-exclude .venv'],
  ['pip', ['pip install -r requirements.txt', 'pip install pytest', 'pip install ruff', 'pip install pip-tools'], 'python -m pytest', 'ruff format .', 'pip-compile --generate-hashes requirements.in', RUFF],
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
  [{ 'package.json': '{' }, 'package.json could not be read'],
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
  expect(setup[0].with).toEqual({ 'python-version': '3.11' })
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

test.each([
  ["Ruff's lint rules", { 'pyproject.toml': '[tool.ruff.lint]\nselect = ["E"]\n' }],
  ['Prettier with no settings and no script', { 'package.json': '{ "devDependencies": { "prettier": "3" } }' }],
  ['Biome as a linter', { 'package.json': '{ "devDependencies": { "@biomejs/biome": "2" } }' }],
  ['Cargo by itself', { 'Cargo.toml': '' }],
])('%s is no sign of a formatter', (_, files) => expect(find(files).format).toEqual([]))

test("a formatter is installed at its hook's version", () => {
  const hooks = 'repos:\n- repo: astral-sh/ruff-pre-commit\n  rev: v0.6.9\n  hooks:\n  - id: ruff-format\n'
  expect(find({ 'requirements.txt': '', '.pre-commit-config.yaml': hooks })).toMatchObject({
    format: ['ruff format .'],
    install: ['pip install -r requirements.txt', 'pip install ruff==0.6.9'],
  })
})

test.each([
  [
    'requirements',
    '#    uv pip compile --generate-hashes requirements.in -o requirements.txt',
    'uv pip compile --generate-hashes requirements.in -o requirements.txt',
  ],
  ['requirements', '#    pip-compile --upgrade\r', 'pip-compile'],
  ['requirements/dev', '#    pip-compile dev.in', '(cd requirements && pip-compile dev.in)'],
  ['requirements', '#    pip-compile; rm a', undefined],
  ['requirements', 'flask==3.0.0', undefined],
])('%s.txt with the header %j is compiled by %j', (name, header, command) => {
  const files = { 'setup.py': '', [`${name}.in`]: '', [`${name}.txt`]: `${header}\n` }
  expect(find(files).regenerate).toEqual(command ? [command] : [])
})

test('a lock file of Poetry 1 is kept by that version, without upgrades', () => {
  const found = find({
    ...PROJECTS.Poetry,
    'poetry.lock': '# This file is automatically @generated by Poetry 1.8.3 and',
  })
  expect(found).toMatchObject({
    install: ['pipx install poetry==1.8.3', 'poetry install'],
    regenerate: ['poetry lock --no-update'],
  })
})

test('without CI, tox still runs what it is set to', () => {
  expect(find({ 'setup.py': '', 'tox.ini': '[testenv]\ncommands = pytest --doctest-modules\n' }).validate).toEqual([
    'tox -e py',
  ])
})

test('in a workspace of Yarn 1, only the members with tests are tested', () => {
  const files = {
    'package.json': '{ "workspaces": ["packages/*"] }',
    'yarn.lock': '',
    'packages/a/package.json': '{ "scripts": { "test": "jest" } }',
    'packages/b/package.json': '{}',
    'other/package.json': '{ "scripts": { "test": "jest" } }',
  }
  expect(find(files).validate).toEqual(['(cd packages/a && yarn test)'])
})

test.each([
  [{ ...PROJECTS.npm, '.tool-versions': 'ruby 3.3.0\nnodejs 20.11.1\n' }, { 'node-version': '20.11.1' }, undefined],
  [{ ...PROJECTS.npm, 'mise.toml': '[tools]\nnode = "22"\n' }, { 'node-version': '22' }, undefined],
  [{ ...PROJECTS.Maven, '.tool-versions': 'java temurin-11.0.2\n' }, { 'java-version': '11' }, undefined],
  [{ ...PROJECTS.pip, '.python-version': '3.12.4\n' }, { 'python-version': '3.12' }, undefined],
  [{ ...PROJECTS.pip, '.python-version': '3.9\n' }, { 'python-version': '3.9' }, 'ubuntu-24.04'],
  [{ ...PROJECTS.pip, '.tool-versions': 'python 3.8.18\n' }, { 'python-version': '3.8' }, 'ubuntu-24.04'],
  [{ 'pyproject.toml': 'project.requires-python = ">=3.14"' }, { 'python-version': '3.14' }, undefined],
  [{ 'pyproject.toml': 'project.requires-python = ">=3.9,<3.15"' }, { 'python-version': '3.13' }, undefined],
])("the project's version is set up, on a runner that has it: %#", (files, version, runner) => {
  const found = find(files)
  expect({ version: found.setup[0].with, runner: found.runner }).toMatchObject({ version, runner })
})
