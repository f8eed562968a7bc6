import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import type { ApiReply, ApiRequest } from './github.js'
import { testEnv } from './repository.js'

/** By a repository's settings. In version 2 of the protocol, the first reply of a fetch depends on nothing else. */
const capabilities = new Map<string, Promise<ApiReply>>()

/** Answers a request of git's smart HTTP protocol with the real `git upload-pack` or `git receive-pack`. */
export function serveGit(bare: string, request: ApiRequest, data: Buffer): Promise<ApiReply> {
  const isOpening =
    request.query.get('service') === 'git-upload-pack' && request.headers['git-protocol'] === 'version=2'
  if (!isOpening) return runService(bare, request, data)
  const settings = readFileSync(join(bare, 'config'), 'utf8').replace(/\turl = .*/g, '')
  if (!capabilities.has(settings)) capabilities.set(settings, runService(bare, request, data))
  return capabilities.get(settings)
}

async function runService(bare: string, request: ApiRequest, data: Buffer): Promise<ApiReply> {
  const advertising = request.path.endsWith('/info/refs')
  const service = advertising ? request.query.get('service') : request.path.split('/').at(-1)
  const protocol = String(request.headers['git-protocol'] ?? '')
  const args = [service.replace('git-', ''), '--stateless-rpc', ...(advertising ? ['--advertise-refs'] : []), bare]
  const git = spawn('git', args, { env: testEnv({ GIT_PROTOCOL: protocol }), stdio: ['pipe', 'pipe', 'ignore'] })
  git.stdin.on('error', () => undefined).end(request.headers['content-encoding'] ? gunzipSync(data) : data)
  const [chunks] = await Promise.all([git.stdout.toArray(), once(git, 'close')])
  // Before version 2 of the protocol, which only fetching speaks, the advertisement names its service first.
  const name = `# service=${service}\n`
  const named = advertising && !(service === 'git-upload-pack' && protocol.includes('version=2'))
  const start = named ? `${(name.length + 4).toString(16).padStart(4, '0')}${name}0000` : ''
  const headers = { 'content-type': `application/x-${service}-${advertising ? 'advertisement' : 'result'}` }
  return { status: 200, headers, body: Buffer.concat([Buffer.from(start), ...chunks]) }
}
