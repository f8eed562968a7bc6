import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { change, edit, scoring, startEndpoint } from '../support/endpoint.js'
import { runCli } from '../support/programs.js'
import { pullRequestEvent, runWorkflow, startGitea } from './support/index.mjs'
import { readmeWorkflow } from './support/readme.mjs'

const BUGGY = '  return sum / values.length'
const FIXED = '  return values.length === 0 ? 0 : sum / values.length'

let gitea
beforeAll(async () => {
  gitea = await startGitea()
})
afterAll(() => gitea?.stop())

function project({ folder = '', check = 'mean([1, 3]), 2' } = {}) {
  return {
    [`${folder}package.json`]: JSON.stringify({ type: 'module', scripts: { test: 'node --test' } }),
    [`${folder}package-lock.json`]: JSON.stringify({ lockfileVersion: 3, packages: { '': {} } }),
    [`${folder}src/mean.js`]: `export function mean(values) {\n  const sum = values.reduce((a, b) => a + b, 0)\n${BUGGY}\n}\n`,
    [`${folder}test/mean.test.js`]: [
      "import assert from 'node:assert/strict'",
      "import test from 'node:test'",
      "import { mean } from '../src/mean.js'",
      `test('the mean is right', () => assert.equal(${check}))\n`,
    ].join('\n'),
  }
}

const fix = (folder = '', to = FIXED) =>
  change({ summary: 'Give an empty list a mean of 0', diff: edit(`${folder}src/mean.js`, BUGGY, to) })

async function runExample(name: string, repository, endpoint, { fails = false, ...options } = {}) {
  const workflow = `examples/workflows/${name}.yml`
  const run = await runWorkflow(repository, { workflow, endpoint: endpoint.url, ...options })
  if (run.ok === fails) throw new Error(`${workflow} ${run.ok ? 'passed' : 'failed'}:\n${run.log}`)
  return run
}

/** What a pull request's last commit does, as git on the forge has it. */
function pushed(repository, pull): string {
  repository.git('fetch', 'origin', pull.head.ref)
  return repository.git('show', '--format=', '--unified=0', 'FETCH_HEAD')
}

test("the README's workflow opens a pull request", async () => {
  const repository = await gitea.createRepository(project())
  const endpoint = await startEndpoint({ generate: fix() })
  const inputs = { goal: 'Handle an empty list' }
  const run = await runWorkflow(repository, { workflow: readmeWorkflow(), endpoint: endpoint.url, inputs })
  expect(run.outputs).toMatchObject({ status: 'changed', 'pull-request-operation': 'created' })
  expect(pushed(repository, (await repository.pulls())[0])).toContain(`+${FIXED}`)
})

test('the workflows that init writes open a pull request and gate it', async () => {
  const repository = await gitea.createRepository(project())
  const endpoint = await startEndpoint({ generate: fix(), suggest: '<no-change>None.</no-change>' })
  await runCli(['init', '--base-url', endpoint.url, '--model', 'mine'], { cwd: repository.root })
  await repository.commit({})
  const written = name => readFileSync(join(repository.root, '.github/workflows', name), 'utf8')

  const inputs = { goal: 'Handle an empty list' }
  const run = await runWorkflow(repository, { workflow: written('reflectdiff.yml'), inputs })
  expect(run.outputs).toMatchObject({ status: 'changed', 'pull-request-operation': 'created' })
  expect(run.summary).toContain('Validation passed')
  const event = await pullRequestEvent(repository, 1, 'opened')
  const gated = await runWorkflow(repository, { workflow: written('reflectdiff-gate.yml'), ...event })
  expect(gated.outputs.status).toBe('passed')
  expect(new Set(endpoint.requests.map(({ model }) => model))).toEqual(new Set(['mine']))
})

test('nightly opens a pull request, rests while nothing changes, and updates it when the base does', async () => {
  const repository = await gitea.createRepository(project())
  const endpoint = await startEndpoint({ generate: fix() })
  const night = () => runExample('nightly', repository, endpoint, { event: 'schedule' })

  const first = await night()
  const [pull] = await repository.pulls()
  expect(first.outputs).toMatchObject({
    status: 'changed',
    score: '9',
    'pull-request-operation': 'created',
    'pull-request-url': pull.html_url,
    'head-sha': pull.head.sha,
  })
  expect(endpoint.steps()).toEqual(['generate', 'review', 'reflect'])
  expect(pull.title).toBe('Give an empty list a mean of 0')
  expect(pushed(repository, pull)).toContain(`+${FIXED}`)
  for (const text of [pull.body, first.summary]) expect(text).toMatch(/Score 9\/10.*Validation passed/)
  const { body: statuses } = await repository.api('GET', `/statuses/${pull.head.sha}`)
  expect(statuses).toMatchObject([{ context: 'reflectdiff/proposal', status: 'success' }])

  expect((await night()).outputs.status).toBe('skipped')
  expect(endpoint.requests).toHaveLength(3)

  const base = await repository.commit({ 'src/mean.js': `// Statistics.\n${project()['src/mean.js']}` })
  const third = await night()
  expect(third.outputs).toMatchObject({ 'pull-request-operation': 'updated', 'pull-request-number': `${pull.number}` })
  expect(pushed(repository, pull)).toContain(`+${FIXED}`)
  expect(repository.git('rev-parse', 'FETCH_HEAD^')).toBe(base)
  expect(await repository.pulls()).toHaveLength(1)
})

test('nightly fails, and publishes nothing, when the change breaks the tests', async () => {
  const repository = await gitea.createRepository(project())
  const endpoint = await startEndpoint({ generate: fix('', '  return 0'), repair: '<no-change>No idea.</no-change>' })
  const run = await runExample('nightly', repository, endpoint, { event: 'schedule', fails: true })
  expect(run.outputs.status).toBe('validation-failed')
  expect(run.summary).toContain('Validation failed')
  expect(repository.git('ls-remote', '--heads', 'origin')).toMatch(/^\w+\trefs\/heads\/main$/)
})

test('dispatch hands its goal, threshold and dry run to the Action', async () => {
  const repository = await gitea.createRepository(project())
  const endpoint = await startEndpoint({ generate: fix(), reflect: scoring(() => 8) })
  const goal = 'Make `mean([])` return "0", not $(NaN)'
  const dispatch = async inputs =>
    (await runExample('dispatch', repository, endpoint, { inputs: { goal, ...inputs } })).outputs

  expect(await dispatch({ threshold: '9' })).toMatchObject({ status: 'rejected' })
  expect(await dispatch({ 'dry-run': 'true' })).toMatchObject({ status: 'changed', 'pull-request-operation': 'none' })
  expect(await repository.pulls()).toEqual([])
  expect(await dispatch({})).toMatchObject({ status: 'changed', score: '8', 'pull-request-operation': 'created' })
  expect(endpoint.requests[0].user).toContain(goal)
})

test('split-job proposes in one job and publishes in the other, and skips the second time', async () => {
  const repository = await gitea.createRepository(project())
  const endpoint = await startEndpoint({ generate: fix() })
  const run = await runExample('split-job', repository, endpoint)
  expect(run.steps.map(({ outputs }) => [outputs.status, outputs['pull-request-operation']])).toEqual([
    ['changed', 'none'],
    ['changed', 'created'],
  ])
  expect(pushed(repository, (await repository.pulls())[0])).toContain(`+${FIXED}`)

  expect((await runExample('split-job', repository, endpoint)).outputs.status).toBe('skipped')
  expect(endpoint.steps()).toEqual(['generate', 'review', 'reflect'])
})

test('monorepo-matrix gives each package a pull request of its own', async () => {
  const folders = ['', 'packages/api/', 'packages/web/']
  const repository = await gitea.createRepository(Object.assign({}, ...folders.map(folder => project({ folder }))))
  const endpoint = await startEndpoint({
    generate: ({ user }) => fix(/path="(packages\/\w+\/)src\/mean.js"/.exec(user)[1]),
  })
  await runExample('monorepo-matrix', repository, endpoint)
  const edited = (await repository.pulls()).map(pull => pushed(repository, pull).match(/^\+\+\+ .*/gm))
  expect(edited.sort()).toEqual([['+++ b/packages/api/src/mean.js'], ['+++ b/packages/web/src/mean.js']])
})

test('fix-the-red-build leaves a green build alone, and shows the model a red one', async () => {
  const repository = await gitea.createRepository(project())
  const endpoint = await startEndpoint({ generate: fix() })
  await runExample('fix-the-red-build', repository, endpoint, { event: 'push' })
  expect(endpoint.requests).toEqual([])

  await repository.commit(project({ check: 'mean([]), 0' }))
  const run = await runExample('fix-the-red-build', repository, endpoint, { event: 'push', fails: true })
  expect(run.outputs).toMatchObject({ status: 'changed', branch: 'reflectdiff/fix-the-build' })
  expect(endpoint.requests[0].user).toContain('NaN !== 0')
  expect(pushed(repository, (await repository.pulls())[0])).toContain(`+${FIXED}`)
})
