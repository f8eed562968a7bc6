import { readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { apply } from '../../src/run/apply.js'
import { picture } from '../repo/disk-support.js'
import { edit, startEndpoint } from '../support/endpoint.js'
import { createRepository, temporaryFolder, testEnv, writeFiles, type Files } from '../support/repository.js'

const create = (path: string) => `--- /dev/null\n+++ b/${path}\n@@ -0,0 +1 @@\n+new\n`
const applyIn = (workingDirectory: string, reply: string, more: Partial<Parameters<typeof apply>[0]> = {}) =>
  apply({ workingDirectory, reply, env: testEnv({ OPENAI_BASE_URL: undefined }), ...more })

function plainFolder(files: Files) {
  const root = temporaryFolder()
  writeFiles(root, files)
  return root
}

const FOLDERS = [
  ['a plain folder', plainFolder],
  ['a repository', (files: Files) => createRepository(files).root],
]

describe.each(FOLDERS)('applying an edit in %s', (_, make) => {
  test('changes only the edited bytes', async () => {
    const root = make({ 'mon café/a.txt': Buffer.from('caf\xe9\r\nold\r\nend', 'latin1') })
    const reply = edit('mon café/a.txt', 'old', 'new')
    expect(await applyIn(root, reply)).toMatchObject({ status: 'changed', paths: ['mon café/a.txt'], tokens: 0 })
    expect(readFileSync(join(root, 'mon café/a.txt'), 'latin1')).toBe('caf\xe9\r\nnew\r\nend')
    expect(readdirSync(join(root, 'mon café'))).toEqual(['a.txt'])
  })

  test('writes nothing when it only checks, or when one file does not fit', async () => {
    const root = make({ a: 'old\n', b: 'other\n' })
    const before = picture(root)
    const checked = await applyIn(root, edit('a', 'old', 'new'), { check: true })
    expect(checked).toMatchObject({ status: 'changed', patch: expect.stringContaining('+new') })
    const refused = await applyIn(root, `${edit('a', 'old', 'new')}\n${edit('b', 'missing', 'new')}`)
    expect(refused).toMatchObject({ status: 'rejected', failures: [{ path: 'b' }] })
    expect(picture(root)).toEqual(before)
  })

  test('writes nothing when the disk refuses one file', async () => {
    const root = make({ a: 'old\n' })
    const before = picture(root)
    const result = await applyIn(root, `${edit('a', 'old', 'new')}\n${create(`made/${'n'.repeat(300)}`)}`)
    expect(result).toMatchObject({ status: 'error', reason: expect.stringContaining('no file was changed') })
    expect(picture(root)).toEqual(before)
  })

  test('refuses links, submodules, binary files and paths that lead outside', async () => {
    const root = make({ a: 'old\n', binary: 'old\n\0' })
    const outside = plainFolder({ a: 'old\n' })
    writeFiles(root, { 'module/.git': 'gitdir: elsewhere' })
    symlinkSync(outside, join(root, 'out'))
    symlinkSync(join(outside, 'a'), join(root, 'link'))
    const edits = ['link', 'out/a', 'binary'].map(path => edit(path, 'old', 'new'))
    for (const reply of [...edits, ...['out/b', 'module/b', '../b', '.GIT/b', join(outside, 'b')].map(create)]) {
      expect({ reply, ...(await applyIn(root, reply)) }).toMatchObject({ reply, status: 'rejected' })
    }
    expect(Object.values(picture(outside))).toEqual([expect.stringContaining('old')])
  })

  test('finds a file that lost its folder', async () => {
    const root = make({ 'src/deep/a.txt': 'old\n' })
    expect(await applyIn(root, edit('a.txt', 'old', 'new'))).toMatchObject({ paths: ['src/deep/a.txt'] })
  })
})

describe('applying an edit', () => {
  test('in a subfolder takes paths from there or from the root', async () => {
    const { root, git } = createRepository({ a: 'old\n', 'pkg/a': 'old\n', 'pkg/b': 'old\n' })
    const reply = [edit('a', 'old', 'new'), edit('pkg/b', 'old', 'new'), create('pkg/c'), create('d')].join('\n')
    expect(await applyIn(join(root, 'pkg'), reply)).toMatchObject({ status: 'changed' })
    expect(git('status', '--porcelain')).toBe(' M pkg/a\n M pkg/b\n?? pkg/c\n?? pkg/d')
  })

  test('works without git', async () => {
    const { root, read } = createRepository({ a: 'old\n' })
    await applyIn(root, edit('a', 'old', 'new'), { env: testEnv({ PATH: temporaryFolder() }) })
    expect(read('a')).toBe('new\n')
  })

  test('asks a configured endpoint about a hunk that does not fit, but never about a credentials file', async () => {
    const text = 'first = 1\nlimit = compute(10, 20)\nlast = 3\n'
    const root = plainFolder({ 'a.py': text, '.env': text })
    const endpoint = await startEndpoint({
      reconcile: edit('a.py', 'limit = compute(10, 20)', 'limit = compute(10, 30)'),
    })
    const misquoted = (path: string) =>
      `--- a/${path}\n+++ b/${path}\n@@ ... @@\n first = 1\n-limit = computed(10, 20)\n+limit = compute(10, 30)\n last = 3\n`
    expect(await applyIn(root, misquoted('a.py'))).toMatchObject({ status: 'rejected' })
    expect(await applyIn(root, misquoted('.env'), { baseUrl: endpoint.url })).toMatchObject({ status: 'rejected' })
    const result = await applyIn(root, misquoted('a.py'), { baseUrl: endpoint.url })
    expect(result).toMatchObject({ status: 'changed', placements: [{ step: 'reconciled' }] })
    expect(endpoint.steps()).toEqual(['reconcile'])
  })
})

describe.each(FOLDERS)('an ignored file in %s', (_, make) => {
  test.each(['.gitignore', 'web/.gptignore'])('is edited when the hunk fits, and never sent: %s', async rules => {
    const root = make({ [rules]: 'local.py\n' })
    writeFiles(root, { 'web/local.py': 'first = 1\nlimit = compute(10, 20)\n' })
    const endpoint = await startEndpoint({ reconcile: '<no-change>No.</no-change>' })
    const warnings = []
    const options = { baseUrl: endpoint.url, onProgress: event => warnings.push(event.message) }

    const misfit = await applyIn(root, edit('web/local.py', 'limit = computed(10, 20)', 'limit = 3'), options)
    const fit = await applyIn(root, edit('web/local.py', 'limit = compute(10, 20)', 'limit = 3'), options)

    expect([misfit.status, fit.status, endpoint.steps()]).toEqual(['rejected', 'changed', []])
    expect(warnings).toEqual([expect.stringMatching(/^web\/local.py is ignored by \.g.*, so no model/)])
  })
})

test('the rules above a subfolder keep a file from the model too', async () => {
  const { root } = createRepository({ '.gptignore': '/web/a.py\n', 'web/a.py': 'limit = compute(10, 20)\n' })
  const endpoint = await startEndpoint({ reconcile: '<no-change>No.</no-change>' })
  const reply = edit('a.py', 'limit = computed(10, 20)', 'limit = 3')
  expect((await applyIn(join(root, 'web'), reply, { baseUrl: endpoint.url })).status).toBe('rejected')
  expect(endpoint.steps()).toEqual([])
})
