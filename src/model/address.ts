import { unescape } from 'node:querystring'
import { UserError } from '../core/errors.js'
import type { Environment } from '../core/types.js'
import { httpUrl, isLoopback } from '../http/hosts.js'
import type { Settings } from '../settings/settings.js'

/** Where requests go, and who they say that we are. */
export interface Address {
  /** Holds no credentials and no query, so that it can be shown. */
  base: URL
  query: Record<string, string>
  headers: Record<string, string>
  /** OpenAI's own service, on Azure too. */
  isOpenAi: boolean
  /** `base-url` ends in the route of the Responses API. */
  wantsResponses: boolean
}

const OPENAI = 'https://api.openai.com/v1'

/** The providers whose keys can be told by their look. */
const PROVIDERS = [
  { name: 'OpenAI', url: OPENAI, key: /^sk-(proj|svcacct|admin)-/ },
  { name: 'Anthropic', url: 'https://api.anthropic.com/v1', key: /^sk-ant-/ },
  { name: 'OpenRouter', url: 'https://openrouter.ai/api/v1', key: /^sk-or-/ },
  { name: 'Gemini', url: 'https://generativelanguage.googleapis.com/v1beta/openai', key: /^AIza/ },
  { name: 'Groq', url: 'https://api.groq.com/openai/v1', key: /^gsk_/ },
  { name: 'xAI', url: 'https://api.x.ai/v1', key: /^xai-/ },
]
const FOREIGN_MODEL =
  /\/|^(claude|gemini|gemma|deepseek|(code)?llama|qwen|[a-z]+[sx]tral|grok|kimi|glm|phi)|^(?!ft:).*:/i

/** Throws when there is no key, or when the key would reach a provider that it is not for. */
export function addressOf(settings: Pick<Settings, 'apiKey' | 'baseUrl'>, models: string[], env: Environment): Address {
  const key = settings.apiKey?.trim()
  const given = settings.baseUrl?.trim()
  if (!given) checkMeantForOpenAi(key, models)
  const url = parseBaseUrl(given || OPENAI)
  if (key) checkKey(key, url)

  const headers: Record<string, string> = {}
  if (url.username) {
    const login = unescape(`${url.username}:${url.password}`)
    headers.authorization = `Basic ${Buffer.from(login).toString('base64')}`
  } else if (key) headers.authorization = `Bearer ${key}`
  if (url.hostname === new URL(OPENAI).hostname) {
    if (env.OPENAI_ORG_ID) headers['openai-organization'] = env.OPENAI_ORG_ID
    if (env.OPENAI_PROJECT_ID) headers['openai-project'] = env.OPENAI_PROJECT_ID
  }
  // Headers that were set up beside another endpoint's address may hold that endpoint's credentials.
  const theirs = env.OPENAI_BASE_URL?.trim()
  if (!theirs || httpUrl(theirs)?.origin === url.origin)
    Object.assign(headers, customHeaders(env.OPENAI_CUSTOM_HEADERS ?? ''))

  return {
    base: new URL(url.origin + url.pathname.replace(/(\/chat\/completions|\/responses)?\/*$/, '')),
    query: Object.fromEntries(url.searchParams),
    headers,
    isOpenAi: /(^|\.)(api\.openai|openai\.azure)\.com$/.test(url.hostname),
    wantsResponses: /\/responses\/*$/.test(url.pathname),
  }
}

/**
 * Whether a key that was only found in the environment must not go to this `base-url`. That is so if the key is a known
 * provider's, and the address is neither a known provider's, nor this machine's, nor the environment's own.
 */
export function isKeyForElsewhere(env: Environment, baseUrl: string | undefined): boolean {
  const host = httpUrl(baseUrl)?.hostname
  if (!host || isLoopback(host) || host === httpUrl(env.OPENAI_BASE_URL?.trim())?.hostname) return false
  const isKnownHost = providerAt(host) || host.endsWith('.api.openai.com')
  return !isKnownHost && PROVIDERS.some(({ key }) => key.test(env.OPENAI_API_KEY?.trim() ?? ''))
}

function providerAt(host: string): (typeof PROVIDERS)[number] | undefined {
  return PROVIDERS.find(({ url }) => new URL(url).hostname === host)
}

function parseBaseUrl(text: string): URL {
  const url = httpUrl(text)
  if (url) return url
  throw new UserError('base-url (or OPENAI_BASE_URL) must be an http or https URL, such as http://127.0.0.1:8080/v1.')
}

/** An unset secret or variable leaves `base-url` empty, and must not turn another provider's run into OpenAI's. */
function checkMeantForOpenAi(key: string | undefined, models: string[]): void {
  if (!key)
    throw new UserError(
      'There is no API key. Set api-key or OPENAI_API_KEY, or set base-url to an endpoint that needs none.',
    )
  const owner = PROVIDERS.find(provider => provider.url !== OPENAI && provider.key.test(key))
  // A short key is a placeholder, such as one that a proxy swaps for the real key.
  const isForeignKey = owner !== undefined || (!key.startsWith('sk-') && key.length >= 30)
  const sign = isForeignKey ? 'the API key' : models.find(model => FOREIGN_MODEL.test(model))
  if (sign)
    throw new UserError(
      `base-url is empty, which means OpenAI, but ${sign} does not look like one of OpenAI's, so nothing was sent. ` +
        `Set base-url to your provider's address, such as ${owner?.url ?? OPENAI}.`,
    )
}

function checkKey(key: string, url: URL): void {
  if (/[^\x20-\x7e]/.test(key))
    throw new UserError('api-key holds a line break or a character that no key has. Copy the key again.')
  const owner = PROVIDERS.find(provider => provider.key.test(key))
  const receiver = providerAt(url.hostname)
  if (owner && receiver && owner !== receiver)
    throw new UserError(
      `The API key is one of ${owner.name}'s, but base-url is ${receiver.name}'s, so nothing was sent. ` +
        `Set api-key to your ${receiver.name} key.`,
    )
}

function customHeaders(text: string): Record<string, string> {
  const lines = text.split('\n').filter(line => line.trim())
  return Object.fromEntries(
    lines.map(line => {
      const [, name, value] = /^([\w-]+)\s*:\s*([\x20-\x7e]*)$/.exec(line.trim()) ?? []
      if (name === undefined || value === undefined)
        throw new UserError('OPENAI_CUSTOM_HEADERS must hold one "Name: value" on each line.')
      return [name.toLowerCase(), value]
    }),
  )
}
