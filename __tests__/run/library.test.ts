import { expect, test } from '@jest/globals'
import { generateDiff, smartApply } from '../../src/index.js'
import { change, edit, startEndpoint } from '../support/endpoint.js'
import { createRepository, testEnv } from '../support/repository.js'

const files = Object.freeze({ 'a.js': 'const limit = 10\nrun(limit)\n', 'gone.txt': 'bye\n' })
const misquoted = edit('a.js', 'const limit = 100', 'const limit = 20')

test('smartApply gives the whole map after the edit, and leaves its input alone', async () => {
  const reply = `${edit('a.js', 'const limit = 10', 'const limit = 20')}--- a/gone.txt\n+++ /dev/null\n${edit('__proto__', '', 'x')}`
  const result = await smartApply(reply, files)
  expect([result.ok, Object.entries(result.files)]).toEqual([
    true,
    [
      ['a.js', 'const limit = 20\nrun(limit)\n'],
      ['__proto__', 'x\n'],
    ],
  ])
})

test('smartApply calls a model only when its options name one', async () => {
  const endpoint = await startEndpoint({ reconcile: edit('a.js', 'const limit = 10', 'const limit = 20') })
  const env = testEnv({ OPENAI_BASE_URL: endpoint.url })
  expect(await smartApply(misquoted, files, { env })).toMatchObject({ ok: false, files, failures: [{ path: 'a.js' }] })
  expect(endpoint.steps()).toEqual([])
  expect((await smartApply(misquoted, files, { env, model: 'small' })).files['a.js']).toContain('20')
})

test.each([
  ['a credentials file', '.env', {}, {}],
  ['an ignored file', 'b.js', { '.gptignore': 'b.js\n' }, {}],
  ['an excluded file', 'b.js', {}, { exclude: 'b.js' }],
  [
    'a file with a private key',
    'b.js',
    { 'b.js': `-----BEGIN PRIVATE KEY-----\n${'QUJD\n'.repeat(50)}${files['a.js']}` },
    {},
  ],
])('smartApply shows no model %s', async (_, path, more, options) => {
  const endpoint = await startEndpoint({ reconcile: '<no-change>No.</no-change>' })
  const result = await smartApply(
    edit(path, 'const limit = 100', 'const limit = 20'),
    { [path]: files['a.js'], ...more },
    { baseUrl: endpoint.url, env: testEnv(), ...options },
  )
  expect([result.ok, endpoint.steps()]).toEqual([false, []])
})

test('smartApply says what is wrong with its arguments', async () => {
  await expect(smartApply(undefined, files)).rejects.toThrow('reply must be a string')
  await expect(smartApply('', new Map())).rejects.toThrow('plain object')
})

test('generateDiff makes one call, hides credentials, and gives a diff that git applies', async () => {
  const endpoint = await startEndpoint({
    generate: change({ diff: edit('a.js', 'const limit = 10', 'const limit = 20') }),
  })
  const diff = await generateDiff(
    'Raise the limit',
    { ...files, '.env': 'A=hidden' },
    { baseUrl: endpoint.url, env: testEnv() },
  )
  expect(endpoint.steps()).toEqual(['generate'])
  expect(endpoint.requests[0].user).not.toContain('A=hidden')
  const repository = createRepository({ ...files, 'edit.patch': diff })
  repository.git('apply', 'edit.patch')
  expect(repository.read('a.js')).toBe('const limit = 20\nrun(limit)\n')
})

test('generateDiff lets no rule of .gitignore bring back what .gptignore hides', async () => {
  const endpoint = await startEndpoint({ generate: '<no-change>No.</no-change>' })
  const rules = { '.gptignore': 'notes.txt\n', '.gitignore': '*.txt\n!notes.txt\n' }
  await generateDiff('Tidy', { ...files, ...rules, 'notes.txt': 'withheld' }, { baseUrl: endpoint.url, env: testEnv() })
  expect(endpoint.requests[0].user).not.toContain('withheld')
})

test('generateDiff sends the AGENTS.md among its files, unless their .gptignore lists it', async () => {
  const endpoint = await startEndpoint({ generate: '<no-change>No.</no-change>' })
  for (const rules of ['', 'AGENTS.md\n']) {
    const guided = { ...files, 'AGENTS.md': 'House rules', '.gptignore': rules }
    await generateDiff('Tidy', guided, { baseUrl: endpoint.url, env: testEnv() })
  }
  expect(endpoint.requests.map(({ body }) => JSON.stringify(body).includes('House rules'))).toEqual([true, false])
})

test('generateDiff is empty when there is nothing to do, and throws when a change is lost', async () => {
  const no = '<no-change>No.</no-change>'
  const endpoint = await startEndpoint({ generate: [no, misquoted], reconcile: no, rework: no })
  const options = { baseUrl: endpoint.url, env: testEnv() }
  expect(await generateDiff('Tidy', files, options)).toBe('')
  await expect(generateDiff('Tidy', files, options)).rejects.toThrow('a.js')
})
