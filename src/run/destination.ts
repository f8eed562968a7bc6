// Finds where a run's changes are published: the repository on GitHub, the base and the branch.

import { UserError } from '../core/errors.js'
import { createApi, repositoryOf } from '../github/client.js'
import { WrongCheckout } from '../publish/branch.js'
import type { Destination } from '../publish/destination.js'
import { branchName, inputsHash, issueName } from '../publish/names.js'
import type { ProposalHeading } from '../publish/proposal.js'
import { headContaining, readBranch } from '../repo/commits.js'
import { Origin } from '../repo/origin.js'
import type { Repository } from '../repo/repository.js'
import type { Run } from '../settings/run.js'
import { checkProposalPath } from './proposal-file.js'
import type { Session } from './session.js'

/** The issue that a goal came from. */
export interface IssueTarget {
  number: number
  /** Stands for the goal in the description and the commits. */
  headline: string
  /** A pull request that was made for the same text is not made again. */
  identity: string
}

/** What a run's proposal is for. It has no `destination` if the run goes on without GitHub. */
export interface Target {
  heading: ProposalHeading
  destination?: Destination
}

export function originOf({ settings, env }: Run, { git }: Repository): Origin {
  return new Origin(git, { token: settings.githubToken, env })
}

/** Opens the two ways to the repository on GitHub. */
export async function connect(run: Run, repository: Repository): Promise<Pick<Destination, 'api' | 'origin'>> {
  const token = run.settings.githubToken
  if (!token) throw new UserError('A pull request needs a token. Set `github-token` or GITHUB_TOKEN.')
  const origin = originOf(run, repository)
  const url = await origin.url()
  if (!url)
    throw new UserError(
      'The checkout has no remote named "origin" to push to. Add it with "git remote add origin URL".',
    )
  return { api: await createApi(run, token, repositoryOf(run.env, url)), origin }
}

/** Checks the token, origin and the base. Unless publishing is `required`, a run goes on without GitHub. */
export async function findTarget(
  session: Session,
  repository: Repository,
  { required, issue }: { required: boolean; issue?: IssueTarget },
): Promise<Target> {
  const { settings, guard } = session
  const { head: commit, prefix } = repository
  if (!commit)
    throw new UserError('The repository has no commit for a pull request to start from. Commit and push first.')
  await checkProposalPath(session)
  const goal = guard.mask(issue?.headline ?? session.goal ?? '')
  const scope = { prefix, paths: settings.paths }
  const request = inputsHash(issue?.identity ?? goal, prefix, settings)

  const candidates = baseCandidates(session, repository)
  const reach = async (): Promise<Omit<Destination, keyof Run | 'goal' | 'request' | 'branch'>> => {
    const access = await connect(session, repository)
    return { ...access, ...(await findBase(access.origin, candidates, commit)) }
  }
  const found = required || settings.githubToken ? await reach().catch(goOnWithoutGitHub(session, required)) : undefined
  const base = found?.base ?? (candidates.length === 1 ? candidates[0]! : null)
  const branch = settings.branch ?? branchName(issue ? issueName(issue.number) : goal, base, scope)
  checkBranch(branch, base)
  const asked = issue && { number: issue.number }
  return {
    heading: { goal, request, asked, scope, branch, base: { branch: base, commit }, closedPulls: null },
    destination: found && { ...session, ...found, goal, request, closes: issue?.number, branch },
  }
}

/** Handles a failure to read from GitHub. It is only a warning in a run that does not publish. */
export function goOnWithoutGitHub({ settings, signal, notify }: Run, required: boolean): (error: unknown) => undefined {
  return error => {
    const isHopeless = error instanceof WrongCheckout && !settings.dryRun
    if (required || isHopeless || signal.aborted || !(error instanceof UserError)) throw error
    notify({ type: 'warning', message: `Earlier pull requests were not looked at: ${error.message}` })
  }
}

/** The base as far as the inputs and the checkout tell it. On a detached head, these are the event's branches. */
export function baseCandidates({ settings, env }: Session, { branch }: Repository): string[] {
  const named = settings.base?.replace(/^(refs\/heads|(refs\/remotes\/)?origin)\//, '') ?? branch
  if (named) return [named]
  const ofEvent = /^refs\/heads\/(.+)/.exec(env.GITHUB_REF ?? '')?.[1]
  return [env.GITHUB_BASE_REF, env.GITHUB_HEAD_REF, ofEvent].flatMap(name => name || [])
}

/**
 * The first candidate that holds the commit on origin. A commit that the base lacks would go into our pull request
 * unreviewed, as if it were ours.
 */
export async function findBase(
  origin: Origin,
  candidates: string[],
  commit: string,
): Promise<Pick<Destination, 'base' | 'baseCommit' | 'baseHead'>> {
  const names = candidates.length > 0 ? candidates : [await origin.defaultBranch()].flatMap(name => name ?? [])
  for (const base of names) {
    const baseHead = await headContaining(origin, base, commit)
    if (baseHead) return { base, baseCommit: commit, baseHead }
  }
  const [base] = names
  if (base === undefined)
    throw new WrongCheckout('The head is detached, so the base is unknown. Set `base` to a branch.')
  if (!(await readBranch(origin, base))) {
    throw new WrongCheckout(`The base ${base} is not a branch on origin. Push it, or set \`base\` to one that is.`)
  }
  throw new WrongCheckout(
    `The changes would be made on commit ${commit.slice(0, 7)}, which is not in the recent history of the base ${base} on origin, ` +
      `so the pull request would carry other people's commits. Check out ${base} (\`ref\` of actions/checkout), push your commits, or set \`base\`.`,
  )
}

export function checkBranch(branch: string, base: string | null): void {
  if (branch === base)
    throw new WrongCheckout(`\`branch\` and \`base\` are both ${base}. Name another \`branch\`, or leave it empty.`)
}
