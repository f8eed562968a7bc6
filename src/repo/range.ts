import { UserError } from '../core/errors.js'
import type { Git } from './git.js'
import type { Origin } from './origin.js'
import { isShallow } from './repository.js'

export interface CommitRange {
  /** Where the rules come from: prompts, `AGENTS.md` and ignore files. */
  base: string
  mergeBase: string
  /** For a local branch with uncommitted work, a tree. */
  head: string
}

export interface Ends {
  head: string
  /** Holds the head commit in the base repository, even for a fork. */
  headRef?: string
  /** The base as the event has it, which can be behind its branch. */
  base?: string
  baseBranch?: string
}

const MOST_TWINS = 10
/** The last is git's own number for all of history. */
const DEPTHS = [16, 128, 1024, 2 ** 31 - 1]

export async function resolveCommit(git: Git, name: string): Promise<string | undefined> {
  const args = ['rev-parse', '--quiet', '--verify', '--end-of-options', `${name}^{commit}`]
  return (await git.text(args, { allowExit: [1, 128] })).trim() || undefined
}

/** The range of a local branch. Nothing is fetched. */
export async function localRange(git: Git, baseName: string, head: string): Promise<CommitRange> {
  const base = (await resolveCommit(git, baseName)) ?? (await resolveCommit(git, `origin/${baseName}`))
  if (!base) throw new UserError(`"${baseName}" is no branch, tag or commit here. Fetch it, or give another \`base\`.`)
  const mergeBase = await mergeBaseOf(git, base, head)
  if (mergeBase) return { base, mergeBase, head }
  const advice = (await isShallow(git)) ? 'Run "git fetch --unshallow" first.' : 'Give another `base`.'
  throw new UserError(`This branch and ${baseName} have no commit in common. ${advice}`)
}

/** The range of a pull request, from whatever was checked out. Fetches only as much history as the merge base needs. */
export async function fetchRange(origin: Origin, ends: Ends): Promise<CommitRange> {
  const { git } = origin
  const { head } = ends
  for (const depth of DEPTHS) {
    const base = await fetchEnds(origin, ends, depth)
    // A root among the commits of only one side is where a shallow history stops: a later merge base may lie beyond.
    const cutShort = (await git.text(['rev-list', '--max-parents=0', '-1', `${base}...${head}`])) !== ''
    if (cutShort && depth !== DEPTHS.at(-1) && (await isShallow(git))) continue

    const mergeBase = await mergeBaseOf(git, base, head)
    // Once a pull request is merged, its branch holds the head, and only the event knows where it started.
    if (mergeBase === head && ends.base && ends.base !== base) {
      return fetchRange(origin, { ...ends, baseBranch: undefined })
    }
    if (mergeBase) return { base, mergeBase, head }
    break
  }
  throw new UserError(`${head} has no commit in common with its base. Rebase it on the base branch.`)
}

/** Resolves to the base. Servers differ in whether they give out a commit by its id, so each end has two names. */
async function fetchEnds(origin: Origin, ends: Ends, depth: number): Promise<string> {
  const { git } = origin
  const bases = [ends.baseBranch && `refs/heads/${ends.baseBranch}`, ends.base].filter(name => !!name) as string[]
  const heads = ends.headRef ? [ends.head, ends.headRef] : [ends.head]
  let failure: unknown
  for (const baseName of bases) {
    for (const headName of heads) {
      try {
        const [base] = await origin.fetch([baseName, headName], { depth })
        if (await resolveCommit(git, ends.head)) return base!
        failure = new UserError(`${ends.head} is no longer part of the pull request. Use the run for its new head.`)
      } catch (error) {
        failure ??= error
      }
    }
  }
  const complete = ends.base && (await resolveCommit(git, ends.head)) && !(await isShallow(git))
  const local = complete ? await resolveCommit(git, ends.base!) : undefined
  if (local) return local
  throw failure
}

/** Earlier commits of the range with the same files as its head: what an empty commit or a revert goes back to. */
export async function sameTreeCommits(git: Git, { mergeBase, head }: CommitRange): Promise<string[]> {
  const log = await git.text(['rev-list', '--topo-order', '--format=%T %H', `${mergeBase}..${head}`])
  const commits = [...log.matchAll(/^([0-9a-f]+) ([0-9a-f]+)$/gm)]
  const same = commits.slice(1).filter(([, tree]) => tree === commits[0]?.[1])
  // The oldest were scored first, and a pile of empty commits must not push them out.
  return same.slice(-MOST_TWINS).map(([, , commit]) => commit!)
}

/** The newest commit of the range whose message holds the text. */
export async function commitSaying(
  git: Git,
  { mergeBase, head }: CommitRange,
  text: string,
): Promise<string | undefined> {
  return (
    (await git.text(['rev-list', '-1', '--fixed-strings', `--grep=${text}`, `${mergeBase}..${head}`])).trim() ||
    undefined
  )
}

export async function mergeBaseOf(git: Git, base: string, head: string): Promise<string | undefined> {
  return (await git.text(['merge-base', base, head], { allowExit: [1] })).trim() || undefined
}
