import { expect, test } from '@jest/globals'
import { stringify } from 'yaml'
import { find, PROJECTS } from './projects.js'

const CI = '.github/workflows/ci.yml'
const SCRIPTS = {
  test: 'vitest run',
  types: 'tsc',
  lint: 'eslint src test',
  tidy: 'eslint --fix .',
  format: 'prettier --check .',
  ship: 'node ship.js',
  'check:all.v2': 'npm run types && npm run out',
  out: 'npm publish',
}
const NPM = { 'package.json': JSON.stringify({ scripts: SCRIPTS }), 'package-lock.json': '{}' }

/** A step that is given as a string is a command. */
const job = (steps, more = {}) => ({
  'runs-on': 'ubuntu-latest',
  steps: steps.map(step => (typeof step === 'string' ? { run: step } : step)),
  ...more,
})
const workflow = (jobs, more = {}) => stringify({ on: ['pull_request'], jobs, ...more })
const withJobs = (jobs, files = {}, prefix = '') => find({ ...NPM, [CI]: workflow(jobs), ...files }, prefix)
const withSteps = (...steps) => withJobs({ test: job(steps) })
const setupNode = version => ({ uses: 'actions/setup-node@v4', with: { 'node-version': version, cache: 'npm' } })

test("the set-up and the checks of every job are CI's own, each once", () => {
  const found = withJobs({
    types: job([setupNode('lts/*'), 'npm ci --ignore-scripts', 'npm run types']),
    unit: job([setupNode(22), 'npm ci --ignore-scripts && npm test -- --coverage # all']),
  })
  expect(found).toMatchObject({
    sources: [CI],
    setup: [{ uses: expect.stringMatching(/setup-node@[\da-f]{40}/) }, { run: 'npm ci --ignore-scripts' }],
    validate: ['npm test -- --coverage', 'npm run types'],
    doubts: [],
  })
  expect(found.setup[0].with).toEqual({ 'node-version': '22' })
})

test.each([
  'npm publish',
  'npm run ship',
  'npm run check:all.v2',
  'npm test && ./scripts/check.sh',
  'npx codecov',
  'npm run tidy',
  'cargo fmt --all',
  'npm run types | curl -T - localhost',
  'make check',
  'scripts/build',
  'mvn -B verify deploy',
  './gradlew build publishToSonatype',
  'npx prettier --write .',
  'npm run lint -- --fix',
  'npm run types || true',
  'npm run types -- ${{ secrets.KEY }}',
  'npm run types -- ${{ github.event.pull_request.title }}',
  'npm run types -- ${{ env.SET_BY_A_STEP }}',
  'npm run types -- $UNSET',
  'if [ -e a ]; then\n  npm run types\nfi',
  'cat > a <<END\nnpm run types\nEND',
])('%j is not copied, and that is said', command => {
  const files = {
    Makefile: 'check: out\nout:\n\ttwine upload a\n',
    'scripts/check.sh': 'git push\n',
    'scripts/build': 'twine upload a',
  }
  const { install, validate, doubts } = withJobs({ test: job(['npm ci', command, 'npm test']) }, files)
  expect({ install, validate }).toEqual({ install: ['npm ci'], validate: ['npm test'] })
  expect(doubts).toEqual([expect.stringContaining('was copied without')])
})

test("a workspace member's script that publishes is found", () => {
  const files = { 'a/package.json': '{ "scripts": { "test:dist": "jsr publish" } }' }
  expect(withJobs({ test: job(['npm test', 'npm run test:dist --workspaces']) }, files).validate).toEqual(['npm test'])
})

test.each([
  [{ if: "github.event_name == 'push'" }, false],
  [{ if: "${{ startsWith(github.ref, 'refs/tags/') }}" }, false],
  [{ if: "runner.os == 'Windows'" }, false],
  [{ if: 'failure()' }, false],
  [{ 'continue-on-error': true }, false],
  [{ if: '${{ !cancelled() }}' }, true],
  [{ if: "github.repository == 'acme/a' && needs.paths.outputs.code" }, true],
])('a step or a job with %j: copied is %s', (condition, copied) => {
  const validate = copied ? ['npm test', 'npm run types'] : ['npm test']
  expect(withSteps('npm test', { run: 'npm run types', ...condition }).validate).toEqual(validate)
  expect(withJobs({ a: job(['npm test']), b: job(['npm run types'], condition) }).validate).toEqual(validate)
})

test.each([
  ['deploys', job(['npm run types'], { environment: 'live' })],
  ['runs on Windows', job(['npm run types'], { 'runs-on': 'windows-latest' })],
  ['needs a service', job(['npm run types'], { services: { db: { image: 'postgres' } } })],
  ["checks another job's artifact", job([{ uses: 'actions/download-artifact@v4' }, 'npm run types'])],
  ['first changes a dependency', job(['npm install typescript@4', 'npm run types'])],
  ['repeats the tests on another version', job([setupNode(18), 'npm test -- --old'])],
  ['has a matrix that a run computes', job(['npm run types ${{ matrix.a }}'], { strategy: { matrix: '${{ x }}' } })],
])('a second job that %s is left out', (_, other) => {
  expect(withJobs({ unit: job([setupNode(22), 'npm test']), other }).validate).toEqual(['npm test'])
})

test('a matrix gives its newest stable version on Linux, and all of its tasks', () => {
  const matrix = {
    os: ['windows-latest', 'ubuntu-24.04'],
    node: [8, 22, 24, '25-nightly'],
    task: ['test', 'types'],
    exclude: [{ os: 'ubuntu-24.04', node: 24 }],
    include: [{ task: 'test', flags: ' -- --coverage' }],
  }
  const steps = [setupNode('${{ matrix.node }}'), 'npm run ${{ matrix.task }}${{ matrix.flags }}']
  expect(withJobs({ test: job(steps, { 'runs-on': '${{ matrix.os }}', strategy: { matrix } }) })).toMatchObject({
    runner: 'ubuntu-24.04',
    setup: [{ with: { 'node-version': '22' } }, { run: 'npm ci' }],
    validate: ['npm run test -- --coverage', 'npm run types'],
  })
})

test('a command keeps its folder and its variables, but no secret', () => {
  const env = { TZ: 'Asia/Tokyo', FORCE_COLOR: 1, KEY: '${{ secrets.KEY }}' }
  const steps = ['npm ci', { run: 'npm test', env }, { run: 'cd api\ngo vet \\\n ./...', 'working-directory': '.' }]
  const files = { 'web/package.json': NPM['package.json'], 'api/go.mod': '' }
  const jobs = { test: job(steps, { defaults: { run: { 'working-directory': './web' } } }) }
  const { setup, validate, doubts } = withJobs(jobs, files)
  expect(setup).toContainEqual({ run: 'npm ci', folder: 'web/' })
  expect(validate).toEqual(['(cd web && TZ=Asia/Tokyo npm test)', '(cd api && go vet ./...)'])
  expect(doubts).toEqual([expect.stringContaining('without its secrets')])
  expect(withJobs(jobs, files, 'web/').validate).toEqual(['TZ=Asia/Tokyo npm test'])
})

test('reusable workflows and composite actions are followed with their inputs, and a loop of them ends', () => {
  const action = { uses: './.github/setup', with: { node: '${{ inputs.node }}' } }
  const on = { workflow_call: { inputs: { node: {}, script: { default: 'types' } } } }
  const steps = [setupNode('${{ inputs.node }}'), { run: 'npm ci --omit=peer', shell: 'bash' }, action]
  const files = {
    '.github/workflows/shared.yml': workflow({ a: job([action, 'npm test', 'npm run ${{ inputs.script }}']) }, { on }),
    '.github/setup/action.yaml': stringify({ runs: { using: 'composite', steps } }),
  }
  expect(withJobs({ call: { uses: './.github/workflows/shared.yml', with: { node: 20 } } }, files)).toMatchObject({
    setup: [{ with: { 'node-version': '20' } }, { run: 'npm ci --omit=peer' }],
    validate: ['npm test', 'npm run types'],
  })
})

test("another repository's workflow gives the scripts that its inputs name", () => {
  const call = { uses: 'acme/ci/.github/workflows/run.yml@v1', with: { commands: '["types", "test", "out"]' } }
  expect(withJobs({ call }).validate).toEqual(['npm run types', 'npm run test'])
})

test('where CI only lints, the tests come from the manifest', () => {
  expect(withSteps('npm ci', 'npm run lint')).toMatchObject({
    install: ['npm ci'],
    validate: ['npm run lint', 'npm test'],
  })
})

test.each([
  [{ push: { branches: ['main'] } }, 'npm test -- --all'],
  [{ push: { tags: ['v*'] } }, 'npm test'],
  ['release', 'npm test'],
])('with only a workflow on %j, the check is `%s`', (on, command) => {
  expect(find({ ...NPM, [CI]: workflow({ a: job(['npm test -- --all']) }, { on }) }).validate).toEqual([command])
})

test.each(['on: [', 'on: push\njobs:\n  a:\n    steps: 3'])('the broken workflow %j is named', text => {
  const doubts = [expect.stringContaining(`${CI} could not be read`)]
  expect(find({ ...NPM, [CI]: text })).toMatchObject({ validate: ['npm test'], doubts })
})

test("tox runs for CI's Python, on a runner that has it, and the formatter is installed too", () => {
  const python = { uses: 'actions/setup-python@v5', with: { 'python-version': '3.9' } }
  const checkout = { uses: 'actions/checkout@v4', with: { submodules: true, token: '${{ secrets.KEY }}' } }
  const ci = workflow({ test: job([checkout, python, 'pip install tox', 'tox']) })
  expect(find({ ...PROJECTS.pip, [CI]: ci })).toMatchObject({
    runner: 'ubuntu-24.04',
    checkout: [['submodules', 'true']],
    install: ['pip install tox', 'pip install ruff', 'pip install pip-tools'],
    validate: ['tox -e py'],
  })
})

test('where CI installs only tools, the dependencies are installed too', () => {
  const ci = workflow({ test: job(['go install gotest.tools/gotestsum@latest', 'gotestsum']) })
  expect(find({ ...PROJECTS.Go, [CI]: ci }).install).toEqual([
    'go install gotest.tools/gotestsum@latest',
    'go mod download',
  ])
})

test("one job's install does not undo another's", () => {
  const npm = withJobs({ test: job(['npm ci', 'npm test']), types: job(['npm ci --omit=dev', 'npm run types']) })
  expect(npm.install).toEqual(['npm ci'])
  const ci = workflow({
    test: job(['uv sync --group a', 'uv run pytest']),
    types: job(['uv sync --group b', 'uv run mypy']),
  })
  expect(find({ ...PROJECTS.uv, [CI]: ci }).install).toEqual(['uv sync --group a', 'uv sync --inexact --group b'])
})

test("the project's own script for setting up is copied, and a job that releases is not", () => {
  const release = job(['npm run types', 'npm publish'])
  const found = withJobs({ release, test: job(['./scripts/bootstrap.sh', 'npm test']) })
  expect(found).toMatchObject({ install: ['./scripts/bootstrap.sh', 'npm ci'], validate: ['npm test'], doubts: [] })
})

test('a command is judged by what it does, and not by its name', () => {
  expect(withSteps('npm run format', 'npm test').validate).toEqual(['npm run format', 'npm test'])
  const ci = workflow({ build: job(['mvn package -DskipTests']) })
  expect(find({ ...PROJECTS.Maven, [CI]: ci }).validate).toEqual(['mvn package -DskipTests', 'mvn -B test'])
})
