import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { change, edit, scoring, startEndpoint } from '../support/endpoint.js'
import { endedRunEvent, pullRequestEvent, runWorkflow, startGitea, waitFor } from './support/index.mjs'

const sum = (start: number) => `export const sum = items => items.slice(${start}).reduce((a, b) => a + b, 0)\n`

const DISPATCH = `on:
  workflow_dispatch:
    inputs:
      pull-request: { type: number }
jobs:
  score:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
      - uses: OWNER/reflectdiff@v1
        with:
          mode: gate
          pull-request: \${{ inputs.pull-request }}
          override-label: gate override
          api-key: \${{ secrets.OPENAI_API_KEY }}
`

let gitea
beforeAll(async () => {
  gitea = await startGitea()
})
afterAll(() => gitea?.stop())

/** A pull request with a fault, against a branch that requires the gate. */
async function openFaulty() {
  const repository = await gitea.createRepository({ 'README.md': '# Demo\n' })
  const { api, git, commit } = repository
  git('checkout', '-b', 'topic')
  await commit({ 'sum.js': sum(1) })
  await api('POST', '/pulls', { title: 'Add a sum', head: 'topic', base: 'main' })
  const rule = { rule_name: 'main', enable_status_check: true, status_check_contexts: ['reflectdiff/gate'] }
  await api('POST', '/branch_protections', { ...rule, block_admin_merge_override: true })
  const endpoint = await startEndpoint({
    reflect: scoring(({ text }) => (/^\+.*slice\(1\)/m.test(text) ? 2 : 9)),
    suggest: change({ summary: 'Count the first item', diff: edit('sum.js', sum(1), sum(0)) }),
  })
  const run = options => runWorkflow(repository, { endpoint: endpoint.url, ...options })

  return {
    ...{ repository, endpoint },
    onPush: async () => run({ workflow: 'examples/workflows/gate.yml', ...(await pullRequestEvent(repository, 1)) }),
    dispatch: (as = 'workflow') => run({ workflow: DISPATCH, inputs: { 'pull-request': '1' }, as }),

    async merge() {
      let answer
      await waitFor('Gitea to check the pull request', async () => {
        answer = await api('POST', '/pulls/1/merge', { Do: 'merge' }, { allow: [405] })
        return !/try again later/i.test(answer.body?.message ?? '')
      })
      return answer.status === 200 ? 'merged' : answer.body.message
    },
  }
}

test('a protected branch refuses the merge at a low score, and allows it after a fix', async () => {
  const { repository, endpoint, onPush, merge } = await openFaulty()

  expect(await onPush()).toMatchObject({ ok: false, outputs: { status: 'blocked', score: '2' } })
  expect(await merge()).toMatch(/status checks/i)

  const calls = endpoint.requests.length
  expect((await onPush()).outputs.status).toBe('blocked')
  expect(endpoint.requests).toHaveLength(calls)
  expect((await repository.api('GET', '/pulls/1/reviews')).body).toHaveLength(1)

  const fixed = await repository.commit({ 'sum.js': sum(0) })
  await waitFor('the new head', async () => (await repository.pulls())[0].head.sha === fixed)
  expect(await onPush()).toMatchObject({ ok: true, outputs: { status: 'passed', score: '9', 'head-sha': fixed } })
  expect((await repository.api('GET', '/issues/1/comments')).body).toMatchObject([
    { body: expect.stringContaining('gate: passed') },
  ])
  expect(await merge()).toBe('merged')
})

test("a dispatch posts the required status, and honours a maintainer's label", async () => {
  const { repository, dispatch, merge } = await openFaulty()
  // Gitea tells only an administrator what another user may do.
  expect((await dispatch('maintainer')).outputs.status).toBe('blocked')
  expect(await merge()).toMatch(/status checks/i)

  const label = await repository.api('POST', '/labels', { name: 'gate override', color: '#cccccc' })
  await repository.api('POST', '/issues/1/labels', { labels: [label.body.id] })

  const { outputs } = await dispatch('maintainer')
  expect(outputs).toMatchObject({ status: 'passed', reason: expect.stringContaining('Passed by maintainer') })
  expect(await merge()).toBe('merged')
})

test("a fork's pull request is left alone by its own run, and gated by the run that follows", async () => {
  const repository = await gitea.createRepository({ 'README.md': '# Demo\n' })
  const asVisitor = (path, body) => gitea.api('POST', `/repos/${path}`, body, { as: 'visitor' })
  await asVisitor(`${repository.fullName}/forks`, {})
  const file = { content: Buffer.from(sum(1)).toString('base64'), new_branch: 'topic' }
  await asVisitor(`visitor/${repository.name}/contents/sum.js`, file)
  await asVisitor(`${repository.fullName}/pulls`, { title: 'Add a sum', head: 'visitor:topic', base: 'main' })
  const endpoint = await startEndpoint({ reflect: scoring(() => 2), suggest: '<no-change>None.</no-change>' })
  const run = (name, event) =>
    runWorkflow(repository, { workflow: `examples/workflows/${name}.yml`, endpoint: endpoint.url, ...event })

  const own = { ...(await pullRequestEvent(repository, 1, 'opened')), secrets: { OPENAI_API_KEY: '' } }
  expect(await run('gate', own)).toMatchObject({ ok: true, steps: [] })
  expect(await run('gate-forks', own)).toMatchObject({ ok: true, log: expect.stringContaining('The verdict will be') })

  const { head } = own.payload.pull_request
  const ended = { name: 'Ask for the gate', head_sha: head.sha, head_branch: 'topic', head_repository: head.repo }
  expect((await run('gate', endedRunEvent({ ...ended, conclusion: 'skipped' }))).steps).toEqual([])
  expect((await run('gate', endedRunEvent(ended))).outputs).toMatchObject({ status: 'blocked', 'head-sha': head.sha })
  const { body: statuses } = await repository.api('GET', `/statuses/${head.sha}`)
  expect(statuses).toMatchObject([{ context: 'reflectdiff/gate', status: 'failure' }])
})
