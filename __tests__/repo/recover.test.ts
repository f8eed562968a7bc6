import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { recover } from '../../src/checkout/undo.js'
import { openRepository } from '../../src/repo/repository.js'
import { DIST, runProgram } from '../support/programs.js'
import { createRepository, temporaryFolder, testEnv, writeFiles } from '../support/repository.js'
import { picture } from './disk-support.js'

const SAMPLE = readFileSync(new URL('../fixtures/formats/journal-v1.json', import.meta.url), 'utf8')
const JOURNAL = '.git/reflectdiff/journal.0.0.0badf00d.json'
const LEFT = { 'a.txt': 'written\n', 'made/b.txt': 'new\n' }

async function recoverIn(root: string) {
  const warnings: string[] = []
  await recover(await openRepository(root, testEnv()), event => 'message' in event && warnings.push(event.message))
  return warnings
}

describe('recovery', () => {
  test('undoes a journal of version 1, once', async () => {
    const { root } = createRepository({ ...LEFT, [JOURNAL]: SAMPLE }, { commit: false })
    expect(await recoverIn(root)).toEqual([expect.stringContaining('restored made/b.txt, a.txt')])
    expect(picture(root)).toEqual({ 'a.txt': expect.stringContaining('original\n') })
    expect(await recoverIn(root)).toEqual([])
  })

  test('restores the bytes of a file in a legacy encoding from a journal of version 1', async () => {
    const [original, written] = ['\x93old\x94 \x80\x81\n', '\x93new\x94 \x80\x81\n']
    const state = (text: string) => ({ text, encoding: 'latin1', executable: false, mode: 0o644 })
    const entries = [{ path: 'a.txt', original: state(original), written: [state(written)] }]
    const journal = JSON.stringify({ version: 1, head: null, entries, folders: {} })
    const files = { 'a.txt': Buffer.from(written, 'latin1'), [JOURNAL]: journal }
    const { root } = createRepository(files, { commit: false })
    expect(await recoverIn(root)).toEqual([expect.stringContaining('restored a.txt')])
    expect(readFileSync(`${root}/a.txt`, 'latin1')).toBe(original)
  })

  test('keeps what the user wrote after the kill', async () => {
    const { root, read } = createRepository(
      { ...LEFT, 'a.txt': 'written\nmine\n', [JOURNAL]: SAMPLE },
      { commit: false },
    )
    await recoverIn(root)
    expect(read('a.txt')).toBe('original\nmine\n')
  })

  test('leaves what the user has committed since', async () => {
    const { root, git } = createRepository({ ...LEFT, [JOURNAL]: SAMPLE })
    expect(await recoverIn(root)).toEqual([expect.stringContaining('a.txt was committed')])
    expect(git('status', '--porcelain')).toBe('')
  })

  test.each([
    ['edits the file again', { 'a.txt': 'written\nmine\n' }],
    ['deletes a file', { 'made/b.txt': null }],
  ])('leaves what the user has committed when the user then %s', async (_, later) => {
    const { root, write } = createRepository({ ...LEFT, [JOURNAL]: SAMPLE })
    write(later)
    const before = picture(root)
    await recoverIn(root)
    expect(picture(root)).toEqual(before)
  })

  test('undoes our writing when a later commit of the file lacks it', async () => {
    const { root, write, read } = createRepository({ 'a.txt': 'original\n' })
    write({ ...LEFT, [JOURNAL]: SAMPLE })
    await recoverIn(root)
    expect(read('a.txt')).toBe('original\n')
  })

  test.each([
    ['newer', SAMPLE.replace('"version": 1', '"version": 3'), 'newer Reflectdiff'],
    ['damaged', SAMPLE.slice(0, 100), 'damaged'],
  ])('stops at a %s journal, and keeps it', async (_, text, message) => {
    const { root, read } = createRepository({ ...LEFT, [JOURNAL]: text }, { commit: false })
    await expect(recoverIn(root)).rejects.toThrow(message)
    expect([read(JOURNAL), read('a.txt')]).toEqual([text, 'written\n'])
  })

  const onLinux = process.platform === 'linux' ? test : test.skip
  onLinux('is not stopped by another process that got the same id', async () => {
    const journal = JOURNAL.replace('0.0', `${process.pid}.1`)
    const { root, read } = createRepository({ ...LEFT, [journal]: SAMPLE }, { commit: false })
    await recoverIn(root)
    expect(read('a.txt')).toBe('original\n')
  })

  test('undoes a command that was really killed, before each of its renames in turn', async () => {
    const hooks = temporaryFolder()
    writeFiles(hooks, {
      'kill.cjs': `const fs = require('node:fs'), rename = fs.renameSync
        let left = Number(process.env.RENAMES)
        fs.renameSync = (...args) => (left-- === 0 ? process.kill(process.pid, 'SIGKILL') : rename(...args))`,
    })
    const edit = [
      '--- a/a\n+++ b/a\n@@ -1 +1 @@\n-uncommitted\n+ours',
      '--- a/old/b\n+++ /dev/null\n@@ -1 +0,0 @@\n-b',
      '--- /dev/null\n+++ b/new/c\n@@ -0,0 +1 @@\n+c\n',
    ].join('\n')
    const { root, write, read } = createRepository({ a: 'committed\n', 'old/b': 'b\n' })
    write({ a: 'uncommitted\n' })
    const before = picture(root)
    const command = ['--require', join(hooks, 'kill.cjs'), join(DIST, 'cli.js'), 'apply']
    const options = { cwd: root, stdin: edit }
    let halfWritten = 0
    for (let renames = 0; read('a') !== 'ours\n'; renames++) {
      const { code, stderr } = await runProgram(process.execPath, command, {
        ...options,
        env: { RENAMES: `${renames}` },
      })
      if (code !== null) expect({ code, stderr }).toMatchObject({ code: 0 })
      if (JSON.stringify(picture(root)) !== JSON.stringify(before)) halfWritten++
      await recoverIn(root)
      expect(existsSync(join(root, '.git/reflectdiff'))).toBe(false)
      // The edit is kept from the moment that it leaves the journal, and then it is whole.
      if (read('a') === 'ours\n') expect(Object.keys(picture(root)).sort()).toEqual(['a', 'new', 'new/c'])
      else expect(picture(root)).toEqual(before)
    }
    expect(halfWritten).toBeGreaterThan(2)
  })
})
