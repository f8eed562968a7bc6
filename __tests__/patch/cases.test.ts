import { readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { apply, type Files } from './support.js'

const cases: { name: string; files: Files; reply: string; expected: Files | null }[] = JSON.parse(
  readFileSync(new URL('../fixtures/edits/cases.json', import.meta.url), 'utf8'),
)

test.each(cases)('$name', async ({ reply, files, expected }) => {
  expect((await apply(reply, files)).files).toEqual(expected)
})

test.each(cases.filter(({ expected }) => expected))(
  'a second time changes nothing: $name',
  async ({ reply, expected }) => {
    expect((await apply(reply, expected!)).files ?? expected).toEqual(expected)
  },
)
