import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { DIST, runCli } from '../support/programs.js'
import { temporaryFolder, testEnv, writeFiles } from '../support/repository.js'

const adding = (lines: string) => `--- a/a.txt\n+++ b/a.txt\n@@\n one\n${lines}`

test('a patch saved as Windows-1252 adds the right characters, and says how it was read', async () => {
  const cwd = temporaryFolder()
  writeFiles(cwd, { 'a.txt': 'one\n', edit: Buffer.from(adding('+\x93price\x94 5 \x80\n'), 'latin1') })
  expect(await runCli(['apply', 'edit'], { cwd })).toMatchObject({ code: 0, stderr: expect.stringContaining('1252') })
  expect(readFileSync(join(cwd, 'a.txt'), 'utf8')).toBe('one\n“price” 5 €\n')
})

test('a result that fits only partly into its file is an error', () => {
  const cwd = temporaryFolder()
  writeFiles(cwd, { 'a.txt': 'one\n', edit: adding('+a line that takes up room\n'.repeat(200)) })
  const printInto = (blocks: string) =>
    spawnSync(
      'sh',
      ['-c', `ulimit -f ${blocks}; "$0" "$1" apply --check edit > out`, process.execPath, join(DIST, 'cli.js')],
      {
        cwd,
        env: testEnv(),
        encoding: 'utf8',
      },
    )
  expect(printInto('100').status).toBe(0)
  expect(readFileSync(join(cwd, 'out'), 'utf8').match(/takes up room\n/g)).toHaveLength(200)
  expect(printInto('1')).toMatchObject({ status: 2, stderr: expect.stringContaining('could not be written') })
})
