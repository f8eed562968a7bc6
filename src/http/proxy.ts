import { BlockList, isIP } from 'node:net'
import { UserError } from '../core/errors.js'
import type { Environment } from '../core/types.js'
import { httpUrl } from './hosts.js'

/**
 * A `fetch` that goes through the proxy, if there is one, and gives up after `silence` milliseconds without data.
 * With 0 it waits for ever. Node's own `fetch` can do neither.
 */
export async function fetchThrough(proxy: URL | undefined, silence: number): Promise<typeof fetch> {
  // undici is CommonJS, and not every bundler gives its exports by name.
  const { default: undici } = await import('undici')
  const timeouts = { headersTimeout: silence, bodyTimeout: silence }
  const dispatcher = proxy ? new undici.ProxyAgent({ uri: proxy.href, ...timeouts }) : new undici.Agent(timeouts)
  const through: typeof undici.fetch = (input, init) => undici.fetch(input, { ...init, dispatcher })
  // undici's types and Node's describe the same function, in versions that do not match.
  return through as unknown as typeof fetch
}

/**
 * The proxy that the usual variables name for this address, as curl reads them. undici's `EnvHttpProxyAgent` does not
 * serve here: it ignores the subnets that self-hosted runners list in `no_proxy`.
 */
export function proxyFor(url: URL, env: Environment): URL | undefined {
  const variable = url.protocol === 'https:' ? 'https_proxy' : 'http_proxy'
  const read = (name: string): string => (env[name] || env[name.toUpperCase()] || '').trim()
  const proxy = read(variable)
  const exemptions = read('no_proxy')
    .toLowerCase()
    .split(/[\s,]+/)
  if (!proxy || exemptions.some(entry => entry && exempts(entry, url))) return undefined
  const address = httpUrl(proxy.includes('://') ? proxy : `http://${proxy}`)
  if (address) return address
  throw new UserError(`${variable} must be an http or https URL. Correct it, or add ${url.hostname} to no_proxy.`)
}

function exempts(entry: string, url: URL): boolean {
  const host = url.hostname.replace(/^\[|\]$/g, '')
  if (entry === '*' || entry === host) return true
  if (entry.includes('/')) return inSubnet(host, entry)
  const [, name = '', port] = /^(?:\*?\.)?\[?(.*?)\]?(?::(\d+))?$/.exec(entry) ?? []
  if (port && port !== (url.port || (url.protocol === 'https:' ? '443' : '80'))) return false
  return host === name || (!isIP(host) && host.endsWith(`.${name}`))
}

function inSubnet(host: string, subnet: string): boolean {
  const [, network = '', bits] = /^(.*)\/(\d+)$/.exec(subnet) ?? []
  const version = isIP(host)
  if (!version || isIP(network) !== version || Number(bits) > (version === 4 ? 32 : 128)) return false
  const family = version === 4 ? 'ipv4' : 'ipv6'
  const list = new BlockList()
  list.addSubnet(network, Number(bits), family)
  return list.check(host, family)
}
