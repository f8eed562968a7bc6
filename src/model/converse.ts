import { ContextOverflow, UnusableReply } from '../core/errors.js'
import type { Notify, Question, Turn } from '../core/ports.js'
import { oneLine, shorten } from '../core/text.js'
import { stripReasoning } from '../patch/index.js'
import { estimateRequest } from './size.js'
import type { Exchange } from './transcript.js'
import type { Completion, Conversation, Respond } from './types.js'

const MOST_CORRECTIONS = 2
/** The finish reasons that say the model was done. Any other, or none, is a reply that was cut off. */
const FINISHED = ['stop', 'end_turn', 'stop_sequence', 'eos', 'eos_token', 'complete']

export interface Corrections {
  /** The message that asks for a better reply. */
  correction(problem: string): string
  contextTokens: number
  /** The tokens that the budget has left. */
  affordable(): number
  notify: Notify
}

const LEFT_OUT = '(This message is left out now, to make room.)'
/** The share of a request that the answer to a follow-up may always take. Older messages give way for it. */
const ANSWER_SHARE = 0.3
/** The share of a request that an answer leaves free, for the next reply and its correction. */
const RESERVE = 0.05
/** The share of the budget's rest that an answer may take. It is sent again in each round, and the judges come later. */
const BUDGET_SHARE = 0.25

/**
 * Asks until a reply parses. A follow-up is answered, and any other reply corrected, in the same conversation. Each
 * reply is added to `replies`.
 */
export async function converse<T>(
  question: Question<T>,
  respond: Respond,
  replies: Exchange['replies'],
  { correction, contextTokens, affordable, notify }: Corrections,
): Promise<T> {
  const { step, system, earlier = [], user, images, schema, cache, essential, limit = contextTokens } = question
  let conversation: Conversation = {
    step,
    system,
    schema,
    turns: [...earlier, { role: 'user', text: user, images, cache, essential }],
  }
  conversation = within(limit, conversation)
  const after = (...added: Turn[]): Conversation => ({ ...conversation, turns: [...conversation.turns, ...added] })

  for (let left = MOST_CORRECTIONS; ;) {
    const reply: Exchange['replies'][number] = await respond(conversation).catch((error: unknown) => {
      if (!(error instanceof ContextOverflow)) throw error
      throw Object.assign(error, { sent: estimateRequest(conversation) })
    })
    replies.push(reply)
    const text = stripReasoning(reply.text)
    const said: Turn = { role: 'assistant', text, phase: reply.phase }
    const parsed = readReply(question, reply, after(said).turns)
    if ('value' in parsed) return parsed.value

    if ('answer' in parsed) {
      const free = (of: Conversation): number => limit * (1 - RESERVE) - estimateRequest(of)
      const room = Math.max(free(after(said)), Math.min(limit * ANSWER_SHARE, free(within(0, after(said)))))
      const funds = (affordable() - estimateRequest(after(said))) * BUDGET_SHARE
      reply.room ??= Math.floor(Math.min(room, funds))
      reply.answer = await parsed.answer(reply.room)
      conversation = within(limit, after(said, { role: 'user', text: reply.answer, cache }))
      left = MOST_CORRECTIONS
      continue
    }

    reply.problem = parsed.problem
    const problem = shorten(oneLine(parsed.problem), 400)
    if (left === 0)
      throw new UnusableReply(
        `The ${step} reply of ${reply.model} was still unusable after ${MOST_CORRECTIONS} corrections: ${problem} ` +
          adviceOn(reply),
      )
    notify({ type: 'step', step, message: `Asking for a corrected reply: ${problem}` })

    const request = correction(parsed.problem)
    // A reply that ran on would push the conversation out of the window, and some endpoints refuse an empty one.
    const room = ((limit - estimateRequest(conversation)) * 3) / left-- - request.length
    const echo = shorten(text.trim() ? text : '(no reply)', Math.max(300, Math.floor(room)))
    conversation = after({ ...said, text: echo }, { role: 'user', text: request })
  }
}

/** Leaves out the oldest long messages until the conversation fits. The first and the last always stay. */
function within(limit: number, conversation: Conversation): Conversation {
  let { turns } = conversation
  for (let at = 1; at < turns.length - 1 && estimateRequest({ ...conversation, turns }) > limit; at++) {
    const turn = turns[at]!
    if (!turn.essential && turn.text.length > 4 * LEFT_OUT.length) turns = turns.with(at, { ...turn, text: LEFT_OUT })
  }
  return { ...conversation, turns }
}

function readReply<T>(
  question: Question<T>,
  { finish, refusal }: Completion,
  turns: readonly Turn[],
): ReturnType<Question<T>['parse']> {
  const { text } = turns.at(-1)!
  if (refusal) return { problem: `The reply was a refusal: ${refusal}` }
  const cutOff = !FINISHED.includes(finish ?? '')
  const ending = `cut off (${finish ? `finish reason: ${finish}` : 'the stream ended early'})`
  if (!text.trim())
    return { problem: cutOff ? `The reply was ${ending} before any answer. Reason less.` : 'The reply was empty.' }
  if (cutOff && !question.acceptsCutOff) return { problem: `The reply was ${ending}. Keep it shorter.` }
  return question.parse({ text, cutOff }, turns)
}

function adviceOn({ finish }: Completion): string {
  return finish === 'length'
    ? 'Raise the output limit or lower reasoning_effort in model-options, or narrow the goal.'
    : 'The transcript has the replies; a stronger model may do better.'
}
