import type { ServerResponse } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test } from '@jest/globals'
import { ContextOverflow } from '../../src/core/errors.js'
import { classify } from '../../src/model/failure.js'
import { apiError, chunk, event, startEndpoint, type Answer } from '../support/endpoint.js'
import { busy, openModel, scripted, streaming, whole } from './setup.js'

const open = (response: ServerResponse) => response.writeHead(200, { 'content-type': 'text/event-stream' })

describe('reading a response', () => {
  test.each<[string, Answer]>([
    ['plain JSON from a server that ignores stream', whole({ content: 'fine é' })],
    ['plain JSON with no finish reason', whole({ content: 'fine é' }, null)],
    ['events labelled as JSON', { status: 200, body: chunk({ content: 'fine é' }, 'STOP') }],
    ['[DONE] with no finish reason', streaming(chunk({ content: 'fine é' }), 'data: [DONE]\n\n')],
    ['[DONE] with no line end either', streaming(chunk({ content: 'fine é' }), 'data: [DONE]')],
    ['events with CRLF', streaming(chunk({ content: 'fine é' }, 'stop').replaceAll('\n', '\r\n'))],
    ['a last event with no line end', streaming(chunk({ content: 'fine é' }, 'stop').trim())],
    [
      'comments and filter results',
      streaming(': busy\n\n', event({ choices: [] }), chunk({ content: 'fine é' }, 'stop')),
    ],
    [
      'a stream left open after its end',
      { raw: to => open(to).write(`${chunk({ content: 'fine é' }, 'stop')}data: [DONE]\n\n`) },
    ],
    [
      'a second choice',
      streaming(event({ choices: [{ index: 1, delta: { content: 'other' } }] }), chunk({ content: 'fine é' }, 'stop')),
    ],
    [
      'one byte at a time',
      {
        async raw(response) {
          open(response)
          for (const byte of Buffer.from(chunk({ content: 'fine é' }, 'stop'))) {
            response.write(Buffer.of(byte))
            await sleep(1)
          }
          response.end()
        },
      },
    ],
  ])('%s is understood at the first attempt', async (_, answer) => {
    const { ask, requests } = await scripted(answer)
    expect(await ask()).toBe('fine é')
    expect(requests).toHaveLength(1)
  })

  const line = 'The same long line.\n'
  test.each([
    ['each repeat all so far', ['<', '<ch', '<change>', '<change>', '<change>a'], '<change>a'],
    ['begin to repeat midway', [line, 'b', `${line}bc`, `${line}bcd`], `${line}bcd`],
    ['end with the whole text again', [line, 'b', `${line}b`], `${line}b`],
    ['are alike by chance', ['#', '##', ' a', ' a'], '### a a'],
    ['are the same line, as the model meant', [line, line, line], line.repeat(3)],
  ])('deltas that %s give the text once', async (_, deltas, text) => {
    const { ask, model } = await scripted(streaming(...deltas.map(content => chunk({ content })), chunk({}, 'stop')))
    expect(await ask()).toBe(text)
    expect(model.usage().total.outputTokens).toBe(Math.ceil(text.length / 3.5))
  })

  test('[DONE] with no finish reason is still a cut-off reply at the output limit', async () => {
    const usage = event({ choices: [], usage: { prompt_tokens: 9, completion_tokens: 5 } })
    const answer = streaming(chunk({ content: 'half' }), usage, 'data: [DONE]\n\n')
    await expect((await scripted(answer, { modelOptions: { max_tokens: 5 } })).ask()).rejects.toThrow(/length/)
  })

  test('the start of a reply is reported as progress', async () => {
    const { ask, events } = await scripted('fine')
    await ask()
    expect(events).toContainEqual(expect.objectContaining({ type: 'streaming', step: 'generate' }))
  })
})

describe('retries', () => {
  test.each<[string, Answer]>([
    ['a 500', { status: 500 }],
    ['a timeout in the words of Go', { status: 500, body: apiError('context deadline exceeded') }],
    [
      'a quota for each minute',
      { status: 429, body: apiError('Tokens per minute.', { code: 'token_quota_exceeded' }) },
    ],
    ['a 408', { status: 408 }],
    ['a rate limit', { status: 429, body: apiError('Slow down.', { code: 'rate_limit_exceeded' }) }],
    ['a 200 without choices', { status: 200, body: { id: 'x' } }],
    ['a 200 with HTML', { status: 200, body: '<html>Gateway</html>' }],
    ['a 200 with nothing', { status: 200, body: '' }],
    ['a 200 with an error', { status: 200, body: apiError('Provider failed', { code: 502 }) }],
    ['an error event', streaming(chunk({ content: 'half' }), event(apiError('Provider failed', { code: 502 })))],
    ['the finish reason error', { text: 'half', finish: 'error' }],
    ['a damaged event', streaming(chunk({ content: 'a' }), 'data: {"cho\n\n', chunk({ content: 'c' }, 'stop'))],
    ['a connection reset', { raw: response => response.destroy() }],
    ['a reset in mid-stream', { raw: to => open(to).write(chunk({ content: 'half' }), () => to.destroy()) }],
  ])('%s is tried again, and nothing of it is kept', async (_, answer) => {
    const { ask, requests } = await scripted([answer, 'fine'])
    expect(await ask({ acceptsCutOff: true })).toBe('fine')
    expect(requests[1].body).toEqual(requests[0].body)
  })

  test('retries are bounded, and the error says where and what to do', async () => {
    const { ask, requests, url } = await scripted(busy)
    await expect(ask()).rejects.toThrow(
      `small at ${url} answered 503 (Status 503.) on the last of 4 attempts. Try again`,
    )
    expect(requests).toHaveLength(4)
  })

  test.each<[string, Answer, RegExp]>([
    ['a bad key', { status: 401 }, /api-key/],
    ["Gemini's bad key", { status: 400, body: [apiError('API key not valid.', { code: 400 })] }, /api-key/],
    ['an empty quota', { status: 429, body: apiError('No.', { type: 'insufficient_quota' }) }, /quota/],
    ['spent credit', { status: 429, body: apiError('No.', { code: 'credit_balance_exhausted' }) }, /quota/],
    ['a spend limit', { status: 429, body: apiError('No.', { code: 'project_spend_limit_exceeded' }) }, /quota/],
    ['a usage limit', { status: 429, body: apiError('No.', { code: 'organization_usage_limit_exceeded' }) }, /quota/],
    ['a 402 inside a 200', { status: 200, body: apiError('No credits.', { code: 402 }) }, /credit/],
    ['moderation', { status: 403, body: apiError('Flagged by moderation.', { code: 403 }) }, /content filter/],
    ['a filtered prompt', { status: 400, body: apiError('Filtered.', { code: 'content_filter' }) }, /content filter/],
    ['an unknown model', { status: 404 }, /name of the model/],
    ['a spend cap', { status: 429, body: apiError('No.', { code: 'enforced_spend_limit_reached' }) }, /spending limit/],
    [
      'a spend cap in the details',
      {
        status: 429,
        body: apiError('No.', { type: 'rate_limit_error', details: { error_code: 'enforced_spend_limit_reached' } }),
      },
      /enforced_spend_limit_reached/,
    ],
    [
      'a usage limit in words',
      { status: 400, body: apiError('You have reached your specified API usage limits.') },
      /quota/,
    ],
    ['a closed account', { status: 429, body: apiError('No.', { code: 'account_suspended' }) }, /account_suspended/],
    ['a monthly limit', { status: 429, body: apiError('No.', { code: 'monthly_limit_reached' }) }, /quota/],
    ["a gateway's budget", { status: 400, body: apiError('No.', { type: 'budget_exceeded' }) }, /quota/],
    ['credit for a few tokens', { status: 402, body: apiError('You can only afford 12.') }, /credit/],
    ['a flagged prompt', { status: 400, body: apiError('No.', { code: 'invalid_prompt' }) }, /invalid_prompt.*filter/],
    [
      'a policy that happens to name a field',
      { status: 400, body: apiError('The stream was stopped.', { code: 'cyber_policy' }) },
      /cyber_policy.*filter/,
    ],
    ['a policy inside a 200', streaming(event(apiError('No.', { code: 'bio_policy' }))), /bio_policy/],
    [
      'a 400 with a code of its own',
      { status: 400, body: apiError('No.', { type: 'invalid_request_error', code: 'organization_on_hold' }) },
      /\(organization_on_hold: No.\). See what the provider/,
    ],
    [
      'a 400 with a type of its own',
      { status: 400, body: apiError('No.', { type: 'RegionBlocked' }) },
      /RegionBlocked/,
    ],
    ['x-should-retry: false', { status: 500, headers: { 'x-should-retry': 'false' } }, /answered 500/],
    ['a wait of an hour', { status: 429, headers: { 'retry-after': '3600' } }, /wait of 3600 s/],
  ])('%s is not retried', async (_, answer, message) => {
    const { ask, requests, model } = await scripted(answer)
    await expect(ask()).rejects.toThrow(message)
    expect(requests).toHaveLength(1)
    expect(model.usage().total.inputTokens).toBe(0)
  })

  test('a Retry-After of over a minute is waited for, until the run is cancelled', async () => {
    const cancel = new AbortController()
    const limited = { status: 429, headers: { 'retry-after': '90' } }
    const { ask, requests, events } = await scripted(limited, { signal: cancel.signal })
    const asked = ask().catch(error => error)
    while (events.length === 0) await sleep(10)
    cancel.abort('cancelled')
    expect(await asked).toBe('cancelled')
    expect(events).toMatchObject([{ message: expect.stringContaining('Retrying in 90 s') }])
    expect(requests).toHaveLength(1)
  })

  test('a wait is read from any of its forms', () => {
    const wait = (headers: Record<string, string>, body = {}) => classify(429, body, new Headers(headers)).wait
    expect(wait({ 'retry-after-ms': '1500', 'retry-after': '2' })).toBe(1500)
    expect(wait({ 'retry-after': new Date(Date.now() + 3_600_000).toUTCString() })).toBeGreaterThan(3_000_000)
    expect(wait({}, [apiError('You exceeded your current quota', { details: [{ retryDelay: '7s' }] })])).toBe(7000)
    expect(wait({ 'retry-after': 'soon' })).toBeUndefined()
  })

  test.each([
    ['Limit 30000, Used 29000. Please try again in 5s. Visit the console.', 5000],
    ['At most 10 requests in 60 seconds. Retry after 12 seconds.', 12_000],
    ['Please try again in 1m30.5s.', 90_500],
    ['Wait 2 minutes and 5 seconds', 125_000],
    ['Your usage limit resets in an hour.', 3_600_000],
    ['Add more credits for a higher rate, or try again in 3s.', 3000],
    ['Try again in 1500ms.', 1500],
    ['Try again in 20ms.', 1000],
    ['Try again in a moment.', undefined],
  ])('a wait is read from the words: %s', (message, wait) => {
    expect(classify(429, apiError(message), new Headers())).toMatchObject({ kind: 'temporary', wait })
  })

  test('a server that is not running is named, with the cause', async () => {
    const { url, close } = await startEndpoint()
    await close()
    await expect((await openModel(url)).ask()).rejects.toThrow(/could not be reached.*ECONNREFUSED.*base-url/)
  })

  test('a key that the endpoint repeats stays out of the error', async () => {
    const { ask } = await scripted({ status: 401, body: apiError('Bad key hunter2-key') }, { apiKey: 'hunter2-key' })
    await expect(ask()).rejects.toThrow('Bad key ***')
  })
})

describe('the idle timeout', () => {
  test.each<[string, Answer]>([
    ['before the headers', { raw: () => {} }],
    ['in mid-stream', { raw: response => open(response).write(chunk({ content: 'half' })) }],
  ])('silence %s ends the call after one retry, and is paid for', async (_, answer) => {
    const { ask, model } = await scripted(answer, { modelTimeout: '0.3s' })
    await expect(ask({ acceptsCutOff: true })).rejects.toThrow(/timed out.*model-timeout/)
    expect(model.usage().total).toMatchObject({ calls: 2, estimated: true })
  })

  test('keep-alives hold it off', async () => {
    async function raw(response: ServerResponse) {
      open(response)
      for (let count = 0; count < 50; count++) {
        response.write(chunk({ role: 'assistant', content: '' }))
        await sleep(50)
      }
      response.end(chunk({ content: 'fine' }, 'stop'))
    }
    expect(await (await scripted({ raw }, { modelTimeout: '2s' })).ask()).toBe('fine')
  })

  test("one above Node's own five minutes works too", async () => {
    expect(await (await scripted('fine', { modelTimeout: '30m' })).ask()).toBe('fine')
  })

  test('cancelling ends a call in flight, with no retry or fallback', async () => {
    const cancel = new AbortController()
    const hanging = { raw: to => open(to).write(chunk({ content: 'half' }), () => cancel.abort('cancelled')) }
    const { ask, requests } = await scripted(hanging, { signal: cancel.signal, fallbackModel: 'spare' })
    await expect(ask()).rejects.toBe('cancelled')
    expect(requests).toHaveLength(1)
  })
})

describe('fallback-model', () => {
  test('takes over a call that keeps failing, and later calls wait less for it', async () => {
    const replies = ['bad', 'fine', 'fine']
    const { ask, model, requests, warnings } = await scripted(
      request => (request.model === 'small' ? busy : replies.shift()),
      { fallbackModel: 'spare' },
    )
    expect([await ask(), await ask()]).toEqual(['fine', 'fine'])
    expect(requests.map(request => request.model).join(' ')).toBe('small small small small spare spare small spare')
    expect(warnings()).toEqual([expect.stringContaining('spare takes over')])
    expect(model.name).toBe('spare')
  })

  test('is not asked with a key that was refused', async () => {
    const { ask, requests } = await scripted({ status: 401 }, { fallbackModel: 'spare' })
    await expect(ask()).rejects.toThrow(/api-key/)
    expect(requests).toHaveLength(1)
  })

  test('that fails too is reported beside the first failure', async () => {
    const { ask } = await scripted({ status: 404 }, { fallbackModel: 'spare' })
    await expect(ask()).rejects.toThrow(/small at .* 404.* spare at .* 404/)
  })
})

describe('a request that is too long', () => {
  const user = 'const total = price * count\n'.repeat(3000)

  test.each([
    ['OpenAI', 400, apiError('Too long.', { code: 'context_length_exceeded' }), 0.5],
    [
      'vLLM',
      400,
      { message: 'The maximum context length is 8000 tokens. However, you requested 32000 tokens' },
      0.1875,
    ],
    ['Anthropic', 400, apiError('prompt is too long: 30000 tokens > 20000 maximum'), 0.5],
    [
      'Gemini',
      400,
      [apiError('The input token count (30000) exceeds the maximum number of tokens allowed (10000).')],
      0.25,
    ],
    [
      'llama.cpp',
      400,
      apiError('No.', { type: 'exceed_context_size_error', n_prompt_tokens: 20000, n_ctx: 4000 }),
      0.15,
    ],
    [
      'a rate limit that it can never meet',
      429,
      apiError('Request too large for x: Limit 10000, Requested 30000'),
      0.25,
    ],
    [
      'LM Studio',
      400,
      {
        error:
          'Trying to keep the first 32768 tokens when context the overflows. However, the model is loaded with context length of only 8192 tokens, which is not enough.',
      },
      0.1875,
    ],
    ['LM Studio, in figures', 400, { error: 'Cannot truncate prompt with n_keep (16384) >= n_ctx (4096)' }, 0.1875],
    [
      'a server that gives the window alone',
      400,
      apiError('The model was loaded with only 8,000 tokens of context.'),
      0.25,
    ],
    ['Copilot', 400, apiError('prompt token count of 20000 exceeds the limit of 10000'), 0.375],
    ["OpenRouter's credit", 402, apiError('Prompt tokens limit exceeded: 20000 > 10000.'), 0.375],
    ['a gateway', 413, '<html>Request Entity Too Large</html>', 0.5],
  ])('is recognised from %s, with the share that would fit', async (_, status, body, fits) => {
    const { ask, requests } = await scripted({ status, body }, { fallbackModel: 'spare' })
    const error = await ask({ user }).catch(error => error)
    expect(error).toBeInstanceOf(ContextOverflow)
    expect(error.fits).toBeCloseTo(fits)
    expect(requests).toHaveLength(1)
  })

  const reporting = (prompt_tokens: number) =>
    scripted({ text: 'fine', usage: { prompt_tokens, completion_tokens: 1 } })

  test.each([1024, 2050, 4000, 4096, 8191, 16_384])(
    'and was cut in silence to %d tokens is noticed, and paid for',
    async seen => {
      const { ask, model } = await reporting(seen)
      const error = await ask({ user }).catch(error => error)
      expect(error).toBeInstanceOf(ContextOverflow)
      expect(error.message).toMatch(/truncated.*OLLAMA_CONTEXT_LENGTH/)
      expect(error.fits * 24_000).toBeLessThan(seen)
      expect(model.usage().total.inputTokens).toBe(seen)
    },
  )

  test('is noticed when a correction is answered without the question', async () => {
    const { ask } = await scripted([
      { text: 'bad', usage: { prompt_tokens: 1900, completion_tokens: 1 } },
      { text: 'fine', usage: { prompt_tokens: 600, completion_tokens: 1 } },
    ])
    await expect(ask({ user: 'word '.repeat(1500) })).rejects.toThrow(ContextOverflow)
  })

  test.each([
    ['a placeholder', 100, user],
    ['a thrifty tokenizer', 16_400, user],
    ['text that is mostly white space', 2060, `${' '.repeat(60)}word\n`.repeat(1000)],
  ])('is not suspected because of %s', async (_, seen, text) => {
    expect(await (await reporting(seen)).ask({ user: text })).toBe('fine')
  })
})
