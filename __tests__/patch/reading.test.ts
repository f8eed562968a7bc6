import { describe, expect, test } from '@jest/globals'
import { containsEdit, stripReasoning } from '../../src/patch/index.js'
import { apply, block, diff, edited, text } from './support.js'

const files = {
  'src/app.py': text('def run():', '    start()', '    wait(1)', '    stop()'),
  'other.py': text('x = 1'),
}
const expected = { ...files, 'src/app.py': files['src/app.py'].replace('wait(1)', 'wait(2)') }
const hunk = text('@@ -2,3 +2,3 @@', '     start()', '-    wait(1)', '+    wait(2)', '     stop()')
const unified = diff('src/app.py') + hunk
const change = block(['    wait(1)'], ['    wait(2)'])
const indented = (reply: string) => reply.replace(/^(?=.)/gm, '   ')

describe('an edit is found', () => {
  test.each(
    Object.entries({
      'in patch tags': `<patch>\n${unified}</patch>`,
      'in tags on its own lines': `<diff>${unified.trimEnd()}</diff>`,
      'in CDATA': `<diff><![CDATA[\n${unified}]]></diff>`,
      'in a change with a list for its reason': `<change>\n<why>\n- It waits.\n</why>\n<diff>\n${unified}</diff>\n</change>`,
      'before an indented closing tag': `<change>\n  <diff>\n${unified}  </diff>\n</change>\n`,
      'in an indented fence': `1. Wait longer:\n${indented(`\`\`\`diff\n${unified}\`\`\``)}\n2. Done.`,
      'before prose and a list, without a fence': `${unified}\nThis does two things:\n- It waits longer.\n- It stops.\n`,
      'before a list, without a fence': `${unified}\n- It waits longer.\n`,
      'in a reply with CRLF': unified.replaceAll('\n', '\r\n'),
      'in a mailed patch': `Subject: Wait\n\n---\n src/app.py | 2 +-\n\ndiff --git a/src/app.py b/src/app.py\n${unified}-- \n2.39.5\n`,
      'under a git line alone': `diff --git a/src/app.py b/src/app.py\n${hunk}`,
      'under headers with timestamps': `--- src/app.py.orig\t2024-01-01 10:00:00\n+++ src/app.py\t2024-01-02 10:00:00\n${hunk}`,
      'under headers with two roots': `--- old/src/app.py\n+++ new/src/app.py\n${hunk}`,
      'under doubled markers': `---- a/src/app.py\n++++ b/src/app.py\n${hunk}`,
      'without an @@ line': unified.replace(/@@.*\n/, ''),
      'without a header, under a name': `src/app.py\n\`\`\`diff\n${hunk}\`\`\``,
      'under a path with an extra folder': diff('project/src/app.py') + hunk,
      'under a name above the fence': `src/app.py\n\`\`\`python\n${change}\`\`\``,
      'under a heading in the fence': `\`\`\`python\n### src/app.py\n${change}\`\`\``,
      'under a name in bold code': `**\`src/app.py\`**:\n\n${change}`,
      'under a label': `File: ./src/app.py\n${change}`,
      'under a name in the fence line': `\`\`\`python title="src/app.py"\n${change}\`\`\``,
      'under a name in a tag': `<file path="src/app.py">\n${change}</file>`,
      'under a sentence that mentions the file': `In \`src/app.py\`, time.sleep is too short:\n\`\`\`\n${change}\`\`\``,
      'without a name, when one file fits': `\`\`\`python\n${change}\`\`\``,
      'in an indented block': `src/app.py\n${indented(change)}`,
      'with the numbers of a listing': `src/app.py\n${block(['2:     start()', '3:     wait(1)'], ['2:     start()', '3:     wait(2)'])}`,
      'around elided lines': `src/app.py\n${block(['def run():', '    ...', '    wait(1)'], ['def run():', '    ...', '    wait(2)'])}`,
      'when the reply repeats it': `${unified}\nOnce more:\n\`\`\`diff\n${unified}\`\`\``,
      'after reasoning with another edit': `<think>\n${diff('other.py', '@@', '-x = 1', '+x = 2')}</think>\n${unified}`,
      'beside an invented hunk that changes nothing': `${unified}@@ -9 +9 @@\n nothing()\n-like()\n+like()\n`,
    }),
  )('%s', async (_, reply) => {
    expect((await apply(reply, files)).files).toEqual(expected)
  })
})

describe('a reply is refused', () => {
  test.each([
    ['with no edit', 'All is well.', /holds no edit/],
    ['with a header and no hunk', diff('src/app.py'), /holds no edit/],
    ['with a block that is cut off', `src/app.py\n${change.replace('>>>>>>> REPLACE\n', '')}`, /cut off/],
    ['with a block that has no divider', `src/app.py\n${change.replace('=======\n', '')}`, /without its "======="/],
    [
      'with a block that has a stray divider',
      `src/app.py\n${change.replace('>>>>>>>', '=======\n>>>>>>>')}`,
      /several/,
    ],
    ['with an envelope that is cut off', `*** Begin Patch\n*** Update File: src/app.py\n${hunk}`, /cut off/],
    ['with an empty SEARCH for a file with content', `other.py\n${block([], ['y = 2'])}`, /empty SEARCH/],
    ['with a SEARCH for part of a line', `src/app.py\n${block(['wait(1'], ['wait(2'])}`, /not in the file/],
    ['with a named file that does not exist', `src/gone.py\n${change}`, /does not exist/],
    ['with a header that names two files', `--- a/src/app.py\n+++ b/src/run.py\n${hunk}`, /rename from/],
    ['with a doubled plus', diff('other.py', '@@', ' x = 1', '++y = 2'), /doubled marker/],
    ['with a new line that has no plus', diff('other.py', '@@', ' x = 1', '+y = 2', 'z = 3', '+w = 4'), /no "\+"/],
    ['above the size limit', 'x'.repeat(9 * 2 ** 20), /limit of 8 MiB/],
  ])('%s', async (_, reply, reason) => {
    expect((await apply(reply, files)).reason).toMatch(reason)
  })
})

describe('content stays content', () => {
  test('when two lines look like a file header', async () => {
    const after = await edited(text('one', '-- old', 'two'), '@@ -1,3 +1,3 @@', ' one', '--- old', '+++ new', ' two')
    expect(after).toBe(text('one', '++ new', 'two'))
  })

  test('when it is a tag', async () => {
    const reply = `<diff>\n${diff('f.py', '@@', ' one', '+</diff>', '+</think>', '+<diff>', ' two')}</diff>`
    expect((await apply(reply, { 'f.py': text('one', 'two') })).files).toEqual({
      'f.py': text('one', '</diff>', '</think>', '<diff>', 'two'),
    })
  })

  test('when a fence in the context lost its space', async () => {
    const reply = `\`\`\`diff\n${diff('a.md', '@@', '-Old', '+New', '```sh', '-run old', '+run new', '```')}\`\`\`\n`
    expect((await apply(reply, { 'a.md': text('Old', '```sh', 'run old', '```') })).files).toEqual({
      'a.md': text('New', '```sh', 'run new', '```'),
    })
  })

  test('when the file is itself a patch', async () => {
    const reply = diff(
      'fix.patch',
      '@@ -1,4 +1,4 @@',
      '---- a/x',
      '-+++ b/x',
      '+--- a/y',
      '++++ b/y',
      ' @@ -0,0 +1 @@',
      '-+old',
      '++new',
    )
    expect((await apply(reply, { 'fix.patch': diff('x', '@@ -0,0 +1 @@', '+old') })).files).toEqual({
      'fix.patch': diff('y', '@@ -0,0 +1 @@', '+new'),
    })
  })

  test('when a block holds a whole block', async () => {
    const example = block(['a'], ['b'])
    const reply = `guide.md\n${block(['Example:'], ['Example:', example.trimEnd()])}`
    expect((await apply(reply, { 'guide.md': text('Example:') })).files).toEqual({ 'guide.md': `Example:\n${example}` })
  })

  test('when a misquote hides which underline is the divider', async () => {
    const reply = `a.rst\n${block(['Example', '=======', 'Invented.'], ['Example', '=======', 'New.'])}`
    expect((await apply(reply, { 'a.rst': text('Example', '=======', 'Real.') })).files).toBeNull()
  })
})

describe('reasoning', () => {
  test.each([
    ['is removed', '<think>Hm.</think>\nAnswer', 'Answer'],
    ['is removed when only its closing tag arrived', 'Hm.\n</think>\n\n{"a":1}', '{"a":1}'],
    ['is removed from the line of the answer', 'Say "hm".</think>{"a":"b"}', '{"a":"b"}'],
    ['is removed though a draft in it breaks off', '<think>\n<<<<<<< SEARCH\nx\n</think>\nAnswer', 'Answer'],
    ['takes everything when it never closes', `<think>\n${unified}`, ''],
  ])('%s', (_, reply, answer) => {
    expect(stripReasoning(reply)).toBe(answer)
  })

  test.each([
    ['a JSON string', '{"reason": "it strips \\"x\\" and </think>"}'],
    ['a diff', diff('a', '@@', ' <think>', '+</think>')],
    ['a block', block(['</think>'], ['<think>'])],
    ['a code span', 'It now strips `</think>`'],
    ['a sentence', 'It now strips </think> tags.'],
    ['a description', '<change>\n<why>\nReplies may end in </think>\n</why>'],
  ])('is not assumed from a tag in %s', (_, reply) => {
    expect(stripReasoning(reply)).toBe(reply)
  })

  test('holds no edit that counts', () => {
    const replies = [unified, change, `<think>\n${unified}</think>`, '- a list\n+ of things', '@@ is a marker']
    expect(replies.map(containsEdit)).toEqual([true, true, false, false, false])
  })
})
