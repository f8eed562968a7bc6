import { expect, test } from '@jest/globals'
import { UnusableReply } from '../../src/core/errors.js'
import { estimateTokens } from '../../src/core/text.js'
import { chunk } from '../support/endpoint.js'
import { question, scripted, streaming, whole } from './setup.js'

test('a reply that does not parse is corrected in the same conversation', async () => {
  const { ask, requests } = await scripted(['<think>hm</think>bad one', 'good'])
  expect(await ask()).toBe('good')
  expect(requests[1].body.messages).toEqual([
    ...requests[0].body.messages,
    { role: 'assistant', content: 'bad one' },
    { role: 'user', content: 'Correct this: It is bad.' },
  ])
})

test('two corrections are the most, and the error names the step and the problem', async () => {
  const { ask, requests } = await scripted(['bad', 'bad', 'bad', 'good'], { fallbackModel: 'other' })
  const error = await ask({ step: 'review' }).catch(error => error)
  expect(error).toBeInstanceOf(UnusableReply)
  expect(error.message).toMatch(/review reply of small .* It is bad\./)
  expect(requests).toHaveLength(3)
})

test.each([
  ['an empty reply', '', /empty/],
  ['white space', ' \n', /empty/],
  ['null content', whole({ content: null }), /empty/],
  ['a tool call', whole({ content: null, tool_calls: [{}] }, 'tool_calls'), /tool_calls/],
  ['reasoning that used up the output', whole({ content: '', reasoning: 'fine' }, 'length'), /reasoning_effort/],
  ['reasoning that never closes', '<think>fine', /empty/],
  ['a reply that hit the output limit', { text: 'fine', finish: 'length' }, /cut off/],
  ['a filtered reply', { text: 'fine', finish: 'content_filter' }, /content_filter/],
  ['a stream with no finish reason', { text: 'fine', finish: null }, /ended early/],
  ['a stream that stops inside an event', streaming(chunk({ content: 'fine' }), 'data: {"cho'), /ended early/],
  ['a refusal', whole({ content: null, refusal: 'I will not.' }), /I will not/],
])('%s is never a pass', async (_, answer, message) => {
  const { ask, requests } = await scripted(answer)
  await expect(ask()).rejects.toThrow(message)
  expect(requests[2].body.messages.every(({ content }) => content.trim())).toBe(true)
})

test('a question that can use part of a reply is told that it was cut off', async () => {
  const { model } = await scripted({ text: 'half', finish: 'length' })
  const reply = await model.ask({ ...question(), acceptsCutOff: true, parse: value => ({ value }) })
  expect(reply).toEqual({ text: 'half', cutOff: true })
})

test('a reply that ran on does not push its correction over context-tokens', async () => {
  const long = 'bad '.repeat(20_000)
  const { ask, requests } = await scripted([long, long, 'good'], { contextTokens: 4000 })
  await ask()
  expect(estimateTokens(requests[2].body.messages.map(({ content }) => content).join(''))).toBeLessThan(4000)
})

test.each([
  ['inline', '<think>bad</think>\nfine'],
  ['with only its closing tag', 'bad idea\n</think>\nfine'],
  ['in reasoning_content', streaming(chunk({ reasoning_content: 'bad' }), chunk({ content: 'fine' }, 'stop'))],
  ['in reasoning', streaming(chunk({ reasoning: 'bad', content: null }), chunk({ content: 'fine' }, 'stop'))],
  [
    'as a part of the content',
    whole({
      content: [
        { type: 'thinking', text: 'bad' },
        { type: 'text', text: 'fine' },
      ],
    }),
  ],
])('reasoning %s is not part of the reply', async (_, answer) => {
  expect(await (await scripted(answer)).ask()).toBe('fine')
})

test('each role has its model, and those not set follow the current one', async () => {
  const { model, requests } = await scripted('fine', { applyModel: 'applier' })
  for (const current of [model, model.using('large')])
    for (const role of ['write', 'review', 'apply'] as const) await current.ask(question({ role }))
  expect(requests.map(request => request.model)).toEqual(['small', 'small', 'applier', 'large', 'large', 'applier'])
  expect(model.usage().total.calls).toBe(6)
})
