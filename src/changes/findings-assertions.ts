import { canonical, compare, likeness, wordsOf, type Source } from './findings-source.js'

export interface Assertion {
  path: string
  start: number
  text: string
  key: string
}

const IN_TESTS =
  /(?<![\w.$])(?:(?:self|this|t|chai|Assertions|mock\w*)\.|\$this->|self::)?(?:(?:debug_|prop_)?assert\w*(?=[ (!.<])(?! *=| from\b)|(?:Assert|require|CollectionAssert)\.\w|expect(?:\.\w+)?(?= ?[({])|Expect(?=\()|refute\w*|verify(?=\()|XCTAssert|(?:EXPECT|ASSERT)_[A-Z]|(?:REQUIRE|CHECK)\w*\(|pytest\.(?:raises|warns|fail)|[tb]\.(?:Error|Fatal|Fail)\w*\(|t\.(?:is|not|ok|true|false|same|throws\w*|(?:deep|strict)?[eE]qual)\(|(?:strict|deep|deepStrict)Equal\(|throw new (?:Assertion)?Error|raise AssertionError)|\.should\b|\.assert_\w+\(|\.Should\(|\.expect\(\d/g
const ELSEWHERE = /(?<=^[ \t]*)(?:(?:debug_|static_)?assert(?:_eq|_ne)?(?=[ (!])(?! *=)|assert\.\w+\()/gm

const LONGEST_STATEMENT = 4_000
const REWRITTEN = 0.25
/** Words of the framework, which say nothing about what is checked. */
const FRAMEWORK =
  /^(self|this|t|to([A-Z]\w*)?|is|not|be|in|ok|len|length|expect|require|should|(assert|is[A-Z])\w*|\w*Equals?|(Error|Fatal)f?)$/i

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
  for (const match of bare.matchAll(isTest ? IN_TESTS : ELSEWHERE)) {
    if (match.index < end) continue
    // In `value.should…` the subject comes first.
    const subject = match[0].startsWith('.')
      ? bare
          .slice(Math.max(0, match.index - 200), match.index)
          .split('\n')
          .at(-1)
      : ''
    const start = match.index - (subject?.trimStart().length ?? 0)
    end = endOfStatement(bare, match.index)
    const text = code.slice(start, end)
    if (
      !/^\s*(?:import|from|use)\b/.test(
        bare
          .slice(Math.max(0, start - 200), start)
          .split('\n')
          .at(-1) ?? '',
      )
    ) {
      assertions.push({ path, start, text, key: canonical(text) })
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
  const heirs = gained.map(assertion => ({
    assertion,
    words: subjectWords(assertion),
    strength: strengthOf(assertion),
  }))
  const unclaimed = new Set(heirs)
  const strongest = heirs.reduce((most, heir) => Math.max(most, heir.strength), 0)
  return lost.flatMap(assertion => {
    const needed = strengthOf(assertion)
    if (needed === 0) return []
    const words = subjectWords(assertion)
    let best: (typeof heirs)[number] | undefined
    let bestLikeness = 0
    for (const heir of unclaimed) {
      const alike = likeness(words, heir.words)
      if (alike >= REWRITTEN && alike > bestLikeness) [best, bestLikeness] = [heir, alike]
    }
    if (best) unclaimed.delete(best)
    if (best) return best.strength >= needed ? [] : [{ assertion, weakenedTo: best.assertion }]
    return strongest >= needed && [...words].every(word => newWords.has(word)) ? [] : [{ assertion }]
  })
}

function subjectWords({ text }: Assertion): Set<string> {
  return new Set([...wordsOf(text)].filter(word => !FRAMEWORK.test(word)))
}

/** 0 cannot fail, 1 checks that something is there, 2 checks a property, and 3 a value. */
function strengthOf({ key }: Assertion): number {
  // A message says nothing about what is checked.
  const check = key.replace(/"[^"]*"/g, '""')
  if (ALWAYS_TRUE.test(check) || (key.length < 200 && SAME_TWICE.test(key))) return 0
  if (WEAK.test(check) && !/&&|\band\b/.test(check)) return 1
  return EXACT.test(check.replace(/(?:Greater|Less)(?:Than)?(?:Or)?Equal/gi, '')) && !NEGATED.test(check) ? 3 : 2
}
