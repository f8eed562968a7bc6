import { expect, test } from '@jest/globals'
import type { Script } from '../support/endpoint.js'
import { openPull } from './support.js'

const LABEL = 'gate override'

async function openBlocked(script?: Script) {
  const opened = await openPull({}, { 'a.js': 'BUG\n' }, script)
  return { ...opened, run: (options = {}) => opened.run({ overrideLabel: LABEL, ...options }) }
}

test("a maintainer's label passes one head commit, by name, and a later push does not inherit it", async () => {
  const { run, label, push, status, github } = await openBlocked()

  const report = await run({ payload: label(LABEL, 'maintainer') })

  expect(report).toMatchObject({ status: 'passed', score: 3, gate: { override: { by: 'maintainer' } } })
  expect(status()).toMatchObject({ state: 'success', description: expect.stringContaining('maintainer') })
  expect(github.comments[0].body).toContain('Passed by maintainer')
  expect((await run()).status).toBe('passed')

  push({})
  expect(await run()).toMatchObject({
    status: 'blocked',
    warnings: [expect.stringContaining('not set on this commit')],
  })
  expect((await run()).status).toBe('blocked')
  expect((await run({ payload: label('another label', 'maintainer') })).status).toBe('blocked')
  expect((await run({ payload: label(LABEL, 'maintainer') })).status).toBe('passed')
})

test('the label has no effect from someone without write access', async () => {
  const { run, label } = await openBlocked()
  const report = await run({ payload: label(LABEL, 'contributor') })
  expect(report).toMatchObject({ status: 'blocked', warnings: [expect.stringContaining('no write access')] })
})

test('removing the label ends the override, and someone else cannot bring it back', async () => {
  const { run, label, pull } = await openBlocked()
  await run({ payload: label(LABEL, 'maintainer') })
  pull.labels = []
  expect((await run()).status).toBe('blocked')
  label(LABEL, 'contributor')
  expect((await run()).status).toBe('blocked')
})

test('a dispatch honours a label set since the gate saw this head, but not one from before', async () => {
  const { run, label, push } = await openBlocked()
  const dispatch = async () => (await run({ payload: {}, pullRequest: 1 })).status
  await dispatch()
  label(LABEL, 'maintainer')
  push({ 'a.js': 'another BUG\n' })
  expect(await dispatch()).toBe('blocked')

  label(LABEL, 'maintainer')
  expect(await dispatch()).toBe('passed')
})

test('rerunning the run of an older head does not carry its label to the new head', async () => {
  const { run, label, push, status } = await openBlocked()
  const payload = label(LABEL, 'maintainer')
  push({ 'a.js': 'another BUG\n' })
  await run({ payload })
  expect(status().sha).toBe(payload.pull_request.head.sha)
  expect((await run()).status).toBe('blocked')
})

test('the label works while the model is down', async () => {
  const { run, label, status } = await openBlocked({ review: { status: 401 } })
  expect(await run({ payload: label(LABEL, 'maintainer') })).toMatchObject({ status: 'passed', score: null })
  expect(status().state).toBe('success')
})

test("the merge queue reuses the pull request's scores, and its override for the same files only", async () => {
  const { run, label, github, endpoint } = await openBlocked()
  const base = github.headOf('main')
  const branch = `gh-readonly-queue/main/pr-1-${base}`
  const queue = async (files: Record<string, string>) => {
    const group = { head_sha: github.push(branch, files), head_ref: `refs/heads/${branch}`, base_sha: base }
    return (await run({ payload: { merge_group: group } })).status
  }
  await run()
  expect(await queue({ 'a.js': 'BUG\n' })).toBe('blocked')
  expect(endpoint.steps()).toEqual([])

  await run({ payload: label(LABEL, 'maintainer') })
  expect(await queue({})).toBe('passed')
  expect(await queue({ 'other.js': 'BUG\n' })).toBe('blocked')
})
