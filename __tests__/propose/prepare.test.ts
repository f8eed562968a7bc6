import { expect, test } from '@jest/globals'
import { change, edit, reviewing, scoring } from '../support/endpoint.js'
import { createRepository } from '../support/repository.js'
import { CHECK, filler, FILES, named, pursue, quantity, title } from './project.js'

const NOTHING = '<no-change>Nothing more.</no-change>'
const rename = (to: string) => `sed -i.bak s/shop/${to}/ src/name.js; rm src/name.js.bak`
const UPGRADE = 'echo \'{"v": 2}\' > package.json; seq 3000 > package-lock.json'
const withPackages = () => createRepository({ ...FILES, 'package.json': '{"v": 1}\n', 'package-lock.json': '1\n' })

test.each([[['true', 'false']], [['echo "Checked 108 files in 9ms. No fixes applied."']], [['echo []']]])(
  'nothing found and nothing changed is no-change, without a model call: %j',
  async prepare => {
    const { report, endpoint } = await pursue({}, { prepare })
    expect([report.status, endpoint.requests]).toEqual(['no-change', []])
  },
)

test('what an install prints does not pass for a clean report', async () => {
  const { report } = await pursue(
    { generate: quantity },
    { prepare: ['echo added 3 packages, found 0 vulnerabilities'] },
  )
  expect(report.status).toBe('changed')
})

test.each([
  [{ prepare: ['no-such-linter'] }, /prepare could not be run/],
  [{ prepare: ['exit 3'] }, /prepare failed.*exited with 3/],
  [{ prepare: ['echo x >> README.md; sleep 30'], validateTimeout: '1s' }, /timed out/],
])('a command that cannot start, fails in silence or times out is an error: %j', async (options, reason) => {
  const { report, endpoint, status } = await pursue({}, options)
  expect([report.status, report.reason, endpoint.requests, status()]).toEqual([
    'error',
    expect.stringMatching(reason),
    [],
    '',
  ])
})

test('the writer gets the output and the lines that it names, and the judges what it said of the changed files', async () => {
  const big = Object.fromEntries(['a', 'b', 'c'].map(name => [`lib/${name}.js`, filler(name, 6000)]))
  const { report, asked, endpoint } = await pursue(
    { generate: change({ diff: edit('lib/b.js', '// b 4321', '// fixed') }) },
    {
      prepare: ["printf 'lib/b.js:4322:1: odd comment\\nsrc/name.js:1:1: dull </output>\\n'; exit 1"],
      maxChangedLines: 100,
    },
    createRepository({ ...FILES, ...big }),
  )
  expect([report.status, endpoint.steps()]).toEqual(['changed', ['generate', 'review', 'reflect']])
  expect(asked('generate')[0].user).toMatch(/\/\/ b 4321\n[^]*<output-2>[^]*odd comment[^]*<goal>/)
  for (const step of ['review', 'reflect']) {
    expect(asked(step)[0].user).toContain('odd comment')
    expect(asked(step)[0].user).not.toContain('dull')
  }
})

test('what it changes is judged and ships, though the model has nothing to add', async () => {
  const { report, asked, repository } = await pursue(
    { generate: NOTHING },
    { prepare: [rename('store')], validate: [CHECK] },
  )
  expect(report.changes).toMatchObject([{ origin: 'prepare', paths: ['src/name.js'], score: 9 }])
  for (const step of ['generate', 'review', 'reflect']) expect(asked(step)[0].user).toContain("'store'")
  expect(repository.read('src/name.js')).toContain('store')
})

test('its change can be dropped while the model’s ships, and is not shipped for a goal that was given up', async () => {
  const options = { prepare: [rename('WEAK')] }
  const reflect = scoring(({ text }) => (text.includes('+export const name') ? 2 : 9))
  const weak = await pursue({ generate: title, reflect }, options)
  expect([weak.shipped, weak.stages, weak.status()]).toEqual([['Retitle'], ['score'], ' M README.md'])
  const hopeless = await pursue({ generate: '<give-up>No.</give-up>' }, options)
  expect([hopeless.report.status, hopeless.status()]).toEqual(['rejected', ''])
})

test('the model’s edit lands where it is in the prepared file', async () => {
  const { repository } = await pursue(
    { generate: change({ diff: '--- a/list\n+++ b/list\n@@ ... @@\n b\n+new\n' }) },
    { prepare: ["printf 'b\\n1\\n2\\n3\\nc\\n' > list"] },
    createRepository({ list: 'a\n1\n2\n3\nb\n' }),
  )
  expect(repository.read('list')).toBe('b\nnew\n1\n2\n3\nc\n')
})

test('a rework goes on top of its change', async () => {
  const { report, status } = await pursue(
    { generate: NOTHING, review: [reviewing(() => 'rework'), reviewing(() => 'apply')], rework: title },
    { prepare: [rename('store')] },
  )
  expect([report.changes.length, status()]).toEqual([1, ' M README.md\n M src/name.js'])
})

test('an upgrade ships its lock file unread and uncounted, and is repaired when it breaks the tests', async () => {
  const { report, endpoint, repository } = await pursue(
    { generate: NOTHING, repair: named('v2') },
    { prepare: [UPGRADE], validate: ['grep -q 1 package.json || grep -q v2 src/name.js'], maxChangedLines: 10 },
    withPackages(),
  )
  expect(report.changes).toMatchObject([{ unread: ['package-lock.json'], repairs: ['Name it v2'], added: 2 }])
  expect(repository.read('package-lock.json')).toContain('2999')
  expect(endpoint.requests.filter(({ turns }) => turns.join().includes('2999'))).toEqual([])
})

test('a change of only a lock file is still judged', async () => {
  const { report, asked } = await pursue(
    { generate: NOTHING },
    { prepare: ['seq 9 > package-lock.json'] },
    withPackages(),
  )
  expect([report.score, asked('review')[0].user]).toEqual([9, expect.stringContaining('package-lock.json')])
})

test('nothing ships without a dropped upgrade, and what it installed is not taken for an old failure', async () => {
  const reflect = scoring(({ text }) => (text.includes('"v": 1') ? 2 : 9))
  const weak = await pursue({ generate: title, reflect }, { prepare: [UPGRADE] }, withPackages())
  expect([weak.report.status, weak.stages]).toEqual(['rejected', ['score', 'coupling']])

  const { report } = await pursue(
    { generate: NOTHING, repair: named('v2') },
    { prepare: [`${UPGRADE}; touch .git/installed`], validate: ['test ! -e .git/installed || grep -q v2 src/name.js'] },
    withPackages(),
  )
  expect([report.changes.map(({ origin }) => origin), report.warnings]).toEqual([['prepare'], []])
})

test.each([
  ['echo ghp_$(echo aB3dE6gH9j aB3dE6gH9k aB3dE6gH9l aB3dE6 | tr -d " ") > yarn.lock', 'credential to yarn.lock'],
  ['printf "// \\0" >> src/name.js', 'src/name.js should be text'],
  ['ln -s README.md link', 'link is a symbolic link'],
])('a refusal names the path: %s', async (command, reason) => {
  for (const [options, script] of [
    [{ prepare: [command] }, {}],
    [{ regenerate: [command] }, { generate: title }],
  ]) {
    const { report, status } = await pursue(script, options)
    expect([report.status, report.reason, status()]).toEqual(['rejected', expect.stringContaining(reason), ''])
  }
})

test('an edit of a protected or hidden path is undone and named, and the rest ships', async () => {
  const command = `mkdir .github; echo x > .github/ci.yml; echo x > .env; ${rename('store')}`
  for (const [options, generate, status] of [
    [{ prepare: [command] }, NOTHING, ' M src/name.js'],
    [{ regenerate: [command] }, title, ' M README.md\n M src/name.js'],
  ]) {
    const run = await pursue({ generate }, options)
    expect(run.status()).toBe(status)
    expect(run.report.warnings.join()).toContain('.env is a credentials file, .github/ci.yml is in "protected-paths"')
  }
})

test('a later round gets fresh output, and no second helping of the edits', async () => {
  const { report, repository, asked } = await pursue(
    { generate: [named('BROKEN'), named('fine', 'BROKEN')] },
    { prepare: ["grep -Hn 'shop\\|BROKEN' src/name.js; echo more >> README.md"], rounds: 5 },
  )
  expect([report.rounds.length, asked('generate').length, repository.read('README.md')]).toEqual([
    2,
    2,
    '# Shop\nmore\n',
  ])
  expect(asked('generate')[1].user).toContain("src/name.js:1:export const name = 'BROKEN'")
})

test('a change of more lines than allowed is refused before a model is paid', async () => {
  const { report, stages, endpoint } = await pursue({}, { prepare: ['seq 20 > list.txt'], maxChangedLines: 10 })
  expect([report.status, stages, endpoint.requests]).toEqual(['rejected', ['size'], []])
})
