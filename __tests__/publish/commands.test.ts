import { readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { change, edit, scoring } from '../support/endpoint.js'
import { writeFiles } from '../support/repository.js'
import { FILES, fix, NO_CHANGE, project } from './project.js'

test('new findings make no new branch, and do not bring back what was refused', async () => {
  const { github, night } = await project({ ...FILES, 'a.txt': 'teh\n', 'b.txt': 'teh\n' })
  const prepare = ['for f in $(grep -l teh *.txt); do echo "$f:1: typo"; echo the > $f; done']
  const first = await night(NO_CHANGE, { prepare })
  expect(github.pulls[0].body).toMatch(/Started by `prepare`[^]*a\.txt/)
  github.push('main', { 'c.txt': 'teh\n' })
  expect(await night(NO_CHANGE, { prepare })).toMatchObject({ status: 'skipped', branch: first.branch })
  github.close(1)
  github.push('main', { 'a.txt': 'the\n' })
  expect(await night(NO_CHANGE, { prepare })).toMatchObject({ status: 'rejected', branch: first.branch, writes: [] })
})

test('the description quotes the failure without the change, and counts the findings that are left', async () => {
  const { github, night } = await project({ ...FILES, 'test/greet.sh': 'true\n' })
  const diff =
    edit('greeting.txt', 'helo', 'hello') +
    edit('test/greet.sh', 'true', 'grep hello greeting.txt || ! echo no greeting')
  const report = await night(
    { generate: change({ diff }) },
    { validate: ['sh test/greet.sh'], prepare: ["seq -f 'notes.txt:%g: dull' 60"] },
  )
  expect(report.proof).toBe('proven')
  expect(github.pulls[0].body).toMatch(/tests fail without the change.*\n\n```text\nno greeting[^]*60 found, 60 left/)
})

test('publishing takes generated files under its own limits', async () => {
  const { github, propose, publish, proposal } = await project()
  const regenerate = ['seq 500 > uv.lock; printf "\\0\\377" > logo.png', 'seq 100 > list.txt']
  const script = { ...fix(), reflect: scoring(({ text }) => (text.includes('list.txt') ? 8 : 9)) }
  await propose(script, { regenerate, maxChangedLines: 5 })
  expect(JSON.parse(readFileSync(proposal, 'utf8')).version).toBe(3)
  const refusal = async options => (await publish(options)).reason
  expect(await refusal({ maxChangedLines: 5 })).toMatch(/at least 102 lines.*"list.txt".*`regenerate` too/)
  expect(await refusal({ maxChangedLines: 1, regenerate })).toMatch(/at least 2 lines/)
  expect(await refusal({ protectedPaths: ['*.lock'] })).toMatch(/"uv.lock", which is in "protected-paths"/)
  expect(await refusal({ threshold: 9 })).toMatch(/scored 8/)

  const sent = await publish({ maxChangedLines: 5, regenerate })
  expect([sent.pullRequestOperation, github.git('rev-parse', `${sent.branch}^{tree}`)]).toEqual(['created', sent.tree])
  expect(github.pulls[0]).toMatchObject({
    title: 'Spell hello correctly',
    body: expect.stringMatching(/Written by `regenerate`[^]*not read.*logo\.png/),
  })
  expect(await publish()).toMatchObject({ status: 'skipped', score: 8, writes: [] })
})

test('a command cannot make someone’s uncommitted work ship', async () => {
  const { github, night } = await project()
  const checkout = github.checkout()
  writeFiles(checkout.root, { 'notes.txt': 'private\n' })
  const report = await night(fix(), { workingDirectory: checkout.root, regenerate: ['echo more >> notes.txt'] })
  expect(report).toMatchObject({
    status: 'rejected',
    reason: expect.stringContaining('notes.txt has uncommitted'),
    writes: [],
  })
  expect(readFileSync(`${checkout.root}/notes.txt`, 'utf8')).toBe('private\n')
})
