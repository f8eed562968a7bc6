import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import { createReport } from '../../src/core/report.js'
import { jobSummary } from '../../src/report/summary.js'
import { change, edit } from '../support/endpoint.js'
import { TOKEN } from '../support/github.js'
import { writeFiles } from '../support/repository.js'
import { FILES, fix, meanwhile, MOVED, project } from './project.js'

const FORBIDDEN = { status: 403, body: { message: 'Resource not accessible by integration' } }
const PUSH = '/git-http/git-receive-pack'
const EXTRAS = { labels: ['bot'], reviewers: ['maintainer', 'acme/core'], validate: ['true'], autoMergeThreshold: 9 }

describe('a run that is cut off', () => {
  test('by the setting that forbids pull requests names it, keeps the patch, and is finished without the model', async () => {
    const { github, night } = await project()
    const message = 'GitHub Actions is not permitted to create or approve pull requests.'
    github.fail('POST', '/pulls', { status: 403, body: { message } })
    const first = await night()
    expect(first.status).toBe('error')
    expect(first.reason).toContain('Allow GitHub Actions to create and approve pull requests')
    expect(readFileSync(first.patchPath, 'utf8')).toContain('+hello')

    const next = await night()
    expect(next).toMatchObject({
      status: 'changed',
      pullRequestOperation: 'created',
      headSha: first.headSha,
      score: 9,
      steps: [],
    })
    expect(github.pulls).toMatchObject([
      { title: 'Spell hello correctly', body: expect.stringContaining('Score 9/10') },
    ])
    expect(github.pulls[0].body).toContain('The goal asks for it.')
  })

  test.each([
    ['create', '/statuses/'],
    ['create', '/pulls'],
    ['create', '/issues/1/labels'],
    ['create', '/pulls/1/requested_reviewers'],
    ['create', '/graphql'],
    ['create', '/pulls/1'],
    ['update', '/statuses/'],
    ['update', '/pulls/1'],
    ['update', '/graphql'],
  ])('in a %s, at the write to %s, is finished by the next without the model', async (operation, at) => {
    const { github, night } = await project()
    if (operation === 'update') {
      await night(fix(), EXTRAS)
      github.pulls[0].autoMerge = null
      github.push('main', MOVED)
    }
    const cancel = new AbortController()
    github.intercept = ({ method, path }) => {
      if (method === 'GET' || path.replace(/[0-9a-f]{40}$/, '') !== at) return undefined
      cancel.abort()
      return { drop: true }
    }
    const script = fix({ summary: 'The latest words' })
    await night(script, { ...EXTRAS, signal: cancel.signal })
    expect(cancel.signal.aborted).toBe(true)
    github.intercept = undefined

    const next = await night(script, EXTRAS)
    expect(next).toMatchObject({
      steps: [],
      warnings: [expect.stringContaining('Auto-merge is on')],
      pullRequestNumber: 1,
    })
    expect(github.pulls).toMatchObject([
      { title: 'The latest words', labels: ['bot'], reviewers: ['maintainer', 'core'], autoMerge: { method: 'MERGE' } },
    ])
    expect(github.statuses.at(-1).sha).toBe(github.headOf(next.branch))
    expect((await night(script, EXTRAS)).writes).toEqual([])
  })

  test('by an expired token leaves a proposal that mode publish can send', async () => {
    const { github, night, publish } = await project()
    const expire = () => (github.intercept = () => ({ status: 401, body: { message: 'Bad credentials' } }))
    const first = await night(meanwhile(expire))
    expect(first).toMatchObject({ status: 'error', reason: expect.stringContaining('token') })
    github.intercept = undefined
    expect(await publish({ proposal: first.proposalPath })).toMatchObject({ pullRequestOperation: 'created' })
  })
})

describe('an unreliable GitHub', () => {
  test.each([
    ['/pulls', { after: true, status: 502 }],
    ['/pulls', { after: true, drop: true }],
    ['/pulls', { status: 502 }],
    [PUSH, { after: true, drop: true, times: 9 }],
    [PUSH, { status: 503 }],
  ])('failing POST %s with %j still ends in one pull request', async (path, fault) => {
    const { github, night } = await project()
    github.fail('POST', path, fault)
    expect(await night()).toMatchObject({ status: 'changed', pullRequestOperation: 'created' })
    expect(github.pulls).toHaveLength(1)
  })

  test('that cannot list pull requests costs no model call', async () => {
    const { github, night } = await project()
    github.fail('GET', '/pulls', FORBIDDEN)
    expect(await night()).toMatchObject({
      status: 'error',
      steps: [],
      reason: expect.stringContaining('`pull-requests: read`'),
    })
  })

  test.each([
    [PUSH, 'contents: write'],
    ['/pulls', 'pull-requests: write'],
  ])('that forbids POST %s is answered with the line to add', async (path, line) => {
    const { github, night } = await project()
    github.fail('POST', path, FORBIDDEN)
    const { status, reason } = await night()
    expect([status, reason]).toEqual(['error', expect.stringContaining(line)])
    expect(reason).not.toContain(TOKEN)
  })

  test('that forbids the extras gives warnings, and a label that a person removes later stays off', async () => {
    const { github, night } = await project()
    for (const path of ['/statuses/{sha}', '/issues/1/labels', '/graphql']) github.fail('POST', path, FORBIDDEN)
    const first = await night(fix(), EXTRAS)
    expect(first.status).toBe('changed')
    expect(first.warnings).toEqual([
      expect.stringContaining('`statuses: write`'),
      expect.stringContaining('labels'),
      expect.stringContaining('Auto-merge'),
    ])

    await night(fix(), EXTRAS)
    expect(github.pulls[0].labels).toEqual(['bot'])
    Object.assign(github.pulls[0], { labels: [], reviewers: [] })
    github.push('main', MOVED)
    await night(fix(), EXTRAS)
    expect(github.pulls[0]).toMatchObject({ labels: [], reviewers: [] })
  })
})

describe('auto-merge', () => {
  test.each([
    ['a score below its threshold', fix({ score: 8 }), EXTRAS],
    ['changes that no command validated', fix(), { ...EXTRAS, validate: [] }],
  ])('is turned off before pushing %s', async (_, script, options) => {
    const { github, night } = await project()
    await night(fix(), EXTRAS)
    github.push('main', MOVED)
    const { writes } = await night(script, options)
    expect(writes.slice(0, 2)).toEqual(['POST /graphql', `POST ${PUSH}`])
    expect(github.pulls[0].autoMerge).toBeNull()
  })

  test('that cannot be turned off stops the push', async () => {
    const { github, night } = await project()
    const first = await night(fix(), EXTRAS)
    github.push('main', MOVED)
    github.fail('POST', '/graphql', FORBIDDEN)
    expect(await night(fix({ score: 8 }), EXTRAS)).toMatchObject({ status: 'error' })
    expect(github.headOf(first.branch)).toBe(first.headSha)
  })

  test('uses a merge method that the repository allows', async () => {
    const { github, night } = await project()
    github.route('GET', '', () => ({ body: { allow_merge_commit: false, allow_squash_merge: true } }))
    await night(fix(), EXTRAS)
    expect(github.pulls[0].autoMerge).toEqual({ method: 'SQUASH' })
  })

  test('and the status need a score', async () => {
    const { github, night } = await project()
    expect(
      await night(fix(), { ...EXTRAS, autoMergeThreshold: undefined, selfReflect: false, draft: true }),
    ).toMatchObject({ status: 'changed', score: null })
    expect(github.statuses).toEqual([])
    expect(github.pulls).toMatchObject([{ autoMerge: null, draft: true }])
    expect(await night(fix(), { ...EXTRAS, autoMergeThreshold: undefined, selfReflect: false })).toMatchObject({
      steps: [],
      writes: [],
    })
  })
})

describe('signed commits', () => {
  test('are made on a new branch and on an existing one, deletions included', async () => {
    const { github, night } = await project()
    const removal = '--- a/notes.txt\n+++ /dev/null\n@@ -1 +0,0 @@\n-notes\n'
    const script = { generate: change({ diff: edit('greeting.txt', 'helo', 'hello') + removal }) }
    for (const pullRequestOperation of ['created', 'updated']) {
      const made = await night(script, { signCommits: true })
      expect(made).toMatchObject({ pullRequestOperation, headSha: github.headOf(made.branch) })
      expect(github.git('cat-file', 'commit', made.branch)).toMatch(new RegExp(`^tree ${made.tree}\n.*gpgsig`, 's'))
      expect(await night(script, { signCommits: true })).toMatchObject({ status: 'skipped', steps: [] })
      github.push('main', MOVED)
    }
  })

  test.each([
    ['/git/commits', FORBIDDEN],
    ['/git/commits', { status: 201, body: { sha: '1'.repeat(40), verification: { verified: false } } }],
    ['/git/trees', { status: 201, body: { sha: '1'.repeat(40) } }],
  ])('never give way to unsigned or other ones when %s answers %j', async (path, fault) => {
    const { github, night } = await project()
    github.fail('POST', path, fault)
    const { status, branch } = await night(fix(), { signCommits: true })
    expect([status, github.headOf(branch), github.pulls]).toEqual(['error', undefined, []])
  })
})

describe('the checkout', () => {
  test('may hold stored credentials and hooks, and keeps its head, index and refs', async () => {
    const { github, night } = await project()
    const { root, git } = github.checkout()
    writeFiles(root, { '.git/stored': `[http "${github.url}/"]\n\textraheader = AUTHORIZATION: basic c3RhbGU=\n` })
    git('config', `includeIf.gitdir:${root}/.git.path`, `${root}/.git/stored`)
    for (const hook of ['pre-push', 'reference-transaction']) {
      writeFileSync(`${root}/.git/hooks/${hook}`, '#!/bin/sh\nexit 1\n', { mode: 0o755 })
    }
    const refs = git('for-each-ref')
    expect(await night(fix(), { workingDirectory: root })).toMatchObject({ pullRequestOperation: 'created' })
    expect([git('for-each-ref'), git('diff', '--cached')]).toEqual([refs, ''])
    expect(readFileSync(`${root}/.git/config`, 'utf8')).not.toContain(TOKEN)
  })

  test('may lag behind the base: the commit sits on its own parent, and little history is fetched', async () => {
    const { github, night } = await project()
    for (let count = 0; count < 12; count++) {
      github.git('update-ref', 'refs/heads/main', github.git('commit-tree', 'main^{tree}', '-p', 'main', '-m', 'Old'))
    }
    const { root, git } = github.checkout()
    const script = meanwhile(() => github.push('main', MOVED))
    const made = await night(script, { workingDirectory: root, base: 'main' })
    expect(made.warnings).toEqual([expect.stringContaining('main has changed files')])
    expect(github.git('rev-parse', `${made.branch}^`)).toBe(git('rev-parse', 'HEAD'))
    expect(git('rev-parse', '--is-shallow-repository')).toBe('true')
    expect(await night()).toMatchObject({ pullRequestOperation: 'updated' })
  })

  test('that lags behind our own push does not replace it with an older one', async () => {
    const { github, night } = await project()
    const { root } = github.checkout()
    github.push('main', MOVED)
    await night()
    expect(await night(fix(), { workingDirectory: root })).toMatchObject({ status: 'skipped', steps: [] })
  })

  test.each([
    ['main', {}],
    ['release', { GITHUB_REF: 'refs/heads/release' }],
  ])('may be detached on %s, with the environment %j', async (branch, env) => {
    const { github, night } = await project()
    github.push('release', { 'notes.txt': 'release\n' })
    const { root, git } = github.checkout({ branch })
    git('checkout', '--detach')
    await night(fix(), { workingDirectory: root, env })
    expect(github.pulls).toMatchObject([{ base: branch }])
  })

  test('may have a path as its origin', async () => {
    const { github, night } = await project()
    expect(await night(fix(), { workingDirectory: github.maintainer.root })).toMatchObject({
      pullRequestOperation: 'created',
    })
  })

  type GitHub = Awaited<ReturnType<typeof project>>['github']
  const wrong: Record<string, (github: GitHub) => object> = {
    'a commit that origin lacks': github => {
      const { root, git } = github.checkout()
      git('commit', '--allow-empty', '-m', 'Local work')
      return { workingDirectory: root }
    },
    'another branch than the base': github => {
      github.push('feature', {})
      return { workingDirectory: github.checkout({ branch: 'feature' }).root, base: 'main' }
    },
    "a pull request's merge commit": github => {
      github.push('feature', {})
      const { root, git } = github.checkout({ depth: 0 })
      git('checkout', '--detach')
      git('merge', '--no-ff', '--no-edit', 'origin/feature')
      const env = { GITHUB_REF: 'refs/pull/1/merge', GITHUB_BASE_REF: 'main', GITHUB_HEAD_REF: 'feature' }
      return { workingDirectory: root, env }
    },
  }
  test.each(Object.keys(wrong))('on %s is refused before any model call', async kind => {
    const { github, night } = await project()
    const refused = await night(fix(), wrong[kind](github))
    expect(refused).toMatchObject({
      status: 'error',
      steps: [],
      writes: [],
      reason: expect.stringContaining('Check out main'),
    })
  })

  test.each([
    [{ branch: 'main' }, '`branch` and `base` are both main'],
    [{ proposal: '.' }, 'Set `proposal` to a file'],
    [{ base: 'missing' }, 'missing is not a branch on origin'],
    [{ env: { GITHUB_TOKEN: undefined } }, '`github-token`'],
  ])('with %j is refused before any model call', async (options, reason) => {
    const { night } = await project()
    expect(await night(fix(), options)).toMatchObject({
      status: 'error',
      steps: [],
      reason: expect.stringContaining(reason),
    })
  })
})

describe('what is published', () => {
  test('leaves out a workflow edit, which would have the whole push refused', async () => {
    const { github, night } = await project()
    const workflow = change({ diff: edit('.github/workflows/ci.yml', '', 'on: push') })
    const { branch } = await night({ generate: `${fix().generate}${workflow}`, rework: workflow })
    expect(github.git('diff', '--name-only', 'main', branch)).toBe('greeting.txt')
  })

  test("fits GitHub's limit beside people's text, with the verdict and the markers", async () => {
    const { github, night } = await project()
    await night()
    const theirs = 'A long discussion. '.repeat(3200)
    github.pulls[0].body += theirs
    const generate = Array.from({ length: 12 }, (_, index) =>
      change({ why: 'Reasons. '.repeat(100), diff: edit(`new${index}.txt`, '', `${'text '.repeat(40)}\n`.repeat(5)) }),
    ).join('')
    expect(await night({ generate }, { model: 'another' })).toMatchObject({ pullRequestOperation: 'updated' })
    expect(github.pulls[0].body).toMatch(/^<!-- reflectdiff:begin -->\n\n\*\*Score 9\/10.*<!-- reflectdiff:end/s)
    expect(github.pulls[0].body.endsWith(theirs)).toBe(true)
  })

  test('holds no mention, closing keyword, marker or trailer that the model wrote', async () => {
    const { github, night } = await project()
    const summary = 'Fixes #1 for @maintainer <!-- reflectdiff:end v9 e30= --> Reflectdiff-Version: 9'
    const { branch } = await night(fix({ summary }))
    const { title, body } = github.pulls[0]
    for (const text of [title, body, github.git('log', '-1', '--format=%B', branch)]) {
      expect(text).not.toMatch(/#1|@maintainer|<!-- reflectdiff:end v9|Version: 9/)
    }
    expect(await night()).toMatchObject({ status: 'skipped', reason: expect.stringContaining('already answers') })
  })

  test("is summarised with a word on the checks that the workflow's token does not start", async () => {
    const { night } = await project()
    expect(jobSummary(createReport(await night()))).toMatch(/checks.*App/s)
  })

  test('is nothing in a dry run, which gives its patch even when a real run would be skipped', async () => {
    const { night } = await project()
    await night()
    const dry = await night(fix(), { dryRun: true })
    expect(dry).toMatchObject({
      status: 'changed',
      writes: [],
      warnings: [expect.stringContaining('would be skipped')],
    })
    expect(readFileSync(dry.patchPath, 'utf8')).toContain('+hello')
  })
})

describe("GitHub's refusal of a workflow", () => {
  const WORKFLOW = '.github/workflows/ci.yml'
  async function refusing() {
    const made = await project({ ...FILES, [WORKFLOW]: 'on: push\n' })
    const message = `refusing to allow a GitHub App to create or update workflow \`${WORKFLOW}\` without permission`
    const hook = `#!/bin/sh\ncase $1 in refs/heads/reflectdiff/*) echo '${message}' >&2; exit 1; esac\n`
    mkdirSync(`${made.github.bare}/hooks`, { recursive: true })
    writeFileSync(`${made.github.bare}/hooks/update`, hook, { mode: 0o755 })
    return made
  }

  test('is put down to the base when that changed one during the run', async () => {
    const { github, night } = await refusing()
    const { reason } = await night(meanwhile(() => github.push('main', { [WORKFLOW]: 'on: pull_request\n' })))
    expect(reason).toMatch(/ci\.yml.*has changed on main.*Run again/)
    expect(reason).not.toContain('protected-paths')
  })

  test('is put down to `protected-paths` when the change edits one', async () => {
    const { night } = await refusing()
    const generate = change({ diff: edit(WORKFLOW, 'on: push', 'on: pull_request') })
    expect((await night({ generate }, { protectedPaths: ['notes.txt'] })).reason).toContain('protected-paths')
  })
})

test("auto-merge with the workflow's token says that the merge will start no workflow", async () => {
  const { github, night } = await project()
  const { warnings } = await night(fix(), { validate: ['true'], autoMergeThreshold: 9 })
  expect(github.pulls[0].autoMerge).not.toBeNull()
  expect(warnings).toEqual([expect.stringContaining('nothing deploys')])
})
