import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { change, edit, startEndpoint } from '../support/endpoint.js'
import { runWorkflow, startGitea, waitFor } from './support/index.mjs'

const WORKFLOW = `on: workflow_dispatch
jobs:
  improve:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
      - uses: OWNER/reflectdiff@v1
        with:
          goal: Fix the typo in the greeting
          validate: grep -q hello greeting.txt
          github-token: \${{ secrets.GITHUB_TOKEN }}
`
const TYPO = { 'greeting.txt': 'helo\n1\n2\n3\n4\n' }
const fix = (summary: string) => change({ summary, diff: edit('greeting.txt', 'helo', 'hello') })

let gitea
beforeAll(async () => {
  gitea = await startGitea()
})
afterAll(() => gitea.stop())

async function night(repository, generate = fix('Spell hello correctly')) {
  const endpoint = await startEndpoint({ generate })
  const { ok, log, outputs } = await runWorkflow(repository, { workflow: WORKFLOW, endpoint: endpoint.url })
  if (!ok) throw new Error(log)
  const { status, reason, branch } = outputs
  const [operation, number, head] = ['pull-request-operation', 'pull-request-number', 'head-sha'].map(
    name => outputs[name],
  )
  return { status, reason, branch, operation, number, head, calls: endpoint.requests.length }
}

test('on Gitea, one pull request is created, skipped, updated and closed', async () => {
  const repository = await gitea.createRepository(TYPO, { hidden: true })
  const created = await night(repository)
  expect(created).toMatchObject({ status: 'changed', operation: 'created', number: '1', calls: 3 })
  const { body: statuses } = await repository.api('GET', `/commits/${created.head}/statuses`)
  expect(statuses).toMatchObject([{ context: 'reflectdiff/proposal', description: 'Score 9/10, validation passed' }])

  await repository.commit({ 'notes.txt': 'notes\n' })
  expect(await night(repository)).toMatchObject({ status: 'skipped', number: '1', head: created.head, calls: 0 })

  const [{ body }] = await repository.pulls()
  await repository.api('PATCH', '/pulls/1', { body: `${body}\n\nA maintainer's note.` })
  await repository.commit({ 'greeting.txt': 'helo\n1\n2\n3\nfour\n' })
  const updated = await night(repository, fix('Correct the greeting'))
  expect(updated).toMatchObject({ status: 'changed', operation: 'updated', number: '1' })
  expect(await repository.pulls()).toMatchObject([
    {
      title: 'Correct the greeting',
      head: { sha: updated.head },
      body: expect.stringContaining("A maintainer's note."),
    },
  ])

  await repository.commit({ 'greeting.txt': 'hello\n' })
  expect(await night(repository, '<no-change>Done.</no-change>')).toMatchObject({
    status: 'no-change',
    operation: 'closed',
  })
  expect(await repository.pulls()).toMatchObject([{ state: 'closed' }])

  await repository.commit(TYPO)
  expect(await night(repository)).toMatchObject({ operation: 'created', number: '2' })
})

test("on Gitea, a person's commit is kept, and a refusal outlasts its branch and its marker", async () => {
  const repository = await gitea.createRepository(TYPO)
  const { branch } = await night(repository)
  repository.git('fetch', 'origin', branch)
  repository.git('checkout', branch)
  const theirs = await repository.commit({ 'mine.txt': 'mine\n' })
  expect(await night(repository)).toMatchObject({
    status: 'skipped',
    reason: expect.stringContaining('not our last push'),
    calls: 0,
  })
  await waitFor('the pull request to follow', async () => (await repository.pulls())[0].head.sha === theirs)

  await repository.api('PATCH', '/pulls/1', { state: 'closed', body: 'No, thank you.' })
  await repository.api('DELETE', `/branches/${branch}`)
  expect(await night(repository, fix('Other words'))).toMatchObject({ status: 'rejected', operation: 'none' })
  expect(await repository.pulls()).toHaveLength(1)
})
