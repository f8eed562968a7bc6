import { emptyCandidate, filesAfter, type Candidate } from '../changes/candidate.js'
import { staleManifests } from '../changes/manifests.js'
import { hasManyFindings } from '../context/passages.js'
import { sections } from '../core/text.js'
import { openJudge } from '../judge/index.js'
import { openWriter } from '../write/writer.js'
import { admitReply } from './draft.js'
import { isAboutFlakiness, repeatTest } from './flaky.js'
import { describeHistory } from './history.js'
import { describePrepared } from './prepare.js'
import { prove } from './prove.js'
import { repair } from './repair.js'
import { gaveUp, givenUp, oldFailure, readyRound, resultWithout, type RoundResult } from './result.js'
import { review } from './review.js'
import { score } from './score.js'
import { screen } from './screen.js'
import { subjectsFor } from './subjects.js'
import type { ProposeTools, RoundStart, RoundTools } from './tools.js'
import { validate, validateBase } from './validate.js'

/** Proposes changes for the goal, or for one batch of a sweep: validate the base → write → the stages below. */
export async function proposeOnce(tools: ProposeTools, start: RoundStart): Promise<RoundResult> {
  const { prompter, settings, validator } = tools
  const { goal, images, files, history, prepared, batch } = start
  const { prompts } = prompter

  let candidate = prepared?.candidate ?? emptyCandidate(files)
  const { base, told } = await validateBase({ ...tools, prompts, history }, candidate)
  const ended = (result: RoundResult): RoundResult => ({ ...result, baseValidation: base })

  const preparedFiles = filesAfter(candidate)
  const writer = await openWriter(prompter, {
    ...{ goal, images, files: preparedFiles, paths: settings.paths, findings: batch?.given },
    told: sections(
      describeHistory(history, prompter.contextTokens / 2),
      !!prepared?.passages.length && describePrepared(prompts, prepared, batch!),
      isAboutFlakiness(goal) && prompter.modelCommands && prompts.text('flaky'),
      settings.regenerate.length > 0 && prompts.text('regenerate'),
      told,
    ),
  })
  const reply = await writer.generate(validator.workspace(candidate))
  // To give up on one batch of a sweep is to decline its findings, and says nothing of the others.
  const isSweep = !!prepared && !prepared.installed && hasManyFindings(prepared.passages)
  const declines = (isSweep || !!batch?.waiting) && candidate.kept.length > 0 && base?.status !== 'failed'
  if (reply.kind === 'give-up' && !declines)
    return ended(givenUp(candidate, sections(oldFailure(base), gaveUp(reply.reason))))
  if (reply.kind === 'no-change' && candidate.kept.length === 0)
    return ended(resultWithout(candidate, sections(reply.reason || 'The model found nothing to do.', oldFailure(base))))

  const round = {
    ...tools,
    prompts,
    goal,
    history,
    base,
    writer,
    judge: openJudge(prompter, goal),
    subjectOf: subjectsFor(settings, start),
  }
  if (reply.kind === 'changes') candidate = await admitReply(round, reply, candidate)
  candidate = await throughStages(round, candidate)
  if (!candidate.validation)
    return ended(resultWithout(candidate, 'The edits that the model wrote are already in place.', base))

  if (candidate.kept.some(({ origin }) => origin === 'old-failure'))
    tools.notify({ type: 'warning', message: `${oldFailure(base)} A change of its own mends that.` })
  const stale = staleManifests(settings, preparedFiles, filesAfter(candidate), start.staleManifests)
  const validation = { ...candidate.validation, ...(stale.length > 0 && { stale }) }
  const repeat = reply.kind === 'changes' ? reply.changes.find(change => change.repeat)?.repeat : undefined
  const flaky = (repeat || isAboutFlakiness(goal)) && { flaky: await repeatTest(validator, candidate, repeat) }
  const parentTree = await validator.treeOf(files)
  return ended(readyRound(candidate, { parentTree, model: prompter.model.name, validation, ...flaky }))
}

/** The stages that a draft goes through. A stage that has nothing to do returns the same object that it was given. */
const STAGES: ((round: RoundTools, candidate: Candidate) => Candidate | Promise<Candidate>)[] = [
  screen,
  validate,
  repair,
  review,
  score,
  prove,
]

/**
 * Whenever a stage does something, the candidate goes through all of them again. So what is left at the end is one tree
 * that every stage has passed as it is.
 */
async function throughStages(round: RoundTools, start: Candidate): Promise<Candidate> {
  let candidate = start
  round.validator.noteAttempt(start)
  for (let at = 0; at < STAGES.length && candidate.kept.length > 0;) {
    const next = await STAGES[at]!(round, candidate)
    at = next === candidate ? at + 1 : 0
    candidate = next
  }
  return candidate
}
