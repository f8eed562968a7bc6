import { expect, test } from '@jest/globals'
import { goalAllows } from '../../src/changes/shortcuts/goal.js'
import { goalLines } from '../../src/context/words.js'
import { activityIn } from '../../src/github/activity.js'
import { requestBy } from '../../src/requests/recognize.js'
import { quoted, visible } from '../../src/requests/text.js'

function request(body: string, user = {}, action = 'created') {
  const comment = { id: 1, body, user: { login: 'ada', ...user } }
  const activity = activityIn('issue_comment', { action, issue: { number: 3, pull_request: {} }, comment })
  return activity && requestBy(activity, '/reflectdiff')
}

test.each([
  ['/reflectdiff', '', false],
  ['\ufeff  /ReflectDiff:\r\nrename it\r\n', 'rename it', false],
  ['<!-- template -->\n/reflectdiff fix <!-- and leak -->it', 'fix it', false],
  ['/reflectdiff add `<!-- toc -->`', 'add `<!-- toc -->`', false],
  ['/reflectdiff appealing colours', 'appealing colours', false],
  ['/reflectdiff appeal.ts has a bug', 'appeal.ts has a bug', false],
  ['/reflectdiff appeal-form is misnamed', 'appeal-form is misnamed', false],
  ['/reflectdiff. Rename it', 'Rename it', false],
  ['/reflectdiff - one\n- two', 'one\n- two', false],
  ['/reflectdiff\n- one\n- two', '- one\n- two', false],
  ...[
    'appeal. ',
    'appeal.',
    'appeal! ',
    'appeal; ',
    'appeal - ',
    'appeal—',
    '**Appeal:** ',
    '`appeal` ',
    'I appeal.\n',
  ].map(start => [`/reflectdiff ${start}It is intended`, 'It is intended', true]),
  ['/reflectdiff Appeal: it is intended', 'it is intended', true],
])('%j is a request with the words %j', (body, words, isAppeal) => {
  expect(request(body)).toMatchObject({ author: 'ada', words, isAppeal, issue: { number: 3, isPull: true } })
})

test.each(['/reflectdiffs', '/reflectdiff-x', 'Try /reflectdiff', '> /reflectdiff', '<!-- /reflectdiff -->', ''])(
  '%j is no request',
  body => expect(request(body)).toBeUndefined(),
)

test('a bot, an edit and our own words make no request', () => {
  expect(request('/reflectdiff', { login: 'Copilot', type: 'Bot' })).toBeUndefined()
  expect(request('/reflectdiff', {}, 'edited')).toBeUndefined()
  expect(request('/reflectdiff\n\n<!-- reflectdiff:answer v1 0 -->')).toBeUndefined()
})

test('what a page hides is left out', () => {
  expect(quoted('a<!-- x\ny -->b\u{e0041}\r`<!-- z -->`\n<!-- never closed\nrest')).toBe('> ab\n> ``')
  expect(visible('```\n<!-- shown -->\n```\n<!-- hidden -->')).toBe('```\n<!-- shown -->\n```')
})

test('a quotation permits no shortcut', () => {
  const finding = { kind: 'skipped-test', path: 'a.test.js', detail: 'test.skip' } as const
  const words = 'It fails. Skip the failing test.\u2028Please, skip the tests.'
  expect(goalAllows(words, finding)).toBe(true)
  expect(goalAllows(quoted(words), finding)).toBe(false)
})

test('a quoted issue finds its files by the same words as a plain one', () => {
  const issue = 'It crashes\n\n### Versions\nnode 20.1\n### Trace\n  at mean (src/mean.js:3:1)'
  expect(goalLines(quoted(issue))).toEqual(goalLines(issue))
})
