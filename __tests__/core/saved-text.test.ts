import { expect, test } from '@jest/globals'
import { readSavedText } from '../../src/core/saved-text.js'

const TEXT = 'Rename “café” – it costs €5\nThen stop\n'
const utf16 = text => Buffer.from(text, 'utf16le')

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark and CRLF', Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`)],
  ['carriage returns alone', Buffer.from(TEXT.replaceAll('\n', '\r'))],
  ['UTF-16 with a mark', utf16(`\ufeff${TEXT}`)],
  ['big-endian UTF-16 with a mark', utf16(`\ufeff${TEXT}`).swap16()],
  ['Windows-1252', Buffer.from('Rename \x93caf\xe9\x94 \x96 it costs \x805\nThen stop\n', 'latin1')],
])('a file saved as %s gives the same text', (_, bytes) => {
  expect(readSavedText(bytes)).toBe(TEXT)
})

test('a patch keeps its endings, to match the file that it edits', () => {
  expect(readSavedText(Buffer.from('-\x93a\r\n+b\n', 'latin1'), { keepEndings: true })).toBe('-“a\r\n+b\n')
})

test('a patch saved with carriage returns alone still has lines', () => {
  expect(readSavedText(Buffer.from('-a\r+b\r'), { keepEndings: true })).toBe('-a\n+b\n')
})

test('a binary file is refused by name', () => {
  expect(() => readSavedText(Buffer.from('PK\x03\x04\0\0\0\0'), { name: 'goal.docx' })).toThrow(
    'goal.docx is not a text',
  )
})

test('UTF-16 without a mark is refused, and the message names that cause', () => {
  for (const bytes of [utf16(TEXT), utf16(TEXT).swap16()])
    expect(() => readSavedText(bytes)).toThrow('UTF-16 without a byte-order mark')
})
