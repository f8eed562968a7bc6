import { whyMachineMade } from '../context/kinds.js'
import { objectId } from '../core/outcome-schema.js'
import type { Files, StoredFile } from '../core/ports.js'
import type { ReportParts } from '../core/report.js'
import { lowest, meets, scoredIn } from '../core/scores.js'
import { oneLine, shorten } from '../core/text.js'
import type { Round } from '../core/types.js'
import { decodeFile, MAX_FILE_BYTES, normalizePath, splitLines } from '../patch/index.js'
import { isWorkspaceLock, whyNotShipped } from '../policy/command-edits.js'
import { BINARY } from '../policy/files.js'
import { SUBMODULE } from '../repo/git.js'
import type { Trees } from '../repo/trees.js'
import type { Settings } from '../settings/settings.js'
import { branchName, issueName } from './names.js'
import { badProposal, type Proposal } from './proposal.js'

// The job that wrote a proposal ran model-written code, so each claim in it is checked against the publishing job's
// own inputs and checkout.

const SAME_INPUTS = 'Give both jobs the same inputs.'

/** The proposal must be for the issue or pull request with the `number` that this job was asked on, if it was asked. */
export function checkRequest({ asked }: Proposal, number: number | undefined, { revises }: { revises: boolean }): void {
  const fits = (!number || asked?.number === number) && revises === (asked?.threads !== undefined)
  if (!fits) throw badProposal('is for another request', 'Give both jobs the same `trigger` or `issue`.')
}

/** The branch to push is never taken from the file: it is our own input, or follows from the goal. */
export function checkTarget(proposal: Proposal, own: { goal?: string; base: string; branch?: string }): string {
  const { goal, asked, scope, base, branch } = proposal
  const name = asked ? issueName(asked.number) : goal
  if (!asked && own.goal !== undefined && oneLine(own.goal) !== oneLine(goal))
    throw badProposal('is for another goal', SAME_INPUTS)
  if (base.branch !== null && base.branch !== own.base) {
    throw badProposal(`is for the base ${quote(base.branch)}, not ${quote(own.base)}`, SAME_INPUTS)
  }
  if (branch !== own.branch && branch !== branchName(name, base.branch, scope)) {
    throw badProposal(`names the branch ${quote(branch)}, which is not this job's \`branch\``, SAME_INPUTS)
  }
  return own.branch ?? branchName(name, own.base, scope)
}

/** The scores and the validation must agree with each other, and belong to the trees that would ship. */
export function checkClaims({ outcome: { status, rounds }, files }: Proposal, { selfReflect }: Settings): void {
  if ((status === 'changed') !== rounds.length > 0 || files.length !== rounds.length) {
    throw badProposal('has a status, rounds and files that do not agree')
  }
  for (const round of rounds) {
    if (round.score !== lowest(scoredIn(round))) throw badProposal('has a score that is not the lowest of its changes')
    if (round.score === null && selfReflect) {
      throw badProposal('has no score', 'To publish unscored changes, set `self-reflect: false` in this job too.')
    }
    if (!isSound(round)) throw badProposal('has a validation result that failed, or that belongs to another tree')
  }
}

/** A sound proposal can still score below the publishing job's threshold. That is a result, and no fault. */
export function rejectionOf({ outcome }: Proposal, { threshold }: Settings): ReportParts | undefined {
  const score = lowest(outcome.rounds)
  if (score === null || meets(score, threshold)) return undefined
  const reason = `The proposal scored ${score}, which does not meet this job's threshold of ${threshold}.`
  return { status: 'rejected', reason }
}

function isSound({ tree, validation }: Round): boolean {
  const { status, commands } = validation
  if (validation.tree !== tree) return false
  if (status === 'passed') return commands.length > 0 && commands.every(({ exitCode }) => exitCode === 0)
  return status === 'not-validated'
}

/** Rebuilds every tree from the files, on the base, and holds the result against the limits. */
export async function checkFiles(
  { outcome: { rounds }, files }: Proposal,
  atBase: Files,
  trees: Trees,
  settings: Settings,
): Promise<void> {
  const { maxChangedLines, regenerate } = settings
  const records = rounds.flatMap(({ changes, generated = [] }) => [...changes, ...generated])
  const unread = new Set(records.flatMap(record => record.unread ?? []))
  const byCommands = new Set(
    records.flatMap(({ origin, paths }) => (origin === 'prepare' || origin === 'regenerate' ? paths : [])),
  )
  const atPaths = await atBase.read(files.flat().map(file => file.path))
  for (const file of files.flat()) {
    const { path } = file
    const entry = atPaths.get(path)
    const refused = entry && 'refused' in entry ? entry.refused : undefined
    refuse(path, unread.has(path) ? whyNotShipped(atBase, settings, path) : atBase.policy.whyNotEditable(path))
    refuse(path, whyNotStorable(file, unread))
    if (file.mode === SUBMODULE) {
      const isMove =
        refused === 'is a submodule' && objectId.safeParse(Buffer.from(file.content ?? []).toString()).success
      refuse(path, isMove && byCommands.has(path) ? undefined : 'is not a submodule that a command moved')
    } else if (!(unread.has(path) && (refused === BINARY || isWorkspaceLock(atBase, path)))) refuse(path, refused)
  }

  const base = await trees.base()
  let parent = base
  for (const [index, round] of rounds.entries()) {
    const listed = files[index] ?? []
    if (round.parentTree !== parent) throw badProposal('was not made on the tree of its base commit')
    if ((await trees.rebuild(parent, listed)) !== round.tree)
      throw badProposal('holds files that do not make the tree that was scored')
    // A file that is stored where a folder was takes the folder's files with it.
    const paths = new Set(listed.map(file => file.path))
    for (const { path } of await trees.difference(parent, round.tree))
      if (!paths.has(path)) refuse(path, 'it does not list')
    parent = round.tree
  }

  // The proposal only claims that a command wrote a file. Such a file is left out of the line limit if this job has
  // `regenerate` too, or if its name or its content on the base shows that a tool writes it.
  const [before, after] = [await trees.difference(parent, base), await trees.difference(base, parent)]
  const claimed = new Set([
    ...unread,
    ...rounds.flatMap(({ generated = [] }) => generated.flatMap(({ paths }) => paths)),
  ])
  const doubted = before.filter(
    ({ path, content }) =>
      claimed.has(path) && regenerate.length === 0 && !whyMachineMade(path, Buffer.from(content ?? [])),
  )
  for (const { path } of doubted) claimed.delete(path)
  const isCounted = ({ path }: StoredFile): boolean => !claimed.has(path)
  const lines = fewestChangedLines(before.filter(isCounted), after.filter(isCounted))
  if (lines > maxChangedLines) {
    const advice = doubted[0]
      ? `To leave generated files such as ${quote(doubted[0].path)} out of the count, give this job \`regenerate\` too. It is not run.`
      : SAME_INPUTS
    throw badProposal(`changes at least ${lines} lines, and \`max-changed-lines\` is ${maxChangedLines}`, advice)
  }
}

function whyNotStorable({ path, content }: StoredFile, unread: ReadonlySet<string>): string | undefined {
  if (path !== normalizePath(path)) return 'is not a plain path'
  if (content && content.length > MAX_FILE_BYTES) return 'is too large'
  return content && !unread.has(path) && !decodeFile(content) ? 'is not text' : undefined
}

/** Lines that only move count for nothing, so a rename is never refused for a size that proposing did not see in it. */
function fewestChangedLines(before: StoredFile[], after: StoredFile[]): number {
  const balance = new Map<string, number>()
  const count = (files: StoredFile[], sign: number): void => {
    for (const { content } of files) {
      const lines = splitLines((content && decodeFile(content)?.text) ?? '')
      for (const line of lines) balance.set(line, (balance.get(line) ?? 0) + sign)
    }
  }
  count(before, -1)
  count(after, 1)
  return [...balance.values()].reduce((sum, surplus) => sum + Math.abs(surplus), 0)
}

function refuse(path: string, why: string | undefined): void {
  if (why) throw badProposal(`changes ${quote(path)}, which ${why}`)
}

function quote(text: string): string {
  return JSON.stringify(shorten(text, 200))
}
