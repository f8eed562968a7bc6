// Turns the writer's first reply into a candidate, which is the set of changes that would ship.
import { setImmediate } from 'node:timers/promises'
import { drop, editsOfAll, emptyCandidate, type Candidate } from '../changes/candidate.js'
import { editedInText } from '../changes/coupling.js'
import { UserError } from '../core/errors.js'
import type { Prompter } from '../core/ports.js'
import { oneLine, shorten } from '../core/text.js'
import type { Change } from '../core/types.js'
import { diffFiles, formatPatch } from '../patch/index.js'
import { admit, asDrop, newChange } from '../write/admit.js'
import type { ChangeReply, WrittenChange } from '../write/change-reply.js'
import type { Admitting, Offer } from '../write/effect.js'
import { openWriter, type Brief } from '../write/writer.js'
import { gaveUp } from './result.js'
import { askForRework, describedBy, type ReworkTools } from './rework.js'
import type { RoundTools } from './tools.js'

type Changes = Extract<ChangeReply, { kind: 'changes' }>
type Tools = ReworkTools & Pick<RoundTools, 'goal' | 'history'> & { signal: AbortSignal }

/** Admits each change of the reply in turn. `start` holds what `prepare` changed, which the writer saw applied. */
export async function admitReply(tools: Tools, { changes, unfinished }: Changes, start: Candidate): Promise<Candidate> {
  const { rounds, dropped } = tools.history
  const earlier = [
    ...rounds.flatMap(({ changes }) => changes),
    ...dropped,
    ...start.kept,
    ...start.dropped.map(({ change }) => change),
  ]
  const lastId = Math.max(0, ...earlier.map(({ id }) => parseInt(id.slice(1))))
  const changeAt = (index: number, written: WrittenChange): Change => ({
    ...newChange(`c${lastId + index + 1}`, {
      ...written,
      summary: written.summary || shorten(oneLine(tools.goal), 70),
    }),
    ...(written.category === 'old-failure' && { origin: 'old-failure', category: 'bug', repairs: [written.summary] }),
  })

  let candidate = start
  /** For each change of the reply so far, the id of the change that it is now part of. */
  let ids: string[] = []
  for (const [index, written] of changes.entries()) {
    // Placing waits for nothing, so without a pause a cancel would not be heard until the last change.
    await setImmediate()
    tools.signal.throwIfAborted()
    const change = changeAt(index, written)
    const needed = written.dependsOn.map(position => ids[position - 1])
    const before = candidate.kept
    if (candidate.dropped.some(({ change }) => needed.includes(change.id))) {
      const reason = 'It depends on a change that was dropped.'
      candidate = drop(candidate, { change, stage: 'coupling', reason }, editedInText(written.edit))
    } else {
      const under = before.filter(({ id }) => start.kept.some(prepared => prepared.id === id))
      const needs = before.filter(({ id }) => needed.includes(id))
      candidate = await admitOrRework(tools, candidate, change, { ...written, under, needs })
    }
    const [was, is] = [new Set(before), new Set(candidate.kept)]
    const whole = candidate.kept.find(other => !was.has(other))
    const fused = [change, ...before.filter(other => !is.has(other))].map(({ id }) => id)
    ids = [...ids, change.id].map(id => (whole && fused.includes(id) ? whole.id : id))
  }
  if (!unfinished) return candidate
  const change = changeAt(changes.length, unfinished)
  const reason = 'The reply was cut off before this change ended.'
  return drop(candidate, { change, stage: 'apply', reason }, editedInText(unfinished.edit))
}

/** A change that does not fit the files is written again. */
async function admitOrRework(tools: Tools, candidate: Candidate, change: Change, draft: Offer): Promise<Candidate> {
  const result = await admit(tools.admitting, candidate, change, draft)
  if (!('problem' in result)) return result
  const feedback = `None of it was applied, so write all of it again.\n\n${result.reason}`
  const written = result.problem === 'misfit' && (await askForRework(tools, candidate, [change], feedback))
  if (!written) return drop(candidate, asDrop(change, result), editedInText(draft.edit))
  return admitOrRework(tools, candidate, describedBy(written, change), {
    ...draft,
    edit: written.edit,
    script: written.script,
  })
}

/**
 * Writes a diff that nothing judges. There is no report in which to list a dropped change, so dropping one is an error.
 */
export async function writeDiff(
  prompter: Prompter,
  admitting: Admitting,
  brief: Brief,
  signal: AbortSignal,
): Promise<string> {
  const { files, goal } = brief
  const writer = await openWriter(prompter, brief)
  const reply = await writer.generate({ files })
  if (reply.kind === 'no-change') return ''
  if (reply.kind === 'give-up') throw new UserError(gaveUp(reply.reason))
  const validator = { workspace: ({ kept }: Candidate) => ({ files: files.with(editsOfAll(kept)) }) }
  const history = { rounds: [], dropped: [], refusals: [] }
  const candidate = await admitReply(
    { ...prompter, admitting, writer, validator, goal, history, signal },
    reply,
    emptyCandidate(files),
  )
  const [lost] = candidate.dropped
  if (lost) throw new UserError(`The model's change "${lost.change.summary}" could not be used. ${lost.reason}`)
  return formatPatch(diffFiles(editsOfAll(candidate.kept)))
}
