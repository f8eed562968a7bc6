import { meets } from '../core/scores.js'
import { groupBy, oneLine, plural, sections } from '../core/text.js'
import type { GateVerdict, ScoredPart, Suggestion } from '../core/verdict.js'
import type { Settings } from '../settings/settings.js'
import { code, details, fenced, paragraph } from './escape.js'
import { brief, bullets, fit, type Block, location } from './markdown.js'

const SUMMARY_LIMIT = 800_000
const MOST_ROWS = 50
const HEADINGS = {
  passed: '✅ Reflectdiff gate: passed',
  blocked: '❌ Reflectdiff gate: blocked',
  error: '⚠️ Reflectdiff gate: error',
}

/** For the job summary, which states the status and the reason itself. */
export function renderVerdict(verdict: GateVerdict): string {
  return fit([coverage(verdict), ...body(verdict, 3000, false)], SUMMARY_LIMIT)
}

/** For the pull request. A rerun gives the same text, so it says nothing of what was reused. */
export function renderComment(
  verdict: GateVerdict,
  limit: number,
  ways: Pick<Settings, 'trigger' | 'overrideLabel'>,
): string {
  const { status, parts, threshold } = verdict
  const fault = status === 'blocked' ? parts.slice(0, 1).find(({ score }) => !meets(score, threshold)) : undefined
  const head = sections(
    `### ${HEADINGS[status]}`,
    fault && `**${places(fault).slice(0, 3).map(location).join(', ')}:** ${brief(fault.reason, 500)}`,
    scoreLine(verdict, fault !== undefined),
    coverage(verdict),
  )
  const ending = status === 'blocked' ? waysOn(verdict, ways) : ''
  const blocks = [head, ...body(verdict, MOST_ROWS, fault !== undefined)]
  return sections(fit(blocks, limit - Buffer.byteLength(ending) - 2), ending)
}

function waysOn(
  { appeal }: GateVerdict,
  { trigger, overrideLabel }: Pick<Settings, 'trigger' | 'overrideLabel'>,
): string {
  const comment = (words: string): string => `comment ${code(`${trigger ?? '/reflectdiff'}${words}`)}`
  const unset = (input: string): string => `, once the workflows have ${code(input)}`
  const ifSetUp = trigger ? '' : unset('trigger')
  const ways = [
    '**Push a fix.** Only what it changes is judged again.',
    `**Ask for a fix:** ${comment('')}${ifSetUp}.`,
    appeal?.outcome === 'denied'
      ? '**Appeal again** only after a push that changes what is blocked.'
      : `**Appeal,** if the change is intended or the finding is wrong: ${comment(' appeal REASON')}${ifSetUp}.`,
    `**Override:** set ${overrideLabel ? `the label ${code(overrideLabel)}` : `a label${unset('override-label')}`}.`,
  ]
  return sections('#### How to unblock it', 'All but the first need write access.', bullets(ways, ways.length))
}

/** The verdict's reason is written to stand alone. In a comment, the place and the appeal have lines of their own. */
function scoreLine({ status, score, threshold, reason, appeal, override }: GateVerdict, showsFault: boolean): string {
  if (showsFault) return `Score ${score}/10 ${score === 0 ? 'never passes' : `is below the threshold of ${threshold}`}.`
  if (status === 'passed' && appeal && !override) return `Score ${score}/10 meets the threshold of ${threshold}.`
  return brief(reason, 1000)
}

/** Plain text, for a terminal. The caller states the status and the reason. */
export function describeVerdict(verdict: GateVerdict): string {
  const { parts, findings, unread, leftOut, suggestions } = verdict
  const list = (title: string, lines: string[]): string => {
    const rest = lines.length > MOST_ROWS ? [`and ${lines.length - MOST_ROWS} more, which the JSON report has`] : []
    return lines.length === 0 ? '' : [title, ...lines.slice(0, MOST_ROWS), ...rest].join('\n').replaceAll('\n', '\n  ')
  }
  const scored = (score: number, text: string): string => `${String(score).padStart(2)}/10  ${text}`
  const indented = (text: string): string => `\n${text.trimEnd()}`.replaceAll('\n', '\n       ')
  return sections(
    list(
      'Scores, lowest first:',
      parts.map(part => scored(part.score, places(part).join(', ')) + indented(oneLine(part.reason))),
    ),
    list(
      'Found without a model:',
      findings.map(({ path, detail }) => `${path}: ${detail}`),
    ),
    list('Not read:', unread),
    list(
      'Left out by rule:',
      leftOut.map(({ path, reason }) => `${path} ${reason}`),
    ),
    list(
      'Suggestions, best first:',
      suggestions.map(
        ({ score, category, summary, why, diff }) =>
          scored(score, oneLine(`${category}: ${summary}`)) + indented(`${oneLine(why)}\n${diff}`),
      ),
    ),
  )
}

function coverage({ head, mergeBase, files, parts, leftOut, unread }: GateVerdict): string {
  const commit = `Commit ${code(head.slice(0, 12))}`
  if (mergeBase === null) return `${commit} was not read.`
  const missed = new Set([...unread, ...leftOut.map(({ path }) => path)])
  const counts = [
    `${files - missed.size} of ${plural(files, 'changed file')} read in full`,
    leftOut.length > 0 && `${leftOut.length} left out by rule`,
    unread.length > 0 && `**${unread.length} not read**`,
  ]
  const rule = parts.length > 1 ? ` The lowest of ${parts.length} scores counts.` : ''
  return `${commit} against ${code(mergeBase.slice(0, 12))}: ${counts.filter(Boolean).join(', ')}.${rule}`
}

/** With `afterLowest`, the lowest part has been shown already. */
function body(verdict: GateVerdict, most: number, afterLowest: boolean): Block[] {
  const { parts, threshold, unread, leftOut, findings, appeal, fixed } = verdict
  const low = parts.filter(({ score }) => !meets(score, threshold))
  const rest = parts.slice(low.length)
  const others = low.slice(Number(afterLowest))
  const mended = fixed.map(({ path, reason }) => `${location(path)}: ${brief(reason, 300)}`)
  const shrinking = (count: number, render: (rows: number) => string): Block =>
    count === 0 ? '' : [render(most), render(10), render(3)]
  const folded = (title: string, lines: string[]): Block =>
    shrinking(lines.length, rows => details(`${title} (${lines.length})`, bullets(lines, rows)))
  return [
    shrinking(others.length, rows => table(others, rows)),
    appeal
      ? sections(
          `#### The appeal was ${appeal.outcome}`,
          `${brief(appeal.author, 100)} wrote:`,
          `> ${brief(appeal.reason, 2000)}`,
        )
      : '',
    shrinking(mended.length, rows => sections('#### Fixed since the last push', bullets(mended, rows))),
    folded('Not read', unread.map(location)),
    folded(
      'Left out by rule',
      leftOut.map(omission => `${location(omission.path)} ${brief(omission.reason, 100)}`),
    ),
    folded(
      'Found without a model',
      findings.map(finding => `${location(finding.path)}: ${brief(finding.detail, 200)}`),
    ),
    ...suggestionBlocks(verdict.suggestions),
    shrinking(rest.length, rows => details(`Scores that meet the threshold (${rest.length})`, table(rest, rows))),
  ]
}

function table(parts: readonly ScoredPart[], most: number): string {
  const rows = parts
    .slice(0, most)
    .map(part => `| ${part.score}/10 | ${places(part).map(location).join('<br>')} | ${brief(part.reason, 500)} |`)
  const more = parts.length > most && `And ${parts.length - most} more.`
  return sections(['| Score | Where | Why |', '| --- | --- | --- |', ...rows].join('\n'), more)
}

/** The cited lines, then the part's other files. */
function places({ paths, lines }: ScoredPart): string[] {
  const others = paths.filter(each => !lines.some(cited => cited.path === each))
  return [...lines.slice(0, 3).map(cited => `${cited.path}:${cited.line}`), ...others]
}

/** By category, in the order of each category's best suggestion. */
function suggestionBlocks(suggestions: readonly Suggestion[]): Block[] {
  const categoryOf = ({ category }: Suggestion): string => oneLine(category).toLowerCase() || 'other'
  return [...groupBy(suggestions, categoryOf)].flatMap(([category, members]) =>
    members.map(({ score, summary, why, diff, ...place }, index) => {
      const heading = index === 0 && `#### Suggestions: ${brief(category, 40)}`
      const line = `${score}/10 · ${brief(summary, 200)} · ${brief(`${place.path}:${place.line}`, 200)}`
      const forms = [details(line, sections(paragraph(why), fenced(diff, 'diff'))), `- ${line}`]
      return forms.map(form => sections(heading, form))
    }),
  )
}
