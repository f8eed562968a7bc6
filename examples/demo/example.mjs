import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const here = name => fileURLToPath(new URL(name, import.meta.url))

export const GOAL = 'Make the money calculations reliable in edge cases'
export const COMMAND = `reflectdiff run "${GOAL}" --threshold 8 --validate "node --test"`
const ARGUMENTS = ['run', GOAL, '--threshold', '8', '--validate', 'node --test']

/**
 * Runs the bundled command on a temporary copy of the example project.
 * With `capture`, standard output is returned and not shown.
 */
export async function runOnExample(flags, { capture = false } = {}) {
  const cli = join(process.env.REFLECTDIFF_DIST ?? here('../../dist'), 'cli.js')
  const cwd = mkdtempSync(join(tmpdir(), 'reflectdiff-demo-'))
  // The command gets Ctrl-C too. Waiting for it to end leaves time to remove the copy.
  process.on('SIGINT', () => {})
  try {
    cpSync(here('project'), cwd, { recursive: true })
    commitAll(cwd)
    const stdio = ['ignore', capture ? 'pipe' : 'inherit', 'inherit']
    const child = spawn(process.execPath, [cli, ...ARGUMENTS, ...flags], { cwd, stdio })
    let stdout = ''
    child.stdout?.setEncoding('utf8').on('data', text => (stdout += text))
    const [exitCode] = await once(child, 'close')
    return { exitCode: exitCode ?? 2, stdout }
  } finally {
    rmSync(cwd, { recursive: true, force: true })
  }
}

/** The user's identity may be unset, and their hooks and signing key have no business here. */
function commitAll(cwd) {
  const config = ['user.name=demo', 'user.email=demo@example.com', 'commit.gpgSign=false', 'core.hooksPath=/dev/null']
  const git = (...args) =>
    execFileSync('git', [...config.flatMap(pair => ['-c', pair]), ...args], { cwd, stdio: 'pipe' })
  git('init')
  git('add', '--all', '--force')
  git('commit', '--message', 'Start the example')
}
