import { groupBy } from '../../core/text.js'
import { compare, takeMostAlike, wordsOf, type Source } from './source.js'

export interface TestCase {
  path: string
  name: string
  /** Where it starts, and where the next one does. */
  start: number
  end: number
  nameEnd: number
  words: Set<string>
  /** Its first statement leaves it. */
  returnsAtOnce: boolean
}

/** Each captures the test's name. These mark a test in any file. */
const ANNOTATED = [
  /#\[(?:\w+::)?(?:test|rstest|test_case|wasm_bindgen_test)\b[^]{0,400}?\bfn\s+(\w+)/dg,
  /@(?:Test|ParameterizedTest|RepeatedTest|TestFactory)\b[^]{0,600}?\b(?:void|fun|func|def)\s+(\w+|`[^`\n]+`)/dg,
  /\[(?:Fact|Theory|Test|TestMethod|TestCase)\b[^]{0,600}?\b(?:void|Task)\s+(\w+)/dg,
  /^[ \t]*(?:TEST(?:_[FP]|_CASE)?|BOOST_AUTO_TEST_CASE)\(([^)\n]+)\)/dgm,
]
/** These do only in a file that a runner would collect. */
const NAMED = [
  /(?<![\w.])(?:Deno\.|t\.)?[xf]?(?:it|test|specify|scenario|testWidgets|It)(?:\.\w+){0,3}[ (]\s*["'`]([^"'`]{1,300})/dg,
  /(?<![\w.])(?:it|test)(?:\.\w+){0,2}\.each\b[^]{0,4000}?[)`]\(\s*["'`]([^"'`]{1,300})/dg,
  /\b(?:def|function|void|func(?= \w+\(\))) (test\w*)/dg,
  /\bfunc (?:\([^)\n]*\) )?((?:Test|Example|Fuzz)\w*)/dg,
  /\bt\.Run\("([^"\n]+)/dg,
]
const RETURNS_AT_ONCE =
  /^[^\n{]{0,200}(?:\{[^\n{]{0,80}\})?[^\n{]{0,40}[{:]\s*(?:return(?: None| Ok\(\(\)\))?|if \(?(?:true|True)\)?:?\s*return)[ \t]*(?:;|\n)/
const RENAMED = 0.5

export function testsIn({ path, code, bare, isTest }: Source): TestCase[] {
  const byName = new Map<number, { start: number; name: string; nameEnd: number }>()
  for (const pattern of isTest ? [...ANNOTATED, ...NAMED] : ANNOTATED) {
    for (const match of bare.matchAll(pattern)) {
      const [from = 0, to = 0] = match.indices?.[1] ?? []
      if (!byName.has(from)) byName.set(from, { start: match.index, name: code.slice(from, to), nameEnd: to })
    }
  }
  const found = [...byName.values()].sort((a, b) => a.start - b.start)
  return found.map(({ start, name, nameEnd }, position) => {
    const end = found[position + 1]?.start ?? code.length
    // A table of cases may stand before the name.
    const body = code
      .slice(start, end)
      .replace(name, ' ')
      .replace(/^\W*\w+/, '')
    const returnsAtOnce = RETURNS_AT_ONCE.test(bare.slice(nameEnd, Math.min(end, nameEnd + 1000)))
    return { path, name, start, end, nameEnd, words: wordsOf(body), returnsAtOnce }
  })
}

/** The tests that are gone: not moved, not renamed, and not turned into rows of a table. */
export function deletedTests(files: readonly { before: TestCase[]; after: TestCase[] }[]): TestCase[] {
  const { lost, gained } = compare(files, test => test.name)
  const unmatched = new Set(gained)
  const byPath = [...groupBy(gained, test => test.path)]
  const newNames = new Map(
    byPath.map(([path, tests]) => [path, new Set(tests.map(test => ({ words: nameWords(test) })))]),
  )
  const inNewTests = new Set(gained.flatMap(test => [...test.words]))
  return lost.filter(test => {
    if (takeMostAlike(test.words, unmatched, RENAMED)) return false
    // A reworded name. The assertions inside are compared by themselves.
    const names = newNames.get(test.path)
    if (names && takeMostAlike(nameWords(test), names, RENAMED)) return false
    return test.words.size === 0 || [...test.words].some(word => !inNewTests.has(word))
  })
}

function nameWords({ name }: TestCase): Set<string> {
  return wordsOf(name.replace(/^test/i, '').replace(/_|(?<=[a-z])(?=[A-Z])/g, ' '))
}
