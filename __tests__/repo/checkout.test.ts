import fs, { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { openCheckout, type CheckoutOptions } from '../../src/checkout/index.js'
import { recover } from '../../src/checkout/undo.js'
import type { FileSystem } from '../../src/checkout/writer.js'
import { ChangedMeanwhile } from '../../src/core/errors.js'
import { openRepository } from '../../src/repo/repository.js'
import { createRepository, temporaryFolder, testEnv, type Files } from '../support/repository.js'
import { changes, file, picture } from './disk-support.js'

const LINES = 'one\ntwo\nthree\nfour\n'

async function start(files: Files, { dirty = {}, ...options }: Partial<CheckoutOptions> & { dirty?: Files } = {}) {
  const project = createRepository(files)
  project.write(dirty)
  const warnings: string[] = []
  const notify: CheckoutOptions['notify'] = event => void (event.type === 'warning' && warnings.push(event.message))
  const repository = await openRepository(project.root, testEnv())
  const checkout = await openCheckout(repository, { from: 'worktree', exclusive: false, notify, ...options })
  return { ...project, repository, checkout, warnings }
}

describe('showing and restoring', () => {
  test('each show replaces the last, and restoring leaves no trace', async () => {
    const { root, checkout, read } = await start({ a: '1', 'only/b': '2' }, { dirty: { a: 'mine', new: 'mine too' } })
    chmodSync(join(root, 'a'), 0o440)
    chmodSync(join(root, 'only'), 0o750)
    mkdirSync(join(root, 'empty'))
    const before = picture(root)
    const first = changes(root, { a: 'ours', 'only/b': null, 'x/y/z': '3', 'empty/c': '4' })
    const second = changes(root, { new: 'second' })
    await checkout.write(first)
    expect(picture(root)).toMatchObject({ a: '100440 ours' })
    expect([read('x/y/z'), existsSync(join(root, 'only'))]).toEqual(['3', false])
    await checkout.write(second)
    expect(picture(root)).toEqual({ ...before, new: before.new?.replace('mine too', 'second') })
    await checkout.restore()
    await checkout.write(first)
    await checkout.close()
    expect(picture(root)).toEqual(before)
    expect(existsSync(join(root, '.git/reflectdiff'))).toBe(false)
  })

  test('a file and a folder can swap places, both ways', async () => {
    const { root, checkout, read } = await start({ a: '1', 'b/c/d': '2' })
    const before = picture(root)
    await checkout.write(changes(root, { 'a/inner': '3', b: '4', a: null, 'b/c/d': null }))
    expect([read('a/inner'), read('b')]).toEqual(['3', '4'])
    await checkout.restore()
    expect(picture(root)).toEqual(before)
  })

  test('modes change as asked, and a renamed file keeps its bits', async () => {
    const { root, checkout } = await start({ run: '1', private: '2' })
    chmodSync(join(root, 'run'), 0o640)
    chmodSync(join(root, 'private'), 0o600)
    const before = picture(root)
    await checkout.write([
      { path: 'run', before: file('1'), after: { ...file('1'), executable: true } },
      { path: 'private', before: file('2') },
      { path: 'moved', after: file('2'), renamedFrom: 'private' },
    ])
    expect(picture(root)).toEqual({ run: '100750 1', moved: '100600 2' })
    await checkout.restore()
    expect(picture(root)).toEqual(before)
  })

  test('what validation leaves behind stays, with the folder that holds it', async () => {
    const { root, checkout, write, git } = await start({ a: '1' })
    await checkout.write(changes(root, { 'new/b': '2' }))
    write({ 'new/cache': 'x', a: 'by someone else' })
    await checkout.restore()
    expect(git('status', '--porcelain', '-uall')).toBe(' M a\n?? new/cache')
  })

  test('each version of a file has a later second than the last', async () => {
    const { root, checkout } = await start({ a: '1' })
    const second = () => Math.floor(statSync(join(root, 'a')).mtimeMs / 1000)
    const seconds = [second()]
    for (const files of ['2', null, '3'].map(text => changes(root, { a: text }))) {
      await checkout.write(files)
      if (files[0]?.after) seconds.push(second())
    }
    await checkout.restore()
    seconds.push(second())
    expect(seconds).toEqual([...new Set(seconds)].sort())
  })

  test('restoring works after the run was cancelled', async () => {
    const { root, read } = createRepository({ a: '1' })
    const controller = new AbortController()
    const repository = await openRepository(root, testEnv(), controller.signal)
    const checkout = await openCheckout(repository, { from: 'head', exclusive: false, notify: () => {} })
    await checkout.write(changes(root, { a: '2' }))
    controller.abort()
    await checkout.close()
    expect(read('a')).toBe('1')
  })

  test('kept files outlast the close and the next recovery', async () => {
    const { root, checkout, repository, read } = await start({ a: '1' })
    await checkout.write(changes(root, { a: '2' }))
    await checkout.keep()
    await checkout.close()
    await recover(repository, () => {})
    expect(read('a')).toBe('2')
  })

  test('a second run is refused until the first one closes', async () => {
    const { repository, checkout } = await start({ a: '1' })
    await checkout.restore()
    await expect(recover(repository, () => {})).rejects.toThrow(`Another Reflectdiff run (process ${process.pid})`)
    await checkout.close()
    await expect(recover(repository, () => {})).resolves.toBeUndefined()
  })
})

describe("someone else's edit", () => {
  test.each<[string, Files]>([
    ['changed', { a: 'theirs' }],
    ['deleted', { a: null }],
    ['created', { c: 'theirs' }],
  ])('stops every write when a file was %s since the snapshot', async (_, edit) => {
    for (const from of ['worktree', 'head'] as const) {
      const { root, checkout, write } = await start({ a: '1', b: '2' }, { from })
      const files = changes(root, { b: 'ours', a: 'ours', c: 'ours' })
      write(edit)
      const before = picture(root)
      await expect(checkout.write(files)).rejects.toEqual(new ChangedMeanwhile(Object.keys(edit)))
      expect(picture(root)).toEqual(before)
    }
  })

  test('that turns a folder into a link is not written through', async () => {
    const { root, checkout, write } = await start({ 'd/a': '1' })
    const outside = temporaryFolder()
    const files = changes(root, { 'd/new': 'ours' })
    write({ d: null })
    symlinkSync(outside, join(root, 'd'))
    await expect(checkout.write(files)).rejects.toBeInstanceOf(ChangedMeanwhile)
    expect(readdirSync(outside)).toEqual([])
  })

  test('to other lines of our file survives the restore', async () => {
    const { root, checkout, write, read, warnings } = await start({ a: LINES })
    await checkout.write(changes(root, { a: LINES.replace('one', 'ours') }))
    write({ a: read('a').replace('four', 'theirs') })
    await expect(checkout.write([])).rejects.toBeInstanceOf(ChangedMeanwhile)
    await checkout.restore()
    expect(read('a')).toBe(LINES.replace('four', 'theirs'))
    expect(warnings).toEqual([expect.stringContaining('later change was kept')])
  })

  test('to our own lines is left, and the original is saved', async () => {
    const { root, checkout, write, read, warnings } = await start({ a: 'old\n' }, { dirty: { a: 'uncommitted\n' } })
    await checkout.write(changes(root, { a: 'ours\n', b: 'ours\n' }))
    write({ a: 'theirs\n', b: 'theirs\n' })
    await checkout.restore()
    expect([read('a'), read('b')]).toEqual(['theirs\n', 'theirs\n'])
    expect(readFileSync(/saved as (.*)\.$/m.exec(warnings.join('\n'))?.[1] ?? '', 'utf8')).toBe('uncommitted\n')
  })

  test('cannot be a person in an exclusive checkout, which is restored outright', async () => {
    const { root, checkout, write, git, warnings } = await start({ a: '1', b: '2' }, { from: 'head', exclusive: true })
    await checkout.write(changes(root, { a: 'ours', b: null, c: 'ours' }))
    write({ a: Buffer.from([0, 1]), b: 'back', c: 'altered' })
    await checkout.restore()
    expect([git('status', '--porcelain'), warnings]).toEqual(['', []])
  })
})

describe('working from the last commit', () => {
  test('uncommitted work is set aside, named, and put back even when the changes are kept', async () => {
    const dirty = { a: 'mine', other: 'mine', new: 'mine' }
    const { checkout, read, warnings } = await start({ a: '1', b: '1', other: '1' }, { from: 'head', dirty })
    const files = ['a', 'b'].map(path => ({ path, before: file('1'), after: file('ours') }))
    await checkout.write([...files, { path: 'new', after: file('ours') }])
    await checkout.write([...files, { path: 'new', after: file('again') }])
    expect(['a', 'b', 'new'].map(read)).toEqual(['ours', 'ours', 'again'])
    await checkout.keep()
    expect(['a', 'b', 'new', 'other'].map(read)).toEqual(['mine', 'ours', 'mine', 'mine'])
    expect(warnings).toEqual([
      expect.stringMatching(/a, new .* put back/),
      expect.stringMatching(/other .* validation sees/),
    ])
  })

  test('an edit that git was told not to look at is put back too', async () => {
    const { checkout, read, write, git } = await start({ a: '1' }, { from: 'head' })
    git('update-index', '--skip-worktree', 'a')
    write({ a: 'local settings' })
    await checkout.write([{ path: 'a', before: file('1'), after: file('ours') }])
    await checkout.keep()
    expect(read('a')).toBe('local settings')
  })
})

describe.each(['once', 'from then on'])('when the disk fails %s', persistence => {
  test('at each write in turn, the checkout ends as it began', async () => {
    const { root } = createRepository({ a: '1', 'gone/b': '2', swap: '3' })
    const repository = await openRepository(root, testEnv())
    const before = picture(root)
    const first = changes(root, { a: 'x', 'gone/b': null, swap: null, 'swap/c': 'y', 'new/deep/d': 'z' })
    const second = changes(root, { a: 'w', e: 'v' })
    let failures = 0
    for (let failing = 1, calls = Infinity; calls >= failing - 1; failing++) {
      calls = 0
      const system = new Proxy(fs, {
        get:
          (_, name: keyof FileSystem) =>
          (...args: unknown[]) => {
            const fails = ++calls === failing || (calls > failing && persistence !== 'once')
            // A full disk leaves part of a file behind.
            if (fails && name === 'writeFileSync') fs.writeFileSync(args[0] as string, 'par')
            if (fails) throw new Error('ENOSPC: no space left on device')
            return (fs[name] as (...all: unknown[]) => unknown)(...args)
          },
      })
      const options = { from: 'worktree', exclusive: false, notify: () => {}, system } as const
      const checkout = await openCheckout(repository, options).catch(() => undefined)
      for (const files of checkout ? [first, second] : []) {
        const shown = picture(root)
        const failed = await checkout?.write(files).catch((error: Error) => error)
        if (!failed) continue
        failures++
        expect(failed.message).toContain('ENOSPC')
        if (persistence === 'once') expect(picture(root)).toEqual(shown)
        break
      }
      await checkout?.close().catch(() => {})
      await recover(repository, () => {})
      expect(picture(root)).toEqual(before)
    }
    expect(failures).toBeGreaterThan(30)
  })
})
