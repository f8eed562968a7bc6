import { expect, test } from '@jest/globals'
import { mentionsIn, ownPull } from '../../src/calibrate/blame.js'

const blamedIn = (message: string) =>
  mentionsIn(message, () => true).flatMap(({ reference, blames }) => (blames ? Object.values(reference)[0] : []))

test.each([
  'This reverts commit abc1234.',
  'Partial revert of `abc1234`',
  'Fixes: ABC1234 ("Add a cache")',
  'Fix a regression in abc1234',
  'This regression was introduced in\r\ncommit abc1234.',
  'Fix a leak\n\nIntroduced last month in commit abc1234.',
  'Regressed-by: abc1234',
  'The build has been broken since https://example.com/acme/shop/commit/abc1234',
  'Commit abc1234 ("Add a cache") accidentally broke the build.',
  'abc1234 introduced a subtle race.',
])('this blames a commit: %j', message => {
  expect(blamedIn(message)).toEqual(['abc1234'])
})

test.each([
  'Regression from #12',
  'Fix a crash caused by PR #12',
  'Broken by pull request 12',
  'Reverts acme/shop#12',
  'Fixes: https://github.com/acme/shop/pull/12',
  'Regression in !12',
])('this blames a pull request: %j', message => {
  expect(blamedIn(message)).toEqual(['12'])
})

test.each([
  'Add a regression test for abc1234',
  'Test the bug fixed in abc1234',
  'This was fixed by abc1234 and reverted in def5678.',
  'This is not a regression from abc1234.',
  'Do not revert abc1234',
  'Document the flag introduced in abc1234',
  'Fix the help\n\nThe flag was introduced in abc1234.',
  'Fix a crash\n\nRefs: abc1234',
  'Minor fixes\n\nabc1234 has the rest.',
  'Fix a leak\n\n(cherry picked from commit abc1234)',
])('this blames nothing: %j', message => {
  expect(blamedIn(message)).toEqual([])
})

test('blame covers a list, and ends with it', () => {
  expect(blamedIn('Revert abc1234, #5 and commit def5678, obsoleted by 889ab21')).toEqual(['abc1234', '5', 'def5678'])
})

test.each([
  'Merge pull request #7 from ann/topic\n\nFollow #3',
  'Revert "Add a cache (#3)" (#7)\n',
  'Add a cache\n\nPR-URL: https://github.com/acme/shop/pull/7\n',
  "Merge branch 'topic'\n\nSee merge request acme/shop!7",
])('this came from pull request 7: %j', message => {
  expect(ownPull(message)?.pull).toBe('7')
})
