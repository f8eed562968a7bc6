import { spawn } from 'node:child_process'
import { once } from 'node:events'
import type { ApiReply, ApiRequest } from './github.js'
import { testEnv } from './repository.js'

/** Answers a request of git's smart HTTP protocol with `git http-backend`. */
export async function serveGit(bare: string, request: ApiRequest, data: Buffer): Promise<ApiReply> {
  const env = testEnv({
    GIT_PROJECT_ROOT: bare,
    GIT_HTTP_EXPORT_ALL: '1',
    GIT_PROTOCOL: String(request.headers['git-protocol'] ?? ''),
    PATH_INFO: request.path.replace('/git-http', ''),
    QUERY_STRING: request.query.toString(),
    REQUEST_METHOD: request.method,
    REMOTE_USER: 'token',
    CONTENT_TYPE: request.headers['content-type'] ?? '',
    HTTP_CONTENT_ENCODING: request.headers['content-encoding'] ?? '',
  })
  const backend = spawn('git', ['http-backend'], { env, stdio: ['pipe', 'pipe', 'ignore'] })
  backend.stdin.on('error', () => undefined).end(data)
  const [chunks] = await Promise.all([backend.stdout.toArray(), once(backend, 'close')])
  const output = Buffer.concat(chunks)
  const end = output.indexOf('\r\n\r\n')
  const lines = output.subarray(0, end).toString().toLowerCase().split('\r\n')
  const { status = '200', ...headers } = Object.fromEntries(lines.map(line => line.split(': ')))
  return { status: parseInt(status), headers, body: output.subarray(end + 4) }
}
