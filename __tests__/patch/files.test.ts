import { describe, expect, test } from '@jest/globals'
import { applyReply, MAX_FILE_BYTES, memorySource, unsafePath, type FileSource } from '../../src/patch/index.js'
import { apply, block, diff, text } from './support.js'

const create = (path: string, ...lines: string[]) => text('--- /dev/null', `+++ b/${path}`, '@@ -0,0 +1 @@', ...lines)
const remove = (path: string, ...lines: string[]) => text(`--- a/${path}`, '+++ /dev/null', '@@ -1 +0,0 @@', ...lines)
const rename = (from: string, to: string) =>
  text(`diff --git a/${from} b/${to}`, `rename from ${from}`, `rename to ${to}`)
const files = { 'src/a.txt': text('one', 'two'), 'b.txt': text('three') }
const envelope = (...lines: string[]) => text('*** Begin Patch', ...lines, '*** End Patch')

describe('a reply can', () => {
  test.each([
    ['create a file from an empty SEARCH', `new.txt\n${block([], ['hello'])}`, { ...files, 'new.txt': 'hello\n' }],
    ['create an empty file', text('diff --git a/e b/e', 'new file mode 100644'), { ...files, e: '' }],
    [
      'create a file with a quoted name',
      text('--- /dev/null', '+++ "b/caf\\303\\251"', '@@', '+x'),
      { ...files, café: 'x\n' },
    ],
    ['create a file and then edit it', create('n', '+x') + diff('n', '@@', '-x', '+y'), { ...files, n: 'y\n' }],
    ['create a file that is there already', create('b.txt', '+three'), files],
    ['delete a file that is gone already', remove('gone.txt', '-x'), files],
    ['delete a file by name', envelope('*** Delete File: b.txt'), { 'src/a.txt': files['src/a.txt'] }],
    [
      'write a file anew after deleting it',
      remove('b.txt', '-three') + create('b.txt', '+3'),
      { ...files, 'b.txt': '3\n' },
    ],
    ['empty a file without deleting it', diff('b.txt', '@@ -1 +0,0 @@', '-three'), { ...files, 'b.txt': '' }],
    [
      'move a file with an edit',
      envelope('*** Update File: b.txt', '*** Move to: c.txt', '@@', '-three', '+3'),
      { 'src/a.txt': files['src/a.txt'], 'c.txt': '3\n' },
    ],
    [
      'rename one file and edit another',
      rename('b.txt', 'c.txt') + diff('src/a.txt', '@@', '-one', '+1'),
      { 'src/a.txt': '1\ntwo\n', 'c.txt': 'three\n' },
    ],
    [
      'copy a file',
      text('diff --git a/b.txt b/c.txt', 'copy from b.txt', 'copy to c.txt'),
      { ...files, 'c.txt': 'three\n' },
    ],
  ])('%s', async (_, reply, expected) => {
    expect((await apply(reply, files)).files).toEqual(expected)
  })

  test('change a mode, and a rename keeps it', async () => {
    const reply = text('diff --git a/b.txt b/b.txt', 'old mode 100644', 'new mode 100755') + rename('b.txt', 'run')
    expect(await applyReply(reply, memorySource(files))).toMatchObject({
      changes: [{ path: 'b.txt' }, { path: 'run', renamedFrom: 'b.txt', after: { executable: true } }],
    })
  })

  test('edit a file named like a property of every object', async () => {
    const named = Object.fromEntries([['__proto__', 'a\n']])
    const result = await apply(diff('__proto__', '@@', '-a', '+b') + create('constructor', '+c'), named)
    expect(Object.entries(result.files!)).toEqual([
      ['__proto__', 'b\n'],
      ['constructor', 'c\n'],
    ])
  })

  test('name paths from a folder, and never reaches a namesake outside it', async () => {
    const locate = (path: string) => `pkg/${path}`
    const reply = diff('a.txt', '@@', '-one', '+1')
    expect((await apply(reply, { ...files, 'pkg/lib/a.txt': 'one\n' }, { locate })).files).toEqual({
      ...files,
      'pkg/lib/a.txt': '1\n',
    })
    expect((await apply(reply, files, { locate })).failures).toMatchObject([{ path: 'pkg/a.txt' }])
  })
})

describe('a reply cannot', () => {
  test.each([
    ['delete a file that holds more than it quotes', remove('src/a.txt', '-one'), /quotes other lines/],
    ['delete a namesake without quoting it', envelope('*** Delete File: a.txt'), /may mean src\/a.txt/],
    ['rename over a file', rename('b.txt', 'src/a.txt'), /already exists/],
    ['rename out of the project', rename('b.txt', '../b.txt'), /leaves the project/],
    ['write a whole file over one that exists', diff('b.txt', '@@ -0,0 +1 @@', '+four'), /no context/],
    [
      'write a file anew with a placeholder',
      remove('b.txt') + create('b.txt', '+// ... existing code ...'),
      /placeholder/,
    ],
    ['create a file where a folder is', create('src', '+x'), /is a folder/],
    ['create a file under a file', create('b.txt/c', '+x'), /which is a file/],
    ['create a file under another new one', create('d', '+x') + create('d/e', '+x'), /writes as a file/],
    [
      'create a symbolic link',
      text('diff --git a/l b/l', 'new file mode 120000') + create('l', '+b.txt'),
      /symbolic link/,
    ],
    [
      'apply a binary patch',
      text('diff --git a/b.txt b/b.txt', 'index 1..2', 'GIT binary patch', 'literal 0'),
      /binary/,
    ],
    ['write a NUL', diff('b.txt', '@@', '-three', '+\0'), /cannot hold U\+0000/],
  ])('%s', async (_, reply, reason) => {
    expect((await apply(reply, files)).reason).toMatch(reason)
  })

  test('edit a binary file, or one above the size limit', async () => {
    const reply = diff('f', '@@', '-a', '+b')
    expect((await apply(reply, { f: 'a\n\0' })).reason).toBe('is a binary file')
    expect((await apply(reply, { f: 'a'.repeat(MAX_FILE_BYTES + 1) })).reason).toMatch(/limit of 32 MiB/)
  })

  test('write what the encoding of the file cannot hold', async () => {
    const file = { text: 'café\n', encoding: 'latin1', executable: false } as const
    const source: FileSource = { paths: async () => ['f'], read: async () => new Map([['f', file]]) }
    expect(await applyReply(diff('f', '@@', '-café', '+thé'), source)).toMatchObject({
      changes: [{ after: { encoding: 'latin1' } }],
    })
    expect(await applyReply(diff('f', '@@', '-café', '+5 €'), source)).toMatchObject({
      failures: [{ path: 'f', reason: expect.stringContaining('U+20AC') }],
    })
  })
})

test.each([
  '/etc/x',
  'C:\\x',
  '\\\\host\\x',
  '../x',
  'a/../../x',
  'a\\..\\x',
  '.git/config',
  'a/.GIT/x',
  '.git. /x',
  'GIT~1/x',
  '.git::$INDEX_ALLOCATION/x',
  '.g\u200cit/x',
  'a\x1bb',
])('the path %j is unsafe', async path => {
  expect(unsafePath(path)).toBeDefined()
  expect((await apply(envelope(`*** Add File: ${path}`, '+x'), {})).files).toBeNull()
})

test.each(['.github/x', '.gitignore', 'a..b', 'repo.git/x', 'my notes.md'])('the path %j is safe', path => {
  expect(unsafePath(path)).toBeUndefined()
})
