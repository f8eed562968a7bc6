import type { Report } from '../core/report.js'
import type { Status } from '../core/types.js'
import { dashed } from './table.js'

/** The fields of the report that are also outputs, under their dashed names. */
export const OUTPUTS = {
  status:
    '`changed`, `no-change`, `skipped`, `rejected`, `validation-failed`, `passed`, `blocked` or `error`. Always set.',
  reason: 'Why, in one sentence. Always set.',
  score: 'The lowest among the changes that ship, or that the gate read.',
  proof: '`proven` if the new tests fail without the change, `unproven` if they pass either way, or empty.',
  pullRequestNumber: "The pull request's number.",
  pullRequestUrl: "The pull request's address.",
  pullRequestOperation: '`created`, `updated`, `closed` or `none`.',
  branch: "The pull request's branch.",
  headSha: 'The commit that was pushed or gated.',
  patchPath: 'A patch of what ships, for `git apply`.',
  attemptPath: 'When nothing ships, a patch of the best attempt, for `git apply`. It is not approved.',
  reportPath: 'The whole report, as JSON.',
  proposalPath: 'The file for mode `publish`.',
  transcriptPath: 'Every model call with its reply, for `--replay` and `--resume`.',
  tokens: 'Input and output tokens together.',
  cost: 'US dollars, if every price is known.',
} satisfies { [Field in keyof Report]?: string }

interface Ending {
  about: string
  step: 'passes' | 'warns' | 'fails'
  exitCode: 0 | 1 | 2
}

export const STATUSES: Record<Status, Ending> = {
  changed: { about: 'Changes passed review, scoring and any validation.', step: 'passes', exitCode: 0 },
  'no-change': { about: 'There was nothing to do.', step: 'passes', exitCode: 0 },
  skipped: { about: 'Nothing was tried, and `reason` says why.', step: 'passes', exitCode: 0 },
  rejected: { about: 'Every change was dropped, or `apply` refused the edit.', step: 'warns', exitCode: 1 },
  'validation-failed': { about: 'No set of changes passed validation.', step: 'fails', exitCode: 1 },
  passed: { about: "The gate's score reaches the threshold.", step: 'passes', exitCode: 0 },
  blocked: { about: "The gate's score is below the threshold.", step: 'fails', exitCode: 1 },
  error: {
    about: 'A bad input, an outage, a spent budget, an unusable reply or a cancel.',
    step: 'fails',
    exitCode: 2,
  },
}

export function outputsOf(report: Report): Record<string, string | number | null> {
  const fields = Object.keys(OUTPUTS) as (keyof typeof OUTPUTS)[]
  return Object.fromEntries(fields.map(field => [dashed(field), report[field]]))
}
