import { describe, expect, test } from '@jest/globals'
import { applyReply, memorySource, stripReasoning } from '../../src/patch/index.js'
import { parseChangeReply } from '../../src/write/change-reply.js'
import { apply, block, diff, edited, text } from './support.js'

const FILES = { 'f.py': text('a = 1', 'b = 2'), 'g.py': text('c = 3') }
const DONE = { ...FILES, 'f.py': text('a = 1', 'b = 20') }
const FINAL = diff('f.py', '@@ -1,2 +1,2 @@', ' a = 1', '-b = 2', '+b = 20')
const DRAFT = diff('g.py', '@@', '-c = 3', '+c = 30')

describe.each([
  ['[THINK]', '[/THINK]'],
  ['<mm:think>', '</mm:think>'],
  ['<seed:think>', '</seed:think>'],
  ['<longcat_think>', '</longcat_think>'],
  ['◁think▷', '◁/think▷'],
  ['<|channel|>analysis<|message|>', '<|end|><|start|>assistant<|channel|>final<|message|>'],
  ['<|start|>assistant<|channel|>commentary<|message|>', '<|channel|>final <|constrain|>json<|message|>'],
  ['<|channel>thought', '<channel|>'],
  ['<|START_THINKING|>', '<|END_THINKING|><|START_RESPONSE|>'],
  ['<|begin_of_thought|>', '<|end_of_thought|>\n<|begin_of_solution|>'],
  ['<|think|>', '<|end|><|begin|>assistant<|content|>'],
  ['<scratchpad>', '</scratchpad>'],
  ['Here is my thought process:', 'Here is my response:'],
])('reasoning between %s and %j', (opening, closing) => {
  test('is no part of the edit', async () => {
    expect((await apply(`${opening}\n${DRAFT}${closing}${FINAL}`, FILES)).files).toEqual(DONE)
    expect((await apply(`${opening}Try this.\n${DRAFT}\n${closing}\n${FINAL}`, FILES)).files).toEqual(DONE)
    expect(stripReasoning(`${opening}{"score":1}${closing}{"score":9}`)).toBe('{"score":9}')
  })

  test('takes the whole reply when it never closes', async () => {
    expect((await apply(`${opening}\n${DRAFT}`, FILES)).files).toBeNull()
  })

  test('is content inside an edit', async () => {
    const lines = [opening, ...closing.split('\n'), 'c = 3']
    const added = lines.slice(0, -1).map(line => `+${line}`)
    for (const reply of [diff('g.py', '@@', ...added, ' c = 3'), `g.py\n${block(['c = 3'], lines)}`]) {
      expect((await apply(reply, FILES)).files?.['g.py']).toBe(text(...lines))
    }
  })
})

test.each(['[/THINK]', '</mm:think>', '[BEGIN FINAL RESPONSE]', 'assistantfinal', '<|channel|>final<|message|>'])(
  'all before %s is reasoning, though nothing opened it',
  async closing => {
    expect((await apply(`Let me see.\n${DRAFT}${closing}${FINAL}`, FILES)).files).toEqual(DONE)
  },
)

test('reasoning may close right at the end of its draft', async () => {
  expect((await apply(`[THINK]\n${DRAFT.trimEnd()}[/THINK]${FINAL}`, FILES)).files).toEqual(DONE)
})

describe.each([
  '<|im_end|>',
  '<|eot_id|>',
  '<|return|>',
  '<end_of_turn>',
  '<turn|>',
  '</s>',
  '<｜end▁of▁sentence｜>',
  '[|endofturn|]',
  '<|im_end|><|endoftext|>',
])('the token %s', token => {
  test('is dropped from the end of a reply', async () => {
    for (const reply of [FINAL.trimEnd() + token, FINAL + token, `${FINAL}${token}\n`]) {
      expect((await apply(reply, FILES)).files).toEqual(DONE)
    }
    const renamed = await apply(`diff --git a/g.py b/h.py\nrename from g.py\nrename to h.py${token}`, FILES)
    expect(Object.keys(renamed.files!)).toEqual(['f.py', 'h.py'])
  })

  test('is refused at the end of a whole line, where it may be content', async () => {
    const reply = `${FINAL.trimEnd()}${token}\n`
    expect((await apply(reply, FILES)).reason).toContain('end-of-turn token')
    expect(parseChangeReply({ text: reply, cutOff: false })).toEqual({ problem: expect.stringContaining(token) })
  })

  test('stays in a closed diff, a string and a template', async () => {
    const reply = `${FINAL.trimEnd()}${token}`
    const kept = text('a = 1', `b = 20${token}`)
    expect((await apply(`\`\`\`diff\n${reply}\n\`\`\``, FILES)).files?.['f.py']).toBe(kept)
    expect((await apply(reply, FILES, { complete: true })).files?.['f.py']).toBe(kept)
    expect(await edited('a\n', '@@', ' a', `+END = "${token}"`)).toBe(text('a', `END = "${token}"`))
    expect(await edited(`a${token}\n`, '@@', ` a${token}`, `+b${token}`)).toBe(text(`a${token}`, `b${token}`))
  })
})

test('struck-out HTML keeps its closing tag', async () => {
  expect((await apply(diff('f', '@@', ' a', '+<s>b</s>').trimEnd(), { f: 'a\n' })).files).toEqual({
    f: text('a', '<s>b</s>'),
  })
})

describe('the top of a REPLACE side', () => {
  test.each([
    [':start_line:2', '-------', 'b = 20'],
    [':end_line:2', 'b = 20'],
    ['-------', 'b = 20'],
    ['```python', 'b = 20', '```'],
    ['@@ -2 +2 @@', 'b = 20'],
    ['<<<<<<< REPLACE', 'b = 20'],
    ['f.py', 'b = 20'],
    ['2 | b = 20'],
  ])('is refused when it is the marker %s', async (...side) => {
    expect((await apply(`f.py\n${block(['b = 2'], side)}`, FILES)).reason).toContain('looks like a marker')
  })

  test.each([
    ['f.md', 'Title', '-------'],
    ['f.md', 'Title', '```sh'],
    ['f.sql', '-------', '-------'],
    ['f.rst', ':start_line: 1', ':start_line: 2'],
    ['f.yml', 'a:', 'start_line: 2'],
  ])('is content in %s after %s', async (path, first, top) => {
    const { files } = await apply(`${path}\n${block(['old'], [top, 'new'])}`, { [path]: text(first, 'old') })
    expect(files).toEqual({ [path]: text(first, top, 'new') })
  })

  test('is reached past the first and last line numbers of the SEARCH side', async () => {
    const reply = `f.py\n${block([':start_line:2', ':end_line:2', '-------', 'b = 2'], ['b = 20'])}`
    expect((await apply(reply, FILES)).files).toEqual(DONE)
  })
})

describe('escapes', () => {
  test.each([
    ['<', '&lt;'],
    ['&&', '&amp;&amp;'],
    ['>', '&#62;'],
    ['<', '&#x3C;'],
    ['<', '&amp;lt;'],
    ['≤', '&le;'],
    ['<', '\\u003c'],
  ])('are refused where the file has %s and the hunk %s', async (real, escaped) => {
    const before = text('def check(a, b):', `    first = a ${real} b`, '    total = 0', '    return first')
    const lines = [' def check(a, b):', `     first = a ${escaped} b`, '-    total = 0', `+    total = b ${escaped} a`]
    expect((await apply(diff('f.py', '@@', ...lines), { 'f.py': before })).reason).toContain('has escapes')
  })

  test('stay where they were meant', async () => {
    expect(await edited('<p>a < b</p>\n', '@@', '-<p>a < b</p>', '+<p>a &lt; b</p>')).toBe('<p>a &lt; b</p>\n')
    expect(await edited('a &amp; b\n', '@@', ' a &amp; b', '+c &gt; d')).toBe(text('a &amp; b', 'c &gt; d'))
  })
})

describe('what a loose match forgave', () => {
  test.each([
    ["say('It’s', 1)", "say('It's', 1)"],
    ['say("a “b” c", 1)', 'say("a "b" c", 1)'],
    ['say("2–3 — or more…", 1)', 'say("2-3 - or more...", 1)'],
    ['say("5\u00a0€", 1)', 'say("5 €", 1)'],
    ['say("a  b, c", 1)', 'say("a b,c", 1)'],
    ['name\tprice\t1', 'name price 1'],
    ['say("plain", 1)', 'say(“plain”, 1)'],
  ])('is kept as the file had it: %s', async (real, quoted) => {
    const after = await edited(text('go()', real), '@@', ' go()', `-${quoted}`, `+${quoted.replace('1', '7')}`)
    expect(after).toBe(text('go()', real.replace('1', '7')))
  })

  test('is kept in a line that moves, among other endings', async () => {
    const after = await edited("a('It’s')\r\nb()\r\n", '@@', "-a('It's')", ' b()', '+', "+a('It's')")
    expect(after).toBe("b()\r\n\r\na('It’s')\r\n")
  })

  test.each([
    ["say('It’s')", "-say('It's')", "+say('He's')"],
    ["say('It’s')", "-say('It's')", "+say('It's', 'It's')"],
    ['x = a - b  # a – b', '-x = a - b  # a - b', '+y = a - b  # a - b'],
    ['say("5\u00a0€")', '-say("5 €")', '+say("6 € or 7 €")'],
    ['say("a")', ' say(“a”)', '+say(“b”)'],
  ])('is refused when its place in the new line is unclear: %s', async (real, ...lines) => {
    expect((await apply(diff('f.py', '@@', ...lines), { 'f.py': text(real) })).reason).toContain('where the file has')
  })

  test.each([
    ["say('It’s')", "-say('It's')", "say('It’s so')"],
    ["say('It’s')", "-say('It's')", "say('Its')"],
    ["say('It’s')", "-say('It’s')", 'say("It\'s")'],
    ['x  =  a+b', '-x = a + b', 'x = a + b + c'],
  ])('does not hold back a change that was meant: %s %s %s', async (real, removed, added) => {
    expect(await edited(text(real), '@@', removed, `+${added}`)).toBe(text(added))
  })
})

describe('a patch that ends early', () => {
  const files = { f: text('one', 'two', 'three') }
  const plain = diff('f', '@@ -1,3 +1,4 @@', ' one', '+the price', ' two', ' three')
  const whole = `diff --git a/f b/f\n${plain}`
  const upTo = (patch: string, end: string) => patch.slice(0, patch.indexOf(end) + end.length)

  test.each(['+the pri', '+the price', ' on'])('is refused when git wrote it and it stops at %j', async end => {
    expect((await apply(upTo(whole, end), files)).reason).toContain('cut off')
  })

  test('is applied with a warning when it may as well be miscounted or trimmed', async () => {
    for (const patch of [upTo(plain, '+the pri'), upTo(whole, '+the price\n'), upTo(whole, ' two'), whole.trimEnd()]) {
      expect(await applyReply(patch, memorySource(files))).toMatchObject({
        warning: expect.stringContaining('cut off'),
      })
    }
  })

  test('is not suspected when it is whole, or its caller saw it end', async () => {
    expect(await applyReply(whole, memorySource(files))).not.toHaveProperty('warning')
    expect((await apply(upTo(whole, '+the price'), files, { complete: true })).files).not.toBeNull()
  })
})

describe('terminal codes', () => {
  test.each(['\x1b[32m', '\x1b[38;2;0;200;0m', '\x1b[2K', '\x1b(B\x1b[m', '\x1b]8;;\x07', '\x9b32m', '^[[32m', '[32m'])(
    'are refused when %j hides a sign',
    async code => {
      const reply = diff('f.py', '@@', '-a = 1', '+a = 10', ' b = 2', `${code}+c = 3`)
      expect((await apply(reply, FILES)).reason).toContain('terminal codes')
      expect((await apply(`${code}${DRAFT}\n${FINAL}`, FILES)).reason).toContain('terminal codes')
    },
  )

  test('stay where they are content', async () => {
    const [red, green] = ['\x1b[31m-old\x1b[m', '\x1b[32m+new\x1b[m']
    expect(await edited(text(red), '@@', ` ${red}`, `+${green}`)).toBe(text(red, green))
    const reply = `It printed:\n\x1b[31mFAIL\x1b[m\n\nf.py\n${block([red], [green])}`
    expect((await apply(reply, { 'f.py': text(red) })).files).toEqual({ 'f.py': text(green) })
  })
})
