import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { rankFiles } from '../../src/context/rank.js'
import { createScanner } from '../../src/context/scanner.js'
import { createSkimmer } from '../../src/context/skim.js'
import { filler, filesOf } from './project.js'

async function ranked(goal: string, files: Record<string, string>) {
  return (await rankFiles(goal, filesOf({ ...filler(10, 3), ...files }), [])).files.map(file => file.path)
}

test.each([
  ['py', 'def settle_account(a):\n    pass\n', 'x = settle_account(a)\n'],
  ['ts', 'export const settleAccount = a => a\n', 'x = settleAccount(a)\n'],
  ['go', 'func (l *Ledger) SettleAccount(a int) error {\n}\n', 'if l.SettleAccount(a) {\n}\n'],
  ['rs', 'pub fn settle_account(a: u8) {}\n', 'let x = settle_account(a);\n'],
  ['java', '  public void settleAccount(int a) {\n  }\n', '  return settleAccount(a);\n'],
  ['c', 'static int *settle_account(int a)\n{\n}\n', '\tx = settle_account(a);\n'],
])('a definition in .%s comes before files that only use it', async (extension, definition, use) => {
  const files = { [`a.${extension}`]: use.repeat(3), [`z.${extension}`]: definition }
  expect((await ranked('settle_account loses a cent', files))[0]).toBe(`z.${extension}`)
})

test('source comes before tests and docs, unless the goal is about those', async () => {
  const text = 'invoice rounding\n'
  const files = { 'docs/billing.md': text.repeat(3), 'tests/test_money.py': text.repeat(3), 'shop/sums.py': text }
  expect((await ranked('Invoice rounding is off', files))[0]).toBe('shop/sums.py')
  expect((await ranked('Document invoice rounding', files))[0]).toBe('docs/billing.md')
  expect((await ranked('Add tests for invoice rounding', files))[0]).toBe('tests/test_money.py')
})

test.each([
  ['a path', 'See shop/cart/utils.py.'],
  ['a link', 'https://example.com/shop/blob/main/shop/cart/utils.py#L3'],
  ['a dotted module', '`shop.cart.utils.total` is slow'],
  ['a Windows traceback', 'Crash\n  File "C:\\env\\site-packages\\shop\\cart\\utils.py", line 3, in total'],
])('%s picks one file among its namesakes', async (_, goal) => {
  const files = { 'src/cart/shop/utils.py': '', 'src/shop/cart/utils.py': '', 'src/cart/utils.py': '' }
  expect((await ranked(goal, files))[0]).toBe('src/shop/cart/utils.py')
})

test('the innermost frame counts most, at either end of a traceback', async () => {
  const files = { 'p/a.py': '', 'p/b.py': '', 'p/c.js': '', 'p/d.js': '' }
  expect((await ranked('Crash\nFile "/x/p/a.py", line 1\nFile "/x/p/b.py", line 1', files))[0]).toBe('p/b.py')
  expect((await ranked('Crash\n  at f (/x/p/d.js:1:2)\n  at g (/x/p/c.js:1:2)', files))[0]).toBe('p/d.js')
})

test('a quoted message finds the file that has its template', async () => {
  const files = {
    'a.py': '# open be must not the ledger\n',
    'z.py': 'raise E("%s must not be used when the ledger is open")',
  }
  expect((await ranked('Crash\nValueError: Foo must not be used when the ledger is open', files))[0]).toBe('z.py')
})

test('the title counts for more than the body, and a template comment for nothing', async () => {
  const files = { 'a.py': 'shipping', 'b.py': 'guidelines', 'z.py': 'coupon' }
  const order = await ranked(
    'Coupons fail\n<!-- guidelines guidelines\nguidelines guidelines -->\nwith shipping',
    files,
  )
  expect(order.slice(0, 2)).toEqual(['z.py', 'a.py'])
})

test('what the best file imports, and its tests, come before unrelated files', async () => {
  const order = await ranked('Fix the checkout', {
    'src/checkout.ts': "import { a } from './x/index.js'\nexport function checkout() {}\n",
    'src/x/index.ts': '',
    'src/y/index.ts': '',
    'src/checkout.test.ts': '',
  })
  expect(order.slice(0, 3).sort()).toEqual(['src/checkout.test.ts', 'src/checkout.ts', 'src/x/index.ts'])
})

test('a test that matches leads to its subject', async () => {
  const files = { 'tests/test_zed.py': 'def test_leap_year(): pass', 'pkg/zed.py': '', 'pkg/other.py': '' }
  expect((await ranked('Leap year is wrong', files)).slice(0, 2)).toContain('pkg/zed.py')
})

test('goals in other scripts are matched', async () => {
  const files = { 'y.py': '# расчёт скидки\n', 'z.py': '# 计算折扣金额\n' }
  expect((await ranked('Исправить расчёт', files))[0]).toBe('y.py')
  expect((await ranked('请修复折扣', files))[0]).toBe('z.py')
  expect((await ranked('请修改lib/part7.js文件', files))[0]).toBe('lib/part7.js')
})

test('a tree too large to scan whole still gives up the one file that has a rare name', async () => {
  const bulk = 'int count = other + 1;\n'.repeat(20_000)
  const files = Object.fromEntries(Array.from({ length: 80 }, (_, index) => [`src/f${index}.c`, bulk]))
  files['src/zz.c'] = `${bulk}void drain_spillway(void) {}\n`
  expect((await ranked('drain_spillway has a wrong count', files))[0]).toBe('src/zz.c')
})

test('any goal gives every file a finite score', async () => {
  const odd = [
    '',
    '((([',
    'a'.repeat(200_000),
    'a.'.repeat(50_000),
    '"x '.repeat(30_000),
    '__proto__ constructor',
    '\0',
  ]
  for (const goal of [...odd, ...fc.sample(fc.string({ unit: 'binary', maxLength: 200 }), { numRuns: 30, seed: 1 })]) {
    const { files } = await rankFiles(goal, filesOf(filler(3)), [])
    expect(files.map(file => Number.isFinite(file.score))).toEqual([true, true, true])
  }
})

test('the scanner matches words in any naming style, and never the inside of one', () => {
  const found = (text: string) => {
    const keys = ['maxsiz', 'size', 'migrat']
    const matches: string[] = []
    createScanner(keys)(Buffer.from(text), term => matches.push(keys[term]!))
    return matches
  }
  for (const text of ['max_size', 'getMaxSize', 'MAX_SIZE', 'max sizes'])
    expect(found(text)).toEqual(['maxsiz', 'size'])
  expect(found(`${' '.repeat(65_533)}migrations, MIGRATE`)).toEqual(['migrat', 'migrat'])
  expect(found('resize sizeof immigrate')).toEqual([])
})

test('the skimmer finds a needle wherever it lies, until it is retired', () => {
  const skimmer = createSkimmer(['spillway', 'Drain_Spillway'])
  const found = (text: string) => {
    const needles = new Set<number>()
    skimmer.skim(Buffer.from(text), needle => needles.add(needle))
    return [...needles].sort()
  }
  for (let offset = 0; offset < 20; offset++) expect(found(`${'x'.repeat(offset)}DRAIN_SPILLWAY`)).toEqual([0, 1])
  skimmer.retire(0)
  expect(found('drain_spillway')).toEqual([1])
})
