// Reads and writes the commits of a pull request. Only what a question needs is fetched, so a shallow checkout is enough.

import { splitNul, type Git } from './git.js'
import { MissingOnOrigin, type Origin } from './origin.js'
import { mergeBaseOf, resolveCommit } from './range.js'
import { isShallow } from './repository.js'

export interface Commit {
  id: string
  tree: string
  parents: string[]
  /** The `author` and `committer` lines, with their dates. */
  people: string
  message: string
}

/** How far back a shallow checkout looks for a commit. Each step is fetched only if the one before did not find it. */
const DEPTHS = [8, 64, 512]

const BOT = { name: 'github-actions[bot]', email: '41898282+github-actions[bot]@users.noreply.github.com' }

/** The commit at the head of a branch on origin, if there is such a branch. */
export async function readBranch(origin: Origin, branch: string): Promise<Commit | undefined> {
  const { git } = origin
  const head = await origin.headOf(`refs/heads/${branch}`)
  if (head === undefined) return undefined
  const id = (await resolveCommit(git, head)) ?? (await origin.fetch([`refs/heads/${branch}`], { depth: 1 }))[0]!
  // The object itself is read, since `git log` hides the parents at the edge of a shallow checkout.
  const text = await git.text(['cat-file', 'commit', id])
  const end = text.indexOf('\n\n')
  const headers = text.slice(0, end).split('\n')
  const values = (name: string): string[] =>
    headers.filter(line => line.startsWith(`${name} `)).map(line => line.slice(name.length + 1))
  const people = headers.filter(line => /^(author|committer) /.test(line)).join('\n')
  return { id, tree: values('tree')[0]!, parents: values('parent'), people, message: text.slice(end + 2) }
}

/** The last `count` commits up to a ref or a commit on origin, newest first. Empty when they are gone. */
export async function lastCommits(
  origin: Origin,
  from: string,
  count: number,
): Promise<Pick<Commit, 'id' | 'message'>[]> {
  const [head] = await origin
    .fetch([from], { depth: count })
    .catch((error: unknown) => (error instanceof MissingOnOrigin ? [] : Promise.reject(error)))
  if (!head) return []
  const format = ['-z', '--format=%H%n%B', '--no-show-signature', '--encoding=UTF-8']
  const log = await origin.git.text(['log', ...format, '--first-parent', `--max-count=${count}`, head, '--'])
  return splitNul(log).map(entry => ({ id: entry.slice(0, head.length), message: entry.slice(head.length + 1) }))
}

/** The head of a branch on origin, if the commit is in its recent history. */
export async function headContaining(origin: Origin, branch: string, commit: string): Promise<string | undefined> {
  const { git } = origin
  const ref = `refs/heads/${branch}`
  const isAncestor = async (older: string, newer: string): Promise<boolean> =>
    !!(await resolveCommit(git, older)) && (await mergeBaseOf(git, older, newer)) === older
  const head = await origin.headOf(ref)
  if (head === undefined) return undefined
  if ((await resolveCommit(git, head)) && (await resolveCommit(git, commit))) {
    if (await isAncestor(commit, head)) return head
    if (await isAncestor(head, commit)) return undefined
  }
  for (const depth of DEPTHS) {
    const [fetched] = await origin.fetch([ref], { depth })
    if (await isAncestor(commit, fetched!)) return fetched
    if (!(await isShallow(git))) break
  }
  return undefined
}

/** The `author` and `committer` lines for a commit made now. */
export async function peopleNow(git: Git): Promise<string> {
  const options = { config: { 'user.useConfigOnly': 'true' }, allowExit: [128] }
  const configured = (await git.text(['var', 'GIT_COMMITTER_IDENT'], options)).trim()
  const identity = configured || `${BOT.name} <${BOT.email}> ${Math.floor(Date.now() / 1000)} +0000`
  return `author ${identity}\ncommitter ${identity}`
}

/** Writes it byte for byte, so that no setting of the checkout can sign, re-encode or clean up what the seal covers. */
export async function writeCommit(git: Git, { tree, parent, people, message }: NewCommit): Promise<string> {
  const input = `tree ${tree}\nparent ${parent}\n${people}\n\n${message}\n`
  return (await git.text(['hash-object', '-t', 'commit', '-w', '--stdin'], { input })).trim()
}

export interface NewCommit {
  parent: string
  tree: string
  message: string
  /** The `author` and `committer` lines. GitHub fills them in itself for a commit that it signs. */
  people?: string
}
