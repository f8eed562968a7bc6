import { readFileSync } from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import { ContextOverflow } from '../../src/core/errors.js'
import { run } from '../../src/index.js'
import { openModel, question } from '../model/setup.js'
import { createRepository, testEnv } from '../support/repository.js'

const baseUrl = process.env.LLAMA_URL
if (!baseUrl) throw new Error('This suite needs a server. Run it with `npm run test:llama`.')

describe("llama.cpp's server", () => {
  test('streams a reply with no key, and counts its tokens and its cache', async () => {
    const { ask, model, events } = await openModel(baseUrl)
    const asked = { system: 'Answer in one word.', user: 'What is the capital of France?' }
    expect([await ask(asked), await ask(asked)]).toEqual([expect.stringContaining('Paris'), expect.any(String)])
    expect(model.usage().total).toMatchObject({ calls: 2, estimated: false, cost: null })
    expect(model.usage().total.cachedTokens).toBeGreaterThan(0)
    expect(events).toContainEqual(expect.objectContaining({ type: 'streaming' }))
  })

  test('holds the model to a schema', async () => {
    const properties = { colour: { enum: ['red', 'blue'] } }
    const schema = { type: 'object', properties, required: ['colour'], additionalProperties: false }
    const reply = await (await openModel(baseUrl)).ask({ user: 'Name a colour.', schema })
    expect(JSON.parse(reply)).toEqual({ colour: expect.stringMatching(/^(red|blue)$/) })
  })

  test('cuts a reply off at the output limit, and we notice', async () => {
    const { model } = await openModel(baseUrl, { modelOptions: { max_tokens: 3 } })
    const asked = question({ system: 'Answer at length.', user: 'Describe the sea.', acceptsCutOff: true })
    expect(await model.ask({ ...asked, parse: value => ({ value }) })).toMatchObject({ cutOff: true })
  })

  test('refuses a request that overflows its window, and we learn how much fits', async () => {
    const error = await (await openModel(baseUrl)).ask({ user: 'word '.repeat(16_000) }).catch(error => error)
    expect(error).toBeInstanceOf(ContextOverflow)
    expect(error.fits).toBeCloseTo((4096 / 16_000) * 0.75, 1)
  })
})

describe("llama.cpp's Responses API", () => {
  const url = `${baseUrl}/responses`

  test('streams a conversation with a correction in it, and counts its tokens and its cache', async () => {
    const { ask, model, transcript } = await openModel(url, { modelOptions: { max_tokens: 40 } })
    let replies = 0
    const parse = ({ text }) => (replies++ === 0 ? { problem: 'Say it again.' } : { value: text })
    await ask({ system: 'Answer in one word.', user: 'What is the capital of France?', parse, acceptsCutOff: true })
    const [call] = JSON.parse(transcript()).calls
    expect([call.replies[0].text, call.failures]).toEqual([expect.stringContaining('Paris'), undefined])
    expect(model.usage().total).toMatchObject({ calls: 2, estimated: false })
    expect(model.usage().total.cachedTokens).toBeGreaterThan(0)
  })

  test.each([{}, { stream: false }])('cuts a reply off at the output limit with %j, and we notice', async options => {
    const { model } = await openModel(url, { modelOptions: { max_tokens: 3, ...options } })
    const asked = question({ system: 'Answer at length.', user: 'Describe the sea.', acceptsCutOff: true })
    expect(await model.ask({ ...asked, parse: value => ({ value }) })).toMatchObject({ cutOff: true })
  })

  test('refuses a request that overflows its window', async () => {
    await expect((await openModel(url)).ask({ user: 'word '.repeat(16_000) })).rejects.toThrow(ContextOverflow)
  })
})

describe('a weak model', () => {
  test.each([
    {
      goal: 'In add.js, the function add subtracts. Make it return a + b.',
      files: { 'add.js': 'exports.add = function add(a, b) {\n  return a - b\n}\n' },
      validate: `node -e "process.exit(require('./add.js').add(2, 3) === 5 ? 0 : 1)"`,
    },
    {
      goal: 'Fix the spelling in README.md: "recieve" should be "receive".',
      files: { 'README.md': '# Inbox\n\nA tool to recieve mail.\n' },
      validate: 'grep -q "to receive mail" README.md',
    },
  ])('ends in a clean result or a clean refusal: $goal', async ({ goal, files, validate }) => {
    const options = { goal, validate, model: 'local', contextTokens: 3000, maxRepairs: 1, env: testEnv() }
    const repository = createRepository(files)
    const started = Date.now()
    const report = await run({ ...options, baseUrl, modelTimeout: '20m', workingDirectory: repository.root })
    const transcript = readFileSync(report.transcriptPath, 'utf8')
    const replies = JSON.parse(transcript).calls.flatMap(call =>
      call.replies.map(({ text }) => `[${call.step}] ${text}`),
    )
    const seconds = Math.round((Date.now() - started) / 1000)
    process.stdout.write(`${[...replies, `${report.status} in ${seconds} s: ${report.reason}`].join('\n\n')}\n\n`)

    // A weak model may fail in any way of its own, but the protocol may not.
    const ending = report.status === 'error' ? report.reason : report.status
    expect(ending).toMatch(/^(changed|no-change|rejected|validation-failed)$|still unusable after/)
    const shipped = report.status === 'changed'
    expect(repository.git('status', '--porcelain') !== '').toBe(shipped)
    expect(report.validation?.status === 'passed' && report.score >= 7).toBe(shipped)
    expect(report.usage.total).toMatchObject({ calls: replies.length, estimated: false })

    const copy = createRepository(files)
    const again = await run({ ...options, replay: report.transcriptPath, workingDirectory: copy.root })
    expect([again.status, copy.git('diff')]).toEqual([report.status, repository.git('diff')])
  })
})
