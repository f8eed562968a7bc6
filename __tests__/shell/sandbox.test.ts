import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import {
  chmodSync,
  chownSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
} from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { afterEach, describe, expect, test } from '@jest/globals'
import { textOf } from '../../src/shell/places.js'
import { openSandbox } from '../../src/shell/sandbox.js'
import { createShell } from '../../src/shell/shell.js'
import { pursue, title } from '../propose/project.js'
import { startEndpoint } from '../support/endpoint.js'
import { runAction, runCli } from '../support/programs.js'
import { canConfine, createRepository, temporaryFolder, testEnv, writeFiles } from '../support/repository.js'

const BUBBLEWRAP = spawnSync('sh', ['-c', 'command -v bwrap'], { encoding: 'utf8' }).stdout.trim()
const sandboxes = []
afterEach(() => sandboxes.splice(0).forEach(sandbox => sandbox.close()))

/** A folder for the PATH, with these shell scripts. */
function programs(scripts: Record<string, string>) {
  const bin = temporaryFolder()
  for (const [name, script] of Object.entries(scripts)) {
    writeFiles(bin, { [name]: `#!/bin/sh\n${script}\n` })
    chmodSync(join(bin, name), 0o755)
  }
  return bin
}

function project(bin: string) {
  const repository = createRepository({ 'a.txt': 'a\n' })
  const { root } = repository
  const home = temporaryFolder()
  const temp = join(home, 'work/_temp')
  const env = testEnv({
    HOME: home,
    RUNNER_TEMP: temp,
    PATH: `${root}/tools/bin:${home}/bin:${bin}:${process.env.PATH}`,
  })
  async function open({ place = { root, gitDir: join(root, '.git') }, ...more } = {}) {
    const options = { prefix: '', allow: [], timeout: 60_000, notify: () => {}, env, ...more }
    const sandbox = await openSandbox({ ...options, ...place })
    sandboxes.push(sandbox)
    return createShell({ ...options, directory: place.root, sandbox })
  }
  return { ...repository, home, temp, env, open }
}

const connect = (to: string | number) =>
  `node -e 'net.connect(...${JSON.stringify(typeof to === 'number' ? [to, '127.0.0.1'] : [to])}).on("connect", () => process.exit(0)).on("error", () => process.exit(9))'`

const confined = canConfine ? describe : describe.skip
const REFUSED = 'echo "bwrap: setting up uid map: Permission denied" >&2; exit 1'

describe('where the sandbox cannot be had', () => {
  const env = () => testEnv({ PATH: `${programs({ bwrap: REFUSED })}:${process.env.PATH}` })

  test.each(['validate', 'prepare', 'format', 'regenerate'])(
    'a run with %s stops before any model call',
    async input => {
      const { report, endpoint } = await pursue({ generate: title }, { sandbox: '', [input]: 'true', env: env() })
      expect(report).toMatchObject({
        status: 'error',
        reason: expect.stringMatching(/(sysctl -w|only on Linux).*sandbox: off/),
      })
      expect(endpoint.requests).toEqual([])
    },
  )

  test.each([{ sandbox: '' }, { sandbox: 'off', validate: 'true' }])('a run with %j goes on', async options => {
    expect((await pursue({ generate: title }, { ...options, env: env() })).report.status).toBe('changed')
  })
})

confined('a machine without bubblewrap', () => {
  /** Its sudo installs one that is refused until the sysctl is cleared. */
  async function start(launch, RUNNER_ENVIRONMENT) {
    const bin = programs({
      sudo: `cd "\${0%/*}"; echo "$*" >> calls; case "$*" in *install*) /bin/cp package bwrap;; *sysctl*) : > allowed;; esac`,
      package: `[ -e "\${0%/*}/allowed" ] && exec ${BUBBLEWRAP} "$@"; ${REFUSED}`,
    })
    for (const name of ['git', 'bash'])
      symlinkSync(spawnSync('which', [name], { encoding: 'utf8' }).stdout.trim(), join(bin, name))
    const { url } = await startEndpoint({ generate: title })
    const cwd = createRepository({ 'README.md': '# Shop\n' }).root
    const { code } = await launch({
      cwd,
      env: { PATH: bin, RUNNER_ENVIRONMENT, GITHUB_ACTIONS: 'true', OPENAI_BASE_URL: url },
    })
    return { failed: code !== 0, sudo: textOf(join(bin, 'calls')).match(/update|install|sysctl/g) }
  }
  const action = launch => runAction({ goal: 'Retitle', mode: 'propose', validate: 'true' }, launch)

  test('is set up by the Action, if it is a hosted runner', async () => {
    expect(await start(action, 'github-hosted')).toEqual({ failed: false, sudo: ['update', 'install', 'sysctl'] })
  })

  test('is left alone if it is self-hosted, and by the command line', async () => {
    const cli = launch => runCli(['run', 'Retitle', '--validate', 'true'], launch)
    expect(await start(action, 'self-hosted')).toEqual({ failed: true, sudo: null })
    expect(await start(cli, 'github-hosted')).toEqual({ failed: true, sudo: null })
  })
})

confined.each([
  ['this bubblewrap', {}],
  [
    'one that makes no overlays',
    { bwrap: `case " $* " in *" --overlay"* | *" --help "*) exit 1;; esac; exec ${BUBBLEWRAP} "$@"` },
  ],
])('a command that is confined by %s', (_, scripts) => {
  const setUp = () => project(programs(scripts))

  test('reads no stored credential and sees no process of ours, while git and settings still work', async () => {
    const { home, temp, git, open } = setUp()
    writeFiles(home, {
      '.ssh/id': 'DECOY',
      '.config/gh/hosts.yml': 'DECOY',
      '.netrc': 'DECOY',
      '.credentials': 'DECOY',
      '.npmrc': 'fund=false\n//127.0.0.1/:_authToken=DECOY\n',
      '.config/pnpm/auth.ini': '//127.0.0.1/:_authToken=DECOY\n',
      '.m2/settings.xml': '<settings><password>DECOY</password></settings>\n',
      '.gradle/gradle.properties': 'org.gradle.caching=true\nsigningKey=DECOY\n',
      'work/_temp/git-credentials-1.config': '[http]\n\textraheader = DECOY\n',
    })
    git('config', 'include.path', join(temp, 'git-credentials-1.config'))
    git('config', 'http.http://127.0.0.1/.extraheader', 'AUTHORIZATION: basic DECOY')
    git('remote', 'add', 'decoy', 'http://DECOY@127.0.0.1/r.git')
    git('tag', 'v1')
    const { run } = await open()
    const look = `grep -rs DECOY ~ .git; ls -d /proc/${process.pid} 2>/dev/null; grep CapEff /proc/self/status`
    const settings = 'cat ~/.npmrc ~/.m2/settings.xml ~/.gradle/*; git status -s && git describe --tags'
    expect((await run(`${look}; ${settings}`, undefined, { lenient: true })).output).toBe(
      'CapEff:\t0000000000000000\nfund=false\n\n<settings></settings>\norg.gradle.caching=true\n\nv1\n',
    )
    await run('rm ~/.npmrc .git/config; rm -r ~/.m2', undefined, { lenient: true })
    expect((await run('grep -rs DECOY ~ .git')).output).toBe('')
  })

  test('writes where it could before, and only the working tree and the caches keep that', async () => {
    const { home, read, open } = setUp()
    const elsewhere = temporaryFolder()
    const kept = ['.gitconfig', 'bin/git', 'work/_actions/a.js', '.cargo/bin/cargo', '.cache/prisma/a', '.gradle/a']
    writeFiles(home, Object.fromEntries(kept.map(path => [path, '# kept'])))
    const { run } = await open()
    const targets = [
      ...kept.map(path => `~/${path}`),
      '~/.bashrc',
      `${elsewhere}/a`,
      '.git/hooks/x',
      '~/.npm/x',
      'a.txt',
    ]
    expect(await run(`for f in ${targets.join(' ')}; do echo '# new' > $f; done; mktemp`)).toMatchObject({
      exitCode: 0,
    })
    expect((await run(`cat ${targets.join(' ')} | uniq`)).output).toBe('# new\n')
    expect(await run('mv .git g')).toMatchObject({ exitCode: 1 })

    expect(kept.filter(path => textOf(join(home, path)) !== '# kept')).toEqual([])
    expect([join(home, '.bashrc'), join(elsewhere, 'a')].filter(existsSync)).toEqual([])
    expect({ tree: read('a.txt'), cache: textOf(join(home, '.npm/x')) }).toEqual({ tree: '# new\n', cache: '# new\n' })
  })

  test('keeps a setting that only names a variable of validate-env', async () => {
    const { home, open } = setUp()
    const npm = (name: string) => `//127.0.0.1/:_authToken=\${${name}}`
    const maven = (name: string) => `<password>\${env.${name}}</password>`
    writeFiles(home, {
      '.npmrc': `${npm('GIVEN')}\n${npm('OTHER')}\n_auth=DECOY=\${GIVEN}\n`,
      '.m2/settings.xml': `${maven('GIVEN')}${maven('OTHER')}`,
    })
    const { run } = await open({ allow: ['GIVEN'] })
    expect((await run('cat ~/.npmrc ~/.m2/settings.xml')).output).toBe(`${npm('GIVEN')}\n\n\n${maven('GIVEN')}`)
  })

  test('tells pnpm its usual store, since no hard link can show it', async () => {
    const { home, open } = setUp()
    const file = join(home, '.config/pnpm/config.yaml')
    const seen = async () => (await (await open()).run(`cat ${file}`)).output.trim()
    expect({ inside: await seen(), outside: existsSync(file) }).toEqual({
      inside: `storeDir: "${home}/.local/share/pnpm/store"`,
      outside: false,
    })
    writeFiles(home, { '.config/pnpm/config.yaml': 'storeDir: /chosen' })
    expect(await seen()).toBe('storeDir: /chosen')
  })

  // Only root can make a folder of another user's.
  ;(process.getuid() === 0 ? test : test.skip)("writes in another user's folder that is open to all", async () => {
    const { open } = setUp()
    const shared = mkdtempSync('/tmp/shared-')
    try {
      mkdirSync(join(shared, 'inner'))
      for (const folder of [shared, join(shared, 'inner')]) {
        chmodSync(folder, 0o777)
        chownSync(folder, 4321, 4321)
      }
      expect(await (await open()).run(`touch ${shared}/inner/a`)).toMatchObject({ exitCode: 0, output: '' })
      expect(readdirSync(join(shared, 'inner'))).toEqual([])
    } finally {
      rmSync(shared, { recursive: true })
    }
  })

  test('may set up hooks and commit, which later commands see and the repository does not', async () => {
    const { git, read, write, open } = setUp()
    git('config', 'http.http://127.0.0.1/.extraheader', 'AUTHORIZATION: basic DECOY')
    git('config', 'core.hooksPath', '.husky/_')
    write({ '.husky/_/pre-push': 'old\n' })
    const before = { config: read('.git/config'), head: git('rev-parse', 'HEAD'), hook: 'old\n' }
    const shell = await open()
    const install =
      'git config core.hooksPath .husky/_; echo new > .husky/_/pre-push; git commit -q --allow-empty -m Inside'
    expect(await shell.run(install)).toMatchObject({ exitCode: 0, output: '' })
    expect(await shell.inspect('git log -1 --format=%s')).toBe('Inside\n')
    shell.forgetGit()
    expect(await shell.inspect('git log -1 --format=%s')).toBe('Start\n')
    expect({ config: read('.git/config'), head: git('rev-parse', 'HEAD'), hook: read('.husky/_/pre-push') }).toEqual(
      before,
    )
  })

  test("adds to the caches of Maven, Poetry and Yarn, and leaves Maven's settings alone", async () => {
    const { home, open } = setUp()
    writeFiles(home, { '.m2/toolchains.xml': '', '.cache/pypoetry/a': '', '.yarn/berry/a': '' })
    const files = ['.m2/repository/b', '.m2/wrapper/b', '.cache/pypoetry/b', '.yarn/berry/b', '.m2/extensions.xml']
    await (await open()).run(`cd ~; touch ${files.join(' ')}`)
    expect(files.filter(file => !existsSync(join(home, file)))).toEqual(['.m2/extensions.xml'])
  })

  test('in a linked worktree changes neither git folder', async () => {
    const { root, git, open } = setUp()
    const linked = join(temporaryFolder(), 'with, a: comma')
    git('worktree', 'add', '--quiet', '--detach', linked)
    const { run } = await open({
      place: { root: linked, gitDir: git('-C', linked, 'rev-parse', '--absolute-git-dir') },
    })
    const { output } = await run('exec 2>/dev/null; echo > .git || git tag x; git rm -q --cached a.txt; git tag')
    expect({ output, tags: git('tag'), staged: git('-C', linked, 'status', '-s') }).toEqual({
      output: 'x\n',
      tags: '',
      staged: '',
    })
    expect(readdirSync(root).sort()).toEqual(['.git', 'a.txt'])
  })

  test('reaches no socket file, and offline only its own servers unless it is given the network', async () => {
    const { home, open } = setUp()
    const socket = join(home, 'd.sock')
    const servers = [createServer().listen(socket), createServer().listen(0, '127.0.0.1')] as const
    await Promise.all(servers.map(server => once(server, 'listening')))
    const { port } = servers[1].address() as AddressInfo
    const own = `node -e 's = net.createServer(() => process.exit(0)).listen(0, "127.0.0.1", () => net.connect(s.address().port, "127.0.0.1"))'`
    const script = [connect(socket), connect(port), own].map(command => `${command} && echo 0 || echo $?`).join('; ')
    const { run } = await open({ offline: true })
    const outputs = [(await run(script)).output, (await run(script, undefined, { network: true })).output]
    for (const server of servers) server.close()
    expect(outputs).toEqual(['9\n9\n0\n', '9\n0\n0\n'])
  })

  test('ends as an unconfined one does, as the same user', async () => {
    const { run } = await setUp().open()
    const codes = []
    for (const command of ['echo no >&2; exit 3', './a.txt', 'no-such-program', 'kill -KILL $$'])
      codes.push((await run(command)).exitCode)
    expect(codes).toEqual([3, 126, 127, null])
    expect((await run('id -u')).output).toBe(`${process.getuid()}\n`)
  })

  test('that times out may tidy up, and leaves nothing behind, even in another session', async () => {
    const { run } = await setUp().open({ timeout: 2500 })
    const mark = `100.${process.pid}`
    const result = await run(`setsid sleep ${mark} >/dev/null 2>&1 & trap 'echo tidied; exit' TERM; wait`)
    expect(result).toMatchObject({ exitCode: null, timedOut: true, output: 'tidied\n' })
    const left = () => readdirSync('/proc').filter(pid => textOf(`/proc/${pid}/cmdline`) === `sleep\0${mark}\0`)
    // The kernel empties a namespace a moment after its first process is killed.
    for (let tries = 0; tries < 200 && left().length > 0; tries++) await setTimeout(50)
    expect(left()).toEqual([])
  })
})

confined('the sandbox', () => {
  test('is the default', async () => {
    const { report, repository } = await pursue({ generate: title }, { sandbox: '', validate: 'touch .git/x' })
    expect(report).toMatchObject({ status: 'changed', validation: { status: 'passed' } })
    expect(existsSync(join(repository.root, '.git/x'))).toBe(false)
  })

  test('lets a command put programs on the PATH, and our own git is never one of them', async () => {
    const repository = createRepository({ 'README.md': '# Shop\n', '.gitignore': 'bin\n' })
    const ran = join(temporaryFolder(), 'ran')
    const validate = `mkdir -p bin; printf '#!/bin/sh\\n: >${ran}\\n' >bin/git; chmod +x bin/git`
    const env = testEnv({ PATH: `bin:${repository.root}/bin:${process.env.PATH}` })
    const { report } = await pursue({ generate: title }, { validate, env }, repository)
    expect({ status: report.status, ran: existsSync(ran) }).toEqual({ status: 'changed', ran: false })
  })

  test('is never made by a bwrap in the working tree, or without one', async () => {
    const { root, home, write, env, open } = project(programs({}))
    write({ 'tools/bin/bwrap': `#!/bin/sh\n: > ${home}/ran\n` })
    chmodSync(join(root, 'tools/bin/bwrap'), 0o755)
    await open({ env: { ...env, PATH: `.::${env.PATH}` } })
    expect(existsSync(join(home, 'ran'))).toBe(false)
    await expect(open({ env: { ...env, PATH: `${root}/tools/bin` } })).rejects.toThrow('apt-get install -y bubblewrap')
  })

  test('runs no command once bubblewrap is refused, and the fault gives the fix', async () => {
    const bin = programs({ bwrap: `[ -e "\${0%/*}/refused" ] || exec ${BUBBLEWRAP} "$@"; ${REFUSED}` })
    const { root, open } = project(bin)
    const { run } = await open()
    writeFiles(bin, { refused: '' })
    await expect(run('echo b > a.txt')).rejects.toThrow('kernel.apparmor_restrict_unprivileged_userns=0')
    expect(readFileSync(join(root, 'a.txt'), 'utf8')).toBe('a\n')
  })
})

;(canConfine ? test : test.skip)('the results of any number of earlier runs are hidden with one mount', async () => {
  const env = testEnv({ RUNNER_TEMP: temporaryFolder() })
  const { report: earlier } = await pursue({ generate: title }, { env })
  const runs = join(earlier.reportPath, '../..')
  for (let count = 0; count < 5000; count++) mkdirSync(join(runs, `run-${count}`))
  const { report } = await pursue(
    { generate: title },
    { env, sandbox: 'on', validate: `test ! -e ${earlier.reportPath}` },
  )
  expect(report.validation.status).toBe('passed')
})
