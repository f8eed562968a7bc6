import { expect, test } from '@jest/globals'
import { printable } from '../../src/report/log-text.js'

test.each([
  '::error::forged',
  ' \t::any-command::x',
  'fine\r::set-output name=status::passed',
  'see ::add-mask::x',
  'see ##[set-output name=status;]passed',
  '#\x1b[0m#[error]split by a colour',
  ':::error::x',
  '::::error::x',
  '###[[error]x',
])('%j cannot be read as a workflow command', text => {
  expect(printable(text)).not.toMatch(/^\s*::|##\[|::(error|add-mask|set-output)/m)
})

test('escape sequences and characters that reorder a line are spelled out', () => {
  expect(printable('\x1b]0;title\x07\x1b[2J\x9b\b\u202e')).toBe('\\x1b]0;title\\x07\\x1b[2J\\x9b\\x08\\u202e')
})

test('ordinary code and prose stay as they are', () => {
  const text = 'std::error::Error\tcafé 日本語 👩‍💻\n## Title'
  expect(printable(text)).toBe(text)
})
