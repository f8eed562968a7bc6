import { dropAll, dropEverything, judgedIn, ranked, scoreOf, type Candidate, type Drop } from '../changes/candidate.js'
import { changedLines } from '../changes/hunks.js'
import { meets } from '../core/scores.js'
import { plural, someOf } from '../core/text.js'
import type { Score } from '../core/types.js'
import { linesChangedIn } from './history.js'
import { factsFor } from './review.js'
import type { RoundTools } from './tools.js'

type Tools = Pick<RoundTools, 'settings' | 'notify' | 'history' | 'judge' | 'validator' | 'subjectOf' | 'base'>

/** Scores changes that have all passed review, and drops the weak ones. What is then left is another tree. */
export async function score(tools: Tools, unscored: Candidate): Promise<Candidate> {
  if (unscored.scores) return unscored
  const { settings, judge } = tools
  const candidate = { ...unscored, scores: settings.selfReflect ? await askForScores(tools, unscored) : [] }
  const weak = judgedIn(candidate).flatMap((change): (Drop & { score: Score })[] => {
    const given = scoreOf(candidate, change)
    if (!given || meets(given.score, settings.threshold)) return []
    const reason =
      given.score === 0 ? 'It scored 0.' : `It scored ${given.score}, below the threshold of ${settings.threshold}.`
    return [
      { change, stage: 'score', reason, score: { ...given, reason: judge.withEvidence(change.id, given.reason) } },
    ]
  })
  const written = weak.filter(({ change }) => candidate.kept.includes(change))
  if (written.length > 0 || !weak[0]) return dropAll(candidate, weak[0] ? written : beyondLimit(tools, candidate))
  const { change, score } = weak[0]
  const paths = someOf(change.files.map(({ path }) => path))
  return dropEverything(
    candidate,
    'score',
    `What regenerate wrote for it was refused. ${paths} scored ${score.score}: ${score.reason}`,
  )
}

function askForScores({ notify, judge, validator, subjectOf, base }: Tools, candidate: Candidate): Promise<Score[]> {
  const subjects = judgedIn(candidate).map(subjectOf)
  notify({ type: 'step', step: 'reflect', message: `Scoring ${plural(subjects.length, 'change')}` })
  return judge.score({
    subjects,
    workspace: validator.workspace(candidate),
    facts: factsFor(candidate.validation!, base),
  })
}

/** `max-changed-lines` covers all rounds together, and the best changes get the room first. */
function beyondLimit({ history, settings }: Tools, candidate: Candidate): Drop[] {
  let left = settings.maxChangedLines - linesChangedIn(history.rounds)
  return ranked(candidate).flatMap(change => {
    const lines = changedLines(change.files)
    if (lines <= left) {
      left -= lines
      return []
    }
    const reason = `It changes ${plural(lines, 'line')}, and max-changed-lines leaves room for ${left}.`
    return [{ change, stage: 'size', reason, score: scoreOf(candidate, change) }]
  })
}
