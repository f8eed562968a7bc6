import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { declaredIn } from '../../src/code/definitions.js'
import { isTestPath, servesTests, testedName } from '../../src/code/tests.js'
import { CHECKOUT } from '../support/programs.js'

test.each([
  'tests/cart.py',
  'pkg/test_cart.py',
  'pkg/conftest.py',
  'cart_test.go',
  'src/cart.spec.ts',
  'packages/a/test/cart.js',
  'src/test/java/CartTest.java',
])('%s is a test', path => expect(isTestPath(path)).toBe(true))

test.each(['django/test/client.py', 'numpy/testing/utils.py', 'src/latest.js', 'src/contest.go'])(
  '%s is not a test',
  path => expect(servesTests(path)).toBe(false),
)

test('the data of a test serves it, and is no test itself', () => {
  expect([servesTests('pkg/testdata/a.json'), isTestPath('pkg/testdata/a.json')]).toEqual([true, false])
})

test('a test is named after what it tests', () => {
  expect(['test_cart', 'cart_test', 'cart.spec', 'cartTest', 'cart'].map(testedName)).toEqual(Array(5).fill('cart'))
})

test.each([
  ['    def total(self):', 'total'],
  ['func (c *Cart) Total() int {', 'Total'],
  ['static int uv__read(uv_stream_t* stream,', 'uv__read'],
  ['export const TAX = 0.2', 'TAX'],
  ['  const sum = 0', undefined],
  ['  total(items);', undefined],
  ['This is the class which holds a cart', undefined],
  ['parse_header(struct ctx *c,', 'parse_header'],
  ['print(not done)', undefined],
])('the line %j declares %s', (line, name) => expect(declaredIn(line)).toBe(name))

test('no two types that the source exports share a name', () => {
  const source = join(CHECKOUT, 'src')
  const names = readdirSync(source, { recursive: true, encoding: 'utf8' })
    .filter(path => path.endsWith('.ts'))
    .flatMap(path => readFileSync(join(source, path), 'utf8').match(/(?<=^export (interface|type|class) )\w+/gm) ?? [])
  expect(names.length).toBeGreaterThan(100)
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([])
})
