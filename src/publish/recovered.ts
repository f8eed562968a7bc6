import { lowest } from '../core/scores.js'
import { headline } from '../report/commit-message.js'
import { details, fenced } from '../report/escape.js'
import { fit } from '../report/fit.js'
import { brief, bullets } from '../report/markdown.js'
import { scoreLine } from '../report/score.js'
import { withoutTrailers, type Push } from './trailers.js'

/** The text of a pull request. The body is written for the bytes that people's own text leaves. */
export interface PullRequestText {
  title: string
  body(room: number): string
}

/** Describes a push from its commits alone, after the run that made it was cut off. Messages are newest first. */
export function recoveredText(goal: string, threshold: number, push: Push, messages: string[]): PullRequestText {
  const validation = push.validated ? '✅ **Validation passed**' : '⚠️ **Not validated**'
  const lines = push.changes.map(
    ({ summary, score }) => `${score === null ? '' : `**${score}/10** `}${brief(summary, 200)}`,
  )
  const blocks = [
    `${scoreLine(lowest(push.changes), threshold, push.changes.length)} · ${validation}`,
    `**Goal:** ${brief(goal, 1000)}`,
    bullets(lines, 100),
    details('Reasons', fenced(messages.toReversed().map(withoutTrailers).join('\n\n'), 'text')),
    "<sub>Written from the commits, since the run that pushed them was cut off. That run's report has the review.</sub>",
  ]
  const changes = push.changes.map(({ summary }) => ({ summary, category: '', why: '' }))
  return { title: headline(goal, changes, 120), body: room => fit(blocks, room) }
}
