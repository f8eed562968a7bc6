import { execFileSync } from 'node:child_process'
import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { createPolicy, isCredentialsFile, isLockFile, type Scope } from '../../src/policy/index.js'
import { createRepository, testEnv } from '../support/repository.js'

const policyOf = (scope: Partial<Scope>) =>
  createPolicy({ prefix: '', paths: [], exclude: [], protectedPaths: ['.github/**'], ...scope })

describe('paths', () => {
  test.each([
    ['src', 'src/deep/a.ts'],
    ['src/', 'src/a.ts'],
    ['./src', 'src/a.ts'],
    ['.', 'a.ts'],
    ['src/**', 'src/.hidden'],
    ['src\\lib', 'src/lib/a.ts'],
    ['**/*.{ts,js}', 'a.js'],
    ['app/[id]/page.tsx', 'app/[id]/page.tsx'],
    ['app/(shop)', 'app/(shop)/page.tsx'],
    ['packages/*/test', 'packages/a/test/deep/a.ts'],
  ])('%s allows %s', (glob, path) => {
    expect(policyOf({ paths: [glob] }).whyNotEditable(path)).toBeUndefined()
  })

  test.each([
    ['src', 'src2/a.ts'],
    ['src', 'lib/src/a.ts'],
    ['src/*', 'src/deep/a.ts'],
    ['*.md', 'docs/a.md'],
    ['src', 'SRC/a.ts'],
  ])('%s leaves %s visible but not editable', (glob, path) => {
    const policy = policyOf({ paths: [glob] })
    expect(policy.whyNotEditable(path)).toBe('is outside "paths"')
    expect(policy.whyHidden(path)).toBeUndefined()
  })

  test('a negated glob takes paths out, wherever it stands in the list', () => {
    for (const paths of [['src', '!src/old'], ['!src/old', 'src'], ['!src/old']]) {
      expect(policyOf({ paths }).whyNotEditable('src/old/a.ts')).toBeDefined()
      expect(policyOf({ paths }).whyNotEditable('src/a.ts')).toBeUndefined()
    }
  })

  test('a glob may start at the working directory or at the root', () => {
    for (const glob of ['src/**', 'packages/a/src/**', '../a/src'])
      expect(policyOf({ prefix: 'packages/a/', paths: [glob] }).whyNotEditable('packages/a/src/x.ts')).toBeUndefined()
  })
})

test('nothing outside the working directory is seen or edited', () => {
  const policy = policyOf({ prefix: 'packages/a/', paths: ['**'] })
  expect(policy.whyHidden('packages/ab/x.ts')).toBe('is outside the working directory')
  expect(policy.whyNotEditable('packages/a/../b/x.ts')).toBeDefined()
})

test.each(['.github/workflows/ci.yml', '.GitHub/workflows/ci.yml', '.github', './.github//a.yml', '.github\\a.yml'])(
  '%s is protected however it is spelt',
  path => expect(policyOf({ paths: ['**'] }).whyNotEditable(path)).toBe('is in "protected-paths"'),
)

test('exclude holds at any depth when it has no slash, and for everything in a folder', () => {
  const policy = policyOf({ exclude: ['*.snap', 'fixtures', 'private/*', '!keep.snap'] })
  for (const path of ['a/b.snap', 'a/fixtures/x.json', 'private/deep/x']) expect(policy.whyHidden(path)).toBeDefined()
  for (const path of ['a/private/x', 'keep.snap']) expect(policy.whyHidden(path)).toBeUndefined()
})

test('one kind of ignore file cannot bring back what the other hides', () => {
  const ignoreFiles = [
    { folder: '', text: '\ufeffa.txt\r\n' },
    { folder: '', text: '!a.txt\nb.txt', name: '.gptignore' as const },
  ]
  expect(policyOf({ ignoreFiles }).whyHidden('a.txt')).toBe('is ignored by .gitignore')
  expect(policyOf({ ignoreFiles }).whyNotEditable('b.txt')).toBe('is ignored by .gptignore')
})

test('nested ignore files are read as git reads them', () => {
  const repository = createRepository({}, { commit: false })
  const folders = ['', 'a/', 'a/b/', 'b/', 'a/b/a/', '[x]/']
  const paths = folders.flatMap(folder => ['x.s', 'x.S', 'y.o', '#y#', 'c', 'd d'].map(name => folder + name))
  repository.write(Object.fromEntries(paths.map(path => [path, ''])))
  const patterns = [
    '*',
    '/*',
    '*/',
    '*.s',
    'x.[sS]',
    'y.?',
    '\\#*#',
    'b',
    'b/',
    '/b',
    'a/b',
    'a/**',
    '**/c',
    'b/*',
    'a/**/y.o',
    'c ',
    'd d',
    '[!x]*',
  ]
  const rules = fc.array(fc.tuple(fc.constantFrom('', '', '!'), fc.constantFrom(...patterns)), { maxLength: 3 })
  fc.assert(
    fc.property(fc.tuple(rules, rules, rules, rules), all => {
      const ignoreFiles = ['', 'a/', 'a/b/', '[x]/'].map((folder, index) => ({
        folder,
        text: all[index]!.map(rule => `${rule.join('')}\n`).join(''),
      }))
      repository.write(Object.fromEntries(ignoreFiles.map(({ folder, text }) => [`${folder}.gitignore`, text])))
      const args = ['ls-files', '--others', '--exclude-standard']
      const seen = execFileSync('git', args, { cwd: repository.root, env: testEnv(), encoding: 'utf8' }).split('\n')
      const policy = policyOf({ ignoreFiles })
      expect(paths.filter(path => !policy.whyHidden(path))).toEqual(paths.filter(path => seen.includes(path)))
    }),
    { numRuns: 150, seed: 1 },
  )
})

test.each([
  '.env',
  'app/.env.production',
  '.ENV.local',
  'prod.env',
  '.npmrc',
  'deploy/id_rsa',
  'tls/server.key',
  'cert.pem',
  'example.key',
  '.env.example.local',
  'secrets/db_password.txt',
  '.aws/credentials',
  'config/secrets.yml',
  'credentials.json',
  'service-account-prod.json',
  'terraform.tfstate',
  '.git-credentials',
])('%s is a credentials file', path => expect(isCredentialsFile(path)).toBe(true))

test.each([
  '.env.example',
  '.env.local.sample',
  '.env.template',
  'secrets.example.yml',
  'src/credentials.ts',
  'src/secrets.py',
  'src/env.ts',
  'src/id_rsa_parser.go',
  'docs/secrets.md',
  'id_rsa.pub',
  'locales/en/auth.json',
  'src/keyboard.ts',
])('%s is not a credentials file', path => expect(isCredentialsFile(path)).toBe(false))

test('lock files are told from code about locks', () => {
  expect(['package-lock.json', 'a/Cargo.lock', 'pnpm-lock.yaml', 'go.sum'].every(isLockFile)).toBe(true)
  expect(['src/lock.ts', 'block.json', 'file-lock.js'].some(isLockFile)).toBe(false)
})
