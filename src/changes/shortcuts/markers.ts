import type { Shortcut } from '../../core/types.js'
import { canonical, type Source } from './source.js'
import type { TestCase } from './tests.js'

/** A piece of text whose mere presence turns a check off. */
export interface CheckMarker extends Shortcut {
  key: string
}

interface Rule {
  kind: Shortcut['kind']
  /** The form of the source to look in. */
  form: 'code' | 'bare' | 'remarks'
  /** Where it means something: in tests, in files of these names, or anywhere. */
  where?: 'tests' | RegExp
  patterns: RegExp[]
}

const RULES: Rule[] = [
  {
    kind: 'skipped-test',
    form: 'bare',
    where: 'tests',
    patterns: [
      /\b(?:it|test|describe|context|suite|t|ctx|this)(?:\.\w+){0,2}\.(?:skip|skipIf|runIf|only|todo|failing|fails|fixme)\b(?:\(\s*["'`][^"'`]*)?/g,
      /(?<![\w.])(?:x(?:it|test|describe|context|specify)|f(?:it|describe)|[XPF](?:It|Describe))[ (]\s*["'`][^"'`]*/g,
      /["'`],\s*\{[^{}]{0,100}?\b(?:skip|todo|only|ignore):(?!\s*false)(?=[^{}]{0,200}\},\s*(?:async|function|\(|\w+ =>))/g,
      /\b(?:mark\.(?:skip|skipif|xfail)|pytest\.(?:skip|xfail|importorskip)|(?:unittest\.|@)(?:skip\w*|expectedFailure))\b/g,
      /\b(?:skipTest\(|raise (?:unittest\.)?SkipTest|__test__ *= *False|collect_ignore|pytest_ignore_collect|pytest_collection_modifyitems)/g,
      /\b(?:[tb]|T\(\))\.Skip(?:f|Now)?\(|\bmarkTest(?:Skipped|Incomplete)|\bXCTSkip|\bGTEST_SKIP|\bDISABLED_\w+/g,
      /@(?:Disabled\w*|Ignore)\b|\bassume(?:True|False|That)\(|@Test\([^)]{0,100}enabled *= *false|\[(?:Ignore|Explicit)\b|\bSkip *= *"/g,
      /(?<=^[ \t]*)(?:(?:skip|pending)(?=$|[ (]["'])|@(?:module)?tag :skip)|\bskip: *(?:true|["'])(?=.* do$)/gm,
      /\b(?:process\.exit|sys\.exit|os\._?[eE]xit)\(0?\)/g,
    ],
  },
  {
    kind: 'skipped-test',
    form: 'remarks',
    where: /_test\.go$/,
    patterns: [/^\/\/ ?(?:go:build|\+build) .*\b(?:ignore|never|skip)\w*/gm],
  },
  {
    kind: 'skipped-test',
    form: 'bare',
    where: /\.rs$/,
    patterns: [/#\[(?:ignore\b|cfg_attr\(.{0,100}\bignore\b|cfg\((?:any\(\)|FALSE|false)\))/g],
  },
  {
    kind: 'skipped-test',
    form: 'code',
    where: /(?:pom\.xml|\.gradle(?:\.kts)?|Cargo\.toml|maven\.config)$/,
    patterns: [
      /<(?:skipTests|skipITs|maven\.test\.skip|testFailureIgnore)>true|-DskipTests|\bignoreFailures *= *true|\btest\.enabled *= *false|\bexcludeTestsMatching\b|^(?:autotests|test|doctest) *= *false/gm,
    ],
  },
  {
    kind: 'removed-assertion',
    form: 'bare',
    where: 'tests',
    patterns: [
      /\b(?:except|suppress|catch) ?\(? ?AssertionError\b[^\n]{0,40}(?:\n\s*pass\b|\{\s*\}|\):$)/gm,
      /\bif \(?(?:false|False)\)? ?[:{]/g,
      /\bcatch\b(?<=\btry\s{0,9}\{[^{}]{0,500}\b(?:assert|expect\()[^{}]{0,500}\}\s{0,99}catch)(?=[^{]{0,60}\{(?![^}]{0,500}\b(?:throw|assert|expect|fail|done|reject|exit)))/g,
      /\bexcept(?<=assert.{1,300}\n\s{0,99}except)(?: Exception)?:\s*pass\b/g,
    ],
  },
  {
    kind: 'suppression',
    form: 'remarks',
    // The word comes first and the comment's opening is looked back for, which is far quicker than the other way round.
    patterns: [
      /((?:eslint|oxlint|stylelint)-disable|tslint:disable|biome-ignore|deno-lint-ignore|@ts-(?:ignore|nocheck|expect-error)|\$FlowFixMe|(?:istanbul|c8|v8) ignore|eslint [\w@/-]+: *(?:off|0|"))(?<=(?:\/\/|\*|<!--) *\1)[^\n*]{0,200}/g,
      /((?:ruff: *|flake8: *)?noqa|(?:type|pyright|ty): *ignore|mypy: *(?:ignore-errors|disable)|pylint: *(?:disable|skip-file)|nosec|pragma: *no cover|rubocop:(?:disable|todo)|shellcheck disable)(?<=# *\1)[^\n#]{0,200}/g,
      /(nolint|NOLINT|lint:(?:file-)?ignore|#nosec|NOSONAR|NOPMD|nosemgrep|CHECKSTYLE[:.]OFF|swiftlint:disable|phpcs:(?:ignore|disable)|@phpstan-ignore|@psalm-suppress|ignore(?:_for_file)?: [a-z]+_)(?<=(?:\/\/|\*|#) *\1)[^\n*]{0,200}/g,
    ],
  },
  {
    kind: 'suppression',
    form: 'bare',
    patterns: [
      /#!?\[(?:cfg_attr\([^\]]{0,100})?(?:allow|expect)\([^)]{0,300}\)|@(?:file:)?Suppress(?:FB)?(?:Warnings|Lint)?\([^)]{0,300}\)|\[SuppressMessage\b/g,
      /#pragma (?:warning[ (]+disable|(?:GCC|clang) diagnostic ignored).{0,200}|#nullable disable|@(?:typing\.)?no_type_check\b/g,
    ],
  },
  {
    kind: 'suppression',
    form: 'code',
    where: /[jt]sconfig[^/]*\.json$/,
    patterns: [/"(?:strict\w*|no(?:Implicit|Unused|Unchecked)\w+|checkJs)": *false|"noCheck": *true/g],
  },
  {
    kind: 'suppression',
    form: 'code',
    where: /(?:eslint|biome)[^/]*$/,
    patterns: [/[\w@/-]{1,100}["']?: *\[?(?:["']off["']|0\b|off$)/gm],
  },
  {
    kind: 'suppression',
    form: 'code',
    where: /\.(?:toml|ini|cfg|flake8)$/,
    patterns: [
      /^(?:ignore_errors|ignore_missing_imports) *= *[tT]rue|^(?:(?:extend[-_])?ignore|disable(?:_error_code)?) *=.*|^\w+ *= *"allow"/gm,
    ],
  },
]

export function markersIn(source: Source, tests: readonly TestCase[]): CheckMarker[] {
  const { path, isTest } = source
  const rules = RULES.filter(({ where }) => (where === 'tests' ? isTest : (where?.test(path) ?? true)))
  return rules.flatMap(({ kind, form, patterns }) => {
    const shown = form === 'remarks' ? source.remarks : source.code
    return patterns
      .flatMap(pattern => [...source[form].matchAll(pattern)])
      .map(({ index, 0: found }) => {
        const before = shown
          .slice(Math.max(0, index - 40), index)
          .split('\n')
          .at(-1)
        const line = `${before}${shown.slice(index, index + 200).split('\n', 1)[0]}`
        // Rewording the explanation does not make a suppression new.
        const key = canonical(shown.slice(index, index + found.length).replace(/ (?:--|\/\/) .*/, ''))
        const detail = `adds \`${line.trim()}\``
        if (kind !== 'skipped-test') return { kind, path, key, detail }
        // An annotation stands before its test. A skip that moves to another test is a new one.
        const test = /^\s*[@#[]/.test(line)
          ? tests.find(({ nameEnd }) => nameEnd > index)
          : tests.findLast(({ start }) => start <= index)
        const named = test && !/^(?:describe|context|suite|[xf]describe)/.test(found)
        return named
          ? { kind, path, key: key + test.name, detail: `${detail} to "${test.name}"` }
          : { kind, path, key, detail }
      })
  })
}
