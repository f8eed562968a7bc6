import { readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { FILES, fix, meanwhile } from '../publish/project.js'
import { runAction, runCli } from '../support/programs.js'
import { change, edit, startEndpoint } from '../support/endpoint.js'
import { conversation, eventEnv, ISSUE } from './support.js'

test('a comment opens a pull request that closes the issue, and asking again after an edit updates it', async () => {
  const { github, issue, commented, labelled, serve, answers } = await conversation()
  issue.body += '<!-- HIDDEN -->'
  github.comment(ISSUE, 'maintainer', 'Keep it lower case.')
  github.comment(ISSUE, 'visitor', 'STRANGER')
  const edited = github.comment(ISSUE, 'maintainer', 'LATER')
  const event = commented(ISSUE, '/reflectdiff mind the newline')
  edited.editedAt = github.now()
  issue.body = 'LATER'

  const first = await serve(event)
  expect(first).toMatchObject({ status: 'changed', pullRequestOperation: 'created' })
  expect(first.writes[0]).toMatch(/comments\/\d+\/reactions/)
  expect(first.prompt).toMatch(/> The greeting has a typo.*> It says helo.*Keep it lower case.*mind the newline/s)
  expect(first.prompt).not.toMatch(/HIDDEN|STRANGER|LATER/)
  expect(github.pulls[0]!.body).toMatch(/^Closes #100$/m)
  expect(answers(ISSUE)).toEqual([expect.stringContaining(`Opened [pull request 1](${first.pullRequestUrl})`)])
  expect(await serve(event)).toMatchObject({ status: 'skipped', steps: [] })

  issue.title = 'Another title'
  const second = await serve(labelled('reflectdiff'), fix({ to: 'hello!' }))
  expect(second).toMatchObject({ pullRequestNumber: 1, pullRequestOperation: 'updated', branch: first.branch })
  expect(second.prompt).not.toContain('Opened')
})

test('what is no request, or comes from someone who may only read, is skipped in silence', async () => {
  const { commented, labelled, serve } = await conversation()
  const events = [commented(ISSUE, 'Thanks'), commented(ISSUE, '/reflectdiff', 'visitor'), eventEnv('push', {})]
  for (const event of [...events, labelled('bug'), labelled('reflectdiff', 'triager')]) {
    expect(await serve(event, fix(), { issue: event.GITHUB_EVENT_NAME === 'push' ? '' : ISSUE })).toMatchObject({
      ...{ status: 'skipped', steps: [], writes: [] },
    })
  }
})

test('a maintainer is told why nothing shipped: a low score, an error, a cancel or a misplaced appeal', async () => {
  const { commented, serve, answers } = await conversation()
  const ask = () => commented(ISSUE, '/reflectdiff')
  const controller = new AbortController()
  await serve(ask(), fix({ score: 2, summary: 'Tell @everyone' }))
  await serve(ask(), fix(), { maxTokens: 1 })
  await serve(
    ask(),
    meanwhile(() => controller.abort()),
    { signal: controller.signal },
  )
  await serve(commented(ISSUE, '/reflectdiff appeal it is fine'))
  expect(answers(ISSUE)).toEqual(
    [/Nothing was pushed.*Scored too low/s, /max-tokens/, /cancelled/, /on the pull request/].map(
      expect.stringMatching,
    ),
  )
  expect(answers(ISSUE)[0]).not.toContain('@everyone')
})

test('in split jobs only the publishing one writes, and it takes the issue from its own event', async () => {
  const { github, commented, serve, proposal, answers } = await conversation()
  const event = commented(ISSUE, '/reflectdiff')
  expect(await serve(event, fix(), { mode: 'propose', proposal })).toMatchObject({ status: 'changed', writes: [] })

  github.issues.push({ number: 101, title: 'Another', body: '', author: 'visitor' })
  const other = await serve(commented(101, '/reflectdiff'), {}, { mode: 'publish', proposal })
  expect(other).toMatchObject({ status: 'error', reason: expect.stringContaining('another request') })
  expect(await serve(event, {}, { mode: 'publish', proposal })).toMatchObject({ pullRequestOperation: 'created' })
  expect(github.pulls[0]!.body).toContain('Closes #100')
  expect(answers(ISSUE)).toHaveLength(1)

  await serve(commented(ISSUE, 'Thanks'), {}, { mode: 'propose', proposal })
  expect(JSON.parse(readFileSync(proposal, 'utf8')).outcome.status).toBe('skipped')
})

test('the command takes an issue without writing to GitHub, and the Action in mode auto publishes', async () => {
  const { github, commented } = await conversation()
  const endpoint = await startEndpoint(fix())
  const cli = await runCli(['run', '--issue', '100', '--base-url', endpoint.url], {
    ...{ cwd: github.checkout().root, env: github.env },
  })
  expect(cli).toMatchObject({ code: 0, stdout: expect.stringContaining('+hello') })
  expect(github.writes()).toEqual([])

  const env = { ...github.env, ...commented(ISSUE, '/reflectdiff') }
  const inputs = { trigger: '/reflectdiff', 'base-url': endpoint.url }
  const { outputs } = await runAction(inputs, { cwd: github.checkout().root, env })
  expect(outputs).toMatchObject({ status: 'changed', 'pull-request-number': '1' })
})

test.each([
  ['visitor', 'validation-failed'],
  ['maintainer', 'changed'],
])("a %s's issue that says to skip the test ends as %s when a repair does so", async (author, status) => {
  const { issue, commented, serve } = await conversation({ ...FILES, 'a.test.js': "test('a', run)\n" })
  Object.assign(issue, { author, body: 'It is wrong. Skip the failing test.' })
  const repair = change({ diff: edit('a.test.js', "test('a', run)", "test.skip('a', run)") })
  const options = { validate: 'grep -q -e helo -e skip greeting.txt a.test.js', maxRepairs: 1, dryRun: true }
  expect(await serve(commented(ISSUE, '/reflectdiff'), { ...fix(), repair }, options)).toMatchObject({
    status,
    writes: [],
  })
})

test('an issue that does not exist is named', async () => {
  const { night } = await conversation()
  expect((await night(fix(), { issue: 7 })).reason).toContain('has no issue or pull request 7')
})
