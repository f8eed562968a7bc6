import { readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { ContextOverflow } from '../../src/core/errors.js'
import { apiError } from '../support/endpoint.js'
import { busy, scripted } from './setup.js'

const replaying = (replay: string, inputs = {}) => scripted('live', { replay, ...inputs })

test('the transcript has each reply, why it was refused, and how the call failed', async () => {
  const { ask, transcript } = await scripted([busy, 'bad', { status: 401 }])
  await expect(ask()).rejects.toThrow()
  expect(JSON.parse(transcript()).calls).toMatchObject([
    {
      step: 'generate',
      user: 'The question.',
      replies: [{ model: 'small', text: 'bad', problem: 'It is bad.' }],
      failures: [expect.stringContaining('503'), expect.stringContaining('401')],
      error: { message: expect.stringContaining('api-key') },
    },
  ])
})

test('the transcript holds no secret and no image bytes, and still replays', async () => {
  const apiKey = 'se"cret-key'
  const asked = { user: `Use ${apiKey}`, images: [{ mediaType: 'image/png', base64: 'UElYRUxT' }] }
  const { ask, transcript } = await scripted(`Got ${apiKey}`, { apiKey })
  await ask(asked)
  expect(transcript()).not.toMatch(/cret-key|UElYRUxT/)
  const replay = await replaying(transcript())
  expect(await replay.ask(asked)).toMatch(/^Got \*{3}secret-\w{8}\*{3}$/)
  expect(replay.warnings()).toEqual([expect.stringContaining('held a secret')])
})

test('a replay repeats corrections, with no request, key, price or spending', async () => {
  const recorded = await scripted(['bad', 'good'])
  await recorded.ask()
  const { ask, requests, model, transcript } = await replaying(recorded.transcript(), { maxCost: 1, model: 'other' })
  expect(await ask({ system: 'A reworded prompt.' })).toBe('good')
  expect([requests, model.usage().total.calls, model.name]).toEqual([[], 0, 'small'])
  expect(await (await replaying(transcript())).ask()).toBe('good')
})

test('a replay depends on neither the order of calls, nor temporary paths, nor durations', async () => {
  const review = (name: string, run: number) => ({
    step: 'review' as const,
    user: `Check\n${name}\nfailed in /tmp/run-${run}/a.js after ${run}.5ms`,
  })
  const recorded = await scripted(({ user }) => user.split('\n')[1])
  await Promise.all(['a', 'b', 'c'].map(name => recorded.ask(review(name, 1))))
  const { ask, warnings } = await replaying(recorded.transcript())
  expect(await Promise.all(['c', 'a', 'b'].map(name => ask(review(name, 2))))).toEqual(['c', 'a', 'b'])
  expect(warnings()).toEqual([])
})

test('a verdict that was recorded for another diff is replayed with a warning', async () => {
  const recorded = await scripted('fine')
  await recorded.ask({ step: 'review', user: '+one' })
  const { ask, warnings } = await replaying(recorded.transcript())
  await ask({ step: 'review', user: '+two' })
  expect(warnings()).toEqual([expect.stringContaining('different request')])
})

test('a replay says which step has no reply', async () => {
  const recorded = await scripted('fine')
  await recorded.ask()
  const { ask } = await replaying(recorded.transcript())
  await ask()
  await expect(ask()).rejects.toThrow(/no further reply for the generate step/)
  await expect(ask({ step: 'review' })).rejects.toThrow(/no reply for the review step/)
})

test('a replay repeats an overflow, so that the run shrinks as it did', async () => {
  const recorded = await scripted({ status: 400, body: apiError('prompt is too long') })
  await expect(recorded.ask()).rejects.toThrow(ContextOverflow)
  await expect((await replaying(recorded.transcript())).ask()).rejects.toThrow(ContextOverflow)
})

test('a transcript of format version 1 opens', async () => {
  const sample = readFileSync(new URL('../fixtures/formats/transcript-v1.json', import.meta.url), 'utf8')
  expect(await (await replaying(sample)).ask()).toBe('<no-change>It is done already.</no-change>')
})

test.each([
  ['', /not JSON/],
  ['{"version":1}', /other kind of file/],
  ['{"format":"reflectdiff-transcript","version":3}', /version 3.*Upgrade/],
  ['{"format":"reflectdiff-transcript","version":1,"calls":[{"step":"review"}]}', /damaged/],
])('the transcript %j is refused', async (text, message) => {
  await expect(replaying(text)).rejects.toThrow(message)
})
