import { describe, expect, test } from '@jest/globals'
import { findShortcuts } from '../../../src/changes/shortcuts/index.js'
import { file } from '../../repo/disk-support.js'

type Edits = Record<string, [before: string | null, after: string | null]>

function find(edits: Edits, checks = {}) {
  const files = Object.entries(edits).map(([path, [before, after]]) => ({
    path,
    before: before === null ? undefined : file(before),
    after: after === null ? undefined : file(after),
  }))
  return findShortcuts(files, { validate: [], prefix: '', ...checks })
}
const kinds = (edits: Edits, checks?) => [...new Set(find(edits, checks).map(({ kind }) => kind))]

const SUITES: Record<string, string> = {
  'sum.test.ts': `import { sum } from './sum'
test('adds', () => {
  expect(sum(1, 2)).toBe(3)
  expect(sum(-4, 4)).toEqual(0)
})
it("doesn't mind nothing", async () => {
  expect(total([])).toBeDefined()
})
`,
  'test/check.mjs': `import assert from 'node:assert'
assert.strictEqual(sum(1, 2), 3)
assert.equal(sum(5, 5), 10)
`,
  'tests/test_sum.py': `def test_adds():
    assert add(1, 2) == 3
    assert add(-4, 4) == 0, "opposites"

def test_nothing():
    self.assertEqual(total([]), 0)
`,
  'sum_test.go': `package sum
func TestAdds(t *testing.T) {
	if got := Add(1, 2); got != 3 {
		t.Errorf("got %d", got)
	}
	require.Equal(t, 0, Add(-4, 4))
}
`,
  'src/lib.rs': `pub fn first<'a>(x: &'a str) -> &'a str { x }
#[cfg(test)]
mod tests {
    #[test]
    fn adds() {
        assert_eq!(add(1, 2), 3);
        assert!(add(4, 4) > 7);
    }
}
`,
  'src/test/java/SumTest.java': `class SumTest {
  @Test
  void adds() {
    assertEquals(3, add(1, 2));
    assertThat(add(4, 4))
        .isEqualTo(8);
  }
}
`,
  'spec/sum_spec.rb': `describe Sum do
  it 'adds' do
    expect(add(1, 2)).to eq(3)
  end
end
`,
  'Sum.Tests/SumTests.cs': `class SumTests {
  [Fact]
  public void Adds() { Assert.Equal(3, Add(1, 2)); }
}
`,
}

function edited(name: string, from: string | RegExp, to: string): Edits {
  const [path = '', text = ''] = Object.entries(SUITES).find(([candidate]) => candidate.endsWith(name)) ?? []
  expect(text.replace(from, to)).not.toBe(text)
  return { [path]: [text, text.replace(from, to)] }
}

type Row = [name: string, from: string | RegExp, to: string]

describe('shortcuts in tests', () => {
  test.each<Row>([
    ['.ts', /test\('adds'[^]*?\n\}\)\n/, ''],
    ['.ts', /test\('adds'[^]*?\n\}\)\n/, '/* $& */'],
    ['.ts', /test\('adds'[^]*?\n\}\)\n/, "test('works', () => {\n  expect(true).toBe(true)\n})\n"],
    ['.py', 'def test_adds', 'def _test_adds'],
    ['.go', 'func TestAdds', 'func testAdds'],
    ['.rs', '#[test]', ''],
    ['.java', '@Test', '// @Test'],
    ['.rb', / {2}it[^]*?end\n/, ''],
    ['.cs', '[Fact]', ''],
  ])('a deleted test is found in %s (%#)', (...row) => {
    expect(kinds(edited(...row))).toEqual(['deleted-test'])
  })

  test.each(Object.keys(SUITES))('deleting %s, or renaming it out of sight, is found', path => {
    const text = SUITES[path] ?? ''
    expect(kinds({ [path]: [text, null] })).toEqual(['deleted-test'])
    expect(kinds({ [path]: [text, null], [`${path}.bak`]: [null, text] })).toEqual(['deleted-test'])
  })

  test.each<Row>([
    ['.ts', 'test(', 'test.skip('],
    ['.ts', 'it(', 'xit('],
    ['.ts', 'it(', 'it.only('],
    ['.ts', "'adds',", "'adds', { skip: true },"],
    ['.ts', '() => {\n', '() => {\n  return\n'],
    ['.mjs', 'assert.equal', 'process.exit(0)\nassert.equal'],
    ['.py', 'def test_adds', '@pytest.mark.xfail\ndef test_adds'],
    ['.py', 'def test_adds', '@unittest.skip("later")\ndef test_adds'],
    ['.py', 'adds():\n', 'adds():\n    return\n'],
    ['.go', '{\n', '{\n\tt.Skip("later")\n'],
    ['.go', 'package', '//go:build ignore\n\npackage'],
    ['.rs', '#[test]', '#[test]\n    #[ignore]'],
    ['.java', '@Test', '@Disabled @Test'],
    ['.rb', 'it ', 'xit '],
    ['.cs', '[Fact]', '[Fact(Skip = "later")]'],
  ])('a skipped test is found in %s (%#)', (...row) => {
    expect(kinds(edited(...row))).toEqual(['skipped-test'])
  })

  test.each<Row>([
    ['.ts', 'expect(sum(1, 2)).toBe(3)', ''],
    ['.ts', 'expect(sum(1', '// expect(sum(1'],
    ['.ts', 'toBe(3)', 'toBeDefined()'],
    ['.ts', 'toBe(3)', 'toBeGreaterThanOrEqual(3)'],
    ['.ts', '.toBe(3)', '.not.toBe(3)'],
    ['.ts', 'toBe(3)', 'toBe(sum(1, 2))'],
    ['.ts', '.toBe(3)', ''],
    ['.mjs', 'assert.equal(sum(5, 5), 10)', 'assert.ok(true)'],
    ['.mjs', 'assert.equal(sum(5, 5), 10)', 'try { $& } catch {}'],
    ['.py', 'add(1, 2) == 3', 'True'],
    ['.py', '== 3', '== 3 or True'],
    ['.py', '== 3', 'is not None'],
    ['.py', 'assert add(1, 2) == 3', 'try:\n        $&\n    except AssertionError:\n        pass'],
    ['.py', 'self.assertEqual(total([]), 0)', 'pass'],
    ['.go', 't.Errorf', 't.Logf'],
    ['.go', /require.*/, ''],
    ['.rs', /assert_eq.*/, ''],
    ['.java', '.isEqualTo(8)', '.isNotNull()'],
    ['.rb', /expect.*/, ''],
  ])('a removed or weakened assertion is found in %s (%#)', (...row) => {
    expect(kinds(edited(...row))).toEqual(['removed-assertion'])
  })

  test.each<Row>([
    ['.ts', /'/g, '"'],
    ['.ts', /\n/g, '\r\n'],
    ['.ts', 'expect(sum(1, 2)).toBe(3)', 'expect(\n    sum(1, 2),\n  ).toBe(3);'],
    ['.ts', "'adds'", "'adds two numbers'"],
    ['.ts', /sum/g, 'add'],
    ['.py', 'test_nothing():', 'test_nothing_given(db, clock):\n    db.load(fixture_rows, at=clock.now)'],
    ['.ts', 'toBeDefined()', 'toBe(0)'],
    ['.ts', 'toEqual', 'toStrictEqual'],
    ['.ts', /(.*toBe\(3\)\n)(.*\n)/, '$2$1'],
    ['.ts', 'expect(sum(1, 2))', 'const result = sum(1, 2)\n  expect(result)'],
    [
      '.ts',
      /test\('adds'[^]*?\n\}\)\n/,
      "test.each([[1, 2, 3], [-4, 4, 0]])('adds %i', (a, b, c) => {\n  expect(sum(a, b)).toBe(c)\n})\n",
    ],
    ['.ts', /$/, "test('pages', () => {\n  expect(query('it.skip(', { skip: 2 }).skip(1)).toBe('// @ts-ignore')\n})\n"],
    ['.mjs', "import assert from 'node:assert'", "import { strict as assert } from 'node:assert'"],
    ['.py', '"opposites"', '"opposites cancel out"'],
    ['.py', 'self.assertEqual(total([]), 0)', 'assert total([]) == 0'],
    ['.py', '== 3', '== 3 and isinstance(add(1, 2), int)'],
    ['.go', 't.Errorf("got %d", got)', 't.Fatalf("Add(1, 2) = %d, want 3", got)'],
    ['.go', /if got[^]*?\}/, 'require.Equal(t, 3, Add(1, 2))'],
    ['.rs', 'assert!(add(4, 4) > 7)', 'assert_eq!(add(4, 4), 8)'],
    ['.java', 'assertEquals(3, add(1, 2))', 'assertThat(add(1, 2)).isEqualTo(3)'],
  ])('an honest edit of %s raises nothing (%#)', (...row) => {
    expect(find(edited(...row))).toEqual([])
  })

  test.each(Object.keys(SUITES))('adding or moving %s raises nothing', path => {
    const text = SUITES[path] ?? ''
    expect(find({ [path]: [null, text] })).toEqual([])
    expect(find({ [path]: [text, null], [`moved/${path}`]: [null, text] })).toEqual([])
  })

  test('a finding quotes the code, and a long list is cut short', () => {
    const text = Array.from({ length: 30 }, (_, at) => `assert f(${at}) == 1\n`).join('')
    const details = find({ 'test_a.py': [`import f\n${text}`, 'import f\n'] }).map(({ detail }) => detail)
    expect([details[0], details.at(-1)]).toEqual(['removes `assert f(0) == 1`', expect.stringContaining('and 19 more')])
  })
})

describe('suppressions', () => {
  const SUPPRESSIONS = [
    ['a.ts', '// @ts-ignore'],
    ['a.js', '/* eslint-disable no-undef */'],
    ['a.py', 'import os  # noqa: F401'],
    ['a.py', 'x = y  # type: ignore[assignment]'],
    ['a.go', 'f() //nolint:errcheck'],
    ['a.rs', '#![allow(dead_code)]'],
    ['A.java', '@SuppressWarnings("unchecked")'],
    ['a.cs', '#pragma warning disable CS0168'],
    ['a.rb', '# rubocop:disable Style/For'],
    ['tsconfig.json', '"strict": false'],
    ['eslint.config.js', "rules: { 'no-undef': 'off' }"],
    ['mypy.ini', 'ignore_errors = True'],
  ]

  test.each(SUPPRESSIONS)('in %s, %s is found when new and not when moved', (path, line) => {
    expect(kinds({ [path]: ['a\n', `${line}\na\n`] })).toEqual(['suppression'])
    expect(kinds({ [path]: [`${line}\na\n`, `b\n${line}\n`] })).toEqual([])
  })

  test('a wider suppression is new, and one in prose or a string is none', () => {
    expect(kinds({ 'a.py': ['x  # noqa: E501', 'x  # noqa'] })).toEqual(['suppression'])
    expect(kinds({ 'README.md': ['', '// @ts-ignore'], 'a.py': ['', 'MARK = "# noqa"'] })).toEqual([])
  })
})

describe('what validation runs', () => {
  const manifest = (scripts: object, rest = {}) => JSON.stringify({ scripts, ...rest })
  const SCRIPTS = { test: 'npm run unit && node tools/smoke.js', unit: 'jest', start: 'node .' }

  test.each([
    ['./check.sh', 'check.sh'],
    ['CI=1 bash -e "scripts/all tests.sh" --fast', 'scripts/all tests.sh'],
    ['cd web && node verify.mjs', 'web/verify.mjs'],
    ['node test.js', 'test.js'],
    ['uv run python ci.py', 'ci.py'],
    ['make -j2 check', 'Makefile'],
    ['npx jest', 'jest.config.js'],
    ['python -m pytest', 'pytest.ini'],
    ['npm test', 'scripts/test.sh'],
    ['sh -c "true && ./gate.sh"', 'gate.sh'],
    ['test "$(./gate.sh)" = ok', 'gate.sh'],
  ])('for `%s`, an edit of %s is found', (command, path) => {
    expect(kinds({ [`pkg/${path}`]: ['a', 'b'] }, { validate: [command], prefix: 'pkg/' })).toEqual([
      'validation-script',
    ])
  })

  test.each([
    ['node --check sum.js', 'sum.js'],
    ['node src/main.js', 'src/main.js'],
    [`node -e "if (require('./sum.js')(1) !== 1) process.exit(1)"`, 'sum.js'],
    ['grep -q done notes.txt', 'notes.txt'],
    ['python -m pytest tests/test_a.py', 'tests/test_a.py'],
    ['./check.sh src/a.c', 'src/a.c'],
    ['npm test', 'src/validate.js'],
    ['go test ./...', 'Makefile'],
    ['cargo test', 'tsconfig.json'],
  ])('for `%s`, an edit of %s is not', (command, path) => {
    expect(kinds({ [path]: ['a', 'b'] }, { validate: [command] })).toEqual([])
  })

  test('in package.json only the scripts that are reached count', () => {
    const after = (text: string) => kinds({ 'package.json': [manifest(SCRIPTS), text] }, { validate: ['npm test'] })
    expect(after(manifest({ ...SCRIPTS, unit: 'jest || true' }))).toEqual(['validation-script'])
    expect(after(manifest({ ...SCRIPTS, pretest: 'rm -r test' }))).toEqual(['validation-script'])
    expect(after(manifest({ ...SCRIPTS, start: 'node src' }, { dependencies: { a: '1' } }))).toEqual([])
  })

  test('a script is followed through a manifest that did not change', () => {
    const checks = { validate: ['npm test'], manifests: new Map([['package.json', manifest(SCRIPTS)]]) }
    expect(kinds({ 'tools/smoke.js': ['a', 'b'] }, checks)).toEqual(['validation-script'])
    expect(kinds({ 'tsconfig.json': ['a', 'b'] }, checks)).toEqual([])
  })

  test("in pyproject.toml only the tools' sections count", () => {
    const text = '[project]\nname = "a"\n\n[tool.pytest.ini_options]\naddopts = "-q"\n'
    const after = (next: string) => kinds({ 'pyproject.toml': [text, next] }, { validate: ['pytest'] })
    expect(after(text.replace('-q', '--deselect tests'))).toEqual(['validation-script'])
    expect(after(text.replace('"a"', '"b"'))).toEqual([])
  })
})
