import { groupBy } from '../core/text.js'
import { splitNul, type Git } from '../repo/git.js'
import { isRevert, mentionsIn, ownPull, type Reference } from './blame.js'

export interface PastCommit {
  id: string
  /** Its place in the log, where the newest is 0. */
  at: number
  parents: string[]
  message: string
}

export interface BlamedHistory {
  commits: PastCommit[]
  /** Each blamed commit, with the first that blamed it. */
  fixes: Map<PastCommit, PastCommit>
  /** Those that cannot stand for a sound commit: the blamed, their fixes, and any that a later message names. */
  doubtful: Set<PastCommit>
}

type Index = Map<string | number, PastCommit[]>

/** Keeps the log within what one string can hold. */
const MOST_COMMITS = 300_000
/** The digits that every abbreviated id has. A number is a much quicker key than a string. */
const startOf = (id: string): number => parseInt(id.slice(0, 7), 16)

/** Reads one `git log`, and finds what it blames. */
export async function readHistory(git: Git, head: string): Promise<BlamedHistory> {
  const format = ['-z', '--no-show-signature', '--encoding=UTF-8', '--format=%H %P%n%B']
  const [log, remotes] = await Promise.all([
    // Into a pipe, git would otherwise write each commit by itself.
    git.text(['log', ...format, `--max-count=${MOST_COMMITS}`, head, '--'], { env: { GIT_FLUSH: '0' } }),
    git.text(['config', '--get-regexp', String.raw`^remote\..*\.url$`], { allowExit: [1] }),
  ])
  const commits = splitNul(log).map((entry, at): PastCommit => {
    const end = entry.indexOf('\n')
    const gap = entry.indexOf(' ')
    const parents = end > gap + 1 ? entry.slice(gap + 1, end).split(' ') : []
    return { id: entry.slice(0, gap), at, parents, message: entry.slice(end + 1) }
  })
  const resolve = resolverOf(commits, remotes)
  const fixes = new Map<PastCommit, PastCommit>()
  const doubtful = new Set<PastCommit>()
  for (const commit of commits) {
    for (const { reference, blames } of mentionsIn(commit.message, named => resolve(named, commit).length > 0)) {
      const named = resolve(reference, commit)
      for (const other of named) doubtful.add(other)
      if (blames) doubtful.add(commit)
      // Of a pull request that landed as several commits, nothing says which was at fault.
      if (blames && named.length === 1 && !isRevert(named[0]!.message)) fixes.set(named[0]!, commit)
    }
  }
  for (const commit of mergedBy(commits, fixes)) doubtful.add(commit)
  return { commits, fixes, doubtful }
}

export function subjectOf({ message }: PastCommit): string {
  return /^.*/.exec(message)![0]
}

/** Gives the commits that a reference in the message of `from` stands for. Each index is built on first use. */
function resolverOf(commits: PastCommit[], remotes: string): (reference: Reference, from: PastCommit) => PastCommit[] {
  const hosted = remotes.split('\n').filter(line => /^\S+ (?!file:)[^/]+:/.test(line))
  const names = hosted.map(line => /([^/:]*?)(?:\.git)?\/?$/.exec(line.toLowerCase())![1])
  // A fork has another owner and the same name. With no remote on a host, any repository may be this one.
  const isOurs = (repository: string): boolean => names.length === 0 || names.includes(repository.split('/')[1]!)
  let byId: Index | undefined, bySubject: Index | undefined, byPull: Index | undefined

  return (reference, from) => {
    if ('id' in reference) {
      byId ??= groupBy(commits, ({ id }) => startOf(id))
      const alike = byId.get(startOf(reference.id)) ?? []
      return alike.filter(({ id }) => id.startsWith(reference.id))
    }
    if ('subject' in reference) {
      bySubject ??= groupBy(commits, subjectOf)
      const alike = bySubject.get(reference.subject) ?? []
      return alike.filter(({ at }) => at > from.at).slice(0, 1)
    }
    byPull ??= groupBy(commits, ({ message }) => Number(ownPull(message)?.pull))
    const landed = byPull.get(Number(reference.pull)) ?? []
    if (landed.includes(from)) return []
    const named = reference.repository?.toLowerCase()
    return landed.filter(({ at, message }) => {
      const own = ownPull(message)!.repository?.toLowerCase()
      return at > from.at && (!named || (own ? own === named : isOurs(named)))
    })
  }
}

/** The commits that a blamed merge brought into the main line. */
function mergedBy(commits: PastCommit[], blamed: Map<PastCommit, unknown>): PastCommit[] {
  if (![...blamed.keys()].some(({ parents }) => parents.length > 1)) return []
  const unseen = new Map<string | undefined, PastCommit>(commits.map(commit => [commit.id, commit]))
  const mainLine: PastCommit[] = []
  for (let commit = commits[0]; commit; commit = unseen.get(commit.parents[0])) mainLine.push(commit)
  return mainLine.reverse().flatMap(merge => {
    const brought = [merge]
    unseen.delete(merge.id)
    for (const { parents } of brought) {
      for (const id of parents) {
        const parent = unseen.get(id)
        if (parent && unseen.delete(id)) brought.push(parent)
      }
    }
    return blamed.has(merge) ? brought : []
  })
}
