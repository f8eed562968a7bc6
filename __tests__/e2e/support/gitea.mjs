import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { chownSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { cleanEnv, execute, requireIsolation, waitFor } from './programs.mjs'
import { createRepository } from './repository.mjs'

const NOBODY = 65534

/**
 * Starts a real Gitea. `maintainer` owns the organisation `acme`, `workflow` stands for the workflow's token and may
 * write to every repository, and `visitor` may only read and comment. Call `stop()` when done.
 */
export async function startGitea() {
  requireIsolation()
  const home = mkdtempSync(join(tmpdir(), 'reflectdiff-gitea-'))
  const scratch = mkdtempSync(join(tmpdir(), 'reflectdiff-e2e-'))
  const port = await freePort()
  const url = `http://127.0.0.1:${port}`
  const launch = launcher(home, configuration(home, port))
  const command = async (...args) => {
    const { exitCode, stdout, stderr } = await execute(...launch(args))
    if (exitCode !== 0) throw new Error(`gitea ${args[0]} failed:\n${stdout}${stderr}`)
    return stdout
  }
  const tokens = {}
  let server

  /** Resolves to `{ status, body }`. A refusal throws, unless its status is in `allow`. */
  async function api(method, path, body, { as = 'maintainer', allow = [] } = {}) {
    const headers = { authorization: `token ${tokens[as]}`, 'content-type': 'application/json' }
    const response = await fetch(`${url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) })
    const { ok, status } = response
    const text = await response.text()
    if (!ok && !allow.includes(status)) throw new Error(`${method} ${path} answered ${status}: ${text}`)
    return { status, body: text && response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : text }
  }

  async function stop() {
    if (server && server.exitCode === null && server.kill('SIGKILL')) await once(server, 'exit')
    for (const folder of [home, scratch]) rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  }

  try {
    await command('migrate')
    for (const name of ['maintainer', 'workflow', 'visitor']) {
      const account = ['--username', name, '--email', `${name}@example.com`, '--password', randomUUID()]
      const created = await command(
        'admin',
        'user',
        'create',
        ...account,
        '--must-change-password=false',
        '--access-token',
      )
      tokens[name] = /\b[\da-f]{40}\b/.exec(created)[0]
    }
    const log = join(scratch, 'gitea.log')
    const output = openSync(log, 'w')
    const [program, args, options] = launch(['web'])
    server = spawn(program, args, { ...options, stdio: ['ignore', output, output] })
    process.once('exit', () => server.kill('SIGKILL'))
    await waitFor('Gitea to start', () => {
      if (server.exitCode !== null) throw new Error(`Gitea ended:\n${readFileSync(log, 'utf8')}`)
      return api('GET', '/version').catch(() => false)
    })
    await api('POST', '/orgs', { username: 'acme' })
  } catch (error) {
    await stop()
    throw error
  }

  const gitea = { url, apiUrl: `${url}/api/v1`, tokens, scratch, api, stop }
  return { ...gitea, createRepository: (contents, options) => createRepository(gitea, contents, options) }
}

/** Gitea must not run as root. Real root becomes nobody, and the root of a user namespace turns back into a user. */
function launcher(home, settings) {
  const config = join(home, 'app.ini')
  writeFileSync(config, settings)
  const options = { cwd: home, env: { ...cleanEnv(home), USER: 'nobody', GITEA_WORK_DIR: home } }
  const [, , mappedUsers] = readFileSync('/proc/self/uid_map', 'utf8').trim().split(/\s+/)
  if (mappedUsers === '1') {
    const user = [`--map-user=${NOBODY}`, `--map-group=${NOBODY}`]
    return args => ['unshare', [...user, 'gitea', '--config', config, ...args], options]
  }
  for (const path of [home, config]) chownSync(path, NOBODY, NOBODY)
  return args => ['gitea', ['--config', config, ...args], { ...options, uid: NOBODY, gid: NOBODY }]
}

function configuration(home, port) {
  return `RUN_USER = nobody
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
PATH = ${home}/gitea.db
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 20000
[security]
INSTALL_LOCK = true
[actions]
ENABLED = false
[cron.update_checker]
ENABLED = false
[log]
LEVEL = Warn
`
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}
