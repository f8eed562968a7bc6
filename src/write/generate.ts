import { fitContext, type Context } from '../context/fit.js'
import { lookUpsOf } from '../context/look-up.js'
import { ContextOverflow, Fault, UnusableReply } from '../core/errors.js'
import type { Asker, Files, Image, Turn } from '../core/ports.js'
import { verbatim } from '../core/tags.js'
import { estimateTokens, sections } from '../core/text.js'
import type { Description } from '../core/types.js'
import { changesOrLookUp, continued, type ChangeReply, type WrittenChange } from './change-reply.js'

/** What the writing model has been told. Every request for changes starts with it, so a provider can cache it. */
export interface Brief {
  goal: string
  /** What earlier rounds did, and what was refused. */
  history: string
  images: readonly Image[]
  files: Files
  /** The files in the first message. */
  context: Context
  /** The conversation so far, which a rework or a repair goes on from. It is empty before the first reply. */
  turns: readonly Turn[]
  /** The files that the model has seen lines of, in the first message or by a look-up. */
  shown: ReadonlySet<string>
}

export interface WriterReply {
  reply: ChangeReply
  cutOff?: boolean
  /** With this question and its reply added. */
  brief: Brief
}

type WritingStep = 'generate' | 'rework' | 'repair'

const MAX_SHRINKS = 3
/** How many replies one change may span. */
const MOST_REPLIES = 20
/** The share of a request left free, so that feedback can follow the same files. */
const RESERVE = 0.1
const SMALLEST_CONTEXT = 100
/** In tokens. One search has room for all the uses of a name in a few dozen files. */
const LOOK_UP_LIMITS = { search: 14_000, round: Infinity }

export function generateRequest(
  { prompts, lookUps }: Pick<Asker, 'prompts' | 'lookUps'>,
  goal: string,
  { text }: Pick<Context, 'text'>,
  history = '',
): { system: string; user: string } {
  return {
    system: sections(prompts.system('generate'), lookUps > 0 && prompts.text('look-up')),
    user: sections(text, history, verbatim('goal', {}, goal)),
  }
}

/** The tokens that the files of a request may take. */
export function contextBudget(
  asker: Pick<Asker, 'prompts' | 'lookUps' | 'contextTokens'>,
  goal: string,
  history = '',
): number {
  const { contextTokens } = asker
  const { system, user } = generateRequest(asker, goal, { text: '' }, history)
  const overhead = estimateTokens(system + user)
  const budget = Math.floor((contextTokens - overhead) * (1 - RESERVE))
  if (budget >= SMALLEST_CONTEXT) return budget
  throw new Fault(
    `context-tokens is ${contextTokens}, and the prompt and the goal alone take about ${overhead}. Raise it.`,
  )
}

export function generate(asker: Asker, brief: Brief): Promise<WriterReply> {
  return askForChanges(asker, 'generate', brief, '')
}

/** Asks for changes, and has the model go on for as long as it ends with `<more>`. Look-ups search `files`. */
export async function askForChanges(
  asker: Asker,
  step: WritingStep,
  start: Brief,
  task: string,
  files = start.files,
): Promise<WriterReply> {
  let brief = start
  let written: WrittenChange[] = []
  for (let count = 1; ; count++) {
    const answer = await askOnce(asker, step, brief, count === 1 ? task : asker.prompts.text('more'), files)
    const reply = continued(written, answer.reply)
    brief = answer.brief
    // A later part that was cut off may have lost its `<more>`.
    const mayGoOn = count > 1 && answer.cutOff
    if (reply.kind !== 'changes' || !(reply.more || mayGoOn) || reply.unfinished) return { reply, brief }
    written = reply.changes
    if (count === MOST_REPLIES)
      return { reply: { kind: 'changes', changes: written.slice(0, -1), unfinished: written.at(-1) }, brief }
    asker.notify({ type: 'step', step, message: 'Asking for the rest of the change' })
  }
}

/** One question with its look-ups. If it overflows the model's window, it is asked again with less of the files. */
async function askOnce(
  asker: Asker,
  step: WritingStep,
  brief: Brief,
  task: string,
  files: Files,
): Promise<WriterReply> {
  const { goal, history, images } = brief
  let { context } = brief
  let limit: number | undefined
  for (let shrinks = 0; ;) {
    const request = (): ReturnType<typeof generateRequest> => generateRequest(asker, goal, context, history)
    const size = (): number => estimateTokens(sections(request().system, request().user, task))
    // Each earlier message can be cut down to a line.
    const spare = (): number => (limit ?? asker.contextTokens) - size() - 1 - 20 * brief.turns.length
    const room = (): number => estimateTokens(context.text) + spare()
    if (spare() < 0) {
      if (room() < 0)
        throw new ContextOverflow(`The ${step} request does not fit in context-tokens, even with no files.`, 0.5)
      context = await fitContext(context.plan, { goal, source: brief.files, budget: room() })
    }

    const { system, user } = request()
    const [opening, ...later] = brief.turns
    const seen = { searches: new Set<string>(), paths: new Set(opening ? brief.shown : context.shown) }
    const lookUp = lookUpsOf(asker, step, { files, seen, limits: LOOK_UP_LIMITS, ranking: context.plan.ranking })
    try {
      return await asker.model.ask<WriterReply>({
        ...{ step, role: 'write', system, limit, cache: true, acceptsCutOff: true },
        ...(opening ? { earlier: [{ ...opening, text: user }, ...later], user: task } : { user, images }),
        parse(reply, turns) {
          const parsed = changesOrLookUp(reply, lookUp)
          if (!('value' in parsed)) return parsed
          return {
            value: {
              reply: parsed.value,
              cutOff: reply.cutOff,
              brief: { ...brief, context, turns, shown: seen.paths },
            },
          }
        },
      })
    } catch (error) {
      if (!(error instanceof ContextOverflow) || ++shrinks > MAX_SHRINKS) throw error
      limit = Math.floor((error.sent ?? size()) * error.fits)
      if (room() < SMALLEST_CONTEXT) throw error
      asker.notify({ type: 'warning', message: `${error.message} Trying again with about ${limit} tokens.` })
    }
  }
}

/** Gives nothing, with a warning, for a question that the run can do without and that got no usable reply. */
export async function unlessUnusable<T>({ notify }: Asker, attempt: Promise<T>, instead = ''): Promise<T | undefined> {
  try {
    return await attempt
  } catch (error) {
    if (!(error instanceof UnusableReply || error instanceof ContextOverflow)) throw error
    notify({ type: 'warning', message: `${error.message} ${instead}`.trim() })
    return undefined
  }
}

export interface SentBack extends Description {
  edit: string
  feedback: string
}

export function rework(asker: Asker, brief: Brief, { summary, why, edit, feedback }: SentBack): Promise<WriterReply> {
  const task = sections(
    asker.prompts.text('rework'),
    verbatim('sent-back', {}, sections(summary, why, edit)),
    verbatim('feedback', {}, feedback),
  )
  return askForChanges(asker, 'rework', brief, task)
}
