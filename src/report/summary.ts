import type { Report } from '../core/report.js'
import { sections, shorten } from '../core/text.js'
import type { Status } from '../core/types.js'
import { attemptBlock, changeBlocks, droppedBlock, shortcutsBlock, scoreLine } from './changes.js'
import { code, paragraph } from './escape.js'
import { brief, bullets, fit, link, type Block } from './markdown.js'
import { usageBlock } from './usage.js'
import { backlogBlock, baseLine, flakyLine, proofBlock, validationBlock, validationLine } from './validation.js'
import { renderVerdict } from './verdict.js'

/** The runner discards a summary over 1 MiB. */
const LIMIT = 1_000_000

const CHECKS_NOTE =
  "If it was pushed with the workflow's own token, its checks wait for a maintainer's approval or do not start. " +
  "To have them run by themselves, set `github-token` to a GitHub App's token."

const ICONS: Record<Status, string> = {
  changed: '✅',
  'no-change': '➖',
  skipped: '⏭️',
  rejected: '⚠️',
  'validation-failed': '❌',
  passed: '✅',
  blocked: '❌',
  error: '❌',
}

/** The job summary of a run or a gate, however it ended. */
export function jobSummary(report: Report): string {
  const warnings = report.warnings.map(warning => `⚠️ ${brief(warning, 1000)}`)
  const head = sections(
    `## ${ICONS[report.status]} Reflectdiff: ${report.status}`,
    paragraph(shorten(report.reason, 4000)),
    verdict(report),
    baseLine(report.baseValidation),
    pullRequest(report),
  )
  const receipt = report.tree ? `<sub>This is about tree ${code(report.tree)}.</sub>` : ''
  const body = report.gate ? [renderVerdict(report.gate)] : runBlocks(report)
  return `${fit([head, bullets(warnings, 50), ...body, usageBlock(report.usage), receipt], LIMIT)}\n`
}

function verdict({ changes, score, threshold, validation }: Report): string {
  const parts = [
    changes.length > 0 && scoreLine(score, threshold, changes.length),
    validation && validationLine(validation),
  ]
  return parts.filter(Boolean).join(' · ')
}

function pullRequest({ pullRequestNumber, pullRequestUrl, pullRequestOperation, branch }: Report): string {
  if (pullRequestNumber === null) return ''
  const name = link(`Pull request ${pullRequestNumber}`, pullRequestUrl ?? '')
  const where = branch ? ` on ${code(branch)}` : ''
  if (pullRequestOperation === 'none') return `${name}${where}.`
  return sections(`${name}${where} was ${pullRequestOperation}.`, pullRequestOperation !== 'closed' && CHECKS_NOTE)
}

function runBlocks(report: Report): Block[] {
  const { goal, changes, generated, dropped, rounds, validation, baseValidation } = report
  const failed = rounds.flatMap(round => round.failedValidations)
  return [
    shortcutsBlock([...changes, ...generated]),
    proofBlock(changes),
    flakyLine(rounds),
    backlogBlock(report.backlog),
    goal ? `**Goal:** ${brief(goal, 1000)}` : '',
    ...changeBlocks([...changes, ...generated]),
    // When nothing ships, why not is the whole story.
    droppedBlock(dropped, { open: changes.length === 0 }),
    attemptBlock(report),
    validationBlock({ last: validation, failed, base: baseValidation }),
  ]
}
