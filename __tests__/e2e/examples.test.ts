import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals'
import { change, edit, scoring, startEndpoint } from '../support/endpoint.js'
import { runCli } from '../support/programs.js'
import { endedRunEvent, execute, runWorkflow, startGitea, waitFor } from './support/index.mjs'
import { npmInstall, startRegistry } from './support/npm.mjs'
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

test("the README's workflow opens a pull request, and its tests run in the sandbox", async () => {
  const outside = join(gitea.scratch, 'written-by-a-test')
  const escape = `import { writeFileSync } from 'node:fs'\ntry { writeFileSync('${outside}', '') } catch {}\n`
  const repository = await gitea.createRepository({ ...project(), 'test/escape.test.js': escape })
  const endpoint = await startEndpoint({ generate: fix() })
  const inputs = { goal: 'Handle an empty list' }
  const run = await runWorkflow(repository, { workflow: readmeWorkflow(), endpoint: endpoint.url, inputs })
  expect(run.outputs).toMatchObject({ status: 'changed', 'pull-request-operation': 'created' })
  expect(pushed(repository, (await repository.pulls())[0])).toContain(`+${FIXED}`)
  expect(run.summary).toContain('Validation passed')
  expect(existsSync(outside)).toBe(false)
  await execute('node', ['--test'], { cwd: repository.root })
  expect(existsSync(outside)).toBe(true)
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
  const event = endedRunEvent({ event: 'workflow_dispatch', head_sha: repository.git('rev-parse', 'HEAD') })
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
  const goal = `Make \`mean([])\` return "0", not $(NaN).${' Keep the rest as it is.'.repeat(20)}`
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
  const repository = await gitea.createRepository(project({ check: 'mean([]), 0' }))
  const endpoint = await startEndpoint({ generate: fix() })
  const after = conclusion =>
    runExample('fix-the-red-build', repository, endpoint, endedRunEvent({ event: 'push', conclusion }))
  await after('success')
  expect(endpoint.requests).toEqual([])

  expect((await after('failure')).outputs.status).toBe('changed')
  expect(endpoint.requests[0].user).toContain('NaN !== 0')
  expect(pushed(repository, (await repository.pulls())[0])).toContain(`+${FIXED}`)
})

test("fix-lint ships the linter's own fixes, and the model's for what it reports", async () => {
  const linter = `#!/bin/sh
sed -i 's/ *$//' src/spaces.js
! grep -q 'length === 0' src/mean.js && echo 'src/mean.js:3:10: error Division by zero' && exit 1
exit 0
`
  const files = { ...project(), 'src/spaces.js': 'export {}  \n', 'linter/eslint': linter }
  const manifest = { ...JSON.parse(files['package.json']), devDependencies: { eslint: 'file:linter' } }
  const repository = await gitea.createRepository({
    ...files,
    '.gitignore': 'node_modules\n',
    'package.json': JSON.stringify(manifest),
    'linter/package.json': JSON.stringify({ name: 'eslint', version: '1.0.0', bin: 'eslint' }),
  })
  await npmInstall(repository)
  await repository.commit({})
  const endpoint = await startEndpoint({ generate: fix() })

  const run = await runExample('fix-lint', repository, endpoint, { event: 'schedule' })

  expect(run.outputs.status).toBe('changed')
  expect(endpoint.requests[0].user).toContain('Division by zero')
  const patch = pushed(repository, (await repository.pulls())[0])
  expect(patch.split('\n')).toEqual(expect.arrayContaining([`+${FIXED}`, '+export {}']))
})

describe('with a new major version of a dependency', () => {
  const ADAPT = change({ summary: 'Call the renamed function', diff: edit('app.js', 'express.old()', 'express.now()') })
  let registry
  beforeAll(async () => {
    registry = await startRegistry('express', { '1.0.0': 'exports.old = () => {}', '2.0.0': 'exports.now = () => {}' })
  })
  afterAll(() => registry?.stop())

  async function onVersionOne() {
    const repository = await gitea.createRepository({
      '.gitignore': 'node_modules\n',
      'package.json': JSON.stringify({ name: 'app', scripts: { test: 'node app.js' } }),
      'app.js': "const express = require('express')\nexpress.old()\n",
    })
    await npmInstall(repository, ['express@1'], registry.env)
    await repository.commit({})
    return { repository, endpoint: await startEndpoint({ generate: ADAPT }) }
  }

  test('upgrade ships the lock file with the adapted code', async () => {
    const { repository, endpoint } = await onVersionOne()
    const run = await runExample('upgrade', repository, endpoint, { event: 'schedule', env: registry.env })
    expect(run.summary).toContain('Validation passed')
    const patch = pushed(repository, (await repository.pulls())[0])
    for (const text of ['+++ b/package-lock.json', '"^2.0.0"', '+express.now()']) expect(patch).toContain(text)
  })

  test("repair-upgrades adds a commit to a bot's red pull request, which is then gated", async () => {
    const { repository, endpoint } = await onVersionOne()
    repository.git('checkout', '-b', 'dependabot/express')
    await npmInstall(repository, ['express@2'], registry.env)
    const bump = await repository.commit({}, 'Bump express')
    await repository.api('POST', '/pulls', { title: 'Bump express', head: 'dependabot/express', base: 'main' })
    const repo = { id: 1, full_name: repository.fullName }
    const red = { conclusion: 'failure', head_repository: repo, head_sha: bump }
    const afterPushBy = login => {
      const event = endedRunEvent({ ...red, pull_requests: [{ number: 1, base: { repo } }], actor: { login } })
      return runExample('repair-upgrades', repository, endpoint, { ...event, env: registry.env })
    }
    expect((await afterPushBy('app[bot]')).steps).toEqual([])

    const { outputs } = await afterPushBy('dependabot[bot]')

    expect(outputs.status).toBe('changed')
    expect(endpoint.requests[0].user).toContain('express.old is not a function')
    expect(pushed(repository, (await repository.pulls())[0])).toContain('+express.now()')
    expect(repository.git('rev-parse', 'FETCH_HEAD^')).toBe(bump)
    await waitFor('the new head', async () => (await repository.pulls())[0].head.sha === outputs['head-sha'])
    const gated = await runExample(
      'gate',
      repository,
      endpoint,
      endedRunEvent({ event: 'workflow_run', head_sha: bump }),
    )
    expect(gated.outputs).toMatchObject({ status: 'passed', 'head-sha': outputs['head-sha'] })
  })
})
