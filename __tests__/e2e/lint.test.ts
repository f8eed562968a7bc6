import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, test } from '@jest/globals'
import { init } from '../../src/setup/init.js'
import { PROJECTS } from '../setup/projects.js'
import { createRepository, testEnv } from '../support/repository.js'
import { execute, ROOT } from './support/index.mjs'
import { readmeWorkflow } from './support/readme.mjs'

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8')
const workflows = ['examples/workflows', '.github/workflows'].flatMap(folder =>
  readdirSync(join(ROOT, folder))
    .filter(name => name.endsWith('.yml'))
    .map(name => `${folder}/${name}`),
)

const CLEAN = { exitCode: 0, stdout: '', stderr: '' }

/** A repository with these workflows, which are given as pairs of a name and a text. */
function holding(files: string[][], more = {}) {
  const paths = files.map(([name, text], index) => [`.github/workflows/${index}-${basename(name)}`, text])
  return createRepository({ ...more, ...Object.fromEntries(paths) }, { commit: false }).root
}

/** actionlint reads action.yml, and checks inputs and outputs against it, only for an action in the same repository. */
function actionlint(files: string[][]) {
  const local = files.map(([name, text]) => [name, text.replaceAll('OWNER/reflectdiff@v1', './')])
  return execute('actionlint', [], { cwd: holding(local, { 'action.yml': read('action.yml'), 'dist/action.js': '' }) })
}

async function expectZizmorToPass(args: string[], cwd: string) {
  const result = await execute('zizmor', ['--offline', '--strict-collection', ...args], { cwd })
  expect(result).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('No findings to report') })
}

test("every workflow, and the README's, is clean under actionlint and agrees with action.yml", async () => {
  const files = [...workflows.map(path => [path, read(path)]), ['readme.yml', readmeWorkflow()]]
  expect(await actionlint(files)).toEqual(CLEAN)
})

test('actionlint would notice an input that action.yml does not have', async () => {
  const misspelt = read('examples/workflows/nightly.yml').replace('threshold:', 'treshold:')
  expect((await actionlint([['nightly.yml', misspelt]])).stdout).toContain('input "treshold" is not defined')
})

test('every workflow, and action.yml, is clean under zizmor', () =>
  expectZizmorToPass(['--config', '.github/zizmor.yml', ...workflows, 'action.yml'], ROOT))

test('what init writes for each package manager is clean under both, with no configuration', async () => {
  const awkward = {
    sandbox: 'on',
    trigger: '@bot',
    validate: "echo 'a: #b' ${{ x }}\n[ -e é ]",
    base: 'release/1,2',
    threshold: '7.5',
  }
  const cases = [...Object.entries(PROJECTS), ['empty', {}], ['awkward', { 'a b/go.mod': '' }, awkward]]
  const files = []
  for (const [name, project, inputs] of cases) {
    const workingDirectory = createRepository(project, { commit: false }).root
    const choices = { wantsNightly: async () => true, wantsApp: async () => name === 'awkward' }
    const made = await init({ inputs: { ...inputs, workingDirectory }, env: testEnv(), ...choices })
    files.push(...made.files.map(({ path, text }) => [`${name}-${basename(path)}`, text]))
  }
  expect(await actionlint(files)).toEqual(CLEAN)
  await expectZizmorToPass(['.'], holding(files))
})

test('the gate follows every example that pushes, and the one that stands in for forks', () => {
  const gate = read('examples/workflows/gate.yml')
  const followed = workflows.filter(path => /contents: write/.test(read(path)) || path.endsWith('gate-forks.yml'))
  const names = followed.map(path => /^name: (.*)/m.exec(read(path))[1])
  expect(/^ {4}workflows:\n((?: {6}- .*\n)+)/m.exec(gate)[1].match(/(?<=- ).*/g)).toEqual(names.sort())
})
