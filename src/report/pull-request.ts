import { lowest } from '../core/scores.js'
import { sections, shorten } from '../core/text.js'
import type { Outcome, Round, Usage } from '../core/types.js'
import { changeBlocks, droppedBlock, shortcutsBlock, scoreLine } from './changes.js'
import { headline } from './commit-message.js'
import { code } from './escape.js'
import { brief, fit, link } from './markdown.js'
import { spendLine } from './usage.js'
import {
  backlogBlock,
  baseLine,
  flakyLine,
  proofBlock,
  unshippedLine,
  validationBlock,
  validationLine,
} from './validation.js'

const TITLE_LENGTH = 120

export interface PullRequestContent {
  goal: string
  outcome: Outcome
  threshold: number
  usage: Usage | null
  runUrl?: string
}

export function pullRequestTitle({ goal, outcome }: Pick<PullRequestContent, 'goal' | 'outcome'>): string {
  const changes = outcome.rounds.flatMap(round => round.changes)
  return headline(goal, changes, TITLE_LENGTH)
}

/** The description in at most `limit` bytes. The score and the validation come first, and are never left out. */
export function pullRequestBody(content: PullRequestContent, limit: number): string {
  const { goal, outcome, threshold } = content
  const last = outcome.rounds.at(-1)
  if (!last) return fit([brief(outcome.reason, 500), droppedBlock(outcome.dropped)], limit)

  const changes = outcome.rounds.flatMap(round => round.changes)
  const generated = outcome.rounds.flatMap(round => round.generated ?? [])
  const failed = outcome.rounds.flatMap(round => round.failedValidations)
  const verdict = `${scoreLine(lowest(outcome.rounds), threshold, changes.length)} · ${validationLine(last.validation)}`
  return fit(
    [
      sections(verdict, unshippedLine(last.validation), baseLine(outcome.baseValidation), flakyLine(outcome.rounds)),
      shortcutsBlock([...changes, ...generated]),
      proofBlock(changes),
      backlogBlock(outcome.backlog),
      [1000, 200].map(length => `**Goal:** ${brief(goal, length)}`),
      ...changeBlocks([...changes, ...generated]),
      '---',
      droppedBlock(outcome.dropped),
      validationBlock({ last: last.validation, failed, base: outcome.baseValidation }),
      footer(content, last),
    ],
    limit,
  )
}

function footer({ outcome, usage, runUrl }: PullRequestContent, last: Round): string {
  const models = [...new Set(outcome.rounds.map(round => code(shorten(round.model, 100))))]
  const parts = [
    `Written by ${models.join(' and ')} through Reflectdiff`,
    outcome.rounds.length > 1 && `${outcome.rounds.length} rounds`,
    `tree ${code(last.tree)}`,
    usage && spendLine(usage.total),
    runUrl && link('workflow run', runUrl),
  ]
  return `<sub>${parts.filter(Boolean).join(' · ')}</sub>`
}
