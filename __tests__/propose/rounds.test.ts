import { readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { scoring } from '../support/endpoint.js'
import { CHECK, named, pursue, quantity, title } from './project.js'

const DONE = '<no-change>Done.</no-change>'
const weakTitle = scoring(({ text }) => (text.includes('Retitle') ? 3 : 9))

test('each round builds on the last, is told what came before, and stops when nothing is left', async () => {
  const script = { generate: [named('one') + title, named('two', 'one'), DONE], reflect: weakTitle }
  const { report, asked, repository } = await pursue(script, { rounds: 9, validate: [CHECK] })
  const [first, second] = report.rounds
  expect([asked('generate').length, second.parentTree, report.tree]).toEqual([3, first.tree, second.tree])
  expect(asked('generate')[1].user).toMatch(/name = 'one'[^]*<done>\n- Name it one[^]*<refused>\n- Retitle/)
  expect(report.changes.map(({ id }) => id)).toEqual(['c1', 'c3'])
  expect(report.reason).toMatch(/in 2 rounds.*; round 3 found nothing more to do\.$/)
  expect(repository.read('src/name.js')).toContain('two')
  expect(readFileSync(report.patchPath, 'utf8')).toMatch(/-export const name = 'shop'\n\+export const name = 'two'/)
})

test('a round that leads back to an earlier tree ends the loop', async () => {
  const { report, asked, repository } = await pursue(
    { generate: [named('one'), named('shop', 'one'), named('one')] },
    { rounds: 9 },
  )
  expect([report.rounds.length, asked('generate').length, asked('reflect').length]).toEqual([1, 2, 1])
  expect(report.reason).toContain('round 2 was rejected')
  expect(repository.read('src/name.js')).toContain('one')
})

test('a refused change is not judged again in a later round, however it is worded', async () => {
  const script = { generate: [quantity + title, title.replace('Retitle', 'Polish')], reflect: weakTitle }
  const { shipped, stages } = await pursue(script, { rounds: 2 })
  expect([shipped, stages]).toEqual([['Count quantities'], ['score', 'refused-before']])
})

test.each([
  ['fails validation', named('BROKEN'), {}, 'failed validation'],
  ['meets an outage', { status: 401 }, {}, 'was cut short'],
  ['finds the budget spent', named('two'), { maxTokens: 50_000 }, 'was cut short'],
])('the rounds that passed are kept when the next %s', async (_, second, options, ending) => {
  const usage = { prompt_tokens: 1000, completion_tokens: 24_000 }
  const reflect = request => ({ text: scoring(() => 9)(request), usage })
  const script = { generate: [{ text: quantity, usage: { ...usage, completion_tokens: 23_000 } }, second], reflect }
  const { report, status } = await pursue(script, {
    rounds: 3,
    validate: [CHECK],
    maxRepairs: 0,
    ...options,
  })
  expect([report.status, report.rounds.length, status()]).toEqual(['changed', 1, ' M src/price.js'])
  expect(report.warnings.join()).toContain('Round 2')
  expect(report.reason).toContain(`round 2 ${ending}`)
})

test('a caller can change the model between rounds and follow the progress', async () => {
  const steps = []
  const onRound = ({ passed }) => (passed.length > 0 ? { model: 'second' } : undefined)
  const { report, asked } = await pursue(
    { generate: [quantity, title] },
    { rounds: 2, model: 'first', onRound, onProgress: event => event.type === 'step' && steps.push(event.step) },
  )
  expect(asked('generate').map(({ model }) => model)).toEqual(['first', 'second'])
  expect(report.rounds.map(({ model }) => model)).toEqual(['first', 'second'])
  expect(report.reason).toContain('stopped at the limit of rounds')
  expect(steps.slice(0, 4)).toEqual(['round', 'generate', 'review', 'reflect'])
})

test('a model that onRound names in the wrong form is pointed out', async () => {
  const bare = await pursue({ generate: quantity }, { model: 'first', onRound: () => 'second' })
  expect([bare.report.rounds[0].model, bare.report.warnings]).toEqual(['first', [expect.stringContaining('{ model }')]])
  const { report } = await pursue({ generate: quantity }, { onRound: () => ({ model: 3 }) })
  expect([report.status, report.reason]).toEqual(['error', expect.stringContaining('must be a name')])
})

test('an onProgress that rejects is one warning, and the run goes on', async () => {
  const onProgress = () => Promise.reject(new Error('socket closed'))
  const { report } = await pursue({ generate: quantity }, { onProgress })
  expect([report.status, report.warnings]).toEqual(['changed', ['onProgress failed: socket closed']])
})

test('a controller given in place of its signal is refused before any call', async () => {
  const { report, endpoint } = await pursue({ generate: quantity }, { signal: new AbortController() })
  expect([report.reason, endpoint.steps()]).toEqual([expect.stringMatching(/^signal must be an AbortSignal/), []])
})
