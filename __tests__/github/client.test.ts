import { once } from 'node:events'
import { createServer } from 'node:http'
import { connect, type AddressInfo, type Socket } from 'node:net'
import { describe, expect, test } from '@jest/globals'
import { repositoryOf } from '../../src/github/client.js'
import { GitHubError, rateLimitWait } from '../../src/github/errors.js'
import { openPulls, pullsFrom } from '../../src/github/pulls.js'
import { isOnGitHub } from '../../src/http/hosts.js'
import { MissingOnOrigin, Origin } from '../../src/repo/origin.js'
import { openRepository } from '../../src/repo/repository.js'
import { pullJson } from '../support/github-operations.js'
import { connectTo, startGitHub, TOKEN } from '../support/github.js'
import { testEnv } from '../support/repository.js'

const name = { owner: 'acme', repo: 'demo' }

async function connected() {
  const github = await startGitHub()
  const told: string[] = []
  const notify = event => told.push(event.message)
  const api = await connectTo(github.env, { notify })
  return { github, told, api, octokit: api.octokit }
}

describe('the API client', () => {
  test.each([
    [429, { 'retry-after': '7' }, 7000],
    [403, { 'retry-after': '0' }, 0],
    [403, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1' }, 1000],
    [429, {}, 60_000],
    [403, { 'x-ratelimit-remaining': '9', 'x-ratelimit-reset': '1' }, undefined],
  ])('reads %d with %j as a wait of %s ms', (status, headers, wait) => {
    expect(rateLimitWait({ said: 'No', status, headers })).toBe(wait)
  })

  test('repeats a POST after a rate limit, but not after an outage', async () => {
    const { github, octokit, told } = await connected()
    github.openPull({ head: 'main' })
    const comment = () => octokit.rest.issues.createComment({ ...name, issue_number: 1, body: 'Once' })
    github.fail('POST', '/issues/1/comments', { status: 403, headers: { 'retry-after': '0' } })
    await comment()
    expect(told).toEqual([expect.stringContaining('rate limit')])
    github.fail('POST', '/issues/1/comments', { status: 502, after: true })
    await expect(comment()).rejects.toMatchObject({ status: 502 })
    expect(github.comments).toHaveLength(2)
  })

  test('does not blame a permission for a limit that resets too late to wait for', async () => {
    const { github, api } = await connected()
    const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Date.now() / 1000 + 3000) }
    github.fail('GET', '/pulls', { status: 403, headers })
    await expect(openPulls(api)).rejects.toThrow(/The rate limit is spent/)
  })

  test('can be cancelled while it waits', async () => {
    const github = await startGitHub()
    const cancel = new AbortController()
    const notify = () => cancel.abort()
    const { octokit } = await connectTo(github.env, { notify, signal: cancel.signal })
    github.fail('GET', '', { status: 429, headers: { 'retry-after': '250' } })
    await expect(octokit.rest.repos.get(name)).rejects.toMatchObject({ name: 'AbortError' })
  })

  test('reaches an Enterprise address through the proxy', async () => {
    const github = await startGitHub()
    const tunnels: string[] = []
    const sockets: Socket[] = []
    const proxy = createServer().on('connect', (request, socket: Socket) => {
      tunnels.push(request.url)
      const upstream = connect(Number(new URL(github.url).port), '127.0.0.1')
      sockets.push(socket, upstream)
      socket.write('HTTP/1.1 200 OK\r\n\r\n')
      socket.pipe(upstream).pipe(socket)
    })
    await once(proxy.listen(0, '127.0.0.1'), 'listening')
    try {
      const http_proxy = `127.0.0.1:${(proxy.address() as AddressInfo).port}`
      const env = { GITHUB_API_URL: 'http://github.invalid/api/v3/', http_proxy }
      const { octokit } = await connectTo(env)
      github.route('GET', '/api/v3', () => ({ body: { default_branch: 'trunk' } }))
      expect((await octokit.rest.repos.get(name)).data.default_branch).toBe('trunk')
      expect(tunnels).toEqual(['github.invalid:80'])
    } finally {
      for (const socket of sockets) socket.destroy()
      proxy.close()
    }
  })

  test('filters pull requests itself when the server does not, and knows a deleted branch by its label', async () => {
    const { github, api } = await connected()
    const pulls = [{ head: 'ours' }, { head: 'other' }, { head: 'ours', fork: 'visitor/demo' }].map(fields =>
      pullJson(github, github.openPull(fields)),
    )
    const bare = { number: 4, state: 'closed', head: { ref: 'refs/pull/4/head', label: 'ours' } }
    github.route('GET', '/pulls', () => ({ body: [...pulls, bare] }), { checked: false })
    expect((await pullsFrom(api, 'ours')).map(pull => pull.number)).toEqual([4, 1])
  })

  test('says what to check when there was no answer', () => {
    expect(new GitHubError({ method: 'GET', path: '/user', said: 'connect ECONNREFUSED' }).message).toContain(
      'GITHUB_API_URL',
    )
  })
})

describe('the repository', () => {
  test.each([
    [{}, 'git@github.com:acme/demo.git'],
    [{}, 'https://github.com/acme/demo/'],
    [{ GITHUB_REPOSITORY: 'acme/workflows' }, 'https://github.com/acme/demo'],
    [{ GITHUB_REPOSITORY: 'acme/demo' }, '/somewhere/origin.git'],
    [{ GITHUB_API_URL: 'https://git.example.com/api/v3' }, 'https://git.example.com/acme/demo.git'],
  ])('is found from %j and %s', (env, origin) => {
    expect(repositoryOf(env, origin)).toEqual(name)
  })

  test('on another host needs its API named, and that host is never given the token otherwise', () => {
    expect(() => repositoryOf({}, 'https://git.example.com/acme/demo.git')).toThrow('Set GITHUB_API_URL')
    expect(isOnGitHub(new URL('https://git.example.com/acme/demo.git'), {})).toBe(false)
  })
})

describe('the remote', () => {
  test('fetches without making a full clone shallow or leaving a ref behind', async () => {
    const github = await startGitHub()
    const { root, git } = github.checkout({ depth: 0 })
    const env = testEnv(github.env)
    const remote = new Origin((await openRepository(root, env)).git, { token: TOKEN, env })
    const refs = git('for-each-ref')
    const head = github.push('main', { 'new.txt': 'new\n' })

    expect(await remote.fetch(['refs/heads/main'], { depth: 1 })).toEqual([head])
    await expect(remote.fetch(['refs/heads/missing'])).rejects.toBeInstanceOf(MissingOnOrigin)
    expect([git('rev-parse', '--is-shallow-repository'), git('for-each-ref')]).toEqual(['false', refs])
  })
})
