import { once } from 'node:events'
import { chmodSync } from 'node:fs'
import { createServer, type AddressInfo, type Socket } from 'node:net'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { createGit, GitFailure } from '../../src/repo/git.js'
import { readBlobs } from '../../src/repo/objects.js'
import { openRepository } from '../../src/repo/repository.js'
import { createRepository, temporaryFolder, testEnv } from '../support/repository.js'

describe('git', () => {
  test('a silent non-zero exit is a failure, unless it is allowed', async () => {
    const git = createGit(createRepository().root, testEnv())
    const args = ['rev-parse', '--quiet', '--verify', 'nothing']
    await expect(git.text(args)).rejects.toBeInstanceOf(GitFailure)
    expect(await git.text(args, { allowExit: [1] })).toBe('')
  })

  test('bytes go in and come out unchanged, even none', async () => {
    const git = createGit(createRepository().root, testEnv())
    for (const input of [Buffer.from([0, 255, 13, 10, 200]), Buffer.alloc(0), Buffer.alloc(3_000_000, 7)]) {
      const id = (await git.text(['hash-object', '-w', '--stdin'], { input })).trim()
      expect((await git.bytes(['cat-file', 'blob', id])).equals(input)).toBe(true)
    }
  })

  test("our configuration is added to the user's, and any key may be set", async () => {
    const user = { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'a.b', GIT_CONFIG_VALUE_0: 'kept' }
    const git = createGit(createRepository().root, testEnv({ ...user, EDITOR: 'vi', GIT_SSH_COMMAND: 'ssh' }))
    const config = { 'http.http://127.0.0.1/.extraheader': 'Authorization: x', 'credential.helper': '' }
    const listed = await git.text(['config', '--list'], { config })
    expect(listed).toContain('a.b=kept')
    expect(listed).toContain('extraheader=Authorization: x')
  })

  test("hooks do not run, and a surrounding git's repository is ignored", async () => {
    const repository = createRepository({ a: '1' })
    repository.write({ '.git/hooks/reference-transaction': '#!/bin/sh\nexit 1\n' })
    chmodSync(join(repository.root, '.git/hooks/reference-transaction'), 0o755)
    const git = createGit(repository.root, testEnv({ GIT_DIR: join(createRepository().root, '.git') }))
    await git.text(['update-ref', 'refs/heads/other', 'HEAD'])
    expect(repository.git('rev-parse', 'other')).toBe(repository.git('rev-parse', 'main'))
  })

  test('a hook that is set in the configuration does not run, in a submodule either', async () => {
    const repository = createRepository({ a: '1' })
    repository.git('-c', 'protocol.file.allow=always', 'submodule', 'add', createRepository({ b: '2' }).root, 'inner')
    for (const folder of ['.', 'inner']) {
      repository.git('-C', folder, 'config', 'hook.refuse.command', 'false')
      repository.git('-C', folder, 'config', 'hook.refuse.event', 'reference-transaction')
    }
    const git = createGit(repository.root, testEnv())
    await git.text(['update-ref', 'refs/heads/other', 'HEAD'])
    await git.text(['submodule', 'foreach', 'git update-ref refs/heads/other HEAD'])
    for (const folder of ['.', 'inner']) expect(repository.git('-C', folder, 'branch')).toContain('other')
  })

  test('a missing git is named', async () => {
    const git = createGit(temporaryFolder(), testEnv({ PATH: temporaryFolder() }))
    await expect(git.text(['version'])).rejects.toThrow('git was not found')
  })

  test('a cancelled command ends although its server never answers', async () => {
    const controller = new AbortController()
    const sockets: Socket[] = []
    const server = createServer(socket => {
      sockets.push(socket)
      controller.abort(new Error('stopped'))
    }).listen(0, '127.0.0.1')
    await once(server, 'listening')
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/repository`
    const git = createGit(createRepository().root, testEnv(), controller.signal)
    await expect(git.text(['fetch', url])).rejects.toThrow('stopped')
    for (const socket of sockets) socket.destroy()
    server.close()
  })

  test('a cancelled command throws the reason', async () => {
    const git = createGit(temporaryFolder(), testEnv(), AbortSignal.abort(new Error('stopped')))
    await expect(git.text(['version'])).rejects.toThrow('stopped')
  })
})

describe('opening a repository', () => {
  test('works from a subfolder with spaces and accents', async () => {
    const { root, git } = createRepository({ 'mon café/a': '1' })
    expect(await openRepository(join(root, 'mon café'), testEnv())).toMatchObject({
      root,
      prefix: 'mon café/',
      gitDir: join(root, '.git'),
      head: git('rev-parse', 'HEAD'),
      branch: 'main',
    })
  })

  test('works before the first commit', async () => {
    const { root } = createRepository({}, { commit: false })
    expect(await openRepository(root, testEnv())).toMatchObject({ head: undefined, branch: 'main', prefix: '' })
  })

  test('works in a linked worktree with a detached head', async () => {
    const { root, git } = createRepository({ a: '1' })
    const linked = join(temporaryFolder(), 'linked')
    git('worktree', 'add', '--detach', linked)
    const gitDir = join(root, '.git/worktrees/linked')
    expect(await openRepository(linked, testEnv())).toMatchObject({ root: linked, gitDir, branch: undefined })
  })

  test('says what to do outside one', async () => {
    await expect(openRepository(temporaryFolder(), testEnv())).rejects.toThrow('git init')
    await expect(openRepository(join(temporaryFolder(), 'no'), testEnv())).rejects.toThrow('working-directory')
  })

  test('blobs are read by any name, and what is not a blob is left out', async () => {
    const { root } = createRepository({ 'a b': 'one\n', 'd/empty': '' })
    const blobs = await readBlobs(createGit(root, testEnv()), ['HEAD:no such', 'HEAD:d', 'HEAD:d/empty', 'HEAD:a b'])
    expect([...blobs].map(([id, bytes]) => `${id}=${bytes}`)).toEqual(['HEAD:d/empty=', 'HEAD:a b=one\n'])
  })
})
