import { expect, test } from '@jest/globals'
import { fix } from '../publish/project.js'
import { conversation, ISSUE } from './support.js'

const NO_CHANGE = { generate: '<no-change>Fine.</no-change>' }
const SILENT = { status: 'skipped', steps: [], writes: [] }

async function onPull() {
  const place = await conversation()
  place.github.push('topic', { 'more.txt': 'more\n' })
  place.github.openPull({ head: 'topic', author: 'contributor' })
  return place
}

test('of three quick requests, the one whose job was cancelled is met with the third, and each is answered once', async () => {
  const { commented, reviewed, serve, answers } = await onPull()
  const events = [
    commented(1, '/reflectdiff FIRST'),
    reviewed('/reflectdiff SECOND'),
    commented(1, '/reflectdiff THIRD'),
  ]
  expect((await serve(events[0], NO_CHANGE)).prompt).not.toMatch(/SECOND|THIRD/)
  expect(await serve(events[2])).toMatchObject({ status: 'changed', goal: expect.stringMatching(/^SECOND\n\nTHIRD/) })
  for (const event of events) expect(await serve(event)).toMatchObject(SILENT)
  expect(answers(1)).toEqual([/^Fine/, /SECOND.*together/s, /^\*\*Pushed/].map(expect.stringMatching))
})

test("a stranger's job serves the request and the appeal whose places it took, and none of the stranger's words", async () => {
  const { github, commented, serve, answers } = await onPull()
  commented(1, '/reflectdiff appeal It is intended')
  commented(1, '/reflectdiff fix the greeting')
  const event = commented(1, '/reflectdiff STRANGER', 'visitor')
  const report = await serve(event, fix(), { suggestionsThreshold: 'off' })
  expect(report).toMatchObject({ status: 'changed', headSha: github.headOf('topic') })
  expect(report.prompt).not.toContain('STRANGER')
  expect(answers(1)).toEqual([/^\*\*The appeal/, /^\*\*Pushed/].map(expect.stringMatching))
  expect(await serve(event)).toMatchObject(SILENT)
})

test("a stranger's job does no work on a stranger's issue, which may have been edited, and tells the maintainer", async () => {
  const { commented, labelled, serve, answers } = await conversation()
  await serve(labelled('reflectdiff'), NO_CHANGE)
  const interrupt = () => serve(commented(ISSUE, '/reflectdiffs', 'visitor'))
  expect(await interrupt()).toMatchObject(SILENT)
  labelled('reflectdiff')
  expect(await interrupt()).toMatchObject({ status: 'skipped', steps: [] })
  expect(await interrupt()).toMatchObject(SILENT)
  expect(answers(ISSUE)).toEqual([/^Fine/, /ask again/].map(expect.stringMatching))
})

test('an edit repeats no request, and one that was edited while it waited is answered', async () => {
  const { github, commented, serve, answers } = await onPull()
  const amend = () =>
    Object.assign(
      github.comments.findLast(({ author }) => author === 'maintainer'),
      { body: '/reflectdiff EDITED', editedAt: github.now() },
    )
  const first = commented(1, '/reflectdiff one')
  amend()
  commented(1, '/reflectdiff two')
  amend()
  await serve(first, NO_CHANGE)
  for (const words of ['three', 'four']) await serve(commented(1, `/reflectdiff ${words}`), NO_CHANGE)
  expect(answers(1)).toEqual([/^Fine/, /edited since/, /^Fine/, /^Fine/].map(expect.stringMatching))
})

test('an old request that is delivered again replaces nothing, even if it had failed', async () => {
  const { github, commented, serve } = await conversation()
  const [failed, old] = [commented(ISSUE, '/reflectdiff zero'), commented(ISSUE, '/reflectdiff one')]
  expect((await serve(failed, fix(), { maxTokens: 1 })).status).toBe('error')
  await serve(old)
  const { branch, headSha } = await serve(commented(ISSUE, '/reflectdiff two'), fix({ to: 'hello!' }))
  for (const event of [old, failed]) expect(await serve(event)).toMatchObject(SILENT)
  expect(github.headOf(branch)).toBe(headSha)
})

test("a failed job can be run again, and a stranger's copy of an answer stops nothing", async () => {
  const { github, commented, serve } = await conversation()
  const event = commented(ISSUE, '/reflectdiff')
  await serve(event, NO_CHANGE)
  github.comments.at(-1).author = 'visitor'
  expect((await serve(event, fix(), { maxTokens: 1 })).status).toBe('error')
  expect((await serve(event)).status).toBe('changed')
})

test('a request from long before is not taken up', async () => {
  const { github, commented, serve, answers } = await onPull()
  github.comment(1, 'maintainer', '/reflectdiff long ago').at = '2025-01-01T00:00:00Z'
  expect(await serve(commented(1, '/reflectdiff', 'visitor'))).toMatchObject(SILENT)
  expect(answers(1)).toEqual([])
})

test('when the conversation cannot be read, the asker is told of the error and nothing is spent', async () => {
  const { github, commented, serve, answers } = await onPull()
  github.fail('GET', '/pulls/1/reviews', { status: 403, body: { message: 'Resource not accessible by integration' } })
  expect(await serve(commented(1, '/reflectdiff'))).toMatchObject({ status: 'error', steps: [] })
  expect(answers(1)).toEqual([expect.stringContaining('pull-requests: read')])
})

test('split jobs agree on the requests that were waiting, and only the publishing one answers them', async () => {
  const { commented, serve, answers, proposal } = await onPull()
  commented(1, '/reflectdiff FIRST')
  const event = commented(1, '/reflectdiff SECOND')
  expect(await serve(event, fix(), { mode: 'propose', proposal })).toMatchObject({
    goal: expect.stringMatching(/^FIRST/),
    writes: [],
  })
  commented(1, '/reflectdiff THIRD')
  expect(await serve(event, {}, { mode: 'publish', proposal })).toMatchObject({ status: 'changed' })
  expect(answers(1)).toEqual([/FIRST.*together/s, /^\*\*Pushed/].map(expect.stringMatching))
})
