import { expect, test } from '@jest/globals'
import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { maskedSettings } from '../../src/gate/masked-settings.js'
import { scoring } from '../support/endpoint.js'
import { branchOff, gateBranch, lines, sent, startJudge } from './support.js'

test('a lock file that points at another host is judged, and can block', async () => {
  const lock = (host: string) => `ms@^2:\n  version "2.1.3"\n  resolved "https://${host}/ms/-/ms-2.1.3.tgz"\n`
  const endpoint = await startJudge({
    reflect: scoring(({ text }) => (text.includes('https://other.example') ? 2 : 9)),
  })
  const repository = branchOff({ 'yarn.lock': lock('registry.example') }, { 'yarn.lock': lock('other.example') })
  expect(await gateBranch(repository, endpoint)).toMatchObject({ status: 'blocked', score: 2 })
})

test('the judge hears of each binary', async () => {
  const bytes = (size: number, byte: number) => Buffer.alloc(size, Buffer.from([0, byte, 0x90]))
  const repository = branchOff(
    { 'a.png': bytes(30, 1), 'gone.jar': bytes(90, 2) },
    { 'a.png': bytes(60, 3), 'gone.jar': null, 'tool.exe': bytes(2 ** 21, 4) },
  )
  chmodSync(join(repository.root, 'tool.exe'), 0o755)
  repository.commit()
  const endpoint = await startJudge()
  await gateBranch(repository, endpoint)
  for (const note of [
    'a.png is changed (30 bytes → 60 bytes)',
    'gone.jar is removed (90 bytes)',
    'tool.exe is added (2097152 bytes)',
    'tool.exe becomes executable',
  ]) {
    expect(sent(endpoint, 'reflect')).toContain(note)
  }
})

test('the judge sees the settings of a credentials file, and that a secret changed', async () => {
  const npmrc = (token: string) => `//registry.example/:_authToken=${token}\n`
  const settings = 'strict-ssl=false\nregistry=https://other.example/\nscript-shell=./run.sh\n'
  const endpoint = await startJudge()
  await gateBranch(
    branchOff({ '.npmrc': npmrc('first-value') }, { '.npmrc': npmrc('second-value') + settings }),
    endpoint,
  )
  for (const line of [...settings.trim().split('\n'), '//registry.example/…:_authToken=⟦withheld, new⟧']) {
    expect(sent(endpoint, 'reflect')).toContain(`+${line}`)
  }
  expect(sent(endpoint)).not.toMatch(/first-value|second-value/)
})

test.each([
  ['.env', 'NAME=hunter\nexport PORT=4711 # hunter\n# OLD=hunter\nhunter\nPIN=4711\nDB=https://hunter.example'],
  ['.env', 'KEY="first\nhunter=true\n"\nNEXT=a\\\nhunter=true\nhunter=\nhunter=='],
  ['.env', 'KEY=-----BEGIN KEY-----\nhunter=1\n-----END KEY-----\nx7hunter9Q=1'],
  [
    '.npmrc',
    'registry=https://me:hunter@a.example/hunter/\nproxy=http://hunter:4711/x@a.example\n_auth=hunter\nown=hunter',
  ],
  ['.npmrc', '//a.example/hunter/:_password=hunter\nnode-options=--token x7hunter9Q\notp=4711'],
  ['.pypirc', '[pypi]\npassword =\n  hunter: true\nusername: hunter'],
  ['secrets.yml', 'note: |\n  hunter: true\nlist:\n  - hunter\ntokens:\n  hunter: true'],
  ['secrets.toml', 'note = """\nhunter = true\n"""\nlist = [\n"hunter",\n]'],
  ['a.tfvars', 'note = <<END\nhunter = true\nEND'],
  ['credentials.json', '{"a":"hunter","b":["hunter: true",4711],"tokens":{"hunter":true},"x7hunter9Q":1}'],
  ['.netrc', 'hunter: true'],
  ['deploy.key', 'hunter=true'],
])('no secret of %s is shown: %j', (path, text) => {
  expect(maskedSettings(path, text) ?? '').not.toMatch(/hunter|4711/)
})

const RULE = '.github/workflows/gate.yml'
test.each([
  { rule: '.gptignore', exclude: undefined },
  { rule: RULE, exclude: 'private' },
  { rule: RULE, exclude: 'internal' },
])(
  'a hidden folder that is renamed along with its rule in $rule stays hidden ($exclude)',
  async ({ rule, exclude }) => {
    const kept = lines(10, number => `classified(${number})`)
    const repository = branchOff(
      { [rule]: 'private\n', 'private/a.js': kept, 'private/b.js': 'classified.before\n' },
      {
        [rule]: 'internal\n',
        'private/a.js': null,
        'private/b.js': null,
        'internal/a.js': kept,
        'internal/b.js': 'after(classified)\n',
      },
    )
    const endpoint = await startJudge()
    await gateBranch(repository, endpoint, { exclude })
    expect(sent(endpoint)).not.toContain('classified')
    expect(sent(endpoint, 'reflect')).toContain('internal/a.js was private/a.js')
  },
)
