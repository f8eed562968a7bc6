import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { reviewing, scoring, startEndpoint } from '../support/endpoint.js'
import { CHECKOUT, runProgram } from '../support/programs.js'
import { temporaryFolder } from '../support/repository.js'

const DEMO = join(CHECKOUT, 'examples/demo')
const read = (path: string) => readFileSync(join(DEMO, path), 'utf8')
const script = (name: string, args: string[], endpoint?: { url: string }) =>
  runProgram(process.execPath, [join(DEMO, name), ...args], { env: { OPENAI_BASE_URL: endpoint?.url } })

const strict = {
  review: reviewing(({ text }) => (/^-.*RangeError/m.test(text) ? 'ignore' : 'apply')),
  reflect: scoring(({ text }) => (text.includes('empty basket') ? 5 : 9)),
}

function expectTheWholeStory({ code, stdout, stderr }) {
  expect({ code, stderr }).toMatchObject({ code: 0 })
  expect(stdout).toMatch(/replays.*written to be flawed/s)
  expect(stderr).toMatch(
    /hunk (refused|sent back) at src\/amount.js.*Dropped.*empty basket.*score:.*Validation passed/s,
  )
  expect(stderr).not.toContain('recorded for a different request')
  expect(stdout).toMatch(/^\+.*Math\.abs.*^\+.*leftover/ms)
  expect(stdout).not.toMatch(/^-[^\n]*RangeError|empty basket/m)
}

test('with no endpoint, the demo replays a refused hunk, a dropped change, validation and the diff', async () => {
  const before = read('project/src/split.js')
  expectTheWholeStory(await script('run.mjs', []))
  expect(read('project/src/split.js')).toBe(before)
})

test('the transcript starts from the draft that is beside it', () => {
  const [{ replies }] = JSON.parse(read('transcript.json')).calls
  expect(replies).toMatchObject([{ model: 'draft.md', text: read('draft.md') }])
})

test('with an endpoint, the demo is live', async () => {
  const endpoint = await startEndpoint({ generate: '<no-change>It is all fine.</no-change>' })
  const { code, stdout, stderr } = await script('run.mjs', ['--model', 'chosen'], endpoint)
  expect(code).toBe(0)
  expect(stdout).toContain('this is live')
  expect(stderr).toContain('It is all fine.')
  expect(endpoint.requests).toMatchObject([{ step: 'generate', model: 'chosen' }])
})

test('recording asks the endpoint for everything but the draft, and the result replays', async () => {
  const endpoint = await startEndpoint(strict)
  const transcript = join(temporaryFolder(), 'transcript.json')
  expect(await script('record.mjs', ['judge', transcript], endpoint)).toMatchObject({ code: 0 })
  expect(new Set(endpoint.steps())).toEqual(new Set(['review', 'reflect']))
  expectTheWholeStory(await script('run.mjs', ['--replay', transcript]))
})

test('a recording in which nothing was caught is not saved', async () => {
  const transcript = join(temporaryFolder(), 'transcript.json')
  const result = await script('record.mjs', ['judge', transcript], await startEndpoint())
  expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining('Not saved') })
  expect(existsSync(transcript)).toBe(false)
})
