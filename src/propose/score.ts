import { changedLines } from '../changes/hunks.js'
import { ranked, scoreOf } from './receipt.js'
import type { Drop, Shortlist } from '../changes/candidate.js'
import { meets } from '../core/scores.js'
import { plural } from '../core/text.js'
import type { Assessment, Candidate, Change } from '../core/types.js'
import { reflect } from '../judge/reflect.js'
import { subjectOf } from './review.js'
import type { DraftingTools } from './tools.js'
import type { Workspace } from './commands.js'

export interface Scored {
  candidate: Candidate
  assessment: Assessment
}

/** Drops from the list until all that is left earns its place in one tree. Nothing means that none is left. */
export type Scorer = (list: Shortlist) => Promise<Scored | undefined>

export interface Limits {
  goal: string
  /** What earlier rounds left of `max-changed-lines`. */
  lines: number
  /** The base and the trees of earlier rounds. To arrive at one again is to undo them. */
  passed: ReadonlySet<string>
}

export function createScorer(tools: DraftingTools, workspace: Workspace, { goal, lines, passed }: Limits): Scorer {
  const assessments = new Map<string, Assessment>()

  async function assess({ changes, tree }: Candidate): Promise<Assessment> {
    if (!tools.settings.selfReflect) return { tree, scores: [] }
    const known = assessments.get(tree)
    if (known) return carryOver(known, changes)
    tools.notify({ type: 'step', step: 'reflect', message: `Scoring ${plural(changes.length, 'change')}` })
    const subjects = changes.map(change =>
      subjectOf(
        change,
        change.repairs.map(summary => `It includes a repair: ${summary}`),
      ),
    )
    const assessment = { tree, scores: await reflect(tools, { goal, subjects }) }
    assessments.set(tree, assessment)
    return assessment
  }

  return async list => {
    for (list.dropCoupled(); list.kept.length > 0; list.dropCoupled()) {
      const candidate = await workspace.candidate(list.kept)
      if (passed.has(candidate.tree)) {
        for (const change of list.kept)
          list.drop({ change, stage: 'apply', reason: 'It leads back to an earlier state of the code.' })
        break
      }
      const assessment = await assess(candidate)
      const weak = belowThreshold(list.kept, assessment, tools.settings.threshold)
      const drops = weak.length > 0 ? weak : beyondLimit(list.kept, assessment, lines)
      if (drops.length === 0) return { candidate, assessment }
      for (const drop of drops) list.drop(drop)
    }
    return undefined
  }
}

/** A tree is never scored twice. When it comes back divided differently, a new part takes the tree's lowest score. */
function carryOver(known: Assessment, changes: readonly Change[]): Assessment {
  const worst = known.scores.reduce((low, score) => (score.score < low.score ? score : low))
  return { ...known, scores: changes.map(change => scoreOf(known, change) ?? { ...worst, id: change.id }) }
}

function belowThreshold(changes: readonly Change[], assessment: Assessment, threshold: number): Drop[] {
  return changes.flatMap(change => {
    const score = scoreOf(assessment, change)
    if (!score || meets(score.score, threshold)) return []
    const reason = score.score === 0 ? 'It scored 0.' : `It scored ${score.score}, below the threshold of ${threshold}.`
    return [{ change, stage: 'score', reason, score }]
  })
}

function beyondLimit(changes: readonly Change[], assessment: Assessment, limit: number): Drop[] {
  let left = limit
  return ranked(changes, assessment).flatMap(change => {
    const lines = changedLines(change.files)
    if (lines <= left) {
      left -= lines
      return []
    }
    const reason = `It changes ${plural(lines, 'line')}, and max-changed-lines leaves room for ${left}.`
    return [{ change, stage: 'size', reason, score: scoreOf(assessment, change) }]
  })
}
