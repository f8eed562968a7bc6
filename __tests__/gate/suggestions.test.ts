import { describe, expect, test } from '@jest/globals'
import { change, edit, scoring, type Script, type Scripted } from '../support/endpoint.js'
import { branchOff, commitSuggestion, gateBranch, lines, openPull, sent, startJudge } from './support.js'

const BEFORE = lines(40, number => `step(${number})`)
const AFTER = BEFORE.replace('step(5)\n', 'open()\nread()\nparse()\n')

/** A suggestion that the scorer will give the number at the end of its summary. */
function advice(summary: string, from: string, to: string, category = 'bug') {
  return change({ summary, category, diff: edit('a.js', from, to) })
}

function advising(...suggestions: string[]): Script {
  return {
    suggest: suggestions.join(''),
    reflect: scoring(({ text }) => Number(/(\d+)\n<\/summary>/.exec(text)?.[1] ?? 9)),
  }
}

const openAdvised = (...suggestions: string[]) =>
  openPull({ 'a.js': BEFORE }, { 'a.js': AFTER }, advising(...suggestions))

test('suggestions are placed, scored together, filtered and ranked, and leave the verdict alone', async () => {
  const { run, endpoint, github } = await openAdvised(
    advice('Fair 7', 'open()', 'open(path)'),
    advice('Wrong 0', 'open()', 'close()'),
    advice('Minor 4', 'parse()', 'parse( )'),
    advice('Unplaceable 10', 'nowhere()', 'here()'),
    change({ summary: 'Elsewhere 10', diff: edit('README.md', '', 'New\n') }),
    advice('Grave 10', 'read()', 'read(limit)', 'security'),
    advice('Repeated 9', 'read()', 'read(limit)'),
  )

  const report = await run()

  expect(report).toMatchObject({ status: 'passed', score: 9 })
  expect(endpoint.steps()).toEqual(['review', 'reflect', 'suggest', 'reflect'])
  expect(report.gate.suggestions.map(({ summary, line }) => [summary, line])).toEqual([
    ['Grave 10', 6],
    ['Fair 7', 5],
  ])
  expect(github.comments[0].body).toMatch(
    /security\n\n<details>\n<summary>10\/10 · Grave[^]*\+read\(limit\)[^]*: bug[^]*Fair/,
  )

  const lowered = await run({ suggestionsThreshold: 0 })
  expect(lowered.gate.suggestions.map(({ summary }) => summary)).toEqual(['Grave 10', 'Fair 7', 'Minor 4'])
  expect(endpoint.steps()).toEqual([])
})

test('a local branch gets no suggestion that repeats what blocks it', async () => {
  const repository = branchOff({ 'a.js': BEFORE }, { 'a.js': AFTER })
  const { suggest, reflect } = advising(
    advice('The same 10', 'open()', 'open(path)'),
    advice('A guard for the same 9', 'open()', 'check()\nopen()'),
    advice('Another 8', 'read()', 'read(limit)'),
  )
  const endpoint = await startJudge({ suggest, reflect: [scoring(() => 3), reflect as Scripted] })

  const { gate } = await gateBranch(repository, endpoint)

  expect(gate).toMatchObject({ parts: [{ lines: [{ line: 5 }] }], suggestions: [{ summary: 'Another 8' }] })
  expect(sent(endpoint, 'suggest')).toContain('suggest nothing for it: It earns 3.')
})

test('a local branch gets suggestions too, unless they are off', async () => {
  const repository = branchOff({ 'a.js': BEFORE }, { 'a.js': AFTER })
  const endpoint = await startJudge(advising(advice('Fair 7', 'open()', 'open(path)')))

  expect((await gateBranch(repository, endpoint, { suggestionsThreshold: 'off' })).gate.suggestions).toEqual([])
  expect(endpoint.steps()).toEqual(['review', 'reflect'])
  expect((await gateBranch(repository, endpoint)).gate.suggestions).toHaveLength(1)
  expect(repository.read('a.js')).toBe(AFTER)
})

test.each([
  ['an unusable reply', { suggest: '{"hunks": []}' }],
  ['a refusal', { suggest: { status: 401 } }],
  ['missing scores', { suggest: advice('Fair', 'open()', 'open(path)'), reflect: [scoring(() => 9), 'No scores.'] }],
])('after %s the verdict stands with no suggestion, and a rerun makes no call', async (_, script) => {
  const { run, endpoint, status } = await openPull({ 'a.js': BEFORE }, { 'a.js': AFTER }, script)

  const warnings = [expect.stringContaining('suggestions are missing')]
  expect(await run()).toMatchObject({ status: 'passed', warnings, gate: { suggestions: [] } })
  expect(status().state).toBe('success')

  await run()
  expect(endpoint.steps()).toEqual([])
})

describe('an inline suggestion', () => {
  test.each([
    ['one line', 'read()', 'read(limit)'],
    ['several lines', 'open()\nread()\nparse()', 'load()\nread()\ncheck()\nparse(text)'],
    ['an insertion', 'read()\nparse()', 'read()\ncheck()\nparse()'],
    ['a deletion', 'open()\nread()\nparse()', 'open()\nparse()'],
    ['a fence', 'read()', 'read(`\n```\n`)'],
  ])('of %s gives the suggested file when it is committed', async (_, from, to) => {
    const { run, inline } = await openAdvised(advice('Better 9', from, to))
    expect((await run()).warnings).toEqual([])
    expect(inline.map(comment => commitSuggestion(AFTER, comment))).toEqual([AFTER.replace(from, () => to)])
  })

  test('is not made outside the diff, where the comment alone has it', async () => {
    const { run, github } = await openAdvised(advice('Far away 9', 'step(30)', 'skip(30)'))
    await run()
    expect(github.writes()).not.toContain('POST /pulls/1/reviews')
    expect(github.comments[0].body).toContain('Far away')
  })

  test('is never posted twice, whether its lines move or the comment is deleted', async () => {
    const { run, push, inline, github } = await openAdvised(advice('Better 9', 'read()', 'read(limit)'))
    await run()
    push({ 'a.js': `first()\n${AFTER}` })
    expect((await run()).gate.suggestions).toMatchObject([{ line: 7 }])
    github.comments.length = 0
    await run()
    expect(inline).toHaveLength(1)
  })

  test('leaves the comment once it is taken', async () => {
    const { run, push, github } = await openAdvised(advice('Better 9', 'read()', 'read(limit)'))
    await run()
    push({ 'a.js': AFTER.replace('read()', 'read(limit)') })
    await run()
    expect(github.comments[0].body).not.toContain('Better')
  })

  test('that GitHub refuses loses neither the others nor the verdict', async () => {
    const { run, inline, github, status } = await openAdvised(
      advice('Refused 9', 'open()', 'open(path)'),
      advice('Taken 8', 'parse()', 'parse(text)'),
    )
    github.intercept = ({ body }) => (body?.comments?.some(({ line }) => line === 5) ? { status: 422 } : undefined)

    expect(await run()).toMatchObject({ status: 'passed', warnings: [expect.stringContaining('a.js:5')] })
    expect(inline).toMatchObject([{ line: 7 }])
    expect(status().state).toBe('success')
    expect(github.comments[0].body).toContain('Refused')
  })
})
