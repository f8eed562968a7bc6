import { execFileSync } from 'node:child_process'
import { chmodSync, readFileSync, symlinkSync, truncateSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { MAX_FILE_BYTES } from '../../src/patch/index.js'
import { openRepository } from '../../src/repo/repository.js'
import { Trees } from '../../src/repo/trees.js'
import { changes, file } from './disk-support.js'
import { createRepository, temporaryFolder, testEnv, type TestRepository } from '../support/repository.js'

const treesOf = async (root: string, from: 'worktree' | 'head' = 'worktree') =>
  new Trees(await openRepository(root, testEnv()), from)
const committedTree = (repository: TestRepository) => repository.git('rev-parse', `${repository.commit()}^{tree}`)

describe('the base tree', () => {
  test('from the working tree is what committing everything would give, and leaves the index alone', async () => {
    const repository = createRepository({ a: '1', gone: '2', 'was-file': '3', 'd/x': '4', '.gitignore': 'out\n' })
    repository.write({ staged: '5', gone: null, 'was-file': null, d: null })
    repository.git('add', 'staged')
    repository.write({ a: 'edited', staged: '6', 'was-file/é *.txt': '7', d: '8', out: 'ignored' })
    symlinkSync('a', join(repository.root, 'link'))
    const index = readFileSync(join(repository.root, '.git/index'))
    const base = await (await treesOf(repository.root)).base()
    expect(readFileSync(join(repository.root, '.git/index'))).toEqual(index)
    expect(base).toBe(committedTree(repository))
  })

  test('from the head has no uncommitted work', async () => {
    const repository = createRepository({ a: '1' })
    repository.write({ a: '2', b: '3' })
    expect(await (await treesOf(repository.root, 'head')).base()).toBe(repository.git('rev-parse', 'HEAD^{tree}'))
  })

  test('exists before the first commit', async () => {
    const repository = createRepository({ a: '1' }, { commit: false })
    expect(repository.git('ls-tree', await (await treesOf(repository.root, 'head')).base())).toBe('')
    expect(await (await treesOf(repository.root)).base()).toBe(committedTree(repository))
  })

  test('leaves out an untracked repository and a huge untracked file', async () => {
    const repository = createRepository({ a: '1' })
    repository.write({ 'inner/x': '1', huge: '', small: '2' })
    repository.git('init', '--quiet', 'inner')
    truncateSync(join(repository.root, 'huge'), MAX_FILE_BYTES * 100)
    expect(repository.git('ls-tree', '-r', '--name-only', await (await treesOf(repository.root)).base())).toBe(
      'a\nsmall',
    )
  })

  test('sees an edit that kept the size and the time of a file', async () => {
    const repository = createRepository({ a: '1' })
    repository.git('config', 'core.trustctime', 'false')
    utimesSync(join(repository.root, 'a'), 1000, 1000)
    repository.git('add', 'a')
    repository.write({ a: '2' })
    for (const path of ['a', '.git/index']) utimesSync(join(repository.root, path), 1000, 1000)
    expect(repository.git('show', `${await (await treesOf(repository.root)).base()}:a`)).toBe('2')
  })

  test('holds a file with a merge conflict as it is on disk', async () => {
    const repository = createRepository({ a: '1\n' })
    repository.git('switch', '--quiet', '--create', 'other')
    repository.write({ a: '2\n' })
    repository.commit()
    repository.git('switch', '--quiet', 'main')
    repository.write({ a: '3\n' })
    repository.commit()
    expect(() => repository.git('merge', 'other')).toThrow()
    expect(repository.git('show', `${await (await treesOf(repository.root)).base()}:a`)).toContain('<<<<<<<')
  })

  test.each(['--no-sparse-index', '--sparse-index'])('keeps what a sparse checkout leaves out (%s)', async flag => {
    const repository = createRepository({ 'in/a': '1', 'out/b': '2' })
    repository.git('sparse-checkout', 'set', '--cone', flag, 'in')
    repository.write({ 'in/a': '3' })
    const trees = await treesOf(repository.root)
    const tree = await trees.build(await trees.base(), changes(repository.root, { 'in/c': '4' }))
    expect(repository.git('ls-tree', '-r', '--name-only', tree)).toBe('in/a\nin/c\nout/b')
  })
})

describe('a built tree', () => {
  test.each<[string, Record<string, string>, string[], string]>([
    ['autocrlf', { a: 'one\n' }, ['core.autocrlf', 'true'], 'one\r\ntwo\r\n'],
    ['autocrlf, for a file committed with CRLF', { a: 'one\r\n' }, ['core.autocrlf', 'true'], 'one\r\ntwo\r\n'],
    ['an eol attribute', { a: 'one\n', '.gitattributes': 'a text eol=crlf\n' }, [], 'one\r\ntwo\r\n'],
    ['text=auto and mixed endings', { a: 'one\n', '.gitattributes': '* text=auto\n' }, [], 'one\r\ntwo\n'],
    ['no conversion', { a: 'one\r\n' }, [], 'one\r\ntwo\n'],
    [
      'a filter that is a script of the project',
      { a: 'ONE\n', '.gitattributes': 'a filter=up\n', 'up.sh': 'tr a-z A-Z' },
      ['filter.up.clean', 'sh up.sh'],
      'two\n',
    ],
  ])('is what git would commit under %s', async (_, files, config, text) => {
    const repository = createRepository(files)
    if (config.length > 0) repository.git('config', ...config)
    const trees = await treesOf(repository.root, 'head')
    const tree = await trees.build(await trees.base(), changes(repository.root, { a: text, 'new/b': text }))
    repository.write({ a: text, 'new/b': text })
    expect(tree).toBe(committedTree(repository))
  })

  test('keeps a mode that the file system does not show', async () => {
    const repository = createRepository({ run: '1' })
    repository.git('config', 'core.fileMode', 'false')
    repository.git('update-index', '--chmod=+x', 'run')
    const trees = await treesOf(repository.root)
    const tree = await trees.build(await trees.base(), changes(repository.root, { run: '2' }))
    expect(repository.git('ls-tree', tree)).toMatch(/^100755 /)
  })

  test('is built in a linked worktree', async () => {
    const repository = createRepository({ a: '1' })
    const linked = join(temporaryFolder(), 'un café')
    repository.git('worktree', 'add', '--quiet', linked, '-b', 'other')
    const trees = await treesOf(linked)
    expect(repository.git('show', `${await trees.build(await trees.base(), changes(linked, { a: '2' }))}:a`)).toBe('2')
  })

  test('is rebuilt from its difference, and by git apply from its patch, whatever the diff settings', async () => {
    const before = {
      'é "q".txt': 'a\n\nb\n',
      swap: 'file\n',
      'd/x': 'x\n',
      run: 'r\n',
      old: 'moved\n',
      wide: '\ufeffa\n',
    }
    const repository = createRepository({ ...before, '.gitattributes': '* diff=odd\n' })
    const { root, git } = repository
    const settings = {
      noprefix: 'true',
      context: '0',
      external: 'false',
      suppressBlankEmpty: 'true',
      'odd.textconv': 'rev',
    }
    for (const [key, value] of Object.entries(settings)) git('config', `diff.${key}`, value)
    git('config', 'color.diff', 'always')
    const trees = await treesOf(root)
    const base = await trees.base()
    const tree = await trees.build(base, [
      ...changes(root, { 'é "q".txt': 'a\n\nc', swap: null, 'd/x': null, old: null, new: 'moved\n', empty: '' }),
      { path: 'swap/inner', after: file('inner\n') },
      { path: 'd', after: file('now a file\n') },
      { path: 'run', before: file('r\n'), after: { ...file('r\n'), executable: true } },
      { path: 'wide', before: file(before.wide), after: { ...file('\ufeffb\n'), encoding: 'utf16le' } },
    ])
    expect(await trees.rebuild(base, await trees.difference(base, tree))).toBe(tree)
    execFileSync('git', ['apply'], { cwd: root, env: testEnv(), input: await trees.patch(base, tree) })
    expect(committedTree(repository)).toBe(tree)
  })

  test('is never rebuilt with a filter, or with a path outside the project', async () => {
    const repository = createRepository({ '.gitattributes': '* text\n', run: '1' })
    chmodSync(join(repository.root, 'run'), 0o755)
    const trees = await treesOf(repository.root, 'head')
    const stored = { mode: '100644', content: Buffer.from('a\r\nb') } as const
    const tree = await trees.rebuild(await trees.base(), [{ path: 'a', ...stored }])
    expect(repository.git('show', `${tree}:a`)).toBe('a\r\nb')
    await expect(trees.rebuild(tree, [{ path: '.GIT/config', ...stored }])).rejects.toThrow('.git')
  })
})
