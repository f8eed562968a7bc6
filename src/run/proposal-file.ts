import { randomUUID } from 'node:crypto'
import { access, constants, mkdir, readFile, rename, stat, writeFile } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { messageOf, UserError } from '../core/errors.js'
import { readSavedText } from '../core/saved-text.js'
import type { Outcome } from '../core/types.js'
import { branchName, inputsHash } from '../publish/names.js'
import {
  badProposal,
  formatProposal,
  MAX_PROPOSAL_BYTES,
  parseProposal,
  type Proposal,
  type ProposalHeading,
} from '../publish/proposal.js'
import { Trees } from '../repo/trees.js'
import { repositoryFor, type Session } from './session.js'

/** The file in which a later step of the same job finds the proposal, with or without the `proposal` input. */
function sharedPath({ settings, env }: Session): string | undefined {
  if (settings.proposal) return resolve(settings.proposal)
  return env.RUNNER_TEMP ? join(env.RUNNER_TEMP, 'reflectdiff-proposal.json') : undefined
}

/** Masks the prose of a proposal. Its files stay exact, since they are what ships. */
function masked({ guard }: Session, proposal: Proposal): Proposal {
  return { ...proposal, goal: guard.mask(proposal.goal), outcome: guard.maskAll(proposal.outcome) }
}

/** Gives the proposal as it was saved, with its prose masked. One is saved whatever the outcome. */
export async function saveProposal(
  session: Session,
  trees: Trees,
  heading: ProposalHeading,
  outcome: Outcome,
): Promise<{ proposal: Proposal; path: string }> {
  const files = await Promise.all(outcome.rounds.map(round => trees.difference(round.parentTree, round.tree)))
  const proposal = masked(session, { ...heading, outcome, usage: session.calls()?.model.usage() ?? null, files })
  const text = formatProposal(proposal)
  const path = sharedPath(session)
  try {
    if (path && (session.settings.proposal || session.settings.mode === 'propose')) {
      const draft = `${path}.${randomUUID()}`
      await mkdir(dirname(path), { recursive: true })
      await writeFile(draft, text)
      await rename(draft, path)
    }
    // The shared path is reused by the job's next step, so the report names a copy that stays.
    return { proposal, path: path && session.settings.proposal ? path : await session.save('proposal.json', text) }
  } catch (error) {
    throw unwritable(error)
  }
}

/** Saves the proposal of a run that ended before it had a goal, and gives its path. */
export async function saveSkipped(session: Session, reason: string): Promise<string | undefined> {
  const repository = await repositoryFor(session)
  const { head: commit, prefix } = repository
  if (!commit) return undefined
  const [goal, scope] = ['No goal', { prefix, paths: [] }]
  const names = {
    goal,
    request: inputsHash(goal, prefix, session.settings),
    scope,
    branch: branchName(goal, null, scope),
  }
  const heading = { ...names, base: { branch: null, commit }, closedPulls: null }
  const outcome: Outcome = { status: 'skipped', reason, rounds: [], dropped: [] }
  return (await saveProposal(session, new Trees(repository, 'head'), heading, outcome)).path
}

/** Finds a bad `proposal` before the model is paid for. */
export async function checkProposalPath({ settings }: Session): Promise<void> {
  if (!settings.proposal) return
  const path = resolve(settings.proposal)
  try {
    await mkdir(dirname(path), { recursive: true })
    await access(dirname(path), constants.W_OK)
  } catch (error) {
    throw unwritable(error)
  }
  if ((await stat(path).catch(() => undefined))?.isFile() === false) throw unwritable(`${path} is not a file`)
}

function unwritable(error: unknown): UserError {
  return new UserError(
    `The proposal cannot be saved (${messageOf(error)}). Set \`proposal\` to a file that can be written.`,
  )
}

export async function loadProposal(session: Session): Promise<ReturnType<typeof parseProposal> & { path: string }> {
  const path = sharedPath(session)
  const stats = path && (await stat(path).catch(() => undefined))
  if (!path || !stats || !stats.isFile()) {
    throw new UserError(
      `\`proposal\` must name the file that mode propose wrote${path ? `, and ${path} is not a file` : ''}. A proposing job that fails writes none: see its log.`,
    )
  }
  if (stats.size > MAX_PROPOSAL_BYTES) throw badProposal(`is larger than ${MAX_PROPOSAL_BYTES / 2 ** 20} MB`)
  const { proposal, intact } = parseProposal(readSavedText(await readFile(path), { name: path }))
  // This job may know secrets that the proposing job did not.
  return { proposal: masked(session, proposal), intact, path }
}
