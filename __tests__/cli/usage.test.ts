import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { help } from '../../src/cli/help.js'
import { CHECKOUT, runCli } from '../support/programs.js'

test.each([['--help'], ['-h'], ['help', 'run'], ['apply', '--help']].map(args => [args]))(
  '%j prints help with examples on standard output',
  async args => {
    expect(await runCli(args)).toEqual({ code: 0, stdout: expect.stringMatching(/Usage:[^]*Examples:/), stderr: '' })
  },
)

test("--version prints the package's version", async () => {
  const { version } = JSON.parse(readFileSync(join(CHECKOUT, 'package.json'), 'utf8'))
  expect(await runCli(['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' })
})

test('no command is an error that shows the help', async () => {
  expect(await runCli([])).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining('Usage:') })
})

test.each([
  [['run', '--treshold', '8'], '--threshold'],
  [['run'], 'There is no goal'],
  [['run', 'Fix', 'the', 'bug'], 'in quotes'],
  [['run', 'Fix it', '../elsewhere'], '--working-directory'],
  [['run', 'Fix it', '--threshold', '-1'], 'threshold must be'],
  [['run', '--goal-file', 'missing.md'], 'goal-file'],
  [['run', 'Fix it'], 'git'],
  [['gate', 'main'], '--base'],
  [['apply', '--paths', 'src'], 'apply has no --paths'],
  [['apply', 'missing.patch'], 'no such file'],
  [['context', 'Fix it', '--context-tokens', 'lots'], 'context-tokens must be'],
])('%j exits 2 with one JSON object and no stack trace', async (args, words) => {
  const { code, stdout, stderr } = await runCli([...args, '--json'])
  expect(code).toBe(2)
  expect(JSON.parse(stdout)).toMatchObject({ status: 'error', reason: expect.stringContaining(words), score: null })
  expect(stderr).toMatch(/^error: /m)
  expect(stderr).not.toMatch(/^\s+at /m)
})

test('a reader that leaves early is not an error', async () => {
  const ended = await runCli(['run', '--help'], { started: child => child.stdout.destroy() })
  expect(ended).toMatchObject({ code: 0, stderr: '' })
})

test("a command's help gives its own exit codes, and its own meaning of a flag", () => {
  expect(help('init')).toMatch(/--dry-run +Print the workflows[^]*Exit codes: 0, or 2/)
  expect(help('run')).toMatch(/--dry-run +Save the patch[^]*Exit codes: 0 for changed/)
})
