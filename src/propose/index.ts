import { emptyCandidate } from '../changes/candidate.js'
import type { Outcome } from '../core/types.js'
import { prepare } from './prepare.js'
import { prove } from './prove.js'
import { repair } from './repair.js'
import { givenUp, nothingToDo, resultOf, resultWithout } from './result.js'
import { judgeChanges } from './review.js'
import type { ProposeTools, RoundResult, RoundStart } from './round.js'
import { inRounds, type ProposeRequest } from './rounds.js'
import { salvage } from './salvage.js'
import { hasFailed, validate } from './validate.js'
import { admitReply, write } from './write.js'

/**
 * Pursues a goal for up to `rounds` rounds, each on the result of the last. Unless it is a dry run, what ships is left
 * in the checkout, for the caller to keep or restore.
 */
export function propose(tools: ProposeTools, request: ProposeRequest): Promise<Outcome> {
  return inRounds(tools, request, proposeOnce)
}

/** prepare → write ⇄ look up → judge ⇄ rework → regenerate → validate ⇄ repair → prove */
async function proposeOnce(tools: ProposeTools, start: RoundStart): Promise<RoundResult> {
  const prepared = await prepare(tools, start)
  let candidate = prepared?.candidate ?? emptyCandidate(start.files)
  if (prepared && !prepared.told) return resultWithout(candidate, 'prepare printed nothing and changed nothing.')

  const { brief, reply } = await write(tools, { ...start, prepared })
  if (reply.kind === 'give-up') return givenUp(candidate, reply.reason)
  if (reply.kind === 'no-change' && candidate.kept.length === 0) return nothingToDo(candidate, reply.reason, prepared)
  const round = { ...tools, ...start, prepared, brief }

  if (reply.kind === 'changes') candidate = await admitReply(round, reply, candidate)
  candidate = await judgeChanges(round, candidate)
  candidate = await validate(round, candidate)
  if (hasFailed(candidate)) candidate = await repair(round, candidate)
  if (hasFailed(candidate)) candidate = await salvage(round, candidate)
  candidate = await prove(round, candidate)
  return resultOf(round, candidate)
}
