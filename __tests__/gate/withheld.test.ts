import { expect, test } from '@jest/globals'
import { generateKeyPairSync } from 'node:crypto'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { createRepository } from '../support/repository.js'
import { branchOff, gateBranch, sent, startJudge } from './support.js'

const newKey = () =>
  generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ type: 'sec1', format: 'pem' }) as string
const KEY = newKey()

test('code is scored whatever its name resembles', async () => {
  const paths = `.github/workflows/issue-lock.yml .github/workflows/scan-secrets.yml .github/workflows/secrets.yaml
    .github/workflows/conda-lock.yml .gitlab/ci/secrets.yml roles/db/tasks/credentials.yml chart/templates/secret.yaml
    k8s/leader-lock.yaml hooks/deploy.lock .aws/deploy.sh .azure/pipelines.yml .env-check.js bin/credentials
    tools/secrets/rotate yarn.lock`.split(/\s+/)
  const content = (path: string) => `${/bin|tools|yarn/.test(path) ? '#!/bin/sh\n' : ''}run ${path}\n`
  const endpoint = await startJudge()

  const report = await gateBranch(branchOff({}, Object.fromEntries(paths.map(path => [path, content(path)]))), endpoint)

  expect(report.gate.leftOut).toEqual([])
  for (const path of paths) expect(sent(endpoint, 'reflect')).toContain(`+run ${path}`)
})

test('a program that exists to set secrets stays withheld', async () => {
  const secret = '#!/bin/sh\nexport PASSWORD=hidden-value\n'
  const endpoint = await startJudge()
  await gateBranch(
    branchOff({}, { '.envrc': secret, '.env.local.php': secret, '.secrets/env.sh': secret.slice(10) }),
    endpoint,
  )
  expect(sent(endpoint, 'reflect')).toContain('.envrc is added')
  expect(sent(endpoint)).not.toContain('hidden-value')
})

test('no line of a private key is sent, and the code around it is scored', async () => {
  const joined = KEY.replace(/.+/g, line => `  "${line}\\n" +`)
  const rotated = newKey()
  const repository = branchOff(
    { 'beside.js': `key = \`${KEY}\`\nok()\n`, 'removed.txt': KEY, rotated: KEY },
    {
      'beside.js': `key = \`${KEY}\`\nBUG()\n`,
      'removed.txt': null,
      rotated,
      'deploy/deploy_key': rotated.replaceAll('\n', '\r\n'),
      'Joined.java': `String key =\n${joined}  "";\n`,
      'escaped.json': JSON.stringify({ key: KEY }).replaceAll('/', '\\/'),
      'spaced.yml': `key: ${KEY.replaceAll('\n', ' ')}\n`,
      'inside.js': KEY.replace(/.+/g, '// $&').replace('\n', '\nlaunch(rockets)\n'),
    },
  )
  const endpoint = await startJudge()

  const report = await gateBranch(repository, endpoint)

  expect(report).toMatchObject({ status: 'blocked', score: 3 })
  const everything = sent(endpoint) + JSON.stringify(report)
  for (const piece of (KEY + rotated).replace(/^-.*/gm, '').match(/\w{8}/g)!) expect(everything).not.toContain(piece)
  for (const text of ['+launch(rockets)', 'Joined.java gains a private key', 'rotated changes that key']) {
    expect(sent(endpoint, 'reflect')).toContain(text)
  }
  expect(report.gate.leftOut).toContainEqual({ path: 'beside.js', reason: expect.stringContaining('private key') })
})

function linkedRules(target: string) {
  const repository = createRepository({ 'rules/ai': 'private/\n' })
  symlinkSync('rules/ai', join(repository.root, '.aiignore'))
  symlinkSync(target, join(repository.root, '.gptignore'))
  repository.commit()
  repository.git('checkout', '-q', '-b', 'topic')
  repository.write({ 'private/a.js': 'hidden()\n', 'b.js': 'shown()\n' })
  repository.commit()
  return repository
}

test('a .gptignore that is a link withholds what its target lists', async () => {
  const endpoint = await startJudge()
  expect((await gateBranch(linkedRules('.aiignore'), endpoint)).gate.leftOut).toMatchObject([{ path: 'private/a.js' }])
  expect(sent(endpoint)).not.toContain('hidden()')
})

test.each(['../outside', 'missing'])('nothing is sent when .gptignore links to %s', async target => {
  const endpoint = await startJudge()
  const report = await gateBranch(linkedRules(target), endpoint)
  expect(report).toMatchObject({ status: 'error', reason: expect.stringContaining('.gptignore links to no file') })
  expect(endpoint.steps()).toEqual([])
})
