import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { recover } from '../../src/checkout/undo.js'
import { openRepository } from '../../src/repo/repository.js'
import { fix, project } from '../publish/project.js'
import { change, edit, startEndpoint } from '../support/endpoint.js'
import { runCli } from '../support/programs.js'
import { canConfine, createRepository, testEnv, writeFiles, type Files } from '../support/repository.js'
import { FILES, pursue, title } from './project.js'

/** All that the copies which the warnings name hold. */
const named = (warnings: string[]) =>
  [...warnings.join(' ').matchAll(/\/\S+\/\.git\/reflectdiff\/\S+(?=[,.]( |$))/g)]
    .map(([path]) => (statSync(path).isFile() ? readFileSync(path, 'utf8') : ''))
    .join('')
const hasCopies = (root: string) => existsSync(join(root, '.git/reflectdiff'))

function withWork(work: Files) {
  const repository = createRepository({ ...FILES, '.gitignore': '.env\nprivate/\ndist/\nnode_modules/\n*.part\n' })
  repository.write(work)
  return repository
}

describe.each(canConfine ? ['on', 'off'] : ['off'])('with the sandbox %s', sandbox => {
  test('untracked files that validation overwrites, truncates, renames or deletes come back', async () => {
    const work = { a: 'a\n', b: 'b\n', 'deep/c': 'c\n', large: 'line\n'.repeat(3_000_000) }
    const validate = ['echo x > a; : > b; mv deep/c moved; rm large']
    const { repository } = await pursue({ generate: title }, { sandbox, validate, dryRun: true }, withWork(work))
    for (const [path, text] of Object.entries(work)) expect(repository.read(path) === text).toBe(true)
  })

  test("a person's ignored files come back, and build output does not", async () => {
    const work = { '.env': 'A=mine\n', 'private/notes.md': 'mine\n', 'dist/a.js': '1', 'node_modules/b/b.js': '2' }
    const options = { sandbox, prepare: ['git clean -qfdx; echo A= > .env; echo go'], validate: ['grep -x A= .env'] }
    const { report, repository } = await pursue({ generate: title }, options, withWork(work))
    expect(report.status).toBe('changed')
    expect(['.env', 'private/notes.md'].map(repository.read)).toEqual(['A=mine\n', 'mine\n'])
    expect(readdirSync(repository.root).filter(name => /dist|node_modules/.test(name))).toEqual([])
  })

  test('a commit that a command made does not stay, and what was staged before does', async () => {
    const repository = withWork({ 'src/name.js': 'staged\n', mine: 'mine\n' })
    repository.git('add', 'src/name.js')
    repository.write({ 'src/name.js': 'later\n' })
    const state = () => [repository.git('status', '--porcelain', '-b'), repository.git('show', 'HEAD', ':src/name.js')]
    const before = state()
    const regenerate = ['git checkout -qb theirs; echo x > made; git add -A; git commit -qm made']
    const validate = ['test ! -e made']
    const { report } = await pursue({ generate: title }, { sandbox, regenerate, validate, maxRepairs: 0 }, repository)
    expect(report.status).toBe('validation-failed')
    expect(state()).toEqual(before)
  })

  test("a person's commit stays, with its files", async () => {
    const repository = withWork({})
    let commit = ''
    const onProgress = event => {
      if (event.type !== 'command' || commit) return
      repository.write({ 'src/name.js': 'mine\n' })
      repository.git('commit', '-qm', 'Mine', 'src/name.js')
      commit = repository.git('rev-parse', 'HEAD')
    }
    const { status } = await pursue({ generate: title }, { sandbox, validate: ['true'], onProgress }, repository)
    expect({ head: repository.git('rev-parse', 'HEAD'), status: status() }).toEqual({
      head: commit,
      status: ' M README.md',
    })
  })

  test('after a kill, the next run puts work back or names its copy, and takes back the commit', async () => {
    const repository = withWork({ 'src/name.js': 'uncommitted\n', notes: 'notes\n', '.env': 'A=mine\n', same: '1' })
    const { root, git } = repository
    const head = git('rev-parse', 'HEAD')
    const { url } = await startEndpoint({ generate: title })
    const command = 'echo x > src/name.js; git commit -qam x; rm notes; echo A= > .env; touch done.part; sleep 3'
    let timer: NodeJS.Timeout | undefined
    await runCli(['run', 'Retitle', '--base-url', url, '--sandbox', sandbox, '--prepare', command], {
      cwd: root,
      started: child => (timer = setInterval(() => existsSync(join(root, 'done.part')) && child.kill('SIGKILL'), 20)),
    })
    clearInterval(timer)
    const warnings: string[] = []
    await recover(await openRepository(root, testEnv()), event => 'message' in event && warnings.push(event.message))
    expect({ notes: repository.read('notes'), copies: named(warnings), head: git('rev-parse', 'HEAD') }).toEqual({
      notes: 'notes\n',
      copies: 'uncommitted\nA=mine\n',
      head,
    })
    expect(readdirSync(join(root, '.git/reflectdiff'))).toEqual([expect.stringMatching(/^originals-/)])
  })
})

test('an ignored file that loses a line is left as the command needs it, and its copy is named', async () => {
  const work = { 'private/settings': 'mine\n' }
  const validate = ['echo theirs > private/settings']
  const { report, repository } = await pursue({ generate: title }, { validate }, withWork(work))
  expect({ file: repository.read('private/settings'), copy: named(report.warnings) }).toEqual({
    file: 'theirs\n',
    copy: 'mine\n',
  })
})

test('settings are put back from a folder that is named like build output', async () => {
  const repository = withWork({ 'bin/run': '', 'bin/.env': 'A=mine\n' })
  await pursue({ generate: title }, { validate: [': > bin/.env'] }, repository)
  expect(repository.read('bin/.env')).toBe('A=mine\n')
})

test('a crowd of ignored files is not copied, and hides no file of a person', async () => {
  const crowd = Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`private/data/${at}.txt`, '1']))
  const repository = withWork({ ...crowd, 'private/notes.txt': 'mine\n' })
  await pursue({ generate: title }, { validate: ['rm -r private'] }, repository)
  expect(readdirSync(join(repository.root, 'private'))).toEqual(['notes.txt'])
})

test.each(['README.md', 'list'])(
  'uncommitted lines that regenerate removes from %s are in a named copy',
  async path => {
    const repository = createRepository({ ...FILES, list: '# Shop\n' })
    repository.write({ [path]: '# Shop\nmine\n' })
    const { report } = await pursue({ generate: title }, { regenerate: [`echo new > ${path}`] }, repository)
    expect({ file: repository.read(path), copy: named(report.warnings) }).toEqual({
      file: 'new\n',
      copy: expect.stringContaining('mine\n'),
    })
  },
)

test("what is in a dry run's patch draws no alarm and no copy", async () => {
  const options = { format: 'echo tidy >> README.md', regenerate: ['seq 99 > list'], dryRun: true }
  const { report, repository } = await pursue({ generate: title }, options)
  expect({ warnings: report.warnings, copies: hasCopies(repository.root) }).toEqual({ warnings: [], copies: false })
})

test('on a runner nothing is copied, and elsewhere what may be published is named', async () => {
  const { github, propose } = await project()
  const options = { format: 'echo x >> notes.txt', regenerate: ['seq 9 > list'] }
  const { root } = github.checkout()
  const runner = await propose(fix(), { ...options, workingDirectory: root, env: { GITHUB_ACTIONS: 'true' } })
  expect({ warnings: runner.warnings, copies: hasCopies(root) }).toEqual({ warnings: [], copies: false })
  const laptop = await propose(fix(), { regenerate: options.regenerate, env: { GITHUB_ACTIONS: undefined } })
  expect(laptop.warnings).toEqual([expect.stringMatching(/may be published: list\./)])
})

test("the workspace's lock file ships from a package's folder, through mode publish too", async () => {
  const files = { 'app/a.txt': 'old\n', 'pnpm-lock.yaml': '1\n', 'other/yarn.lock': '1\n' }
  const { github, propose, publish } = await project(files)
  const inApp = () => ({ workingDirectory: join(github.checkout().root, 'app') })
  const regenerate = ['echo 2 | tee ../pnpm-lock.yaml ../other/yarn.lock']
  await propose({ generate: change({ diff: edit('app/a.txt', 'old', 'new') }) }, { ...inApp(), regenerate })
  expect((await publish({ ...inApp(), protectedPaths: ['pnpm-lock.yaml'] })).reason).toContain('"protected-paths"')
  const { branch } = await publish(inApp())
  expect(github.git('diff', '--name-only', 'main', branch)).toBe('app/a.txt\npnpm-lock.yaml')
})

test('a journal of version 2 still opens', async () => {
  const journal = readFileSync(new URL('../fixtures/formats/journal-v2.json', import.meta.url), 'utf8')
  const { root, read } = createRepository({ 'a.txt': 'written\n' }, { commit: false })
  writeFiles(join(root, '.git/reflectdiff'), {
    'journal.0.0.0a.json': journal,
    'before-0a/node_modules/notes.txt': 'mine\n',
  })
  await recover(await openRepository(root, testEnv()), () => {})
  expect(['a.txt', 'notes.txt'].map(read)).toEqual(['original\n', 'mine\n'])
})
