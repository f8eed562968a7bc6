import { BlockList, isIP } from 'node:net'
import { Fault } from '../core/errors.js'
import { httpUrl } from './hosts.js'
import type { Environment } from '../core/types.js'

/** The proxy that the usual variables name for this address, as curl reads them. */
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
  throw new Fault(`${variable} must be an http or https URL. Correct it, or add ${url.hostname} to no_proxy.`)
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
