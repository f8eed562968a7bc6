import { expect, test } from '@jest/globals'
import { apiError, chunk } from '../support/endpoint.js'
import { refusing, scripted, streaming } from './setup.js'

const schema = { type: 'object', properties: {}, required: [], additionalProperties: false }

test('a request streams at temperature 0, names its step, and holds nothing that some endpoint refuses', async () => {
  const { ask, requests } = await scripted('fine', { apiKey: 'test-key' })
  await ask({ step: 'review', schema })
  expect(requests[0].headers).toMatchObject({ 'x-reflectdiff-step': 'review', authorization: 'Bearer test-key' })
  expect(requests[0].body).toEqual({
    model: 'small',
    messages: [
      { role: 'system', content: 'Answer in JSON.' },
      { role: 'user', content: 'The question.' },
    ],
    temperature: 0,
    stream: true,
    stream_options: { include_usage: true },
    response_format: { type: 'json_schema', json_schema: { name: 'reply', strict: true, schema } },
  })
})

test.each([
  [{}, undefined],
  [{ reasoning_effort: 'none' }, 0],
])('GPT-6 with the options %j gets the temperature %s', async (modelOptions, temperature) => {
  const { ask, requests } = await scripted('fine', { model: 'gpt-6-sol', modelOptions })
  await ask()
  expect(requests[0].body.temperature).toBe(temperature)
})

test.each([
  ['gemini-2.5-pro', 0],
  ['gemini-3-pro', undefined],
  ['google/gemini-3.1-flash', undefined],
  ['gemini-flash-latest', undefined],
])('%s gets the temperature %s', async (model, temperature) => {
  const { ask, requests } = await scripted('fine', { model })
  await ask()
  expect(requests[0].body.temperature).toBe(temperature)
})

test('model-options are merged in, and null takes a field out', async () => {
  const modelOptions = { temperature: null, reasoning_effort: 'low', max_completion_tokens: 900 }
  const { ask, requests } = await scripted('fine', { modelOptions })
  expect(await ask()).toBe('fine')
  const { model, messages, stream, stream_options } = requests[0].body
  expect(requests[0].body).toEqual({ model, messages, stream, stream_options, ...modelOptions, temperature: undefined })
})

test('model-options can turn streaming off', async () => {
  const { ask, requests } = await scripted('fine', { modelOptions: { stream: false } })
  expect(await ask()).toBe('fine')
  expect([requests[0].body.stream, requests[0].body.stream_options]).toEqual([false, undefined])
})

test('images follow the text of the user message', async () => {
  const { ask, requests } = await scripted('fine')
  await ask({ images: [{ mediaType: 'image/png', base64: 'AAAA' }] })
  expect(requests[0].body.messages[1].content).toEqual([
    { type: 'text', text: 'The question.' },
    { type: 'image_url', image_url: { url: 'data:image/png;base64,AAAA' } },
  ])
})

test('images that a model cannot see are an error, not left out', async () => {
  const { ask, requests } = await scripted({ status: 400, body: apiError('image input is not supported') })
  await expect(ask({ images: [{ mediaType: 'image/png', base64: 'AAAA' }] })).rejects.toThrow(/images/)
  expect(requests).toHaveLength(1)
})

const geminiError = (message: string) => [{ error: { code: 400, message, status: 'INVALID_ARGUMENT' } }]

test.each([
  ['temperature', body => 'temperature' in body, "Unsupported value: 'temperature' does not support 0.", 400],
  ['a field named in param', body => 'temperature' in body, apiError('Bad value.', { param: 'temperature' }), 400],
  ['streaming', body => body.stream || body.stream_options, 'Streaming is not supported for this model.', 400],
  ['stream_options', body => body.stream_options, geminiError('Unknown name "stream_options": Cannot find'), 400],
  ['an extra field', body => body.stream_options, { detail: [{ loc: ['body', 'stream_options'] }] }, 422],
  ['a schema, with a 500', body => body.response_format?.json_schema, 'Unsupported param: response_format', 500],
  ['the system role', body => body.messages[0].role === 'system', "'messages[0].role' does not support 'system'", 400],
  [
    'a field under a code of its own',
    body => body.response_format?.json_schema,
    apiError('No.', { code: 'invalid_json_schema' }),
    400,
  ],
  [
    'something under a vague code',
    body => body.stream,
    apiError('No.', { type: 'BadRequestError', code: 'invalid_parameter' }),
    400,
  ],
  ['something that it does not name', body => Object.keys(body).length > 2, 'Bad request.', 400],
])('an endpoint that refuses %s is learnt from once a run', async (_, objects, error, status) => {
  const { ask, requests, warnings } = await scripted(refusing(objects, error, status))
  expect([await ask({ schema }), await ask({ schema })]).toEqual(['fine', 'fine'])
  expect(requests).toHaveLength(3)
  expect(JSON.stringify(requests[2].body.messages)).toMatch(/Answer in JSON.*The question/)
  expect(warnings()).toEqual([])
})

test('only what was refused is given up, and only for that model', async () => {
  const picky = refusing(body => body.model === 'small' && 'temperature' in body, '`temperature` is deprecated.')
  const { ask, requests } = await scripted(picky, { reviewModel: 'judge' })
  await ask({ schema })
  await ask({ role: 'review' })
  expect(requests[1].body).toEqual({ ...requests[0].body, temperature: undefined })
  expect(requests[2].body.temperature).toBe(0)
})

test('a refused schema becomes JSON mode, and then nothing', async () => {
  const { ask, requests } = await scripted(
    refusing(body => body.response_format, 'This response_format type is unavailable now'),
  )
  await ask({ schema })
  await ask({ schema })
  const formats = requests.map(({ body }) => body.response_format?.type)
  expect(formats).toEqual(['json_schema', 'json_object', undefined, undefined])
})

test('JSON mode is not asked for with a prompt that does not mention JSON', async () => {
  const { ask, requests } = await scripted(refusing(body => body.response_format, 'json_schema is not supported'))
  await ask({ schema, system: 'Answer.' })
  expect(requests.map(({ body }) => body.response_format?.type)).toEqual(['json_schema', undefined])
})

test.each([
  ['max_tokens', 'max_completion_tokens'],
  ['max_completion_tokens', 'max_tokens'],
])('a refused %s is renamed to %s', async (from, to) => {
  const picky = refusing(body => from in body, `Unsupported parameter: '${from}'. Use '${to}' instead.`)
  const { ask, requests } = await scripted(picky, { modelOptions: { [from]: 500 } })
  await ask()
  expect(requests[1].body).toEqual({ ...requests[0].body, [from]: undefined, [to]: 500 })
})

test("a refused field of the user's is dropped with a warning", async () => {
  const picky = refusing(body => 'store' in body, geminiError('Unknown name "store": Cannot find field.'))
  const { ask, warnings } = await scripted(picky, { modelOptions: { store: true } })
  expect(await ask()).toBe('fine')
  expect(warnings()).toEqual([expect.stringContaining('store')])
})

test.each([
  'max_tokens is too large: 49900. This model supports at most 16384 completion tokens.',
  "This model's maximum context length is 32768 tokens. However, you requested 50000 tokens (100 in the messages, 49900 in the completion).",
])("the budget's output limit is held back when the endpoint says: %s", async message => {
  const { ask, requests } = await scripted(
    refusing(body => body.max_tokens > 16_384, message),
    { maxTokens: 50_000 },
  )
  expect([await ask(), await ask()]).toEqual(['fine', 'fine'])
  expect(requests).toHaveLength(3)
})

test('an answer that a schema turned into reasoning is asked for again without one, and is paid for', async () => {
  const misplaced = streaming(chunk({ content: '', reasoning_content: '{}' }), chunk({}, 'stop'))
  const { ask, requests, model } = await scripted(({ body }) => (body.response_format ? misplaced : 'fine'))
  expect([await ask({ schema }), await ask({ schema })]).toEqual(['fine', 'fine'])
  expect(requests[1].body).toEqual({ ...requests[0].body, response_format: undefined })
  expect(model.usage().total.calls).toBe(3)
})

const credit = 'This request requires more credits. You requested up to 65536 tokens, but can only afford 24000.'

test.each([{}, { max_tokens: 50_000 }])(
  'with the options %j, the output is kept to what credit pays for',
  async modelOptions => {
    const poor = refusing(body => !(body.max_tokens <= 24_000), credit, 402)
    const { ask, requests, warnings } = await scripted(poor, { modelOptions })
    expect([await ask(), await ask()]).toEqual(['fine', 'fine'])
    expect(requests.slice(1).map(({ body }) => body.max_tokens)).toEqual([21_600, 21_600])
    expect(warnings()).toEqual([expect.stringContaining('at most 21600 tokens')])
  },
)

test('credit that is still short within the limit that it named ends the call', async () => {
  const { ask, requests } = await scripted({ status: 402, body: apiError(credit) })
  await expect(ask()).rejects.toThrow(/credit or spending limit/)
  expect(requests).toHaveLength(2)
})

test('parallel calls that are refused for the same field all recover', async () => {
  const { ask } = await scripted(refusing(body => 'temperature' in body, 'temperature is not supported'))
  expect(await Promise.all([ask(), ask(), ask()])).toEqual(['fine', 'fine', 'fine'])
})

test('a 400 that nothing cures ends after one plain request, with its own words', async () => {
  const { ask, requests } = await scripted({ status: 400, body: apiError('anthropic-workspace-id is required') })
  await expect(ask()).rejects.toThrow(/answered 400 \(anthropic-workspace-id is required\)/)
  expect(requests).toHaveLength(2)
})
