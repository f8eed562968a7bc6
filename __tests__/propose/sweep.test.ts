import { expect, test } from '@jest/globals'
import { readFileSync } from 'node:fs'
import { isAboutFlakiness } from '../../src/propose/flaky.js'
import { account } from '../../src/report/account.js'
import { pullRequestTitle } from '../../src/report/pull-request.js'
import { jobSummary } from '../../src/report/summary.js'
import { change, edit, scoring } from '../support/endpoint.js'
import { canConfine, createRepository } from '../support/repository.js'
import { CHECK, FILES, pursue, quantity } from './project.js'

const LINT = `grep -Hn '^var\\|^stuck' lib/*.js | sed -E 's/^([^:]*:[0-9]+):(var|stuck).*/\\1:1: Odd [no-\\2]/'`
const lines = (word, count) => Array.from({ length: count }, (_, n) => `${word} v${n} = ${n}\n`).join('')
const linted = (stuck, fixable) =>
  createRepository({ ...FILES, 'lib/a.js': lines('stuck', stuck), 'lib/b.js': lines('var', fixable) })

/** Fixes the findings of one rule that it is shown. */
function fixer({ user }) {
  const numbers = [...user.matchAll(/^lib\/b\.js:(\d+):1/gm)].map(([, line]) => line - 1)
  if (numbers.length === 0) return '<give-up>These cannot be fixed.</give-up>'
  const hunks = numbers.map(n => `@@ ... @@\n-var v${n} = ${n}\n+let v${n} = ${n}\n`)
  return change({ summary: 'Use let', diff: `--- a/lib/b.js\n+++ b/lib/b.js\n${hunks.join('')}` })
}

test('a sweep goes past the findings that are declined, and counts what is left with the linter', async () => {
  const { report, asked } = await pursue({ generate: fixer }, { prepare: [LINT] }, linted(120, 130))
  expect({ status: report.status, batches: asked('generate').length, backlog: report.backlog }).toEqual({
    status: 'changed',
    batches: 3,
    backlog: {
      found: 250,
      left: 120,
      rules: [
        { rule: 'no-stuck', found: 120, left: 120 },
        { rule: 'no-var', found: 130, left: 0 },
      ],
    },
  })
  expect(jobSummary(report)).toMatch(/no-var<\/code>: 130 found, 0 left|no-var`: 130 found, 0 left/)
})

test('a sweep stops when the pull request is full', async () => {
  const { report } = await pursue({ generate: fixer }, { prepare: [LINT], maxChangedLines: 61 }, linted(0, 130))
  expect(report).toMatchObject({ backlog: { found: 130, left: 100 }, dropped: [] })
  expect(report.reason).toContain('stopped at max-changed-lines')
})

test('where the budget may end first, each run of the workflow starts at another batch', async () => {
  const options = { prepare: [LINT], maxTokens: 70_000, env: { GITHUB_RUN_NUMBER: '2' } }
  const { asked } = await pursue({ generate: fixer }, options, linted(100, 100))
  expect(asked('generate')[0].user).toContain('lib/b.js:100:1')
  expect(asked('generate')[0].user).not.toContain('lib/a.js:1:1')
})

const WITH_FIXER = { prepare: [`sed -i s/^var/let/ lib/b.js; ${LINT}`] }

test('a fixer’s work ships though the writer gives up on the only batch', async () => {
  const { report } = await pursue({ generate: fixer }, WITH_FIXER, linted(30, 5))
  expect(report).toMatchObject({ status: 'changed', backlog: { found: 30, left: 30 } })
})

test('no count is given that rests on a fixer’s dropped edits', async () => {
  const { report } = await pursue({ generate: quantity }, { ...WITH_FIXER, maxChangedLines: 8 }, linted(1, 5))
  expect(report.status).toBe('changed')
  expect(report.reason).not.toContain('findings left')
})

test('a linter that crashes after a batch is not taken to have found nothing', async () => {
  const prepare = [`if grep -q ^let lib/b.js; then echo Out of memory; exit 2; fi; ${LINT}`]
  const { report } = await pursue({ generate: fixer }, { prepare }, linted(0, 130))
  expect(report.status).toBe('changed')
  expect(report.reason).not.toContain('findings left')
})

test('a sweep that ships nothing counts the changes of every batch', async () => {
  const { report } = await pursue({ generate: fixer, reflect: scoring(() => 2) }, { prepare: [LINT] }, linted(0, 130))
  expect(report.reason).toContain('All 2 changes were dropped')
})

test('a linter that finds nothing, and names its settings, costs no call', async () => {
  const prepare = ['echo "warning: update the options in ruff.toml:"; echo "All checks passed!"']
  const { report, endpoint } = await pursue({}, { prepare }, createRepository({ 'ruff.toml': '' }))
  expect({ status: report.status, calls: endpoint.steps() }).toEqual({ status: 'no-change', calls: [] })
})

const lock = version =>
  JSON.stringify(
    {
      lockfileVersion: 3,
      packages: { 'node_modules/web': { version }, 'node_modules/qs': { version: `${version}-q` } },
    },
    null,
    2,
  )
const manifest = version => `{\n  "dependencies": {\n    "web": "^${version}"\n  }\n}\n`
const UPGRADE = "sed -i 's/4.2.0/5.1.0/' package.json package-lock.json"
const withPackage = () =>
  createRepository({ ...FILES, 'package.json': manifest('4.2.0'), 'package-lock.json': lock('4.2.0') })

test('the writer hears what an upgrade moved and what then fails, and the title says what was upgraded', async () => {
  const { report, asked } = await pursue(
    { generate: quantity },
    { prepare: [UPGRADE], validate: ['grep -c quantity src/price.js'] },
    withPackage(),
  )
  expect(asked('generate')[0].user).toMatch(/web from 4\.2\.0 to 5\.1\.0, qs from [^]*<failure>/)
  expect(pullRequestTitle({ goal: 'Upgrade', outcome: { rounds: [report] } })).toBe('Upgrade web from 4.2.0 to 5.1.0')
})

test('a failed upgrade names the packages that stay and the repair that was tried, and leaves its attempt', async () => {
  const repair = change({
    summary: 'Try a name',
    diff: edit('src/name.js', "export const name = 'shop'", "export const name = 'try'"),
  })
  const { report, repository } = await pursue(
    { generate: quantity, repair },
    { prepare: [UPGRADE], validate: ['false'] },
    withPackage(),
  )
  expect(report).toMatchObject({
    status: 'validation-failed',
    patchPath: null,
    reason: expect.stringContaining('still there'),
  })
  expect(report.dropped.map(({ summary }) => summary)).toContain('Try a name')
  expect(readFileSync(report.attemptPath, 'utf8')).toMatch(/^NOT APPROVED.*\nWhy: No set of changes/)
  repository.git('apply', report.attemptPath)
  expect(repository.read('package-lock.json')).toContain('5.1.0')
  expect(repository.read('src/name.js')).toContain('try')
})

test.each([
  ['a low score', scoring(() => 3), 'rejected'],
  ['unusable replies', 'I like it.', 'error'],
])('after %s, the best attempt is shown as not approved', async (_, reflect, status) => {
  const { report } = await pursue({ generate: quantity, reflect }, { validate: [CHECK] })
  expect(report).toMatchObject({ status, patchPath: null, attempt: expect.stringContaining('item.quantity') })
  expect(jobSummary(report)).toMatch(/not approved[^]*item\.quantity/)
  expect(account(report).includes('It earns 3.')).toBe(status === 'rejected')
  expect(account(report)).toContain(`(not approved): ${report.attemptPath}`)
})

test.each([
  ['Fix what flake8 reports', false],
  ['Update the Nix flake in flake.nix', false],
  ['Deflake the cart test', true],
  ['test_cart sometimes times out', true],
])('whether "%s" is about a flaky test', (goal, expected) => {
  expect(isAboutFlakiness(goal)).toBe(expected)
})

const FLAKY = { goal: 'The price test is flaky', sandbox: 'on' }
const confined = canConfine ? test : test.skip

confined('a flaky test is repeated with and without the change', async () => {
  const repeat =
    "<repeat>grep -q 'quantity' src/price.js || { echo >> runs; test $(($(wc -l < runs) % 4)) != 0; }</repeat>"
  const { report } = await pursue({ generate: quantity.replace('<diff>', `${repeat}\n<diff>`) }, FLAKY)
  expect(account(report)).toContain('failed 25 of 100 runs before the change, and 0 of 100 after it')
})

confined('a flaky failure that nobody saw is said to be unconfirmed', async () => {
  const { report } = await pursue({ generate: quantity }, FLAKY)
  expect(jobSummary(report)).toContain('never reproduced')
})

test('the judge gets a fix that repeats without the lines around it', async () => {
  const calls = Array.from({ length: 8 }, (_, n) => `call${n}(a, b)`)
  const diff = calls.map(call => edit('lib/calls.js', call, call.replace(')', ',)'))).join('')
  const repository = createRepository({
    'lib/calls.js': calls.map(call => `${call}\n${'// apart\n'.repeat(8)}`).join(''),
  })
  const { asked } = await pursue({ generate: change({ diff }) }, {}, repository)
  expect(asked('review')[0].user).toContain('like="h1">\n-call7(a, b)\n+call7(a, b,)\n</hunk>')
})

test('a repair that also edits the lock file of an upgrade is written again, and the judge hears what is protected', async () => {
  const withLock = change({ diff: edit('package-lock.json', '  "lockfileVersion": 3,', '  "lockfileVersion": 4,') })
  const options = { prepare: [UPGRADE], goal: 'Upgrade, with package-lock.json' }
  const { report, asked } = await pursue({ generate: withLock, rework: quantity }, options, withPackage())
  expect(report).toMatchObject({ status: 'changed', dropped: [] })
  expect(asked('rework')[0].last).toContain('written by prepare')
  expect(asked('review')[0].user).toContain('Only the maintainer may edit .github/**')
})
