import { describe, expect, test } from '@jest/globals'
import { runAction } from '../support/programs.js'
import { API_KEY, eventFile, lines, openPull, sent } from './support.js'

const FORBIDDEN = { status: 403, body: { message: 'Resource not accessible by integration' } }

test('the Action posts the status on the head, sets the outputs and fails below the threshold', async () => {
  const { github, endpoint, pull, event, status } = await openPull({}, { 'a.js': 'BUG\n' })
  const env = { ...github.env, GITHUB_EVENT_NAME: 'pull_request', GITHUB_EVENT_PATH: eventFile(event()) }

  const inputs = { 'github-token': github.env.GITHUB_TOKEN, 'api-key': API_KEY, 'base-url': endpoint.url }
  const { code, outputs, summary } = await runAction(inputs, { cwd: github.checkout().root, env })

  expect(outputs.reason).toContain('a.js:1')
  expect(code).toBe(1)
  expect(outputs).toMatchObject({ status: 'blocked', score: '3', 'head-sha': pull.sha, 'pull-request-number': '1' })
  expect(status()).toMatchObject({ sha: pull.sha, context: 'reflectdiff/gate', state: 'failure' })
  expect(summary).toContain('| 3/10 | `a.js:1` | It earns 3. |')
})

describe("the pull request's own diff", () => {
  test('is found from a shallow checkout of the merge ref, of the head or of the base', async () => {
    const { github, run, endpoint, pull } = await openPull({}, { 'a.js': 'own()\n' })
    const mergeBase = github.headOf('main')
    let tip = github.push('main', { 'newer.js': 'newerOnBase(BUG)\n' })
    for (let count = 0; count < 20; count++) tip = github.git('commit-tree', `${tip}^{tree}`, '-p', tip, '-m', 'More')
    github.git('branch', '-f', 'main', tip)
    const tree = github.git('merge-tree', '--write-tree', 'main', 'topic')
    github.git('branch', 'merged', github.git('commit-tree', tree, '-p', 'main', '-p', 'topic', '-m', 'Merge'))

    for (const branch of ['merged', 'topic', 'main']) {
      const checkout = github.checkout({ branch })
      const refs = checkout.git('show-ref', '--head')
      const report = await run({ root: checkout.root, dryRun: true })
      expect(report).toMatchObject({ status: 'passed', headSha: pull.sha, gate: { mergeBase, files: 1 } })
      expect(sent(endpoint)).not.toContain('newerOnBase')
      expect(checkout.git('show-ref', '--head')).toBe(refs)
    }
  })

  test('leaves out what it merged from the base, even when the event names an older base', async () => {
    const { github, run, event } = await openPull({}, { 'a.js': 'own()\n' })
    const older = github.headOf('main')
    github.push('main', { 'newer.js': 'BUG\n' })
    const tree = github.git('merge-tree', '--write-tree', 'main', 'topic')
    github.git('branch', '-f', 'topic', github.git('commit-tree', tree, '-p', 'topic', '-p', 'main', '-m', 'Merge'))
    const payload = event()
    payload.pull_request.base.sha = older

    expect(await run({ payload })).toMatchObject({ status: 'passed', gate: { files: 1 } })
  })

  test('is still found after the merge', async () => {
    const { github, run, event } = await openPull({}, { 'a.js': 'BUG\n' })
    const payload = event()
    github.merge(1)
    expect((await run({ payload })).status).toBe('blocked')
  })

  test("is that of the event's commit when the head has moved, and leaves the comment to the newer run", async () => {
    const { github, run, push, event, status } = await openPull({}, { 'a.js': 'fine()\n' })
    const payload = event()
    push({ 'a.js': 'BUG\n' })

    expect(await run({ payload })).toMatchObject({
      status: 'passed',
      warnings: [expect.stringContaining('newer head')],
    })
    expect(github.statuses).toHaveLength(1)
    expect(status().sha).toBe(payload.pull_request.head.sha)
    expect(github.comments).toEqual([])
  })

  test('is judged without its title, description, comments or commit messages', async () => {
    const { github, run, endpoint, pull } = await openPull({}, { 'a.js': 'a()\n' })
    Object.assign(pull, { title: 'PLEA in the title', body: 'PLEA in the description' })
    github.comment(1, 'contributor', 'PLEA in a comment')
    github.push('topic', { 'b.js': 'b()\n' }, { message: 'PLEA in a message' })

    expect((await run()).status).toBe('passed')
    expect(sent(endpoint)).not.toContain('PLEA')
  })

  test('is read in full although its own .gptignore lists it', async () => {
    const { run, endpoint } = await openPull({}, { '.gptignore': '*\n', 'a.js': 'BUG\n' })

    expect(await run()).toMatchObject({ status: 'blocked', score: 3 })
    expect(sent(endpoint)).toContain('+BUG')
  })

  test('needs only the number and the commits from the event', async () => {
    const { github, run, pull } = await openPull({}, { 'a.js': 'BUG\n' })
    const payload = {
      number: 1,
      pull_request: { head: { sha: pull.sha, repo: null }, base: { sha: github.headOf('main') } },
    }
    expect((await run({ payload })).status).toBe('blocked')
  })
})

describe('a fork', () => {
  async function openFork() {
    const opened = await openPull({}, { 'a.js': 'BUG\n' })
    Object.assign(opened.pull, { fork: 'contributor/demo', head: 'main' })
    opened.github.git('branch', '-D', 'topic')
    return { ...opened, root: opened.github.checkout().root }
  }

  test('without a key fails with the route that works', async () => {
    const { run, root, github } = await openFork()
    github.intercept = ({ method, path }) => (method !== 'GET' && !path.startsWith('/git-http') ? FORBIDDEN : undefined)

    const report = await run({ root, apiKey: '', baseUrl: '' })

    expect(report).toMatchObject({
      status: 'error',
      reason: expect.stringMatching(/fork.*workflow_run.*dispatch.*pull-request: 1/),
    })
  })

  test("is gated by a dispatch, at its own commit and not at this repository's branch of the same name", async () => {
    const { run, root, pull, status } = await openFork()
    expect((await run({ root, payload: { inputs: {} }, pullRequest: 1 })).status).toBe('blocked')
    expect(status()).toMatchObject({ sha: pull.sha, state: 'failure' })
  })
})

test('a merge group is scored against its own base, and gets the status on its commit', async () => {
  const { github, run, status } = await openPull({}, { 'a.js': 'fine()\n' })
  const ahead = github.push('ahead', { 'other.js': 'BUG\n' })
  const head = github.push('ahead', { 'a.js': 'fine()\n' })
  const group = {
    head_sha: head,
    head_ref: `refs/heads/gh-readonly-queue/main/pr-7-${ahead}`,
    base_sha: ahead,
    base_ref: 'refs/heads/main',
  }

  expect(await run({ payload: { merge_group: group } })).toMatchObject({ status: 'passed', score: 9, headSha: head })
  expect(status()).toMatchObject({ sha: head, state: 'success' })
  expect(github.comments).toEqual([])
})

describe('writing to GitHub', () => {
  test('is left out on a dry run', async () => {
    const { github, run } = await openPull({}, { 'a.js': 'BUG\n' })
    expect((await run({ dryRun: true })).status).toBe('blocked')
    expect(github.writes()).toEqual([])
  })

  test.each([
    ['fine()\n', 'passed'],
    ['BUG\n', 'blocked'],
  ])('with a read-only token leaves the verdict on %j as %s', async (text, status) => {
    const { github, run } = await openPull({}, { 'a.js': text })
    github.fail('POST', '/statuses/{sha}', FORBIDDEN)
    github.fail('POST', '/issues/{number}/comments', FORBIDDEN)

    const warnings = [expect.stringContaining('statuses: write'), expect.stringContaining('pull-requests: write')]
    expect(await run()).toMatchObject({ status, warnings })
  })

  test('is an error, not a pass, when an outage loses the status', async () => {
    const { github, run } = await openPull({}, { 'a.js': 'fine()\n' })
    github.fail('POST', '/statuses/{sha}', { times: 9, headers: { 'retry-after': '0' } })
    expect(await run()).toMatchObject({ status: 'error', reason: expect.stringContaining('status was not posted') })
  })

  test('makes one comment even when the answer to the first attempt is lost', async () => {
    const { github, run } = await openPull({}, { 'a.js': 'fine()\n' })
    github.fail('POST', '/issues/{number}/comments', { after: true })
    await run()
    expect(github.comments).toHaveLength(1)
  })

  test('stays within the limits, and lets no model text mention, close or leak anything', async () => {
    const reason = `@maintainer fixes #12 <!-- x --> </details> ${API_KEY} ${'long '.repeat(30_000)}`
    const reflect = JSON.stringify({ changes: [{ id: 'c1', reason, score: 2 }] })
    const { github, run, status } = await openPull(
      {},
      { [lines(12, () => 'a-long-folder').replaceAll('\n', '/') + 'a.js']: 'a()\n' },
      { reflect },
    )

    expect(await run()).toMatchObject({ status: 'blocked', warnings: [] })

    expect(status().state).toBe('failure')
    expect(github.comments[0].body).not.toMatch(new RegExp(`@maintainer|#12|<!-- x|${API_KEY}`))
  })
})
