import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { cleanEnv, execute } from './programs.mjs'

/** An npm registry on loopback with one package. `sources` has the index.js of each version, the latest last. */
export async function startRegistry(name, sources) {
  const folder = mkdtempSync(join(tmpdir(), 'reflectdiff-registry-'))
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const url = `http://127.0.0.1:${server.address().port}`
  const answers = {}
  const versions = {}
  mkdirSync(join(folder, 'package'))
  for (const [version, source] of Object.entries(sources)) {
    writeFileSync(join(folder, 'package/package.json'), JSON.stringify({ name, version }))
    writeFileSync(join(folder, 'package/index.js'), source)
    execFileSync('tar', ['-czf', 'package.tgz', 'package'], { cwd: folder })
    const path = `/${name}/-/${name}-${version}.tgz`
    answers[path] = readFileSync(join(folder, 'package.tgz'))
    versions[version] = { name, version, dist: { tarball: url + path } }
  }
  rmSync(folder, { recursive: true })
  answers[`/${name}`] = JSON.stringify({ name, versions, 'dist-tags': { latest: Object.keys(sources).at(-1) } })
  server.on('request', (request, response) =>
    response.writeHead(answers[request.url] ? 200 : 404).end(answers[request.url]),
  )
  return {
    env: { npm_config_registry: url, npm_config_offline: 'false' },
    stop: () => server.close().closeAllConnections(),
  }
}

/** Installs in the maintainer's clone, which writes its lock file. */
export async function npmInstall({ root, gitea }, packages = [], settings = { npm_config_offline: 'true' }) {
  const args = ['install', '--no-audit', '--no-update-notifier', ...packages]
  const { exitCode, stderr } = await execute('npm', args, {
    cwd: root,
    env: { ...cleanEnv(gitea.scratch), ...settings },
  })
  if (exitCode !== 0) throw new Error(`npm install failed:\n${stderr}`)
}
