import { expect, test } from '@jest/globals'
import { openFiles } from '../../src/repo/files.js'
import { openRepository } from '../../src/repo/repository.js'
import { Trees } from '../../src/repo/trees.js'
import { createRepository, testEnv } from '../support/repository.js'

const utf8 = (text: string) => ({ text, encoding: 'utf8', executable: false })

test.each(['worktree', 'head'] as const)(
  'text that a filter keeps out of git is neither found nor read in the %s',
  async from => {
    const filters = { 'git-crypt': 'cat', locker: 'base64', scrub: 'sed s/hunter2/x/', spaces: 'expand' }
    const names = Object.keys(filters)
    const { root, git, write, commit } = createRepository({
      '.gitattributes': names.map(name => `${name}.* filter=${name}\n`).join(''),
    })
    for (const [name, command] of Object.entries(filters)) git('config', `filter.${name}.clean`, command)
    write(Object.fromEntries(names.map(name => [`${name}.txt`, 'password hunter2\n'])))
    commit()
    const settings = { paths: [], exclude: [], protectedPaths: [] }
    const files = await openFiles(await openRepository(root, testEnv()), { from, settings })

    expect(await files.search('password')).toMatchObject([{ path: 'spaces.txt', line: 1 }])
    expect(await files.search('hunter')).toMatchObject([{ path: 'spaces.txt', line: 1 }])
    const read = await files.read([...names.map(name => `${name}.txt`), 'locker.new', 'spaces.new'])

    const refused = { refused: expect.stringContaining('keeps out of the repository') }
    expect(Object.fromEntries(read)).toEqual({
      ...{ 'git-crypt.txt': refused, 'locker.txt': refused, 'locker.new': refused, 'scrub.txt': refused },
      'spaces.txt': utf8('password hunter2\n'),
    })
  },
)

async function storeUnder(encoding: string, after: object) {
  const { root, git } = createRepository({ '.gitattributes': `*.txt working-tree-encoding=${encoding}\n` })
  const trees = new Trees(await openRepository(root, testEnv()), 'head')
  return git('show', `${await trees.build(await trees.base(), [{ path: 'a.txt', after }])}:a.txt`)
}

test.each([
  ['UTF-16LE', 'hello\n'],
  ['ISO-8859-1', 'café\n'],
  ['SHIFT-JIS', 'café\n'],
])('text that %s would garble is never stored', async (encoding, text) => {
  await expect(storeUnder(encoding, utf8(text))).rejects.toThrow(/a\.txt.*working-tree-encoding/)
})

test('text that its working-tree-encoding leaves whole is stored', async () => {
  expect(await storeUnder('ISO-8859-1', utf8('cafe\n'))).toBe('cafe')
  expect(await storeUnder('UTF-16', { ...utf8('\ufeffcafé\n'), encoding: 'utf16le' })).toBe('café')
})

test.each(['--skip-worktree', '--assume-unchanged'])('local lines under %s are no part of the patch', async flag => {
  const { root, git, write } = createRepository({ a: '1\n2\n3\n4\n5\n' })
  git('update-index', flag, 'a')
  const local = '1\n2\n3\n4\n5\nprivate\n'
  write({ a: local })
  const trees = new Trees(await openRepository(root, testEnv()), 'worktree')

  const tree = await trees.build(await trees.base(), [{ path: 'a', before: utf8(local), after: utf8(`0\n${local}`) }])

  expect(String(await trees.patch(await trees.base(), tree))).toMatch(/@@\n\+0\n 1\n 2\n 3\n$/)
  expect(git('ls-files', '-v')).toMatch(/^[Sh] a/)
})
