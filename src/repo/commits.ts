import type { Commit, NewCommit, PullRequest } from '../core/forge.js'
import { splitNul, type Git } from './git.js'
import { changedPaths } from './objects.js'
import { mergeBaseOf, resolveCommit } from './range.js'
import { MissingOnOrigin, type Remote } from './remote.js'
import { isShallow } from './repository.js'

/** How far back a shallow checkout looks for a commit. Each step is fetched only if the one before did not find it. */
const DEPTHS = [8, 64, 512]
const BOT = { name: 'github-actions[bot]', email: '41898282+github-actions[bot]@users.noreply.github.com' }

/** The history on `origin`. Only what a question needs is fetched, so a shallow checkout is enough. */
export class Origin {
  constructor(
    private readonly git: Git,
    private readonly remote: Remote,
  ) {}

  readonly has = async (commit: string): Promise<boolean> => (await resolveCommit(this.git, commit)) !== undefined
  readonly push: Remote['push'] = (branch, move) => this.remote.push(branch, move)
  readonly branchInTheWay: Remote['branchInTheWay'] = branch => this.remote.branchInTheWay(branch)

  /** The commit at the head of a branch, if there is such a branch. */
  async readBranch(branch: string): Promise<Commit | undefined> {
    const ref = `refs/heads/${branch}`
    const head = await this.headOf(ref)
    return head === undefined ? undefined : this.read((await this.has(head)) ? head : await this.fetch(ref, 1))
  }

  /** The last `count` commits of a branch or of a pull request, newest first. Empty when they are gone. */
  async log(source: { branch: string } | PullRequest, count: number): Promise<Pick<Commit, 'id' | 'message'>[]> {
    const from = 'number' in source ? await this.sourceOf(source) : `refs/heads/${source.branch}`
    const head = await this.fetch(from, count).catch((error: unknown) => {
      if (!(error instanceof MissingOnOrigin)) throw error
    })
    if (!head) return []
    const format = ['-z', '--format=%H%n%B', '--no-show-signature', '--encoding=UTF-8']
    const entries = splitNul(
      await this.git.text(['log', ...format, '--first-parent', `--max-count=${count}`, head, '--']),
    )
    return entries.map(entry => ({ id: entry.slice(0, head.length), message: entry.slice(head.length + 1) }))
  }

  /** The head of a branch, if the commit is in its recent history. */
  async headContaining(branch: string, commit: string): Promise<string | undefined> {
    const ref = `refs/heads/${branch}`
    let head = await this.headOf(ref)
    if (head === undefined || head === commit) {
      if (head && !(await this.has(head))) await this.fetch(ref, 1)
      return head
    }
    if ((await this.has(head)) && (await this.has(commit))) {
      if (await this.isAncestor(commit, head)) return head
      if (await this.isAncestor(head, commit)) return undefined
    }
    for (const depth of DEPTHS) {
      head = await this.fetch(ref, depth)
      if (await this.isAncestor(commit, head)) return head
      if (!(await isShallow(this.git))) break
    }
    return undefined
  }

  /** Between two commits or trees. */
  async changedPaths(from: string, to: string): Promise<string[]> {
    return changedPaths(this.git, from, to)
  }

  /** The `author` and `committer` lines for a commit made now. */
  async people(): Promise<string> {
    const options = { config: { 'user.useConfigOnly': 'true' }, allowExit: [128] }
    const configured = (await this.git.text(['var', 'GIT_COMMITTER_IDENT'], options)).trim()
    const identity = configured || `${BOT.name} <${BOT.email}> ${Math.floor(Date.now() / 1000)} +0000`
    return `author ${identity}\ncommitter ${identity}`
  }

  // Written byte for byte, so that no setting of the checkout can sign, re-encode or clean up what the seal covers.
  async writeCommit({ tree, parent, people, message }: NewCommit & { people: string }): Promise<string> {
    const input = `tree ${tree}\nparent ${parent}\n${people}\n\n${message}\n`
    return (await this.git.text(['hash-object', '-t', 'commit', '-w', '--stdin'], { input })).trim()
  }

  /** Brings a commit that GitHub made into the checkout. */
  async fetchCommit(commit: string): Promise<void> {
    await this.remote.fetch([commit])
  }

  private readonly headOf = async (ref: string): Promise<string | undefined> => (await this.remote.list([ref])).get(ref)

  private async isAncestor(older: string, newer: string): Promise<boolean> {
    return (await this.has(older)) && (await mergeBaseOf(this.git, older, newer)) === older
  }

  private async fetch(source: string, depth: number): Promise<string> {
    return (await this.remote.fetch([source], { depth }))[0]!
  }

  /** Reads the object itself, since `git log` hides the parents at the edge of a shallow checkout. */
  private async read(id: string): Promise<Commit> {
    const text = await this.git.text(['cat-file', 'commit', id])
    const end = text.indexOf('\n\n')
    const headers = text.slice(0, end).split('\n')
    const values = (name: string): string[] =>
      headers.filter(line => line.startsWith(`${name} `)).map(line => line.slice(name.length + 1))
    const people = headers.filter(line => /^(author|committer) /.test(line)).join('\n')
    return { id, tree: values('tree')[0]!, parents: values('parent'), people, message: text.slice(end + 2) }
  }

  /** GitHub keeps a pull request's commits under a ref of its own after the branch is gone. */
  private async sourceOf({ number, headSha }: PullRequest): Promise<string> {
    const ref = `refs/pull/${number}/head`
    return (await this.headOf(ref)) ? ref : headSha
  }
}
