import { spawnSync } from 'node:child_process'
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { UserError } from '../../src/core/errors.js'
import { parseSettings } from '../../src/settings/parse.js'
import { dashed, SETTING_NAMES } from '../../src/settings/table.js'
import { isBranchName } from '../../src/settings/typed-values.js'

function problem(inputs) {
  try {
    parseSettings(inputs)
  } catch (error) {
    expect(error).toBeInstanceOf(UserError)
    return error.message
  }
  throw new Error(`${JSON.stringify(inputs)} was accepted`)
}

test('no inputs give the documented defaults', () => {
  expect(parseSettings({})).toEqual({
    ...{ prepare: [], regenerate: [], proof: 'report', sandbox: 'on', lookUps: 4 },
    ...{ threshold: 7, model: 'gpt-6.2-sol', mode: 'auto', selfReflect: true, workingDirectory: '.' },
    ...{ modelOptions: {}, modelTimeout: 300_000, price: {}, images: [], paths: [], exclude: [] },
    ...{ protectedPaths: ['.github/**'], validate: [], validateEnv: [], validateTimeout: 1_200_000, maxRepairs: 2 },
    ...{ rounds: 1, contextTokens: 60_000, maxTokens: 1_000_000, maxChangedLines: 1000, labels: [], reviewers: [] },
    ...{ draft: false, signCommits: false, maxOpenPrs: 5, dryRun: false, suggestionsThreshold: 7 },
  })
})

test.each([[''], [' \r\n\t'], ['""'], [null], [[]]])('%j means the default for every input', blank => {
  expect(parseSettings(Object.fromEntries(SETTING_NAMES.map(name => [name, blank])))).toEqual(parseSettings({}))
})

test.each([
  ['threshold', ' 7.5\r\n', 7.5],
  ['threshold', '7,5', 7.5],
  ['threshold', '"8"', 8],
  ['threshold', 0, 0],
  ['draft', 'True', true],
  ['draft', 'yes', true],
  ['selfReflect', ' OFF ', false],
  ['selfReflect', false, false],
  ['mode', 'Gate', 'gate'],
  ['model', '“local-model”', 'local-model'],
  ['goal', '"Quote" this\r\nand "that"\r\n', '"Quote" this\nand "that"'],
  ['validateTimeout', '90s', 90_000],
  ['validateTimeout', '1h30m', 5_400_000],
  ['validateTimeout', '1.5 Minutes', 90_000],
  ['validateTimeout', 250, 250],
  ['contextTokens', '60k', 60_000],
  ['contextTokens', '60_000', 60_000],
  ['maxTokens', '1,500,000', 1_500_000],
  ['maxTokens', '1.1M', 1_100_000],
  ['maxRepairs', '0', 0],
  ['maxCost', '$2.50', 2.5],
  ['maxCost', '0.001 USD', 0.001],
  ['maxCost', 'none', undefined],
  ['pullRequest', '#12', 12],
  ['autoMergeThreshold', 'off', undefined],
  ['suggestionsThreshold', 'Off', 'off'],
  ['paths', 'src/*.{ts,tsx}, docs/[a,b]*\r\nlib,', ['src/*.{ts,tsx}', 'docs/[a,b]*', 'lib']],
  ['paths', '# the source\n- src\n- "a, b.txt"', ['src', 'a, b.txt']],
  ['paths', '["src/**", "lib/**"]', ['src/**', 'lib/**']],
  ['paths', '"src, lib"', ['src', 'lib']],
  ['paths', ['a,b.txt'], ['a,b.txt']],
  ['protectedPaths', 'None', []],
  ['protectedPaths', ' , ', ['.github/**']],
  ['labels', "[bug, won't fix, bug]", ['bug', "won't fix"]],
  ['reviewers', '@maintainer @acme/core', ['maintainer', 'acme/core']],
  ['validateEnv', 'NPM_TOKEN, DB_PASSWORD', ['NPM_TOKEN', 'DB_PASSWORD']],
  ['validate', '# checks\r\nnpm test -- a,b\r\n\r\n"./lint" \\\r\n --all', ['npm test -- a,b', '"./lint"  --all']],
  ['validate', ['false\ntrue'], ['false', 'true']],
  ['baseUrl', 'http://127.0.0.1:9/v1/chat/completions/', 'http://127.0.0.1:9/v1'],
  ['baseUrl', 'http://127.0.0.1:9/v1/?api-version=1', 'http://127.0.0.1:9/v1?api-version=1'],
  ['modelOptions', `'{"temperature": 0}'`, { temperature: 0 }],
  ['modelOptions', { stream: false, temperature: null }, { stream: false, temperature: null }],
  ['price', '2/10', { '*': { input: 2, output: 10 } }],
  ['price', 'a/b=$2 / $10 / 0.1\nc=0/0', { 'a/b': { input: 2, output: 10, cached: 0.1 }, c: { input: 0, output: 0 } }],
  ['branch', 'refs/heads/fix/é', 'fix/é'],
  ['base', 'HEAD~2', 'HEAD~2'],
])('%s reads %j as people mean it', (name, typed, meant) => {
  expect(parseSettings({ [name]: typed })[name]).toEqual(meant)
})

test.each(
  Object.entries({
    threshold: ['11', '-1', 'high', '7abc', '0x7', '7 8', NaN, true],
    mode: ['merge'],
    draft: ['maybe', 2],
    rounds: ['0', '1.5', 1.5, Infinity],
    contextTokens: ['60.000', '6,00', '1.0001k', '9'.repeat(30)],
    maxCost: ['1,000', '0', '-2', '€2'],
    validateTimeout: ['90', '0s', '1h30', '5 parsecs', '9999h'],
    modelOptions: ['temperature: 0', '[]', '{"stream": true}', { messages: [] }],
    baseUrl: ['localhost:11434', 'ftp://127.0.0.1', 'http://user:password@127.0.0.1'],
    price: ['2', '2,5/10', '2/10/1/1', 'a=1/2\na=3/4', '=1/2', { a: { input: 1 } }],
    exclude: ['src/*.{ts,lib/**', 7],
    validateEnv: ['TOKEN=value'],
    branch: ['a b', 'a..b', '-f', 'a.lock', 'HEAD'],
    base: ['--upload-pack=x'],
    goal: [7, 'a\0b'],
  }).flatMap(([name, values]) => values.map(value => [name, value])),
)('%s refuses %p, and says what it accepts', (name, value) => {
  expect(problem({ [name]: value })).toContain(`${dashed(name)} must be `)
})

test('one message names every bad input', () => {
  expect(problem({ threshold: 'x', maxRepairs: '-1' })).toBe(
    'Bad input: threshold must be a number from 0 to 10, such as 7 or 7.5 (got "x"); max-repairs must be a whole number, 0 or more (got "-1").',
  )
})

test.each([
  [{ goal: 'a', goalFile: 'b' }, 'goal and goal-file'],
  [{ mode: 'propose' }, 'needs a goal'],
  [{ mode: 'gate', selfReflect: 'no' }, 'self-reflect'],
  [{ branch: 'main', base: 'main' }, 'branch must differ from base'],
  [{ branch: 'main', base: 'refs/heads/main' }, 'branch must differ from base'],
  [{ goal: 'a', mode: 'run', base: 'HEAD~2' }, 'base must be'],
  [{ treshold: 8 }, 'did you mean threshold?'],
  [{ onProgres: true }, 'did you mean onProgress?'],
  [{ publish: true }, 'not an option of this function'],
  [{ 'max-repairs': 1 }, 'did you mean maxRepairs?'],
  [{ baseURL: 'http://127.0.0.1:9' }, 'did you mean baseUrl?'],
])('%j is refused', (inputs, words) => {
  expect(problem(inputs)).toContain(words)
})

test('no message repeats a key, even one pasted into the wrong input', () => {
  const message = problem({
    apiKey: 'hunter2 hunter2',
    githubToken: 'swordfish',
    rounds: 'swordfish',
    threshold: `sk-${'a1'.repeat(20)}`,
    baseUrl: 'http://user:hunter2@127.0.0.1',
    modelOptions: '{"key": hunter2}',
    validateEnv: 'TOKEN=hunter2',
  })
  expect(message).not.toMatch(/hunter2|swordfish|a1a1/)
})

test('any value gives settings that read back the same, or a message', () => {
  const typed = fc.string({ unit: fc.constantFrom(...'0159.,/=kms a\n') })
  const property = fc.property(fc.constantFrom(...SETTING_NAMES), fc.oneof(typed, fc.jsonValue()), (name, value) => {
    let settings
    try {
      settings = parseSettings({ [name]: value })
    } catch (error) {
      return void expect(error).toBeInstanceOf(UserError)
    }
    expect(Object.keys(parseSettings(settings))).toEqual(Object.keys(settings))
  })
  fc.assert(property, { seed: 1, numRuns: 3000 })
})

test('a branch name is accepted exactly when git accepts it', () => {
  const name = fc.string({ unit: fc.constantFrom(...'aab/.-@{~ é', '.lock'), minLength: 2, maxLength: 5 })
  for (const sample of fc.sample(name, { seed: 1, numRuns: 150 })) {
    const { status } = spawnSync('git', ['check-ref-format', `refs/heads/${sample}`])
    expect([sample, isBranchName(sample)]).toEqual([sample, status === 0 && !sample.startsWith('-')])
  }
})
