import type { Report } from '../core/report.js'
import { groupBy, oneLine, plural, sections, shorten } from '../core/text.js'
import type { ChangeRecord, DroppedChange, HunkVerdict } from '../core/types.js'
import { details, fenced, inline, paragraph } from './escape.js'
import { brief, bullets, type Block, location } from './markdown.js'

const SNIPPET_LINES = 40
const LINE_LENGTH = 200
const LISTED = 20

const DECISIONS: Record<HunkVerdict['decision'], string> = {
  apply: 'apply',
  ignore: '**ignore** (left out)',
  rework: '**rework** (sent back)',
}

const STAGES: Record<DroppedChange['stage'], string> = {
  apply: 'Did not apply',
  policy: 'Not allowed',
  'refused-before': 'Refused before',
  review: 'Refused in review',
  score: 'Scored too low',
  size: 'Over the size limit',
  coupling: 'Tied to a dropped change',
  validation: 'Failed validation',
  proof: 'Its tests prove nothing',
}

const ORIGINS: Record<NonNullable<ChangeRecord['origin']>, string> = {
  prepare: 'Started by `prepare`',
  regenerate: 'Written by `regenerate`',
  'old-failure': 'Apart from the goal: validation already failed on the base',
}

function inOrder(changes: readonly ChangeRecord[]): ChangeRecord[] {
  const place = ({ origin }: ChangeRecord): number =>
    ['prepare', undefined, 'old-failure', 'regenerate'].indexOf(origin)
  return changes.toSorted((a, b) => place(a) - place(b) || (b.score ?? 0) - (a.score ?? 0))
}

function headingOf({ origin, category }: ChangeRecord): string {
  const name = shorten(oneLine(category).toLowerCase(), 40) || 'other'
  return `### ${origin ? ORIGINS[origin] : inline(name.charAt(0).toUpperCase() + name.slice(1))}`
}

/** The changes by origin and category, with the best change's category first. Each is one line that expands. */
export function changeBlocks(changes: readonly ChangeRecord[]): Block[] {
  return [...groupBy(inOrder(changes), headingOf)].flatMap(([heading, members]) => {
    // The heading is part of its first change, so that shortening never leaves it alone.
    return members.map((change, index) => changeForms(change).map(form => sections(index === 0 && heading, form)))
  })
}

/** The edits that could weaken validation. They are shown unfolded, so that a reviewer cannot miss them. */
export function shortcutsBlock(changes: readonly ChangeRecord[]): Block {
  const found = changes
    .flatMap(change => change.findings)
    .map(({ kind, path, detail }) => `${kind.replace('-', ' ')} in ${location(path)}: ${brief(detail, LINE_LENGTH)}`)
  if (found.length === 0) return ''
  const lead = `⚠️ **Check ${plural(found.length, 'edit')} that could weaken validation**`
  const lines = [...groupBy(found, String)].map(([line, { length }]) =>
    length > 1 ? `${line} (${length} times)` : line,
  )
  const all = sections(lead, bullets(lines, LISTED))
  return [all, all, all, lead]
}

/** With the judge's reason, where a low score was the cause. */
export function whyDropped({ stage, reason, scoreReason }: DroppedChange): string {
  return stage === 'score' && scoreReason && !reason.includes(scoreReason) ? `${reason} ${scoreReason}` : reason
}

/** No diff is shown: a change may have been dropped for holding a credential. */
export function droppedBlock(dropped: readonly DroppedChange[], { open = false } = {}): Block {
  if (dropped.length === 0) return ''
  const title = plural(dropped.length, 'dropped change')
  const list = (length: number, most: number): string => {
    const lines = dropped.map(change => {
      const { stage, score, summary } = change
      const scored = score === null ? '' : ` (${score}/10)`
      return `${brief(summary, LINE_LENGTH)}<br>**${STAGES[stage]}${scored}.** ${brief(whyDropped(change), length)}`
    })
    return open ? sections(`### ${title}`, bullets(lines, most)) : details(title, bullets(lines, most))
  }
  return [list(1000, 100), list(LINE_LENGTH, 50), list(100, 10), `${title}.`]
}

/** What a run that shipped nothing had reached. */
export function attemptBlock({ attempt, attemptPath }: Pick<Report, 'attempt' | 'attemptPath'>): Block {
  if (!attemptPath) return ''
  const title = '⚠️ The best attempt, which is <b>not approved</b>'
  const where = 'The whole patch is in the `attempt-path` output.'
  return [...[2000, SNIPPET_LINES].map(lines => details(title, sections(snippet(attempt ?? '', lines), where))), '']
}

function changeForms(change: ChangeRecord): string[] {
  const score = change.score === null ? '' : `<b>${change.score}/10</b> `
  const { unread = [], paths } = change
  const size = [
    unread.length < paths.length && `<code>+${change.added} −${change.removed}</code>`,
    unread.length > 0 && `(not read: ${files(unread)})`,
  ]
  const line = [score + brief(change.summary, LINE_LENGTH), ...size].filter(Boolean).join(' ')
  const why = paragraph(shorten(change.why, 2000))
  const scoreReason = change.scoreReason !== null && `**Score.** ${brief(change.scoreReason, 1000)}`
  const receipt = sections(why, scoreReason, written(change), review(change), repairs(change), placements(change))
  return [
    details(line, sections(receipt, snippet(change.diff))),
    details(line, receipt),
    details(line, sections(brief(change.why, LINE_LENGTH), `Edits ${files(change.paths)}.`)),
    `- ${line}`,
  ]
}

function written({ origin, paths, unread = [] }: ChangeRecord): string {
  if (origin !== 'prepare' && origin !== 'regenerate') return ''
  const lines = paths.map(path => location(path) + (unread.includes(path) ? ': a lock file or a binary, not read' : ''))
  return sections('**Files**', bullets(lines, 100))
}

function review({ verdicts, reworks }: ChangeRecord): string {
  // A hunk is reviewed again whenever its change is edited. Every objection is shown, but only the last approval.
  const latest = new Map(verdicts.map(verdict => [`${verdict.path}:${verdict.line}`, verdict]))
  const objections = verdicts.filter(({ decision }) => decision !== 'apply')
  const ordered = [...objections, ...[...latest.values()].filter(({ decision }) => decision === 'apply')]
  if (ordered.length === 0) return ''
  const lines = ordered.map(
    ({ path, line, decision, reason }) =>
      `${location(`${path}:${line}`)} ${DECISIONS[decision]}: ${brief(reason, 400)}`,
  )
  return sections(
    reworks === 0 ? '**Review**' : `**Review**, over ${plural(reworks, 'rework')}`,
    bullets(lines, LISTED),
  )
}

function repairs(change: ChangeRecord): string {
  if (change.repairs.length === 0) return ''
  const lines = change.repairs.map(repair => brief(repair, LINE_LENGTH))
  return sections('**Repairs after a failed validation**', bullets(lines, LISTED))
}

function placements(change: ChangeRecord): string {
  const lines = change.placements
    .filter(({ step }) => step !== 'exact')
    .map(({ path, line, step }) => `${location(`${path}:${line}`)} ${step.replace('-', ' ')}`)
  return lines.length === 0 ? '' : sections('**Hunks that did not match exactly**', bullets(lines, LISTED))
}

function snippet(diff: string, most = SNIPPET_LINES): string {
  const lines = diff.split('\n').filter(line => line !== '' && !/^(diff --git|index) /.test(line))
  if (lines.length === 0) return ''
  const shown = lines.slice(0, most).map(line => shorten(line, LINE_LENGTH))
  const rest = lines.length - shown.length
  return sections(fenced(shown.join('\n'), 'diff'), rest > 0 && `_And ${plural(rest, 'more line')}._`)
}

function files(paths: readonly string[]): string {
  return paths.length > 3 ? plural(paths.length, 'file') : paths.map(location).join(', ')
}

export function scoreLine(score: number | null, threshold: number | null, changes: number): string {
  if (score === null) return '⚠️ **Not scored**: `self-reflect` is off'
  const notes = [changes > 1 && `the lowest of ${changes} changes`, threshold !== null && `threshold ${threshold}`]
  const note = notes.filter(Boolean).join(', ')
  return `**Score ${score}/10**${note && ` (${note})`}`
}
