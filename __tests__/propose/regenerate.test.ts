import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { reviewing, scoring } from '../support/endpoint.js'
import { createRepository } from '../support/repository.js'
import { CHECK, FILES, named, pursue, title } from './project.js'

const COPY = 'cat src/name.js README.md > all.txt'

test('what it writes is validated and ships, as the work of each command, and counts toward no limit', async () => {
  const unread = 'seq 5000 > uv.lock; printf "\\0\\200\\377" > logo.png'
  const { report, repository, asked } = await pursue(
    { generate: named('store'), reflect: scoring(({ text }) => (text.includes('all.txt') ? 8 : 9)) },
    { regenerate: [COPY, 'true', unread], validate: ['grep -q store all.txt && test -e uv.lock'], maxChangedLines: 2 },
    createRepository({ ...FILES, 'logo.png': Buffer.from([0, 1]) }),
  )
  expect(report.generated).toMatchObject([
    { summary: `Run ${COPY}`, paths: ['all.txt'], score: 8 },
    { unread: ['logo.png', 'uv.lock'], score: null, diff: '' },
  ])
  expect([report.score, asked('review').length]).toEqual([8, 1])
  expect([...readFileSync(join(repository.root, 'logo.png'))]).toEqual([0, 128, 255])
  repository.git('add', '-A')
  expect([report.tree, report.validation.tree]).toEqual(Array(2).fill(repository.git('write-tree')))
})

test('what it wrote for a dropped change does not ship', async () => {
  const { shipped, repository } = await pursue(
    { generate: named('BROKEN') + title },
    { regenerate: [COPY], validate: [CHECK], maxRepairs: 0 },
  )
  expect([shipped, repository.read('all.txt')]).toEqual([['Retitle'], `${FILES['src/name.js']}# The shop\n`])
})

test.each([
  ['review', { review: reviewing(({ text }) => (text.includes('all.txt') ? 'ignore' : 'apply')) }],
  ['score', { reflect: scoring(({ text }) => (text.includes('all.txt') ? 3 : 9)) }],
])('a change falls with generated text that fails its %s', async (stage, script) => {
  const { report, stages, status } = await pursue({ generate: title, ...script }, { regenerate: [COPY] })
  expect([report.status, report.reason, stages, status()]).toEqual([
    'rejected',
    expect.stringContaining('all.txt'),
    [stage],
    '',
  ])
})

test('a command that fails goes to repair, and one that cannot start is an error', async () => {
  const script = { generate: named('BROKEN'), repair: named('fixed', 'BROKEN') }
  const { repository, asked } = await pursue(script, { regenerate: [`${COPY}; ${CHECK}`] })
  expect([repository.read('all.txt'), asked('repair')[0].last]).toEqual([
    expect.stringContaining('fixed'),
    expect.stringContaining('exited with 1'),
  ])
  expect((await pursue(script, { regenerate: ['no-such-tool'] })).report.reason).toMatch(/regenerate could not be run/)
})

test('it may add to a changed file, and a dry run leaves nothing behind', async () => {
  const { report, status } = await pursue(
    { generate: title },
    { regenerate: ['echo index >> README.md'], dryRun: true },
  )
  expect([readFileSync(report.patchPath, 'utf8'), status()]).toEqual([
    expect.stringContaining('+# The shop\n+index\n'),
    '',
  ])
})
