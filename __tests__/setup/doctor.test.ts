import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { doctor } from '../../src/setup/doctor.js'
import { apiError, startEndpoint } from '../support/endpoint.js'
import { startGitHub } from '../support/github.js'
import { runCli } from '../support/programs.js'
import { createRepository, temporaryFolder, testEnv, writeFiles } from '../support/repository.js'

const FILES = { 'a.txt': 'a\n' }
const KEY = 'key-for-the-test-endpoint'

/** `lines` are as the command prints them, without the padding. */
async function examine({ script = {}, env = {}, ...options } = {}) {
  const endpoint = await startEndpoint({ generate: 'OK', ...script })
  const checks = await doctor({
    workingDirectory: options.workingDirectory ?? createRepository(FILES).root,
    env: testEnv({ OPENAI_BASE_URL: endpoint.url, ...env }),
    ...options,
  })
  const lines = checks.map(({ status, name, message }) => `${status} ${name} ${message}`)
  return { endpoint, checks, lines, failures: lines.filter(line => line.startsWith('fail ')) }
}

const matching = (...patterns: RegExp[]) => patterns.map(pattern => expect.stringMatching(pattern))

test('a sound set-up passes, at the cost of one tiny call to each model', async () => {
  const models = { model: 'a', reviewModel: 'b', applyModel: 'a', fallbackModel: 'c' }
  const { endpoint, failures, lines } = await examine({ ...models, price: '1/2', validate: 'grep a a.txt' })
  expect(failures).toEqual([])
  expect(lines).toContainEqual(expect.stringMatching(/^ok validate `grep a a.txt` passed/))
  expect(endpoint.requests.map(({ model }) => model).sort()).toEqual(['a', 'b', 'c'])
  for (const { system, user } of endpoint.requests) expect(system.length + user.length).toBeLessThan(100)
})

test('every problem is reported in one go, each with its fix', async () => {
  const { failures, checks } = await examine({
    ...{ threshold: '11', rounds: 'many', model: 'unpriced', maxCost: 1, publish: true },
    ...{ format: 'no-such-formatter {files}', validate: ['echo it broke; exit 3', 'false'] },
    script: { generate: { status: 401, body: apiError('Incorrect API key.') } },
  })
  expect(failures).toEqual(
    matching(
      /^fail settings .*Correct --threshold/,
      /^fail settings .*Correct --rounds/,
      /^fail model .*api-key/,
      /^fail price .*--price unpriced=IN\/OUT/,
      /^fail format no-such-formatter was not found. Install it/,
      /^fail validate .*exited with 3 on the untouched code.*--validate/,
      /^fail validate `false`/,
      /^fail token .*GITHUB_TOKEN/,
    ),
  )
  expect(checks.find(({ output }) => output)?.output).toBe('it broke')
})

test('the fallback does not hide a model that is missing', async () => {
  const generate = ({ model }) => (model === 'gone' ? { status: 404 } : 'OK')
  const { failures } = await examine({ model: 'gone', fallbackModel: 'there', script: { generate } })
  expect(failures).toEqual(matching(/^fail model .*gone.*Check the name of the model/))
})

test('an unknown price, or no validation, is only a warning', async () => {
  const { lines, failures } = await examine({ model: 'unpriced' })
  expect(failures).toEqual([])
  expect(lines.filter(line => line.startsWith('warn'))).toEqual(matching(/^warn price/, /^warn validate/))
})

test('with a bad base-url the key goes to no other endpoint', async () => {
  const { endpoint, failures } = await examine({ baseUrl: 'ftp://127.0.0.1', apiKey: KEY })
  expect(failures).toEqual(matching(/Correct --base-url/))
  expect(endpoint.requests).toEqual([])
})

test('no line shows a secret', async () => {
  const script = { generate: { status: 401, body: apiError(`Incorrect API key: ${KEY}`) } }
  const { checks, failures } = await examine({ apiKey: KEY, script, validate: `echo ${KEY}; false` })
  expect(failures).toHaveLength(2)
  expect(JSON.stringify(checks)).not.toContain(KEY)
})

test('outside a repository the model is still tried', async () => {
  const { failures, endpoint } = await examine({ workingDirectory: temporaryFolder() })
  expect(failures).toEqual(matching(/^fail git /))
  expect(endpoint.requests).toHaveLength(1)
})

test('uncommitted work survives validation, and the commands that change files are not run', async () => {
  const { root, write, read, git } = createRepository(FILES)
  write({ 'a.txt': 'mine\n' })
  const commands = { prepare: 'touch p', format: 'touch f', regenerate: 'touch r', validate: 'echo x > a.txt' }
  expect((await examine({ workingDirectory: root, ...commands })).failures).toEqual([])
  expect([read('a.txt'), git('status', '--short')]).toEqual(['mine\n', ' M a.txt'])
})

test('a sandbox that cannot be set up is reported with its fix, and nothing runs unconfined', async () => {
  const { root, git } = createRepository(FILES)
  const bin = temporaryFolder()
  writeFiles(bin, { bwrap: '#!/bin/sh\necho "bwrap: setting up uid map: Permission denied" >&2; exit 1\n' })
  chmodSync(join(bin, 'bwrap'), 0o755)
  const env = { HOME: temporaryFolder(), PATH: `${bin}:${process.env.PATH}` }
  const { failures } = await examine({ workingDirectory: root, env, sandbox: 'on', validate: 'touch ran' })
  expect(failures).toEqual(matching(/^fail sandbox .*(sysctl -w|only on Linux)/))
  expect(git('status', '--short')).toBe('')
})

describe('the token', () => {
  async function withGitHub(prepare, options = {}) {
    const github = await startGitHub(FILES)
    prepare(github)
    const refs = github.git('for-each-ref')
    const found = await examine({
      workingDirectory: github.checkout().root,
      env: github.env,
      publish: true,
      ...options,
    })
    expect([github.writes(), github.git('for-each-ref')]).toEqual([[], refs])
    return found
  }
  const readOnly = github =>
    (github.intercept = ({ path }) =>
      path === '' ? { status: 200, body: { default_branch: 'main', permissions: { pull: true } } } : undefined)

  test('is tried without any write', async () => {
    const { failures, lines } = await withGitHub(() => {})
    expect(failures).toEqual([])
    expect(lines.slice(-3)).toEqual(matching(/^ok token It may read acme\/demo/, /^ok token It may push/, /^ok base/))
  })

  test('fails when its owner may only read, but only for a run that publishes', async () => {
    expect((await withGitHub(readOnly)).failures).toEqual(matching(/^fail token .*contents: write/))
    const { failures, lines } = await withGitHub(readOnly, { publish: undefined })
    expect(failures).toEqual([])
    expect(lines).toContainEqual(expect.stringMatching(/^warn token With --publish: .*contents: write/))
  })

  test('fails when git would refuse its push', async () => {
    const refuse = github =>
      (github.intercept = ({ query }) => (query.get('service') === 'git-receive-pack' ? { status: 403 } : undefined))
    expect((await withGitHub(refuse)).failures).toEqual(matching(/^fail token Could not push.*contents: write/))
  })
})

test('the command exits with 1 when something would stop a run, and else with 0', async () => {
  const endpoint = await startEndpoint({ generate: 'OK' })
  const launch = { cwd: createRepository(FILES).root, env: { OPENAI_BASE_URL: endpoint.url } }
  expect(await runCli(['doctor', 'Fix it', 'a.txt', '--validate', 'false'], launch)).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^FAIL +validate [^]*\n1 problem would stop a run/m),
  })
  const { code, stdout } = await runCli(['doctor', '--json'], launch)
  expect([code, JSON.parse(stdout).ok]).toEqual([0, true])
})

test("a failure's excerpt has the failures, and not the build or the tests that passed", async () => {
  const many = (line: string) => Array.from({ length: 80 }, (_, at) => `${line} ${at}`)
  const failures = [1, 2, 3, 4].map(at => `FAIL a.test.ts > case ${at}\nError: Snapshot mismatched`)
  const log = [...many('built with the export assertShape'), '', '', ...many(' ✓ shows an error'), ...failures]
  const workingDirectory = createRepository({ 'log.txt': `${log.join('\n')}\n` }).root
  const { checks } = await examine({ workingDirectory, validate: 'cat log.txt; exit 1' })
  expect(checks.find(({ output }) => output)?.output.trim()).toBe(failures.join('\n'))
})
