import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { change, edit, scoring, startEndpoint } from '../support/endpoint.js'
import { ROOT, runWorkflow, startGitea, waitFor } from './support/index.mjs'

const BUGGY = 'export const mean = values => sum(values) / values.length'
const FIXED = 'export const mean = values => (values.length == 0 ? 0 : sum(values) / values.length)'
const STRICT = FIXED.replace('==', '===')
const SUM = 'export const sum = values => values.reduce((a, b) => a + b, 0)'

const workflow = readFileSync(join(ROOT, 'examples/workflows/requests.yml'), 'utf8')

let gitea
beforeAll(async () => {
  gitea = await startGitea()
})
afterAll(() => gitea?.stop())

test('an issue becomes a pull request, which is reviewed, revised, blocked, appealed and merged', async () => {
  const repository = await gitea.createRepository({
    'package.json': JSON.stringify({ type: 'module', scripts: { test: 'node mean.js' } }),
    'package-lock.json': JSON.stringify({ lockfileVersion: 3, packages: { '': {} } }),
    'mean.js': `${SUM}\n\n${BUGGY}\n`,
  })
  const { api } = repository
  // Gitea tells only an administrator what another user may do.
  await api('PUT', '/collaborators/workflow', { permission: 'admin' })
  const rule = { rule_name: 'main', enable_status_check: true, status_check_contexts: ['reflectdiff/gate'] }
  await api('POST', '/branch_protections', { ...rule, block_admin_merge_override: true })

  const endpoint = await startEndpoint({
    generate: [
      change({ summary: 'Give an empty list a mean of 0', diff: edit('mean.js', BUGGY, FIXED) }),
      change({ summary: 'Compare strictly', diff: edit('mean.js', FIXED, STRICT) }) +
        change({ summary: 'Stop exporting sum', diff: edit('mean.js', SUM, SUM.replace('export ', '')) }),
    ],
    // The gate sees the whole diff and no goal, so it alone objects to the removal.
    reflect: request => {
      const unexplained = /^-export const sum/m.test(request.user) && !/is private/.test(request.user)
      return scoring(() => (unexplained ? 4 : 9))(request)
    },
    suggest: '<no-change>Nothing to improve.</no-change>',
  })

  async function ask(number: number, body: string) {
    const comment = (await api('POST', `/issues/${number}/comments`, { body })).body
    return deliver('issue_comment', { action: 'created', comment, issue: (await api('GET', `/issues/${number}`)).body })
  }

  async function deliver(event: string, payload: object) {
    const run = await runWorkflow(repository, { workflow, endpoint: endpoint.url, event, payload })
    const results = run.steps.filter(({ outputs }) => outputs.status).map(({ outputs }) => outputs.status)
    expect(run.log).not.toMatch(/not answered|no reaction/)
    return { results, log: run.log }
  }

  async function merge() {
    let answer
    await waitFor('Gitea to check the pull request', async () => {
      answer = await api('POST', '/pulls/2/merge', { Do: 'merge' }, { allow: [405] })
      return !/try again later/i.test(answer.body?.message ?? '')
    })
    return answer.status === 200 ? 'merged' : answer.body.message
  }

  const issue = { title: 'The mean of an empty list is NaN', body: '`mean([])` should be 0.' }
  await api('POST', '/issues', issue, { as: 'visitor' })
  expect(await ask(1, '/reflectdiff')).toMatchObject({ results: ['changed', 'passed'] })

  const comments = [{ path: 'mean.js', new_position: 3, body: 'Use `===` here.' }]
  // No job is started for this one, as when GitHub cancels a job that is waiting.
  await api('POST', '/issues/2/comments', { body: '/reflectdiff `sum` is private' })
  const review = (await api('POST', '/pulls/2/reviews', { event: 'COMMENT', body: '/reflectdiff', comments })).body
  const reviewed = { action: 'submitted', review, pull_request: (await api('GET', '/pulls/2')).body }
  expect(await deliver('pull_request_review', reviewed)).toMatchObject({ results: ['changed', 'blocked'] })
  expect(await deliver('pull_request_review', reviewed)).toMatchObject({ results: ['skipped'] })
  const answers = (await api('GET', '/issues/2/comments')).body.filter(({ body }) =>
    body.includes('reflectdiff:answer'),
  )
  expect(answers.map(({ body }) => body)).toEqual([/is private.*together/s, /^\*\*Pushed/].map(expect.stringMatching))
  const reply = (await api('GET', '/pulls/2/reviews')).body.find(({ user }) => user.login === 'workflow')
  expect((await api('GET', `/pulls/2/reviews/${reply.id}/comments`)).body).toMatchObject([
    { position: 3, body: expect.stringMatching(/^Done in \w+:\n\n- Compare strictly\n\n<!--/) },
  ])
  expect(await merge()).toMatch(/status checks/i)

  expect(await ask(2, '/reflectdiff appeal `sum` is private, and has no other caller')).toMatchObject({
    results: ['passed'],
  })
  expect(await merge()).toBe('merged')
  await waitFor('the issue to close', async () => (await api('GET', '/issues/1')).body.state === 'closed')
})
