import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { init } from '../../src/setup/init.js'
import { WORKFLOWS } from '../../src/setup/workflows.js'
import { runCli } from '../support/programs.js'
import { createRepository, testEnv } from '../support/repository.js'
import { PROJECTS } from './projects.js'

const COMMIT = 'a'.repeat(40)
const FOLDER = '.github/workflows'

/** `text` gives a written file, by its name in `WORKFLOWS`. */
async function setUp(files, inputs = {}, { env = {}, folder = '', ...options } = {}) {
  const repository = createRepository(files)
  const result = await init({
    inputs: { ...inputs, workingDirectory: join(repository.root, folder) },
    env: testEnv({ OPENAI_BASE_URL: undefined, ...env }),
    wantsNightly: async () => true,
    ...options,
  })
  return { ...result, repository, text: name => repository.read(`${FOLDER}/${WORKFLOWS[name].file}`) }
}

test.each(Object.keys(WORKFLOWS))('for the project that the examples assume, %s is the example', async name => {
  const { text } = await setUp({
    'package.json': '{ "scripts": { "test": "node --test" }, "devDependencies": { "eslint": "9" } }',
    'package-lock.json': '{}',
  })
  const { example, file } = WORKFLOWS[name]
  const plain = text(name)
    .replaceAll(' # zizmor: ignore[unpinned-uses]', '')
    .replace(`gh workflow run ${file}`, 'gh workflow run dispatch.yml')
    .replace(/reflectdiff-(?=(gate|gate-forks|requests)\.yml)/g, '')
    .replace(/^ +regenerate: npm install\n/m, '')
  const meaning = text => ({ values: parse(text), comments: text.match(/# .*/g) })
  const expected = meaning(readFileSync(example, 'utf8'))
  // The gate follows only the workflows that were written.
  if (name === 'gate')
    expected.values.on.workflow_run.workflows = [
      'Ask for the gate',
      'Change on request',
      'Fix lint warnings',
      'Requests',
    ]
  expect(meaning(plain)).toEqual(expected)
})

test("another project's workflows hold its own commands, and nothing of Node", async () => {
  const { files, text } = await setUp(PROJECTS.Go)
  for (const file of files) expect(file.text).not.toMatch(/npm|npx|setup-node|eslint/i)
  expect(text('dispatch')).toMatch(/setup-go@[^]*run: go mod download\n[^]*validate: go test \.\/\.\.\.\n/)
  expect(text('gate')).not.toMatch(/setup-go|validate:|format:/)
})

test('flags win over what is found, and each goes only where it has a use', async () => {
  const inputs = { model: 'm', threshold: '8', validate: 'make a\nmake b', overrideLabel: 'yes', base: 'trunk' }
  const { text } = await setUp(PROJECTS.Go, inputs, { env: { OPENAI_BASE_URL: 'http://127.0.0.1:9/v1' } })
  for (const name of ['dispatch', 'requests', 'gate', 'lint'])
    expect(text(name)).toMatch(/ model: m\n[^]* base-url: http:\/\/127/)
  expect(text('dispatch')).toMatch(/default: '8'[^]*validate: \|\n {12}make a\n {12}make b\n/)
  expect(text('dispatch')).not.toContain('override-label')
  expect(text('gate')).toMatch(
    /branches: \[trunk\][^]*threshold: 8\n +override-label: 'yes'\n[^]* max-tokens: 500000\n/,
  )
})

test('the linter runs only in the nightly workflow, which is offered only where there is one', async () => {
  const { files } = await setUp(PROJECTS.Go)
  const linting = files.filter(({ text }) => text.includes('prepare: go vet ./...'))
  expect(linting.map(({ path }) => path)).toEqual([`${FOLDER}/reflectdiff-lint.yml`])
  const declined = await setUp(PROJECTS.Go, {}, { wantsNightly: async () => false })
  const unlinted = await setUp(PROJECTS.Maven)
  for (const other of [declined, unlinted]) expect(other.files).toHaveLength(files.length - 1)
  expect(unlinted.doubts).toContainEqual(expect.stringContaining('No linter was found'))
})

test('requests take their trigger everywhere, and their gate job takes only what a gate uses', async () => {
  const { text } = await setUp(PROJECTS.Go, { trigger: '/bot', model: 'm' })
  const [answer, gate] = text('requests').split('\n  gate:\n')
  expect(answer).toMatch(/label.name == 'bot'[^]*, '\/bot'\)[^]*trigger: \/bot\n[^]*validate: go test[^]*model: m\n/)
  expect(gate).toContain('model: m\n')
  expect(text('dispatch')).not.toContain('trigger:')
  expect(gate).not.toMatch(/validate:|setup-go/)
})

test("every job that writes the gate's comment names the same trigger and label", async () => {
  const { text } = await setUp(PROJECTS.Go, { trigger: '/bot', overrideLabel: 'let pass' })
  for (const job of [...text('requests').split('\n  gate:\n'), text('gate')]) {
    expect(
      job
        .match(/^ +(trigger|override-label): .*/gm)
        .map(line => line.trim())
        .sort(),
    ).toEqual(['override-label: let pass', 'trigger: /bot'])
  }
})

test('a command stays text, to YAML and to the runner', async () => {
  const { text } = await setUp(PROJECTS.Go, { validate: 'echo a: $& ${{ github.token }}' })
  expect(parse(text('dispatch')).jobs.change.steps.at(-1).with.validate).toBe("echo a: $& ${{ '${{' }} github.token }}")
})

test.each([
  ['acme/rd', 'acme/rd@v1 # zizmor: ignore[unpinned-uses]'],
  [`https://github.com/acme/rd.git@${COMMIT}`, `acme/rd@${COMMIT}`],
  ['./tools/rd', './tools/rd'],
])('--action %s is used in every file', async (action, line) => {
  const { files, steps } = await setUp(PROJECTS.Go, {}, { action })
  for (const { text } of files.filter(({ path }) => !path.endsWith('-forks.yml')))
    expect(text).toContain(`uses: ${line}\n`)
  expect(steps.join()).not.toContain('OWNER')
})

test('no key is written, even one in the address', async () => {
  const env = { OPENAI_API_KEY: 'first-secret-value', OPENAI_BASE_URL: 'http://127.0.0.1:9/v1?key=second-secret-value' }
  const { text, files, steps, doubts } = await setUp(PROJECTS.Go, {}, { env })
  expect(JSON.stringify([files, steps, doubts])).not.toContain('secret-value')
  expect(text('gate')).toContain('base-url: ${{ secrets.OPENAI_BASE_URL }}')
  await expect(setUp({}, { validate: 'echo first-secret-value' }, { env })).rejects.toThrow('holds a secret')
})

test('a file that exists is kept, under either ending', async () => {
  const mine = { [`${FOLDER}/reflectdiff.yml`]: 'mine', [`${FOLDER}/reflectdiff-gate.yaml`]: 'mine' }
  const { files, text, repository } = await setUp(mine)
  expect(files.filter(({ status }) => status === 'kept')).toHaveLength(2)
  expect(text('dispatch')).toBe('mine')
  expect(readdirSync(join(repository.root, FOLDER))).not.toContain('reflectdiff-gate.yml')
})

test('a manifest saved with a BOM and CRLF gives the same files', async () => {
  const clean = '{\n"scripts": { "test": "jest" }\n}\n'
  const saved = await setUp({ 'package.json': `\uFEFF${clean.replaceAll('\n', '\r\n')}` })
  expect(saved.files).toEqual((await setUp({ 'package.json': clean })).files)
  expect(saved.commands.validate).toBe('npm test')
})

test('one package of a repository gets its folder', async () => {
  const { text } = await setUp({ 'api/go.mod': '', 'web/package.json': '{}' }, {}, { folder: 'api' })
  expect(text('dispatch')).toMatch(/go-version-file: api\/go.mod[^]* {10}working-directory: api\n/)
  expect(text('dispatch')).not.toContain('npm')
})

test.each([
  [undefined, []],
  ['offline', ['dispatch', 'requests', 'lint']],
  ['off', ['dispatch', 'requests', 'lint']],
])('with --sandbox %s, %j say so, and none installs bubblewrap', async (sandbox, names) => {
  const { text } = await setUp(PROJECTS.Go, { sandbox })
  const having = pattern => Object.keys(WORKFLOWS).filter(name => text(name).match(pattern)?.length === 1)
  expect({ saying: having(/sandbox: /g), installing: having(/bubblewrap/g) }).toEqual({ saying: names, installing: [] })
})

test.each([
  [{ goal: 'Fix it' }, {}, 'init has no --goal'],
  [{ trigger: "/it's" }, {}, 'one plain word'],
  [{ threshold: '11' }, {}, 'threshold must be'],
  [{}, { action: 'acme/rd@v1\nrun: x' }, '--action must be'],
  [{ model: 'unpriced', maxCost: '2' }, {}, 'needs the price'],
])('%j %j is refused', (inputs, options, words) => expect(setUp({}, inputs, options)).rejects.toThrow(words))

test("the command asks nothing without a terminal, says what it could not tell, and ends with a person's steps", async () => {
  const { root } = createRepository({ 'package.json': '{ "scripts": { "lint": "eslint ." } }' })
  const dry = await runCli(['init', '--dry-run'], { cwd: root })
  expect(dry.stdout).toContain('workflow_dispatch:')
  expect(existsSync(join(root, '.github'))).toBe(false)

  const { code, stdout, stderr } = await runCli(['init'], { cwd: root })
  expect([code, stderr]).toEqual([0, ''])
  expect(stdout).toMatch(/Could not tell:\n.*No test command[^]*Left for you to do:[^]*OWNER[^]*OPENAI_API_KEY/)
  expect(readdirSync(join(root, FOLDER))).toHaveLength(Object.keys(WORKFLOWS).length)
})

test("with an App, each job that pushes gets its token after the set-up, with only the job's permissions", async () => {
  const { text, steps } = await setUp(PROJECTS.Go, {}, { wantsApp: async () => true })
  const [download, minting, action] = parse(text('dispatch')).jobs.change.steps.slice(-3)
  expect(download).toEqual({ run: 'go mod download' })
  expect(minting.with).toEqual({
    'client-id': '${{ vars.REFLECTDIFF_CLIENT_ID }}',
    'private-key': '${{ secrets.REFLECTDIFF_PRIVATE_KEY }}',
    'permission-contents': 'write',
    'permission-pull-requests': 'write',
    'permission-statuses': 'write',
  })
  expect(action.with['github-token']).toBe(`\${{ steps.${minting.id}.outputs.token }}`)
  expect(Object.keys(WORKFLOWS).filter(name => text(name).includes('steps.app'))).toEqual([
    'dispatch',
    'requests',
    'lint',
  ])
  const { jobs } = parse(text('requests'))
  expect(Object.keys(jobs)).toEqual(['answer'])
  // The token is refused unless the App has every permission that is asked for.
  for (const scope of Object.keys(jobs.answer.permissions)) expect(steps.join()).toContain(scope.replace('-', ' '))
  expect(steps.join()).toContain('REFLECTDIFF_PRIVATE_KEY')
  expect(steps.join()).not.toContain('approve')
})

test('without an App, it says what waits for approval and what auto-merge does not start', async () => {
  expect((await setUp(PROJECTS.Go)).steps.at(-1)).toMatch(/approve the runs of your own CI.*no deployment.*--app/)
})

test('a variable in validate-env reaches the commands from a secret of its name, but not the gate', async () => {
  const files = { 'package.json': '{ "scripts": { "test": "node --test" } }' }
  const { text, steps } = await setUp(files, { validateEnv: 'SHOP_TOKEN' })

  const envOf = name => Object.values(parse(text(name)).jobs)[0].steps.find(step => step.with?.['api-key']).env
  expect(envOf('dispatch')).toEqual({ SHOP_TOKEN: '${{ secrets.SHOP_TOKEN }}' })
  expect(envOf('gate')).toBeUndefined()
  expect(steps.join('\n')).toMatch(/doctor .*--validate-env SHOP_TOKEN[^]*secrets that your commands need: SHOP_TOKEN/)
})
