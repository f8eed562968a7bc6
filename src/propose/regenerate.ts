import { dropAll, filesAfter, type Candidate, type Drop } from '../changes/candidate.js'
import type { Files } from '../core/ports.js'
import { meets } from '../core/scores.js'
import { oneLine, shorten, someOf } from '../core/text.js'
import type { Change, CommandResult, Score, Validation } from '../core/types.js'
import { canBeJudged } from '../judge/ask.js'
import { judge } from '../judge/index.js'
import { subjectOf } from '../judge/subjects.js'
import { newChange, withFindings } from '../write/admit.js'
import { allOf, takeEdits } from './command-edits.js'
import { checkStarted } from './commands.js'
import { objections } from './review.js'
import type { ActiveRound } from './round.js'

/** What each command wrote and the tree that results, or the command that failed, or why their work may not ship. */
export type Regenerated =
  | { generated: Change[]; scores: Score[]; files: Files; tree: string }
  | { failure: Validation }
  | Pick<Drop, 'stage' | 'reason'>

/**
 * Adds what the `regenerate` commands write on the kept changes. A command that fails is a failed validation, which a
 * repair may mend. The changes cannot ship without what it writes, so they are dropped if that is refused.
 */
export async function regenerate(round: ActiveRound, candidate: Candidate): Promise<Candidate> {
  const { tree, kept } = candidate
  if (!tree || round.settings.regenerate.length === 0) return candidate
  const result =
    round.regenerated.get(tree) ??
    (await judgeGenerated(round, candidate, await runRegenerate(round, filesAfter(candidate), tree, kept[0]!.id)))
  round.regenerated.set(tree, result)
  if ('failure' in result) return { ...candidate, validation: result.failure }
  if ('stage' in result)
    return dropAll(
      candidate,
      kept.map(change => ({ change, ...result })),
    )
  return {
    ...candidate,
    generated: result.generated,
    tree: result.tree,
    scores: [...candidate.scores, ...result.scores],
  }
}

/** `start` is the round's files with some edits, and `startTree` their git tree. The ids of the result begin with `id`. */
export async function runRegenerate(
  round: ActiveRound,
  start: Files,
  startTree: string,
  id: string,
): Promise<Regenerated> {
  const { settings, shell, notify } = round
  const generated: Change[] = []
  let [files, tree] = [start, startTree]
  for (const command of settings.regenerate) {
    notify({ type: 'step', step: 'regenerate', message: `Running ${command}` })
    let result!: CommandResult
    const edits = await takeEdits(round, 'regenerate', { files, tree }, async () => {
      result = await shell.run(command, undefined, { network: true })
    })
    checkStarted('regenerate', result)
    if (result.exitCode !== 0 || result.timedOut)
      return { failure: { tree: startTree, status: 'failed', commands: [result], altered: [] } }
    const name = shorten(oneLine(result.command), 150)
    if ('refusal' in edits)
      return {
        stage: 'policy',
        reason: `${edits.refusal} \`${name}\` wrote that, and regenerate must obey the same rules as the model.`,
      }
    if (allOf(edits).length === 0) continue
    const description = {
      summary: `Run ${name}`,
      category: 'chore',
      why: "The maintainer's regenerate command wrote this.",
    }
    generated.push({ ...newChange(`${id}-g${generated.length + 1}`, description), ...edits, origin: 'regenerate' })
    files = files.with(allOf(edits))
    tree = await round.trees.build(tree, allOf(edits))
  }
  return { generated, scores: [], files, tree }
}

/** Reviews and scores the generated text. No model wrote it, so there is no rework: any objection refuses it. */
async function judgeGenerated(round: ActiveRound, candidate: Candidate, result: Regenerated): Promise<Regenerated> {
  if (!('generated' in result)) return result
  const { goal, settings, notify } = round
  if (result.tree === round.parentTree) return { stage: 'apply', reason: 'The regenerate commands undo it.' }
  let generated = result.generated.map(change => withFindings(round, candidate, change))
  const causes = candidate.kept.map(({ summary }) => summary).join('; ')
  const note = `No model wrote this. The maintainer has the command run after every change, and its work is part of the goal. The files already hold these changes, which were judged apart: ${causes}`
  const subjects = generated.filter(({ files }) => files.length > 0).map(change => subjectOf(change, [note]))
  if (subjects.length === 0) return result
  const refused = (stage: Drop['stage'], why: string): Regenerated => ({
    stage,
    reason: `What regenerate wrote for it was refused. ${why}`,
  })
  const pathsOf = (id: string): string =>
    someOf(generated.find(change => change.id === id)!.files.map(({ path }) => path))
  const large = subjects.find(subject => !canBeJudged(round, goal, subject))
  if (large) return refused('size', `${pathsOf(large.id)}: too large to review within context-tokens.`)

  notify({ type: 'step', step: 'review', message: 'Reviewing what regenerate wrote' })
  return judge<Regenerated>(
    round,
    { state: result, toReview: subjects },
    {
      goal,
      filesOf: () => result.files,
      afterReview(_, reviews) {
        const objection = reviews.map(objections).filter(Boolean).join('\n')
        if (objection) return { state: refused('review', objection) }
        generated = generated.map(change => ({
          ...change,
          verdicts: reviews.find(({ subject }) => subject.id === change.id)?.verdicts ?? [],
        }))
        return { state: { ...result, generated }, toScore: settings.selfReflect ? subjects : undefined }
      },
      afterScores(_, scores) {
        const weak = scores.find(({ score }) => !meets(score, settings.threshold))
        return {
          state: weak
            ? refused('score', `${pathsOf(weak.id)} scored ${weak.score}: ${weak.reason}`)
            : { ...result, generated, scores },
        }
      },
    },
  )
}
