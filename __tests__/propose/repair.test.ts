import { readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { change, edit, reviewing, scoring } from '../support/endpoint.js'
import { createRepository } from '../support/repository.js'
import { CHECK, FILES, named, pursue, quantity, title } from './project.js'

const broken = named('BROKEN')
const fix = named('fixed', 'BROKEN')
const validate = [CHECK]

test('a repair sees the failure, and joins the change that it repairs before that is judged', async () => {
  const { report, endpoint, asked, repository } = await pursue({ generate: broken + title, repair: fix }, { validate })
  expect(endpoint.steps()).toEqual(['generate', 'repair', 'review', 'reflect'])
  expect(asked('repair')[0].user.startsWith(asked('generate')[0].user)).toBe(true)
  expect(asked('repair')[0].last).toContain('src/name.js:1:export')
  expect(asked('review')[0].user).toMatch(/<validation>\nWith these changes, this passes:\n! grep/)
  expect(repository.read('src/name.js')).toContain('fixed')
  expect(report).toMatchObject({
    status: 'changed',
    changes: [{ repairs: ['Name it fixed'] }, { repairs: [] }],
    baseValidation: { status: 'passed' },
    rounds: [{ failedValidations: [{ status: 'failed' }], validation: { status: 'passed', tree: report.tree } }],
  })
})

test.each([
  ['the reviewer refuses', { review: reviewing(({ text }) => (text.includes('fixed') ? 'ignore' : 'apply')) }],
  ['scores low', { reflect: scoring(({ text }) => (text.includes('fixed') ? 3 : 9)) }],
])('a repair that %s does not ship', async (_, script) => {
  const { report, status } = await pursue({ generate: broken, repair: fix, ...script }, { validate })
  expect({ status: report.status, files: status() }).toEqual({ status: 'rejected', files: '' })
})

test('a rework that breaks validation is repaired, and what ships is the tree that was judged and validated', async () => {
  const review = [reviewing(() => 'rework'), reviewing(() => 'apply')]
  const { report, endpoint, asked } = await pursue(
    { generate: named('one'), review, rework: named('BROKEN', 'one'), repair: fix },
    { validate },
  )
  expect(endpoint.steps()).toEqual(['generate', 'review', 'rework', 'repair', 'review', 'reflect'])
  expect(asked('review')[1].last).toMatch(/-.*'one'\n\+.*'fixed'/)
  expect(report.validation).toMatchObject({ status: 'passed', tree: report.tree })
})

test.each([
  ['gives up', { generate: '<give-up>That test is none of this.</give-up>' }, 'rejected', ['generate']],
  [
    'leaves it',
    { generate: quantity + title, repair: '<no-change>Not simple.</no-change>' },
    'validation-failed',
    ['generate', 'repair'],
  ],
])('a failure of the base ends the run, by name, when the writer %s', async (_, script, status, steps) => {
  const { report, endpoint } = await pursue(script, {
    validate: 'echo ok 1 sums; echo not ok 2 the clock; false',
  })
  expect({ status: report.status, steps: endpoint.steps() }).toEqual({ status, steps })
  expect(report.reason).toMatch(/already failed.*\(not ok 2 the clock\)/)
})

test('a failure of the base that the writer mends at once ships as a change of its own', async () => {
  const repository = createRepository({ ...FILES, 'src/name.js': `export const name = 'BROKEN'\n` })
  const { report, endpoint } = await pursue(
    { generate: quantity + fix.replace('>bug<', '>old-failure<') },
    { validate },
    repository,
  )
  expect({ origins: report.changes.map(({ origin }) => origin), steps: endpoint.steps() }).toEqual({
    origins: [undefined, 'old-failure'],
    steps: ['generate', 'review', 'reflect'],
  })
})

test('repairing stops when the failure repeats, whatever its timing', async () => {
  const repair = [1, 2, 3].map(n => change({ diff: edit(`src/try${n}.js`, '', 'export {}') }))
  const { report, asked, status } = await pursue(
    { generate: broken, repair },
    { validate: [`echo took $$ms; ${CHECK}`], maxRepairs: 5 },
  )
  expect([report.status, asked('repair').length, status()]).toEqual(['validation-failed', 1, ''])
})

test('repairing stops at max-repairs, and when a repair only undoes the change', async () => {
  const repair = [named('BROKEN a', 'BROKEN'), named('BROKEN b', 'BROKEN a'), named('fixed', 'BROKEN b')]
  const spent = await pursue({ generate: broken, repair }, { validate })
  const undone = await pursue({ generate: broken, repair: named('shop', 'BROKEN') }, { validate })
  expect([spent.report.status, spent.asked('repair').length]).toEqual(['validation-failed', 2])
  expect([undone.report.status, undone.asked('repair').length]).toEqual(['validation-failed', 1])
})

const skip = change({ diff: edit('test/price.test.js', "test('sums', () => {", "test.skip('sums', () => {") })
const unlessSkipped = [`grep -q skip test/price.test.js || ${CHECK}`]

test('a repair that skips a test is refused without a review, unless the goal asks for it', async () => {
  const refused = await pursue({ generate: broken, repair: skip }, { validate: unlessSkipped })
  expect([refused.report.status, refused.asked('review').length, refused.status()]).toEqual([
    'validation-failed',
    0,
    '',
  ])
  expect(refused.asked('repair')[1].last).toContain('This repair was refused')
  expect(refused.report.dropped.at(-1).findings).toMatchObject([{ kind: 'skipped-test' }])
  const asked = await pursue(
    { generate: broken, repair: skip },
    { validate: unlessSkipped, goal: 'Rename the shop, and skip the price test' },
  )
  expect(asked.report.status).toBe('changed')
})

test('a shortcut in a first draft is shown to the judges and in the report', async () => {
  const { asked, report } = await pursue({ generate: skip })
  expect(asked('review')[0].user).toContain('skipped-test in test/price.test.js')
  expect(asked('reflect')[0].user).toContain('skipped-test in test/price.test.js')
  expect(report.changes[0].findings).toMatchObject([{ kind: 'skipped-test' }])
})

test('a red base is told to the model and the user, and may be fixed', async () => {
  const repository = createRepository({ ...FILES, 'src/name.js': `export const name = 'BROKEN'\n` })
  const { report, asked } = await pursue({ generate: quantity, repair: fix }, { validate }, repository)
  expect([report.status, report.baseValidation.status]).toEqual(['changed', 'failed'])
  expect(asked('generate')[0].user).toMatch(/<failure>[^]*src\/name.js:1:export/)
  expect(report.warnings.join()).toContain('already failed')
  // Without the mark, a judge refuses the repair as having nothing to do with the goal.
  const marked = step => asked(step).map(({ user }) => /<change id="[^"]*" repair="true">/.test(user))
  expect([marked('review'), marked('reflect')]).toEqual([[true], [true]])
})

test('when repair fails, the changes that pass without the breaking one are judged and ship', async () => {
  const { report, shipped, stages, asked, status } = await pursue(
    { generate: broken + quantity + title, repair: '<no-change>No.</no-change>' },
    { validate },
  )
  expect([shipped, stages]).toEqual([['Count quantities', 'Retitle'], ['validation']])
  expect([asked('reflect').length, status(), report.validation.tree]).toEqual([
    1,
    ' M README.md\n M src/price.js',
    report.tree,
  ])
})

test.each([[[5]], [[0, 9]], [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]]])(
  'the search among twelve changes is bounded when %j break it',
  async breaking => {
    let runs = 0
    const generate = Array.from({ length: 12 }, (_, n) =>
      change({ diff: edit(`src/f${n}.txt`, '', breaking.includes(n) ? 'BROKEN' : 'fine') }),
    ).join('')
    const { report } = await pursue(
      { generate },
      { validate, maxRepairs: 0, onProgress: ({ type }) => (runs += Number(type === 'command')) },
    )
    expect(runs).toBeLessThanOrEqual(13)
    expect(report.changes.map(({ diff }) => diff).join()).not.toContain('BROKEN')
    expect(report.changes.length).toBeGreaterThanOrEqual([11, 6][breaking.length - 1] ?? 0)
  },
)

test('a validation that edits a shipped file tested another tree, and says so', async () => {
  const { report, repository } = await pursue({ generate: quantity }, { validate: ['echo "// more" >> src/price.js'] })
  expect(report).toMatchObject({
    status: 'validation-failed',
    validation: { status: 'altered', altered: ['src/price.js'] },
  })
  expect(report.reason).toContain('another tree')
  expect(repository.read('src/price.js')).toBe(FILES['src/price.js'])
  expect(readFileSync(report.attemptPath, 'utf8')).toContain('item.quantity')
})

test('what validation leaves behind is in no patch', async () => {
  const { report } = await pursue({ generate: quantity }, { validate: ['touch junk.txt; echo junk >> README.md'] })
  expect(report.status).toBe('changed')
  expect(readFileSync(report.patchPath, 'utf8')).not.toContain('junk')
})

test('cancelling during validation restores our files and keeps uncommitted work', async () => {
  const repository = createRepository(FILES)
  repository.write({ 'src/price.js': `${FILES['src/price.js']}// mine\n` })
  const controller = new AbortController()
  const onProgress = event => event.step === 'validate' && setTimeout(() => controller.abort(), 50)
  const { report } = await pursue(
    { generate: quantity + title },
    { validate: ['sleep 100'], signal: controller.signal, onProgress },
    repository,
  )
  expect([report.status, report.reason]).toEqual(['error', 'The run was cancelled.'])
  expect([repository.read('src/price.js'), repository.read('README.md')]).toEqual([
    `${FILES['src/price.js']}// mine\n`,
    '# Shop\n',
  ])
})
