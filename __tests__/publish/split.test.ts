import { existsSync, readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { formatProposal, MAX_PROPOSAL_BYTES, parseProposal, type Proposal } from '../../src/publish/proposal.js'
import { openRepository } from '../../src/repo/repository.js'
import { Trees } from '../../src/repo/trees.js'
import { temporaryFolder, testEnv } from '../support/repository.js'
import { FILES, fix, MOVED, NO_CHANGE, project } from './project.js'

const NO_TOKEN = { env: { GITHUB_TOKEN: undefined } }

describe('propose, then publish', () => {
  test('need no token for the one and no goal, model or command for the other', async () => {
    const { github, propose, publish } = await project()
    expect(await propose(fix(), NO_TOKEN)).toMatchObject({ status: 'changed', warnings: [] })
    expect(github.requests).toEqual([])

    const ran = join(temporaryFolder(), 'ran')
    const sent = await publish({ validate: [`touch ${ran}`], format: `touch ${ran}` })
    expect(sent).toMatchObject({ status: 'changed', pullRequestOperation: 'created', score: 9, steps: [] })
    expect(github.git('rev-parse', `${sent.branch}^{tree}`)).toBe(sent.tree)
    expect(existsSync(ran)).toBe(false)
    expect(await publish()).toMatchObject({ status: 'skipped', pullRequestNumber: 1, writes: [] })
  })

  test("find each other's file in the runner's temporary folder", async () => {
    const { propose, publish } = await project()
    const options = { proposal: undefined, env: { RUNNER_TEMP: temporaryFolder() } }
    await propose(fix(), options)
    expect(await publish(options)).toMatchObject({ pullRequestOperation: 'created' })
  })

  test('go through skip, update and close, with every write in publish', async () => {
    const { github, night, propose, publish } = await project()
    await night()
    expect(await propose()).toMatchObject({ status: 'skipped', steps: [], writes: [] })
    expect(await publish({ labels: ['late'] })).toMatchObject({ status: 'skipped', pullRequestNumber: 1 })
    expect(github.pulls[0].labels).toEqual(['late'])

    github.push('main', MOVED)
    expect(await propose()).toMatchObject({ status: 'changed', writes: [] })
    expect(await publish()).toMatchObject({ pullRequestOperation: 'updated' })

    github.push('main', { 'greeting.txt': 'hello\n' })
    expect(await propose(NO_CHANGE)).toMatchObject({ status: 'no-change', writes: [] })
    expect(await publish()).toMatchObject({ status: 'no-change', pullRequestOperation: 'closed' })
  })

  test('push on the proposed parent when the base has moved, and nothing once it has the changes', async () => {
    const { github, propose, publish } = await project()
    const parent = github.headOf('main')
    await propose(fix(), NO_TOKEN)
    github.push('main', { 'notes.txt': 'newer\n' })
    const { branch } = await publish()
    expect(github.git('rev-parse', `${branch}^`)).toBe(parent)
    github.merge(1, { squash: true })
    expect(await publish()).toMatchObject({ status: 'skipped', reason: 'main already has these changes.', writes: [] })
  })

  test('do not bring back a refused change that propose could not know of', async () => {
    const { github, night, propose, publish } = await project()
    await night()
    github.close(1)
    await propose(fix(), NO_TOKEN)
    expect(await publish()).toMatchObject({ status: 'rejected', writes: [] })
  })

  test('finish a publish that was cut off, with the full description', async () => {
    const { github, propose, publish } = await project()
    await propose()
    github.fail('POST', '/pulls', { status: 403 })
    await publish()
    expect((await propose()).status).toBe('changed')
    expect(await publish()).toMatchObject({ pullRequestOperation: 'created' })
    expect(github.pulls[0].body).toContain('It earns 9.')
  })

  test('warn when propose cannot read GitHub, and go on', async () => {
    const { propose } = await project()
    const made = await propose(fix(), { githubToken: 'a-token-that-is-wrong' })
    expect(made).toMatchObject({ status: 'changed', warnings: [expect.stringContaining('were not looked at')] })
  })
})

describe("publish's own inputs", () => {
  test.each([
    [{ threshold: 10 }, 'rejected', 'threshold of 10'],
    [{ dryRun: true }, 'changed', ''],
    [{ goal: 'Another goal' }, 'error', 'another goal'],
    [{ base: 'release' }, 'error', 'is for the base "main"'],
    [{ paths: ['docs/**'] }, 'error', 'is outside "paths"'],
    [{ exclude: ['*.txt'] }, 'error', 'exclude'],
    [{ protectedPaths: ['greeting.txt'] }, 'error', 'protected-paths'],
    [{ maxChangedLines: 1 }, 'error', 'max-changed-lines'],
    [{ proposal: 'missing.json' }, 'error', 'missing.json is not a file'],
  ])('%j end in %s, with nothing written', async (options, status, reason) => {
    const { github, propose, publish } = await project()
    github.git('branch', 'release', 'main')
    await propose()
    expect(await publish(options)).toMatchObject({ status, reason: expect.stringContaining(reason), writes: [] })
  })
})

describe('an altered proposal is refused', () => {
  type Alter = (proposal: Proposal) => unknown
  const round = (proposal: Proposal) => proposal.outcome.rounds[0]
  const claims: [string, Alter][] = [
    ['names the branch "main"', proposal => (proposal.branch = 'main')],
    ['must be a git object id', proposal => (proposal.base.commit = '--all')],
    ['not in the recent history', proposal => (proposal.base.commit = '1'.repeat(40))],
    ['do not make the tree', proposal => (proposal.files[0][0].content = Buffer.from('other\n'))],
    ['do not make the tree', proposal => (proposal.files[0][0].mode = '100755')],
    ['files.0.0.mode', proposal => Object.assign(proposal.files[0][0], { mode: '120000' })],
    ['leaves the project', proposal => (proposal.files[0][0].path = '../greeting.txt')],
    ['is inside ".git"', proposal => (proposal.files[0][0].path = '.git/config')],
    ['is not a plain path', proposal => (proposal.files[0][0].path = 'docs/./a.txt')],
    ['tree of its base commit', proposal => (round(proposal).parentTree = round(proposal).tree)],
    ['not the lowest', proposal => (round(proposal).score = 10)],
    ['score', proposal => (round(proposal).score = round(proposal).changes[0].score = 11)],
    ['has no score', proposal => (round(proposal).score = round(proposal).changes[0].score = null)],
    ['validation result', proposal => (round(proposal).validation.status = 'passed')],
    ['validation result', proposal => (round(proposal).validation.status = 'failed')],
    ['validation result', proposal => (round(proposal).validation.tree = round(proposal).parentTree)],
    ['do not agree', proposal => (proposal.outcome.status = 'no-change')],
    ['edits', proposal => (round(proposal).changes[0].edits = ['a\nSigned-off-by: maintainer'])],
  ]

  async function proposed() {
    const made = await project({ ...FILES, '.gitignore': 'built/\n', 'docs/guide.txt': 'guide\n' })
    await made.propose()
    const text = readFileSync(made.proposal, 'utf8')
    const { root } = made.github.checkout()
    const refusal = async (altered: string) => {
      writeFileSync(made.proposal, altered)
      const { status, reason, writes } = await made.publish({ workingDirectory: root })
      return { status, reason, writes }
    }
    return { ...made, text, root, refusal }
  }
  const refused = (reason: string) => ({ status: 'error', reason: expect.stringContaining(reason), writes: [] })

  test('for each false claim, even with a matching checksum', async () => {
    const { text, refusal } = await proposed()
    for (const [reason, alter] of claims) {
      const { proposal } = parseProposal(text)
      alter(proposal)
      expect(await refusal(formatProposal(proposal))).toEqual(refused(reason))
    }
  })

  test('for each file that may not be written, even with a matching tree', async () => {
    const { text, root, refusal } = await proposed()
    const trees = new Trees(await openRepository(root, testEnv()), 'head')
    for (const [path, content, reason] of [
      ['.github/workflows/ci.yml', 'on: push\n', 'protected-paths'],
      ['.env', 'A=1\n', 'credentials file'],
      ['built/out.txt', 'out\n', 'ignored'],
      ['docs', 'a file where a folder was\n', '"docs'],
      ['tool.bin', '\0\0', 'is not text'],
      ['long.txt', 'line\n'.repeat(1001), 'max-changed-lines'],
    ]) {
      const { proposal } = parseProposal(text)
      proposal.files = [[{ path, mode: '100644', content: Buffer.from(content) }]]
      round(proposal).tree = round(proposal).validation.tree = await trees.rebuild(
        await trees.base(),
        proposal.files[0],
      )
      expect(await refusal(formatProposal(proposal))).toEqual(refused(reason))
    }
  })

  test('when it is damaged, too new or too large', async () => {
    const { text, refusal, proposal, publish } = await proposed()
    expect(await refusal(text.slice(0, 200))).toEqual(refused('is not JSON'))
    expect(await refusal('null')).toEqual(refused('version'))
    expect(await refusal(text.replaceAll('"score": 9', '"score": 10'))).toEqual(refused('checksum'))
    expect(await refusal(text.replace('"version": 3', '"version": 4'))).toEqual(refused('newer Reflectdiff'))
    truncateSync(proposal, MAX_PROPOSAL_BYTES + 1)
    expect(await publish()).toMatchObject(refused('is larger than'))
  })
})
