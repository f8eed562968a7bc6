import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { formatProposal, parseProposal } from '../../src/publish/proposal.js'
import { conversation } from '../requests/support.js'
import { change, edit, scoring } from '../support/endpoint.js'
import { canConfine, createRepository, writeFiles } from '../support/repository.js'
import { FILES, fix, NO_CHANGE } from './project.js'

const LOCAL = ['-c', 'protocol.file.allow=always']
const UPDATE = `git ${LOCAL.join(' ')} submodule -q update --init --remote`
const IS_NEW = 'grep -qx 2 lib/version && test -e lib/added'

/** A project whose submodule `lib` is one commit behind its origin, from the moment that it is checked out. */
async function withSubmodule({ init = true } = {}) {
  const upstream = createRepository({ version: '1\n', other: 'other\n' })
  const old = upstream.git('rev-parse', 'HEAD')
  const place = await conversation({
    ...FILES,
    '.gitmodules': `[submodule "lib"]\npath = lib\nurl = ${upstream.root}\n`,
  })
  const { github } = place
  function pin(branch: string, commit: string) {
    const { git } = github.maintainer
    git('update-index', '--add', '--cacheinfo', `160000,${commit},lib`)
    git('commit', '-qm', 'Pin lib')
    git('push', '-q', 'origin', `HEAD:refs/heads/${branch}`)
  }
  pin('main', old)
  const { root, git } = github.checkout()
  if (init) git(...LOCAL, 'submodule', 'update', '--init')
  upstream.write({ version: '2\n', added: 'new\n' })
  const next = upstream.commit()
  const state = () => ({
    commit: git('-C', 'lib', 'rev-parse', 'HEAD').trim(),
    edits: git('-C', 'lib', 'status', '--porcelain').trim(),
  })
  return { ...place, root, git, old, next, pin, state, read: (path: string) => readFileSync(join(root, path), 'utf8') }
}

describe.each(canConfine ? ['on', 'off'] : ['off'])('with the sandbox %s', sandbox => {
  test.each([true, false])('a move is judged, validated and ships (checked out before: %s)', async init => {
    const { github, night, root, next, state } = await withSubmodule({ init })
    const reflect = scoring(({ text }) => (text.includes(`+Subproject commit ${next}`) ? 9 : 1))
    const options = { sandbox, workingDirectory: root, prepare: [UPDATE], format: 'cat {files}', validate: [IS_NEW] }
    const report = await night({ ...NO_CHANGE, reflect }, { ...options, env: { GITHUB_ACTIONS: 'true' } })
    expect(report).toMatchObject({ status: 'changed', warnings: [], validation: { status: 'passed' } })
    expect(github.git('rev-parse', `${report.branch}:lib`)).toBe(next)
    expect(readFileSync(report.patchPath, 'utf8')).toContain(`+Subproject commit ${next}`)
    expect(state()).toEqual({ commit: next, edits: '' })
  })

  test('one that prepare only checks out is there for validation, with what was built in it', async () => {
    const { night, root, old, state } = await withSubmodule({ init: false })
    const prepare = [`${UPDATE.replace(' --remote', '')}; touch lib/built; echo go`]
    const validate = ['grep -x 1 lib/version && test -e lib/built']
    const report = await night(fix(), { sandbox, prepare, validate, workingDirectory: root })
    expect(report.validation).toMatchObject({ status: 'passed', unshipped: ['lib/built'] })
    expect(state()).toEqual({ commit: old, edits: '?? built' })
  })

  test('a dry run puts it back, with the work in it that commands destroyed', async () => {
    const { night, root, old, state, read } = await withSubmodule()
    writeFiles(root, { 'lib/other': 'mine\n', 'lib/notes': 'notes\n' })
    const options = { sandbox, prepare: [`${UPDATE} --force`], validate: [IS_NEW, 'rm -r lib'], dryRun: true }
    await night(fix(), { ...options, workingDirectory: root })
    expect(state()).toEqual({ commit: old, edits: 'M other\n?? notes' })
    expect(['lib/other', 'lib/notes'].map(read)).toEqual(['mine\n', 'notes\n'])
  })

  test('a commit that only the checkout has does not ship', async () => {
    const { night, root, old, state } = await withSubmodule()
    const prepare = ['cd lib; echo 3 > version; git -c user.name=a -c user.email=a@example.com commit -qam 3']
    const report = await night(NO_CHANGE, { sandbox, prepare, workingDirectory: root })
    expect(report).toMatchObject({ status: 'rejected', reason: expect.stringContaining('its origin does not have') })
    expect(state()).toEqual({ commit: old, edits: '' })
  })

  test('validation that moves it, or sees edits in it, says so', async () => {
    const { night, root, old, state } = await withSubmodule()
    writeFiles(root, { 'lib/other': 'mine\n' })
    const report = await night(fix(), { sandbox, validate: [UPDATE, IS_NEW], workingDirectory: root })
    expect(report.validation.unshipped).toEqual(['lib', 'lib/other'])
    expect(state()).toEqual({ commit: old, edits: 'M other' })
  })

  test.each(['true', undefined])("a revision is validated with the head's (GITHUB_ACTIONS: %s)", async runner => {
    const { github, serve, commented, root, git, old, next, pin, state } = await withSubmodule()
    pin('topic', next)
    github.openPull({ head: 'topic', author: 'contributor' })
    const options = { sandbox, validate: [IS_NEW], workingDirectory: root, env: { GITHUB_ACTIONS: runner } }
    const report = await serve(commented(1, '/reflectdiff fix the typo'), fix(), options)
    expect(report).toMatchObject({ status: 'changed', validation: { status: 'passed' } })
    expect(report.validation.unshipped).toBeUndefined()
    expect(state()).toEqual({ commit: old, edits: '' })
    expect(git('-C', 'lib', 'worktree', 'list').trim().split('\n')).toHaveLength(1)
  })
})

test('mode publish takes a move that a command made, signed too, and no other', async () => {
  const { github, night, proposal, root, next } = await withSubmodule()
  const publish = (options = {}) => night({}, { mode: 'publish', goal: undefined, proposal, ...options })
  await night(NO_CHANGE, { mode: 'propose', proposal, prepare: [UPDATE], workingDirectory: root })
  const text = readFileSync(proposal, 'utf8')
  const forged = parseProposal(text).proposal
  delete forged.outcome.rounds[0].changes[0].origin
  writeFileSync(proposal, formatProposal(forged))
  expect((await publish()).reason).toContain('"lib", which is not a submodule that a command moved')

  writeFileSync(proposal, text)
  const { branch } = await publish({ signCommits: true })
  expect(github.git('rev-parse', `${branch}:lib`)).toBe(next)
})

test('a model cannot move it further', async () => {
  const { github, night, root, next } = await withSubmodule()
  const generate = change({ diff: edit('lib', `Subproject commit ${next}`, `Subproject commit ${'1'.repeat(40)}`) })
  const report = await night(
    { generate: [generate, NO_CHANGE.generate] },
    { prepare: [UPDATE], workingDirectory: root },
  )
  expect(github.git('rev-parse', `${report.branch}:lib`)).toBe(next)
})

test('version 3 of a proposal still opens, with its submodule', () => {
  const text = readFileSync(new URL('../fixtures/formats/proposal-v3.json', import.meta.url), 'utf8')
  expect(JSON.parse(text).version).toBe(3)
  expect(parseProposal(text)).toMatchObject({ intact: true, proposal: { files: [[{ path: 'lib', mode: '160000' }]] } })
})
