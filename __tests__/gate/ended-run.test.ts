import { describe, expect, test } from '@jest/globals'
import { reviewing } from '../support/endpoint.js'
import { BOT, type Json } from '../support/github.js'
import { runAction } from '../support/programs.js'
import { API_KEY, eventFile, openPull, sent } from './support.js'

const FORK = 'contributor/demo'

/** As GitHub sends it: for a fork, `pull_requests` is empty. */
const ended = (run: Json) => ({
  action: 'completed',
  repository: { default_branch: 'main' },
  workflow_run: { conclusion: 'success', pull_requests: [], run_started_at: '2026-06-01T00:00:00Z', ...run },
})

describe("after a pull request's own run", () => {
  async function openFork(script = {}) {
    const opened = await openPull({}, { 'a.js': 'BUG\n' }, script)
    const { github, pull } = opened
    Object.assign(pull, { fork: FORK, head: 'main' })
    github.git('branch', '-D', 'topic')
    const head = { head_sha: pull.sha, head_branch: 'main', head_repository: { full_name: FORK } }
    const payload = (run = {}) => ended({ event: 'pull_request', ...head, ...run })
    const after = (run = {}, options = {}) =>
      opened.run({ root: github.checkout().root, payload: payload(run), ...options })
    return { ...opened, payload, after }
  }

  test("the Action finds a fork's pull request by its repository and commit, whatever number the run claims", async () => {
    const { github, endpoint, pull, payload, status } = await openFork()
    github.openPull({ head: 'main', fork: 'stranger/demo', sha: pull.sha })
    const event = eventFile(payload({ pull_requests: [{ number: 2 }] }))
    const env = { ...github.env, GITHUB_EVENT_NAME: 'workflow_run', GITHUB_EVENT_PATH: event }
    const inputs = { mode: 'gate', trigger: '/reflectdiff', 'api-key': API_KEY, 'base-url': endpoint.url }

    const { outputs } = await runAction(inputs, { cwd: github.checkout().root, env })

    expect(outputs).toMatchObject({ status: 'blocked', 'pull-request-number': '1' })
    expect(status()).toMatchObject({ sha: pull.sha, context: 'reflectdiff/gate', state: 'failure' })
    expect(github.comments).toMatchObject([{ number: 1 }])
    expect(github.requests.filter(({ path }) => path.startsWith('/actions'))).toEqual([])
  })

  test('nothing is spent on an old head, a deleted fork, a run that awaits approval or a closed pull request', async () => {
    const { github, after } = await openFork()
    const runs = [{ head_sha: github.headOf('main') }, { head_repository: null }, { conclusion: 'action_required' }]
    for (const run of runs) expect(await after(run)).toMatchObject({ status: 'skipped', tokens: 0 })
    github.close(1)
    expect(await after()).toMatchObject({ status: 'skipped', tokens: 0 })
    expect(github.writes()).toEqual([])
  })

  test('a pull request into another branch earns no status, unless that is the `base`', async () => {
    const { github, pull, after } = await openFork()
    github.git('branch', 'release', 'main')
    pull.base = 'release'
    expect((await after()).status).toBe('skipped')
    expect(github.statuses).toEqual([])
    expect((await after({}, { base: 'release' })).status).toBe('blocked')
  })

  test('`max-cost` stops the run', async () => {
    const { after, endpoint, status } = await openFork()
    expect(await after({}, { maxCost: 0.01, price: '1000/1000' })).toMatchObject({ status: 'error' })
    expect(endpoint.requests).toEqual([])
    expect(status().state).toBe('error')
  })

  test.each([
    { whose: "a colleague's", fields: {}, runs: true },
    { whose: "a fork's", fields: { fork: FORK }, runs: false },
    { whose: "Dependabot's", fields: { author: 'dependabot[bot]' }, runs: false },
  ])('with `model-commands`, whether the judge runs $whose code is $runs', async ({ fields, runs }) => {
    const review = [JSON.stringify({ run: 'sh a.sh' }), reviewing(() => 'apply')]
    const { github, pull, run, endpoint } = await openPull({}, { 'a.sh': 'echo "ran-$((6 * 7))"\n' }, { review })
    Object.assign(pull, fields)
    const head = { head_sha: pull.sha, head_repository: { full_name: pull.fork ?? github.name } }

    const report = await run({ payload: ended({ event: 'pull_request', ...head }), modelCommands: true })

    expect(report).toMatchObject({ status: 'passed', reason: expect.stringContaining('9/10') })
    expect(endpoint.steps().slice(0, 2)).toEqual(['review', 'review'])
    expect(sent(endpoint).includes('ran-42')).toBe(runs)
  })
})

test("after a scheduled run, each head that the workflow's token pushed is gated once, and no other", async () => {
  const { github, run, pull: colleagues } = await openPull({}, { 'a.js': 'fine()\n' })
  const open = (head: string, text: string, author: string, pushedBy?: string) => {
    const sha = github.push(head, { [`${head}.js`]: text })
    const proposal = { sha, state: 'success', context: 'reflectdiff/proposal', creator: { login: pushedBy } }
    if (pushedBy) github.statuses.push(proposal)
    return github.openPull({ head, author, updatedAt: '2026-06-01T00:05:00Z' })
  }
  colleagues.updatedAt = '2026-06-01T00:05:00Z'
  const faulty = open('faulty', 'BUG\n', BOT, BOT)
  const unscored = open('unscored', 'fine()\n', BOT)
  const revised = open('revised', 'fine()\n', 'dependabot[bot]', BOT)
  open('by-an-app', 'fine()\n', 'app[bot]', 'app[bot]')
  const payload = ended({ event: 'schedule', head_sha: github.headOf('main'), head_branch: 'main' })

  const report = await run({ payload })

  const verdicts = github.statuses.filter(({ context }) => context === 'reflectdiff/gate')
  expect(verdicts).toMatchObject([
    { sha: revised.sha, state: 'success' },
    { sha: unscored.sha, state: 'success' },
    { sha: faulty.sha, state: 'failure' },
  ])
  expect(report).toMatchObject({ status: 'blocked', pullRequestNumber: faulty.number })
  expect(await run({ payload })).toMatchObject({ status: 'skipped', tokens: 0 })
})
