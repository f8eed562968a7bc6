import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { describe, expect, test } from '@jest/globals'
import { OUTPUTS } from '../../src/settings/outputs.js'
import { dashed } from '../../src/settings/table.js'
import { change, edit, reviewing, scoring, startEndpoint } from '../support/endpoint.js'
import { DIST, runCli, runProgram } from '../support/programs.js'
import { createRepository, temporaryFolder, writeFiles } from '../support/repository.js'

const BROKEN = 'export const add = (a, b) => a - b\n'
const FIXED = 'export const add = (a, b) => a + b\n'
const FIX = change({ summary: 'Add the numbers', diff: edit('add.js', BROKEN, FIXED) })
const ON_A_TERMINAL = {
  NODE_OPTIONS: '--import data:text/javascript,process.stdin.isTTY=process.stdout.isTTY=process.stderr.isTTY=true',
}

async function project(script = {}, files = {}, options = {}) {
  const repository = createRepository({ 'add.js': BROKEN, ...files }, options)
  const endpoint = await startEndpoint({ generate: FIX, suggest: '<no-change>None.</no-change>', ...script })
  const cli = (args, launch = {}) =>
    runCli(args, { cwd: repository.root, ...launch, env: { OPENAI_BASE_URL: endpoint.url, ...launch.env } })
  return { repository, endpoint, cli }
}

describe('run', () => {
  test('prints the patch on standard output and the account on standard error', async () => {
    const others = ['refused', 'weak'].map(name =>
      change({ summary: `A ${name} idea`, diff: edit(`${name}.js`, '', name) }),
    )
    const { repository, cli } = await project({
      generate: [FIX, ...others].join(''),
      review: reviewing(hunk => (hunk.text.includes('+refused') ? 'ignore' : 'apply')),
      reflect: scoring(one => (one.text.includes('+weak') ? 3 : 9)),
    })
    const { code, stdout, stderr } = await cli(['run', 'Fix add', '--validate', 'grep -q "a + b" add.js'])
    expect(code).toBe(0)
    expect(repository.read('add.js')).toBe(FIXED)
    expect(stderr).toMatch(/\nKept\n +9\/10 +Add the numbers[^]*Dropped[^]*Validation passed[^]*\nchanged: .*\n$/)
    expect(stderr).toMatch(/A refused idea\n.*chose to ignore/)
    expect(stderr).toMatch(/3\/10 +A weak idea/)

    repository.write({ 'undo.patch': stdout })
    repository.git('apply', '--reverse', 'undo.patch')
    expect(repository.read('add.js')).toBe(BROKEN)
  })

  test.each([
    ['changed', 0, {}, []],
    ['no-change', 0, { generate: '<no-change>It is right.</no-change>' }, []],
    ['rejected', 1, { reflect: scoring(() => 7) }, ['--threshold', ' 7.5']],
    ['validation-failed', 1, {}, ['--validate', 'true', '--validate', 'false', '--max-repairs', '0']],
    ['error', 2, { generate: { status: 401 } }, []],
  ])('with --json, %s exits %i and prints the outputs', async (status, exitCode, script, flags) => {
    const { cli } = await project(script)
    const { code, stdout } = await cli(['run', 'Fix add', '--json', ...flags])
    expect([JSON.parse(stdout).status, code]).toEqual([status, exitCode])
    expect(Object.keys(JSON.parse(stdout))).toEqual(Object.keys(OUTPUTS).map(dashed))
  })

  test('takes paths from the current folder, with spaces, accents and commas, before the first commit', async () => {
    const generate = FIX + change({ diff: edit('é, b.js', BROKEN, FIXED) })
    const files = { 'my café/add.js': BROKEN, 'my café/é, b.js': BROKEN }
    const { repository, cli } = await project({ generate }, files, { commit: false })
    const { code } = await cli(['run', 'Fix add', './é, b.js'], { cwd: join(repository.root, 'my café') })
    expect(code).toBe(0)
    expect(['my café/é, b.js', 'my café/add.js', 'add.js'].map(repository.read)).toEqual([FIXED, BROKEN, BROKEN])
  })

  test('works in a linked worktree, and leaves the main one alone', async () => {
    const { repository, cli } = await project()
    const linked = temporaryFolder()
    repository.git('worktree', 'add', '--quiet', '-b', 'side', linked)
    expect((await cli(['run', 'Fix add', join(linked, 'add.js'), '--working-directory', linked])).code).toBe(0)
    expect([readFileSync(join(linked, 'add.js'), 'utf8'), repository.read('add.js')]).toEqual([FIXED, BROKEN])
  })

  test('reads a goal in UTF-16 from standard input', async () => {
    const { endpoint, cli } = await project()
    const stdin = Buffer.from('\ufeffFix the café\r\nsum\r\n', 'utf16le')
    expect((await cli(['run', '--goal-file', '-', 'add.js'], { stdin })).code).toBe(0)
    expect(endpoint.requests[0].user).toContain('Fix the café\nsum')
  })

  test('shows progress and colour on a terminal, and no colour with NO_COLOR', async () => {
    const { cli } = await project()
    const coloured = await cli(['run', 'Fix add', '--dry-run'], { env: ON_A_TERMINAL })
    expect(coloured.stdout).toContain(`\x1b[32m+${FIXED.trim()}\x1b[0m`)
    expect(coloured.stderr).toMatch(/^review: /m)
    const plain = await cli(['run', 'Fix add', '--dry-run'], { env: { ...ON_A_TERMINAL, NO_COLOR: '1' } })
    expect(plain.stdout + plain.stderr).not.toContain('\x1b')
  })

  test('on a terminal, shows the step, the time, the spend and the masked last line of a command', async () => {
    const { cli, repository } = await project({}, { '.gitignore': '.env\nseen\n' })
    repository.write({ '.env': 'DB_PASSWORD=hunter2hunter2\n' })
    const validate = `git diff --quiet || { printf 'first\\n\\033[31mwith '; cut -d= -f2 .env; printf half; until [ -e seen ]; do sleep 0.1; done; }`
    const started = child => child.stderr.on('data', text => text.includes('| with') && repository.write({ seen: '' }))
    const { stderr } = await cli(['run', 'Fix add', '--validate', validate], { env: ON_A_TERMINAL, started })
    expect(stderr).toMatch(/validate \| 0:\d\d \| 1 model call, [\d,]+ tokens, \$[\d.]+ \| with \*{3}[\w-]+\*{3}\r/)
    expect(stderr).not.toMatch(/hunter2|\| half/)
  })

  test('when redirected, prints one plain line a step', async () => {
    const { stderr } = await (await project()).cli(['run', 'Fix add'])
    expect(stderr).toMatch(/^generate: .*\nreview: .*\nreflect: .*\nKept\n/m)
    expect(stderr).not.toContain('\r')
  })

  test.each(['an operand', 'standard input'])(
    'after an error, prints the command that resumes a goal from %s',
    async from => {
      const { cli, endpoint, repository } = await project({ reflect: ['?', '?', '?', scoring(() => 9)] })
      const goal = '- Fix Bob\'s "add" in $HOME `now`\n::error::##[x] \x07!'
      const given = from === 'an operand' ? [goal] : ['--goal-file', '-']
      const args = ['run', ...given, 'add.js', '--api-key', 'k3y', '--validate', 'true', '--validate', 'test -n "a b"']
      const failed = await cli([...args, '--no-draft'], { stdin: goal })
      const [, rest] = /with --api-key as before:\n {2}reflectdiff ([^]*?)\nSpent:/.exec(failed.stderr)!
      expect(failed.stderr).not.toContain('k3y')
      const launch = { cwd: repository.root, env: { OPENAI_BASE_URL: endpoint.url } }
      const resumed = await runProgram(
        'sh',
        ['-c', `"$0" "$1" ${rest}`, process.execPath, join(DIST, 'cli.js')],
        launch,
      )
      expect({ code: resumed.code, paidFor: endpoint.steps().slice(5) }).toEqual({ code: 0, paidFor: ['reflect'] })
    },
  )

  test('lets no escape sequence from the model reach a terminal', async () => {
    const trick = '\x1b]0;owned\x07'
    const { cli } = await project({ generate: change({ summary: trick, diff: edit('add.js', BROKEN, `// ${trick}`) }) })
    const { stdout, stderr } = await cli(['run', 'Fix add'], { env: { ...ON_A_TERMINAL, NO_COLOR: '1' } })
    expect(stdout).toContain('\\x1b]0;owned')
    expect(stdout + stderr).not.toContain('\x1b')
  })

  test('restores the working tree when it is interrupted during validation', async () => {
    const { repository, cli } = await project()
    const started = async child => {
      while (repository.read('add.js') === BROKEN && child.exitCode === null) await setTimeout(20)
      child.kill('SIGINT')
    }
    const ended = await cli(['run', 'Fix add', '--json', '--validate', 'git diff --quiet || sleep 60'], { started })
    expect([ended.code, JSON.parse(ended.stdout).reason]).toEqual([2, expect.stringContaining('cancelled')])
    expect(repository.git('status', '--porcelain')).toBe('')
  })
})

describe('apply', () => {
  const patch = edit('add.js', BROKEN, FIXED)
  const folder = () => {
    const cwd = temporaryFolder()
    writeFiles(cwd, { 'add.js': BROKEN })
    const cli = (args, launch = {}) =>
      runCli(['apply', ...args], { cwd, ...launch, env: { OPENAI_BASE_URL: undefined, ...launch.env } })
    return { cwd, cli, read: () => readFileSync(join(cwd, 'add.js'), 'utf8') }
  }

  test('applies a patch that PowerShell saved, outside any repository', async () => {
    const { cwd, cli, read } = folder()
    writeFiles(cwd, { 'my.patch': Buffer.from(`\ufeff${patch.replaceAll('\n', '\r\n')}`, 'utf16le') })
    expect(await cli(['my.patch'])).toMatchObject({ code: 0, stdout: expect.stringContaining(`+${FIXED}`) })
    expect(read()).toBe(FIXED)
  })

  test.each(['--check', '--dry-run'])('with %s writes nothing', async flag => {
    const { cli, read } = folder()
    const { code, stdout } = await cli([flag, '--json'], { stdin: patch })
    expect([code, read()]).toEqual([0, BROKEN])
    expect(JSON.parse(stdout)).toMatchObject({ status: 'changed', paths: ['add.js'] })
  })

  test('exits 1 and names the file when an edit does not fit', async () => {
    const ended = await folder().cli([], { stdin: edit('add.js', 'not there', 'new') })
    expect(ended).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining('add.js') })
  })

  test('does not wait for a terminal to type an edit', async () => {
    const ended = await folder().cli([], { env: ON_A_TERMINAL })
    expect(ended).toMatchObject({ code: 2, stderr: expect.stringContaining('Name a file') })
  })
})

test.each([
  [9, 'passed', 0],
  [4, 'blocked', 1],
])('gate gives a local branch that scores %i the status %s', async (score, status, exitCode) => {
  const { repository, cli } = await project({ reflect: scoring(() => score) })
  repository.git('switch', '--quiet', '--create', 'side')
  repository.write({ 'add.js': FIXED })
  repository.commit()
  const { code, stdout, stderr } = await cli(['gate', '--base', 'main'])
  expect([code, stdout, stderr]).toEqual([
    exitCode,
    expect.stringContaining(`${score}/10`),
    expect.stringContaining(status),
  ])
})

test('context lists the files, or prints the prompt, with no model call', async () => {
  const { endpoint, cli } = await project()
  expect((await cli(['context', 'Fix add'])).stdout).toMatch(/^sent +\d+ +add\.js\n$/)
  expect((await cli(['context', 'Fix add', '--prompt'])).stdout).toContain(BROKEN)
  const { files } = JSON.parse((await cli(['context', 'Fix add', '--json'])).stdout)
  expect(files).toEqual([{ path: 'add.js', tokens: expect.any(Number), included: true }])
  expect(endpoint.requests).toEqual([])
})
