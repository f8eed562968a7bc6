import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { pullRequestBody } from '../../src/report/pull-request.js'
import { dropped, HOSTILE, outcome, record, round } from '../report/samples.js'
import { startGitea } from './support/index.mjs'

const TEXT = `@maintainer closes #1 **bold** _slanted_ ~~struck~~ $x$ and $y$\n\n${HOSTILE}`
const ACTIVE = /<(?:a|img|em|del|h1|table)\b/g

let gitea, repository
beforeAll(async () => {
  gitea = await startGitea()
  repository = await gitea.createRepository({ 'README.md': 'A project.\n' })
  await repository.api('POST', '/issues', { title: 'An issue to refer to' })
})
afterAll(() => gitea?.stop())

async function render(text: string): Promise<string> {
  const request = { Mode: 'comment', Context: `/${repository.fullName}`, Text: text }
  return (await repository.api('POST', '/markup', request)).body
}

test('a real renderer finds mentions, references and images in the text as a model wrote it', async () => {
  const html = await render(TEXT)
  for (const part of ['/maintainer"', '/issues/1"', '<img']) expect(html).toContain(part)
})

test('and finds none of them in a description that quotes that text, with every section still folded', async () => {
  const change = record({ summary: TEXT, why: TEXT, scoreReason: TEXT, diff: TEXT, repairs: [TEXT] })
  const result = outcome({
    rounds: [round({ changes: [change] })],
    dropped: [dropped({ summary: TEXT, reason: TEXT })],
  })
  const html = await render(pullRequestBody({ goal: TEXT, outcome: result, threshold: 7, usage: null }, 65_000))
  expect(html.match(ACTIVE)).toBeNull()
  expect(html.match(/<\/?(?:details|summary)/g).join('')).toBe('<details<summary</summary</details'.repeat(3))
  expect(html).toContain('**bold** _slanted_ ~~struck~~')
})
