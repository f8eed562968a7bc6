import { expect, test } from '@jest/globals'
import { diffFiles, formatPatch } from '../../src/patch/index.js'
import { replyTo } from '../../src/requests/threads.js'
import { dropped, record } from '../report/samples.js'

const path = 'src/café 1.txt'
const thread = { id: 7, path, lines: [5, 5], posts: [] }
const file = text => ({ text, encoding: 'utf8', executable: false })
const TEXT = '1\n2\n3\n4\n5\n6\n7\n8\n9\n'

function editing(line, fields = {}) {
  const diff = formatPatch(diffFiles([{ path, before: file(TEXT), after: file(TEXT.replace(line, 'x')) }]))
  return { summary: `Edit ${line}`, diff, verdicts: [], ...fields }
}

test.each([
  ['an edit of its line, and no other', [editing(3), editing(5)], [], /^Done in abc:\s+- Edit 5\s+<!--.* done/],
  ['an edit nearby, as a guess', [editing(3)], [], /^abc changes this file elsewhere.* open/s],
  ['no edit far away', [editing(1)], [], /^Not done/],
  ['no edit nearby, if its own was dropped', [editing(4)], [editing(5)], /^Not done.*dropped/],
  ['an edit that names it', [editing(1, { why: 'Meets threads 6 and 7.' })], [], /^Done/],
  ['no edit that lost a hunk', [editing(1, { why: 'Thread 7', verdicts: [{ decision: 'ignore' }] })], [], /^Not done/],
])('a thread is told of %s', (_, kept, lost, reply) => {
  const ending = { status: 'changed', headSha: 'abc', changes: kept.map(record), dropped: lost.map(dropped) }
  expect(replyTo(thread, [thread], ending, 'key')).toMatch(reply)
})
