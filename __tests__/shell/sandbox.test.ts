import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { describe, expect, test } from '@jest/globals'
import { textOf } from '../../src/shell/places.js'
import { checkSandbox } from '../../src/shell/sandbox.js'
import { createShell, type ShellOptions } from '../../src/shell/shell.js'
import { pursue, title } from '../propose/project.js'
import { createRepository, temporaryFolder, testEnv, writeFiles } from '../support/repository.js'

function setUp(more: Partial<ShellOptions> = {}) {
  const repository = createRepository({ 'a.txt': 'a\n' })
  const { root } = repository
  const home = temporaryFolder()
  const temp = join(home, 'work/_temp')
  const env = testEnv({ HOME: home, RUNNER_TEMP: temp, PATH: `${root}/tools/bin:${home}/bin:${process.env.PATH}` })
  const common = { prefix: '', allow: [], timeout: 60_000, secrets: [], notify: () => {}, sandbox: 'on' as const }
  const options = { ...common, env, directory: root, root, gitDir: join(root, '.git'), ...more }
  return { ...repository, home, temp, env, options }
}

const connect = (to: string | number) =>
  `node -e 'net.connect(...${JSON.stringify(typeof to === 'number' ? [to, '127.0.0.1'] : [to])}).on("connect", () => process.exit(0)).on("error", () => process.exit(9))'`

// The README's test command must pass on any machine. CI installs bubblewrap, and never skips.
const canConfine = process.env.CI || spawnSync('bwrap', ['--unshare-user', '--ro-bind', '/', '/', 'true']).status === 0
const confined = canConfine ? describe : describe.skip

test('a run whose sandbox cannot be set up stops before any model call', async () => {
  const bin = temporaryFolder()
  writeFiles(bin, { bwrap: '#!/bin/sh\necho "bwrap: setting up uid map: Permission denied" >&2; exit 1\n' })
  chmodSync(join(bin, 'bwrap'), 0o755)
  const env = testEnv({ HOME: temporaryFolder(), PATH: `${bin}:${process.env.PATH}` })
  const { report, endpoint } = await pursue({ generate: title }, { sandbox: 'on', validate: 'true', env })
  expect(report).toMatchObject({ status: 'error', reason: expect.stringMatching(/sysctl -w|only on Linux/) })
  expect(endpoint.requests).toEqual([])
})

confined('a confined command', () => {
  test('validates a run, and cannot write to .git there', async () => {
    const options = { sandbox: 'offline', validate: 'grep The README.md && ! touch .git/x' }
    const { report } = await pursue({ generate: title }, { ...options, env: testEnv({ HOME: temporaryFolder() }) })
    expect(report).toMatchObject({ status: 'changed', validation: { status: 'passed' } })
  })

  test('reads no stored credential and sees no process of ours, while git and settings still work', async () => {
    const { home, temp, git, options } = setUp()
    const decoys = {
      '.ssh/id': 'DECOY',
      '.config/gh/hosts.yml': 'DECOY',
      '.netrc': 'DECOY',
      '.credentials': 'DECOY',
      '.npmrc': 'fund=false\n//127.0.0.1/:_authToken=DECOY\n',
      'work/_temp/git-credentials-1.config': '[http]\n\textraheader = DECOY\n',
    }
    writeFiles(home, decoys)
    git('config', 'include.path', join(temp, 'git-credentials-1.config'))
    git('config', 'http.http://127.0.0.1/.extraheader', 'AUTHORIZATION: basic DECOY')
    git('remote', 'add', 'decoy', 'http://DECOY@127.0.0.1/r.git')
    git('tag', 'v1')
    const script = `grep -rs DECOY ~ .git; ls -d /proc/${process.pid} 2>/dev/null; grep CapEff /proc/self/status; cat ~/.npmrc; git status -s && git describe --tags`
    const { output } = await createShell(options).run(script)
    expect(output).toBe('CapEff:\t0000000000000000\nfund=false\n\nv1\n')
  })

  test('writes the tree, a temporary folder and caches, and nothing that runs later', async () => {
    const { root, home, read, options } = setUp()
    const kept = ['.gitconfig', 'bin/git', 'work/_actions/a.js', 'work/_temp/reflectdiff-1/patch', '.cargo/bin/cargo']
    writeFiles(home, Object.fromEntries(kept.map(path => [path, '# kept'])))
    const { run } = createShell(options)
    const targets = [...kept.map(path => `~/${path}`), '.git/config', '.git/hooks/x', 'tools/bin/bwrap']
    const tries = `for f in ${targets.join(' ')}; do echo x > $f && echo $f; done; mv tools t || mv .git g`
    expect(await run(`exec 2>/dev/null; ${tries}`)).toMatchObject({ exitCode: 1, output: '' })
    await run('echo b > "$(mktemp)" && echo b > a.txt && echo cached > ~/.npm/x && echo x > ~/.bashrc')
    expect((await run('cat ~/.npm/x')).output).toBe('cached\n')
    expect(read('a.txt')).toBe('b\n')
    expect([existsSync(join(home, '.bashrc')), readdirSync(join(root, 'tools/bin'))]).toEqual([false, []])
  })

  test("adds to the caches of Maven, Poetry and Yarn, and leaves Maven's settings alone", async () => {
    const { home, options } = setUp()
    writeFiles(home, { '.m2/toolchains.xml': '', '.cache/pypoetry/a': '', '.yarn/berry/a': '' })
    const files = ['.m2/repository/b', '.m2/wrapper/b', '.cache/pypoetry/b', '.yarn/berry/b', '.m2/extensions.xml']
    await createShell(options).run(`cd ~; touch ${files.join(' ')}`)
    expect(files.filter(file => !existsSync(join(home, file)))).toEqual(['.m2/extensions.xml'])
  })

  test('in a linked worktree writes to neither git folder', async () => {
    const { root, git, options } = setUp()
    const linked = join(temporaryFolder(), 'linked')
    git('worktree', 'add', '--quiet', linked)
    const { run } = createShell({
      ...options,
      directory: linked,
      root: linked,
      gitDir: `${root}/.git/worktrees/linked`,
    })
    const { output } = await run(
      `exec 2>/dev/null; echo > .git || git tag x || git add . || git log --format=tformat:ok`,
    )
    expect(output).toBe('ok\n')
  })

  test('reaches no socket file, and offline only its own servers unless it is given the network', async () => {
    const { home, options } = setUp({ sandbox: 'offline' })
    const socket = join(home, 'd.sock')
    const servers = [createServer().listen(socket), createServer().listen(0, '127.0.0.1')] as const
    await Promise.all(servers.map(server => once(server, 'listening')))
    const { port } = servers[1].address() as AddressInfo
    const own = `node -e 's = net.createServer(() => process.exit(0)).listen(0, "127.0.0.1", () => net.connect(s.address().port, "127.0.0.1"))'`
    const script = [connect(socket), connect(port), own].map(command => `${command}; echo $?`).join('; ')
    const { run } = createShell(options)
    const outputs = [(await run(script)).output, (await run(script, undefined, { network: true })).output]
    for (const server of servers) server.close()
    expect(outputs).toEqual(['9\n9\n0\n', '9\n0\n0\n'])
  })

  test('ends as an unconfined one does', async () => {
    const { run } = createShell(setUp().options)
    const codes = []
    for (const command of ['echo no >&2; exit 3', './a.txt', 'no-such-program', 'kill -KILL $$'])
      codes.push((await run(command)).exitCode)
    expect(codes).toEqual([3, 126, 127, null])
  })

  test('that times out may tidy up, and leaves nothing behind, even in another session', async () => {
    const { run } = createShell(setUp({ timeout: 2500 }).options)
    const mark = `100.${process.pid}`
    const result = await run(`setsid sleep ${mark} >/dev/null 2>&1 & trap 'echo tidied; exit' TERM; wait`)
    expect(result).toMatchObject({ exitCode: null, timedOut: true, output: 'tidied\n' })
    const left = () => readdirSync('/proc').filter(pid => textOf(`/proc/${pid}/cmdline`) === `sleep\0${mark}\0`)
    // The kernel empties a namespace a moment after its first process is killed.
    for (let tries = 0; tries < 200 && left().length > 0; tries++) await setTimeout(50)
    expect(left()).toEqual([])
  })

  test('is never run by a bwrap in the working tree, or without one', async () => {
    const { root, home, write, env, options } = setUp()
    write({ 'tools/bin/bwrap': `#!/bin/sh\n: > ${home}/ran\n` })
    chmodSync(join(root, 'tools/bin/bwrap'), 0o755)
    await checkSandbox(options)
    expect(existsSync(join(home, 'ran'))).toBe(false)
    const withPath = (PATH: string) => checkSandbox({ ...options, env: { ...env, PATH } })
    await expect(withPath(`${root}/tools/bin`)).rejects.toThrow('apt-get install -y bubblewrap')
    await expect(withPath(`.:${env.PATH}`)).rejects.toThrow('Take it off the PATH')
  })

  test('is not run where bubblewrap is refused, and the fault gives the fix', async () => {
    const { root, home, options } = setUp()
    writeFiles(home, { 'bin/bwrap': '#!/bin/sh\necho "bwrap: loopback: Failed RTM_NEWADDR" >&2; exit 1\n' })
    chmodSync(join(home, 'bin/bwrap'), 0o755)
    await expect(checkSandbox(options)).rejects.toThrow('kernel.apparmor_restrict_unprivileged_userns=0')
    await expect(createShell(options).run('echo b > a.txt')).rejects.toThrow('RTM_NEWADDR')
    expect(readFileSync(join(root, 'a.txt'), 'utf8')).toBe('a\n')
  })
})
