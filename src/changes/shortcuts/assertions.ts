import { canonical, compare, takeMostAlike, wordsOf, type Source } from './source.js'

export interface Assertion {
  path: string
  start: number
  text: string
  key: string
  words: Set<string>
  /** 0 cannot fail, 1 checks that something is there, 2 checks a property, and 3 a value. */
  strength: number
}

const IN_TESTS =
  /(?<![\w.$])(?:(?:self|this|t|chai|Assertions|mock\w*)\.|\$this->|self::)?(?:(?:debug_|prop_)?assert\w*(?=[ (!.<])(?! *=| from\b)|(?:Assert|require|CollectionAssert)\.\w|expect(?:\.\w+)?(?= ?[({])|Expect(?=\()|refute\w*|verify(?=\()|XCTAssert|(?:EXPECT|ASSERT)_[A-Z]|(?:REQUIRE|CHECK)\w*\(|pytest\.(?:raises|warns|fail)|[tb]\.(?:Error|Fatal|Fail)\w*\(|t\.(?:is|not|ok|true|false|same|throws\w*|(?:deep|strict)?[eE]qual)\(|(?:strict|deep|deepStrict)Equal\(|throw new (?:Assertion)?Error|raise AssertionError|(?:process|sys)\.exit\([1-9])|\.should\b|\.assert_\w+\(|\.Should\(|\.expect\(\d/g
const ELSEWHERE = /((?:debug_|static_)?assert(?:_eq|_ne)?(?=[ (!])(?! *=)|assert\.\w+\()(?<=^[ \t]*\1)/gm

const LONGEST_STATEMENT = 4_000
const REWRITTEN = 0.25
/** A statement that only fails. What it checks is the `if` above it. */
const FAILS = /^(?:[tb]\.(?:Error|Fatal|Fail)|throw |raise |pytest\.fail|(?:process|sys)\.exit)/
const GUARD = /\bif\b([^\n]{1,300}?)[{:]?\s*(?:(?:console\.\w+|print)\(.*\);?\s*)?$/d

const ALWAYS_TRUE =
  /^[\w.!]*?\(?(?:true|1)\)?(?:,".*"\)?|\.(?:toBe|toEqual)\((?:true|1)\)|\.toBeTruthy\(\))?$|(?:orTrue|\|\|true)\b/i
const SAME_TWICE = /^(?:assert(.+)==\1|[\w.!]+\((.+)(?:,|===?|\)\.to\w+\()\2\))$/
const WEAK =
  /toBe(?:Defined|Truthy|InstanceOf)\(|not\.toBe(?:Null|Undefined)|isnotNone|Not_?(?:None|Null|Nil)|!==?(?:null|undefined|nil|None)|isinstance\(|\(typeof|expect\.anything\(\)\)$|>=0\)?$/i
const NEGATED = /\.not\.|!=|Not_?(?:Strict|Deep)*Equal|assert_ne/i
const EXACT =
  /==|Equal|_eq\b|\.eql?\(|toBe(?:Null|Undefined)?\(|\.is\(|assertSame|assertIs(?:None)?\(|is(?:None|True|False)|Snapshot\(|toHaveLength|toHaveBeenCalled(?:With|Times)/i

export function assertionsIn({ path, code, bare, isTest }: Source): Assertion[] {
  const assertions: Assertion[] = []
  let end = 0
  for (const { index, 0: found } of bare.matchAll(isTest ? IN_TESTS : ELSEWHERE)) {
    if (index < end) continue
    const from = Math.max(end, index - 400)
    const lead = bare.slice(from, index)
    const line = lead.slice(lead.lastIndexOf('\n') + 1).trimStart()
    if (/^(?:import|from|use)\b/.test(line)) continue
    end = endOfStatement(bare, index)
    const guard = FAILS.test(found) ? GUARD.exec(lead)?.indices?.[1] : undefined
    const add = (text: string, checked: string, strength: number): number =>
      assertions.push({ path, start: index, text, key: canonical(checked), words: wordsOf(checked), strength })
    if (guard) {
      const condition = code.slice(from + guard[0], from + guard[1])
      add(`if${condition}… ${code.slice(index, end)}`, condition, guardStrength(condition))
    } else if (!/^(?:throw|process|sys)/.test(found)) {
      // In `value.should…` the subject comes first.
      const text = code.slice(found.startsWith('.') ? index - line.length : index, end)
      add(text, text, strengthOf(text))
    }
  }
  return assertions
}

function endOfStatement(bare: string, start: number): number {
  const limit = Math.min(bare.length, start + LONGEST_STATEMENT)
  let depth = 0
  for (let at = start; at < limit; at++) {
    const character = bare[at] as string
    if ('([{'.includes(character)) depth++
    else if (')]}'.includes(character) && --depth < 0) return at
    else if (depth === 0 && character === ';') return at
    else if (depth === 0 && character === '\n' && bare[at - 1] !== '\\' && !/^\s*\./.test(bare.slice(at, at + 80)))
      return at
  }
  return limit
}

export interface Removal {
  assertion: Assertion
  /** The check that took its place, when that one proves less. */
  weakenedTo?: Assertion
}

/**
 * The assertions that nothing as strong replaces. `newWords` are the words of the code that the change adds: an
 * assertion whose every word is among them was folded into a larger one, or into a table.
 */
export function removedAssertions(
  files: readonly { before: Assertion[]; after: Assertion[] }[],
  newWords: ReadonlySet<string>,
): Removal[] {
  const { lost, gained } = compare(files, assertion => assertion.key)
  const unmatched = new Set(gained)
  const strongest = gained.reduce((most, successor) => Math.max(most, successor.strength), 0)
  return lost.flatMap(assertion => {
    const { words, strength } = assertion
    if (strength === 0) return []
    const successor = takeMostAlike(words, unmatched, REWRITTEN)
    if (successor) return successor.strength >= strength ? [] : [{ assertion, weakenedTo: successor }]
    return strongest >= strength && [...words].every(word => newWords.has(word)) ? [] : [{ assertion }]
  })
}

function strengthOf(text: string): number {
  const key = canonical(text)
  // A message says nothing about what is checked.
  const check = key.replace(/"[^"]*"/g, '""')
  if (ALWAYS_TRUE.test(check) || (key.length < 200 && SAME_TWICE.test(key))) return 0
  if (WEAK.test(check) && !/&&| and /.test(text)) return 1
  return EXACT.test(check.replace(/(?:Greater|Less)(?:Than)?(?:Or)?Equal/gi, '>')) && !NEGATED.test(check) ? 3 : 2
}

function guardStrength(condition: string): number {
  if (/^\W*false\b|(?:&&|and) false\b/i.test(condition)) return 0
  return /!==? (?!nil|null)|Equal|Diff/.test(condition) ? 3 : 2
}
