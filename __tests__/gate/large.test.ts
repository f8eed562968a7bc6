import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { estimateTokens } from '../../src/core/text.js'
import { cutHunk, tokensOf } from '../../src/judge/cut.js'
import { diffFiles } from '../../src/patch/index.js'
import { apiError, reviewing } from '../support/endpoint.js'
import { branchOff, gateBranch, lines, openPull, sent, startJudge } from './support.js'

const distinct = (text: string, pattern: RegExp) => new Set(text.match(pattern)).size

test('every hunk of a 1,000-file pull request is read, and its record fits in the comment', async () => {
  const file = (index: number, word: string) =>
    `${word}(${index}, 1)\n${lines(10, number => `keep(${number})`)}${word}(${index}, 2)\n`
  const files = (word: string) =>
    Object.fromEntries(Array.from({ length: 1000 }, (_, index) => [`m${index % 40}/f${index}.js`, file(index, word)]))
  const wordy = ({ user }) => {
    const reason = () => Array.from({ length: 50 }, () => Math.random().toString(36).slice(2, 8)).join(' ')
    const changes = [...user.matchAll(/<change id="(\w+)"/g)].map(([, id]) => ({ id, reason: reason(), score: 5 }))
    return JSON.stringify({ changes })
  }
  const { run, push, endpoint, github } = await openPull(files('before'), files('after'), { reflect: wordy })

  const first = await run({ maxTokens: 5_000_000 })

  expect(first).toMatchObject({ status: 'blocked', warnings: [], gate: { files: 1000, unread: [] } })
  for (const step of ['review', 'reflect']) expect(distinct(sent(endpoint, step), /^\+after\(.*/gm)).toBe(2000)
  expect(github.comments).toHaveLength(1)
  expect(github.comments[0].body).toContain('1000 of 1000 changed files read in full')

  expect(await run()).toMatchObject({ status: 'blocked', score: 5 })
  expect(endpoint.steps()).toEqual([])

  push({ 'm7/f7.js': file(7, 'again') })
  await run()
  expect(distinct(sent(endpoint), /^\+(after|again)\(.*/gm)).toBe(2)
})

test('one enormous hunk and one enormous line are read to the end, in requests that fit', async () => {
  const words = Array.from({ length: 8000 }, (_, index) => `😀w${index}`).join(' ')
  const repository = branchOff({}, { 'long.js': `${words} BUG\n`, 'tall.js': lines(4000, number => `step(${number})`) })
  const endpoint = await startJudge()

  const report = await gateBranch(repository, endpoint, { contextTokens: 5000 })

  expect(report).toMatchObject({ status: 'blocked', reason: expect.stringContaining('long.js:1') })
  const scored = sent(endpoint, 'reflect')
  expect(distinct(scored, /^\+step\(\d+\)/gm)).toBe(4000)
  expect(scored.match(/😀/gu)).toHaveLength(8000)
  for (const { system, user } of endpoint.requests) expect(estimateTokens(system + user)).toBeLessThanOrEqual(5000)
})

test('a line added at the top of a large file has only its own stretch judged again, and citations move', async () => {
  const text = lines(3000, number => `step(${number})`).replace('step(2500)', 'BUG()')
  const { run, push, endpoint } = await openPull({}, { 'tall.js': text })
  const cited = async () => (await run({ contextTokens: 5000 })).gate.parts[0].lines[0].line
  const line = await cited()

  push({ 'tall.js': `first()\n${text}` })

  expect(await cited()).toBe(line + 1)
  expect(sent(endpoint, 'reflect')).toContain('+first()')
  expect(distinct(sent(endpoint, 'reflect'), /^\+step\(\d+\)/gm)).toBeLessThan(1000)
})

test("a part is split when the model's window is smaller than context-tokens", async () => {
  const tooLong = { status: 400, body: apiError('Too long.', { code: 'context_length_exceeded' }) }
  const approve = reviewing(() => 'apply')
  const endpoint = await startJudge({ review: request => (request.user.length > 5000 ? tooLong : approve(request)) })
  const repository = branchOff({}, { 'a.js': `${lines(1200, number => `step(${number})`)}BUG\n`, 'b.js': 'fine()\n' })

  expect(await gateBranch(repository, endpoint)).toMatchObject({ status: 'blocked', score: 3 })
  expect(distinct(sent(endpoint, 'reflect'), /^\+step\(\d+\)/gm)).toBe(1200)
})

test('a window that takes nothing is an error', async () => {
  const review = { status: 400, body: apiError('Too long.', { code: 'context_length_exceeded' }) }
  const repository = branchOff({}, { 'a.js': lines(1200, number => `step(${number})`) })
  expect((await gateBranch(repository, await startJudge({ review }))).status).toBe('error')
})

test('a file is scored together with its test and with what it imports', async () => {
  const report = await gateBranch(
    branchOff(
      {},
      {
        '__tests__/cart.test.ts': 'test()\n',
        'app/views.py': 'from app.models import User\n',
        'app/models.py': 'class User: pass\n',
        'src/cart.ts': "import { tax } from './tax/index.js'\n",
        'src/other.ts': 'other()\n',
        'src/tax/index.ts': 'export const tax = 1\n',
      },
    ),
    await startJudge(),
  )
  expect(report.gate.parts.map(({ paths }) => paths)).toEqual([
    ['__tests__/cart.test.ts', 'src/cart.ts', 'src/tax/index.ts'],
    ['app/models.py', 'app/views.py'],
    ['src/other.ts'],
  ])
})

test('cutting a hunk loses no changed character, and keeps the line numbers true', () => {
  const text = fc.array(fc.stringMatching(/^[a-c]{1,400}$/, { size: 'large' }), { maxLength: 30, size: 'max' })
  const changed = (all: string[]) => all.flatMap(line => (/^[+-]/.test(line) ? [line.replace(/^.|⟦.*?⟧/g, '')] : []))
  fc.assert(
    fc.property(text, text, (old, fresh) => {
      const file = (all: string[]) => ({
        text: all.map(line => `${line}\n`).join(''),
        encoding: 'utf8',
        executable: false,
      })
      for (const hunk of diffFiles([{ path: 'a', before: file(old), after: file(fresh) }])[0]?.hunks ?? []) {
        const pieces = cutHunk(hunk, 40)
        expect(changed(pieces.flatMap(piece => piece.lines)).join('')).toBe(changed(hunk.lines).join(''))
        for (const piece of pieces) {
          expect(tokensOf(piece.lines)).toBeLessThanOrEqual(45)
          const first = piece.lines.find(line => /^[ +]/.test(line))
          if (first) expect(fresh[piece.newStart - 1]).toContain(first.replace(/^.|⟦.*?⟧/g, ''))
        }
      }
    }),
  )
})
