import { shrinkContext, widenContext } from '../context/choose.js'
import type { Context } from '../context/fit.js'
import { ContextOverflow, Fault, UnusableReply } from '../core/errors.js'
import type { Asker, Files, Image, Parsed, Prompts, Reply } from '../core/ports.js'
import { verbatim } from '../core/tags.js'
import { estimateTokens, sections } from '../core/text.js'
import type { Description } from '../core/types.js'
import { parseChangeReply, type ChangeReply } from './change-reply.js'

/** What the writing model is told. Every request for changes starts with it, so a provider can cache it. */
export interface Brief {
  goal: string
  /** What earlier rounds did, and what was refused. */
  history: string
  images: readonly Image[]
  files: Files
  context: Context
}

export interface WriterReply {
  reply: Exclude<ChangeReply, { kind: 'need-files' }>
  /** The context that the reply was written from, which may have grown or shrunk. */
  context: Context
}

const MAX_FILE_REQUESTS = 2
const MAX_SHRINKS = 3
/** The share of a request left free, so that feedback can follow the same files. */
const RESERVE = 0.1
const SMALLEST_CONTEXT = 100

export function generateRequest(
  prompts: Prompts,
  goal: string,
  { text }: Pick<Context, 'text'>,
  history = '',
): { system: string; user: string } {
  return { system: prompts.system('generate'), user: sections(text, history, verbatim('goal', {}, goal)) }
}

/** The tokens that the files of a request may take. */
export function contextBudget(prompts: Prompts, goal: string, contextTokens: number, history = ''): number {
  const { system, user } = generateRequest(prompts, goal, { text: '' }, history)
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

/** Asks for changes, showing more files when the model needs them, and fewer when they overflow its window. */
export async function askForChanges(
  asker: Asker,
  step: 'generate' | 'rework' | 'repair',
  brief: Brief,
  task: string,
): Promise<WriterReply> {
  const { goal, history, files: source, images } = brief
  let { context } = brief
  let limit = asker.contextTokens
  for (let fileRequests = 0, shrinks = 0; ;) {
    const tail = sections(unavailable(context), task)
    const size = (): number => {
      const { system, user } = generateRequest(asker.prompts, goal, context, history)
      return estimateTokens(system + sections(user, tail))
    }
    const room = (): number => estimateTokens(context.text) + limit - size() - 1
    if (size() > limit) {
      if (room() < 0)
        throw new ContextOverflow(`The ${step} request does not fit in ${limit} tokens, even with no files.`, 0.5)
      context = await shrinkContext(context, { goal, source, budget: room() })
    }
    const { system, user } = generateRequest(asker.prompts, goal, context, history)
    const parse = fileRequests < MAX_FILE_REQUESTS ? parseChangeReply : parseLastReply
    try {
      const reply = await asker.model.ask({
        step,
        role: 'write',
        system,
        user: sections(user, tail),
        images,
        acceptsCutOff: true,
        parse,
      })
      if (reply.kind !== 'need-files') return { reply, context }
      fileRequests++
      asker.notify({ type: 'step', step, message: `The model asked for ${reply.paths.join(', ')}` })
      context = await widenContext(context, {
        goal,
        source,
        budget: Math.floor(room() * (1 - RESERVE)),
        paths: reply.paths,
      })
    } catch (error) {
      if (!(error instanceof ContextOverflow) || ++shrinks > MAX_SHRINKS) throw error
      limit = Math.floor(size() * error.fits)
      if (room() < SMALLEST_CONTEXT) throw error
      asker.notify({ type: 'warning', message: `${error.message} Trying again with about ${limit} tokens.` })
    }
  }
}

function parseLastReply(reply: Reply): Parsed<ChangeReply> {
  const parsed = parseChangeReply(reply)
  if ('problem' in parsed || parsed.value.kind !== 'need-files') return parsed
  return { problem: 'No more files can be shown. Answer with changes to the files that you have, or with <no-change>.' }
}

function unavailable({ unavailable: files }: Context): string {
  return files.length > 0
    ? verbatim('unavailable', {}, files.map(({ path, reason }) => `${path} ${reason}`).join('\n'))
    : ''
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
