import { once } from 'node:events'
import { createServer } from 'node:http'
import { connect, type AddressInfo } from 'node:net'
import { describe, expect, test } from '@jest/globals'
import { proxyFor } from '../../src/http/proxy.js'
import { addressOf } from '../../src/model/address.js'
import { openSession } from '../../src/run/session.js'
import { startEndpoint } from '../support/endpoint.js'
import { openModel, scripted } from './setup.js'

// `addressOf` and `proxyFor` only compute, so they may be given the names of real hosts.

describe('an empty base-url', () => {
  test('means OpenAI, with the organisation and the project', () => {
    const env = { OPENAI_ORG_ID: 'org', OPENAI_PROJECT_ID: 'project' }
    const { base, headers } = addressOf(
      { apiKey: 'sk-proj-1', baseUrl: ' ' },
      ['gpt-6.2-sol', 'ft:gpt-6-sol:a::b'],
      env,
    )
    expect(base.href).toBe('https://api.openai.com/v1')
    expect(headers).toEqual({
      authorization: 'Bearer sk-proj-1',
      'openai-organization': 'org',
      'openai-project': 'project',
    })
  })

  test('needs a key', () => {
    expect(() => addressOf({}, ['gpt-6.2-sol'], {})).toThrow(/api-key or OPENAI_API_KEY/)
  })

  test.each([
    ['sk-ant-1', 'gpt-6.2-sol'],
    ['sk-or-v1-1', 'gpt-6.2-sol'],
    ['AIza1', 'gpt-6.2-sol'],
    ['0123456789abcdef'.repeat(2), 'gpt-6.2-sol'],
    ['sk-1', 'deepseek-chat'],
    ['sk-1', 'vendor/model'],
    ['sk-1', 'coder:7b'],
  ])('never takes the key %s, for %s, to OpenAI', (apiKey, model) => {
    expect(() => addressOf({ apiKey }, [model], {})).toThrow(/base-url is empty.*nothing was sent/)
  })
})

describe('a base-url', () => {
  test("of another provider never gets OpenAI's key from the environment", () => {
    const settings = { apiKey: 'sk-proj-1', baseUrl: 'https://api.anthropic.com/v1/' }
    expect(() => addressOf(settings, [], {})).toThrow(/OpenAI's, but base-url is Anthropic's/)
  })

  test("needs no key, and gets nothing of OpenAI's", async () => {
    const { ask, requests } = await scripted('fine', { env: { OPENAI_ORG_ID: 'org', OPENAI_PROJECT_ID: 'project' } })
    await ask()
    expect(Object.keys(requests[0].headers).filter(name => /authorization|openai-/.test(name))).toEqual([])
  })

  test('gets custom headers, unless they were set up for another endpoint', async () => {
    const env = { OPENAI_CUSTOM_HEADERS: 'Anthropic-Workspace-Id: w1\n' }
    const ours = await scripted('fine', { env })
    const other = await scripted('fine', { env: { ...env, OPENAI_BASE_URL: ours.url } })
    await Promise.all([ours.ask(), other.ask()])
    expect([ours, other].map(({ requests }) => requests[0].headers['anthropic-workspace-id'])).toEqual([
      'w1',
      undefined,
    ])
  })

  test("gets nothing from the process's environment when another is given", async () => {
    process.env.OPENAI_CUSTOM_HEADERS = 'X-Secret: 1'
    try {
      const { ask, requests } = await scripted('fine')
      await ask()
      expect(requests[0].headers['x-secret']).toBeUndefined()
    } finally {
      delete process.env.OPENAI_CUSTOM_HEADERS
    }
  })

  test.each(['', '/', '/chat/completions'])('may end in "%s", and keeps its query', async ending => {
    let path
    const { url } = await startEndpoint({
      generate: [{ raw: response => ((path = response.req.url), response.writeHead(404).end()) }],
    })
    const { ask } = await openModel(`${url}${ending}?api-version=1`)
    await expect(ask()).rejects.toThrow(`${url} answered 404`)
    expect(path).toBe('/v1/chat/completions?api-version=1')
  })

  test('may hold a login, which is sent as a header and never shown', () => {
    const { base, headers } = addressOf({ baseUrl: 'http://user:p%40ss@127.0.0.1:8080/v1' }, [], {})
    expect([base.href, headers.authorization]).toEqual(['http://127.0.0.1:8080/v1', `Basic ${btoa('user:p@ss')}`])
  })

  test('refuses a damaged key without repeating it', () => {
    expect(() => addressOf({ baseUrl: 'http://127.0.0.1', apiKey: 'one\ntwo' }, [], {})).toThrow(
      /^api-key holds a line/,
    )
  })
})

describe('a proxy', () => {
  test('carries the call, with its login, unless no_proxy names the host', async () => {
    const logins: string[] = []
    const endpoint = await startEndpoint({ generate: 'fine' })
    const proxy = createServer().on('connect', (request, socket) => {
      logins.push(request.headers['proxy-authorization'])
      const target = connect(Number(new URL(endpoint.url).port), '127.0.0.1')
      socket.write('HTTP/1.1 200 OK\r\n\r\n')
      for (const [from, to] of [
        [socket, target],
        [target, socket],
      ])
        from.on('error', () => to.destroy()).pipe(to)
    })
    await once(proxy.listen(0, '127.0.0.1'), 'listening')
    try {
      const HTTP_PROXY = `http://user:pass@127.0.0.1:${(proxy.address() as AddressInfo).port}`
      await (await openModel(endpoint.url, { env: { HTTP_PROXY, no_proxy: 'localhost,127.0.0.1' } })).ask()
      expect(logins).toEqual([])
      await (await openModel(endpoint.url, { env: { HTTP_PROXY } })).ask()
      expect(logins).toEqual([`Basic ${btoa('user:pass')}`])
    } finally {
      proxy.close()
    }
  })

  test.each([
    ['https://llm.corp.test', '*', false],
    ['https://llm.corp.test', 'other.test, CORP.test', false],
    ['https://llm.corp.test', '.corp.test', false],
    ['https://llm.corp.test', '*.corp.test:443', false],
    ['https://llm.corp.test', 'corp.test:8443', true],
    ['https://llm.megacorp.test', 'corp.test', true],
    ['https://10.1.2.3', '10.0.0.0/8', false],
    ['https://11.1.2.3', '10.0.0.0/8,2.3', true],
    ['https://[::1]:8080', '::1', false],
    ['http://llm.corp.test', '', false],
  ])('in https_proxy, for %s with no_proxy "%s", is used: %s', (url, NO_PROXY, used) => {
    expect(proxyFor(new URL(url), { https_proxy: 'proxy.test:3128', NO_PROXY })?.href).toBe(
      used ? 'http://proxy.test:3128/' : undefined,
    )
  })

  test('of a kind that cannot be used is an error, not a direct call', () => {
    expect(() => proxyFor(new URL('https://a.test'), { https_proxy: 'socks5://a:1' })).toThrow(/https_proxy must be/)
  })
})

// Opening a session sends nothing.
test.each([
  [{ baseUrl: 'https://llm.example/v1' }, {}, undefined],
  [{ baseUrl: 'https://llm.example/v1', apiKey: 'sk-proj-1' }, {}, 'sk-proj-1'],
  [{ baseUrl: 'https://llm.example/v1' }, { OPENAI_API_KEY: 'its-own-key' }, 'its-own-key'],
  [{}, { OPENAI_BASE_URL: 'https://llm.example/v1' }, 'sk-proj-1'],
  [{ baseUrl: 'http://localhost:4000/v1' }, {}, 'sk-proj-1'],
])("with OpenAI's key in the environment, %j and %j use the key %s", async (options, env, key) => {
  const { settings, warnings } = await openSession({ ...options, env: { OPENAI_API_KEY: 'sk-proj-1', ...env } })
  expect(settings.apiKey).toBe(key)
  expect(warnings).toEqual(key ? [] : [expect.stringContaining('give the key as api-key')])
})
