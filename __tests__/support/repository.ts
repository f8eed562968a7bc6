import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { afterAll } from '@jest/globals'

/** Contents by path. Null deletes. */
export type Files = Record<string, string | Uint8Array | null>

export interface TestRepository {
  root: string
  /** Standard output, without trailing white space. Throws on a non-zero exit. */
  git(...args: string[]): string
  write(files: Files): void
  read(path: string): string
  /** Commits everything, and gives the commit's id. */
  commit(message?: string): string
}

const DEAD = 'http://127.0.0.1:9'
const INHERITED = ['PATH', 'LANG', 'SystemRoot', 'REFLECTDIFF_DIST']

/** CI installs bubblewrap, and never skips the tests that need it. */
export const canConfine =
  process.env.CI || spawnSync('bwrap', ['--unshare-user', '--ro-bind', '/', '/', 'true']).status === 0

let scratch: string | undefined

afterAll(() => {
  if (scratch) rmSync(scratch, { recursive: true, force: true, maxRetries: 3 })
})

function scratchFolder(): string {
  scratch ??= realpathSync(mkdtempSync(join(tmpdir(), 'reflectdiff-test-')))
  return scratch
}

/** An empty folder, removed when the test file ends. */
export function temporaryFolder(): string {
  return mkdtempSync(join(scratchFolder(), 'folder-'))
}

/** An environment with no real key, no real host and none of the machine's git settings. Undefined unsets. */
export function testEnv(extra: Record<string, string | undefined> = {}): Record<string, string> {
  const env = {
    ...Object.fromEntries(INHERITED.map(name => [name, process.env[name]])),
    HOME: scratchFolder(),
    TMPDIR: scratchFolder(),
    GIT_CONFIG_GLOBAL: fileURLToPath(new URL('gitconfig', import.meta.url)),
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CEILING_DIRECTORIES: scratchFolder(),
    OPENAI_BASE_URL: `${DEAD}/v1`,
    GITHUB_API_URL: DEAD,
    GITHUB_GRAPHQL_URL: `${DEAD}/graphql`,
    ...extra,
  }
  return Object.fromEntries(Object.entries(env).filter(([, value]) => value !== undefined)) as Record<string, string>
}

export function writeFiles(root: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    const file = join(root, path)
    if (content === null) {
      rmSync(file, { recursive: true })
    } else {
      mkdirSync(dirname(file), { recursive: true })
      writeFileSync(file, content)
    }
  }
}

/** A real repository on the branch `main`. */
export function createRepository(files: Files = {}, { commit = true } = {}): TestRepository {
  const root = temporaryFolder()
  const git = (...args: string[]) =>
    execFileSync('git', args, {
      cwd: root,
      env: testEnv(),
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: 2 ** 28,
    }).trimEnd()
  const repository: TestRepository = {
    root,
    git,
    write: more => writeFiles(root, more),
    read: path => readFileSync(join(root, path), 'utf8'),
    commit(message = 'Change files') {
      git('add', '--all')
      git('commit', '--quiet', '--allow-empty', '--message', message)
      return git('rev-parse', 'HEAD')
    },
  }
  git('init', '--quiet', '--initial-branch=main')
  const identity = '[user]\n\tname = Maintainer\n\temail = maintainer@example.com\n'
  writeFileSync(join(root, '.git/config'), identity, { flag: 'a' })
  repository.write(files)
  if (commit) repository.commit('Start')
  return repository
}
