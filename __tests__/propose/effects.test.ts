import { existsSync, readFileSync, readlinkSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { change, edit, scoring } from '../support/endpoint.js'
import { createRepository, writeFiles } from '../support/repository.js'
import { fix, project } from '../publish/project.js'
import { CHECK, FILES, named, pursue, quantity } from './project.js'

/** The contents of the copies that the warnings name. */
const copies = ({ warnings }) =>
  [...warnings.join(' ').matchAll(/\/\S+\/undone-\S+(?=[,.]( |$))/g)].map(([path]) => readFileSync(path, 'utf8'))

test.each([{ 'version.lock': '1\n' }, {}])('what format writes outside the change is undone first: %j', async lock => {
  const { report, status } = await pursue(
    { generate: change({ diff: edit('version.txt', '1', '2') }) },
    { format: 'cp version.txt version.lock', validate: ['cmp version.txt version.lock'], maxRepairs: 0 },
    createRepository({ 'version.txt': '1\n', ...lock }),
  )
  expect([report.status, status(), copies(report)]).toEqual(['validation-failed', '', ['2\n']])
})

test('what validation leaves in tracked files reaches neither the next run nor the checkout', async () => {
  const repository = createRepository({ ...FILES, 'logo.png': Buffer.from([0, 1]), '.gitignore': 'build\n' })
  symlinkSync('README.md', join(repository.root, 'link'))
  repository.commit()
  repository.write({ 'README.md': '# Mine\n' })
  const mess = 'echo left >> README.md; rm src/cart.js; printf "\\0\\2" > logo.png; ln -sfn src link; touch build'
  const { report, status } = await pursue(
    { generate: named('BROKEN'), repair: named('fixed', 'BROKEN') },
    { validate: [`! grep left README.md && test -e src/cart.js && { ${mess}; ${CHECK}; }`], dryRun: true },
    repository,
  )
  expect([report.status, report.baseValidation.status, status()]).toEqual(['changed', 'passed', ' M README.md'])
  expect([repository.read('README.md'), readlinkSync(join(repository.root, 'link'))]).toEqual(['# Mine\n', 'README.md'])
  expect(report.validation.unshipped).toEqual(['README.md', 'link', 'logo.png', 'src/cart.js'])
  expect(report.warnings[0]).toMatch(/saved as \S+README.md/)
  expect(existsSync(join(repository.root, 'build'))).toBe(true)
})

test('a command hides nothing by staging it, and neither does a file that git was told to pass over', async () => {
  const repository = createRepository(FILES)
  repository.git('update-index', '--assume-unchanged', 'src/cart.js')
  const validate = ['echo x >> README.md; git add README.md; echo x >> src/cart.js; false']
  await pursue({ generate: quantity }, { validate, maxRepairs: 0 }, repository)
  expect(['README.md', 'src/cart.js'].map(repository.read)).toEqual([FILES['README.md'], FILES['src/cart.js']])
})

test('files that a command only brings into view, by editing the ignore rules, are not removed', async () => {
  const repository = createRepository({ ...FILES, '.gitignore': 'cache\n' })
  repository.write({ cache: 'mine' })
  await pursue({ generate: quantity }, { format: ': > .gitignore' }, repository)
  expect(['cache', '.gitignore'].map(repository.read)).toEqual(['mine', 'cache\n'])
})

test('a line saved to a changed file while format runs is in the saved attempt, unless it stays', async () => {
  const format = 'echo "// mine" >> src/price.js'
  const dropped = await pursue({ generate: quantity, reflect: scoring(() => 2) }, { format })
  expect(dropped.status()).toBe('')
  expect(readFileSync(dropped.report.attemptPath, 'utf8')).toContain('+// mine')
  const { report, repository } = await pursue({ generate: quantity }, { format })
  expect([report.warnings, existsSync(join(repository.root, '.git/reflectdiff'))]).toEqual([[], false])
  expect(repository.read('src/price.js')).toContain('// mine')
})

test('a cancelled command is undone too', async () => {
  const controller = new AbortController()
  const { report, status } = await pursue(
    { generate: quantity },
    {
      validate: ['echo x >> README.md', 'sleep 100'],
      signal: controller.signal,
      onProgress: event => event.type === 'command' && controller.abort(),
    },
  )
  expect([report.status, status(), copies(report)]).toEqual(['error', '', ['# Shop\nx\n']])
})

test('a test that was edited while the model worked is named, and stays', async () => {
  const repository = createRepository(FILES)
  repository.write({ 'README.md': '# From before the run\n' })
  const generate = () => (repository.write({ 'test/price.test.js': '' }), quantity)
  const { report } = await pursue({ generate }, { validate: ['true'] }, repository)
  expect([report.validation.unshipped, repository.read('test/price.test.js')]).toEqual([['test/price.test.js'], ''])
})

test('the pull request names the untracked files that validation saw', async () => {
  const { github, night } = await project()
  const checkout = github.checkout()
  writeFiles(checkout.root, { 'helper.sh': 'true' })
  const report = await night(fix(), { workingDirectory: checkout.root, validate: ['sh helper.sh'] })
  expect(report.warnings.join()).toContain('helper.sh')
  expect(github.pulls[0].body).toMatch(/do not ship.*helper\.sh/)
})

test("what a command staged is unstaged with its edit, and a person's staged work stays", async () => {
  const repository = createRepository(FILES)
  repository.write({ 'README.md': '# Mine\n' })
  repository.git('add', 'README.md')
  const options = { prepare: ['git mv src/cart.js src/basket.js'], validate: ['git add -A'], dryRun: true }
  const { report, status } = await pursue({ generate: quantity }, options, repository)
  expect([report.status, status()]).toEqual(['changed', 'M  README.md'])
})
