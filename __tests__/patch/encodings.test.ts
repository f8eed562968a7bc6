import { expect, test } from '@jest/globals'
import { applyReply, decodeFile, encodeFile, type Encoding, type FileSource } from '../../src/patch/index.js'
import { diff } from './support.js'

const bytes = (latin1: string) => Buffer.from(latin1, 'latin1')
const SHIFT_JIS = bytes('# \x93\xfa\x96\x7b\x8c\xea \x82\xd7\nsize = 1\n')

/** The bytes of the last file written, or why the reply is refused. */
async function outcome(content: Buffer, reply: string, savedAs?: Encoding) {
  const file = { ...decodeFile(content)!, executable: false }
  const source: FileSource = { paths: async () => ['f'], read: async () => new Map([['f', file]]) }
  const result = await applyReply(reply, source, { savedAs })
  return result.ok ? Buffer.from(encodeFile(result.changes.at(-1)!.after!)) : result.failures[0]!.reason
}

test.each([
  ['Shift-JIS', SHIFT_JIS],
  ['KOI8-R', bytes('# \xd7 \xc4\xcf\xcd\xc5\nsize = 1\n')],
  ['GBK', bytes('# \xd6\xd0\xce\xc4\nsize = 1\n')],
  ['Windows-1252', bytes('# caf\xe9\nsize = 1\n')],
])('a file in %s takes ASCII, and nothing whose bytes would be a guess', async (_, content) => {
  const adding = (line: string) => outcome(content, diff('f', '@@', ' size = 1', `+${line}`))
  expect(await adding('x = 2')).toEqual(Buffer.concat([content, bytes('x = 2\n')]))
  for (const character of '×é€日') expect(await adding(`# 2 ${character} 3`)).toContain('are unknown')
})

test('the legacy text of a line survives an edit of that line, and a copy', async () => {
  const content = bytes('\x93caf\xe9\x94 = 1\n')
  expect(await outcome(content, diff('f', '@@', '-“café” = 1', '+“café” = 2'))).toEqual(bytes('\x93caf\xe9\x94 = 2\n'))
  expect(await outcome(content, 'diff --git a/f b/g\ncopy from f\ncopy to g\n')).toEqual(content)
})

test('a legacy patch of a legacy file writes its own bytes', async () => {
  const { text, encoding } = decodeFile(bytes(diff('f', '@@', ' size = 1', '+# \x81\x7e')))!
  expect(await outcome(SHIFT_JIS, text, encoding)).toEqual(Buffer.concat([SHIFT_JIS, bytes('# \x81\x7e\n')]))
})

test('a legacy patch of a UTF-8 file is read as Windows-1252, or refused when it cannot be that', async () => {
  const adding = (line: string) => decodeFile(bytes(diff('f', '@@', ' a', `+${line}`)))!.text
  const content = Buffer.from('a\n')
  expect(await outcome(content, adding('\x93price\x94 5 \x80'), 'latin1')).toEqual(Buffer.from('a\n“price” 5 €\n'))
  expect(await outcome(content, adding('\x81\x7e'), 'latin1')).toContain('neither UTF-8 nor Windows-1252')
})
