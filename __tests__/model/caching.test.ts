import { expect, test } from '@jest/globals'
import type { Turn } from '../../src/core/ports.js'
import { addressOf } from '../../src/model/address.js'
import { Dialect } from '../../src/model/dialect.js'
import { classify } from '../../src/model/failure.js'
import type { Conversation } from '../../src/model/types.js'
import { apiError, type Request } from '../support/endpoint.js'

// A dialect only writes requests, so none of these addresses is called.
const dialectOf = (model: string, options = {}, baseUrl = 'http://127.0.0.1:9/v1') =>
  new Dialect(model, options, addressOf({ baseUrl }, [model], {}))
const bodyOf = (dialect: Dialect, conversation: Conversation): Request['body'] =>
  JSON.parse(JSON.stringify(dialect.request(conversation, Infinity).body))

/** A conversation in which each of the user's turns is to be cached. */
function talk(rounds: number, opening: Partial<Turn> = {}): Conversation {
  const turns: Turn[] = [{ role: 'user', text: 'Opening', cache: true, ...opening }]
  for (let round = 1; round < rounds; round++)
    turns.push({ role: 'assistant', text: `Reply ${round}` }, { role: 'user', text: `More ${round}`, cache: true })
  return { step: 'generate', system: 'System', turns }
}

const breakpoint = { prompt_cache_breakpoint: { mode: 'explicit' } }
const control = { cache_control: { type: 'ephemeral' } }

test.each(['gpt-5.6-luna', 'gpt-6.2-sol', 'openai/gpt-6-sol'])(
  '%s gets breakpoints, a key and explicit mode',
  model => {
    const body = bodyOf(dialectOf(model), talk(1))
    expect(body.messages[1].content).toEqual([{ type: 'text', text: 'Opening', ...breakpoint }])
    expect(body).toMatchObject({ prompt_cache_options: { mode: 'explicit' }, prompt_cache_key: expect.any(String) })
  },
)

test('a conversation that will not go on writes nothing to the cache', () => {
  const body = bodyOf(dialectOf('gpt-6-sol'), talk(1, { cache: false }))
  expect([body.messages[1].content, body.prompt_cache_options]).toEqual(['Opening', { mode: 'explicit' }])
})

test('the key follows the opening alone', () => {
  const key = (conversation: Conversation) => bodyOf(dialectOf('gpt-6-sol'), conversation).prompt_cache_key
  expect(key(talk(3))).toBe(key(talk(1)))
  expect(key(talk(1, { text: 'Other' }))).not.toBe(key(talk(1)))
})

test('in the Responses API, the breakpoint follows the last image', () => {
  const { input } = bodyOf(dialectOf('gpt-6-pro'), talk(1, { images: [{ mediaType: 'image/png', base64: 'AAAA' }] }))
  expect(input[0].content).toEqual([
    { type: 'input_text', text: 'Opening' },
    expect.objectContaining({ type: 'input_image', ...breakpoint }),
  ])
})

test.each([
  ['anthropic/claude-sonnet-5', undefined],
  ['claude-sonnet-5', 'https://openrouter.ai/api/v1'],
])('%s at %s gets cache_control and no other field', (model, baseUrl) => {
  const body = bodyOf(dialectOf(model, {}, baseUrl), talk(1))
  expect(body.messages[1].content).toEqual([{ type: 'text', text: 'Opening', ...control }])
  expect(JSON.stringify(body)).not.toContain('prompt_cache')
})

test.each([
  ['gpt-5.5', {}],
  ['gpt-35-turbo', {}],
  ['claude-sonnet-5', {}],
  ['qwen3', {}],
  ['gpt-6-sol', { prompt_cache_breakpoint: null }],
])('%s with the options %j gets plain strings', (model, options) => {
  const body = bodyOf(dialectOf(model, options), talk(2))
  expect(body.messages.map(({ content }) => content)).toEqual(['System', 'Opening', 'Reply 1', 'More 1'])
  expect(JSON.stringify(body)).not.toContain('cache')
})

test.each(['gpt-6-sol', 'anthropic/claude-sonnet-5'])('earlier messages to %s change only by losing a mark', model => {
  const [three, four, six] = [3, 4, 6].map(rounds => bodyOf(dialectOf(model), talk(rounds)).messages)
  expect(JSON.stringify(four.slice(0, three.length))).toBe(JSON.stringify(three))
  const marked = six.filter(message => JSON.stringify(message).includes('cache'))
  expect(marked.map(({ content }) => content[0].text)).toEqual(['Opening', 'More 3', 'More 4', 'More 5'])
  expect(six[3].content).toEqual([{ type: 'text', text: 'More 1' }])
})

test.each([
  ['gpt-6-sol', "Unknown parameter: 'messages[1].content[0].prompt_cache_breakpoint'."],
  ['gpt-6-sol', 'Unknown name "prompt_cache_key": Cannot find field.'],
  ['gpt-6-sol', 'Unrecognized request argument supplied: prompt_cache_options'],
  ['gpt-6-sol', 'messages[1].content must be a string'],
  ['gpt-6-sol', 'Bad request.'],
  ['anthropic/claude-sonnet-5', 'cache_control: Extra inputs are not permitted'],
])('%s gives up all of its caching after: %s', (model, message) => {
  const dialect = dialectOf(model)
  expect(
    dialect.learn(dialect.request(talk(1), Infinity), classify(400, apiError(message), new Headers())),
  ).toBeDefined()
  const body = bodyOf(dialect, talk(1))
  expect(body.messages[1].content).toBe('Opening')
  expect(JSON.stringify(body)).not.toContain('cache')
})
