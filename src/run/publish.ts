import { Fault } from '../core/errors.js'
import { goOnFrom, outcomeParts, type ReportParts } from '../core/report.js'
import type { Outcome, Usage } from '../core/types.js'
import { WrongCheckout } from '../publish/branch.js'
import { checkClaims, checkFiles, checkTarget, rejectionOf } from '../publish/check-proposal.js'
import { publish } from '../publish/index.js'
import { preflight, type Preflight } from '../publish/preflight.js'
import { badProposal, type Proposal } from '../publish/proposal.js'
import { branchName, requestId } from '../publish/request.js'
import { openFiles } from '../repo/files.js'
import type { Repository } from '../repo/repository.js'
import { Trees } from '../repo/trees.js'
import { baseCandidates, checkBranch, connect, destinationOf, findBase } from './destination.js'
import { checkProposalPath, loadProposal, saveProposal } from './proposal-file.js'
import { savePatch, type Session } from './session.js'

export interface Publisher {
  branch: string
  preflight(): Promise<Preflight>
  /** Builds and saves the proposal, whatever the status. */
  propose(outcome: Outcome, trees: Trees, usage: Usage | null): Promise<{ proposal: Proposal; path: string }>
  /** Gives the fields of the report that publishing sets or changes. */
  publish(proposal: Proposal): Promise<Partial<ReportParts>>
}

/** Checks the token, origin and the base. Unless publishing is `required`, a run goes on without GitHub. */
export async function openPublisher(
  session: Session,
  repository: Repository,
  { required }: { required: boolean },
): Promise<Publisher> {
  const { settings, redact } = session
  const { head: commit, prefix } = repository
  if (!commit) throw new Fault('The repository has no commit for a pull request to start from. Commit and push first.')
  await checkProposalPath(session)
  const goal = redact(session.goal ?? '')
  const scope = { prefix, paths: settings.paths }
  const request = requestId(goal, prefix, settings)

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
  const branch = settings.branch ?? branchName(goal, base, scope)
  checkBranch(branch, base)
  const destination = found && destinationOf(session, connection, { goal, request, branch, ...found })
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

    async propose(outcome, trees, usage) {
      const files = await Promise.all(outcome.rounds.map(round => trees.difference(round.parentTree, round.tree)))
      const target = { goal, request, scope, branch, base: { branch: base, commit } }
      const proposal = { ...target, closedPulls, outcome, files, usage }
      return { proposal, path: await saveProposal(session, proposal) }
    },

    async publish(proposal) {
      const { status } = proposal.outcome
      if (!destination || !required || (status !== 'changed' && status !== 'no-change')) return {}
      return publish({ ...destination, ...(await findBase(connection, [destination.base], commit)) }, proposal)
    },
  }
}

/** Mode publish. It calls no model, and runs nothing from the repository or the proposal. */
export async function publishProposal(session: Session, repository: Repository): Promise<ReportParts> {
  const { settings } = session
  const { proposal, intact, path } = await loadProposal(session)
  const { goal, request, outcome } = proposal
  return goOnFrom({ proposalPath: path }, async () => {
    checkClaims(proposal, settings)
    const access = await connect(session, repository)
    const base = await findBase(access, baseCandidates(session, repository), proposal.base.commit)
    const own = { goal: session.goal && session.redact(session.goal), base: base.base, branch: settings.branch }
    const branch = checkTarget(proposal, own)
    checkBranch(branch, base.base)

    const last = outcome.rounds.at(-1)
    const atBase = { ...repository, head: base.baseCommit }
    const trees = new Trees(atBase, 'head')
    if (last) await checkFiles(proposal, await openFiles(atBase, { from: 'head', settings }), trees, settings)
    // Last, because every other check says more exactly what is wrong.
    if (!intact) throw badProposal('does not match its checksum')

    const patchPath = last ? await savePatch(session, trees, last.tree) : null
    const destination = destinationOf(session, access, { goal, request, branch, ...base })
    return goOnFrom(
      { ...outcomeParts(outcome), goal, branch, patchPath },
      async () => rejectionOf(proposal, settings) ?? (settings.dryRun ? {} : publish(destination, proposal)),
    )
  })
}
