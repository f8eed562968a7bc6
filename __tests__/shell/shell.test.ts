import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test } from '@jest/globals'
import type { Progress } from '../../src/core/types.js'
import { Guard, guardFor } from '../../src/policy/guard.js'
import { scrubEnvironment } from '../../src/shell/environment.js'
import { collectOutput } from '../../src/shell/output.js'
import { createShell, type ShellOptions } from '../../src/shell/shell.js'
import { change, edit, startEndpoint } from '../support/endpoint.js'
import { runCli } from '../support/programs.js'
import { createRepository, temporaryFolder, testEnv, writeFiles } from '../support/repository.js'

const SECRET = 'a-secret-of-this-run'

function open(options: Partial<ShellOptions> = {}) {
  const directory = temporaryFolder()
  const events: Progress[] = []
  const defaults = { directory, prefix: '', env: testEnv(), allow: [], timeout: 60_000 }
  const guard = guardFor({ apiKey: SECRET }, options.env ?? {})
  return { directory, events, ...createShell({ ...defaults, guard, notify: event => events.push(event), ...options }) }
}

async function until(condition: () => boolean) {
  for (let tries = 0; tries < 600 && !condition(); tries++) await sleep(50)
  return condition()
}

function pidIn(directory: string) {
  return existsSync(join(directory, 'pid')) ? Number(readFileSync(join(directory, 'pid'), 'utf8')) : 0
}

function hasEnded(pid: number) {
  try {
    return execFileSync('ps', ['-o', 'stat=', '-p', `${pid}`], { encoding: 'utf8' }).includes('Z')
  } catch (error) {
    return (error as { status?: number }).status === 1
  }
}

const STUBBORN_CHILD = `(trap '' TERM; sleep 100) & echo $! > pid`

describe('a command', () => {
  test('gives its exit code and both streams in order, with nothing to read', async () => {
    const { run, events } = open()
    const result = await run('echo one; echo two >&2; cat; [[ -d . ]] && echo three; wait; exit 3')
    expect(result).toMatchObject({ exitCode: 3, timedOut: false, output: 'one\ntwo\nthree\n' })
    expect(events).toEqual([{ type: 'command', result }])
  })

  test('that does not exist, or is killed, fails and says why', async () => {
    const { run } = open()
    expect(await run('no-such-program')).toMatchObject({ exitCode: 127, output: expect.stringContaining('not found') })
    expect(await run('kill -KILL $$')).toMatchObject({ exitCode: null, output: expect.stringContaining('SIGKILL') })
  })

  test('that times out loses its whole group, and does not pass by exiting with 0', async () => {
    const { run, directory } = open({ timeout: 2500 })
    const result = await run(`${STUBBORN_CHILD}; trap 'exit 0' TERM; echo started; wait`)
    expect(result).toMatchObject({ exitCode: null, timedOut: true, output: 'started\n' })
    expect(await until(() => hasEnded(pidIn(directory)))).toBe(true)
  })

  test('that is cancelled loses its whole group', async () => {
    const controller = new AbortController()
    const { run, directory } = open({ signal: controller.signal })
    const running = run(`${STUBBORN_CHILD}; wait`)
    await until(() => pidIn(directory) > 0)
    controller.abort(new Error('stopped'))
    await expect(running).rejects.toThrow('stopped')
    expect(await until(() => hasEnded(pidIn(directory)))).toBe(true)
  })

  test('ends although a child in the background holds its output', async () => {
    const { run, directory } = open()
    expect(await run(`${STUBBORN_CHILD}; echo done`)).toMatchObject({ exitCode: 0, timedOut: false, output: 'done\n' })
    expect(await until(() => hasEnded(pidIn(directory)))).toBe(true)
  })

  test('ends although a child that left the group holds its output', async () => {
    const { run, directory } = open()
    const result = await run('set -m; sleep 100 & echo $! > pid')
    process.kill(pidIn(directory))
    expect(result).toMatchObject({ exitCode: 0, timedOut: false })
  })

  test('does not outlive a run that is killed, and the next run recovers the files', async () => {
    const { root, read, write } = createRepository({ 'a.txt': 'old\n', '.gitignore': 'pid\n' })
    const { url } = await startEndpoint({
      generate: [change({ diff: edit('a.txt', 'old', 'new') }), '<no-change>Nothing to do.</no-change>'],
    })
    const launch = { cwd: root, env: { OPENAI_BASE_URL: url } }
    await runCli(
      ['run', 'Renew a.txt', '--sandbox', 'off', '--validate', `grep -q old a.txt || { ${STUBBORN_CHILD}; wait; }`],
      {
        ...launch,
        started: child => void until(() => pidIn(root) > 0).then(() => child.kill('SIGKILL')),
      },
    )
    expect(read('a.txt')).toBe('new\n')
    expect(await until(() => hasEnded(pidIn(root)))).toBe(true)
    write({ 'mine.txt': 'mine' })
    expect(await runCli(['run', 'Renew a.txt'], launch)).toMatchObject({ code: 0 })
    expect([read('a.txt'), read('mine.txt')]).toEqual(['old\n', 'mine'])
  })

  test.each(['{files}', '"{files}"', "'{files}'"])('gets each name in %s as one word of text', async placeholder => {
    const { run, directory } = open({ prefix: 'pkg/' })
    const names = ["it's é.js", '$(touch made) *.js', '-rf', 'plain.js']
    writeFiles(directory, Object.fromEntries(names.map(name => [name, ''])))
    const paths = [...names, 'deleted.js'].map(name => `pkg/${name}`)
    const { output } = await run(`printf '<%s>' ${placeholder}`, paths)
    expect(output).toBe("<it's é.js><$(touch made) *.js><./-rf><plain.js>")
  })

  test.each([`sh -c 'echo {files}'`, `sh -c "echo {files}"`, `sh -c 'echo "{files}"'`, 'eval echo {files}'])(
    'is refused where %s would lose a name, and told what works',
    async command => {
      const { run, directory } = open()
      writeFiles(directory, { 'app/[id].js': '', 'plain.js': '' })
      expect(await run(command, ['plain.js'])).toMatchObject({ exitCode: 0, output: 'plain.js\n' })
      const refused = await run(command, ['app/[id].js'])
      expect(refused).toMatchObject({ exitCode: 126, output: expect.stringContaining('app/[id].js') })
      const advised = refused.output.replace(/.*as in: /, '').replace('formatter', 'echo')
      const { output } = await run(`${advised}; echo "$(echo {files})"`, ['app/[id].js'])
      expect(output).toBe('app/[id].js\napp/[id].js\n')
    },
  )

  test('that wants files is not run without any', async () => {
    const { run, directory } = open()
    await run('touch made {files}', ['deleted.js'])
    expect(existsSync(join(directory, 'made'))).toBe(false)
  })
})

describe('the environment', () => {
  const kept = {
    PATH: '/bin',
    PWD: '/project',
    CI: 'true',
    GITHUB_SHA: 'abc',
    GIT_AUTHOR_NAME: 'Maintainer',
    KEYBOARD: 'us',
    TOKENIZERS_PARALLELISM: 'false',
    DATABASE_URL: 'postgres://app:a-long-local-password@localhost/app',
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: 'safe.directory',
    GIT_CONFIG_VALUE_0: '*',
  }

  test("is the user's, less inputs, command files, secret names and copies of secrets", () => {
    const names =
      `INPUT_GOAL INPUT_API-KEY GITHUB_ENV GITHUB_OUTPUT GITHUB_PATH GITHUB_STATE GITHUB_STEP_SUMMARY GH_TOKEN
      ACTIONS_ID_TOKEN_REQUEST_URL OPENAI_API_KEY AWS_ACCESS_KEY_ID PGPASSWORD db_pass MYSQL_PWD SSH_AUTH_SOCK SENTRY_DSN
      npm_config__authToken GOOGLE_APPLICATION_CREDENTIALS DEPLOY_KEY OPENAI_CUSTOM_HEADERS`.split(/\s+/)
    const env = { ...kept, ...Object.fromEntries(names.map(name => [name, 'x'])), REMOTE: `https://x:${SECRET}@host/` }
    expect(scrubEnvironment({ ...env, GH_TOKEN: SECRET }, [], [SECRET]).env).toEqual(kept)
  })

  test('loses all of the git settings when one of them signs in', () => {
    const env = { ...kept, GIT_CONFIG_KEY_0: 'http.extraheader' }
    expect(Object.keys(scrubEnvironment(env, [], []).env).join()).not.toContain('GIT_CONFIG')
  })

  test('has what validate-env names, masked in the output, but never a command file', async () => {
    const env = testEnv({ NPM_TOKEN: 'the-registry-token', GITHUB_ENV: '/file' })
    const { run } = open({ env, allow: ['NPM_TOKEN', 'GITHUB_ENV'] })
    expect((await run('echo ${#NPM_TOKEN} $NPM_TOKEN $GITHUB_ENV')).output).toMatch(/^18 \*{3}secret-\w{8}\*{3}\n$/)
  })

  test('is explained when a failure names a variable that was withheld', async () => {
    const { run, events } = open({ env: testEnv({ NPM_TOKEN: 'the-registry-token' }) })
    await run('set -u; echo $NPM_TOKEN')
    expect(events).toContainEqual({ type: 'warning', message: expect.stringMatching(/NPM_TOKEN.*validate-env/) })
  })
})

describe('output', () => {
  function collect(text: string, size = 4096) {
    const output = collectOutput(new Guard([SECRET]))
    const bytes = Buffer.from(text)
    for (let at = 0; at < bytes.length; at += size) output.add(bytes.subarray(at, at + size))
    return output.finish().replace(/\*{3}secret-\w{8}\*{3}/g, '***')
  }

  test('keeps its start, its end and the failures in between, however long it is', async () => {
    const noise = 'head -n 1000000 <(yes "test passed")'
    const { output } = await open().run(`echo first; ${noise}; echo "FAILED test_sum"; ${noise}; echo last`)
    expect(output.length).toBeLessThan(45_000)
    expect(output).toMatch(/^first\n[^]*characters left out[^]*\nFAILED test_sum\n[^]*\nlast\n$/)
  })

  test('shows no part of a secret, wherever chunks and cuts fall', () => {
    for (let shift = 0; shift < SECRET.length; shift++) {
      expect(collect('x'.repeat(7990 + shift) + SECRET.repeat(20_000), 1000 + shift)).toMatch(/^x+\**\n\[.*\]\n[x*]+$/)
    }
  })

  test('has no terminal codes, split characters or workflow commands', () => {
    const text = `\x1b[31mé😀 a-secret-\x1b[0mof-this-run\r\n  ::error::a\r::add-path::b\nsee ##[group]c\n`
    expect(collect(text, 1)).toBe('é😀 ***\n  : :error::a\n: :add-path::b\nsee ## [group]c\n')
  })
})
