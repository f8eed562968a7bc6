import { readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { run } from '../../src/index.js'
import { apiError, change, edit, startEndpoint, type Request, type Script } from '../support/endpoint.js'
import { createRepository, testEnv } from '../support/repository.js'

const filler = (name: string, lines: number) =>
  Array.from({ length: lines }, (_, n) => `export const ${name}${n} = compute(${n}, 'some text')\n`).join('')
const small = { 'add.js': 'export const add = (a, b) => a - b\n', 'notes.md': 'Old notes\n' }
const large = { ...small, ...Object.fromEntries([...'pqrstuv'].map(name => [`${name}.js`, filler(name, 100)])) }
const fix = change({ diff: edit('add.js', small['add.js'], 'export const add = (a, b) => a + b') })
const size = ({ system, user }: Request) => Math.ceil((system + user).length / 4)

async function runWith(files: Record<string, string>, script: Script, options = {}) {
  const repository = createRepository(files)
  const endpoint = await startEndpoint(script)
  const base = { goal: 'Make add.js add.', baseUrl: endpoint.url, workingDirectory: repository.root, env: testEnv() }
  return { repository, endpoint, report: await run({ ...base, ...options }) }
}

test.each([
  ['refuses', () => ({ status: 400, body: apiError("This model's maximum context length is 4096 tokens.") })],
  ['truncates', () => ({ text: '<no-change>I saw no goal.</no-change>', usage: { prompt_tokens: 4096 } })],
])('a run shrinks its context to fit an endpoint that %s long requests', async (_, tooLong) => {
  const { report, endpoint } = await runWith(
    large,
    { generate: request => (size(request) > 4096 ? tooLong() : fix) },
    { lookUps: 0 },
  )
  expect(report.status).toBe('changed')
  expect(endpoint.steps()).toEqual(['generate', 'generate', 'review', 'reflect'])
})

test('of a reply that was cut off, only the complete changes ship', async () => {
  const half = change({ diff: edit('notes.md', 'Old notes', 'New notes\nand more') }).split('+and more')[0]
  const { report, repository } = await runWith(small, { generate: { text: fix + half, finish: 'length' } })
  expect([report.status, repository.git('diff', '--name-only')]).toEqual(['changed', 'add.js'])
})

test('a budget that runs out before the review ships nothing, and leaves the usage and the transcript', async () => {
  const generate = { text: fix, usage: { prompt_tokens: 900, completion_tokens: 4000 } }
  const { report, repository, endpoint } = await runWith(small, { generate }, { maxTokens: 5000 })
  expect(report).toMatchObject({ status: 'error', reason: expect.stringContaining('max-tokens'), tokens: 4900 })
  expect([endpoint.steps(), repository.git('status', '--porcelain')]).toEqual([['generate'], ''])
  expect(JSON.parse(readFileSync(report.transcriptPath, 'utf8')).calls[0].replies[0].text).toBe(fix)
})

test('a replay in another folder gives the same tree, with no call', async () => {
  const first = await runWith(small, { generate: ['Let me think.', fix] })
  const { report, endpoint } = await runWith(small, {}, { replay: first.report.transcriptPath })
  expect(report).toMatchObject({ status: 'changed', tree: first.report.tree, score: 9, warnings: [] })
  expect(endpoint.requests).toEqual([])
})

test('judging one line of a 3,000-line file takes under 30% of the file, and so does writing it', async () => {
  const diff = edit('big.js', "export const x1500 = compute(1500, 'some text')", 'export const x1500 = 0')
  const text = filler('x', 3000)
  const { endpoint } = await runWith({ 'big.js': text }, { generate: change({ diff }) })
  const [generate, review, reflect] = endpoint.requests.map(({ system, user }) => system.length + user.length)
  expect(endpoint.steps()).toEqual(['generate', 'review', 'reflect'])
  expect(Math.max(generate, review + reflect) / text.length).toBeLessThan(0.3)
})
