import { posix } from 'node:path'
import { mentions } from '../code/definitions.js'
import type { Seen } from '../context/look-up.js'
import { ContextOverflow } from '../core/errors.js'
import { meets } from '../core/scores.js'
import type { Score } from '../core/types.js'
import { openJudge } from '../judge/index.js'
import { tokensOf } from './cut.js'
import type { Gating } from './gating.js'
import { batchesOf, cutPart, pathsOf, subjectOfPart, type Part } from './parts.js'

/** With what the judge was shown beside the part. */
type PartScore = Omit<Score, 'id'> & { seen: Seen }

/** In tokens. If a part this small does not fit, cutting it further is pointless: the model's window is too small. */
export const SMALLEST_PART = 250
export const PARALLEL_REQUESTS = 4

/**
 * Reviews and scores the parts, in their order. The judge spreads hunks over requests by itself. Where one hunk is more
 * than the model's window turns out to hold, the parts are cut smaller, and each gets the lowest score of its pieces.
 */
export async function judgeParts(gating: Gating, batch: readonly Part[]): Promise<PartScore[]> {
  try {
    return await reviewAndScore(gating, batch)
  } catch (error) {
    if (!(error instanceof ContextOverflow)) throw error
    const sizes = batch.map(({ diffs }) => tokensOf(diffs.flatMap(({ hunks }) => hunks.flatMap(({ lines }) => lines))))
    const limit = Math.max(SMALLEST_PART, Math.min(error.fits, 0.6) * Math.max(...sizes))
    const pieces = batch.map(part => cutPart(part, limit))
    if (pieces.every(({ length }) => length < 2)) throw error
    const scores: PartScore[] = []
    for (const smaller of batchesOf(pieces.flat(), limit)) scores.push(...(await judgeParts(gating, smaller)))
    return pieces.map(({ length }) => scores.splice(0, length).sort((a, b) => a.score - b.score)[0]!)
  }
}

/** Here an objection is not binding, since the gate cannot edit a person's pull request. The score alone decides. */
async function reviewAndScore(
  { asker, goal, settings, workspace }: Gating,
  parts: readonly Part[],
): Promise<PartScore[]> {
  const judge = openJudge(asker, goal)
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
