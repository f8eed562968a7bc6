import { describe, expect, test } from '@jest/globals'
import { describeFailure } from '../../src/patch/index.js'
import { apply, block, diff, edited, text } from './support.js'

const store = text(
  'class Store:',
  '    def load(self, key):',
  '        """Read one row."""',
  '        self.check(key)',
  '        row = self.rows[key]',
  '        return row',
  '',
  '    @locked',
  '    def drop(self, key):',
  '        self.check(key)',
  '        del self.rows[key]',
)
const files = { 'f.py': store }
const filler = (count: number) => text(...Array.from({ length: count }, (_, at) => `filler_${at} = ${at}`))

describe('the step that placed a hunk is recorded', () => {
  test.each([
    ['exact', ['-        row = self.rows[key]', '+        row = self.get(key)']],
    [
      'whitespace',
      [
        '         “”"Read one row.""" ',
        '         self.check( key )',
        '-        row=self.rows[key]',
        '+        row = self.get(key)',
      ],
    ],
    ['indentation', ['-row = self.rows[key]', '+row = self.get(key)']],
    ['skipped-lines', ['     def load(self, key):', '-        row = self.rows[key]', '+        row = self.get(key)']],
    ['invented-context', ['         lock()', '-        row = self.rows[key]', '+        row = self.get(key)']],
  ])('%s', async (step, lines) => {
    expect(await apply(diff('f.py', '@@', ...lines), files)).toMatchObject({
      files: { 'f.py': store.replace('row = self.rows[key]', 'row = self.get(key)') },
      steps: [step],
    })
  })
})

describe('an insertion', () => {
  test('follows its one real side', async () => {
    const after = await edited(store, '@@', '         row = self.rows[key]', '+        log(row)', '         invented()')
    expect(after).toBe(store.replace('        return', '        log(row)\n        return'))
  })

  test.each([
    [
      'when its two sides are apart in the file',
      ['     def load(self, key):', '+        log(key)', '         row = self.rows[key]'],
    ],
    ['when its one real line occurs twice', ['         self.check(key)', '+        log(key)', '         invented()']],
    [
      'when it would cut a function short',
      ['         row = self.rows[key]', '+    def size(self):', '+        return 0', '     def invented(self):'],
    ],
    [
      'when it would part a decorator from its function',
      ['         invented()', '+    def size(self):', '+        return 0', '     def drop(self, key):'],
    ],
    [
      'when its only real line could be in any function',
      ['         invented()', '         return row', '+        # Done.', '         more()'],
    ],
  ])('is refused %s', async (_, lines) => {
    expect(await edited(store, '@@', ...lines)).toBeNull()
  })

  test('without context needs another hunk to bear out its line number', async () => {
    const insertion = ['@@ -5,0 +6 @@', '+        log(row)']
    expect(await edited(store, ...insertion)).toBeNull()
    expect(await edited(store, '@@ -1 +1 @@', '-class Store:', '+class Shop:', ...insertion)).toBe(
      store.replace('Store', 'Shop').replace('        return', '        log(row)\n        return'),
    )
  })

  test('keeps a blank line that lost its plus', async () => {
    const after = await edited(text('import os', 'run(os)'), '@@', ' import os', '+a = 1', '', '+b = 2', ' run(os)')
    expect(after).toBe(text('import os', 'a = 1', '', 'b = 2', 'run(os)'))
  })

  test.each([
    ['with no trailing context', []],
    ['with invented context', [' invented()']],
  ])('is not made twice %s', async (_, tail) => {
    const before = text('import os', 'import sys', 'run()')
    expect(await apply(diff('f.py', '@@', ' import os', '+import sys', ...tail), { 'f.py': before })).toMatchObject({
      files: { 'f.py': before },
      steps: ['already-applied'],
    })
  })

  test('is refused when its misquoted neighbour is more like another line', async () => {
    const before = text('setup()', 'limit_a = size(1)', 'limit_b = size(2)')
    expect(await edited(before, '@@', ' setup()', ' limit_b = sizes(2)', '+check()')).toBeNull()
  })

  test('is refused when the body of the block that it opens lost its plus signs', async () => {
    const before = text('function add(a, b) {', '  return a + b', '}')
    const hunk = [' function add(a, b) {', '   return a + b', ' }', '+function negate(a) {', '   return -a', ' }']
    expect(await edited(before, '@@', ...hunk)).toBeNull()
  })

  test('goes after the closing bracket at its own depth', async () => {
    const before = text('mod a {', '    fn b() {', '        work()', '    }', '}')
    const after = await edited(before, '@@', '         work()', ' }', '+fn c() {}')
    expect(after).toBe(`${before}fn c() {}\n`)
  })
})

describe('a removal', () => {
  test('is refused when its line is real, but not where its context is', async () => {
    const before = `${text('def a():', '    first()', '    total = add(x)', '    last()')}${filler(40)}${text('    total = add(y)')}`
    const hunk = [' def a():', '     first()', '-    total = add(y)', '+    total = 0', '     last()']
    expect(await edited(before, '@@', ...hunk)).toBeNull()
  })

  test('is told from its twin by the real part of its context', async () => {
    const after = await edited(
      store,
      '@@',
      '         invented()',
      '-        self.check(key)',
      '         del self.rows[key]',
    )
    expect(after).toBe(store.replace('        self.check(key)\n        del', '        del'))
  })

  test('is told from its twin in the next function by the line that opens its own', async () => {
    const after = await edited(store, '@@', '     def load(self, key):', '-        self.check(key)')
    expect(after).toBe(store.replace('        self.check(key)\n', ''))
  })

  test('is not taken for done while most of its lines are still there', async () => {
    const before = text('}', 'first()', 'second()', 'third()', 'fourth()', '}', 'next_part()')
    const hunk = [' }', '-first()', '-second()', '-invented()', '-fourth()', '-}', ' next_part()']
    expect(await edited(before, '@@', ...hunk)).toBeNull()
  })

  test('keeps the lines that the hunk skipped between two runs', async () => {
    const after = await edited(text('a = 1', 'b = 2', 'c = 3'), '@@', '-a = 1', '+a = 7', '-c = 3', '+c = 9')
    expect(after).toBe(text('a = 7', 'b = 2', 'c = 9'))
  })

  test('keeps a blank line between lines that it replaces one for one', async () => {
    const after = await edited(text('a = 1', '', 'c = 3'), '@@', '-a = 1', '-c = 3', '+a = 7', '+c = 9')
    expect(after).toBe(text('a = 7', '', 'c = 9'))
  })

  test('is refused when skipped lines make it fit a twin better than the place at its line number', async () => {
    const before = `${text('open()', 'lock()', 'read()')}${filler(40)}${text('open()', 'read()')}`
    expect(await edited(before, '@@ -1,2 +1,2 @@', ' open()', '-read()', '+write()')).toBeNull()
  })

  test('is not made again in a twin of the place that has it already', async () => {
    const before = text('begin()', 'hits += 2', 'end()', 'begin()', 'hits += 1', 'end()')
    expect(await edited(before, '@@ -1,3 +1,3 @@', ' begin()', '-hits += 1', '+hits += 2', ' end()')).toBe(before)
  })
})

describe('a hunk that fits only loosely', () => {
  const filler = (name: string) => Array.from({ length: 70 }, (_, at) => `${name}_${at} = ${at}`)
  const twins = (first: string[], second: string[]) =>
    text('def first():', ...first, ...filler('gap'), 'def second():', ...second)

  test('is refused far from what its heading names, unless its line number is near', async () => {
    const file = twins(['    start(job)', '', '    wait(job)'], ['    begin(job)', '    await_all(job)'])
    const hunk = ['     start(job)', '     wait(job)', '+    log(job)']
    expect(await edited(file, '@@ ... @@ def second():', ...hunk)).toBeNull()
    expect(await edited(file, '@@ -76,2 +76,3 @@ def second():', ...hunk)).toBeNull()
    for (const header of ['@@ ... @@ def first():', '@@ ... @@ def unknown():', '@@ -2,2 +2,3 @@ def second():'])
      expect(await edited(file, header, ...hunk)).toContain('    wait(job)\n    log(job)\n')
  })

  test('is refused when its heading picks one twin and its line number all but names the other', async () => {
    const body = ['    prepare()', '    run(job, now)']
    const hunk = [' invented()', '-    run(job, now)', '+    run(job, later)', ' invented_too()']
    expect(await edited(twins(body, body), '@@ -73,3 +73,3 @@ def first():', ...hunk)).toBeNull()
    expect(await edited(twins(body, body), '@@ ... @@ def first():', ...hunk)).toMatch(/later\)\ngap_0/)
  })

  test('is not placed by closing brackets alone', async () => {
    const file = text('f() {', '\tif a {', '\t\tif b {', '\t\t\tif c {', '\t\t\t}', '\t\t\tx()', '\t\t}', '\t}', '}')
    expect(await edited(file, '@@ ... @@', ' \t\t\t}', ' \t\t}', ' \t}', '+\tdone()')).toBeNull()
  })

  test('is not taken for a repeat of a hunk that may be for its twin', async () => {
    const file = text('def a():', '    open(db)', '    step(1)', '', 'def b():', '    connect(db)', '    step(1)')
    const change = ['-    step(1)', '+    step(2)']
    const exact = ['@@', ' def a():', '     open(db)', ...change]
    const misquoted = ['@@', ' def b(db):', '     open(db)', ...change]
    expect(await edited(file, ...exact, ...misquoted)).toBeNull()
    const alone = text('def a():', '    open(db)', '    step(1)')
    expect(await edited(alone, ...exact, ...misquoted)).toBe(alone.replace('step(1)', 'step(2)'))
  })
})

test('a hunk that fits exactly is refused when it also fits, at another depth, under its heading', async () => {
  const file = text(
    'class Job:',
    '    def go(self):',
    '        send(a)',
    '        wait(a)',
    '',
    'def go():',
    '    x = 1',
    '    send(a)',
    '    wait(a)',
  )
  const hunk = ['     send(a)', '+    log(a)', '     wait(a)']
  expect(await edited(file, '@@ ... @@ class Job:', ...hunk)).toBeNull()
  expect(await edited(file, '@@ ... @@', ...hunk)).toContain('x = 1\n    send(a)\n    log(a)\n')
})

describe('added lines take the indentation of the file', () => {
  const before = text('def f():', '    if a:', '        b()', '    c()')
  const after = text('def f():', '    if a:', '        b()', '        if d:', '            e()', '    c()')
  test.each([
    ['from two spaces', ['   if a:', '     b()', '+    if d:', '+      e()', '   c()']],
    ['from tabs', [' \tif a:', ' \t\tb()', '+\t\tif d:', '+\t\t\te()', ' \tc()']],
    ['from too deep', ['         if a:', '             b()', '+            if d:', '+                e()']],
    ['from context that lost its space', ['    if a:', '        b()', '+        if d:', '+            e()', '    c()']],
    [
      'from a first line that was trimmed',
      [' if a:', '         b()', '+        if d:', '+            e()', '     c()'],
    ],
  ])('%s', async (_, lines) => {
    expect(await edited(before, '@@', ...lines)).toBe(after)
  })

  test('or are refused when they would lie left of the margin', async () => {
    expect(await edited(before, '@@', '-            b()', '+b(1)')).toBeNull()
  })
})

describe('a placeholder', () => {
  const removed = ['-        self.check(key)', '-        row = self.rows[key]', '-        return row']
  test.each([
    '# ... existing code ...',
    '# rest of the method unchanged',
    '// ...',
    '...',
    '/* remaining logic */',
    '# (same as before)',
    '<!-- ... other sections ... -->',
  ])('is refused: %s', async comment => {
    expect((await apply(diff('f.py', '@@', ...removed, `+        ${comment}`), files)).reason).toMatch(/placeholder/)
  })

  test.each([
    '# The rest of the work happens in the caller.',
    '# Existing rows are left unchanged by design',
    'run(...rest)',
    '...existing,',
  ])('is not seen in: %s', async line => {
    expect(await edited(store, '@@', ...removed, `+        ${line}`)).toContain(line)
  })
})

describe('several edits of one file', () => {
  const before = text('a = 1', 'b = 2', 'c = 3')
  const result = async (reply: string) => (await apply(reply, { 'f.py': before })).files?.['f.py']

  test('may build on each other', async () => {
    const reply = `f.py\n${block(['b = 2'], ['b = 4', 'd = 5'])}${block(['d = 5', 'c = 3'], ['d = 6', 'c = 7'])}${block(['a = 1'], ['a = 0'])}`
    expect(await result(reply)).toBe(text('a = 0', 'b = 4', 'd = 6', 'c = 7'))
  })

  test('may each add a different line at one point, as blocks', async () => {
    const reply = `f.py\n${block(['a = 1'], ['a = 1', 'import os'])}${block(['a = 1'], ['a = 1', 'setup(logging)'])}`
    expect(await result(reply)).toBe(text('a = 1', 'setup(logging)', 'import os', 'b = 2', 'c = 3'))
  })

  test('let a later diff revise an insertion', async () => {
    const attempt = (line: string) => diff('f.py', '@@', ' a = 1', `+${line}`, ' b = 2')
    expect(await result(attempt('check(a)') + attempt('verify(a)'))).toBe(text('a = 1', 'verify(a)', 'b = 2', 'c = 3'))
  })

  test('are refused when one diff changes a line in two ways', async () => {
    expect(await result(diff('f.py', '@@', '-b = 2', '+b = 4', '@@', '-b = 2', '+b = 5'))).toBeUndefined()
  })
})

describe('line endings', () => {
  test('stay mixed', async () => {
    expect(await edited('a\r\nb\nc\r\nd', '@@', '-a', '+A', ' b', '+B', ' c', ' d', '+e')).toBe(
      'A\r\nb\nB\nc\r\nd\r\ne',
    )
  })

  test('are those of the file when a hunk shows the wrong ones, or only some', async () => {
    expect(await edited('a\nb\n', '@@', ' a\r', '-b\r', '+c\r')).toBe('a\nc\n')
    expect(await edited('a\r\nb\r\n', '@@', ' a\r', '-b\r', '+c')).toBe('a\r\nc\r\n')
  })

  test('follow a marker for the final newline', async () => {
    expect(await edited('a', '@@', '-a', '\\ No newline at end of file', '+a')).toBe('a\n')
    expect(await edited('a\n', '@@', '-a', '+a', '\\ No newline at end of file')).toBe('a')
  })
})

test('a failure shows the path, the hunk and the nearest lines', async () => {
  const { failures } = await apply(diff('f.py', '@@', '-        row = self.table[key]', '+        row = None'), {
    'f.py': filler(100) + store,
  })
  expect(describeFailure(failures[0]!)).toMatch(
    /^f\.py: hunk 1 removes a line[^]*\+ +row = None[^]*105: +row = self\.rows/,
  )
})

test('a long repetitive file takes an exact line number, and refuses without one', async () => {
  const before = 'tick()\ntock()\n'.repeat(50_000)
  const hunk = [' tick()', '-tock()', '+stop()', ' tick()']
  expect((await edited(before, '@@ -99001,3 +99001,3 @@', ...hunk))?.indexOf('stop')).toBe(99_001 * 7)
  expect(await edited(before, '@@', ' invented()', ...hunk)).toBeNull()
})
