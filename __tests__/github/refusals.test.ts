import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'

import { canWrite } from '../../src/github/access.js'
import { enableAutoMerge } from '../../src/github/auto-merge.js'
import { getPull } from '../../src/github/pulls.js'
import { maintainerComments } from '../../src/github/reviews.js'
import { openRepository } from '../../src/repo/repository.js'
import { openPull } from '../gate/support.js'
import { fix, project } from '../publish/project.js'
import { connectTo, mismatches, startGitHub } from '../support/github.js'
import { createRepository, testEnv } from '../support/repository.js'

const name = { owner: 'acme', repo: 'demo' }

async function connected() {
  const github = await startGitHub()
  const api = await connectTo(github.env)
  const { sha } = github.openPull({ head: 'main' })
  return {
    github,
    octokit: api.octokit,
    api,
    sha,
    enable: async () => enableAutoMerge(api, await getPull(api, 1), sha),
  }
}

test("the stand-in notices requests and replies that depart from GitHub's description", async () => {
  const { github, octokit, sha } = await connected()
  github.route('GET', '', () => ({ body: { private: 'yes' } }))
  await octokit.rest.repos.get(name)
  await octokit.rest.repos.createCommitStatus({ ...name, sha, state: 'success', link: 'x' })
  await expect(octokit.graphql('{ nothing }')).rejects.toThrow()
  expect(mismatches.splice(0).join('\n')).toMatch(/reply\/private must be boolean.*request\/link.*"nothing"/s)
})

test.each([
  ['reflectdiff', undefined],
  ['bot/typo/old', 'bot/typo'],
])('a branch %s that is in the way of ours stops the run before any model call', async (other, branch) => {
  const { github, night } = await project()
  github.git('branch', other, 'main')
  const reason = expect.stringContaining(`a branch named ${other} `)
  expect(await night(fix(), { branch })).toMatchObject({ status: 'error', steps: [], reason })
})

test('a repository that another user owns is trusted in the workspace only, and nothing is stored', async () => {
  const { root } = createRepository({ 'app/a.txt': 'a\n' })
  const config = readFileSync(`${root}/.git/config`, 'utf8')
  const open = (GITHUB_WORKSPACE?: string) =>
    openRepository(`${root}/app`, testEnv({ GIT_TEST_ASSUME_DIFFERENT_OWNER: '1', GITHUB_WORKSPACE }))
  expect(await (await open(root)).git.text(['ls-files'])).toBe('app/a.txt\n')
  await expect(open(`${root}/app`)).rejects.toThrow('dubious ownership')
  await expect(open()).rejects.toThrow('dubious ownership')
  expect(readFileSync(`${root}/.git/config`, 'utf8')).toBe(config)
})

test('a reviewer is asked although a team and a stranger cannot be', async () => {
  const { github, night } = await project()
  github.seesTeams = false
  const { warnings } = await night(fix(), { reviewers: ['acme/core', 'stranger', 'maintainer'] })
  expect(github.pulls[0].reviewers).toEqual(['maintainer'])
  expect(warnings).toEqual([expect.stringContaining('teams need another token'), expect.stringContaining('stranger')])
})

test('a push that the server refuses for a passing reason is repeated', async () => {
  const { github, night } = await project()
  const said = 'Unable to determine if workflow can be created or updated due to timeout'
  const hook = `#!/bin/sh\nrm "$0"\necho "${said}"\nexit 1\n`
  github.git('config', 'core.hooksPath', github.bare)
  writeFileSync(`${github.bare}/pre-receive`, hook, { mode: 0o755 })
  expect(await night()).toMatchObject({ pullRequestOperation: 'created' })
  expect(github.writes().filter(write => write.endsWith('receive-pack'))).toHaveLength(2)
})

test.each([
  ['FORBIDDEN', /FORBIDDEN - No\)\. Add `pull-requests: write`/],
  ['UNPROCESSABLE', /UNPROCESSABLE - No\)\.$/],
  [undefined, /refused a GraphQL request \(No\)\.$/],
])('a GraphQL error of type %s is reported as what it is', async (type, message) => {
  const { github, enable } = await connected()
  github.fail('POST', '/graphql', { status: 200, body: { errors: [{ type, message: 'No' }] } })
  await expect(enable()).rejects.toThrow(message)
})

test.each([
  [{ type: 'RATE_LIMITED' }, 'MERGE'],
  [{ message: 'Merge method merge commits are not allowed on this repository' }, 'SQUASH'],
])('auto-merge is enabled after the GraphQL error %j', async (error, method) => {
  const { github, enable } = await connected()
  github.fail('POST', '/graphql', { status: 200, body: { errors: [error] }, headers: { 'retry-after': '0' } })
  await enable()
  expect(github.pulls[0].autoMerge).toEqual({ method })
})

test.each([
  [{ rules: [{ type: 'required_linear_history' }] }, 'SQUASH'],
  [{ rules: [{ type: 'pull_request', parameters: { allowed_merge_methods: ['rebase'] } }] }, 'REBASE'],
  [{ protectedAsLinear: true }, 'SQUASH'],
])('auto-merge under %j uses %s', async (rules, method) => {
  const { github, enable } = await connected()
  Object.assign(github, rules)
  await enable()
  expect(github.pulls[0].autoMerge).toEqual({ method })
})

test('a long rate limit is an error on any lookup, never an empty answer', async () => {
  const { github, api, enable } = await connected()
  for (const path of ['/collaborators/maintainer/permission', '/issues/1/comments', '/rules/branches/main']) {
    github.fail('GET', path, { status: 403, headers: { 'retry-after': '3000' } })
  }
  for (const lookup of [() => canWrite(api, 'maintainer'), () => maintainerComments(api, 1), enable]) {
    await expect(lookup()).rejects.toThrow('The rate limit is spent')
  }
})

test('the gate posts a status about a path with an emoji, and names the lock that keeps it from commenting', async () => {
  const { pull, run, status } = await openPull({}, { 'pages/1_📦_orders.js': 'BUG\n' })
  pull.locked = true
  const { warnings } = await run()
  expect(status()).toMatchObject({ state: 'failure', description: expect.stringContaining('orders') })
  expect(warnings).toEqual([expect.stringContaining('The pull request is locked')])
})
