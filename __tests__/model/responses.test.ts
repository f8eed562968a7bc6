import { describe, expect, test } from '@jest/globals'
import { ContextOverflow } from '../../src/core/errors.js'
import { outputMessage, responseEvents, responseStream, wholeResponse } from '../support/endpoint-replies.js'
import { apiError, startEndpoint, type Answer, type Scripted } from '../support/endpoint.js'
import { openModel, refusing, scripted, streaming, type Extras } from './setup.js'

const schema = { type: 'object', properties: {}, required: [], additionalProperties: false }
const reply = { model: 'gpt-5-pro', text: 'fine', finish: 'stop', inputTokens: 10 } as const
const pro = (answers: Scripted | Scripted[], extras: Extras = {}) =>
  scripted(answers, { model: 'gpt-5-pro', ...extras })
const failed = (code, message = 'No.') =>
  streaming(
    ...responseEvents({
      type: 'response.failed',
      response: { ...wholeResponse({ ...reply, text: '', usage: null }), error: { code, message } },
    }),
  )

describe('the choice of format', () => {
  test.each([
    ...['o3-pro', 'gpt-5.5-pro-2026-04-23', 'gpt-5.1-codex-max', 'o4-mini-deep-research', 'gpt-5.6-cyber'].map(name => [
      name,
      'responses',
    ]),
    ...['gpt-6.2-sol', 'gemini-3-pro', 'openai/gpt-5-pro', 'o3'].map(name => [name, 'chat/completions']),
  ])('%s is asked through %s', async (model, route) => {
    const { ask, requests } = await scripted('fine', { model })
    expect(await ask()).toBe('fine')
    expect(requests).toMatchObject([{ route }])
  })

  test('a base-url that ends in /responses chooses it for any model', async () => {
    const { url, requests } = await startEndpoint({ generate: 'fine' })
    expect(await (await openModel(`${url}/responses`)).ask()).toBe('fine')
    expect(requests).toMatchObject([{ route: 'responses' }])
  })

  test.each([
    [404, apiError('This model is only supported in v1/responses and not in v1/chat/completions.')],
    [404, apiError('This is not a chat model. Did you mean to use v1/completions?')],
    [400, apiError('No.', { code: 'unsupported_api_for_model' })],
    [400, apiError('The chatCompletion operation does not work with the specified model.')],
    [400, apiError("reasoning_effort 'max' needs the Responses API.", { code: 'unsupported_value' })],
  ])('an endpoint that answers %d %j is learnt from once, by parallel calls too', async (status, body) => {
    const picky = refusing(sent => sent.messages, body, status)
    const { ask, requests } = await scripted(picky, { modelOptions: { reasoning_effort: 'max' } })
    expect([...(await Promise.all([ask(), ask()])), await ask()]).toEqual(['fine', 'fine', 'fine'])
    expect(requests).toHaveLength(5)
    expect(requests[4].body.reasoning).toEqual({ effort: 'max' })
  })

  test('a gateway without the route gets chat', async () => {
    const { ask, requests } = await pro(refusing(body => body.input, 'Not found', 404))
    expect(await ask()).toBe('fine')
    expect(requests.map(({ route }) => route)).toEqual(['responses', 'chat/completions'])
  })

  test('an endpoint that refuses both is asked once in each', async () => {
    const { ask, requests } = await scripted({ status: 404, body: apiError('Use v1/responses.') })
    await expect(ask()).rejects.toThrow(/answered 404/)
    expect(requests).toHaveLength(2)
  })
})

describe('a request', () => {
  test('holds the conversation, the schema, the images and the options, and is not stored', async () => {
    const modelOptions = { reasoning_effort: 'high', verbosity: 'low', max_tokens: 900, reasoning: { summary: 'auto' } }
    const { ask, requests } = await pro(['bad', 'fine'], { modelOptions })
    await ask({ step: 'review', schema, images: [{ mediaType: 'image/png', base64: 'AAAA' }] })
    expect(requests[1].step).toBe('review')
    expect(requests[1].body).toEqual({
      model: 'gpt-5-pro',
      store: false,
      stream: true,
      max_output_tokens: 900,
      reasoning: { effort: 'high', summary: 'auto' },
      text: { verbosity: 'low', format: { type: 'json_schema', name: 'reply', strict: true, schema } },
      instructions: 'Answer in JSON.',
      input: [
        {
          type: 'message',
          role: 'user',
          content: [
            { type: 'input_text', text: 'The question.' },
            { type: 'input_image', image_url: 'data:image/png;base64,AAAA', detail: 'auto' },
          ],
        },
        { type: 'message', role: 'assistant', content: 'bad' },
        { type: 'message', role: 'user', content: 'Correct this: It is bad.' },
      ],
    })
  })

  test('is limited to what the budget has left', async () => {
    const { ask, requests } = await pro('fine', { maxTokens: 3005, modelOptions: { max_output_tokens: 9000 } })
    await ask({ user: 'word '.repeat(700) })
    expect(requests[0].body.max_output_tokens).toBe(2000)
  })

  test.each([
    ['a schema', body => body.text?.format.schema, "Invalid parameter: 'text.format'."],
    ['an effort', body => body.reasoning, "Unsupported parameter: 'reasoning.effort'."],
    ['instructions', body => body.instructions, "Unknown parameter: 'instructions'."],
    ['something unnamed', body => body.stream, 'Bad request.'],
  ])('gives up %s that is refused, but never store: false', async (_, objects, message) => {
    const { ask, requests } = await pro(refusing(objects, message), { modelOptions: { reasoning_effort: 'low' } })
    expect(await ask({ schema })).toBe('fine')
    expect(requests.map(({ body }) => body.store)).toEqual([false, false])
    expect(requests[1].system + requests[1].user).toMatch(/Answer in JSON.\s*The question/)
  })
})

describe('a reply', () => {
  describe.each([{}, { stream: false }])('with the options %j', options => {
    test('is priced with its cached tokens, and replays from the transcript', async () => {
      const usage = { input_tokens: 1000, output_tokens: 100, input_tokens_details: { cached_tokens: 500 } }
      const { ask, model, transcript, url } = await pro(
        { text: 'fine', usage },
        { price: '2/10/0.1', modelOptions: options },
      )
      expect(await ask()).toBe('fine')
      expect(model.usage().total).toMatchObject({ cachedTokens: 500, cost: 0.00205, estimated: false })
      expect(await (await openModel(url, { replay: transcript() })).ask()).toBe('fine')
    })

    test.each<[string, Answer, RegExp]>([
      ['incomplete', { text: 'half', finish: 'length' }, /finish reason: length/],
      ['filtered', { text: 'half', finish: 'content_filter' }, /content_filter/],
      ['called complete at its limit', { text: 'half', usage: { input_tokens: 9, output_tokens: 50 } }, /length/],
      ['a refusal', { text: '', refusal: 'I will not.' }, /refusal: I will not. The/],
    ])('is never a pass when it is %s', async (_, answer, message) => {
      await expect((await pro(answer, { modelOptions: { ...options, max_tokens: 50 } })).ask()).rejects.toThrow(message)
    })
  })

  test('is cut off if its stream has no last event', async () => {
    await expect((await pro({ text: 'half', finish: null })).ask()).rejects.toThrow(/ended early/)
  })

  test('is over at its last event, though the stream stays open', async () => {
    const { ask } = await pro({ raw: to => to.write(responseStream(reply).join('')) })
    expect(await ask()).toBe('fine')
  })

  test('leaves out reasoning and commentary', async () => {
    const reasoning = { type: 'reasoning', id: 'rs_1', summary: [], content: [{ type: 'reasoning_text', text: 'bad' }] }
    const output = [reasoning, { ...outputMessage({ text: 'bad' }), phase: 'commentary' }, outputMessage(reply)]
    expect(await (await pro({ status: 200, body: { ...wholeResponse(reply), output } })).ask()).toBe('fine')
  })

  test('goes back with its phase', async () => {
    const output = [{ ...outputMessage({ text: 'bad' }), phase: 'final_answer' }]
    const { ask, requests } = await pro([{ status: 200, body: { ...wholeResponse(reply), output } }, 'bad', 'fine'])
    await ask()
    const said = requests[2].body.input.filter(({ role }) => role === 'assistant')
    expect(said.map(({ phase }) => phase)).toEqual(['final_answer', undefined])
  })

  test('is what was streamed, if the last event has no output', async () => {
    const last = responseEvents({ type: 'response.completed', response: { ...wholeResponse(reply), output: [] } })
    expect(await (await pro(streaming(...responseStream(reply).slice(0, -1), ...last))).ask()).toBe('fine')
  })

  test.each([
    ['a failed response', failed('server_error')],
    ['an error event', streaming(...responseEvents({ type: 'error', code: null, message: 'Oops.', param: null }))],
  ])('is asked for again after %s', async (_, answer) => {
    expect(await (await pro([answer, 'fine'])).ask()).toBe('fine')
  })

  test.each([
    ['invalid_prompt', /content filter/],
    ['data_residency_mismatch', /data_residency_mismatch/],
    ['context_length_exceeded', ContextOverflow],
  ])('that failed with %s is reported once', async (code, error) => {
    const { ask, requests } = await pro(failed(code))
    await expect(ask()).rejects.toThrow(error)
    expect(requests).toHaveLength(1)
  })
})
