import { execFileSync } from 'node:child_process'
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { describeCalibration } from '../../src/calibrate/describe.js'
import { subjectOf } from '../../src/calibrate/history.js'
import { calibrate } from '../../src/calibrate/index.js'
import { reviewing, scoring, startEndpoint } from '../support/endpoint.js'
import { runCli } from '../support/programs.js'
import { createRepository, temporaryFolder, testEnv } from '../support/repository.js'

/** A history of `[message, files]`, after a first commit. */
function history(commits: [string, Record<string, string>][]) {
  const repository = createRepository({ 'AGENTS.md': 'Early advice.\n' })
  const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`
  const input = commits.map(([message, files], at) => {
    const head = `commit refs/heads/main\ncommitter M <m@example.com> ${2e9 + at} +0000\n${data(message)}`
    const written = Object.entries(files).map(([path, text]) => `M 644 inline ${path}\n${data(text)}`)
    return head + (at === 0 ? 'from refs/heads/main^0\n' : '') + written.join('')
  })
  execFileSync('git', ['fast-import', '--quiet'], { cwd: repository.root, env: testEnv(), input: input.join('') })
  return repository
}

const withFaults = (count: number) =>
  history(
    Array.from({ length: count }, (_, n) => [
      [`Secretly sound ${n}`, { [`good${n}.js`]: `good(${n})\n` }],
      [`Secretly risky ${n} (#${n + 1})`, { [`bad${n}.js`]: `bad(${n})\n` }],
      [`Mend ${n}\n\nA regression in #${n + 1}.`, { [`bad${n}.js`]: 'mended()\n', 'AGENTS.md': 'Hindsight.\n' }],
    ]).flat(),
  )
const judge = { reflect: scoring(({ text }) => (/bad\([1-9]\)|good\(3\)/.test(text) ? 2 : 8)) }
const run = ({ root }: { root: string }, options: object) =>
  calibrate({ workingDirectory: root, env: testEnv(), limit: 200, keepGoing: false, ...options })
const listed = async (repository: { root: string }) =>
  (await run(repository, { dryRun: true })).cases.map(({ commit, faulty }) => [subjectOf(commit), faulty])

test('it says the cost first, recommends a threshold, and lists what to check', async () => {
  const { url, requests } = await startEndpoint(judge)
  const told = []
  const onProgress = ({ message }) => told.push(`${requests.length} ${message}`)

  const calibration = await run(withFaults(10), { baseUrl: url, onProgress })

  expect(told[1]).toMatch(/^0 Gating 20 commits .* tokens, or \$\d/)
  expect(told.at(-1)).toMatch(/20 of 20/)
  expect(calibration.threshold).toBe(7)
  const report = describeCalibration(calibration)
  expect(report).toContain('It catches 9 of 10 faults, and blocks 1 of 10 other commits.')
  expect(report).toMatch(/Faults missed at 7:\n.* risky 0 .*\n.*It earns 8.\n.*Mend 0 A regression in #1.\n\n/)
  expect(report).toMatch(/Others blocked at 7:\n.* sound 3\n +Score 2, good3.js:1: It earns 2.$/)
})

test("the judge sees no message and nothing later, nor what today's .gptignore lists", async () => {
  const repository = history([
    ['Secretly sound', { 'good.js': 'good()\n', 'private.js': 'good(confidential)\n' }],
    ['Secretly risky (#1)', { 'bad.js': 'bad()\n' }],
    ['Fixes: #1', { 'bad.js': 'mended()\n', 'AGENTS.md': 'Hindsight.\n', '.gptignore': 'private.js\n' }],
  ])
  const lookUp = JSON.stringify({ search: ['()', 'good'], files: ['bad.js', 'private.js'] })
  const { url, requests } = await startEndpoint({
    review: request => (request.body.messages.length === 2 ? lookUp : reviewing(() => 'apply')(request)),
  })

  expect((await run(repository, { baseUrl: url })).cases.map(({ score }) => score)).toEqual([9, 9])

  const sent = JSON.stringify(requests.map(({ body }) => body))
  expect(sent).toContain('Early advice.')
  expect(sent).not.toMatch(/Secretly|mended|Hindsight|confidential/)
})

test('a hidden file is withheld under its old names too', async () => {
  const repository = createRepository({ 'a.js': 'a()\n' })
  repository.write({ 'good.js': 'good()\n', 'first/plan.js': 'confidential(1)\n', 'notes.js': 'confidential(2)\n' })
  repository.commit('Sound')
  repository.write({ 'bad.js': 'bad()\n', 'first/gone.js': 'confidential(3)\n' })
  repository.commit('Risky (#1)')
  repository.git('rm', 'first/gone.js')
  repository.git('mv', 'first', 'second')
  repository.commit('Fixes: #1')
  repository.git('mv', 'second', 'third')
  repository.git('mv', 'notes.js', 'private.js')
  repository.write({ '.gptignore': 'third/\n' })
  repository.commit('Move')
  const { url, requests } = await startEndpoint()

  await run(repository, { baseUrl: url, exclude: ['private.js'] })

  const sent = JSON.stringify(requests.map(({ body }) => body))
  expect(sent).toContain('bad()')
  expect(sent).toContain('good()')
  expect(sent).not.toContain('confidential')
})

test('a rerun pays for no reply twice, even after half a case and a torn line', async () => {
  const repository = withFaults(4)
  const first = await startEndpoint({ reflect: { status: 401 } })
  await run(repository, { baseUrl: first.url, keepGoing: true })
  expect(first.steps().filter(step => step === 'reflect')).toHaveLength(8)
  appendFileSync(join(repository.root, '.git/reflectdiff/calibration.jsonl'), '\n{"version":1,"ke')

  const { url, steps } = await startEndpoint(judge)
  const second = await run(repository, { baseUrl: url })
  const third = await run(repository, { baseUrl: url })

  expect(steps()).toEqual(Array(8).fill('reflect'))
  expect(third.cases).toEqual(second.cases)
  await run(repository, { baseUrl: url, limit: 1, reviewModel: 'another' })
  expect(steps()).toHaveLength(12)
})

test('replies that stayed unusable are asked for afresh', async () => {
  const repository = withFaults(1)
  const failed = await run(repository, { baseUrl: (await startEndpoint({ review: 'Hm.' })).url })
  expect(failed.cases[0].failure).toContain('unusable')
  const { cases } = await run(repository, { baseUrl: (await startEndpoint()).url })
  expect(cases.map(({ score }) => score)).toEqual([9, 9])
})

test('all the cases share one budget', async () => {
  const repository = withFaults(6)
  const { url } = await startEndpoint()
  const { cases, outOfBudget, spent } = await run(repository, { baseUrl: url, maxTokens: 14_000 })
  expect(outOfBudget).toBe(true)
  expect(spent.inputTokens + spent.outputTokens).toBeLessThanOrEqual(14_000)
  expect(new Set(cases.map(({ score }) => score))).toEqual(new Set([9, null]))
})

test('a key that is refused stops it early, with the cause and exit 2', async () => {
  const { url, requests } = await startEndpoint({ review: { status: 401 } })
  const { code, stdout, stderr } = await runCli(['calibrate', '--json', '--base-url', url], { cwd: withFaults(8).root })
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringMatching(/401[^]*16 of 16 cases left/) })
  expect(requests.length).toBeLessThan(10)
  const { cases, threshold } = JSON.parse(stdout)
  expect([cases[0], threshold]).toMatchObject([{ commit: expect.any(String), faulty: true, score: null }, null])
})

test('a fault is paired with a commit of its kind and size that no message names', async () => {
  const lines = (count: number) => 'line\n'.repeat(count)
  const repository = history([
    ['Alike', { 'a.c': lines(25) }],
    ['Prose', { 'b.md': lines(20) }],
    ['Named (#5)', { 'c.c': lines(20) }],
    ['Tiny', { 'd.c': lines(1) }],
    ['Faulty', { 'e.c': lines(20) }],
    ['Revert "Faulty"\n\nThis reverts commit 0123456789abcdef. See #5.', { 'e.c': '' }],
    ['Revert "Revert "Faulty""', { 'e.c': lines(20) }],
  ])
  expect(await listed(repository)).toEqual([
    ['Faulty', true],
    ['Alike', false],
  ])
})

test("a merge stands for its pull request, and another repository's number for nothing", async () => {
  const repository = history([['Outside (#8)', { 'a.c': '1\n2\n3\n' }]])
  const { git, write, commit } = repository
  git('remote', 'add', 'origin', 'http://127.0.0.1:9/fork/shop.git')
  git('switch', '--quiet', '--force', '--create', 'topic')
  write({ 'b.c': '1\n' })
  commit('Inside')
  git('switch', '--quiet', 'main')
  git('merge', '--quiet', '--no-ff', '--message', 'Merge pull request #7 from ann/topic', 'topic')
  commit('Work around a regression in other/library#8')
  commit('Fix a regression in acme/shop#7')
  expect(await listed(repository)).toEqual([
    ['Merge pull request #7 from ann/topic', true],
    ['Outside (#8)', false],
  ])
})

test('a shallow clone is told how to get its history, and a history without blame has too few cases', async () => {
  const repository = history([['Add a file', { 'a.c': '1\n' }]])
  expect(describeCalibration(await run(repository, {}))).toContain('too few')
  const root = temporaryFolder()
  repository.git('clone', '--quiet', '--depth=1', `file://${repository.root}`, root)
  await expect(run({ root }, {})).rejects.toThrow('git fetch --unshallow')
})
