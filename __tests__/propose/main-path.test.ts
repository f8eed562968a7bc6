import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { change, edit, scoring } from '../support/endpoint.js'
import { createRepository, temporaryFolder, writeFiles } from '../support/repository.js'
import { CHECK, FILES, named, pursue, quantity, SUM, title } from './project.js'

test('a sound goal takes three calls, edits the working tree and leaves a receipt', async () => {
  const { report, repository, endpoint, shipped } = await pursue(
    { generate: title + quantity, reflect: scoring(({ text }) => (text.includes('Retitle') ? 7 : 9)) },
    { validate: [CHECK] },
  )
  expect(endpoint.steps()).toEqual(['generate', 'review', 'reflect'])
  expect(report).toMatchObject({
    version: 1,
    status: 'changed',
    score: 7,
    validation: { status: 'passed', tree: report.tree },
  })
  expect(shipped).toEqual(['Count quantities', 'Retitle'])
  expect(report.changes[0]).toMatchObject({
    verdicts: [{ decision: 'apply', path: 'src/price.js', line: 3 }],
    placements: [{ step: 'exact' }],
  })
  expect(JSON.parse(readFileSync(report.reportPath, 'utf8'))).toEqual(report)
  expect(readFileSync(report.transcriptPath, 'utf8')).toContain('Count quantities')
  repository.git('add', '--all')
  expect(repository.git('write-tree')).toBe(report.tree)
})

test('a dry run validates, leaves the checkout alone, and writes a patch that git applies', async () => {
  const { report, repository, status } = await pursue(
    { generate: quantity },
    { dryRun: true, validate: ['grep -q quantity src/price.js'] },
  )
  expect([report.status, report.validation.status, status()]).toEqual(['changed', 'passed', ''])
  repository.git('apply', '--index', report.patchPath)
  expect(repository.git('write-tree')).toBe(report.tree)
})

test('without validate, the result is called not validated', async () => {
  const { report } = await pursue({ generate: quantity })
  expect(report.validation.status).toBe('not-validated')
  expect(report.reason).toContain('not validated')
})

test.each([
  ['says so', '<no-change>It is done.</no-change>'],
  [
    'writes what is already there',
    change({
      diff:
        edit('src/price.js', '  for (const item of items) sum += item.cost', SUM).replace(
          '@@\n',
          '@@\n   let sum = 0\n',
        ) + '   return sum\n',
    }),
  ],
])('there is no change when the model %s', async (_, generate) => {
  const { report, endpoint } = await pursue({ generate })
  expect([report.status, endpoint.steps()]).toEqual(['no-change', ['generate']])
})

test('a bad input is named before any call', async () => {
  for (const [options, name] of [
    [{ threshold: 11 }, 'threshold'],
    [{ goal: '' }, 'goal'],
    [{ goal: '', goalFile: 'none.md' }, 'goal-file'],
    [{ images: ['README.md'] }, 'images'],
    [{ promptsDir: 'none' }, 'prompts-dir'],
  ]) {
    const { report, endpoint } = await pursue({ generate: quantity }, options)
    expect([report.status, endpoint.steps()]).toEqual(['error', []])
    expect(report.reason).toContain(name)
  }
})

test('uncommitted work is shown, built on and kept', async () => {
  const repository = createRepository(FILES)
  repository.write({ 'src/name.js': `export const name = 'draft'\n`, 'notes.txt': 'mine\n' })
  const { report } = await pursue({ generate: named('final', 'draft') }, {}, repository)
  expect(report.status).toBe('changed')
  expect([repository.read('src/name.js'), repository.read('notes.txt')]).toEqual([
    `export const name = 'final'\n`,
    'mine\n',
  ])
  expect(readFileSync(report.patchPath, 'utf8')).not.toContain('notes.txt')
})

test.each([{}, { format: 'true' }])(
  'a file that the user changed meanwhile is not overwritten, and the patch is saved (%j)',
  async options => {
    const repository = createRepository(FILES)
    const generate = () => (repository.write({ 'README.md': '# Mine\n' }), title + quantity)
    const { report, status } = await pursue({ generate }, options, repository)
    expect([report.status, repository.read('README.md'), status()]).toEqual(['error', '# Mine\n', ' M README.md'])
    expect(report.reason).toMatch(/README.md changed/)
    expect(readFileSync(report.patchPath, 'utf8')).toContain('+# The shop')
  },
)

test('the formatter runs before review, so the formatted text is what is judged and shipped', async () => {
  const { repository, asked } = await pursue({ generate: named('ugly') }, { format: 'sed -i s/ugly/pretty/ {files}' })
  expect(asked('review')[0].user).toContain("+export const name = 'pretty'")
  expect(repository.read('src/name.js')).toContain('pretty')
})

test('a formatter that is not installed is an error, and leaves nothing', async () => {
  const { report, status } = await pursue({ generate: quantity }, { format: 'no-such-formatter {files}' })
  expect([report.status, status()]).toEqual(['error', ''])
})

test('guidance reaches every step, a prompt can be replaced, and the threshold is in none', async () => {
  const promptsDir = temporaryFolder()
  writeFiles(promptsDir, { 'review.md': '\ufeffOur own review.\r\n' })
  const repository = createRepository({ ...FILES, 'AGENTS.md': 'Prefer small functions.' })
  const options = {
    instructions: 'Use British spelling.',
    promptsDir,
    threshold: 7.25,
    reviewModel: 'judge',
    model: 'writer',
  }
  const { endpoint, asked } = await pursue({ generate: quantity }, options, repository)
  for (const { system, body } of endpoint.requests) {
    expect(system).toMatch(/Prefer small functions[^]*Use British spelling/)
    expect(JSON.stringify(body)).not.toContain('7.25')
  }
  expect(asked('review')[0].system).toMatch(/^Our own review\.\n/)
  expect(endpoint.requests.map(({ model }) => model)).toEqual(['writer', 'judge', 'judge'])
})

test('in a package, paths may be written from the root or from the package, and nothing outside is edited', async () => {
  const repository = createRepository({ 'packages/a/src/x.js': 'one\n', 'packages/b/src/x.js': 'one\n' })
  const generate = [
    edit('src/x.js', 'one', 'two'),
    edit('src/new.js', '', 'new'),
    edit('packages/a/y.js', '', 'y'),
    edit('packages/b/src/x.js', 'one', 'two'),
    edit('packages/b/z.js', '', 'z'),
  ]
  const { report, stages } = await pursue(
    { generate: generate.map(diff => change({ diff })).join('') },
    { workingDirectory: join(repository.root, 'packages/a') },
    repository,
  )
  expect(report.changes.flatMap(({ paths }) => paths)).toEqual([
    'packages/a/src/x.js',
    'packages/a/src/new.js',
    'packages/a/y.js',
  ])
  expect(stages).toEqual(['policy', 'policy'])
})

test.each([
  ['a protected path', edit('.github/workflows/ci.yml', '', 'on: push'), {}],
  ['a file outside paths', edit('README.md', '# Shop', '# Mall'), { paths: ['src/**'] }],
  ['an excluded file', edit('README.md', '# Shop', '# Mall'), { exclude: ['*.md'] }],
  ['a path outside the repository', edit('../out.txt', '', 'x'), {}],
  ['a file, to add a credential', edit('src/key.js', '', `export const key = 'ghp_${'aB3dE6gH9'.repeat(4)}'`), {}],
])('an edit of %s is refused unread, and the rest ships', async (_, diff, options) => {
  const repository = createRepository(FILES)
  const { report, stages, status, endpoint } = await pursue(
    { generate: change({ diff }) + quantity },
    options,
    repository,
  )
  expect([stages, status(), endpoint.steps().length]).toEqual([['policy'], ' M src/price.js', 3])
  expect(JSON.stringify(report)).not.toContain('aB3dE6gH9')
  expect(existsSync(join(repository.root, '../out.txt'))).toBe(false)
})

test('files that the model asks for are shown, a bounded number of times', async () => {
  const repository = createRepository({ ...FILES, '.env': 'PASSWORD=hunter2-secret\n' })
  const { report, asked } = await pursue({ generate: '<need-files>\n.env\n</need-files>' }, {}, repository)
  expect([report.status, asked('generate').length]).toEqual(['error', 7])
  expect(asked('generate')[1].last).toMatch(/<unavailable>\n.env/)
  expect(JSON.stringify(asked('generate'))).not.toContain('hunter2')
})

test('an overflowing request is sent again with less', async () => {
  const big = Object.fromEntries(
    Array.from({ length: 30 }, (_, at) => [`lib/m${at}.js`, `export const v${at} = ${at}\n`.repeat(60)]),
  )
  const overflow = { status: 400, body: { error: { message: 'too long', code: 'context_length_exceeded' } } }
  const { report, asked } = await pursue(
    { generate: [overflow, quantity] },
    { goal: 'Count quantities in src/price.js' },
    createRepository({ ...FILES, ...big }),
  )
  const [first, second] = asked('generate')
  expect(report.status).toBe('changed')
  expect(second.user.length).toBeLessThan(first.user.length * 0.8)
})

test('a cut-off reply keeps its complete changes and never the last', async () => {
  const { shipped, stages, status } = await pursue({
    generate: { text: quantity + title.replace(/shop\n[^]*$/, ''), finish: 'length' },
  })
  expect([shipped, stages, status()]).toEqual([['Count quantities'], ['apply'], ' M src/price.js'])
})

test.each([
  [{}, 'a `validate` command'],
  [{ validate: ['true'], selfReflect: false }, '`self-reflect`'],
])('an auto-merge threshold that can never be reached gets a warning', async (options, lacking) => {
  const { report } = await pursue({ generate: quantity }, { autoMergeThreshold: 9, ...options })
  expect(report.warnings).toEqual([`\`auto-merge-threshold\` has no effect without ${lacking}.`])
})
