import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { cleanEnv, waitFor } from './programs.mjs'

let count = 0

/**
 * Makes a repository on Gitea with one commit on `main`, from a map of files or a folder's path.
 * `git`, `write` and `commit` work in the maintainer's own clone, at `root`.
 */
export async function createRepository(gitea, contents, { name = `project-${++count}`, hidden = false } = {}) {
  const fullName = `acme/${name}`
  const cloneUrl = `${gitea.url}/${fullName}.git`
  const api = (method, path, ...rest) => gitea.api(method, `/repos/${fullName}${path}`, ...rest)
  await gitea.api('POST', '/orgs/acme/repos', { name, default_branch: 'main', private: hidden })
  await api('PUT', '/collaborators/workflow', { permission: 'write' })

  const root = mkdtempSync(join(gitea.scratch, 'maintainer-'))
  const git = gitAs(gitea, 'maintainer', root)

  /** A null deletes the file. */
  function write(files) {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true })
      if (text === null) rmSync(join(root, path))
      else writeFileSync(join(root, path), text)
    }
  }

  /** Commits the files on the clone's current branch, pushes it, and gives the commit once Gitea has seen it. */
  async function commit(files, message = 'Edit the project') {
    write(files)
    git('add', '--all')
    git('commit', '--message', message)
    git('push', 'origin', 'HEAD')
    const [sha, branch] = [git('rev-parse', 'HEAD'), git('branch', '--show-current')]
    await waitFor(`Gitea to see ${branch}`, async () => {
      // Until it has seen the first push, Gitea answers questions about branches with a 500.
      if ((await api('GET', '')).body.empty) return false
      const { body } = await api('GET', `/branches/${branch}`, undefined, { allow: [404] })
      return body.commit?.id === sha
    })
    return sha
  }

  const pulls = async (state = 'all') => (await api('GET', `/pulls?state=${state}&sort=oldest&limit=50`)).body

  git('init', '--initial-branch=main')
  git('remote', 'add', 'origin', cloneUrl)
  const isFolder = typeof contents === 'string'
  if (isFolder) cpSync(contents, root, { recursive: true, filter: path => basename(path) !== '.git' })
  await commit(isFolder ? {} : contents, 'Start the project')
  return { gitea, name, fullName, cloneUrl, root, api, git, write, commit, pulls }
}

/** Git in a folder, signed in as one user. No credential is stored in the folder. */
export function gitAs(gitea, user, cwd) {
  const basic = Buffer.from(`${user}:${gitea.tokens[user]}`).toString('base64')
  const config = {
    'user.name': user,
    'user.email': `${user}@example.com`,
    'http.extraHeader': `Authorization: Basic ${basic}`,
  }
  const flags = Object.entries(config).flatMap(([key, value]) => ['-c', `${key}=${value}`])
  const options = { cwd, env: cleanEnv(gitea.scratch), encoding: 'utf8', stdio: 'pipe' }
  return (...args) => execFileSync('git', [...flags, ...args], options).trimEnd()
}
