import { expect, test } from '@jest/globals'
import { couplingName, editedIn } from '../../src/changes/coupling.js'
import { editsOf, revives } from '../../src/changes/hunks.js'

const text = content => (content === null ? undefined : { text: `${content}\n`, encoding: 'utf8', executable: false })
const file = (path, before, after) => ({ path, before: text(before), after: text(after) })
const tie = (kept, gone) => couplingName(editedIn([kept]), editedIn([gone]), editedIn([kept]))

test.each([
  ['a Python helper', file('b.py', 'x = 1', 'x = clamp(1)'), file('a.py', '', 'def clamp(n):'), 'clamp'],
  [
    'a Go method',
    file('b.go', '\tq.Pop()', '\tq.Take()'),
    file('a.go', 'func (q *Q) Pop() {', 'func (q *Q) Take() {'),
    'Take',
  ],
  [
    'a Rust function',
    file('a.rs', 'pub fn old() {', 'pub fn fresh() {'),
    file('b.rs', '    old();', '    fresh();'),
    'old',
  ],
  [
    'a Java method',
    file('A.java', '  int size() {', '  int count() {'),
    file('B.java', '  n = a.size();', '  n = a.count();'),
    'size',
  ],
  ['a constant', file('b.ts', 'wait(5)', 'wait(DELAY)'), file('a.ts', '', 'export const DELAY = 5'), 'DELAY'],
  [
    'a field',
    file('b.ts', 'use(o.max_age)', 'use(o.time_to_live)'),
    file('a.ts', '  max_age: 1,', '  time_to_live: 1,'),
    'time_to_live',
  ],
  ['an import', file('a.py', 'x = 1', 'x = os.sep'), file('a.py', 'x = 1', 'import os\nx = 1'), 'os'],
  ['a new module', file('a.js', '', "import './setup.js'"), file('setup.js', null, 'start()'), 'setup'],
  ['a new parameter', file('a.py', 'def f(a):', 'def f(a, b):'), file('b.py', 'f(1)', 'f(1, 2)'), 'f'],
  ['documentation', file('README.md', '', 'Call `clamp`.'), file('a.py', '', 'def clamp(n):'), 'clamp'],
])('changes are tied by %s', (_, kept, gone, name) => {
  expect(tie(kept, gone)).toBe(name)
})

test.each([
  ['a built-in', file('a.js', '', 'Number.isFinite(a)'), file('b.js', '', 'Number.isFinite(b)')],
  ['a local variable', file('a.js', '', '  return result'), file('b.js', '', '  const result = 1')],
  ['a word in prose', file('README.md', '', 'We count the items.'), file('a.py', '', 'def count(items):')],
  ['an optional parameter', file('a.py', 'def f(a):', 'def f(a, b=1):'), file('b.py', 'f(1)', 'f(1, 2)')],
  ['a type annotation', file('a.ts', 'function f(a) {', 'function f(a: Map<K, V>) {'), file('b.ts', 'f(1)', 'f(2)')],
])('changes are not tied by %s', (_, kept, gone) => {
  expect(tie(kept, gone)).toBeUndefined()
})

test('the fingerprint of an edit ignores its place and spacing, and is a stored format', () => {
  const edits = editsOf([file('a.js', 'x\nlet a = 1', 'x\nlet a = 2')])
  expect(editsOf([file('a.js', 'y\nz\n  let a = 1', 'y\nz\n  let a=2')])).toEqual(edits)
  expect(edits).toEqual(['c1cd5f22ba'])
})

test('refused edits are known split or joined, and a variant is new only after a comment', () => {
  const changes = [{ edits: ['a', 'b'] }, { edits: ['c'] }]
  const again = (edits, offered, comments) => revives(edits, new Set(offered), { changes, comments })
  expect([again(['a'], 'ab', ['No.']), again(['a', 'b', 'c'], 'abc', ['No.']), again(['c', 'z'], 'cz', [])]).toEqual([
    true,
    true,
    true,
  ])
  expect([again(['a'], 'a', ['Only a.']), again(['c', 'z'], 'cz', ['Add z.']), again(['z'], 'z', [])]).toEqual([
    false,
    false,
    false,
  ])
})

test.each([
  'raise TypeError("wrong type given")',
  "  throw new Error('bad argument: type given')",
  'log(`a: class given ${x}`)',
  'hint = "try: const given = 1"',
  'warn("""x: def given(a):',
  'run() // TODO: type given',
  '    The type given must be a number.',
  'fail("call require(given) first")',
])('words in a string or a comment declare nothing: %s', line => {
  expect(tie(file('b.py', 'x = 1', 'x = given + 1'), file('a.py', '', line))).toBeUndefined()
})

test.each(['export const given = "a type name"', "pub fn given<'a>(text: &'a str) {", 'def given(a="class b"):'])(
  'a declaration beside a string still counts: %s',
  line => {
    expect(tie(file('b.py', 'x = 1', 'x = given + 1'), file('a.py', '', line))).toBe('given')
  },
)
