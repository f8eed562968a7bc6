import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { code, fenced, inline, paragraph, plain } from '../../src/report/escape.js'
import { fit } from '../../src/report/markdown.js'
import { HOSTILE, LIVE, outsideFences } from './samples.js'

const pieces = [...'@#![]()<>`*_|\\&-:/ \n\r1a\0\u202e', '\u001b[0m', '<!', '--', '```', 'http:', 'skip', 'ci', 'GH']
const tricky = fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map(parts => parts.join(''))

describe.each(Object.entries({ inline, paragraph, code, plain }))('%s', (_, escape) => {
  test('leaves nothing that mentions, closes, loads, skips CI or forges', () => {
    expect(escape(HOSTILE)).not.toMatch(LIVE)
    expect(escape(HOSTILE)).not.toMatch(/<\/?(details|summary)/)
  })

  test('cannot be tricked by text that is put together from parts', () => {
    fc.assert(
      fc.property(tricky, text => void expect(escape(text)).not.toMatch(LIVE)),
      { numRuns: 1000, seed: 1 },
    )
  })

  test.each([
    "Don't call parse_args() twice in src/cli.py",
    'Use a * b for items[0] & "totals" (50% faster)',
    'Upgrade to react@18: café 日本語 👩‍💻',
  ])('keeps %s as it is', text => {
    expect(escape(text)).toContain(text)
  })
})

test('a code span becomes an element, which also renders in a summary', () => {
  expect(inline('Rename `a<b>` to `c`')).toBe('Rename <code>a&lt;b&gt;</code> to <code>c</code>')
})

test.each(['# title', '- item', '1. item', '---', '===', '> quote', '~~~', '[a]: b', '    code', '* item', '___'])(
  'a line such as "%s" starts no block',
  line => {
    expect(paragraph(`text\n${line}`).split('\n')[1]).toMatch(/^(\u200b|&|code)/)
  },
)

test('code cannot end a table cell or its own span', () => {
  expect(code('__tests__/a.ts')).toBe('`__tests__/a.ts`')
  expect(code('a | `b`')).toBe('<code>a &vert; &grave;b&grave;</code>')
})

test('text cannot end its fence or hold a comment marker', () => {
  fc.assert(
    fc.property(tricky, text => {
      expect(outsideFences(`${fenced(text, 'diff')}\nafter`)).toBe('after')
      expect(fenced(text)).not.toContain('<!--')
    }),
    { numRuns: 1000, seed: 1 },
  )
})

test('a fence keeps ordinary code, and shows where a character reorders it', () => {
  expect(fenced('@decorator\n\tif a < b: # 1\n', 'py')).toBe('```py\n@decorator\n\tif a < b: # 1\n```')
  expect(fenced('a\u202eb')).toContain('a\ufffdb')
})

test('a fence closes no issue and skips no CI when a squash merge makes it a commit message', () => {
  expect(fenced(HOSTILE)).not.toMatch(/(fixes|closes|resolves) |\[(skip ci|ci skip)\]/i)
})

describe('fit', () => {
  const long = (letter: string) => [letter.repeat(200), letter]

  test('changes nothing that fits exactly', () => {
    expect(fit(['ab', '', ['cd', 'c']], 6)).toBe('ab\n\ncd')
  })

  test('shortens later blocks first, and says so', () => {
    expect(fit(['verdict', long('a'), long('b')], 300)).toMatch(/^verdict\n\na{200}\n\nb\n\n_Shortened/)
  })

  test('counts bytes, and keeps the first block whatever the limit', () => {
    expect(fit(['verdict', '日'.repeat(10)], 25)).toBe('verdict')
  })
})
