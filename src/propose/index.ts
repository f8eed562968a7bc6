import type { Outcome } from '../core/types.js'
import { hasFailed, validate } from './commands.js'
import { repair } from './repair.js'
import { gaveUp, nothingToDo, resultOf } from './result.js'
import { judgeChanges } from './review.js'
import type { ProposeTools, RoundResult, RoundStart } from './round.js'
import { inRounds, type ProposeRequest } from './rounds.js'
import { salvage } from './salvage.js'
import { admitReply, write } from './write.js'

/**
 * Pursues a goal for up to `rounds` rounds, each on the result of the last. Unless it is a dry run, what ships is left
 * in the checkout, for the caller to keep or restore.
 */
export function propose(tools: ProposeTools, request: ProposeRequest): Promise<Outcome> {
  return inRounds(tools, request, proposeOnce)
}

/** write ⇄ look up → judge ⇄ rework → validate ⇄ repair */
async function proposeOnce(tools: ProposeTools, start: RoundStart): Promise<RoundResult> {
  const { brief, reply } = await write(tools, start)
  if (reply.kind === 'no-change') return nothingToDo(reply.reason || 'The model found nothing to do.')
  if (reply.kind === 'give-up') return { ...nothingToDo(gaveUp(reply.reason)), status: 'rejected' }
  const round = { ...tools, ...start, brief }

  let candidate = await admitReply(round, reply)
  candidate = await judgeChanges(round, candidate)
  candidate = await validate(round, candidate)
  if (hasFailed(candidate)) candidate = await repair(round, candidate)
  if (hasFailed(candidate)) candidate = await salvage(round, candidate)
  return resultOf(round, candidate)
}
