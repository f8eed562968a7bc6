import { describe, expect, test } from '@jest/globals'
import { readFileSync } from 'node:fs'
import { emptyRecord } from '../../src/gate/record.js'
import { createSeal } from '../../src/gate/seal.js'
import { scoring } from '../support/endpoint.js'
import { BOT } from '../support/github.js'
import { lines, openPull, sent } from './support.js'

/** A pull request whose scorer gives whatever `mood.score` is at the time. */
async function openMoody(score: number) {
  const mood = { score }
  return { mood, ...(await openPull({}, { 'a.js': 'a()\n' }, { reflect: scoring(() => mood.score) })) }
}

describe('the same content', () => {
  test('gets the same verdict with no model call, on a rerun and on an empty commit', async () => {
    const { run, push, mood, endpoint, github, status } = await openMoody(3)
    const { reason } = await run()
    const text = github.comments[0].body
    mood.score = 10

    expect(await run()).toMatchObject({ status: 'blocked', score: 3, reason, tokens: 0 })
    expect(github.comments.map(({ body }) => body)).toEqual([text])

    const head = push({})
    expect(await run()).toMatchObject({ status: 'blocked', score: 3 })
    expect(endpoint.steps()).toEqual([])
    expect(status()).toMatchObject({ sha: head, state: 'failure' })
  })

  test('meets a new threshold with its stored score', async () => {
    const { run, endpoint } = await openMoody(6)
    await run()
    expect(await run({ threshold: 5 })).toMatchObject({ status: 'passed', score: 6 })
    expect(endpoint.steps()).toEqual([])
  })

  test('is judged again by another model, with other instructions or for another goal', async () => {
    const { run, mood } = await openMoody(3)
    await run()
    mood.score = 8
    for (const options of [{ reviewModel: 'other' }, { instructions: 'Be strict.' }, { goal: 'Add a.' }]) {
      expect(await run(options)).toMatchObject({ status: 'passed', gate: { parts: [{ reused: false }] } })
    }
  })

  test('finds its score after a push and a revert', async () => {
    const { run, push, mood, endpoint } = await openMoody(3)
    await run()
    mood.score = 9
    push({ 'a.js': 'b()\n' })
    expect((await run()).status).toBe('passed')

    push({ 'a.js': 'a()\n' })
    expect(await run()).toMatchObject({ status: 'blocked', score: 3 })
    expect(endpoint.steps()).toEqual([])
  })

  test('stays blocked when the comment is deleted, even on a new empty commit', async () => {
    const { run, push, mood, github } = await openMoody(3)
    await run()
    mood.score = 9
    github.comments.length = 0
    push({})

    expect(await run()).toMatchObject({ status: 'blocked', score: 3, reason: expect.stringContaining('earlier run') })
    expect((await run()).status).toBe('blocked')

    // Statuses expire with the repository's logs.
    github.statuses.length = 0
    expect(await run()).toMatchObject({ status: 'blocked', score: 3 })
    push({ 'a.js': 'mended()\n' })
    expect((await run()).status).toBe('passed')
  })
})

test('a push has only what it changed judged again, in the one comment', async () => {
  const { run, push, endpoint, github } = await openPull({}, { 'a.js': 'BUG\n', 'b.js': 'untouched()\n' })
  await run()

  push({ 'c.js': 'more()\n' })
  expect((await run()).status).toBe('blocked')
  expect(sent(endpoint)).not.toMatch(/BUG|untouched/)

  push({ 'a.js': 'repaired()\n' })
  expect((await run()).status).toBe('passed')
  expect(sent(endpoint)).not.toMatch(/more\(|untouched/)
  expect(github.comments.map(({ body }) => body)).toEqual([expect.stringContaining('gate: passed')])
})

test('an error is posted as one and not stored, while the parts that were scored are kept', async () => {
  const outage = { on: true }
  const score = scoring(() => 9)
  const file = (word: string) => lines(250, number => `${word}(${number})`)
  const { run, endpoint, status } = await openPull(
    {},
    { 'a.js': file('early'), 'b.js': file('late') },
    { reflect: request => (outage.on && request.user.includes('late(') ? { status: 401 } : score(request)) },
  )

  expect(await run({ contextTokens: 2500 })).toMatchObject({ status: 'error', score: null, gate: { unread: ['b.js'] } })
  expect(status().state).toBe('error')

  outage.on = false
  expect((await run({ contextTokens: 2500 })).status).toBe('passed')
  expect(sent(endpoint, 'reflect')).not.toContain('early(')
})

test('comments that cannot be listed are an error, since they may hold a low score', async () => {
  const { run, github, endpoint, status } = await openMoody(9)
  github.fail('GET', '/issues/{number}/comments', { times: 9, headers: { 'retry-after': '0' } })
  expect((await run()).status).toBe('error')
  expect(status().state).toBe('error')
  expect(endpoint.steps()).toEqual([])
  expect(github.comments).toEqual([])
})

describe('a record is ignored', () => {
  test('when it was edited', async () => {
    const { run, mood, github } = await openMoody(9)
    await run()
    github.comments[0].body = github.comments[0].body.replace(/record v1 /, '$&A')
    mood.score = 3
    expect(await run()).toMatchObject({ status: 'blocked', warnings: [expect.stringContaining('was edited')] })
    expect(github.comments).toHaveLength(1)
  })

  test('when it was made with another key', async () => {
    const { run, mood } = await openMoody(9)
    await run({ apiKey: 'a-key-that-anyone-could-have' })
    mood.score = 3
    expect((await run()).status).toBe('blocked')
  })

  test('when it is from another pull request', async () => {
    const { run, mood, github } = await openMoody(9)
    await run()
    github.comment(github.openPull({ head: 'topic' }).number, BOT, github.comments[0].body)
    mood.score = 3
    expect((await run({ pullRequest: 2 })).status).toBe('blocked')
  })

  test("when it is in someone else's comment, which is left alone", async () => {
    const { run, push, mood, github } = await openMoody(9)
    const early = github.comment(1, 'contributor', 'Hello')
    await run()
    const copy = (early.body = github.comments[1].body)
    mood.score = 3
    push({ 'a.js': 'b()\n' })
    await run()
    mood.score = 9

    expect(await run()).toMatchObject({ status: 'blocked', tokens: 0 })
    expect(early.body).toBe(copy)
  })
})

test("a personal token's comment is found on any page", async () => {
  const { run, github } = await openMoody(3)
  github.pageLimit = 2
  for (let count = 0; count < 5; count++) github.comment(1, 'contributor', 'Hello')
  github.route('GET', '/user', () => ({ body: { login: 'maintainer' } }))
  await run()
  github.comments[5].author = 'maintainer'

  expect((await run()).tokens).toBe(0)
  expect(github.comments).toHaveLength(6)
})

test('without an api-key nothing is stored, and a stored record is neither trusted nor wiped', async () => {
  const { run, github } = await openMoody(9)
  expect((await run({ apiKey: '' })).warnings).toEqual([expect.stringContaining('cannot be stored')])
  expect(github.comments[0].body).not.toContain('gate-record')

  await run()
  expect((await run({ apiKey: '' })).tokens).toBeGreaterThan(0)
  expect((await run()).tokens).toBe(0)
  expect(github.comments).toHaveLength(1)
})

describe('the stored form', () => {
  const seal = createSeal('key-for-the-frozen-sample', 'acme/demo#1', text => text)
  const sample = (name: string) => readFileSync(new URL(`../fixtures/formats/${name}`, import.meta.url), 'utf8')

  test('of version 1 still opens', () => {
    const record = seal.open(sample('gate-comment-v1.txt'))
    expect(record.scores.get(seal.digest('a part'))).toEqual({
      score: 3,
      reason: 'It drops the last item.',
      lines: [{ path: 'a.js', line: 2 }],
      advised: true,
    })
    expect(record.override.by).toBe('maintainer')
  })

  test('of a newer version asks for a newer Reflectdiff', () => {
    expect(() => seal.open(sample('gate-comment-v99.txt'))).toThrow('Use a newer Reflectdiff')
  })

  test('gives up the highest scores first when not all fit', () => {
    const record = emptyRecord()
    for (let index = 0; index < 6000; index++) {
      record.scores.set(seal.digest(`${index}`), { score: index % 100 ? 9 : 2, reason: '', lines: [], advised: true })
    }

    const { text, complete } = seal.close(record, new Set(record.scores.keys()), 45_000)

    const kept = [...seal.open(text).scores.values()]
    expect(complete).toBe(false)
    expect(text.length).toBeLessThanOrEqual(45_000)
    expect(kept.length).toBeGreaterThan(3000)
    expect(kept.filter(({ score }) => score === 2)).toHaveLength(60)
  })
})
