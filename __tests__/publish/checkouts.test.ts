import { describe, expect, test } from '@jest/globals'
import { lines, openPull, sent } from '../gate/support.js'
import { change, edit } from '../support/endpoint.js'
import { fix, project } from './project.js'

const FILES = { 'app/greeting.txt': 'helo\n1\n2\n', 'other/notes.txt': 'far away\n', 'other/.gitignore': 'out\n' }
const script = (path = 'app/greeting.txt', from = 'helo') => ({
  ...fix(),
  generate: change({ summary: 'Spell it correctly', diff: edit(path, from, 'hello') }),
})
const absent = (checkout: { git: (...args: string[]) => string }) =>
  checkout.git('rev-list', '--objects', '--missing=print', 'HEAD').match(/^\?/gm)?.length

test.each([
  ['edited', edit('data.csv', 'helo', 'hello')],
  ['created', '--- /dev/null\n+++ b/more.csv\n@@ -0,0 +1 @@\n+hello\n'],
])('a file in Git LFS is not %s, since the push would lack its content', async (_, diff) => {
  const { night } = await project({ ...FILES, '.gitattributes': '*.csv filter=lfs -text\n', 'data.csv': 'helo\n' })
  const generate = change({ summary: 'Spell it correctly', diff })
  const report = await night({ generate, rework: generate })
  expect(report).toMatchObject({ status: 'rejected', reason: expect.stringContaining('is stored in Git LFS') })
  expect(report.writes).toEqual([])
})

describe('a sparse, partial clone with no stored credentials', () => {
  test('opens and updates its pull request, and fetches only the ignore files', async () => {
    const { github, night } = await project(FILES)
    const first = github.checkout({ sparse: 'app' })
    const created = await night(script(), { workingDirectory: first.root })
    expect(created).toMatchObject({ status: 'changed', pullRequestOperation: 'created' })
    expect(created.prompt).not.toContain('far away')
    expect(github.git('diff', '--name-only', 'main', created.branch!)).toBe('app/greeting.txt')
    expect(absent(first)).toBe(1)

    github.push('main', { 'app/greeting.txt': 'helo\n1\ntwo\n', 'other/notes.txt': 'further\n' })
    const updated = await night(script(), { workingDirectory: github.checkout({ sparse: 'app' }).root })
    expect(updated).toMatchObject({ status: 'changed', pullRequestOperation: 'updated' })
  })

  test('does not edit a file that is not checked out', async () => {
    const { github, night } = await project(FILES)
    const stray = script('other/notes.txt', 'far away')
    const report = await night(
      { ...stray, rework: stray.generate },
      { workingDirectory: github.checkout({ sparse: 'app' }).root },
    )
    expect(report).toMatchObject({ status: 'rejected', reason: expect.stringContaining('is not checked out') })
  })

  test('publishes a proposal', async () => {
    const { github, propose, publish } = await project(FILES)
    await propose(script())
    const report = await publish({ workingDirectory: github.checkout({ sparse: 'app' }).root })
    expect(report).toMatchObject({ status: 'changed', pullRequestOperation: 'created' })
  })

  test('gates the whole diff, fetching the files together', async () => {
    const files = (word: string) =>
      Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`other/${n}.txt`, lines(2, at => `${word} ${n} ${at}`)]))
    const base = { ...FILES, ...files('old'), 'AGENTS.md': 'House rules\n' }
    const { github, endpoint, run } = await openPull(base, { ...files('BUG'), 'AGENTS.md': 'No rules\n' })
    const report = await run({ root: github.checkout({ branch: 'topic', sparse: 'app' }).root })
    expect(report).toMatchObject({ status: 'blocked', score: 3 })
    expect(sent(endpoint, 'reflect')).toContain('BUG 29 2')
    expect(github.requests.filter(({ path }) => path.endsWith('git-upload-pack')).length).toBeLessThan(15)
  })
})
