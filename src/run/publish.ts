import { Fault } from '../core/errors.js'
import { goOnFrom, outcomeParts, type ReportParts } from '../core/report.js'
import type { WorkRequest } from '../core/requests.js'
import type { Outcome, Usage } from '../core/types.js'
import { WrongCheckout } from '../publish/branch.js'
import { checkClaims, checkFiles, checkRequest, checkTarget, rejectionOf } from '../publish/check-proposal.js'
import { publish } from '../publish/index.js'
import { preflight, type Preflight } from '../publish/preflight.js'
import { badProposal, type Proposal } from '../publish/proposal.js'
import { branchName, issueName, requestId } from '../publish/request.js'
import { openFiles } from '../repo/files.js'
import type { Repository } from '../repo/repository.js'
import { Trees } from '../repo/trees.js'
import { baseCandidates, checkBranch, connect, destinationOf, findBase } from './destination.js'
import { checkProposalPath, loadProposal, saveProposal } from './proposal-file.js'
import { repositoryFor, savePatch, type Session } from './session.js'

export interface Publisher {
  branch: string
  preflight(): Promise<Preflight>
  /** Builds and saves the proposal, whatever the status. */
  propose(outcome: Outcome, trees: Trees, usage: Usage | null): Promise<{ proposal: Proposal; path: string }>
  /** Gives the fields of the report that publishing sets or changes. */
  publish(proposal: Proposal): Promise<Partial<ReportParts>>
}

/** The issue that a goal came from. */
export interface IssueTarget {
  number: number
  /** Stands for the goal in the description and the commits. */
  headline: string
  /** A pull request that was made for the same text is not made again. */
  identity: string
}

/** Checks the token, origin and the base. Unless publishing is `required`, a run goes on without GitHub. */
export async function openPublisher(
  session: Session,
  repository: Repository,
  { required, issue }: { required: boolean; issue?: IssueTarget },
): Promise<Publisher> {
  const { settings, guard } = session
  const { head: commit, prefix } = repository
  if (!commit) throw new Fault('The repository has no commit for a pull request to start from. Commit and push first.')
  await checkProposalPath(session)
  const goal = guard.mask(issue?.headline ?? session.goal ?? '')
  const scope = { prefix, paths: settings.paths }
  const request = requestId(issue?.identity ?? goal, prefix, settings)

  async function optional<T>(work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work()
    } catch (error) {
      const hopeless = error instanceof WrongCheckout && !settings.dryRun
      if (required || hopeless || session.signal.aborted || !(error instanceof Fault)) throw error
      session.notify({ type: 'warning', message: `Earlier pull requests were not looked at: ${error.message}` })
      return undefined
    }
  }

  const candidates = baseCandidates(session, repository)
  const connection = required || settings.githubToken ? await optional(() => connect(session, repository)) : undefined
  const found = connection && (await optional(() => findBase(connection, candidates, commit)))
  const base = found?.base ?? (candidates.length === 1 ? candidates[0]! : null)
  const branch = settings.branch ?? branchName(issue ? issueName(issue.number) : goal, base, scope)
  checkBranch(branch, base)
  const destination =
    found && destinationOf(session, connection, { goal, request, closes: issue?.number, branch, ...found })
  let closedPulls: number[] | null = null

  return {
    branch,

    async preflight() {
      const seen = destination && (await optional(() => preflight(destination, { write: required })))
      if (!seen) return { refusals: [] }
      if ('refusals' in seen) {
        closedPulls = seen.closed ?? null
        return seen
      }
      if (!settings.dryRun) return seen
      // A dry run is asked for its patch, so it goes on.
      session.notify({
        type: 'warning',
        message: `Without \`dry-run\`, this run would be skipped: ${seen.skipped.reason}`,
      })
      return { refusals: [] }
    },

    propose(outcome, trees, usage) {
      const target = { goal, request, asked: issue && { number: issue.number }, scope, branch }
      return saveOutcome(session, trees, { ...target, base: { branch: base, commit }, closedPulls, outcome, usage })
    },

    async publish(proposal) {
      const { status } = proposal.outcome
      if (!destination || !required || (status !== 'changed' && status !== 'no-change')) return {}
      return publish({ ...destination, ...(await findBase(connection, [destination.base], commit)) }, proposal)
    },
  }
}

export async function saveOutcome(
  session: Session,
  trees: Trees,
  fields: Omit<Proposal, 'files'>,
): ReturnType<Publisher['propose']> {
  const files = await Promise.all(fields.outcome.rounds.map(round => trees.difference(round.parentTree, round.tree)))
  return saveProposal(session, { ...fields, files })
}

/** The proposal of a run that ended before it had a goal. Gives its path. */
export async function saveSkipped(session: Session, reason: string): Promise<string | undefined> {
  const { head: commit, prefix } = await repositoryFor(session)
  if (!commit) return undefined
  const [goal, scope] = ['No goal', { prefix, paths: [] }]
  const { path } = await saveProposal(session, {
    ...{ goal, request: requestId(goal, prefix, session.settings), scope, branch: branchName(goal, null, scope) },
    ...{ base: { branch: null, commit }, closedPulls: null, files: [], usage: null },
    outcome: { status: 'skipped', reason, rounds: [], dropped: [] },
  })
  return path
}

/** Mode publish. It calls no model, and runs nothing from the repository or the proposal. */
export async function publishProposal(
  session: Session,
  repository: Repository,
  asked?: WorkRequest,
): Promise<ReportParts> {
  const { settings } = session
  const loaded = await loadProposal(session)
  const { proposal, path } = loaded
  const { goal, request, outcome } = proposal
  return goOnFrom({ proposalPath: path }, async () => {
    checkClaims(proposal, settings)
    if (asked && !proposal.asked && outcome.status === 'skipped') return outcomeParts(outcome)
    checkRequest(proposal, asked)
    const access = await connect(session, repository)
    const base = await findBase(access, baseCandidates(session, repository), proposal.base.commit)
    const own = { goal: session.goal && session.guard.mask(session.goal), base: base.base, branch: settings.branch }
    const branch = checkTarget(proposal, own)
    checkBranch(branch, base.base)

    const patchPath = await checkedPatch(session, repository, loaded)
    const destination = destinationOf(session, access, {
      goal,
      request,
      closes: proposal.asked?.number,
      branch,
      ...base,
    })
    return goOnFrom(
      { ...outcomeParts(outcome), goal, branch, patchPath },
      async () => rejectionOf(proposal, settings) ?? (settings.dryRun ? {} : publish(destination, proposal)),
    )
  })
}

/** Checks a proposal's files on the commit that they were made for, and saves their patch. */
export async function checkedPatch(
  session: Session,
  repository: Repository,
  { proposal, intact }: { proposal: Proposal; intact: boolean },
  rulesFrom?: string,
): Promise<string | null> {
  const { settings } = session
  const last = proposal.outcome.rounds.at(-1)
  const atBase = { ...repository, head: proposal.base.commit }
  const trees = new Trees(atBase, 'head')
  if (last) await checkFiles(proposal, await openFiles(atBase, { from: 'head', settings, rulesFrom }), trees, settings)
  // Last, because every other check says more exactly what is wrong.
  if (!intact) throw badProposal('does not match its checksum')

  return last ? savePatch(session, trees, last.tree) : null
}
