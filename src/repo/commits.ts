import type { Commit, Origin, PullRequest } from '../core/forge.js'
import { splitNul, type Git } from './git.js'
import { changedPaths } from './objects.js'
import { MissingOnOrigin, type Remote } from './remote.js'
import { isShallow } from './repository.js'

/** How far back a shallow checkout looks for a commit. Each step is fetched only if the one before did not find it. */
const DEPTHS = [8, 64, 512]
const BOT = { name: 'github-actions[bot]', email: '41898282+github-actions[bot]@users.noreply.github.com' }

export function createOrigin(git: Git, remote: Remote): Origin {
  const answer = async (...args: string[]): Promise<string> => (await git.text(args, { allowExit: [1] })).trim()
  const has = async (id: string): Promise<boolean> =>
    (await answer('rev-parse', '-q', '--verify', `${id}^{commit}`)) !== ''
  const isAncestor = async (older: string, newer: string): Promise<boolean> =>
    (await has(older)) && (await answer('merge-base', older, newer)) === older
  const headOf = async (ref: string): Promise<string | undefined> => (await remote.list([ref])).get(ref)
  const fetch = async (source: string, depth: number): Promise<string> => (await remote.fetch([source], { depth }))[0]!

  /** Reads the object itself, since `git log` hides the parents at the edge of a shallow checkout. */
  async function read(id: string): Promise<Commit> {
    const text = await git.text(['cat-file', 'commit', id])
    const end = text.indexOf('\n\n')
    const headers = text.slice(0, end).split('\n')
    const values = (name: string): string[] =>
      headers.filter(line => line.startsWith(`${name} `)).map(line => line.slice(name.length + 1))
    const people = headers.filter(line => /^(author|committer) /.test(line)).join('\n')
    return { id, tree: values('tree')[0]!, parents: values('parent'), people, message: text.slice(end + 2) }
  }

  /** GitHub keeps a pull request's commits under a ref of its own after the branch is gone. */
  async function sourceOf({ number, headSha }: PullRequest): Promise<string> {
    const ref = `refs/pull/${number}/head`
    return (await headOf(ref)) ? ref : headSha
  }

  return {
    has,
    push: remote.push,

    async readBranch(branch) {
      const ref = `refs/heads/${branch}`
      const head = await headOf(ref)
      return head === undefined ? undefined : read((await has(head)) ? head : await fetch(ref, 1))
    },

    async log(source, count) {
      const from = 'number' in source ? await sourceOf(source) : `refs/heads/${source.branch}`
      const head = await fetch(from, count).catch((error: unknown) => {
        if (!(error instanceof MissingOnOrigin)) throw error
      })
      if (!head) return []
      const format = ['-z', '--format=%H%n%B', '--no-show-signature', '--encoding=UTF-8']
      const entries = splitNul(await git.text(['log', ...format, '--first-parent', `--max-count=${count}`, head, '--']))
      return entries.map(entry => ({ id: entry.slice(0, head.length), message: entry.slice(head.length + 1) }))
    },

    async headContaining(branch, commit) {
      const ref = `refs/heads/${branch}`
      let head = await headOf(ref)
      if (head === undefined || head === commit) {
        if (head && !(await has(head))) await fetch(ref, 1)
        return head
      }
      if ((await has(head)) && (await has(commit))) {
        if (await isAncestor(commit, head)) return head
        if (await isAncestor(head, commit)) return undefined
      }
      for (const depth of DEPTHS) {
        head = await fetch(ref, depth)
        if (await isAncestor(commit, head)) return head
        if (!(await isShallow(git))) break
      }
      return undefined
    },

    changedPaths: (from, to) => changedPaths(git, from, to),

    async people() {
      const options = { config: { 'user.useConfigOnly': 'true' }, allowExit: [128] }
      const configured = (await git.text(['var', 'GIT_COMMITTER_IDENT'], options)).trim()
      const identity = configured || `${BOT.name} <${BOT.email}> ${Math.floor(Date.now() / 1000)} +0000`
      return `author ${identity}\ncommitter ${identity}`
    },

    // Written byte for byte, so that no setting of the checkout can sign, re-encode or clean up what the seal covers.
    async writeCommit({ tree, parent, people, message }) {
      const input = `tree ${tree}\nparent ${parent}\n${people}\n\n${message}\n`
      return (await git.text(['hash-object', '-t', 'commit', '-w', '--stdin'], { input })).trim()
    },

    async fetchCommit(commit) {
      await remote.fetch([commit])
    },
  }
}
