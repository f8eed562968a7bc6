import { sections, shorten } from '../core/text.js'
import type { ChangeRecord, Round, Validation } from '../core/types.js'
import { plain } from './escape.js'

const WIDTH = 72

const VALIDATION: Record<Validation['status'], string> = {
  passed: 'Validation passed.',
  failed: 'Validation failed.',
  altered: 'Not validated, because the commands edited these files.',
  'not-validated': 'Not validated.',
}

/** The last paragraph is always ours and is no trailer, so nothing that a model wrote can join the trailers. */
export function commitMessage(goal: string, round: Round): string {
  const changes = [...round.changes, ...(round.generated ?? [])].map(({ summary, why, score }) => {
    const line = wrap(`- ${plain(shorten(summary, 200))}${score === null ? '' : ` (${score}/10)`}`)
    const reason = plain(shorten(why, 600))
    return reason ? `${line}\n  ${wrap(reason)}` : line
  })
  const score = round.score === null ? 'Not scored.' : `Scored ${round.score}/10.`
  const stale = round.validation.stale ? "\nIt ran with the base's installed packages." : ''
  return sections(
    headline(goal, round.changes, WIDTH),
    wrap(`Goal: ${plain(shorten(goal, 600))}`),
    ...changes,
    `Written by ${plain(shorten(round.model, 100))} through Reflectdiff.\n${score} ${VALIDATION[round.validation.status]}${stale}`,
  )
}

/** What a set of changes is called: an upgrade or a lone change of the model's by its summary, and any other by the goal. */
export function headline(
  goal: string,
  all: readonly (Pick<ChangeRecord, 'summary'> & Partial<ChangeRecord>)[],
  length: number,
): string {
  const changes = all.filter(({ origin }) => origin !== 'old-failure')
  const candidates = [
    ...changes.flatMap(({ origin, category, summary }) =>
      origin === 'prepare' && category === 'upgrade' ? summary.split('; ', 1) : [],
    ),
    ...(changes.length === 1 && !changes[0]!.origin ? changes.map(change => change.summary) : []),
    ...goal.split('\n'),
  ]
  // Git drops a subject that starts with `#` when the message is edited, and folds away one that starts with `fixup!`.
  const lines = candidates.map(line => plain(line.replace(/^(?:[\s#-]|(?:fixup|squash|amend)!)+/, '')))
  const line = lines.find(Boolean) ?? 'Apply reviewed changes'
  if (line.length <= length) return line
  const cut = shorten(line, length)
  return cut.replace(/ \S{0,15}…$/, '…')
}

/** Later lines are indented, which keeps git from reading one as a trailer, a comment or the start of a patch. */
function wrap(text: string): string {
  return text.match(new RegExp(`\\S.{0,${WIDTH - 3}}(?= |$)|\\S+`, 'g'))?.join('\n  ') ?? ''
}
