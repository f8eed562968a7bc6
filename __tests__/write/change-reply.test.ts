import { expect, test } from '@jest/globals'
import { parseChangeReply } from '../../src/write/change-reply.js'
import { change, edit } from '../support/endpoint.js'

const diff = edit('a.txt', 'one', 'two')
const one = change({ summary: 'Count', diff })
const parse = (text, cutOff = false) => parseChangeReply({ text, cutOff })
const edits = text => parse(text).value.changes.map(draft => draft.edit.trim())

test.each([
  ['prose and a fence', `Here it is:\n\`\`\`xml\n${one}\`\`\`\nDone.`],
  ['CRLF', one.replaceAll('\n', '\r\n')],
  ['indented tags', one.replace(/^<(?!\/?change)/gm, '  <')],
  ['tags on one line', `<change><summary>Count</summary><diff>\n${diff}</diff></change>`],
  ['the closing tag on the last line', `<change><summary>Count</summary><diff>\n${diff.trimEnd()}</diff></change>`],
  ['no closing diff tag', one.replace('</diff>\n', '')],
  ['no closing change tag', one.replace('</change>', '')],
  ['CDATA', one.replace('<diff>', '<diff><![CDATA[').replace('</diff>', ']]></diff>')],
  ['other tags, and our own in the reason', one.replace('<why>', '<risk>low</risk><why>About <diff> and </change>. ')],
])('a change is read through %s', (_, text) => {
  expect(parse(text).value.changes).toMatchObject([{ summary: 'Count' }])
  expect(edits(text)).toEqual([diff.trim()])
})

test('tags in the content stay content', () => {
  const unified =
    '--- a/p.md\n+++ b/p.md\n@@ ... @@\n <change>\n <diff>\n </diff>\n </change>\n+</diff>\n+<no-change>x</no-change>'
  const search = 'p.md\n<<<<<<< SEARCH\n</diff>\n</change>\n=======\n<change>\n<diff>\n>>>>>>> REPLACE'
  expect(edits(change({ diff: unified }) + change({ diff: search }) + one)).toEqual([unified, search, diff.trim()])
  expect(edits(unified)).toEqual([unified])
  expect(edits(search)).toEqual([search])
})

test('a change that broke off is never a draft', () => {
  for (let end = one.indexOf('<summary>') + 9; end < one.length - 1; end++) {
    expect(parse(one + one.slice(0, end), true).value.changes).toHaveLength(1)
    expect(parse(one.slice(0, end), true)).toHaveProperty('problem')
  }
  expect(parse(diff, true)).toHaveProperty('problem')
  expect(parse(one + one.slice(0, one.indexOf('</diff>'))).value.changes).toHaveLength(1)
})

test('a reply that only forgot its closing tags is told that, and not to shrink', () => {
  const open = one.slice(0, one.indexOf('</diff>'))
  expect(parse(open).problem).toContain('</diff>')
  expect(parse(open, true).problem).toContain('smaller changes')
})

test('a reply with nothing to do, or asking for files, says so', () => {
  expect(parse('<no-change>\nAll done.\n</no-change>').value).toEqual({ kind: 'no-change', reason: 'All done.' })
  expect(parse('<need-files>\n- `a b.ts`\nc.ts:1-9\n</need-files>').value.files).toEqual(['a b.ts', 'c.ts:1-9'])
  expect(parse('I could not decide.')).toHaveProperty('problem')
})
