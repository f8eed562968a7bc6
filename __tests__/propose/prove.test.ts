import { expect, test } from '@jest/globals'
import { change, edit } from '../support/endpoint.js'
import { createRepository } from '../support/repository.js'
import { CHECK, filler, FILES, named, pursue, title } from './project.js'

const validate = ['for t in test/*.sh; do sh $t || { echo "FAIL $t"; exit 1; }; done']
const project = (old = 'true') => createRepository({ ...FILES, 'test/old.sh': `${old}\n` })
const FIX = edit('src/name.js', "export const name = 'shop'", "export const name = 'store'")
const STRONG = 'grep -q store src/name.js'
const WEAK = 'grep -q name src/name.js'
const fix = (check: string, category = 'bug') =>
  change({ summary: 'Rename', category, diff: FIX + edit('test/new.sh', '', check) })
const mend = (to: string) => change({ diff: edit('test/new.sh', WEAK, to) })

test('tests that fail without their change prove it', async () => {
  const { report, repository } = await pursue({ generate: fix(STRONG) + title }, { validate }, project())
  expect([report.proof, report.changes[0].proof.failure.output]).toEqual(['proven', 'FAIL test/new.sh'])
  expect(repository.read('src/name.js')).toContain('store')
})

test('tests that come as a change of their own prove the fix too', async () => {
  const generate = change({ diff: FIX }) + change({ category: 'test', diff: edit('test/new.sh', '', STRONG) })
  expect((await pursue({ generate }, { validate }, project())).report.proof).toBe('proven')
})

test('tests that pass either way leave it unproven', async () => {
  const { report } = await pursue({ generate: fix(WEAK) }, { validate }, project())
  expect([report.status, report.proof, report.reason]).toEqual([
    'changed',
    'unproven',
    expect.stringContaining('unproven'),
  ])
})

test.each([
  ['proof is off', fix(WEAK), { proof: 'off' }, 'true'],
  ['a refactoring', fix(WEAK, 'refactor'), { proof: 'require' }, 'true'],
  ['a fix without tests', named('store'), { proof: 'require' }, 'true'],
  ['a base that fails', fix(WEAK), {}, STRONG],
])('nothing is proved for %s', async (_, generate, options, old) => {
  const { report } = await pursue({ generate }, { validate, ...options }, project(old))
  expect([report.status, report.proof]).toEqual(['changed', null])
})

test('with proof: require, the writer may mend the test', async () => {
  const { report, repository } = await pursue(
    { generate: fix(WEAK), repair: mend(STRONG) },
    { validate, proof: 'require' },
    project(),
  )
  expect([report.proof, report.changes.length, repository.read('test/new.sh')]).toEqual(['proven', 1, `${STRONG}\n`])
})

test.each([mend('true'), mend('false'), '<no-change>No.</no-change>'])(
  'and otherwise the change is dropped: %#',
  async repair => {
    const { report, stages, status, asked } = await pursue(
      { generate: fix(WEAK), repair },
      { validate, proof: 'require' },
      project(),
    )
    expect([report.status, report.proof, stages, status(), asked('repair').length]).toEqual([
      'rejected',
      'unproven',
      ['proof'],
      '',
      1,
    ])
  },
)

test('the other changes ship without an unproven one', async () => {
  const { shipped, status } = await pursue(
    { generate: fix(WEAK) + title },
    { validate, proof: 'require', maxRepairs: 0 },
    project(),
  )
  expect([shipped, status()]).toEqual([['Retitle'], ' M README.md'])
})

const red = () => createRepository({ ...FILES, 'src/name.js': `// BROKEN\n${filler('name')}${FILES['src/name.js']}` })
const OLD = edit('src/name.js', '// BROKEN', '// Fine')

test.each([
  ['another file', title],
  ['the same file', named('store')],
])('the repair of an old failure is a change of its own, beside a change of %s', async (_, generate) => {
  const { report } = await pursue(
    { generate, repair: change({ summary: 'Mend', diff: OLD }) },
    { validate: [CHECK] },
    red(),
  )
  expect(report.changes).toMatchObject([
    { repairs: [], added: 1 },
    { summary: 'Mend', origin: 'old-failure', added: 1, why: expect.stringContaining('already failed') },
  ])
})

test('a repair of both an old failure and a new one is split', async () => {
  const generate = change({ diff: edit('src/new.js', '', 'BROKEN') })
  const repair = change({ diff: OLD + edit('src/new.js', 'BROKEN', 'fine') })
  const { report } = await pursue({ generate, repair }, { validate: [CHECK] }, red())
  expect(report.changes.map(({ origin, paths }) => [origin, paths])).toEqual([
    [undefined, ['src/new.js']],
    ['old-failure', ['src/name.js']],
  ])
})

test('a failure that does not repeat is no proof', async () => {
  const flaky =
    'if [ -e test/new.sh ] && grep -q shop src/name.js && [ ! -e failed.log ]; then touch failed.log; false; fi'
  const { report } = await pursue({ generate: fix(WEAK) }, { validate }, project(flaky))
  expect(report.proof).toBe('unproven')
})

test('tests that fail only for lack of a new name are not said to prove the change', async () => {
  const diff =
    edit('src/shelf.py', 'class Shelf:', 'class Shelf:\n    def weigh(self):\n        return 0\n') +
    edit(
      'test/new.sh',
      '',
      "grep -q weigh src/shelf.py || { echo \"AttributeError: 'Shelf' object has no attribute 'weigh'\"; false; }",
    )
  const repository = createRepository({ 'src/shelf.py': 'class Shelf:\n    pass\n', 'test/old.sh': 'true\n' })
  const { report } = await pursue(
    { generate: change({ category: 'feature', diff }) },
    { validate, proof: 'require' },
    repository,
  )
  expect(report).toMatchObject({ status: 'changed', changes: [{ proof: { lacks: 'weigh' } }] })
  expect(report.reason).toContain('perhaps only because weigh is then missing')
  expect(report.reason).not.toContain('proven')
})
