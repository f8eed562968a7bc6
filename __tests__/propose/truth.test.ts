// "Validation passed" claims no more than was shown.
import { expect, test } from '@jest/globals'
import { change, edit } from '../support/endpoint.js'
import { canConfine, createRepository } from '../support/repository.js'
import { FILES, named, pursue, title } from './project.js'

const FAILS = '! grep -q BROKEN src/name.js'

test.each([
  `sh -c '${FAILS}' | cat`,
  `sh -c '${FAILS}'; echo done`,
  'cd src\n! grep -qs BROKEN name.js',
  'cd src # the code\nexport WORD="BROKEN" && cd .\n! grep -qs "${WORD:-none}" name.js',
  'WORD=BROKEN\n! grep -q "${WORD:-none}" src/name.js',
  ['cd src', '! grep -qs BROKEN name.js'],
])('a failure is not lost in %j', async validate => {
  const outcomes = []
  for (const generate of [named('BROKEN'), named('fine')])
    outcomes.push((await pursue({ generate }, { validate, maxRepairs: 0 })).report.status)
  expect(outcomes).toEqual(['validation-failed', 'changed'])
})

test('a line that changes folder for its own command leaves the next line where it was', async () => {
  const { report } = await pursue({ generate: title }, { validate: 'cd src && test -e name.js\ntest -e README.md' })
  expect(report.validation.status).toBe('passed')
})

test.each([
  ['node --test --test-reporter=tap docs', 'not-validated'],
  ["echo '?   example.com/a [no test files]'", 'not-validated'],
  ["echo '?   example.com/a [no test files]'; echo 'ok  example.com/b 0.1s'", 'passed'],
  ["echo 'No test is available in a.dll'", 'not-validated'],
  ["echo 'No test is available in a.dll'; echo 'Passed! - Failed: 0, Passed:  4'", 'passed'],
  ["echo '0 runs, 0 assertions, 0 failures'", 'not-validated'],
  ["echo 'ok | 0 passed | 0 failed (0ms)'", 'not-validated'],
  ["echo '=== 3 skipped in 0.01s ==='", 'not-validated'],
  ["echo '# tests 2'; echo '# pass 0'; echo '# skipped 2'", 'not-validated'],
  ["echo 'Tests:  1 skipped, 2 passed, 3 total'", 'passed'],
  ["echo 'running 0 tests'; echo 'running 2 tests'", 'passed'],
])('validation with %s is %s', async (validate, status) => {
  const { report } = await pursue(
    { generate: title },
    { validate: validate.replace(' docs', '') },
    createRepository({ 'README.md': '# Shop\n' }),
  )
  expect({ status: report.validation.status, says: /no test ran/.test(report.reason) }).toEqual({
    status,
    says: status !== 'passed',
  })
})

test.each([
  ['"pad": "1",', {}, ['package.json']],
  ['"pad": "1",', { regenerate: 'true npm install --package-lock-only' }, ['package.json']],
  ['"pad": "1",', { regenerate: 'true npm install' }, undefined],
  ['"name": "shop",', {}, undefined],
])('dropping %s from a manifest, with %j, makes %j stale', async (line, options, stale) => {
  const manifest = '{\n"name": "shop",\n"dependencies": {\n"pad": "1",\n"trim": "1"\n}\n}\n'
  const generate = change({ diff: edit('package.json', line, '') })
  const { report } = await pursue(
    { generate },
    { validate: 'true', ...options },
    createRepository({ 'package.json': manifest }),
  )
  expect({ stale: report.validation.stale, says: /installed for the base/.test(report.reason) }).toEqual({
    stale,
    says: !!stale,
  })
})

test('a report that validation writes on the base too is not said to have misled it', async () => {
  const { report } = await pursue({ generate: title }, { validate: 'date +%N > report.txt' }, createRepository(FILES))
  expect({ unshipped: report.validation.unshipped, warnings: report.warnings }).toEqual({
    unshipped: undefined,
    warnings: [],
  })
})

;(canConfine ? test : test.skip).each([
  [
    'validate',
    'Cannot connect to the Docker daemon at unix:///var/run/docker.sock.',
    /sandbox keeps commands from Docker.*sandbox: off/,
  ],
  ['validate', 'bwrap: No permissions to create new namespace', /sandbox of its own.*sandbox: off/],
  ['prepare', 'dial unix /var/run/docker.sock: connect: no such file', /sandbox keeps commands from Docker/],
])('a %s that prints "%s" names the sandbox before any model call', async (input, output, reason) => {
  const { report, endpoint } = await pursue({ generate: title }, { [input]: `echo '${output}'; exit 1` })
  expect({ status: report.status, reason: report.reason, calls: endpoint.steps() }).toEqual({
    status: 'error',
    reason: expect.stringMatching(reason),
    calls: [],
  })
})

test.each(['requirements/base.txt', 'dev-requirements.in'])('dropping a package from %s makes it stale', async path => {
  const repository = createRepository({ [path]: 'pad==1\ntrim==1\n' })
  const { report } = await pursue(
    { generate: change({ diff: edit(path, 'pad==1', '') }) },
    { validate: 'true' },
    repository,
  )
  expect(report.validation.stale).toEqual([path])
})
