import { setImmediate } from 'node:timers/promises'
import { describe, expect, test } from '@jest/globals'
import { applyPatch } from 'diff'
import { decodeFile, diffFiles, formatHunk, formatPatch, mapConcurrent, mergeTexts } from '../../src/patch/index.js'
import { text } from './support.js'

const file = (content: string) => ({ text: content, encoding: 'utf8' as const, executable: false })
const lines = (letters: string) => text(...letters)

describe('a merge', () => {
  test.each([
    ['joins edits of adjacent lines', 'Abc', 'aBc', 'ABc'],
    ['counts the same edit once', 'Abcd', 'Abc', 'Abcd'],
    ['puts an insertion before the line that the other side replaces', 'aBc', 'axbc', 'axBc'],
    ['fails on two edits of one line', 'aBc', 'aXc', undefined],
    ['fails on two insertions at one point', 'axbc', 'aybc', undefined],
    ['fails on an insertion among lines that the other side removes', 'c', 'axbc', undefined],
  ])('%s', (_, ours, theirs, merged) => {
    expect(mergeTexts(lines('abc'), lines(ours), lines(theirs))).toBe(merged && lines(merged))
    expect(mergeTexts(lines('abc'), lines(theirs), lines(ours))).toBe(merged && lines(merged))
  })

  test('keeps two insertions at one point when asked to, ours first', () => {
    expect(mergeTexts(lines('a'), lines('ax'), lines('ay'), { joinInsertions: true })).toBe(lines('axy'))
  })

  test('never fuses two lines', () => {
    expect(mergeTexts('a\n', 'b', 'a\nc\n')).toBeUndefined()
  })
})

describe('a computed diff', () => {
  test('has the context asked for, and counts its lines', () => {
    const [result] = diffFiles([{ path: 'f', before: file(lines('abcdefg')), after: file(lines('aBcdefgh')) }], 1)
    expect(result).toMatchObject({ kind: 'modified', added: 2, removed: 1 })
    expect(result!.hunks.map(formatHunk)).toEqual(['@@ -1,3 +1,3 @@\n a\n-b\n+B\n c', '@@ -7 +7,2 @@\n g\n+h'])
  })

  test('makes one of the two halves of a rename', () => {
    const halves = [
      { path: 'old', before: file('a\n') },
      { path: 'new', after: file('a\n'), renamedFrom: 'old' },
    ]
    expect(diffFiles(halves)).toMatchObject([{ kind: 'renamed', oldPath: 'old', path: 'new', hunks: [] }])
  })

  test('stays small and true when thousands of lines change', () => {
    const version = (mark: string) =>
      Array.from({ length: 30_000 }, (_, at) => `${at}${at % 10 ? '' : mark}\n`).join('')
    const diffs = diffFiles([{ path: 'f', before: file(version('a')), after: file(version('b')) }])
    expect(diffs[0]).toMatchObject({ added: 3000, removed: 3000 })
    expect(applyPatch(version('a'), formatPatch(diffs))).toBe(version('b'))
  })
})

test.each([
  ['utf8', [0xef, 0xbb, 0xbf, 0xc3, 0xa9], '\ufeffé'],
  ['utf16le', [0xff, 0xfe, 0xe9, 0], '\ufeffé'],
  ['utf16be', [0xfe, 0xff, 0, 0xe9], '\ufeffé'],
  ['latin1', [0xe9], 'é'],
])('a file in %s is recognised', (encoding, bytes, content) => {
  expect(decodeFile(Uint8Array.from(bytes))).toEqual({ encoding, text: content })
})

describe('concurrent work', () => {
  test('keeps its order', async () => {
    const work = async (turns: number) => {
      for (let turn = 0; turn < turns; turn++) await setImmediate()
      return turns
    }
    expect(await mapConcurrent([3, 1, 2], 2, work)).toEqual([3, 1, 2])
  })

  test('starts nothing after a failure, and waits for what is running', async () => {
    const finished: number[] = []
    const work = async (item: number) => {
      if (item === 1) throw new Error('failed')
      await setImmediate()
      finished.push(item)
    }
    await expect(mapConcurrent([0, 1, 2, 3], 2, work)).rejects.toThrow('failed')
    expect(finished).toEqual([0])
  })
})
