import { readFileSync } from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import { ContextOverflow } from '../../src/core/errors.js'
import type { Question } from '../../src/core/ports.js'
import { run } from '../../src/index.js'
import { apiError, change, edit, startEndpoint, type Script } from '../support/endpoint.js'
import { createRepository, testEnv } from '../support/repository.js'
import { scripted, type Extras } from './setup.js'

const frozen = (name: string) => readFileSync(new URL(`../fixtures/formats/${name}.json`, import.meta.url), 'utf8')

describe('a run', () => {
  const BROKEN = 'export const add = (a, b) => a - b\n'
  const fix = change({ diff: edit('add.js', BROKEN, 'export const add = (a, b) => a + b') })

  async function runWith(script: Script, options = {}, text = BROKEN) {
    const { root } = createRepository({ 'add.js': text })
    const endpoint = await startEndpoint({ generate: fix, ...script })
    const base = { goal: 'Make add.js add.', baseUrl: endpoint.url, workingDirectory: root, env: testEnv() }
    const report = await run({ ...base, ...options })
    return { report, status: report.status, paidFor: endpoint.steps(), transcript: report.transcriptPath }
  }

  test('that ended on unusable scores pays only for the score, and its transcript is whole', async () => {
    const first = await runWith({ reflect: 'No idea.' })
    const second = await runWith({}, { resume: first.transcript, reviewModel: 'stronger' })
    expect(first.status).toBe('error')
    expect(second).toMatchObject({
      status: 'changed',
      paidFor: ['reflect'],
      report: { usage: { total: { calls: 1 } } },
    })
    for (const option of ['resume', 'replay']) {
      const third = await runWith({}, { [option]: second.transcript, reviewModel: 'stronger' })
      expect(third).toMatchObject({ status: 'changed', paidFor: [], report: { tokens: 0, tree: second.report.tree } })
    }
  })

  test('goes on in the middle of its look-ups, whatever else the failing base prints', async () => {
    const validate = 'echo "failed in $(mktemp -u /tmp/test-XXXXXX) after $$ms, as test $$"; grep -q "a + b" add.js'
    const first = await runWith({ generate: ['<search>add</search>', { status: 401 }] }, { validate })
    const second = await runWith({}, { validate, resume: first.transcript })
    expect(second).toMatchObject({ status: 'changed', paidFor: ['generate', 'review', 'reflect'] })
    expect(JSON.parse(readFileSync(second.transcript, 'utf8')).calls[0].replies).toHaveLength(2)
  })

  test('on files that have changed since pays for all that saw them', async () => {
    const { transcript } = await runWith({})
    const { paidFor } = await runWith({}, { resume: transcript }, `// Adds.\n${BROKEN}`)
    expect(paidFor).toEqual(['generate', 'review', 'reflect'])
  })

  test('refuses a file that is no transcript', async () => {
    const { report, paidFor } = await runWith({}, { resume: 'add.js' })
    expect({ reason: report.reason, paidFor }).toEqual({ reason: expect.stringContaining('not JSON'), paidFor: [] })
  })

  test('cannot both replay and resume', async () => {
    const { report } = await runWith({}, { resume: 'a.json', replay: 'b.json' })
    expect(report.reason).toContain('replay and resume are both set')
  })
})

describe('a recorded reply', () => {
  type Asked = Partial<Question<string>>
  async function resumed(before: Asked, now: Asked, extras: Extras = {}) {
    const first = await scripted('recorded')
    await first.ask(before)
    return (await scripted('live', { resume: first.transcript(), ...extras })).ask(now)
  }
  const output = (text: string) => ({ user: `<output command="exited with 1">\n${text}\n</output>` })
  const hunk = (text: string): Asked => ({ step: 'review', user: `<hunk id="h1">\n+${text}\n</hunk>` })

  test.each([
    ['recorded', output('✓ adds (3 ms)\nTime: 0.5 s, estimated 1 s'), output('✓ adds\nTime: 12.25 s')],
    ['recorded', output('==== 1 failed in 9.99s ===='), output('=== 1 failed in 10.01s ===')],
    ['recorded', output('# duration_ms 41.5\nat /tmp/a1/x.js:3'), output('# duration_ms 7.25\nat /tmp/b2/x.js:3')],
    ['live', output('expected 1'), output('expected 2')],
    ['live', hunk('timeout 5s'), hunk('timeout 50s')],
    ['live', hunk('rm -r /tmp/ours'), hunk('rm -r /tmp/theirs')],
    ['live', { system: 'Be brief.' }, { system: 'Be thorough.' }],
  ])('is %s for %j and then %j', async (expected, before, now) => {
    expect(await resumed(before, now)).toBe(expected)
  })

  test('is no score for another diff, or from another model', async () => {
    const score = (text: string): Asked => ({
      step: 'reflect',
      earlier: ['First diff', 'Sent back', text, 'Fine'].map((text, at) => ({
        role: at % 2 ? 'assistant' : 'user',
        text,
      })),
    })
    expect(await resumed(score('+one'), score('+two'))).toBe('live')
    const first = await scripted('recorded')
    await expect(first.ask({ step: 'reflect' })).resolves.toBe('recorded')
    const other = await scripted('live', { resume: first.transcript(), model: 'other' })
    expect(await other.ask({ step: 'reflect' })).toBe('live')
  })

  test('that was replayed for another diff is not taken for that diff', async () => {
    const first = await scripted('recorded')
    await first.ask(hunk('one'))
    const replay = await scripted('live', { replay: first.transcript() })
    await replay.ask(hunk('two'))
    expect(await (await scripted('live', { resume: replay.transcript() })).ask(hunk('two'))).toBe('live')
  })

  test.each([
    ['was saved with a mask', 'Use se-cret-key-1234'],
    ['was cut off, and ended the run', { text: 'Half', finish: 'length' as const }],
  ])('is asked for again if it %s', async (_, answer) => {
    const first = await scripted(answer, { apiKey: 'se-cret-key-1234' })
    await first.ask({ acceptsCutOff: true })
    expect(await (await scripted('live', { resume: first.transcript() })).ask({ acceptsCutOff: true })).toBe('live')
  })

  test('still fits after a look-up that a low budget cut short', async () => {
    const parse: Asked['parse'] = ({ text }) =>
      text === 'look' ? { answer: async room => `${room} tokens` } : { value: text }
    const first = await scripted(['look', 'recorded'], { maxTokens: 2000 })
    await first.ask({ parse })
    expect(await (await scripted('live', { resume: first.transcript() })).ask({ parse })).toBe('recorded')
  })

  test('is reached past an overflow with no request, unless the run ended on that', async () => {
    const first = await scripted([{ status: 400, body: apiError('prompt is too long') }, 'recorded'])
    await expect(first.ask()).rejects.toThrow(ContextOverflow)
    expect(await (await scripted('live', { resume: first.transcript() })).ask()).toBe('live')
    await first.ask({ user: 'Less.' })
    const second = await scripted('live', { resume: first.transcript() })
    await expect(second.ask()).rejects.toThrow(ContextOverflow)
    expect({ reply: await second.ask({ user: 'Less.' }), sent: second.requests }).toEqual({
      reply: 'recorded',
      sent: [],
    })
  })

  test.each(['transcript-v1', 'transcript-v2'])('of %s is taken for its own question only', async name => {
    const { ask } = await scripted('live', { resume: frozen(name) })
    expect(await ask({ user: 'Another question.' })).toBe('live')
    expect(await ask()).toBe('<no-change>It is done already.</no-change>')
  })

  test('of version 1 gives its changes while the goal and the files are as they were', async () => {
    const asked = (text: string) => `<file path="a.js">\n${text}\n</file>\n\n<goal>\nFix it\n</goal>`
    const replies = [{ model: 'small', text: '<change>', finish: 'stop', tokens: {} }]
    const calls = [{ step: 'generate', user: `More files\n${asked('old')}`, replies }]
    const { ask } = await scripted('live', {
      resume: JSON.stringify({ ...JSON.parse(frozen('transcript-v1')), calls }),
    })
    expect(await ask({ user: asked('new') })).toBe('live')
    expect(await ask({ user: asked('old') })).toBe('<change>')
  })
})
