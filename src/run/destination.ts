import { Fault } from '../core/errors.js'
import type { Forge } from '../core/forge.js'
import { createOctokit, repositoryOf } from '../github/client.js'
import { createForge } from '../github/forge.js'
import type { Api } from '../github/shared.js'
import { runUrlOf } from '../http/hosts.js'
import { WrongCheckout } from '../publish/branch.js'
import type { Destination } from '../publish/destination.js'
import { Origin } from '../repo/commits.js'
import { createRemote } from '../repo/remote.js'
import type { Repository } from '../repo/repository.js'
import type { Session } from './session.js'

/** The two ways to the repository on GitHub. */
export interface GitHubAccess {
  forge: Forge
  origin: Origin
  /** The branch that origin's HEAD names. */
  defaultBranch(): Promise<string | undefined>
}

export async function openApi({ settings, env, notify, signal, guard }: Session, repository: Repository): Promise<Api> {
  const token = settings.githubToken
  if (!token) throw new Fault('A pull request needs a token. Set `github-token` or GITHUB_TOKEN.')
  const url = await createRemote(repository, { token, env }).url()
  if (!url)
    throw new Fault('The checkout has no remote named "origin" to push to. Add it with "git remote add origin URL".')
  const name = repositoryOf(env, url)
  const octokit = await createOctokit({ token, env, notify, signal, guard })
  return { octokit, name, notify, signal, graphqlUrl: env.GITHUB_GRAPHQL_URL }
}

export async function connect(session: Session, repository: Repository): Promise<GitHubAccess> {
  const forge = createForge(await openApi(session, repository))
  const remote = createRemote(repository, { token: session.settings.githubToken, env: session.env })
  return { forge, origin: new Origin(repository.git, remote), defaultBranch: remote.defaultBranch }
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
  { origin, defaultBranch }: GitHubAccess,
  candidates: string[],
  commit: string,
): Promise<Pick<Destination, 'base' | 'baseCommit' | 'baseHead'>> {
  const names = candidates.length > 0 ? candidates : [await defaultBranch()].flatMap(name => name ?? [])
  for (const base of names) {
    const baseHead = await origin.headContaining(base, commit)
    if (baseHead) return { base, baseCommit: commit, baseHead }
  }
  const [base] = names
  if (base === undefined)
    throw new WrongCheckout('The head is detached, so the base is unknown. Set `base` to a branch.')
  if (!(await origin.readBranch(base))) {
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

export function destinationOf(
  { settings, env, notify, guard }: Session,
  { forge, origin }: GitHubAccess,
  target: Pick<Destination, 'goal' | 'request' | 'closes' | 'branch' | 'base' | 'baseCommit' | 'baseHead'>,
): Destination {
  const runUrl = runUrlOf(env)
  return { ...target, settings, runUrl, forge, origin, notify, guard }
}
