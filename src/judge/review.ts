import { z } from 'zod'
import { firstChangedLine } from '../changes/hunks.js'
import { mentions } from '../code/definitions.js'
import type { Asker } from '../core/ports.js'
import type { HunkVerdict } from '../core/types.js'
import { checkIds } from '../model/json-reply.js'
import { askAbout, systemOf, verdictOrLookUp, type Brought } from './ask.js'
import { identifyHunks, type Subject } from './subjects.js'

/** What the reviewer said of one subject. */
export interface Review {
  subject: Subject
  /** One for each of its hunks, in order. */
  verdicts: HunkVerdict[]
  /** An edit that it lacks, or empty. */
  missing: string
  /** The reviewer did not say which of several subjects lacks that edit, so every one of them has it. */
  unsure: boolean
}

const decision = z.preprocess(
  value => (typeof value === 'string' ? value.trim().toLowerCase() : value),
  z.enum(['apply', 'ignore', 'rework']),
)
const shape = z.object({
  hunks: z.array(z.object({ id: z.string(), reason: z.string(), decision })),
  missing: z.preprocess(value => (Array.isArray(value) ? value.join('\n') : (value ?? '')), z.string()),
})
const NOTHING = /^(none|nothing( is missing)?|n\/a|null|no|-)?\.?$/i

export async function review(asker: Asker, brought: Brought): Promise<Review[]> {
  const { subjects } = brought
  const verdicts = new Map<string, HunkVerdict[]>(subjects.map(subject => [subject.id, []]))
  const lacks = await askAbout(asker, { ...brought, step: 'review', form: 'hunks' }, async sitting => {
    const hunks = identifyHunks(sitting.subjects)
    const ids = hunks.map(hunk => hunk.id)
    const reply = await asker.model.ask({
      ...sitting.question,
      role: 'review',
      system: systemOf(asker, 'review', sitting.subjects),
      ...verdictOrLookUp(asker, sitting, shape, value => checkIds('hunk', ids, value.hunks)),
    })
    for (const hunk of hunks) {
      const answers = reply.hunks.filter(({ id }) => id === hunk.id)
      const place = { path: hunk.diff.path, line: firstChangedLine(hunk) }
      verdicts.get(hunk.subject.id)?.push(...answers.map(answer => ({ ...answer, ...place })))
    }
    return reply.missing.trim()
  })
  const missing = lacks.filter(text => !NOTHING.test(text)).join('\n')
  const named = subjects.filter(({ id }) => subjects.length === 1 || mentions(missing, id))
  const unsure = missing !== '' && named.length === 0
  return subjects.map(subject => ({
    subject,
    verdicts: verdicts.get(subject.id) ?? [],
    missing: unsure || named.includes(subject) ? missing : '',
    unsure,
  }))
}
