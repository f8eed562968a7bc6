// The commands that the writer and the judge run themselves.
import { chmodSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { gate } from '../../src/index.js'
import { change, edit, question, reviewing, scoring, startEndpoint } from '../support/endpoint.js'
import { canConfine, createRepository, temporaryFolder, testEnv, writeFiles } from '../support/repository.js'
import { CHECK, FILES, named, pursue, title } from './project.js'

const confined = canConfine ? describe : describe.skip
const run = (command: string) => `<run>\n${command}\n</run>`
const script = (command: string, summary = 'Run a script') =>
  `<change>\n<summary>${summary}</summary>\n<category>refactor</category>\n<why>Asked for.</why>\n<script>\n${command}\n</script>\n</change>\n`
const approve = reviewing(() => 'apply')

/** What the writer is told when it runs this command. */
async function answerTo(command: string, options = {}, repository = createRepository(FILES)) {
  const { asked } = await pursue({ generate: [run(command), '<no-change>Seen.</no-change>'] }, options, repository)
  return asked('generate')[1].last
}

confined("the writer's command", () => {
  test('is answered with its output and exit code, is logged, and leaves nothing behind', async () => {
    const repository = createRepository(FILES)
    const home = temporaryFolder()
    const events = []
    const options = { env: testEnv({ HOME: home }), onProgress: event => events.push(event) }
    const command = 'cat src/name.js; echo x | tee new.txt README.md ~/.npm/x ~/y >/dev/null; git commit -qam x; exit 3'
    const answer = await answerTo(command, options, repository)
    expect(answer).toContain(`<output command="exited with 3">\nexport const name = 'shop'\n</output>`)
    expect(events).toContainEqual({ type: 'command', result: expect.objectContaining({ command, exitCode: 3 }) })
    expect({
      status: repository.git('status', '--porcelain'),
      commits: repository.git('rev-list', '--count', 'HEAD'),
      inHome: ['.npm/x', 'y'].filter(path => existsSync(join(home, path))),
    }).toEqual({ status: '', commits: '1', inHome: [] })
  })

  test('finds no withheld file, on disk or in git, and reads installed dependencies', async () => {
    const repository = createRepository({
      ...FILES,
      '.gitignore': '.env\nnode_modules\nnotes.txt\n',
      '.gptignore': 'private/\n',
      'private/plan.txt': 'MARKER in a listed folder\n',
      'data/a b.csv': 'MARKER in an excluded file\n',
      'secrets.yml': 'key: MARKER\n',
      'old.txt': 'MARKER in the history\n',
    })
    repository.write({ 'old.txt': null })
    repository.commit()
    repository.write({
      '.env': 'A=MARKER\n',
      'notes.txt': 'The merger with the other firm closes on the fifth of May.\n',
      'node_modules/pad/index.js': 'export const pad = text => text.padStart(20)\n',
      'node_modules/pad/cacert.pem': 'public\n',
    })
    const count = '{ grep -ra MARKER .; git cat-file --batch-all-objects --batch; } | grep -ac MARKER'
    const answer = await answerTo(
      `${count}; ls -A . data; git status -s; cat notes.txt node_modules/pad/*`,
      { exclude: '*.csv' },
      repository,
    )
    expect(answer).toMatch(/">\n0\n/)
    expect(answer).not.toMatch(/\.env|private|csv|secrets|merger/)
    expect(answer).toContain('public\nexport const pad')
  })

  test("finds no ignored data of a person's, but what a build or the run's commands made", async () => {
    const repository = createRepository({ ...FILES, '.gitignore': 'local\nbuild\n', 'fixture.csv': 'a\n' })
    const files = ['local/people.csv', 'local/dev.sqlite3', 'local/version.py', 'build/cache.txt']
    repository.write(Object.fromEntries(files.map(path => [path, 'a\n'])))
    const answer = await answerTo('echo *.csv build/* local/*', { prepare: 'echo a | tee local/test.db' }, repository)
    expect(answer).toContain('\nfixture.csv build/cache.txt local/test.db local/version.py\n')
  })

  test.each([0, 1100])('finds only tools in a home folder with %d further files', async count => {
    const home = temporaryFolder()
    const crowd = Array.from({ length: count }, (_, at) => `note-${at}`)
    const personal = [
      'taxes.txt',
      'other-project/a.js',
      '.bashrc',
      '.config/mail/login',
      '.local/share/chat/log',
      ...crowd,
    ]
    writeFiles(home, { ...Object.fromEntries(personal.map(path => [path, 'MARKER\n'])), '.npm/package': 'cached\n' })
    writeFiles(home, { '.own/bin/tool': 'cat ~/.own/lib/data', '.own/lib/data': 'works\n' })
    chmodSync(join(home, '.own/bin/tool'), 0o755)
    const env = testEnv({ HOME: home, PATH: `${home}/.own/bin:${process.env.PATH}` })
    const answer = await answerTo('grep -rsh MARKER ~ | rev; cat ~/.npm/package; tool', { env })
    expect(answer).not.toContain('REKRAM')
    expect(answer).toContain(count ? 'cached\n' : 'cached\nworks\n')
  })

  test('finds the programs that were installed for the project, the nearest first', async () => {
    const repository = createRepository({ ...FILES, '.gitignore': 'node_modules\nenv\n' })
    const programs = [
      'node_modules/.bin/lint',
      'node_modules/.bin/build',
      'src/node_modules/.bin/build',
      'env/bin/python',
    ]
    repository.write({ 'env/pyvenv.cfg': '' })
    for (const path of programs) {
      repository.write({ [path]: `#!/bin/sh\necho ${path}\n` })
      chmodSync(join(repository.root, path), 0o755)
    }
    const answer = await answerTo('lint; build; python', { workingDirectory: join(repository.root, 'src') }, repository)
    expect(answer).toContain('node_modules/.bin/lint\nsrc/node_modules/.bin/build\nenv/bin/python\n')
  })

  test('shows nothing of the files outside the working directory, which it can still use', async () => {
    const repository = createRepository({
      'app/a.sh': '. ../lib/b.sh\necho "sum $sum"\n',
      'lib/b.sh': 'sum=$((20 + 22)) # the other team wrote this\n',
    })
    const answer = await answerTo(
      'sh a.sh; cat ../lib/b.sh',
      { workingDirectory: join(repository.root, 'app') },
      repository,
    )
    expect(answer).toContain('sum 42')
    expect(answer).not.toContain('other team')
  })

  test('works in a linked worktree, without its main checkout', async () => {
    const repository = createRepository({ ...FILES, '.env': 'A=MARKER\n' })
    const linked = join(temporaryFolder(), 'linked')
    repository.git('worktree', 'add', '--quiet', '--detach', linked)
    const answer = await answerTo(
      `git grep -l shop; grep -rac MARKER . ${repository.root} | grep -vc :0`,
      { workingDirectory: linked },
      repository,
    )
    expect(answer).toMatch(/">\nsrc\/name\.js\n0\n/)
  })

  test('has no network, and is bounded in time and output', async () => {
    const { port } = new URL((await startEndpoint()).url)
    expect(await answerTo(`: </dev/tcp/127.0.0.1/${port}`)).toContain('exited with 1')
    expect(await answerTo('echo begun; sleep 100', { validateTimeout: '1s' })).toContain(
      '<output command="timed out">\nbegun',
    )
    const long = await answerTo('seq 1000000')
    expect(long).toMatch(/\n1\n2\n[^]*left out[^]*\n1000000\n/)
    expect(long.length).toBeLessThan(50_000)
  })

  test('finds its changes applied when it repairs them, and no uncommitted work where that does not ship', async () => {
    const repository = createRepository(FILES)
    repository.write({ 'README.md': '# Mine\n' })
    const repair = [run('cat src/name.js README.md'), named('fixed', 'BROKEN')]
    const options = { validate: CHECK, mode: 'propose' }
    const { asked } = await pursue({ generate: named('BROKEN'), repair }, options, repository)
    expect(asked('repair')[1].last).toContain("'BROKEN'\n# Shop\n")
  })
})

test.each([{ modelCommands: false }, { sandbox: 'off' }])('with %j no command is offered or run', async options => {
  const generate = [run('echo ran-$((1 + 1))'), script('touch made')]
  const { asked, repository } = await pursue({ generate, rework: title }, options)
  expect(asked('generate')[0].system + asked('review')[0].system).not.toMatch(/<run>|<script>|"run"/)
  expect(asked('generate')[1].last).toContain('No command can be run here')
  expect(asked('rework')[0].last).toContain('Write the change as a diff')
  expect(repository.git('status', '--porcelain')).toBe(' M README.md')
})

confined("the judge's command", () => {
  const both = JSON.stringify({ run: 'cat src/name.js; ls src; git stash -q; cat src/name.js; ls src' })
  const generate = change({
    diff:
      edit('src/name.js', "export const name = 'shop'", "export const name = 'BAD'") + edit('src/new.js', '', 'new'),
  })

  test.each([{}, { validate: 'true' }])(
    'runs the new code and the old, and is quoted when a change goes back: %j',
    async options => {
      const review = [both, reviewing(() => 'rework'), approve]
      const { asked } = await pursue({ generate, review, rework: named('good', 'BAD') }, options)
      expect(asked('review')[1].last).toContain(
        "'BAD'\ncart.js\nname.js\nnew.js\nprice.js\nexport const name = 'shop'\ncart.js\nname.js\nprice.js\n",
      )
      expect(asked('rework')[0].last).toMatch(/`cat src\/name\.js; .*` exited with 0: .*'shop'/)
    },
  )

  test.each([
    [true, /exited with 0: .*'BAD'.*'shop'/],
    ['', /^It earns 2\.$/],
  ])('runs in the gate only with model-commands: %j', async (modelCommands, reason) => {
    const repository = createRepository(FILES)
    repository.git('checkout', '-qb', 'topic')
    repository.write({ 'src/name.js': "export const name = 'BAD'\n" })
    repository.commit()
    const { url } = await startEndpoint({ review: [both, approve], reflect: scoring(() => 2) })
    const options = {
      base: 'main',
      workingDirectory: repository.root,
      baseUrl: url,
      env: testEnv(),
      suggestionsThreshold: 'off',
    }
    expect((await gate({ ...options, modelCommands })).gate.parts[0].reason).toMatch(reason)
  })
})

confined('a script', () => {
  test.each([
    ['cat *.js src/name.js > all.txt', 'rejected'],
    ['cp src/name.js all.txt', 'changed'],
  ])('may copy a visible file, but no ignored one: %s', async (command, status) => {
    const repository = createRepository({ ...FILES, '.gitignore': 'local.js\ndist\n' })
    repository.write({ 'local.js': 'const margin = privateFormula(42)\n', 'dist/name.js': FILES['src/name.js'] })
    const { report, endpoint } = await pursue(
      { generate: script(command), rework: '<no-change>No.</no-change>' },
      {},
      repository,
    )
    expect(report.status).toBe(status)
    expect(JSON.stringify([report, endpoint.requests])).not.toContain('privateFormula')
  })

  test('is a change like any other: what it did is validated, reviewed and scored', async () => {
    const command =
      'git grep -l total | xargs sed -i s/total/amount/; git mv src/name.js src/shop.js; rm README.md; echo "<script>é</script>" >"é b.html"'
    const { report, asked, status } = await pursue(
      { generate: script(command) },
      { validate: '! grep -rq total src || test -e README.md' },
    )
    expect(report).toMatchObject({ status: 'changed', score: 9, validation: { status: 'passed' } })
    expect(report.changes[0].paths.sort()).toEqual([
      'README.md',
      'src/cart.js',
      'src/name.js',
      'src/price.js',
      'src/shop.js',
      'test/price.test.js',
      'é b.html',
    ])
    expect(asked('review')[0].user).toContain('+export function amount(items) {')
    expect(readFileSync(report.patchPath, 'utf8')).toContain('rename to src/shop.js')
    expect(status()).toContain(' D README.md')
  })

  test('finds the earlier changes applied, and ships apart from those whose lines it leaves alone', async () => {
    const generate =
      named('store') +
      title +
      script('sed -i s/store/mall/ src/name.js', 'Mall') +
      script('sed -i s/0.2/0.1/ src/price.js', 'Tax')
    const { shipped, repository } = await pursue({ generate })
    expect({ shipped, name: repository.read('src/name.js') }).toEqual({
      shipped: ['Name it store; Mall', 'Retitle', 'Tax'],
      name: "export const name = 'mall'\n",
    })
  })

  test('that fails, or changes nothing, goes back with its output', async () => {
    const { asked, status } = await pursue({
      generate: script('echo x >README.md; ls nowhere | cat'),
      rework: [script('true'), title],
    })
    expect(asked('rework').map(({ last }) => last)).toEqual([
      expect.stringContaining('nowhere'),
      expect.stringContaining('changed no file'),
    ])
    expect(status()).toBe(' M README.md')
  })

  test.each([
    ['mkdir .github; echo x >.github/ci.yml', 'protected-paths'],
    ['echo A=1 >.env', 'credentials file'],
    ['echo ghp_$(echo aB3dE6gH9j aB3dE6gH9k aB3dE6gH9l aB3dE6 | tr -d " ") >a.txt', 'adds a credential'],
    ['ln -s /etc/hostname link', 'symbolic link'],
    ['printf "\\0" >a.bin', 'binary'],
    ['seq 2000 >package-lock.json', 'max-changed-lines'],
  ])('obeys the policy: %s', async (command, reason) => {
    const { report, status } = await pursue({ generate: script(command) })
    expect({ status: report.status, reason: report.reason, files: status() }).toEqual({
      status: 'rejected',
      reason: expect.stringContaining(reason),
      files: '',
    })
  })

  test('that renames all over is shown briefly, and decided in one entry', async () => {
    const files = Object.fromEntries(
      Array.from({ length: 30 }, (_, at) => [`m${at}.py`, `import os\n\n\ndef f${at}(x):\n    return old_name(x)\n`]),
    )
    const review = '{"hunks": [{"id": "h1-h30", "decision": "apply"}]}'
    const { report, asked } = await pursue(
      { generate: script('sed -i s/old_name/new_name/ *.py'), review },
      {},
      createRepository(files),
    )
    expect(report.changes[0].verdicts).toHaveLength(30)
    expect(question(asked('review')[0]).match(/new_name|old_name|import os/g)).toHaveLength(32)
  })
})
