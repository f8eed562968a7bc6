import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test } from '@jest/globals'
import { BudgetSpent } from '../../src/core/errors.js'
import { chunk, type Request } from '../support/endpoint.js'
import { scripted, streaming } from './setup.js'

const using = (prompt_tokens: number, completion_tokens: number, more = {}, text = 'fine') => ({
  text,
  usage: { prompt_tokens, completion_tokens, ...more },
})
/** About 1,000 tokens. */
const user = 'word '.repeat(700)

describe('usage', () => {
  test('is counted by step, corrections included', async () => {
    const { ask, model } = await scripted([using(100, 10, {}, 'bad'), using(200, 20)], { price: '2/10' })
    await ask()
    await ask({ step: 'review' })
    const spend = { calls: 2, inputTokens: 300, cachedTokens: 0, outputTokens: 30, cost: 0.0009, estimated: false }
    const total = { ...spend, calls: 4, inputTokens: 600, outputTokens: 60, cost: 0.0018 }
    expect(model.usage()).toEqual({ total, steps: { generate: spend, review: spend } })
  })

  test.each([[null], [{ prompt_tokens: 0, completion_tokens: 0 }], [{ prompt_tokens: -5, completion_tokens: 'many' }]])(
    'is estimated when the endpoint reports %j',
    async usage => {
      const { ask, model } = await scripted({ text: 'x'.repeat(350), usage })
      await ask({ user })
      expect(model.usage().total).toMatchObject({ inputTokens: 1005, outputTokens: 100, estimated: true })
    },
  )

  test('includes reasoning in an estimate', async () => {
    const { ask, model } = await scripted(
      streaming(chunk({ reasoning: 'x'.repeat(696) }), chunk({ content: 'fine' }, 'stop')),
    )
    await ask()
    expect(model.usage().total.outputTokens).toBe(200)
  })

  test.each([
    ['input and output', using(1000, 100), 0.003],
    ['cached input', using(1000, 100, { prompt_tokens_details: { cached_tokens: 500 } }), 0.00205],
    ["DeepSeek's cache hits", using(1000, 100, { prompt_cache_hit_tokens: 500 }), 0.00205],
    ['a cache counted beside the prompt', using(100, 100, { cache_read_input_tokens: 1000 }), 0.0013],
    ['cache writes', using(1000, 100, { prompt_tokens_details: { cache_write_tokens: 1000 } }), 0.0035],
    [
      'reasoning inside the output, once',
      using(1000, 100, { completion_tokens_details: { reasoning_tokens: 80 } }),
      0.003,
    ],
    ['reasoning that only the total shows', using(1000, 100, { total_tokens: 1200 }), 0.004],
    ['a long request', using(300_000, 1000), 1.215],
  ])('prices %s for the default model', async (_, answer, cost) => {
    const { ask, model } = await scripted(answer, { model: '' })
    await ask()
    expect(model.usage().total.cost).toBe(cost)
  })

  test('has no cost once a model without a price has answered', async () => {
    const { ask, model } = await scripted(using(1000, 0), { model: 'gpt-6-luna', reviewModel: 'constructor' })
    await ask({ step: 'review', role: 'review' })
    await ask()
    expect(model.usage()).toMatchObject({ total: { cost: null }, steps: { review: { cost: null } } })
    expect(model.usage().steps.generate.cost).toBeGreaterThan(0)
  })

  test("takes the user's price over the built-in one", async () => {
    const { ask, model } = await scripted(using(1000, 100), { model: 'gpt-6-sol', price: 'gpt-6-sol=1/1' })
    await ask()
    expect(model.usage().total.cost).toBe(0.0011)
  })
})

describe('the budget', () => {
  test.each([
    ['gpt-6.1-sol', 1000, 0.0011],
    ['gpt-6-sol', 1000, 0.0012],
    ['gpt-6-sol', 300_000, 0.1215],
  ])('of %s with %i cached tokens is $%d', async (name, cached, cost) => {
    const { ask, model } = await scripted(using(cached, 100, { prompt_tokens_details: { cached_tokens: cached } }), {
      model: name,
    })
    await ask()
    expect(model.usage().total.cost).toBe(cost)
  })

  test.each(['model', 'reviewModel', 'applyModel', 'fallbackModel'])(
    'refuses max-cost when the price of the %s is unknown',
    async role => {
      const opened = scripted('fine', { model: 'gpt-6-sol', [role]: 'mystery', maxCost: 1 })
      await expect(opened).rejects.toThrow(/max-cost.*mystery.*price/)
    },
  )

  test('refuses max-cost for a model without a price that is chosen later', async () => {
    const { model, requests } = await scripted('fine', { model: 'gpt-6-sol', maxCost: 1 })
    const asked = model
      .using('mystery')
      .ask({ step: 'generate', role: 'write', system: '', user, parse: value => ({ value }) })
    await expect(asked).rejects.toThrow(/mystery/)
    expect(requests).toEqual([])
  })

  test.each([
    [{ maxTokens: 1000 }, /max-tokens/],
    [{ maxCost: 0.001, price: '2/10' }, /max-cost/],
  ])('stops a first call that would break %j', async (limits, message) => {
    const { ask, requests } = await scripted('fine', limits)
    const error = await ask({ user }).catch(error => error)
    expect(error).toBeInstanceOf(BudgetSpent)
    expect(error.message).toMatch(message)
    expect(requests).toEqual([])
  })

  test('is not troubled by a free model', async () => {
    expect(await (await scripted('fine', { maxCost: 0.01, price: '0/0' })).ask()).toBe('fine')
  })

  test.each([
    ['a correction', using(1000, 500, {}, 'bad')],
    ['a retry', { text: 'x'.repeat(2000), finish: 'error', usage: null }],
  ])('is checked before %s', async (_, first) => {
    const { ask, requests } = await scripted([first, 'fine'], { maxTokens: 2500, fallbackModel: 'spare' })
    await expect(ask({ user })).rejects.toThrow(BudgetSpent)
    expect(requests).toHaveLength(1)
  })

  test('limits the reply to what is left', async () => {
    const { ask, requests } = await scripted('fine', { maxTokens: 3005, modelOptions: { max_tokens: 9000 } })
    await ask({ user })
    expect(requests[0].body.max_tokens).toBe(2000)
  })

  test('holds when parallel calls each write all that they may', async () => {
    const greedy = ({ body }: Request) => using(1005, Math.min(body.max_tokens, 3000))
    const { ask, model } = await scripted(greedy, { maxTokens: 10_000 })
    const results = await Promise.allSettled(Array.from({ length: 6 }, () => ask({ user })))
    expect(results.filter(({ status }) => status === 'fulfilled')).toHaveLength(3)
    expect(model.usage().total.inputTokens + model.usage().total.outputTokens).toBe(10_000)
  })

  test('lets calls run in parallel while there is room', async () => {
    const { ask, requests } = await scripted(async () => {
      while (requests.length < 4) await sleep(5)
      return 'fine'
    })
    expect(await Promise.all([ask(), ask(), ask(), ask()])).toHaveLength(4)
  })

  test('hangs up on a reply that ignores its limit and never ends', async () => {
    async function raw(response) {
      while (!response.destroyed) {
        response.write(chunk({ content: 'again '.repeat(100) }))
        await sleep(1)
      }
    }
    const { ask, requests } = await scripted({ raw }, { maxTokens: 3000 })
    await expect(ask()).rejects.toThrow(BudgetSpent)
    expect(requests).toHaveLength(1)
  })
})
