import { expect, test } from '@jest/globals'
import { shortcutsBlock } from '../../src/report/changes.js'

test('a finding that two changes share is listed once', () => {
  const change = { findings: [{ kind: 'skipped-test', path: 'a.test.js', detail: 'Adds a skip' }] }
  expect(shortcutsBlock([change, change])[0].match(/Adds a skip.*/g)).toEqual(['Adds a skip (2 times)'])
})
