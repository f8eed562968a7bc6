import { readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { OUTPUTS } from '../../src/settings/outputs.js'
import { dashed } from '../../src/settings/table.js'
import { apiError, change, edit, scoring, startEndpoint } from '../support/endpoint.js'
import { startGitHub, TOKEN } from '../support/github.js'
import { runAction } from '../support/programs.js'
import { createRepository } from '../support/repository.js'

const FIX = edit('a.txt', 'old', 'new')
const KEY = 'test-key-0123456789'
const FORGED = '::set-output name=status::forged ##[error]forged'

async function propose(script, inputs = {}, launch = {}) {
  const repository = createRepository({ 'a.txt': 'old\n', 'noise.txt': `${FORGED}\n` })
  const endpoint = await startEndpoint({ generate: change({ diff: FIX }), ...script })
  const given = { goal: 'Renew it', mode: 'propose', 'base-url': endpoint.url, model: 'unpriced', ...inputs }
  return { repository, endpoint, ...(await runAction(given, { cwd: repository.root, ...launch })) }
}

test('a run sets every output, with no value as empty, and writes the summary', async () => {
  const { code, outputs, summary } = await propose({})
  expect(code).toBe(0)
  expect(Object.keys(outputs)).toEqual(Object.keys(OUTPUTS).map(dashed))
  expect(outputs).toMatchObject({ status: 'changed', score: '9', cost: '', 'pull-request-number': '' })
  expect(readFileSync(outputs['patch-path'], 'utf8')).toContain('+new')
  expect(summary).toContain('Make the change')
})

test.each([
  ['no-change', 0, undefined, { generate: '<no-change>It is fine.</no-change>' }, {}],
  ['rejected', 0, 'warning', { reflect: scoring(() => 2) }, {}],
  ['validation-failed', 1, 'error', {}, { validate: 'false', 'max-repairs': '0' }],
  ['error', 1, 'error', { generate: { status: 401 } }, {}],
])('%s exits %i with the annotation %s', async (status, exitCode, annotation, script, inputs) => {
  const { code, outputs, stdout } = await propose(script, inputs)
  expect([outputs.status, code, outputs.score]).toEqual([status, exitCode, ''])
  const line = stdout.split('\n').find(text => text.startsWith('::') && text.endsWith(outputs.reason))
  expect(line?.split('::')[1]).toBe(annotation)
})

test('a bad input sets status and reason before any model call', async () => {
  const { code, outputs, endpoint, summary } = await propose({}, { threshold: 'eleven' })
  expect([code, outputs.status, endpoint.requests]).toEqual([1, 'error', []])
  expect(outputs.reason).toContain('threshold must be a number from 0 to 10')
  expect(summary).toContain('threshold')
})

test('auto with a goal opens a pull request', async () => {
  const github = await startGitHub({ 'a.txt': 'old\n' })
  const { outputs } = await propose(
    {},
    { mode: '', 'github-token': TOKEN },
    { cwd: github.checkout().root, env: github.env },
  )
  expect(outputs).toMatchObject({ status: 'changed', 'pull-request-operation': 'created', 'pull-request-number': '1' })
  expect(github.headOf(outputs.branch)).toBe(outputs['head-sha'])
})

test('auto with no goal and no pull request says what to set', async () => {
  const { code, outputs } = await runAction({ goal: ' ' }, { env: { GITHUB_EVENT_NAME: 'schedule' } })
  expect([code, outputs.status, outputs.reason]).toEqual([1, 'error', expect.stringContaining('set goal or goal-file')])
})

test.each([
  ['pull_request', {}],
  ['merge_group', {}],
  ['workflow_dispatch', { 'pull-request': '3' }],
])('auto on %s with %j is the gate, which refuses to run without scores', async (event, inputs) => {
  const { outputs } = await runAction({ ...inputs, 'self-reflect': 'False' }, { env: { GITHUB_EVENT_NAME: event } })
  expect(outputs.reason).toContain('self-reflect must be true for the gate')
})

test('a key is masked first, and appears nowhere else even when the endpoint repeats it', async () => {
  const script = { generate: { status: 401, body: apiError(`The key ${KEY} is wrong.`) } }
  const { stdout, stderr, outputs, summary } = await propose(script, { 'api-key': ` ${KEY}\n` })
  const [first, ...rest] = stdout.split('\n')
  expect(first).toBe(`::add-mask::${KEY}`)
  expect(JSON.stringify([rest, stderr, outputs, summary])).not.toContain(KEY)
})

test.each([
  ['a summary and a command', { generate: change({ summary: FORGED, diff: FIX }) }, { validate: 'cat noise.txt' }],
  ['a reason', { generate: `<no-change>\n${FORGED}\n</no-change>` }, {}],
  ['an error', { generate: { status: 401, body: apiError(`\n${FORGED}`) } }, {}],
])('text in %s cannot issue a workflow command', async (_, script, inputs) => {
  const { stdout, stderr, outputs } = await propose(script, inputs)
  expect(stdout).toContain('forged')
  expect(stdout + stderr + outputs.reason).not.toMatch(/::set-output|##\[/)
  const [, token] = /^::stop-commands::(.{30,})$/m.exec(stdout)
  expect(stdout).toContain(`\n::${token}::\n`)
})

test.each(['SIGINT', 'SIGTERM'])('%s restores the checkout, and sets status and reason', async signal => {
  // The base is validated first, and then the change.
  const started = child => {
    let runs = 0
    child.stdout.on('data', text => (runs += text.split('Running ').length - 1) === 2 && child.kill(signal))
  }
  const { code, outputs, repository } = await propose({}, { validate: 'git diff --quiet || sleep 60' }, { started })
  expect([code, outputs.status, outputs.reason]).toEqual([1, 'error', expect.stringContaining('cancelled')])
  expect(repository.git('status', '--porcelain')).toBe('')
})

test('a summary that cannot be written is a warning, and the outputs stand', async () => {
  const { code, outputs, stdout } = await propose({}, {}, { env: { GITHUB_STEP_SUMMARY: '/missing/summary' } })
  expect([code, outputs.status]).toEqual([0, 'changed'])
  expect(stdout).toContain('::warning::The job summary was not written')
})

test('outputs that cannot be set fail the step', async () => {
  const { code, stdout } = await propose({}, {}, { env: { GITHUB_OUTPUT: '/missing/output' } })
  expect([code, stdout]).toEqual([1, expect.stringContaining('::error::The outputs could not be set')])
})

test('a finding that blocks is an annotation on its line', async () => {
  const repository = createRepository({ 'a,b.txt': 'one\nold\n' })
  repository.write({ 'a,b.txt': 'one\nnew\n' })
  repository.commit()
  const { url } = await startEndpoint({ reflect: scoring(() => 2) })
  const inputs = { mode: 'gate', base: 'HEAD^', 'base-url': url, 'suggestions-threshold': 'off' }
  const { stdout } = await runAction(inputs, { cwd: repository.root })
  expect(stdout).toContain('\n::error title=Reflectdiff gate%3A 2/10,file=a%2Cb.txt,line=2::It earns 2.\n')
})
