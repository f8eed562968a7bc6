import { expect, test } from '@jest/globals'
import { createSeal } from '../../src/gate/seal.js'
import { API_KEY, openPull, sent, startJudge } from './support.js'

const answer = (score, reason, holds = undefined) => JSON.stringify({ changes: [{ id: 'c1', reason, score, holds }] })
const FAULT = answer(3, 'It drops the last item.')

async function blocked(...later) {
  const replies = [FAULT, ...later]
  const reflect = () => (replies.length > 1 ? replies.shift() : replies[0])
  const pull = await openPull({ 'a.js': 'all()\n' }, { 'a.js': 'most()\n' }, { reflect })
  const run = () => pull.run({ suggestionsThreshold: 'off' })
  await run()
  return { ...pull, run, comment: () => pull.github.comments[0].body }
}

test('a finding that still holds after a trivial edit blocks, whatever the new score', async () => {
  const { push, run, endpoint, comment } = await blocked(answer(9, 'A tidy comment.', ['f1']))
  push({ 'a.js': 'most() // tidy\n' })
  expect((await run()).gate).toMatchObject({ score: 3, fixed: [], parts: [{ reason: 'It drops the last item.' }] })
  expect(sent(endpoint, 'reflect')).toContain('<earlier-findings>\nf1 at a.js:1: It drops the last item.')
  expect(comment()).not.toContain('Fixed since')
})

test('a fix is listed until the next push, with or without the judge naming it', async () => {
  const { push, run, comment } = await blocked(answer(9, 'Right.'))
  push({ 'a.js': 'every()\n' })
  await run()
  const first = comment()
  expect(first).toMatch(/Fixed since the last push\n\n- .*a\.js.*It drops the last item/)
  await run()
  expect(comment()).toBe(first)
  push({ 'b.js': 'more()\n' })
  await run()
  expect(comment()).not.toContain('Fixed since')
})

test('one finding can be fixed while another blocks', async () => {
  const { push, run, endpoint } = await blocked(answer(2, 'It hangs.', []))
  push({ 'a.js': 'forever()\n' })
  expect((await run()).gate.fixed).toMatchObject([{ reason: 'It drops the last item.' }])
  push({ 'a.js': 'forever() // tidy\n' })
  await run()
  expect(sent(endpoint)).toContain('It hangs.')
  expect(sent(endpoint)).not.toContain('It drops')
})

test('a finding outlasts an outage, and follows code to another file', async () => {
  const { push, run, endpoint } = await blocked({ status: 401 }, answer(9, 'Moved.', ['f1']))
  push({ 'a.js': 'all()\n', 'b.js': 'most()\n' })
  expect((await run()).gate).toMatchObject({ status: 'error', fixed: [] })
  expect((await run()).status).toBe('blocked')
  expect(sent(endpoint)).toContain('It drops the last item.')
})

test('a record that has only scores gives its low ones as findings', async () => {
  const { push, run, endpoint, github, comment } = await blocked(answer(9, 'Right.'))
  const seal = createSeal(API_KEY, `${github.env.GITHUB_REPOSITORY}#1`, text => text)
  const { text } = seal.close({ ...seal.open(comment()), findings: undefined }, new Set(), 10_000)
  github.comments[0].body = comment().replace(/<!-- reflectdiff:gate-record.*/, text)
  push({ 'a.js': 'most() // tidy\n' })
  await run()
  expect(sent(endpoint)).toContain('f1 at a.js: It drops the last item.')
})

test('a fix in a file that the judge read earns a new verdict, and other pushes cost no call', async () => {
  const reflect = ({ turns, last }) =>
    turns.length === 3 ? '{"files": ["limits.txt"]}' : answer(last.includes('size 1') ? 3 : 9, 'By the limit.')
  const { push, run, endpoint } = await openPull({ 'limits.txt': 'size 1\n' }, { 'a.js': 'take(2)\n' }, { reflect })
  const options = { suggestionsThreshold: 'off', exclude: 'other.txt' }
  expect((await run(options)).status).toBe('blocked')
  push({ 'other.txt': 'x\n' })
  expect([(await run(options)).status, endpoint.steps()]).toEqual(['blocked', []])
  push({ 'limits.txt': 'size 2\n' })
  const both = ({ user }) =>
    JSON.stringify({ changes: user.match(/(?<=<change id=")\w+/g).map(id => ({ id, reason: 'Fits.', score: 9 })) })
  const judge = await startJudge({ reflect: both })
  expect((await run({ ...options, baseUrl: judge.url })).gate.parts).toMatchObject([
    { reused: false },
    { reused: false },
  ])
})
