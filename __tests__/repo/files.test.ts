import { generateKeyPairSync } from 'node:crypto'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { openingOf } from '../../src/context/opening.js'
import { rankFiles } from '../../src/context/rank.js'
import { openFiles } from '../../src/repo/files.js'
import { openRepository } from '../../src/repo/repository.js'
import { context } from '../../src/run/context.js'
import { lookUp } from '../context/project.js'
import { createRepository, temporaryFolder, testEnv, writeFiles } from '../support/repository.js'

const opening = async (files, goal, budget) =>
  (await openingOf({ files, ranking: await rankFiles(goal, files, []) }, budget)).text

async function open(directory: string, from: 'worktree' | 'head' = 'worktree', exclude: string[] = []) {
  const settings = { paths: [], exclude, protectedPaths: [] }
  return openFiles(await openRepository(directory, testEnv()), { from, settings })
}

const read = async (source: Awaited<ReturnType<typeof open>>, path: string) => (await source.read([path])).get(path)

describe.each(['worktree', 'head'] as const)('the files of the %s', from => {
  test('shows nothing hidden, even when the goal, paths, select and need-files all name it', async () => {
    const key = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' }).toString()
    const hidden = {
      'app/tracked.log': 'CANARY',
      'app/notes/private.md': 'CANARY',
      'app/excluded.txt': 'CANARY',
      'app/.env': 'CANARY',
      'app/deploy': `CANARY\n${key}`,
      'app/account.txt': JSON.stringify({ id: 'CANARY', padding: 'x'.repeat(5000), private_key: key }),
      'app/short.txt':
        '# CANARY\n-----BEGIN EC PRIVATE KEY-----\nbm90IGEga2V5IGF0IGFsbA==\n-----END EC PRIVATE KEY-----\n',
      'app/image.bin': 'CANARY\0',
      'other/code.js': 'CANARY',
    }
    const repository = createRepository({ ...hidden, 'app/main.js': 'visible\n', 'app/big.js': 'let a\n'.repeat(3000) })
    const outside = temporaryFolder()
    writeFiles(outside, { 'file.txt': 'CANARY' })
    symlinkSync(join(outside, 'file.txt'), join(repository.root, 'app/link.txt'))
    symlinkSync(outside, join(repository.root, 'app/folder'))
    repository.write({ '.gitignore': '*.log\n', 'app/notes/.gptignore': 'private.md\n' })
    repository.commit()
    repository.write({ 'app/untracked.log': 'CANARY' })

    const names = [...Object.keys(hidden), 'app/link.txt', 'app/folder/file.txt', 'app/untracked.log', '.git/config']
    names.push('../other/code.js', join(outside, 'file.txt'))
    const source = await open(join(repository.root, 'app'), from, ['excluded.txt'])
    const first = await opening(source, `Read ${names.join(' ')}`, 2000)
    const answer = await lookUp(source, { files: names })

    expect(first).toContain('app/main.js')
    expect(await lookUp(source, { files: ['app/main.js'] })).toContain('visible')
    for (const secret of ['CANARY', ...names]) expect(first).not.toContain(secret)
    expect(answer).not.toContain('CANARY')
    expect(answer.match(/<unavailable>/g)).toHaveLength(names.length)
    expect(await source.search('CANARY')).toEqual([])
    for (const path of names) expect(await read(source, path)).toHaveProperty('refused')
  })

  test.each([
    ['a byte-order mark and CRLF', Buffer.from('\ufeffsecret.txt\r\nother\r\n')],
    ['UTF-16', Buffer.from('\ufeffsecret.txt\r\n', 'utf16le')],
    ['big-endian UTF-16', Buffer.from('\ufeffsecret.txt\r\n', 'utf16le').swap16()],
  ])('obeys ignore files saved with %s', async (_, rules) => {
    const files = {
      'a/.gitignore': rules,
      'a/secret.txt': '',
      'b/.gptignore': rules,
      'b/secret.txt': '',
      'secret.txt': '',
    }
    const repository = createRepository(files, { commit: false })
    repository.git('add', '--force', '.')
    repository.commit()
    expect(await (await open(repository.root, from)).paths()).toEqual(['a/.gitignore', 'b/.gptignore', 'secret.txt'])
  })

  test('obeys a .gptignore that git ignores', async () => {
    const repository = createRepository({ '.gitignore': '.gptignore\n', 'a/.gptignore': 'x\n', 'a/x': '' })
    expect(await (await open(repository.root, from)).paths()).toEqual(['.gitignore'])
  })

  test('lets a file be created only where git would take it', async () => {
    const repository = createRepository({ '.gitignore': 'build/\n', 'a.txt': '' })
    repository.git('update-index', '--add', '--cacheinfo', `160000,${repository.git('rev-parse', 'HEAD')},module`)
    repository.git('commit', '--message', 'Add a submodule')
    repository.write({ '.git/info/exclude': '*.local\n' })
    const source = await open(repository.root, from)
    for (const path of ['build/new.js', 'new.local', 'a.txt/new', 'module/new.c'])
      expect(await read(source, path)).toHaveProperty('refused')
    for (const path of ['src/new.js', ':(odd)*.js']) expect(await read(source, path)).toBeUndefined()
  })

  test('keeps a file as it was first read', async () => {
    const repository = createRepository({ 'é "a".txt': 'first' })
    const source = await open(repository.root, from)
    await source.read(['é "a".txt', 'new.txt'])
    repository.write({ 'é "a".txt': 'second', 'new.txt': 'ours' })
    expect(await read(source, 'é "a".txt')).toMatchObject({ text: 'first' })
    expect(await read(source, 'new.txt')).toBeUndefined()
  })
})

test('the working tree has uncommitted work, and the head does not', async () => {
  const repository = createRepository({ 'changed.txt': 'old', 'deleted.txt': 'old', 'later.txt': 'old' })
  repository.write({ 'changed.txt': 'new', 'deleted.txt': null, 'untracked.txt': 'new' })
  const [worktree, head] = [await open(repository.root), await open(repository.root, 'head')]
  repository.write({ 'later.txt': 'left by validation' })
  const shown = async (source: typeof head) => {
    const text = await opening(source, 'Tidy', 1000)
    return Object.fromEntries([...text.matchAll(/<file path="(.*)">\n(.*)/g)].map(match => match.slice(1)))
  }
  expect(await shown(worktree)).toMatchObject({ 'changed.txt': 'new', 'untracked.txt': 'new' })
  expect(await worktree.paths()).not.toContain('deleted.txt')
  expect(await shown(head)).toEqual({ 'changed.txt': 'old', 'deleted.txt': 'old', 'later.txt': 'old' })
})

test('a committed file has the line endings that a checkout gives it', async () => {
  const repository = createRepository({ '.gitattributes': '*.txt eol=crlf\n', 'a.txt': 'one\r\n', 'b.txt': 'two\r\n' })
  repository.write({ 'b.txt': 'edited\r\n' })
  const source = await open(repository.root, 'head')
  expect(await read(source, 'a.txt')).toMatchObject({ text: 'one\r\n' })
  expect(await read(source, 'b.txt')).toMatchObject({ text: 'two\r\n' })
})

test('a rule that hides everything is an error, and an empty repository is not', async () => {
  const repository = createRepository({ 'a.txt': '' })
  repository.write({ '.gitignore': '/*\n' })
  await expect(open(repository.root)).rejects.toThrow(/Every file in .* is ignored by \.gitignore/)
  expect(await (await open(createRepository().root)).paths()).toEqual([])
})

test('a file left out of a sparse checkout cannot be created over', async () => {
  const repository = createRepository({ 'in/a.txt': '', 'out/b.txt': 'kept' })
  repository.git('sparse-checkout', 'set', 'in')
  expect(await read(await open(repository.root), 'out/b.txt')).toEqual({ refused: 'is not checked out' })
})

test('the preview lists files best first, needs no key, and works before the first commit', async () => {
  const files = {
    'a.js': 'export const other = 1\n',
    'z.ps1': Buffer.from('\ufefffunction Get-Invoice {}\r\n', 'utf16le'),
  }
  const { root } = createRepository(files, { commit: false })
  const preview = await context({ goal: 'Round the invoice', workingDirectory: root, env: testEnv() })
  expect(preview.files).toEqual([
    { path: 'z.ps1', tokens: expect.any(Number), included: true },
    { path: 'a.js', tokens: 7, included: true },
  ])
  expect(preview.prompt).toContain('<file path="z.ps1">\nfunction Get-Invoice {}\n</file>')
  await expect(context({ workingDirectory: root, env: testEnv() })).rejects.toThrow(/goal/)
})
