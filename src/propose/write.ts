import { setImmediate } from 'node:timers/promises'
import {
  drop,
  emptyCandidate,
  filesAfter,
  keep,
  keptEdits,
  withdraw,
  type Candidate,
  type Drop,
} from '../changes/candidate.js'
import { editedIn, editedInText } from '../changes/coupling.js'
import { chooseContext } from '../context/choose.js'
import { Fault } from '../core/errors.js'
import { oneLine, plural, sections, shorten } from '../core/text.js'
import type { Change } from '../core/types.js'
import { diffFiles, formatPatch } from '../patch/index.js'
import { admit, newChange, type Offer } from '../write/admit.js'
import { soleChange, type ChangeReply, type WrittenChange } from '../write/change-reply.js'
import { contextBudget, generate, rework, unlessUnusable, type WriterReply } from '../write/generate.js'
import { select } from '../write/select.js'
import { describeHistory } from './history.js'
import { gaveUp } from './result.js'
import type { WritingRound, WritingStart, WritingTools } from './round.js'

type Changes = Extract<ChangeReply, { kind: 'changes' }>

const MAX_REWORKS = 2
const ON_TOP = "The files as shown already hold the commands' part of this change. Write only what goes on top of them."

/** Chooses the files to show, and asks for changes. The brief has the files that the reply was written from. */
export async function write(tools: WritingTools, start: WritingStart): Promise<WriterReply> {
  const { contextTokens, lookUps, settings, model, notify } = tools
  const { goal, images, prepared } = start
  const files = prepared ? filesAfter(prepared.candidate) : start.files
  const history = sections(
    describeHistory(start.history, contextTokens / 2),
    prepared?.told,
    settings.regenerate.length > 0 && tools.prompts.text('regenerate'),
  )
  const chosen = await chooseContext({
    goal,
    source: files,
    budget: contextBudget(tools, goal, history),
    startSmall: lookUps > 0 && !model.expectsFullWindow,
    named: settings.paths,
    output: prepared?.given,
    select: outline => select(tools, goal, outline),
  })
  notify({ type: 'step', step: 'generate', message: `Asking ${model.name}, with ${plural(chosen.shown.size, 'file')}` })
  return generate(tools, { goal, history, images, files, context: chosen, turns: [], shown: chosen.shown })
}

/** Admits each change of the reply in turn. One that does not fit the files is reworked. */
export async function admitReply(
  round: WritingRound,
  { changes, unfinished }: Changes,
  start = emptyCandidate(round.files),
): Promise<Candidate> {
  const { rounds, dropped } = round.history
  const earlier = [
    ...rounds.flatMap(({ changes }) => changes),
    ...dropped,
    ...start.kept,
    ...start.dropped.map(({ change }) => change),
  ]
  const lastId = Math.max(0, ...earlier.map(({ id }) => parseInt(id.slice(1))))
  const changeAt = (index: number, written: WrittenChange): Change =>
    newChange(`c${lastId + index + 1}`, { ...written, summary: written.summary || shorten(oneLine(round.goal), 70) })

  let candidate = start
  /** For each change of the reply so far, the id of the change that it is now part of. */
  let ids: string[] = []
  for (const [index, written] of changes.entries()) {
    // Placing waits for nothing, so without a pause a cancel would not be heard until the last change.
    await setImmediate()
    round.signal.throwIfAborted()
    const change = changeAt(index, written)
    const needed = written.dependsOn.map(position => ids[position - 1])
    const before = candidate.kept
    if (candidate.dropped.some(({ change }) => needed.includes(change.id))) {
      const reason = 'It depends on a change that was dropped.'
      candidate = drop(candidate, { change, stage: 'coupling', reason }, editedInText(written.edit))
    } else {
      const needs = before.filter(other => needed.includes(other.id))
      candidate = await admitOrRework(round, candidate, { change, edit: written.edit, needs })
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

function admitOrRework(round: WritingRound, candidate: Candidate, offer: Omit<Offer, 'shown'>): Promise<Candidate> {
  const onMisfit = (misfit: Drop): Promise<Candidate> => sendBack(round, candidate, misfit, offer)
  return admit(round, candidate, { ...offer, shown: round.brief.shown, onMisfit })
}

/**
 * Has a change written again with the reason as feedback, or drops it for that reason when its attempts are spent.
 * `unplaced` is the edit of a change that never fitted the files.
 */
export async function sendBack(
  round: WritingRound,
  candidate: Candidate,
  refusal: Drop,
  unplaced?: Pick<Offer, 'edit' | 'needs'>,
): Promise<Candidate> {
  const { change, reason } = refusal
  const edited = unplaced ? editedInText(unplaced.edit) : editedIn(change.files)
  if (change.reworks >= MAX_REWORKS) return drop(candidate, refusal, edited)
  round.notify({
    type: 'step',
    step: 'rework',
    message: `Reworking "${change.summary}": ${shorten(oneLine(reason), 300)}`,
  })
  const edit = unplaced?.edit ?? formatPatch(diffFiles(change.files))
  // A model cannot write a command's work again, so that is kept and the rework goes on top of it.
  const prepared = change.origin === 'prepare' ? round.prepared?.candidate.kept[0] : undefined
  const feedback = sections(reason, prepared && ON_TOP)
  const answer = await unlessUnusable(round, rework(round, round.brief, { ...change, edit, feedback }))
  const written = soleChange(answer?.reply)
  if (!answer || !written) return drop(candidate, refusal, edited)
  const { summary, category, why } = written.summary ? written : change
  const fresh = { files: [], findings: [], origin: undefined, unread: undefined }
  const reworked = { ...change, summary, category, why, ...fresh, reworks: change.reworks + 1 }
  const rest = withdraw(candidate, change, edited)
  const result = await admitOrRework({ ...round, brief: answer.brief }, prepared ? keep(rest, prepared) : rest, {
    change: reworked,
    edit: written.edit,
    needs: prepared ? [prepared] : unplaced?.needs,
  })
  return prepared && result.kept.includes(prepared) ? drop(candidate, refusal, edited) : result
}

/** Writes a diff that nothing judges. There is no report to tell of a change that was dropped, so that is a fault. */
export async function writeDiff(tools: WritingTools, request: Omit<WritingStart, 'history'>): Promise<string> {
  const start = { ...request, history: { rounds: [], dropped: [], refusals: [] } }
  const { brief, reply } = await write(tools, start)
  if (reply.kind === 'no-change') return ''
  if (reply.kind === 'give-up') throw new Fault(gaveUp(reply.reason))
  const candidate = await admitReply({ ...tools, ...start, brief }, reply)
  const [lost] = candidate.dropped
  if (lost) throw new Fault(`The model's change "${lost.change.summary}" could not be used. ${lost.reason}`)
  return formatPatch(diffFiles(keptEdits(candidate)))
}
