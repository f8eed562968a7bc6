import { meets } from '../core/scores.js'
import { oneLine, plural, sections, shorten } from '../core/text.js'
import { subjectOf, type PastCommit } from './history.js'
import type { Calibration, GatedCase } from './index.js'
import { describeRates } from './rates.js'

const NO_CASES =
  'No commit here is blamed by a later one, so the cases are too few to recommend a threshold. ' +
  'A revert, "Fixes: <commit>" or "regression in <commit or pull request>" makes a case.'

/** The report for a person: the rates, the advice, and each miss and block to check. A dry run lists the cases. */
export function describeCalibration({ cases, dryRun, threshold, current, why }: Calibration): string {
  if (cases.length === 0) return NO_CASES
  if (dryRun) return cases.map(listed).join('\n')
  if (cases.every(({ score }) => score === null)) return why
  const at = threshold ?? current
  const list = (title: string, faulty: boolean, passed: boolean): string => {
    const members = cases.filter(one => one.faulty === faulty && one.score !== null && meets(one.score, at) === passed)
    return members.length > 0 ? [`${title} at ${at}:`, ...members.map(explained)].join('\n') : ''
  }
  const unread = cases.filter(({ score, reason }) => score === null && reason !== undefined).length
  return sections(
    describeRates(cases),
    why,
    unread > 0 && `Not counted: ${plural(unread, 'commit')} in which the gate leaves out every file.`,
    list('Faults missed', true, true),
    list('Faults caught', true, false),
    list('Others blocked', false, false),
  )
}

function listed({ commit, fix }: GatedCase): string {
  return fix ? `faulty  ${named(commit)}\n        blamed by ${named(fix)}` : `other   ${named(commit)}`
}

function explained({ commit, fix, score, reason = '' }: GatedCase): string {
  const gate = `    Score ${score}, ${shorten(oneLine(reason), 500)}`
  const later = fix ? [`    Fixed by ${fix.id.slice(0, 10)} ${shorten(oneLine(fix.message), 300)}`] : []
  return [`  ${named(commit)}`, gate, ...later].join('\n')
}

function named(commit: PastCommit): string {
  return `${commit.id.slice(0, 10)} ${shorten(subjectOf(commit), 100)}`
}
