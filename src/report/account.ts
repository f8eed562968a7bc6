import type { Report } from '../core/report.js'
import { oneLine, shorten, someOf } from '../core/text.js'
import type { ChangeRecord, DroppedChange, Validation } from '../core/types.js'
import { whyDropped } from './changes.js'
import { describeCommand, quoteOutput } from './log-text.js'
import { spendLine } from './usage.js'
import { flakyLine, proofInWords } from './validation.js'

const FAILURE_LINES = 20

/** What a run kept, refused, dropped and validated, as plain text. The last line is the result. */
export function account(report: Report): string {
  const { changes, dropped, validation, baseValidation, status, reason } = report
  return [
    ...section('Kept', changes.flatMap(keptLines)),
    ...section('Generated', report.generated.flatMap(keptLines)),
    ...section('Dropped', dropped.flatMap(droppedLines)),
    ...(validation ? validationLines(validation) : []),
    ...(baseValidation?.status === 'failed' ? ['Validation had failed on the unchanged code.'] : []),
    ...[flakyLine(report.rounds, String)].filter(Boolean),
    ...factLines(report),
    `${status}: ${reason}`,
  ].join('\n')
}

function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? [title, ...lines] : []
}

function keptLines(change: ChangeRecord): string[] {
  const size = `${shorten(change.paths.join(', '), 80)}, +${change.added} -${change.removed}`
  return [
    `${headline(change)} (${oneLine(size)})`,
    // The writer's own words hold its caveats.
    ...(change.why && change.origin !== 'regenerate' ? [detail(change.why, 2000)] : []),
    ...(change.origin === 'old-failure'
      ? [detail('apart from the goal: it repairs a failure of the unchanged code')]
      : []),
    ...(change.unread ? [detail(`not read: ${someOf(change.unread)}`)] : []),
    ...(change.proof ? [detail(proofInWords([change])!)] : []),
    ...refusedHunks(change),
    ...change.repairs.map(repair => detail(`repaired: ${repair}`)),
  ]
}

function droppedLines(change: DroppedChange): string[] {
  return [headline(change), ...refusedHunks(change, change.reason), detail(`${change.stage}: ${whyDropped(change)}`)]
}

function headline({ score, summary }: ChangeRecord): string {
  return `${(score === null ? '-' : `${score}/10`).padStart(8)}  ${shorten(oneLine(summary), 120)}`
}

/** A verdict that `said` quotes already is not given twice. */
function refusedHunks({ verdicts }: ChangeRecord, said = ''): string[] {
  return verdicts
    .filter(({ decision, reason }) => decision !== 'apply' && !(reason && said.includes(reason)))
    .map(({ decision, path, line, reason }) =>
      detail(`hunk ${decision === 'rework' ? 'sent back' : 'refused'} at ${path}:${line}: ${reason}`),
    )
}

function detail(text: string, length = 400): string {
  return `${' '.repeat(10)}${shorten(oneLine(text), length)}`
}

function validationLines({ status, commands, altered }: Validation): string[] {
  if (status === 'not-validated')
    return [`Not validated: ${commands.length > 0 ? 'no test ran' : 'there is no validate command'}.`]
  return [
    status === 'altered' ? `Validation edited ${altered.join(', ')}, so it tested other code` : `Validation ${status}`,
    ...commands.flatMap(result => [
      `  ${describeCommand(result)}`,
      ...(result.exitCode === 0 ? [] : quoteOutput(result.output, FAILURE_LINES)),
    ]),
  ]
}

function factLines({ usage, pullRequestUrl, pullRequestOperation, ...report }: Report): string[] {
  const operation = pullRequestOperation === 'none' ? '' : ` (${pullRequestOperation})`
  const facts = {
    Spent: usage?.total.calls && spendLine(usage.total),
    Patch: report.patchPath,
    'Best attempt (not approved)': report.attemptPath,
    Report: report.reportPath,
    Transcript: usage?.total.calls && report.transcriptPath,
    Proposal: report.proposalPath,
    'Pull request': pullRequestUrl && `${pullRequestUrl}${operation}`,
  }
  return Object.entries(facts).flatMap(([name, value]) => (value ? [`${name}: ${value}`] : []))
}
