import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { createRepository } from '../support/repository.js'
import { execute, ROOT } from './support/index.mjs'
import { readmeWorkflow } from './support/readme.mjs'

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8')
const workflows = ['examples/workflows', '.github/workflows'].flatMap(folder =>
  readdirSync(join(ROOT, folder))
    .filter(name => name.endsWith('.yml'))
    .map(name => `${folder}/${name}`),
)

/** actionlint reads action.yml, and checks inputs and outputs against it, only for an action in the same repository. */
function actionlint(workflow: string) {
  const { root } = createRepository({
    'action.yml': read('action.yml'),
    'dist/action.js': '',
    '.github/workflows/workflow.yml': workflow.replaceAll('OWNER/reflectdiff@v1', './'),
  })
  return execute('actionlint', [], { cwd: root })
}

test.each(workflows)('%s is clean under actionlint, and agrees with action.yml', async path => {
  expect(await actionlint(read(path))).toEqual({ exitCode: 0, stdout: '', stderr: '' })
})

test("the README's workflow is clean under actionlint, and agrees with action.yml", async () => {
  expect(await actionlint(readmeWorkflow())).toEqual({ exitCode: 0, stdout: '', stderr: '' })
})

test('actionlint would notice an input that action.yml does not have', async () => {
  const { stdout } = await actionlint(read('examples/workflows/nightly.yml').replace('threshold:', 'treshold:'))
  expect(stdout).toContain('input "treshold" is not defined')
})

test.each([...workflows, 'action.yml'])('%s is clean under zizmor', async path => {
  const flags = ['--offline', '--strict-collection', '--config', '.github/zizmor.yml']
  const result = await execute('zizmor', [...flags, path], { cwd: ROOT })
  expect(result).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('No findings to report') })
})
