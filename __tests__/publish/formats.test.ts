import { readFileSync } from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import { readMarker, withRegion } from '../../src/publish/marker.js'
import { branchName, inputsHash, issueName } from '../../src/publish/names.js'
import { parseProposal } from '../../src/publish/proposal.js'
import { readPush, revisionTrailer } from '../../src/publish/trailers.js'
import { readBranch } from '../../src/repo/commits.js'
import { Origin } from '../../src/repo/origin.js'
import { openRepository } from '../../src/repo/repository.js'
import { wasDone } from '../../src/requests/threads.js'
import { parseSettings } from '../../src/settings/parse.js'
import { createRepository, testEnv } from '../support/repository.js'
import { GOAL } from './project.js'

const frozen = (name: string) => readFileSync(new URL(`../fixtures/formats/${name}`, import.meta.url), 'utf8')
const WHOLE = { prefix: '', paths: [] }

async function readCommit(text: string) {
  const { root, git, write } = createRepository()
  write({ commit: text })
  git('update-ref', 'refs/heads/frozen', git('hash-object', '-t', 'commit', '-w', 'commit'))
  git('remote', 'add', 'origin', root)
  const repository = await openRepository(root, testEnv())
  return readBranch(new Origin(repository.git, { env: {} }), 'frozen')
}

describe('version 1', () => {
  test('of a proposal still opens, and its goal still has the same branch and request', () => {
    const { proposal, intact } = parseProposal(frozen('proposal-v1.json'))
    expect(intact).toBe(true)
    expect(Buffer.from(proposal.files[0][0].content).toString()).toMatch(/^hello\n/)
    expect(branchName(GOAL, 'main', WHOLE)).toBe(proposal.branch)
    expect(inputsHash(GOAL, '', parseSettings({ model: 'a-model' }))).toBe(proposal.request)
  })

  test('of a commit is still known as ours, and a newer one is named as such', async () => {
    const text = frozen('commit-v1.txt')
    const push = readPush(await readCommit(text))
    expect(push).toMatchObject({ commits: 1, number: 1, changes: [{ summary: 'Spell hello correctly', score: 9 }] })
    const newer = await readCommit(text.replace('Version: 1', 'Version: 2'))
    expect(() => readPush(newer)).toThrow('from a newer Reflectdiff')
  })

  test('of what answers a request is still known', () => {
    expect(branchName(issueName(1), 'main', WHOLE)).toBe('reflectdiff/issue-1-badaf9c3')
    expect(revisionTrailer('f9f0a69472a82aee')).toBe('Reflectdiff-Revision: f9f0a69472a82aee')
    expect(wasDone({ body: 'Done.\n\n<!-- reflectdiff:reply v1 f9f0a69472a82aee done -->' })).toBe(true)
  })

  test('of a description is still read, and a newer one is named as such', () => {
    const body = frozen('description-v1.txt')
    expect(readMarker({ number: 1, body })).toMatchObject({ push: 1, done: ['status'] })
    expect(() => readMarker({ number: 1, body: body.replace(' v1 ', ' v2 ') })).toThrow('from a newer Reflectdiff')
  })
})

test('version 2 of a proposal still opens, with the work of its commands and the same request', () => {
  const { proposal, intact } = parseProposal(frozen('proposal-v2.json'))
  expect([intact, proposal.outcome.rounds[0]]).toMatchObject([
    true,
    { changes: [{ origin: 'prepare' }, { proof: { status: 'proven' } }], generated: [{ unread: ['logo.png'] }] },
  ])
  const inputs = {
    model: 'a-model',
    prepare: ['echo more >> notes.txt'],
    regenerate: ['printf "\\0\\377" > logo.png'],
    validate: ['sh test/greet.sh'],
  }
  expect(inputsHash(GOAL, '', parseSettings(inputs))).toBe(proposal.request)
  expect(inputsHash(GOAL, '', parseSettings({ ...inputs, prepare: ['true'] }))).not.toBe(proposal.request)
})

describe('our region', () => {
  const marker = { head: '1'.repeat(40), push: 1, title: '', done: [] }
  const ours = withRegion('', marker, () => 'Old text')

  test.each([
    ['its start is removed', ours.replace('<!-- reflectdiff:begin -->', 'Mine'), /^Mine\n\nOld text\n\n<!--/],
    ['its end is removed', ours.replace(/<!-- reflectdiff:end.*/, 'Mine'), /Old text\n\nMine\n\n<!--/],
    ['it is quoted above', `${ours.replace(/^/gm, '> ')}\nMine\n${ours}`, /> Old text.*\nMine\n<!--/s],
  ])("is rewritten without losing people's text when %s", (_, body, kept) => {
    const next = withRegion(body, { ...marker, push: 2 }, () => 'New text')
    expect(next).toMatch(kept)
    expect(next).toContain('New text')
    expect(readMarker({ number: 1, body: next }).push).toBe(2)
  })

  test('leaves a very long list of changes to the commit', () => {
    const changes = Array.from({ length: 1000 }, () => ({ summary: 'A change', edits: ['0123456789'] }))
    expect(readMarker({ number: 1, body: withRegion('', { ...marker, changes }, () => '') })).toEqual(marker)
  })
})

test('a branch name is valid for any goal, and differs by base and scope', () => {
  const names = [
    branchName('修复错别字', 'main', WHOLE),
    branchName('Déjà vu: ../.lock @{ '.repeat(9), 'main', WHOLE),
    branchName(GOAL, 'main', WHOLE),
    branchName(GOAL, 'release', WHOLE),
    branchName(GOAL, 'main', { prefix: 'packages/a/', paths: [] }),
    branchName(GOAL, 'main', { prefix: '', paths: ['src'] }),
  ]
  expect(new Set(names).size).toBe(names.length)
  for (const name of names) expect(name).toMatch(/^reflectdiff\/[a-z0-9-]{1,40}-[0-9a-f]{8}$/)
})
