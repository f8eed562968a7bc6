import { posix } from 'node:path'
import { mentions } from '../code/definitions.js'
import type { Seen } from '../context/look-up.js'
import { meets } from '../core/scores.js'
import type { Score } from '../core/types.js'
import { openJudge } from '../judge/index.js'
import type { Gating } from './gating.js'
import { pathsOf, subjectOfPart, type Part } from './parts.js'

/** With what the judge was shown beside the part. */
type PartScore = Omit<Score, 'id'> & { seen: Seen }

export const PARALLEL_REQUESTS = 4

/**
 * Reviews and scores the parts, in their order. An objection in the review is not binding here, since the gate cannot edit
 * a person's pull request. The score alone decides.
 */
export async function judgeParts(
  { prompter, goal, settings, workspace }: Gating,
  parts: readonly Part[],
): Promise<PartScore[]> {
  const judge = openJudge(prompter, goal)
  const subjects = parts.map((part, index) => subjectOfPart(part, index))
  await judge.review({ subjects, workspace })
  const scores = await judge.score({ subjects, workspace })
  const known = await workspace.files.paths()
  return scores.map(({ id, reason, ...score }, index) => {
    const own = pathsOf(parts[index]!)
    const { searches, paths, asked, runs } = judge.seenFor(id)
    // A part's own files count only if the judge asked for them, or any line added above it would void its score.
    const shown = [...paths].filter(path => asked.has(path) || !own.includes(path))
    // The judge saw the other parts of the request too, and its reason may rest on one of them.
    const cited = parts.flatMap(pathsOf).filter(path => !own.includes(path) && mentions(reason, posix.basename(path)))
    // Nothing tells what a command read, so the files that it names stand for that.
    const run = runs
      .map(({ command, output }) => `${command}\n${output}`)
      .flatMap(text => known.filter(path => text.includes(path)))
    const said = meets(score.score, settings.threshold) ? reason : judge.withEvidence(id, reason)
    return { ...score, reason: said, seen: { searches, paths: new Set([...cited, ...shown, ...run]), runs } }
  })
}
