import { z } from 'zod'
import { lookUpsOf, type Seen } from '../context/look-up.js'
import { ContextOverflow } from '../core/errors.js'
import type { Asker, Files, PromptName, Question } from '../core/ports.js'
import { inert, tag } from '../core/tags.js'
import { estimateTokens, sections } from '../core/text.js'
import { jsonReply } from '../model/json-reply.js'
import { halves, presentSubjects, REACHES, type Form, type Subject } from './subjects.js'
import { unaskedFor } from './unasked.js'

/** What is put before a judge. */
export interface Brought {
  goal?: string
  subjects: readonly Subject[]
  /** With the changes applied. */
  files: Files
  /** Hears what the judge was shown beside a subject's diff, whether it asked or not. */
  onSeen?: (id: string, seen: Seen, asked: boolean) => void
}

/** One request about some of the subjects: what its question needs, and the way to answer its look-ups. */
export interface Sitting {
  subjects: readonly Subject[]
  question: Pick<Question<never>, 'step' | 'user' | 'limit' | 'cache'>
  lookUp: ReturnType<typeof lookUpsOf>
}

/** In tokens. */
const LOOK_UP_LIMITS = { search: 2000, round: 8000 }
const MOST_UNASKED = 2500
/** In a request about more subjects than this, the rest get nothing unasked. */
const MOST_OPENED = 12

/** The tokens that one request has left for its subjects. */
export function roomFor(asker: Asker, goal: string | undefined): number {
  const system = Math.max(estimateTokens(systemOf(asker, 'review')), estimateTokens(systemOf(asker, 'reflect')))
  return asker.contextTokens - system - estimateTokens(presentGoal(goal))
}

/** Whether the subject can be judged, in parts if need be. A hunk is never cut. */
export function canBeJudged(asker: Asker, goal: string | undefined, subject: Subject): boolean {
  if (estimateTokens(presentSubjects([subject], 'hunks', 0)) <= roomFor(asker, goal)) return true
  return halves([subject])?.every(([half]) => canBeJudged(asker, goal, half!)) ?? false
}

/** What only some subjects bring is explained only when one does. */
export function systemOf({ prompts, lookUps }: Asker, name: PromptName, subjects: readonly Subject[] = []): string {
  return sections(
    prompts.system(name),
    lookUps > 0 && prompts.text(name === 'suggest' ? 'look-up' : 'look-up-json'),
    subjects.some(({ earlier }) => earlier?.length) && prompts.text('earlier'),
    subjects.some(({ appeal }) => appeal) && prompts.text('appeal'),
  )
}

/**
 * Asks about all the subjects in one request. When they do not fit, the surrounding code gives way first, and then
 * they are split over several, as is a subject that is too large alone. A diff is never trimmed.
 */
export async function askAbout<T>(
  asker: Asker,
  brought: Brought & { step: Question<T>['step']; form: Form },
  ask: (sitting: Sitting) => Promise<T>,
  room = roomFor(asker, brought.goal),
): Promise<T[]> {
  const { goal, subjects, files, onSeen, step, form } = brought
  let overflow = new ContextOverflow('A change is too large to judge in one request. Raise context-tokens.', 0.5)
  for (const reach of REACHES) {
    const diff = presentSubjects(subjects, form, reach)
    if (estimateTokens(diff) > room) continue
    const text = sections(await unasked(brought, Math.min(MOST_UNASKED, (room - estimateTokens(diff)) / 2)), diff)
    const seen: Seen = { searches: new Set(), paths: new Set() }
    const lookUp = lookUpsOf(asker, step, { files, seen, limits: LOOK_UP_LIMITS, escape: inert })
    const overhead = asker.contextTokens - roomFor(asker, goal)
    const limit = room + overhead < asker.contextTokens ? room + overhead : undefined
    try {
      const question = { step, user: presentGoal(goal) + text, limit, cache: asker.lookUps > 0 }
      const answer = await ask({ subjects, question, lookUp })
      for (const { id } of subjects) onSeen?.(id, seen, true)
      return [answer]
    } catch (error) {
      if (!(error instanceof ContextOverflow)) throw error
      overflow = error
      room = Math.floor(Math.max(estimateTokens(text), (error.sent ?? 0) - overhead) * error.fits)
    }
  }
  const parts = halves(subjects)
  if (!parts) throw overflow
  const answers: T[] = []
  for (const part of parts) answers.push(...(await askAbout(asker, { ...brought, subjects: part }, ask, room)))
  return answers
}

/** Takes from each subject in turn, so that the most telling block of every one comes before any second. */
async function unasked({ subjects, files, onSeen }: Brought, room: number): Promise<string> {
  const blocks = []
  for (const { id, diffs } of subjects.slice(0, MOST_OPENED))
    blocks.push(...(await unaskedFor(diffs, files)).map((block, rank) => ({ ...block, id, rank })))
  const shown = new Set<string>()
  for (const block of blocks.sort((a, b) => a.rank - b.rank)) {
    const cost = shown.has(block.text) ? 0 : estimateTokens(block.text) + 1
    if (cost > room) continue
    room -= cost
    shown.add(block.text)
    onSeen?.(block.id, block, false)
  }
  return sections(...shown)
}

const texts = z.preprocess(value => (typeof value === 'string' ? [value] : (value ?? [])), z.array(z.string()))
const lookUpShape = z.object({ search: texts, files: texts })

/** The `schema` and `parse` of a judge's question, whose reply is a verdict of this shape or a look-up. */
export function verdictOrLookUp<T>(
  { lookUps }: Asker,
  { lookUp }: Sitting,
  shape: z.ZodType<T> & Pick<z.ZodObject, 'shape'>,
  check: (value: T) => string | undefined,
): Pick<Question<T>, 'schema' | 'parse'> {
  const verdict = jsonReply(shape, check)
  const asking = jsonReply(lookUpShape.refine(({ search, files }) => [...search, ...files].some(text => text.trim())))
  return {
    // A strict schema has no optional fields, so there the model leaves empty whichever it does not mean.
    schema: lookUps > 0 ? jsonReply(lookUpShape.extend(shape.shape)).schema : verdict.schema,
    parse(reply) {
      const [asked, answer] = [asking.parse(reply), verdict.parse(reply)]
      const next = 'value' in asked ? lookUp(asked.value) : answer
      return 'problem' in next && 'value' in answer ? answer : next
    },
  }
}

function presentGoal(goal: string | undefined): string {
  return goal ? `${tag('goal', {}, inert(goal))}\n\n` : ''
}
